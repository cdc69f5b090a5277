//! The bots, and the clock's moves for a person who is away.

use rand::Rng;

use super::{Card, Color, Face, Move, MoveKind, Phase, Rules, View};
use crate::{ids::Seat, seed::GameRng};

const FORGETS_ONE_CALL_IN: u32 = 50;
/// A draw to match costs several cards, so there a missed call would lose the house its edge.
const WHEN_DRAWS_GO_ON: u32 = 250;
/// How rarely it bluffs with a +4, or challenges one, when the moment suits.
const CHANCES_IT_ONE_TIME_IN: u32 = 8;
/// A rival with this many cards probably held the colour.
const SUSPICIOUSLY_MANY: usize = 5;
/// A rival with this many cards or fewer is worth spending a draw card on.
const NEARLY_OUT: usize = 2;

pub(super) fn decide(view: &View, rng: &mut GameRng) -> Move {
    let one_in =
        if view.house_rules.draw_to_match { WHEN_DRAWS_GO_ON } else { FORGETS_ONE_CALL_IN };
    let calls = view.uno_at.is_empty() || !rng.random_ratio(1, one_in);
    if let Some(gamble) = gamble(view).filter(|_| rng.random_ratio(1, CHANCES_IT_ONE_TIME_IN)) {
        return gamble;
    }
    match view.choices().max_by_key(|&(_, card)| merit(view, card)) {
        Some((index, _)) if !should_keep_drawn(view) => play(view, index, calls),
        _ => without_playing(view),
    }
}

/// A challenge or a bluff, if there is reason for one.
fn gamble(view: &View) -> Option<Move> {
    if view.legal.contains(&MoveKind::Challenge) {
        let suspect = view.seats.get(view.played_by?.index())?;
        return (suspect.cards >= SUSPICIOUSLY_MANY).then_some(Move::Challenge);
    }
    let (index, _) = view.choices().find(|&(_, card)| is_bluff(view, card))?;
    next_is_nearly_out(view).then(|| play(view, index, true))
}

fn is_bluff(view: &View, card: Card) -> bool {
    view.house_rules.challenge
        && card.face == Face::DrawFour
        && view.color.is_some_and(|color| color.count_in(&view.hand) > 0)
}

fn next_is_nearly_out(view: &View) -> bool {
    view.rivals().next().is_none_or(|(_, rival)| rival.cards <= NEARLY_OUT)
}

/// A bot jumps in whenever it can, unless it would be handed more cards than it gives.
pub(super) fn jump_if_wise(view: &View) -> Option<Move> {
    let top = view.top?;
    let moves_hands = view.seven_zero && matches!(top.face, Face::Seven | Face::Zero);
    jump(view).filter(|_| !moves_hands || view.hand.len() == 1 || swap_gain(view, top) >= 0)
}

/// With the call, and for a 7 the shortest hand.
pub(super) fn jump(view: &View) -> Option<Move> {
    let index = *view.jumpable.first()?;
    Some(Move::Jump { index, uno: view.uno_at.contains(&index), seat: partner(view, index) })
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
    let wild = view.hand.get(index).filter(|card| card.is_wild());
    Move::Play {
        index,
        color: wild.map(|_| Color::longest_in(&view.hand)),
        uno: calls && view.uno_at.contains(&index),
        seat: partner(view, index),
    }
}

fn partner(view: &View, index: usize) -> Option<Seat> {
    view.hand.get(index).filter(|card| view.needs_seat(**card))?;
    view.rivals().min_by_key(|(_, rival)| rival.cards).map(|(seat, _)| seat)
}

pub(super) fn without_playing(view: &View) -> Move {
    match view.phase {
        Phase::Stack => Move::Take,
        Phase::Drawn => Move::Pass,
        // A bot that is awaited only for its jump has no other move.
        Phase::Play if !view.legal.contains(&MoveKind::Draw) => jump(view).unwrap_or(Move::Draw),
        Phase::Play | Phase::Handover => Move::Draw,
    }
}

/// How much a bot wants to play this card now. The weights were tuned with [`odds`](super::odds).
pub(super) fn merit(view: &View, card: Card) -> i32 {
    let (left, penalty) = (view.left_after(card), i32::from(card.face.penalty()));
    if left == 0 {
        return i32::MAX;
    }
    let (threat, heads_up) = (next_is_nearly_out(view), view.rivals().count() == 1);
    let stacks = view.rules == Rules::NoMercy || view.house_rules.stacking;
    let backfires = heads_up && card.face == Face::ReverseFour;
    if view.phase == Phase::Stack {
        return -penalty - if backfires { 20 } else { 0 } - i32::from(card.is_wild());
    }
    if card.is_wild() {
        return match card.face {
            _ if backfires || is_bluff(view, card) => -400,
            Face::Wild => -100,
            Face::Roulette if threat => 150,
            Face::Roulette => -100,
            _ if threat => 60 - penalty,
            _ => -200 - penalty,
        };
    }
    let length = card.color.count_in(&view.hand) as i32;
    let twins = view.hand.iter().filter(|other| other.face == card.face).count() as i32 - 1;
    let has_its_twin = view.hand.iter().filter(|other| **other == card).count() > 1;
    let goes_again = card.face == Face::SkipEveryone
        || heads_up && matches!(card.face, Face::Skip | Face::Reverse)
        || heads_up && penalty > 0 && !stacks;
    let purpose = match card.face {
        _ if goes_again && length + twins > 1 => 200,
        _ if goes_again => -15,
        Face::DiscardAll if length > 2 || left <= 2 => 40,
        Face::DiscardAll => -20,
        Face::Seven | Face::Zero if view.seven_zero => swap_gain(view, card) * 25,
        Face::Skip | Face::Reverse if threat => 80,
        _ if penalty > 0 && threat => 100,
        // Where they stack, a draw card is also the only answer to a bill.
        _ if penalty > 0 && stacks => -60 - penalty,
        _ if view.house_rules.jump_in && has_its_twin => 60,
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
