//! What the shared parts of a table need to know from a game's view.

use pete_shared::{
    chips::Chips,
    fair::Deck,
    ids::{HandNo, Seat},
    table::Score,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scene {
    pub your_seat: Option<Seat>,
    pub hand_no: HandNo,
    pub big_blind: Option<Chips>,
    /// The deck of the next hand, in a game whose deals are sealed. New rules can change it.
    pub sealed_deck: Option<Deck>,
    pub in_hand: bool,
    pub turn: Option<Seat>,
    pub can_deal: bool,
    /// Whether a game for points is over, so that the next deal starts another.
    pub rematch: bool,
    /// What the next hand will be, if that is news.
    pub next_hand: Option<String>,
    /// What this hand is, unless the game's title says it all.
    pub variant: Option<String>,
    /// Whether the viewer is only dealt in if they bet first, and has not.
    pub must_bet: bool,
    /// Zero when a top-up would be refused.
    pub max_topup: Chips,
    /// The same for a top-up that arrives when the hand ends, and what is already on its way.
    pub max_queued_topup: Chips,
    pub queued_topup: Chips,
    /// Whether the viewer is seated without the chips to be dealt in.
    pub broke: bool,
    /// One for each chair.
    pub players: Vec<Option<Player>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    pub name: String,
    pub bot: bool,
    pub away: bool,
    pub stack: Chips,
    /// In a game for points, it is shown in place of the stack.
    pub score: Option<Score>,
    /// Whether they have no further part in the hand on show.
    pub out: bool,
    pub winner: bool,
    /// A word or two under their name, such as their last move.
    pub tag: Option<&'static str>,
}

impl Scene {
    pub fn player(&self, seat: Seat) -> Option<&Player> {
        self.players.get(seat.index())?.as_ref()
    }

    pub fn seat_of_person(&self, name: &str) -> Option<Seat> {
        let is_theirs =
            |seat: &Seat| self.player(*seat).is_some_and(|it| !it.bot && it.name == name);
        Seat::all().take(self.players.len()).find(is_theirs)
    }

    pub fn you(&self) -> Option<&Player> {
        self.player(self.your_seat?)
    }

    pub fn is_your_turn(&self) -> bool {
        self.turn.is_some() && self.turn == self.your_seat
    }

    pub fn name(&self, seat: Seat) -> &str {
        self.player(seat).map_or("Someone", |player| &player.name)
    }
}
