//! Moves a view on event by event, and says how long each event is shown.

use std::time::Duration;

use super::{
    Card, Cause, Direction, Entrant, Face, Phase, PublicEvent, SeatView, ShownHand, View,
    piles::{insert_sorted, remove_one},
    rules::CARDS_DEALT,
};
use crate::{chips::Chips, ids::Seat, table::Score};

pub(super) fn playing_time(event: &PublicEvent) -> Duration {
    use PublicEvent::*;
    Duration::from_millis(match event {
        Dealt { .. } => 1200,
        Played { card, .. } if card.is_wild() || card.face == Face::SkipEveryone => 900,
        Played { .. } => 650,
        Drew { .. } | Shed { .. } => 110,
        Took { because: Cause::Turn, .. } | Passed { .. } | Reversed | Billed { .. } => 400,
        Took { .. } | Skipped { .. } | Called { .. } | Reshuffled { .. } => 550,
        Caught { .. } | WronglyAccused { .. } | Swapped { .. } | KnockedOut { .. } => 1100,
        Ended { .. } | Challenged { .. } => 1200,
        Jumped { .. } | Scored { .. } => 400,
        Escaped { .. } => 0,
    })
}

pub(super) fn advance(view: &mut View, event: &PublicEvent) {
    use PublicEvent::*;
    withdraw_choices(view);
    match *event {
        Dealt { hand_no, ref players, top, deck, ref cards } => {
            (view.hand_no, view.top, view.color) = (hand_no, Some(top), Some(top.color));
            (view.deck, view.hand) = (deck, cards.clone());
            deal(view, players);
        }
        Played { seat, card, color } => {
            (view.top, view.color, view.played_by) = (Some(card), Some(color), Some(seat));
            view.plays = view.plays.saturating_add(1);
            if view.your_seat == Some(seat) {
                view.shown = None;
            }
            give_up(view, seat, Some(card).filter(|_| view.your_seat == Some(seat)));
        }
        Shed { seat, card } => give_up(view, seat, card),
        Drew { seat, card } => {
            view.deck = view.deck.saturating_sub(1);
            card.into_iter().for_each(|card| insert_sorted(&mut view.hand, card));
            change(view, seat, |seat| hold(seat, seat.cards + 1));
        }
        Took { because: Cause::Penalty, .. } => view.pending = 0,
        Billed { pending, .. } => view.pending = pending,
        Reversed => view.dir = view.dir.reversed(),
        Called { seat } | Caught { seat, .. } | Escaped { seat } => {
            change(view, seat, |seat| seat.called = true);
        }
        Challenged { seat, by, ref cards, .. } => {
            let is_shown = view.your_seat == Some(by);
            view.shown = is_shown.then(|| ShownHand { seat, cards: cards.clone() });
            view.pending = 0;
        }
        Scored { scored, ref sheet, game_over, .. } => {
            sheet.iter().for_each(|line| change(view, line.seat, |seat| seat.score = line.score));
            (view.sheet, view.scored, view.game_over) = (sheet.clone(), scored, game_over);
            view.phase = Phase::Handover;
        }
        Swapped { seat, with, ref counts, ref cards } => {
            view.hand = cards.clone();
            for (at, &count) in Seat::all().zip(counts) {
                if with.is_none_or(|with| at == with || at == seat) {
                    change(view, at, |seat| {
                        hold(seat, count);
                        seat.called = seat.uno;
                    });
                }
            }
        }
        Reshuffled { deck } => view.deck = deck,
        KnockedOut { seat } => knock_out(view, seat),
        Ended { outcome, winner, ref name, pot, rake } => {
            (view.outcome, view.winner, view.winner_name) = (Some(outcome), winner, name.clone());
            pay(view, pot, rake);
        }
        Took { .. } | Passed { .. } | Skipped { .. } | WronglyAccused { .. } | Jumped { .. } => {}
    }
    let own = view.your_seat.and_then(|seat| view.seats.get(seat.index()));
    view.stack = own.map_or(Chips::ZERO, |seat| seat.stack);
}

/// Nobody may act on a view that is part of the way through a step.
fn withdraw_choices(view: &mut View) {
    (view.phase, view.turn, view.max_topup) = (Phase::Play, None, Chips::ZERO);
    view.legal.clear();
    view.playable.clear();
    view.uno_at.clear();
    view.catchable.clear();
    view.jumpable.clear();
    view.challenge_color = None;
}

fn deal(view: &mut View, players: &[Entrant]) {
    (view.dir, view.played_by, view.plays) = (Direction::Clockwise, None, 0);
    (view.outcome, view.winner, view.winner_name) = (None, None, None);
    (view.last_pot, view.paid) = (Chips::ZERO, Chips::ZERO);
    (view.shown, view.sheet, view.scored) = (None, Vec::new(), Score(0));
    if std::mem::take(&mut view.game_over) {
        view.seats.iter_mut().for_each(|seat| seat.score = Score(0));
    }
    view.pot = view.ante.times(players.len() as u64);
    for (number, seat) in Seat::all().zip(&mut view.seats) {
        let entrant = players.iter().find(|entrant| entrant.seat == number);
        (seat.dealt, seat.out) = (entrant.is_some(), false);
        seat.stack = entrant.map_or(seat.stack, |entrant| entrant.stack);
        hold(seat, entrant.map_or(0, |_| CARDS_DEALT));
    }
}

fn give_up(view: &mut View, seat: Seat, own_card: Option<Card>) {
    own_card.into_iter().for_each(|card| remove_one(&mut view.hand, card));
    change(view, seat, |seat| hold(seat, seat.cards.saturating_sub(1)));
}

fn knock_out(view: &mut View, seat: Seat) {
    view.deck += view.seats.get(seat.index()).map_or(0, |seat| seat.cards);
    if view.your_seat == Some(seat) {
        view.hand.clear();
    }
    change(view, seat, |seat| {
        hold(seat, 0);
        seat.out = true;
    });
}

fn pay(view: &mut View, pot: Chips, rake: Chips) {
    (view.phase, view.pending, view.pot, view.last_pot) = (Phase::Handover, 0, Chips::ZERO, pot);
    let Some(winner) = view.winner else {
        let ante = view.ante;
        return view.seats.iter_mut().filter(|seat| seat.dealt).for_each(|seat| seat.stack += ante);
    };
    view.paid = pot.above(rake);
    if view.your_seat == Some(winner) {
        view.rake += rake;
    }
    change(view, winner, |seat| seat.stack += pot.above(rake));
}

fn hold(seat: &mut SeatView, cards: usize) {
    (seat.cards, seat.uno, seat.called) = (cards, cards == 1, false);
}

fn change(view: &mut View, seat: Seat, edit: impl FnOnce(&mut SeatView)) {
    if let Some(seat) = view.seats.get_mut(seat.index()) {
        edit(seat);
    }
}
