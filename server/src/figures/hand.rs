//! What one hand adds to one player's sums.

use pete_shared::{
    chips::{BasisPoints, Chips},
    games::holdem::{Act, Holdem, PublicEvent, Retelling, SeatState, Street, View},
    ids::Seat,
    protocol::Net,
    table::TableGame,
};

use crate::model::HandTally;

/// It needs only what a spectator was told, so no figure can depend on a folded card.
pub fn tally(told: &Retelling, seat: Seat, rake: BasisPoints) -> HandTally {
    let mut sum = HandTally { hands: 1, ..HandTally::default() };
    let (mut view, mut raises) = (told.view.clone(), 0);
    let stack = |view: &View| view.seats.get(seat.index()).map_or(Chips::ZERO, |own| own.stack);
    for event in told.events.iter().take_while(|event| **event != PublicEvent::Ended) {
        match *event {
            PublicEvent::Acted { seat: actor, act, .. } => {
                let is_raise = matches!(act, Act::Bet | Act::Raise);
                if actor == seat && view.street == Street::Preflop {
                    sum.preflop_turns = 1;
                    sum.entered |= u32::from(is_raise || act == Act::Call);
                    sum.raised |= u32::from(is_raise);
                    if raises == 1 && (is_raise || could_raise(&view, seat)) {
                        (sum.three_bet_chances, sum.three_bets) = (1, is_raise.into());
                    }
                } else if actor == seat {
                    sum.later_moves += u32::from(act != Act::Check);
                    sum.later_raises += u32::from(is_raise);
                }
                raises += u32::from(is_raise);
            }
            PublicEvent::Board { street: Street::Flop, .. } => {
                let own = view.seats.get(seat.index());
                sum.flops = own.is_some_and(|own| own.state != SeatState::Folded).into();
            }
            // Seven-deuce is shown once its pot is won, which is no showdown.
            PublicEvent::Shown { seat: shower, .. } if shower == seat && view.awards.is_empty() => {
                sum.showdowns = 1;
            }
            PublicEvent::Won(ref award) if award.seat == seat => sum.showdowns_won = sum.showdowns,
            _ => {}
        }
        Holdem::advance(&mut view, event);
    }
    sum.net = Net::of(stack(&view), stack(&told.view));
    let won = view.seats.get(seat.index()).map_or(Chips::ZERO, |own| own.won);
    let average = (sum.showdowns == 1).then(|| told.expected_winnings(seat, rake)).flatten();
    sum.expected = Net(sum.net.0 + Net::of(average.unwrap_or(won), won).0);
    sum
}

/// Whether the seat has more than a call, and a rival who is not all in.
fn could_raise(view: &View, seat: Seat) -> bool {
    let price = view.seats.iter().map(|seat| seat.bet).max().unwrap_or_default();
    let mut rivals = Seat::all().zip(&view.seats).filter(|(other, _)| *other != seat);
    view.seats.get(seat.index()).is_some_and(|own| own.bet + own.stack > price)
        && rivals.any(|(_, rival)| rival.state == SeatState::Active)
}
