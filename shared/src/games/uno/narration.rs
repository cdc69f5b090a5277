//! UNO in plain words.

use super::{Cause, MERCY_LIMIT, Outcome, PublicEvent};
use crate::{chips::Chips, ids::Seat, table::Cast};

pub fn cards(count: usize) -> String {
    match count {
        0 => "no cards".to_owned(),
        1 => "1 card".to_owned(),
        _ => format!("{count} cards"),
    }
}

pub fn result(outcome: Outcome, name: Option<&str>, you: bool, paid: Chips) -> String {
    let wins =
        if you { "You win".to_owned() } else { format!("{} wins", name.unwrap_or("Nobody")) };
    match outcome {
        Outcome::Won => format!("{wins} {paid}."),
        Outcome::LastStanding => format!("{wins} {paid} as the last one left."),
        Outcome::Shortest => format!("The table is dead. {wins} {paid} with the fewest cards."),
        Outcome::Tie => "The table is dead and tied. The antes go back.".to_owned(),
    }
}

pub fn narrate(cast: &Cast<'_>, event: &PublicEvent) -> Option<String> {
    use PublicEvent::*;
    let says = |seat, you_do, they_do| cast.says(seat, you_do, they_do);
    let whom = |seat: Seat| if cast.your_seat == Some(seat) { "you" } else { cast.name(seat) };
    let sentence = match *event {
        Dealt { hand_no, top, .. } => format!("Hand {hand_no} opens with a {top}"),
        Played { seat, card, color } => {
            let named = card.is_wild().then(|| format!(", naming {}", color.name()));
            format!("{} a {card}{}", says(seat, "play", "plays"), named.unwrap_or_default())
        }
        Took { seat, count, because } => {
            let drew = format!("{} {}", says(seat, "draw", "draws"), cards(count.into()));
            match because {
                Cause::Turn | Cause::Forfeit => drew,
                Cause::Penalty | Cause::Roulette => drew + " and cannot play this turn",
            }
        }
        Passed { seat } => says(seat, "pass", "passes"),
        Skipped { seat } => says(seat, "are skipped", "is skipped"),
        Reversed => "Play changes direction".to_owned(),
        Billed { seat, pending } => format!("{} a bill of {pending}", says(seat, "face", "faces")),
        Called { seat } => says(seat, "call UNO", "calls UNO"),
        Caught { seat, by } => {
            format!("{} {} not calling UNO", says(by, "catch", "catches"), whom(seat))
        }
        WronglyAccused { seat, by } => {
            format!("{} {} wrongly", says(by, "accuse", "accuses"), whom(seat))
        }
        Swapped { seat, with: Some(with), .. } => {
            format!("{} hands with {}", says(seat, "swap", "swaps"), whom(with))
        }
        Swapped { .. } => "Every hand moves on one seat".to_owned(),
        Reshuffled { .. } => "The discards are shuffled into a new deck".to_owned(),
        KnockedOut { seat } => format!("{} out, with {MERCY_LIMIT} cards", says(seat, "are", "is")),
        Ended { outcome, winner, ref name, pot, rake } => {
            let you = winner.is_some() && winner == cast.your_seat;
            return Some(result(outcome, name.as_deref(), you, pot.above(rake)));
        }
        Drew { .. } | Shed { .. } => return None,
    };
    Some(sentence + ".")
}
