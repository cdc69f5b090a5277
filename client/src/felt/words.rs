//! Sentences for the comings and goings at any table.

use pete_shared::{
    chips::Chips,
    protocol::{LeftBecause, TableEvent},
};

use super::Scene;

pub fn narrate(scene: &Scene, event: &TableEvent) -> Option<String> {
    let sentence = match event {
        TableEvent::Sat { name, stack, .. } => format!("{name} sits down with {stack}"),
        TableEvent::Left { name, .. } => format!("{name} leaves the table"),
        TableEvent::ToppedUp { seat, amount } => {
            format!("{} {amount} chips", scene.says(*seat, "add", "adds"))
        }
        TableEvent::Away { seat, timed_out: true } => {
            scene.says(*seat, "ran out of time", "ran out of time")
        }
        TableEvent::Away { seat, .. } => scene.says(*seat, "sit out", "sits out"),
        TableEvent::Back { seat } => scene.says(*seat, "are back", "is back"),
        TableEvent::NewHost { seat } => scene.says(*seat, "are now the host", "is now the host"),
        TableEvent::Closed | TableEvent::Settled | TableEvent::Impounded => return None,
    };
    Some(sentence + ".")
}

/// Tells the viewer why they are no longer seated, and what became of their chips.
pub fn farewell(stack: Chips, because: LeftBecause) -> String {
    let why = match because {
        LeftBecause::Asked => "You got up",
        LeftBecause::Idle => "You were away too long and gave up your seat",
        LeftBecause::Closed => "The table was closed",
    };
    match stack.count() {
        0 => format!("{why}."),
        1 => format!("{why}. 1 chip went back to your wallet."),
        _ => format!("{why}. {stack} chips went back to your wallet."),
    }
}
