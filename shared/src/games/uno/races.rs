//! Moves out of turn, for which people race each other and the bots.

use std::time::Duration;

use super::{Move, Phase, Uno, bot, hand::Hand};
use crate::{
    ids::Seat,
    table::{TableGame, Viewer},
};

/// How long people have to themselves, from when they have seen the card.
const TO_JUMP: Duration = Duration::from_millis(1500);
const TO_CATCH: Duration = Duration::from_secs(2);

impl Hand {
    /// Whether the top card could be jumped on, and no turn has been taken since that was so.
    fn invites_a_jump(&self) -> bool {
        let mut moves = self.moves.iter().rev().map(|(_, play)| play);
        self.terms.house.jump_in
            && self.phase() == Phase::Play
            && !self.piles.top.is_wild()
            && !matches!(
                moves.find(|play| !matches!(play, Move::Catch { .. })),
                Some(Move::Draw | Move::Pass)
            )
    }

    /// The bots that could jump in now, and whose turn it is not.
    fn bots_with_a_twin(&self) -> impl Iterator<Item = Seat> {
        let is_open = self.invites_a_jump();
        let holds_twin = move |seat: Seat| self.piles.hand(seat).contains(&self.piles.top);
        self.round_from(self.turn)
            .take_while(move |&seat| is_open && seat != self.turn)
            .filter(move |&seat| self.is_bot(seat) && holds_twin(seat))
    }

    /// The bot whose jump a person's turn waits for. Bots are slow on purpose, so for chips a
    /// person could otherwise shut their jumps out by always moving at once, and beat the house.
    pub fn jumper(&self) -> Option<Seat> {
        let Self { terms, piles, .. } = self;
        let may_wait = terms.house.jump_in && !terms.is_for_points();
        // A bot is sure to jump unless that would move the hands.
        if may_wait && !self.is_bot(self.turn) && !terms.moves_hands(piles.top) {
            self.bots_with_a_twin().next()
        } else {
            None
        }
    }
}

pub(super) fn head_start(table: &Uno) -> Option<Duration> {
    let hand = table.running()?;
    let span = match hand.open_to_catch() {
        Some(_) => TO_CATCH,
        None => hand.invites_a_jump().then_some(TO_JUMP)?,
    };
    let is_watching = |seat: Seat| !hand.is_bot(seat) && !table.chairs.is_away(seat);
    hand.still_in().any(is_watching).then_some(span)
}

pub(super) fn bot_out_of_turn(table: &Uno) -> Option<(Seat, Move)> {
    let hand = table.running()?;
    let catch = hand.open_to_catch().and_then(|seat| {
        let by = hand.bot_to_notice(seat, hand.chance.after_play(hand.plays))?;
        Some((by, Move::Catch { seat }))
    });
    let jump = |seat: Seat| Some((seat, bot::jump_if_wise(&table.view(Viewer::Seat(seat)))?));
    catch.or_else(|| hand.bots_with_a_twin().find_map(jump))
}
