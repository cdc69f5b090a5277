//! A poker table, as the shared parts of the felt need it.

use pete_shared::{
    chips::Chips,
    fair::Deck,
    games::holdem::{MoveKind, Phase, SeatState, SeatView, Variant, View},
};

use super::words;
use crate::{
    felt::{Player, Scene},
    ui::capitalised,
};

/// `usual` is what the table's title stands for.
pub fn of(view: &View, usual: Variant) -> Scene {
    let (in_hand, variant) = (view.phase == Phase::Betting, view.rules.variant());
    let is_unusual = variant != usual || !view.rules.rotation.is_empty();
    Scene {
        your_seat: view.your_seat,
        hand_no: view.hand_no,
        big_blind: Some(view.big_blind),
        sealed_deck: Some(Deck::Standard),
        in_hand,
        turn: view.to_act,
        must_bet: false,
        can_deal: view.legal.contains(&MoveKind::Deal),
        rematch: false,
        next_hand: view.next_hand.map(|next| format!("Next: {}", next.name())),
        variant: match view.hand_rules.is_bomb() {
            true => Some(format!("Bomb pot, {}", variant.game.name())),
            false => is_unusual.then(|| capitalised(&variant.name())),
        },
        max_topup: if view.legal.contains(&MoveKind::Topup) { view.max_topup } else { Chips::ZERO },
        max_queued_topup: view.max_queued_topup,
        queued_topup: view.queued_topup,
        broke: view.your_seat.is_some() && !in_hand && view.stack.is_zero(),
        players: view.seats.iter().map(|seat| player(seat, in_hand)).collect(),
    }
}

fn player(seat: &SeatView, in_hand: bool) -> Option<Player> {
    (seat.state != SeatState::Empty).then(|| Player {
        name: seat.name.clone(),
        bot: seat.bot,
        away: seat.away,
        stack: seat.stack,
        score: None,
        out: in_hand && matches!(seat.state, SeatState::Folded | SeatState::Out),
        winner: !seat.won.is_zero(),
        tag: words::tag(seat).filter(|_| in_hand && seat.won.is_zero()),
    })
}
