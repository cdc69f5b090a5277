//! The moments that are marked with light and sound. Nothing ever waits for one.

use std::time::Duration;

use leptos::prelude::*;

use crate::sound::{self, Sound};

const SPARKS: u8 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    AllIn,
    BigPot,
    KnockOut,
    Uno,
    BigWin,
}

impl Moment {
    /// How long it stays on the page, which outlasts its animations in `moments.css`.
    pub const LASTS: Duration = Duration::from_millis(2600);

    /// Plays its sound, and gives its light. Styles place that, and keep it still if asked to.
    pub fn strike(self) -> AnyView {
        let (kind, sound, delay) = match self {
            Self::AllIn => ("all-in", Sound::Heartbeat, 0.0),
            Self::BigPot => ("big-pot", Sound::Fanfare, 0.35),
            Self::KnockOut => ("knock-out", Sound::Gong, 0.0),
            Self::Uno => ("uno", Sound::Call, 0.0),
            Self::BigWin => ("big-win", Sound::Fanfare, 0.35),
        };
        sound::play_after(delay, sound);
        let spark = |number: u8| view! { <i style=("--spark", number.to_string())></i> };
        view! { <div class="moment" data-moment=kind>{(0..SPARKS).map(spark).collect_view()}</div> }
            .into_any()
    }
}
