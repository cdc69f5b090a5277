//! Sentences for the comings and goings at any table.

use pete_shared::{
    chips::Chips,
    games::Game,
    protocol::{Changes, LeftBecause, TableEvent},
};

use super::Scene;

pub fn narrate(scene: &Scene, game: Option<Game>, event: &TableEvent) -> Option<String> {
    let sentence = match event {
        TableEvent::Sat { name, stack, .. } => format!("{name} sits down with {stack}"),
        TableEvent::Left { name, because: LeftBecause::Removed, .. } => {
            format!("The host removes {name}")
        }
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
        TableEvent::Changed { changes, pending } => {
            let when = if *pending { "From the next hand" } else { "The table now has" };
            format!("{when}: {}", terms(game?, changes))
        }
        TableEvent::Paused if scene.in_hand => "The host pauses the table after this hand".into(),
        TableEvent::Paused => "The host pauses the table".into(),
        TableEvent::Resumed => "The host resumes play".into(),
        TableEvent::Removing { seat } => {
            format!("{} removed by the host after this hand", scene.says(*seat, "are", "is"))
        }
        TableEvent::Muted { seat, muted } => {
            let who = seat.map_or("The chat is".into(), |seat| scene.says(seat, "are", "is"));
            format!("{who} {} by the host", if *muted { "muted" } else { "unmuted" })
        }
        TableEvent::TimeBank { seat, seconds } => {
            format!("{} a time bank of {seconds} s", scene.says(*seat, "start", "starts"))
        }
        TableEvent::Closed | TableEvent::Settled | TableEvent::Impounded => return None,
    };
    Some(sentence + ".")
}

/// Whether it is a host's doing, which nobody should have to find in the commentary.
pub fn is_announced(event: &TableEvent) -> bool {
    use TableEvent::{Changed, Left, Muted, NewHost, Paused, Removing, Resumed};
    matches!(event, Changed { .. } | Paused | Resumed | Removing { .. } | Muted { .. })
        || matches!(event, NewHost { .. } | Left { because: LeftBecause::Removed, .. })
}

/// Such as "3/6 blinds, 6 seats".
pub fn terms(game: Game, changes: &Changes) -> String {
    let counted = |count: u8, noun: &str| match count {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        _ => format!("{count} {noun}s"),
    };
    let parts = [
        changes.tier.as_ref().and_then(|tier| Some(game.offer().level(tier).ok()?.stakes())),
        changes.seats.map(|seats| counted(seats, "seat")),
        changes.bots.map(|bots| counted(bots, "bot")),
        changes.turn_seconds.map(|seconds| format!("{seconds} s turns")),
        changes.time_bank_seconds.map(|seconds| match seconds {
            0 => "no time bank".to_owned(),
            _ => format!("{seconds} s time banks"),
        }),
        changes.auto_deal.map(|on| if on { "automatic deals" } else { "deals by hand" }.to_owned()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// Tells the viewer why they are no longer seated, and what became of their chips.
pub fn farewell(stack: Chips, because: LeftBecause) -> String {
    let why = match because {
        LeftBecause::Asked => "You got up",
        LeftBecause::Idle => "You were away too long and gave up your seat",
        LeftBecause::Removed => "The host removed you from the table",
        LeftBecause::Closed => "The table was closed",
    };
    match stack.count() {
        0 => format!("{why}."),
        1 => format!("{why}. 1 chip went back to your wallet."),
        _ => format!("{why}. {stack} chips went back to your wallet."),
    }
}
