//! What the client needs of a round game.

use std::time::Duration;

use leptos::prelude::*;
use pete_shared::{
    protocol::Watch,
    round::{RoundGame, RoundView},
};

use super::verify::CheckDeal;
use crate::{chunks::Draw, sound::Sound};

/// The wallet, staking and the page's bar are shared. Each item is reached on its own, so that the
/// front room carries a game's tile without the game.
pub trait RoundUi: RoundGame {
    /// A few words for its tile.
    const PITCH: &'static str;
    /// An SVG of its drawings, among them its tile's, whose id is `art-` and the game's key.
    const ART: &'static str;
    /// How long a result takes to show. The wallet keeps the secret until then.
    const SUSPENSE: Duration;
    /// `None` if its deal cannot be checked.
    const CHECK_DEAL: Option<CheckDeal>;

    /// The game itself: a `.floor` and its `Controls`.
    fn play() -> AnyView;

    fn rules() -> AnyView;

    /// The sound of a change in the round. There is no `before` when it has just been staked.
    fn sound(now: &Self::View, before: Option<&Self::View>) -> Option<Sound>;

    /// What it needs from the server besides the player's own round.
    fn feeds() -> Watch {
        Watch::default()
    }
}

/// What the page of a round game takes from its [`RoundUi`].
#[derive(Clone, Copy)]
pub struct RoundParts {
    pub play: Draw,
    pub rules: Draw,
    pub suspense: Duration,
    pub check_deal: Option<CheckDeal>,
    pub sound: fn(&RoundView, Option<&RoundView>) -> Option<Sound>,
    pub feeds: fn() -> Watch,
}
