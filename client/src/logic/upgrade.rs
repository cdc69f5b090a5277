//! Reloading for a new build, without looping.

use crate::dial_schedule::Transport;

/// What a tab stores as it reloads away from `build`, having heard of another by `transport`.
pub fn reload_note(build: &str, transport: Transport) -> String {
    format!("{build} {}", transport as u8)
}

/// Whether a reload has already brought this same build back, as a stale cache would.
pub fn reload_failed(note: &str, build: &str) -> bool {
    Transport::ALL.into_iter().any(|transport| note == reload_note(build, transport))
}

/// Whether a good greeting by `greeted` lets `build` reload again. One by a lesser transport does
/// not: the better one is still being dialled, and would reload the page each time.
pub fn clears_note(note: &str, build: &str, greeted: Transport) -> bool {
    let is_better = |noted: Transport| noted < greeted && note == reload_note(build, noted);
    !Transport::ALL.into_iter().any(is_better)
}

#[cfg(test)]
mod tests {
    use super::{Transport::*, *};

    #[test]
    fn a_build_reloads_once_whichever_transport_objects() {
        for transport in Transport::ALL {
            let note = reload_note("09af", transport);
            assert!(reload_failed(&note, "09af"));
            assert!(!reload_failed(&note, "77b1"));
        }
    }

    #[test]
    fn a_lesser_transport_does_not_overrule_a_better_one() {
        let note = reload_note("09af", Stream);
        let clears = |build| [Socket, Stream, Poll].map(|by| clears_note(&note, build, by));
        assert_eq!(clears("09af"), [true, true, false]);
        assert_eq!(clears("77b1"), [true, true, true]);
    }
}
