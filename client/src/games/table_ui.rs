//! What the client needs of a table game.

use leptos::prelude::*;
use pete_shared::{
    games::{GameEvent, GameView},
    ids::HandNo,
    protocol::PastHand,
    table::{AskedOptions, TableGame, Tier, Viewer},
};

use super::rules::Rule;
use crate::felt::Scene;

/// Seats, the clock, chat, sitting and leaving come from `felt`. Each item is reached on its own,
/// so that a page carries the code of only those that it uses.
pub trait TableUi: TableGame<View: Send + Sync + 'static> {
    /// "a" or "an", as it goes before the game's title.
    const ARTICLE: &'static str;
    const RULES: &'static [Rule];
    /// `None` if the server keeps no replays of this game.
    const REPLAY: Option<ReadReplay>;
    /// The files in which a player can download their hands of this game.
    const EXPORTS: &'static [Export];

    /// The game's own fields in the form that opens a table. `tier` is `None` for custom blinds,
    /// and the fields start as `before`.
    fn options(
        tier: Signal<Option<&'static Tier>>,
        before: Option<&AskedOptions>,
    ) -> Option<OptionFields>;

    fn scene(view: &Self::View) -> Scene;

    /// It is called as the event is shown, with the scene from just before.
    fn sound(event: &Self::PublicEvent, scene: &Scene);

    /// The hand that this event begins with a sealed deal. Its proof is held against what follows.
    fn hand_dealt(event: &Self::PublicEvent) -> Option<HandNo>;

    /// The table itself: a [`Ring`](crate::felt::Ring) with the game's cards and chips on it.
    fn felt(view: Memo<Self::View>) -> AnyView;

    /// The controls for the viewer's turn.
    fn moves(view: Memo<Self::View>) -> AnyView;

    /// The controls for choosing a move while it is someone else's turn.
    fn in_advance(_: Memo<Self::View>) -> AnyView {
        ().into_any()
    }

    /// The game's own buttons between hands.
    fn afterwards(_: Memo<Self::View>) -> AnyView {
        ().into_any()
    }
}

pub struct OptionFields {
    pub fields: AnyView,
    /// What the fields ask for now.
    pub asked: Signal<Option<AskedOptions>>,
}

/// It gives `None` for a hand of another game.
pub type ReadReplay = fn(&PastHand) -> Option<Replay>;

pub struct Replay {
    /// The table just before the deal.
    pub view: GameView,
    pub events: Vec<GameEvent>,
    pub viewer: Viewer,
    /// Such as "5/10 blinds".
    pub stakes: String,
    /// The label and the address of this hand as a file.
    pub download: Option<(&'static str, String)>,
}

/// A file of all of a player's hands, as their history offers it.
pub struct Export {
    pub label: &'static str,
    pub address: &'static str,
    pub hint: &'static str,
}
