//! What the client needs of a table game.

use leptos::prelude::*;
use pete_shared::{
    games::{GameEvent, GameView},
    ids::{HandNo, TableId},
    table::{AskedOptions, TableGame, Viewer},
    time::UnixSeconds,
};
use serde_json::Value;

use super::rules::Rule;
use crate::felt::{Cue, OptionForm, Scene};

/// Seats, the clock, chat, sitting and leaving come from `felt`. Each item is reached on its own,
/// so that a page carries the code of only those that it uses.
pub trait TableUi: TableGame<View: Send + Sync + 'static> {
    /// "a" or "an", as it goes before the game's title.
    const ARTICLE: &'static str;
    /// A few words for its tile.
    const PITCH: &'static str;
    /// An SVG with its tile's drawing, whose id is `art-` and the game's key.
    const ART: &'static str;
    /// What a newcomer is told at their first turn.
    const HINT: &'static str;
    const RULES: &'static [Rule];
    /// `None` if the server keeps no replays of this game.
    const REPLAY: Option<ReadReplay>;
    /// The files in which a player can download their hands of this game.
    const EXPORTS: &'static [Export];

    /// The game's own fields in a form that opens or changes a table or a night.
    fn options(_: OptionForm) -> AnyView {
        ().into_any()
    }

    /// A few words on options that have been chosen.
    fn summary(_: &AskedOptions) -> Option<String> {
        None
    }

    /// Each of this table's own rules: its name, and what it means.
    fn in_force(_: &Self::View) -> Vec<(String, String)> {
        Vec::new()
    }

    fn scene(view: &Self::View) -> Scene;

    /// It is called as the event is shown, with the scene from just before.
    fn sound(event: &Self::PublicEvent, scene: &Scene);

    /// The moments and outcomes that an event brings. It is given the view from just after.
    fn cues(event: &Self::PublicEvent, view: &Self::View) -> Vec<Cue>;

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

    /// What the page has beside the felt, and a replay does not.
    fn beside(_: Memo<Self::View>) -> AnyView {
        ().into_any()
    }

    /// What a player can choose at any time, for the table's menu.
    fn choices(_: Memo<Self::View>) -> AnyView {
        ().into_any()
    }
}

/// It is given the JSON of a past hand.
pub type ReadReplay = fn(&Value) -> Option<Replay>;

pub struct Replay {
    pub table: TableId,
    pub hand_no: HandNo,
    pub played_at: UnixSeconds,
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
