//! Poker's moments.

use pete_client::remarks::Fortune;
use pete_shared::{
    chips::Chips,
    games::holdem::{PublicEvent, SeatState, View},
    ids::Seat,
};

use crate::{felt::Cue, ui::Moment};

/// In big blinds.
const BIG_POT: u64 = 40;

pub fn of(event: &PublicEvent, view: &View) -> Vec<Cue> {
    match event {
        PublicEvent::Shown { .. } if view.run_out().is_some() => {
            vec![Cue::Moment(Moment::AllIn, None, "All in!")]
        }
        PublicEvent::Won(_) if view.pot.is_zero() => ending(view),
        _ => Vec::new(),
    }
}

/// Once the last share is paid. A split pot is nobody's big one.
fn ending(view: &View) -> Vec<Cue> {
    let pot: Chips = view.seats.iter().map(|seat| seat.won).sum();
    let is_big = pot.count() / BIG_POT >= view.big_blind.count();
    let mut cues: Vec<Cue> = Vec::new();
    for (number, seat) in Seat::all().zip(&view.seats) {
        let (fortune, moment) = match seat.state {
            _ if is_big && seat.won > pot.fraction(3, 5) => {
                (Fortune::WonBig, Some((Moment::BigPot, "Big pot!")))
            }
            _ if !seat.won.is_zero() => (Fortune::Won, None),
            SeatState::AllIn if seat.stack.is_zero() => {
                (Fortune::KnockedOut, Some((Moment::KnockOut, "Knocked out")))
            }
            SeatState::Active | SeatState::AllIn => (Fortune::Lost, None),
            _ => continue,
        };
        cues.extend(moment.map(|(moment, words)| Cue::Moment(moment, Some(number), words)));
        cues.push(Cue::Outcome(number, fortune));
    }
    cues
}
