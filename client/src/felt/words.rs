//! What a table says outside its commentary.

use pete_shared::{
    chips::Chips,
    protocol::{LeftBecause, TableEvent},
};

/// Whether it is the host's doing or the clock's, which nobody should have to find in the commentary.
/// A night shows its own pauses, and keeps its hosts whoever gets up.
pub fn is_announced(event: &TableEvent, at_a_night: bool) -> bool {
    use TableEvent::{Changed, Left, MissedTurn, Muted, NewHost, Paused, Removing, Resumed};
    match event {
        Paused | Resumed | NewHost { .. } => !at_a_night,
        Changed { .. } | Removing { .. } | Muted { .. } | MissedTurn { .. } => true,
        _ => matches!(event, Left { because: LeftBecause::Removed, .. }),
    }
}

/// Tells the viewer why they are no longer seated, and what became of their chips.
pub fn farewell(stack: Chips, because: LeftBecause, at_a_night: bool) -> String {
    let why = match because {
        LeftBecause::Asked => "You got up",
        LeftBecause::Idle => "You were away too long and gave up your seat",
        LeftBecause::Removed => "The host removed you from the table",
        LeftBecause::Closed => "The table was closed",
        LeftBecause::Moved => return "You have moved to another table.".to_owned(),
        LeftBecause::Broke => "You had no chips, and your seat went to someone who was waiting",
        LeftBecause::NightOver => "The night is over",
    };
    match stack.count() {
        0 => format!("{why}."),
        _ if at_a_night => format!("{why}. You cashed out {stack}."),
        1 => format!("{why}. 1 chip went back to your wallet."),
        _ => format!("{why}. {stack} chips went back to your wallet."),
    }
}
