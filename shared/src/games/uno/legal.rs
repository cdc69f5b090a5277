//! The moves, and the one test of whether they are legal. Views list what passes it.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::{Card, Color, Face, Phase, Refusal, Rules, hand::Hand, piles::left_after};
use crate::ids::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "UnoMove"))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Move {
    /// Whatever the card has no use for is ignored.
    Play {
        index: usize,
        /// The colour named for a wild.
        #[serde(skip_serializing_if = "Option::is_none")]
        color: Option<Color>,
        /// The call.
        #[serde(default, deserialize_with = "false_if_null")]
        uno: bool,
        /// Whom a 7 swaps hands with, under the 7-0 rule.
        #[serde(skip_serializing_if = "Option::is_none")]
        seat: Option<Seat>,
    },
    Draw,
    Pass,
    Take,
    Catch {
        seat: Seat,
    },
    /// Plays the top card's twin, in turn or out of it.
    Jump {
        index: usize,
        #[serde(default, deserialize_with = "false_if_null")]
        uno: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        seat: Option<Seat>,
    },
    Challenge,
}

fn false_if_null<'de, D: serde::Deserializer<'de>>(input: D) -> Result<bool, D::Error> {
    Option::deserialize(input).map(Option::unwrap_or_default)
}

/// A move that the rules allow.
pub(super) enum Checked {
    Play(CheckedPlay),
    Draw,
    Pass,
    Take,
    Catch(Seat),
    Challenge,
}

pub(super) struct CheckedPlay {
    pub card: Card,
    pub color: Color,
    pub called: bool,
    pub swap_with: Option<Seat>,
}

impl Hand {
    pub fn check(&self, seat: Seat, play: Move) -> Result<Checked, Refusal> {
        let any_time = self.terms.house.catch_any_time;
        match (self.phase(), play) {
            (Phase::Handover, _) => Err(Refusal::NoHand),
            (_, Move::Jump { index, uno, seat: rival }) => {
                let card = self.jumpable(seat, index)?;
                self.check_play(seat, card, (card.color, uno, rival))
            }
            (_, Move::Catch { seat: accused })
                if any_time && self.are_rivals(seat, accused) && self.is_silent(accused) =>
            {
                Ok(Checked::Catch(accused))
            }
            (_, Move::Catch { seat: accused })
                if any_time && (seat != self.turn || self.missed_call(accused)) =>
            {
                Err(Refusal::NothingToCatch)
            }
            _ if seat != self.turn || self.jumper().is_some() => Err(Refusal::NotYourTurn),
            (_, Move::Play { index, color, uno, seat: rival }) => {
                let card = self.playable(index)?;
                let named = color.filter(|color| *color != Color::Wild).ok_or(Refusal::NameAColor);
                let color = if card.is_wild() { named? } else { card.color };
                self.check_play(seat, card, (color, uno, rival))
            }
            (_, Move::Challenge) if self.doubt.is_some() => Ok(Checked::Challenge),
            (_, Move::Challenge) => Err(Refusal::NothingToChallenge),
            (Phase::Stack, Move::Take) => Ok(Checked::Take),
            (Phase::Stack, _) => Err(self.facing_bill()),
            (_, Move::Catch { seat: accused }) if !self.are_rivals(seat, accused) => {
                Err(Refusal::NoSuchRival)
            }
            // A wrong catch that cost nothing would let a player restart their clock for ever.
            (_, Move::Catch { seat }) if !self.is_silent(seat) && self.piles.is_exhausted() => {
                Err(Refusal::NothingToForfeit)
            }
            (_, Move::Catch { seat }) => Ok(Checked::Catch(seat)),
            (Phase::Drawn, Move::Pass) if self.terms.rules() == Rules::Classic => Ok(Checked::Pass),
            (Phase::Drawn, _) => Err(self.having_drawn()),
            (Phase::Play, Move::Draw) => Ok(Checked::Draw),
            (Phase::Play, Move::Pass) => Err(Refusal::DrawFirst),
            (Phase::Play, Move::Take) => Err(Refusal::NoBill),
        }
    }

    fn check_play(
        &self,
        seat: Seat,
        card: Card,
        (color, uno, rival): (Color, bool, Option<Seat>),
    ) -> Result<Checked, Refusal> {
        Ok(Checked::Play(CheckedPlay {
            card,
            color,
            called: uno && self.needs_call(seat, card),
            swap_with: self.swap_partner(seat, card, rival)?,
        }))
    }

    /// The awaited seat's card at `index`, if it may be played now.
    pub fn playable(&self, index: usize) -> Result<Card, Refusal> {
        let held = self.piles.hand(self.turn);
        let card = *held.get(index).ok_or(Refusal::NoSuchCard(held.len().saturating_sub(1)))?;
        let top = self.piles.top.face;
        match self.drawn {
            Some(drawn) if held.iter().position(|card| *card == drawn) == Some(index) => Ok(card),
            Some(_) => Err(self.having_drawn()),
            None if self.doubt.is_some() => Err(self.facing_bill()),
            None if self.bill > 0 && card.face.penalty() >= top.penalty() => Ok(card),
            None if self.bill > 0 => Err(self.facing_bill()),
            None if self.matches(card) => Ok(card),
            None => Err(Refusal::NoMatch(self.color, top)),
        }
    }

    /// The seat's card at `index`, if it may jump in now. A move can be late, so whatever is wrong
    /// with it is put the same way.
    pub fn jumpable(&self, seat: Seat, index: usize) -> Result<Card, Refusal> {
        let twin = self.piles.hand(seat).get(index).filter(|card| **card == self.piles.top);
        match twin {
            _ if !self.terms.house.jump_in => Err(Refusal::NoJumping),
            _ if self.bill > 0 => Err(Refusal::JumpOnABill),
            _ if seat == self.turn && self.drawn.is_some() => Err(self.having_drawn()),
            Some(&card) if !card.is_wild() => Ok(card),
            _ => Err(Refusal::NoTwin),
        }
    }

    pub fn matches(&self, card: Card) -> bool {
        card.is_wild() || card.color == self.color || card.face == self.piles.top.face
    }

    /// A card that moves the hands leaves its player with somebody else's, so it needs no call.
    pub fn needs_call(&self, seat: Seat, card: Card) -> bool {
        left_after(self.piles.hand(seat), card) == 1 && !self.terms.moves_hands(card)
    }

    fn are_rivals(&self, seat: Seat, other: Seat) -> bool {
        seat != other && self.is_in(seat) && self.is_in(other)
    }

    fn swap_partner(
        &self,
        seat: Seat,
        card: Card,
        named: Option<Seat>,
    ) -> Result<Option<Seat>, Refusal> {
        let last_card = self.piles.hand(seat).len() == 1;
        if !self.terms.house.seven_zero || card.face != Face::Seven || last_card {
            return Ok(None);
        }
        let only_rival = (self.still_in().count() == 2).then(|| self.after(seat));
        let partner = named.or(only_rival).filter(|&other| self.are_rivals(seat, other));
        partner.map(Some).ok_or(Refusal::NameASeat)
    }

    fn facing_bill(&self) -> Refusal {
        match self.doubt {
            Some(_) => Refusal::TakeOrChallenge,
            None => Refusal::Bill { cards: self.bill, least: self.piles.top.face.penalty() },
        }
    }

    fn having_drawn(&self) -> Refusal {
        match self.terms.rules() {
            Rules::Classic => Refusal::PlayDrawnOrPass,
            Rules::NoMercy => Refusal::MustPlayDrawn,
        }
    }
}
