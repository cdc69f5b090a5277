//! Builds a viewer's [`View`], by copying in only what they may see.

use super::{Direction, Move, MoveKind, Phase, SeatView, Uno, View, hand::Hand};
use crate::{
    chips::Chips,
    ids::Seat,
    table::{Chairs, TableGame, Viewer},
};

pub(super) fn view(table: &Uno, viewer: Viewer) -> View {
    let (chairs, hand) = (table.chairs(), table.hand.as_ref());
    let your_seat = viewer.seat();
    let own = your_seat.and_then(|seat| chairs.get(seat));
    let ending = hand.and_then(|hand| hand.ending.as_ref());
    let last_pot = ending.and(hand).map_or(Chips::ZERO, |hand| hand.pot);
    let won = ending.filter(|ending| ending.name.is_some());
    let mut view = View {
        your_seat,
        phase: hand.map_or(Phase::Handover, Hand::phase),
        hand_no: table.hand_no(),
        rules: table.terms.rules,
        seven_zero: table.terms.options.seven_zero,
        ante: table.terms.ante,
        pot: table.in_play(),
        turn: table.awaited(),
        dir: hand.map_or(Direction::Clockwise, |hand| hand.dir),
        top: hand.map(|hand| hand.piles.top),
        color: hand.map(|hand| hand.color),
        played_by: hand.and_then(|hand| hand.played_by),
        plays: hand.map_or(0, |hand| hand.plays),
        deck: hand.map_or(0, |hand| hand.piles.deck.len()),
        pending: hand.map_or(0, |hand| hand.bill),
        hand: hand.zip(your_seat).map_or(Vec::new(), |(hand, seat)| hand.piles.hand(seat).to_vec()),
        stack: own.map_or(Chips::ZERO, |own| own.stack),
        bought_in: own.map_or(Chips::ZERO, |own| own.bought_in),
        rake: own.map_or(Chips::ZERO, |own| own.rake),
        max_topup: Chips::ZERO,
        max_queued_topup: Chips::ZERO,
        queued_topup: Chips::ZERO,
        playable: Vec::new(),
        uno_at: Vec::new(),
        catchable: Vec::new(),
        legal: Vec::new(),
        seats: chairs.seats().map(|seat| seat_view(chairs, hand, seat)).collect(),
        outcome: ending.map(|ending| ending.outcome),
        winner: won.and_then(|ending| ending.winner),
        winner_name: won.and_then(|ending| ending.name.clone()),
        last_pot,
        paid: won.map_or(Chips::ZERO, |ending| last_pot.above(ending.rake)),
    };
    let Some(seat) = your_seat else { return view };
    if let Some(hand) = hand.filter(|_| view.turn == your_seat) {
        list_choices(&mut view, hand, seat);
    } else if !table.dealt_in(seat) && chairs.is_person(seat) {
        view.max_topup = chairs.max_top_up(seat);
        view.legal.extend(table.can_deal().is_ok().then_some(MoveKind::Deal));
        view.legal.extend((!view.max_topup.is_zero()).then_some(MoveKind::Topup));
    }
    view
}

fn list_choices(view: &mut View, hand: &Hand, seat: Seat) {
    for index in 0..view.hand.len() {
        if let Ok(card) = hand.playable(index) {
            view.playable.push(index);
            view.uno_at.extend(hand.needs_call(card).then_some(index));
        }
    }
    let allows = |play| hand.check(seat, play).is_ok();
    let catchable = |&seat: &Seat| hand.is_silent(seat) && allows(Move::Catch { seat });
    view.catchable = hand.still_in().filter(catchable).collect();
    let kinds = [
        (MoveKind::Play, !view.playable.is_empty()),
        (MoveKind::Draw, allows(Move::Draw)),
        (MoveKind::Pass, allows(Move::Pass)),
        (MoveKind::Take, allows(Move::Take)),
        (MoveKind::Catch, !view.catchable.is_empty()),
    ];
    view.legal = kinds.into_iter().filter_map(|(kind, legal)| legal.then_some(kind)).collect();
}

fn seat_view(chairs: &Chairs, hand: Option<&Hand>, seat: Seat) -> SeatView {
    let (occupant, player) = (chairs.get(seat), hand.and_then(|hand| hand.player(seat)));
    let cards = hand.map_or(0, |hand| hand.piles.hand(seat).len());
    SeatView {
        name: occupant.map(|who| who.name.clone()).unwrap_or_default(),
        empty: occupant.is_none(),
        bot: chairs.is_bot(seat),
        away: chairs.is_away(seat),
        stack: chairs.stack(seat),
        dealt: player.is_some(),
        out: player.is_some_and(|player| player.out),
        cards,
        uno: cards == 1,
        called: player.is_some_and(|player| player.called),
    }
}
