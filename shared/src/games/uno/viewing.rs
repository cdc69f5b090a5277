//! Builds a viewer's [`View`], by copying in only what they may see.

use super::{Direction, Move, MoveKind, Phase, SeatView, Uno, View, hand::Hand};
use crate::{
    chips::Chips,
    ids::Seat,
    table::{TableGame, Viewer},
};

pub(super) fn view(table: &Uno, viewer: Viewer) -> View {
    let (chairs, hand) = (table.chairs(), table.hand.as_ref());
    let your_seat = viewer.seat();
    let own = your_seat.and_then(|seat| chairs.get(seat));
    let ending = hand.and_then(|hand| hand.ending.as_ref());
    let last_pot = ending.and(hand).map_or(Chips::ZERO, |hand| hand.pot);
    let won = ending.filter(|ending| ending.name.is_some());
    let showing = hand.and_then(|hand| hand.showing.as_ref());
    let mut view = View {
        your_seat,
        phase: hand.map_or(Phase::Handover, Hand::phase),
        hand_no: table.hand_no(),
        rules: table.terms.rules(),
        seven_zero: table.terms.house.seven_zero,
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
        seats: chairs.seats().map(|seat| seat_view(table, seat)).collect(),
        outcome: ending.map(|ending| ending.outcome),
        winner: won.and_then(|ending| ending.winner),
        winner_name: won.and_then(|ending| ending.name.clone()),
        last_pot,
        paid: won.map_or(Chips::ZERO, |ending| last_pot.above(ending.rake)),
        house_rules: table.terms.house,
        jumpable: Vec::new(),
        challenge_color: None,
        shown: showing.filter(|it| Some(it.to) == your_seat).map(|it| it.hand.clone()),
        sheet: table.scores.sheet.clone(),
        scored: table.scores.scored,
        game_over: table.scores.game_over,
    };
    let Some(seat) = your_seat else { return view };
    if let Some(hand) = hand.filter(|_| table.dealt_in(seat)) {
        list_choices(&mut view, hand, seat);
    } else if chairs.is_person(seat) {
        view.max_topup = chairs.max_top_up(seat);
        view.legal.extend(table.can_deal().is_ok().then_some(MoveKind::Deal));
        view.legal.extend((!view.max_topup.is_zero()).then_some(MoveKind::Topup));
    }
    view
}

fn list_choices(view: &mut View, hand: &Hand, seat: Seat) {
    let has_turn = view.turn == Some(seat) && hand.turn == seat;
    for (index, &card) in hand.piles.hand(seat).iter().enumerate() {
        let (plays, jumps) =
            (has_turn && hand.playable(index).is_ok(), hand.jumpable(seat, index).is_ok());
        view.playable.extend(plays.then_some(index));
        view.jumpable.extend(jumps.then_some(index));
        view.uno_at.extend(((plays || jumps) && hand.needs_call(seat, card)).then_some(index));
    }
    view.challenge_color = hand.doubt.as_ref().filter(|_| has_turn).map(|doubt| doubt.color);
    let allows = |play| hand.check(seat, play).is_ok();
    let catchable = |&seat: &Seat| hand.is_silent(seat) && allows(Move::Catch { seat });
    view.catchable = hand.still_in().filter(catchable).collect();
    let kinds = [
        (MoveKind::Play, !view.playable.is_empty()),
        (MoveKind::Draw, allows(Move::Draw)),
        (MoveKind::Pass, allows(Move::Pass)),
        (MoveKind::Take, allows(Move::Take)),
        (MoveKind::Catch, !view.catchable.is_empty()),
        (MoveKind::Jump, !view.jumpable.is_empty()),
        (MoveKind::Challenge, allows(Move::Challenge)),
    ];
    view.legal = kinds.into_iter().filter_map(|(kind, legal)| legal.then_some(kind)).collect();
}

fn seat_view(table: &Uno, seat: Seat) -> SeatView {
    let (chairs, hand) = (table.chairs(), table.hand.as_ref());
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
        score: table.scores.of(chairs, seat),
    }
}
