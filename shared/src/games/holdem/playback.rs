//! Moves a view on event by event, and says how long each event is shown.

use std::time::Duration;

use super::{
    Act, Award, Entrant, Phase, PublicEvent, SeatState, SeatView, Street, View, viewing::side_pots,
};
use crate::{cards::Card, chips::Chips, ids::Seat};

pub(super) fn playing_time(event: &PublicEvent) -> Duration {
    Duration::from_millis(match event {
        PublicEvent::Dealt { .. } => 800,
        PublicEvent::Posted { .. } => 200,
        PublicEvent::Acted { all_in: true, .. } => 1000,
        PublicEvent::Acted { act: Act::Fold | Act::Check, .. } => 600,
        PublicEvent::Acted { .. } => 750,
        PublicEvent::Returned { .. } | PublicEvent::Gathered { .. } => 350,
        PublicEvent::Board { street: Street::Flop, .. } => 1100,
        PublicEvent::Board { .. } => 950,
        PublicEvent::Shown { .. } => 800,
        PublicEvent::Won(Award { hand: Some(_), .. }) => 1500,
        PublicEvent::Won(_) => 900,
        PublicEvent::Ended => 0,
    })
}

pub(super) fn advance(view: &mut View, event: &PublicEvent) {
    withdraw_choices(view);
    match event {
        PublicEvent::Dealt { hand_no, button, players, cards } => {
            (view.hand_no, view.button) = (*hand_no, Some(*button));
            deal(view, players, cards);
        }
        PublicEvent::Posted { seat, amount, all_in, .. } => put_in(view, *seat, *amount, *all_in),
        PublicEvent::Acted { seat, act, paid, all_in, .. } => {
            put_in(view, *seat, *paid, *all_in);
            change(view, *seat, |seat| {
                seat.last = Some(*act);
                if *act == Act::Fold {
                    seat.state = SeatState::Folded;
                }
            });
        }
        PublicEvent::Returned { seat, amount } => {
            view.pot.take(*amount);
            change(view, *seat, |seat| {
                seat.stack += seat.bet.take(*amount);
                if seat.state == SeatState::AllIn {
                    seat.state = SeatState::Active;
                }
            });
        }
        PublicEvent::Gathered { pots } => {
            view.side = side_pots(pots);
            view.seats.iter_mut().for_each(|seat| seat.bet = Chips::ZERO);
        }
        PublicEvent::Board { street, cards } => {
            view.street = *street;
            view.board.extend(cards);
            view.seats.iter_mut().for_each(|seat| seat.last = None);
        }
        PublicEvent::Shown { seat, cards } => {
            change(view, *seat, |seat| seat.cards = cards.clone())
        }
        PublicEvent::Won(award) => pay(view, award),
        PublicEvent::Ended => {
            view.phase = Phase::Handover;
            view.side.clear();
        }
    }
    view.stack = view.own_seat().map_or(Chips::ZERO, |seat| seat.stack);
}

/// Nobody may act on a view that is part of the way through a step.
fn withdraw_choices(view: &mut View) {
    view.to_act = None;
    view.legal.clear();
    (view.can_check, view.can_raise) = (false, false);
    [view.owed, view.min_raise, view.max_raise, view.max_topup] = [Chips::ZERO; 4];
}

fn deal(view: &mut View, players: &[Entrant], cards: &[Card]) {
    (view.phase, view.street, view.pot) = (Phase::Betting, Street::Preflop, Chips::ZERO);
    view.board.clear();
    view.side.clear();
    view.awards.clear();
    for (number, seat) in Seat::all().zip(&mut view.seats) {
        let entrant = players.iter().find(|entrant| entrant.seat == number);
        seat.state = match entrant {
            Some(_) => SeatState::Active,
            None if seat.state == SeatState::Empty => SeatState::Empty,
            None => SeatState::Out,
        };
        seat.stack = entrant.map_or(seat.stack, |entrant| entrant.stack);
        seat.pos = entrant.map(|entrant| entrant.pos);
        seat.cards = if view.your_seat == Some(number) { cards.to_vec() } else { Vec::new() };
        (seat.bet, seat.won, seat.last) = (Chips::ZERO, Chips::ZERO, None);
    }
}

fn put_in(view: &mut View, seat: Seat, amount: Chips, all_in: bool) {
    view.pot += amount;
    change(view, seat, |seat| {
        seat.bet += seat.stack.take(amount);
        if all_in {
            seat.state = SeatState::AllIn;
        }
    });
}

fn pay(view: &mut View, award: &Award) {
    let gross = view.pot.take(award.amount + award.rake);
    if let Some(pot) = view.side.get_mut(usize::from(award.pot)) {
        pot.take(gross);
    }
    if view.your_seat == Some(award.seat) {
        view.rake += award.rake;
    }
    change(view, award.seat, |seat| {
        seat.stack += award.amount;
        seat.won += award.amount;
    });
    view.awards.push(award.clone());
}

fn change(view: &mut View, seat: Seat, edit: impl FnOnce(&mut SeatView)) {
    if let Some(seat) = view.seats.get_mut(seat.index()) {
        edit(seat);
    }
}
