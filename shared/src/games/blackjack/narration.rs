//! Blackjack in plain words.

use std::cmp::Ordering;

use super::{Event, MoveKind};
use crate::{chips::Chips, ids::Seat, table::Cast};

pub fn verb(kind: MoveKind) -> &'static str {
    match kind {
        MoveKind::Hit => "Hit",
        MoveKind::Stand => "Stand",
        MoveKind::Double => "Double",
        MoveKind::Split => "Split",
        MoveKind::Surrender => "Surrender",
        MoveKind::Deal | MoveKind::Topup | MoveKind::Bet | MoveKind::Insure => "",
    }
}

pub fn narrate(cast: &Cast<'_>, event: &Event) -> Option<String> {
    Some(match event {
        Event::Bet { seat, amount } if amount.is_zero() => {
            format!("{} the bet back.", cast.says(*seat, "take", "takes"))
        }
        Event::Bet { seat, amount } => {
            format!("{} {amount}.", cast.says(*seat, "bet", "bets"))
        }
        Event::Card { seat, drawn, .. } => {
            format!("{} the {}.", cast.says(*seat, "get", "gets"), drawn.card.name())
        }
        Event::DealerCard { drawn } | Event::HoleShown { drawn } => {
            format!("The dealer shows the {}.", drawn.card.name())
        }
        Event::Insured { seat, amount } if amount.is_zero() => {
            format!("{} insurance.", cast.says(*seat, "decline", "declines"))
        }
        Event::Insured { seat, amount } => {
            format!("{} for {amount}.", cast.says(*seat, "insure", "insures"))
        }
        Event::Acted { seat, act, .. } => {
            let verb = verb(*act).to_ascii_lowercase();
            format!("{}.", cast.says(*seat, &verb, &format!("{verb}s")))
        }
        Event::Paid { seat, staked, paid, insurance, .. } => {
            let result = result(cast, *seat, *staked, *paid);
            if insurance.is_zero() {
                result
            } else {
                format!("Insurance pays {insurance}. {result}")
            }
        }
        Event::Shoe(_) | Event::Dealt { .. } | Event::HoleDealt | Event::Ended => return None,
    })
}

fn result(cast: &Cast<'_>, seat: Seat, staked: Chips, paid: Chips) -> String {
    match paid.cmp(&staked) {
        Ordering::Greater => format!("{} {}.", cast.says(seat, "win", "wins"), paid.above(staked)),
        Ordering::Less => format!("{} {}.", cast.says(seat, "lose", "loses"), staked.above(paid)),
        Ordering::Equal => format!("{} even.", cast.says(seat, "break", "breaks")),
    }
}
