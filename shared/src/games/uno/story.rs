//! What happened in a finished hand, and what one viewer is told of it.

use bincode::{Decode, Encode};

use super::{Event, PublicEvent, Uno, View, hand::Player, record, rules::Terms, score::Scoreboard};
use crate::{
    chips::Chips,
    fair::PastDeal,
    ids::{HandNo, Seat},
    table::{BuyIn, Chairs, Score, TableGame, Viewer},
};

/// What is kept of a finished hand. It has no `Debug`, so that no log line can print a card.
#[derive(Clone, PartialEq, Eq, Encode, Decode)]
pub struct Deal {
    /// Who was given each card that a proof can follow.
    pub(super) cards: PastDeal,
    /// The first formats kept none.
    pub(super) story: Option<Story>,
}

#[derive(Clone, PartialEq, Eq, Encode, Decode)]
pub(super) struct Story {
    hand_no: HandNo,
    terms: Terms,
    seats: u8,
    players: Vec<Starter>,
    /// From the deal to the hand's end.
    events: Vec<Event>,
}

/// Someone as they were just before the deal.
#[derive(Clone, PartialEq, Eq, Encode, Decode)]
struct Starter {
    seat: Seat,
    name: String,
    bot: bool,
    stack: Chips,
    score: Score,
}

impl Deal {
    pub fn can_be_retold(&self) -> bool {
        self.story.is_some()
    }

    /// The table just before the deal, with only those who were dealt in, and what happened then.
    pub fn retell(&self, viewer: Viewer) -> Option<(View, Vec<PublicEvent>)> {
        let story = self.story.as_ref()?;
        let view = View { legal: Vec::new(), ..story.table_before().view(viewer) };
        Some((view, story.events.iter().map(|event| event.told_to(viewer)).collect()))
    }
}

impl Story {
    /// A hand does not carry its events from step to step, so it is played again at its end.
    pub fn of(table: &Uno) -> Option<Self> {
        let hand = table.hand.as_ref()?;
        let (ending, win) = (hand.ending.as_ref()?, table.scores.last_win(hand));
        let starter = |&Player { seat, bot, .. }: &Player| {
            let who = table.chairs.get(seat)?;
            let stack = (who.stack + hand.terms.ante).above(record::winnings(hand, ending, seat));
            let gained = win.filter(|win| win.seat == seat).map_or(0, |win| win.points.0);
            let score = Score(table.scores.of(&table.chairs, seat).0.saturating_sub(gained));
            Some(Starter { seat, name: who.name.clone(), bot, stack, score })
        };
        let mut story = Self {
            hand_no: table.hand_no,
            terms: hand.terms,
            seats: table.chairs.count().try_into().ok()?,
            players: hand.players.iter().map(starter).collect::<Option<_>>()?,
            events: Vec::new(),
        };
        let mut again = story.table_before();
        let client_seed = hand.trail.as_ref().map(|trail| &trail.client_seed);
        story.events = again.deal_as(Some(hand.lead), hand.chance.seed, client_seed).ok()?;
        for (seat, play) in &hand.moves {
            story.events.extend(again.apply(*seat, play).ok()?);
        }
        (again.piles() == table.piles()).then_some(story)
    }

    fn table_before(&self) -> Uno {
        let mut chairs = Chairs::new(self.seats, 0, BuyIn::new(0, 0));
        for Starter { seat, name, bot, stack, .. } in &self.players {
            chairs.recall(*seat, name.clone(), *bot, *stack);
        }
        let scores = self.players.iter().map(|who| (who.seat, who.score));
        Uno {
            terms: self.terms,
            hand_no: HandNo(self.hand_no.0.saturating_sub(1)),
            hand: None,
            has_tier: true,
            scores: Scoreboard::recalled(&chairs, scores),
            chairs,
        }
    }
}
