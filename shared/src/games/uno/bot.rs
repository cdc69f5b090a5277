//! The bots, and the clock's moves for a person who is away.

use rand::Rng;

use super::{Card, Color, Face, Move, MoveKind, Phase, Rules, View};
use crate::seed::GameRng;

const FORGETS_ONE_CALL_IN: u32 = 50;
/// A rival with this many cards or fewer is worth spending a draw card on.
const NEARLY_OUT: usize = 2;

pub(super) fn decide(view: &View, rng: &mut GameRng) -> Move {
    let calls = view.uno_at.is_empty() || !rng.random_ratio(1, FORGETS_ONE_CALL_IN);
    match view.choices().max_by_key(|&(_, card)| merit(view, card)) {
        Some((index, _)) if !should_keep_drawn(view) => play(view, index, calls),
        _ => without_playing(view),
    }
}

pub(super) fn idle(view: &View) -> Move {
    match view.playable.first() {
        Some(&index) if view.phase != Phase::Stack && !should_keep_drawn(view) => {
            play(view, index, true)
        }
        _ => without_playing(view),
    }
}

/// With the deck dry, two skips could be drawn and played in turn for ever, and the rival who holds
/// all the other cards would never move.
fn should_keep_drawn(view: &View) -> bool {
    view.deck == 0 && view.legal.contains(&MoveKind::Pass)
}

/// Names the longest colour for a wild, and the shortest hand for a 7.
pub(super) fn play(view: &View, index: usize, calls: bool) -> Move {
    let card = view.hand.get(index);
    let shortest = |_| view.rivals().min_by_key(|(_, rival)| rival.cards).map(|(seat, _)| seat);
    Move::Play {
        index,
        color: card.filter(|card| card.is_wild()).map(|_| Color::longest_in(&view.hand)),
        uno: calls && view.uno_at.contains(&index),
        seat: card.filter(|card| view.needs_seat(**card)).and_then(shortest),
    }
}

pub(super) fn without_playing(view: &View) -> Move {
    match view.phase {
        Phase::Stack => Move::Take,
        Phase::Drawn => Move::Pass,
        Phase::Play | Phase::Handover => Move::Draw,
    }
}

/// How much a bot wants to play this card now. The weights were tuned with [`odds`](super::odds).
pub(super) fn merit(view: &View, card: Card) -> i32 {
    let (left, penalty) = (view.left_after(card), i32::from(card.face.penalty()));
    if left == 0 {
        return i32::MAX;
    }
    let next_holds = view.rivals().next().map_or(0, |(_, rival)| rival.cards);
    let (threat, heads_up) = (next_holds <= NEARLY_OUT, view.rivals().count() == 1);
    let backfires = heads_up && card.face == Face::ReverseFour;
    if view.phase == Phase::Stack {
        return -penalty - if backfires { 20 } else { 0 } - i32::from(card.is_wild());
    }
    if card.is_wild() {
        return match card.face {
            _ if backfires => -400,
            Face::Wild => -100,
            Face::Roulette if threat => 150,
            Face::Roulette => -100,
            _ if threat => 60 - penalty,
            _ => -200 - penalty,
        };
    }
    let length = card.color.count_in(&view.hand) as i32;
    let twins = view.hand.iter().filter(|other| other.face == card.face).count() as i32 - 1;
    let goes_again = card.face == Face::SkipEveryone
        || heads_up && matches!(card.face, Face::Skip | Face::Reverse)
        || heads_up && penalty > 0 && view.rules == Rules::Classic;
    let purpose = match card.face {
        _ if goes_again && length + twins > 1 => 200,
        _ if goes_again => -15,
        Face::DiscardAll if length > 2 || left <= 2 => 40,
        Face::DiscardAll => -20,
        Face::Seven | Face::Zero if view.seven_zero => swap_gain(view, card) * 25,
        Face::Skip | Face::Reverse if threat => 80,
        _ if penalty > 0 && threat => 100,
        // In No Mercy a draw card is also the only answer to a bill.
        _ if penalty > 0 && view.rules == Rules::NoMercy => -60 - penalty,
        face if face.is_number() => 0,
        _ => -5,
    };
    purpose + 10 * length - 3 * twins
}

/// How many fewer cards the bot would hold after a 7 or a 0 has moved the hands.
fn swap_gain(view: &View, card: Card) -> i32 {
    let counts = view.rivals().map(|(_, rival)| rival.cards);
    let received = if card.face == Face::Seven { counts.min() } else { counts.last() };
    view.left_after(card) as i32 - received.unwrap_or(0) as i32
}
