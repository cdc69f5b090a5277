//! Hold'em in plain words.

use super::{Act, PublicEvent, Street};
use crate::{cards::Card, table::Cast};

pub fn narrate(cast: &Cast<'_>, event: &PublicEvent) -> Option<String> {
    let sentence = match event {
        PublicEvent::Dealt { hand_no, cards, .. } if cards.is_empty() => format!("Hand {hand_no}"),
        PublicEvent::Dealt { hand_no, cards, .. } => {
            format!("Hand {hand_no}. You hold {}", list(cards))
        }
        PublicEvent::Posted { seat, amount, .. } => {
            format!("{} a blind of {amount}", cast.says(*seat, "post", "posts"))
        }
        PublicEvent::Acted { seat, act, paid, bet, all_in } => {
            let says = |you_do, they_do| cast.says(*seat, you_do, they_do);
            let done = match act {
                Act::Fold => says("fold", "folds"),
                Act::Check => says("check", "checks"),
                Act::Call => format!("{} {paid}", says("call", "calls")),
                Act::Bet => format!("{} {bet}", says("bet", "bets")),
                Act::Raise => format!("{} to {bet}", says("raise", "raises")),
            };
            if *all_in { done + ", all in" } else { done }
        }
        PublicEvent::Returned { seat, amount } => {
            format!("{} back {amount}, uncalled", cast.says(*seat, "take", "takes"))
        }
        PublicEvent::Board { street, cards } => {
            let street = match street {
                Street::Preflop | Street::Flop => "flop",
                Street::Turn => "turn",
                Street::River => "river",
            };
            format!("The {street}: {}", list(cards))
        }
        PublicEvent::Shown { seat, cards } => {
            format!("{} {}", cast.says(*seat, "show", "shows"), list(cards))
        }
        PublicEvent::Won(award) => return Some(award.sentence(cast.your_seat)),
        PublicEvent::Gathered { .. } | PublicEvent::Ended => return None,
    };
    Some(sentence + ".")
}

fn list(cards: &[Card]) -> String {
    cards.iter().map(|card| card.name()).collect::<Vec<_>>().join(", ")
}
