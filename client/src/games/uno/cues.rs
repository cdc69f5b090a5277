//! UNO's moments.

use pete_client::remarks::Fortune;
use pete_shared::{
    games::uno::{PublicEvent, View},
    ids::Seat,
};

use crate::{felt::Cue, ui::Moment};

pub fn of(event: &PublicEvent, view: &View) -> Vec<Cue> {
    match *event {
        PublicEvent::Called { seat, .. } => {
            vec![Cue::Moment(Moment::Uno, Some(seat), "UNO!".into())]
        }
        PublicEvent::KnockedOut { seat } => vec![
            Cue::Moment(Moment::KnockOut, Some(seat), "Knocked out".into()),
            Cue::Outcome(seat, Fortune::KnockedOut),
        ],
        PublicEvent::Ended { winner: Some(winner), .. } => {
            let players = Seat::all().zip(&view.seats).filter(|(_, seat)| seat.is_in());
            let fortune = |seat: Seat| if seat == winner { Fortune::Won } else { Fortune::Lost };
            let outcomes = players.map(|(seat, _)| Cue::Outcome(seat, fortune(seat)));
            outcomes.chain([Cue::Moment(Moment::BigWin, Some(winner), "Winner!".into())]).collect()
        }
        _ => Vec::new(),
    }
}
