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
            vec![Cue::Moment(Moment::AllIn, None, "All in!".into())]
        }
        PublicEvent::Won(_) if view.pot.is_zero() => ending(view),
        _ => Vec::new(),
    }
}

/// Once the last share is paid. A split pot is nobody's big one.
fn ending(view: &View) -> Vec<Cue> {
    let pot: Chips = view.seats.iter().map(|seat| seat.won).sum();
    let is_big = pot.count() / BIG_POT >= view.big_blind.count();
    let (mut cues, mut knocked_out): (Vec<Cue>, Vec<Seat>) = Default::default();
    for (number, seat) in Seat::all().zip(&view.seats) {
        let fortune = match seat.state {
            _ if is_big && seat.won > pot.fraction(3, 5) => {
                cues.push(Cue::Moment(Moment::BigPot, Some(number), "Big pot!".into()));
                Fortune::WonBig
            }
            _ if !seat.won.is_zero() => Fortune::Won,
            SeatState::AllIn if seat.stack.is_zero() => {
                knocked_out.push(number);
                Fortune::KnockedOut
            }
            SeatState::Active | SeatState::AllIn => Fortune::Lost,
            _ => continue,
        };
        cues.push(Cue::Outcome(number, fortune));
    }
    // A small felt has no room for a banner at each of their seats.
    cues.extend(match knocked_out[..] {
        [] => None,
        [seat] => Some(Cue::Moment(Moment::KnockOut, Some(seat), "Knocked out".into())),
        ref all => Some(Cue::Moment(Moment::KnockOut, None, format!("{} knocked out", all.len()))),
    });
    cues
}
