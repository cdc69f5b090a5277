//! Hold'em in plain words.

use super::{Act, Blind, PublicEvent, Rabbit, Street};
use crate::{cards::Card, table::Cast};

pub fn narrate(cast: &Cast<'_>, event: &PublicEvent) -> Option<String> {
    let sentence = match event {
        PublicEvent::Dealt { hand_no, cards, .. } if cards.is_empty() => format!("Hand {hand_no}"),
        PublicEvent::Dealt { hand_no, cards, .. } => {
            format!("Hand {hand_no}. You hold {}", list(cards))
        }
        PublicEvent::Rules { rules } if rules.is_bomb() => format!("This is {}", rules.name()),
        PublicEvent::NextHand { rules } => format!("Next hand: {}", rules.name()),
        PublicEvent::Anted { seat, amount, for_table, .. } if *for_table => {
            format!("{} {amount} for the table", cast.says(*seat, "ante", "antes"))
        }
        PublicEvent::Anted { seat, amount, all_in: true, .. } => {
            format!("{} {amount}, all in", cast.says(*seat, "ante", "antes"))
        }
        PublicEvent::Posted { seat, amount, blind: Blind::Straddle, .. } => {
            format!("{} for {amount}", cast.says(*seat, "straddle", "straddles"))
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
        PublicEvent::Board { street, cards } => format!("The {}: {}", named(*street), list(cards)),
        PublicEvent::RunTwice => "They run it twice".to_owned(),
        PublicEvent::SecondBoard { street, cards } => {
            format!("The second {}: {}", named(*street), list(cards))
        }
        PublicEvent::Rabbit(Rabbit { cards, second }) if second.is_empty() => {
            format!("The rest of the board would have been: {}", list(cards))
        }
        PublicEvent::Rabbit(Rabbit { cards, second }) => {
            format!("The rest of the boards would have been: {}; and {}", list(cards), list(second))
        }
        PublicEvent::Bounty(bounty) => return Some(bounty.sentence(cast.your_seat)),
        PublicEvent::Shown { seat, cards } => {
            format!("{} {}", cast.says(*seat, "show", "shows"), list(cards))
        }
        PublicEvent::Won(award) => return Some(award.sentence(cast.your_seat)),
        PublicEvent::Rules { .. } | PublicEvent::Anted { .. } => return None,
        PublicEvent::Gathered { .. } | PublicEvent::Ended => return None,
    };
    Some(sentence + ".")
}

fn named(street: Street) -> &'static str {
    match street {
        Street::Preflop | Street::Flop => "flop",
        Street::Turn => "turn",
        Street::River => "river",
    }
}

fn list(cards: &[Card]) -> String {
    cards.iter().map(|card| card.name()).collect::<Vec<_>>().join(", ")
}
