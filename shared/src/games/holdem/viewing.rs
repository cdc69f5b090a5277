//! Builds a viewer's [`View`], by copying in only what they may see.

use super::{Holdem, MoveKind, Phase, SeatState, SeatView, Street, View, hand::Hand};
use crate::{
    chips::Chips,
    ids::Seat,
    table::{Chairs, TableGame, Viewer},
};

pub(super) fn view(table: &Holdem, viewer: Viewer) -> View {
    let (chairs, hand) = (table.chairs(), table.hand.as_ref());
    let your_seat = viewer.seat();
    let own = your_seat.and_then(|seat| chairs.get(seat));
    let mut view = View {
        your_seat,
        phase: if table.awaited().is_some() { Phase::Betting } else { Phase::Handover },
        hand_no: table.hand_no(),
        button: hand.map(|hand| hand.button),
        street: hand.map_or(Street::Preflop, |hand| hand.street),
        board: hand.map(|hand| hand.board().to_vec()).unwrap_or_default(),
        small_blind: table.stakes.small_blind,
        big_blind: table.stakes.big_blind,
        pot: table.in_play(),
        side: hand.map(|hand| side_pots(&hand.gathered)).unwrap_or_default(),
        to_act: table.awaited(),
        stack: own.map_or(Chips::ZERO, |own| own.stack),
        bought_in: own.map_or(Chips::ZERO, |own| own.bought_in),
        rake: own.map_or(Chips::ZERO, |own| own.rake),
        max_topup: Chips::ZERO,
        max_queued_topup: Chips::ZERO,
        queued_topup: Chips::ZERO,
        owed: Chips::ZERO,
        can_check: false,
        can_raise: false,
        min_raise: Chips::ZERO,
        max_raise: Chips::ZERO,
        legal: Vec::new(),
        seats: chairs.seats().map(|seat| seat_view(chairs, hand, seat, viewer)).collect(),
        awards: hand.map(|hand| hand.awards.clone()).unwrap_or_default(),
        rules: table.rules.clone(),
        usual_game: None,
        hand_rules: hand.map_or_else(|| table.next_hand(), |hand| hand.terms.rules),
        next_hand: table.announced(),
        second_board: hand.map(Hand::second_board).unwrap_or_default(),
        ran_twice: hand.is_some_and(|hand| hand.run_twice_from.is_some()),
        bounty: hand.and_then(|hand| hand.bounty.clone()),
        rabbit: hand.filter(|hand| hand.hunted).and_then(Hand::rest),
        straddle: your_seat.is_some_and(|seat| table.straddlers.of(seat)),
        run_twice: your_seat.is_some_and(|seat| table.twice_runners.of(seat)),
    };
    view.show_variant(table.variant_in_force());
    let Some(seat) = your_seat else { return view };
    if hand.is_some_and(|hand| hand.player(seat).is_none()) {
        // The chair's last occupant won these, and they would read as "You win".
        view.awards.retain(|award| award.seat != seat);
        view.bounty.take_if(|bounty| bounty.seat == seat);
    }
    if let Some(turn) = hand.and_then(|hand| hand.turn(seat, chairs).ok()) {
        let limits = turn.raise.unwrap_or_default();
        view.legal = turn.legal();
        view.owed = turn.owed;
        view.can_check = view.legal.contains(&MoveKind::Check);
        view.can_raise = view.legal.contains(&MoveKind::Raise);
        (view.min_raise, view.max_raise) = (limits.min, limits.max);
    } else if !table.dealt_in(seat) && chairs.is_person(seat) {
        // Someone who is sitting a hand out need not race the next deal to rebuy.
        view.max_topup = if table.is_freezeout { Chips::ZERO } else { chairs.max_top_up(seat) };
        view.legal.extend(table.can_deal().is_ok().then_some(MoveKind::Deal));
        view.legal.extend((!view.max_topup.is_zero()).then_some(MoveKind::Topup));
    }
    view.legal.extend(hand.filter(|hand| hand.may_show(seat)).map(|_| MoveKind::Show));
    if chairs.is_person(seat) {
        view.legal.extend(table.rules.straddle.then_some(MoveKind::Straddle));
        view.legal.extend(table.rules.run_twice.then_some(MoveKind::RunTwice));
        view.legal.extend(hand.is_some_and(Hand::may_hunt_rabbit).then_some(MoveKind::Rabbit));
    }
    view
}

/// A lone main pot is not listed.
pub(super) fn side_pots(pots: &[Chips]) -> Vec<Chips> {
    if pots.len() > 1 { pots.to_vec() } else { Vec::new() }
}

fn seat_view(chairs: &Chairs, hand: Option<&Hand>, seat: Seat, viewer: Viewer) -> SeatView {
    let occupant = chairs.get(seat);
    let player = hand.and_then(|hand| hand.player(seat));
    let visible = player.filter(|player| player.shown || viewer == Viewer::Seat(seat));
    SeatView {
        name: occupant.map(|who| who.name.clone()).unwrap_or_default(),
        bot: chairs.is_bot(seat),
        away: chairs.is_away(seat),
        stack: chairs.stack(seat),
        bet: player.map_or(Chips::ZERO, |player| player.bet),
        state: match (occupant, player) {
            (None, _) => SeatState::Empty,
            (_, None) => SeatState::Out,
            (_, Some(player)) if player.folded => SeatState::Folded,
            (_, Some(player)) if player.all_in => SeatState::AllIn,
            _ => SeatState::Active,
        },
        cards: visible.map(|player| player.hole.to_vec()).unwrap_or_default(),
        pos: player.map(|player| player.entrant.pos),
        last: player.and_then(|player| player.last),
        won: player
            .and(hand)
            .map_or(Chips::ZERO, |hand| hand.awards_to(seat).map(|award| award.amount).sum()),
    }
}
