//! What a table says outside its commentary.

use pete_shared::{
    chips::Chips,
    protocol::{LeftBecause, TableEvent},
};

use super::venue::Venue;

/// Whether it is the host's doing or the clock's, which nobody should have to find in the commentary.
/// A night or a tournament shows its own pauses, and keeps its hosts whoever gets up.
pub fn is_announced(event: &TableEvent, venue: Venue) -> bool {
    use TableEvent::{
        Changed, Left, Level, MissedTurn, Muted, NewHost, Paused, Removing, Resumed, Rules,
    };
    match event {
        Paused | Resumed | NewHost { .. } => venue == Venue::Wallet,
        Changed { .. }
        | Level { .. }
        | Rules { .. }
        | Removing { .. }
        | Muted { .. }
        | MissedTurn { .. } => true,
        _ => matches!(event, Left { because: LeftBecause::Removed, .. }),
    }
}

/// What is announced in place of a sentence that would cover the felt.
pub fn in_brief(event: &TableEvent) -> Option<String> {
    let TableEvent::Rules { pending, .. } = event else { return None };
    Some(match pending {
        true => "The rules change from the next hand.".to_owned(),
        false => "New rules. Tap the table’s name to read them.".to_owned(),
    })
}

/// Tells the viewer why they are no longer seated, and what became of their chips.
pub fn farewell(stack: Chips, because: LeftBecause, venue: Venue) -> String {
    let why = match because {
        LeftBecause::Asked => "You got up",
        LeftBecause::Idle => "You were away too long and gave up your seat",
        LeftBecause::Removed => "The host removed you from the table",
        LeftBecause::Closed => "The table was closed",
        LeftBecause::Moved => return "You have moved to another table.".to_owned(),
        LeftBecause::Broke => "You had no chips, and your seat went to someone who was waiting",
        LeftBecause::NightOver => "The night is over",
        LeftBecause::KnockedOut => return "You are out of the tournament.".to_owned(),
        LeftBecause::TournamentOver => return "The tournament is over.".to_owned(),
    };
    match (stack.count(), venue) {
        (_, Venue::Tournament(_)) => format!("{why}. Your chips stay, and post their blinds."),
        (0, _) => format!("{why}."),
        (_, Venue::Night(_)) => format!("{why}. You cashed out {stack}."),
        (1, _) => format!("{why}. 1 chip went back to your wallet."),
        _ => format!("{why}. {stack} chips went back to your wallet."),
    }
}
