//! Moves a view on event by event, and says how long each event is shown.

use std::time::Duration;

use super::{
    Act, Award, Bounty, Entrant, Phase, PublicEvent, SeatState, SeatView, Street, View,
    viewing::side_pots,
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
        PublicEvent::Rules { rules } if rules.is_bomb() => 900,
        PublicEvent::Rules { .. } => 0,
        PublicEvent::Anted { .. } => 80,
        PublicEvent::RunTwice | PublicEvent::Rabbit(_) => 1000,
        PublicEvent::SecondBoard { .. } => 950,
        PublicEvent::Bounty(_) | PublicEvent::NextHand { .. } => 1500,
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
        PublicEvent::Rules { rules } => {
            view.hand_rules = *rules;
            view.show_variant(rules.variant());
        }
        PublicEvent::Anted { seat, amount, all_in, .. } => {
            put_in(view, *seat, *amount, *all_in);
            change(view, *seat, |seat| seat.bet = seat.bet.above(*amount));
        }
        PublicEvent::RunTwice => (view.ran_twice, view.second_board) = (true, view.board.clone()),
        PublicEvent::SecondBoard { cards, .. } => view.second_board.extend(cards),
        PublicEvent::Bounty(bounty) => collect(view, bounty),
        PublicEvent::Rabbit(rest) => view.rabbit = Some(rest.clone()),
        PublicEvent::NextHand { rules } => view.next_hand = Some(*rules),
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
    view.second_board.clear();
    (view.ran_twice, view.bounty, view.rabbit) = (false, None, None);
    view.hand_rules = view.next_hand.take().unwrap_or(view.hand_rules);
    view.show_variant(view.hand_rules.variant());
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

fn collect(view: &mut View, bounty: &Bounty) {
    for &(payer, chips) in &bounty.paid {
        change(view, payer, |seat| seat.stack = seat.stack.above(chips));
    }
    change(view, bounty.seat, |seat| seat.stack += bounty.amount);
    view.bounty = Some(bounty.clone());
}

fn change(view: &mut View, seat: Seat, edit: impl FnOnce(&mut SeatView)) {
    if let Some(seat) = view.seats.get_mut(seat.index()) {
        edit(seat);
    }
}
