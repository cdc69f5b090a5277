//! The scores in a game for points.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::{
    PublicEvent,
    hand::{Hand, Player},
};
use crate::{
    ids::Seat,
    table::{Chairs, Score, Scored},
};

const FOR_A_KNOCK_OUT: Score = Score(250);

/// One seat's part in a hand's count. It tells what their cards were worth, and not what they were.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "UnoScoreLine"))]
pub struct ScoreLine {
    pub seat: Seat,
    pub name: String,
    /// How many they were left with.
    pub cards: usize,
    pub out: bool,
    /// What they gave the winner.
    pub points: Score,
    /// Their total, with this hand.
    pub score: Score,
}

#[derive(Clone, PartialEq, Eq, Encode, Decode)]
struct Total {
    /// Someone who has got up finds their score again by their name, which no two at a night share.
    seat: Option<Seat>,
    name: String,
    bot: bool,
    score: Score,
}

#[derive(Clone, Default, PartialEq, Eq, Encode, Decode)]
pub(super) struct Scoreboard {
    totals: Vec<Total>,
    /// This and the rest are of the hand on show, once it has ended.
    pub sheet: Vec<ScoreLine>,
    pub scored: Score,
    pub game_over: bool,
}

impl Scoreboard {
    /// With these scores for these seats.
    pub fn recalled(chairs: &Chairs, scores: impl Iterator<Item = (Seat, Score)>) -> Self {
        let mut board = Self::default();
        scores.for_each(|(seat, score)| board.add(chairs, seat, score));
        board
    }

    fn place_of(&self, chairs: &Chairs, seat: Seat) -> Option<usize> {
        let who = chairs.get(seat)?;
        let was_theirs =
            |total: &Total| total.seat.is_none() && total.bot == who.bot && total.name == who.name;
        let own = self.totals.iter().position(|total| total.seat == Some(seat));
        own.or_else(|| self.totals.iter().position(was_theirs))
    }

    pub fn of(&self, chairs: &Chairs, seat: Seat) -> Score {
        let total = self.place_of(chairs, seat).and_then(|place| self.totals.get(place));
        total.map_or(Score(0), |total| total.score)
    }

    fn add(&mut self, chairs: &Chairs, seat: Seat, points: Score) {
        let Some(who) = chairs.get(seat) else { return };
        let before = self.place_of(chairs, seat).map(|place| self.totals.remove(place).score);
        let score = before.unwrap_or_default() + points;
        if score > Score(0) {
            self.totals.push(Total {
                seat: Some(seat),
                name: who.name.clone(),
                bot: who.bot,
                score,
            });
        }
    }

    pub fn vacate(&mut self, chairs: &Chairs, seat: Seat) {
        if chairs.is_person(seat) {
            // This notes the name that they leave under.
            self.add(chairs, seat, Score(0));
        }
        for total in &mut self.totals {
            total.seat.take_if(|theirs| *theirs == seat);
        }
    }

    /// The deal after a game's end begins the next game.
    pub fn clear_for_deal(&mut self, chairs: &Chairs) {
        let totals = if self.game_over { Vec::new() } else { std::mem::take(&mut self.totals) };
        *self = Self { totals, ..Self::default() };
        // Those who have come back take their scores to their seats, and can change their names.
        chairs.seats().for_each(|seat| self.add(chairs, seat, Score(0)));
    }

    /// Counts a hand, if it was for points and has ended.
    pub fn count(&mut self, hand: &Hand, chairs: &Chairs) -> Option<PublicEvent> {
        let (total, winner) = (hand.terms.house.play_to?, hand.ending.as_ref()?.winner);
        let given = |player: &Player| -> Score {
            match winner.filter(|winner| *winner != player.seat) {
                None => Score(0),
                Some(_) if player.out => FOR_A_KNOCK_OUT,
                Some(_) => hand.piles.hand(player.seat).iter().map(|card| card.points()).sum(),
            }
        };
        let scored: Score = hand.players.iter().map(given).sum();
        if let Some(seat) = winner {
            self.add(chairs, seat, scored);
        }
        let line = |player: &Player| ScoreLine {
            seat: player.seat,
            name: chairs.get(player.seat).map(|who| who.name.clone()).unwrap_or_default(),
            cards: hand.piles.hand(player.seat).len(),
            out: player.out,
            points: given(player),
            score: self.of(chairs, player.seat),
        };
        let sheet: Vec<ScoreLine> = hand.players.iter().map(line).collect();
        let game_over = winner.is_some_and(|seat| self.of(chairs, seat) >= total);
        (self.sheet, self.scored, self.game_over) = (sheet.clone(), scored, game_over);
        Some(PublicEvent::Scored { winner, scored, sheet, game_over })
    }

    /// What `hand`, which is the one on show, gave its winner.
    pub fn last_win(&self, hand: &Hand) -> Option<Scored> {
        let seat = hand.ending.as_ref()?.winner.filter(|_| hand.terms.is_for_points())?;
        Some(Scored { seat, points: self.scored, won_game: self.game_over })
    }
}
