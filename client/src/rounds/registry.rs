//! Turns the list of round games into functions that take any game. Each is a `match`, so a game
//! of the shared crate that is not in the list does not compile.

macro_rules! round_games {
    ($($name:ident => $game:ty, in $chunk:ident;)+) => {
        use leptos::{prelude::AnyView, wasm_split::wasm_split};
        use pete_shared::round::{RoundKind, RoundView};
        use round_ui::RoundUi;

        use crate::chunks::Loaded;

        /// Every drawing, for a page that shows any to have once.
        pub fn drawings() -> AnyView {
            crate::ui::sprites(&[art::GRADIENTS, $(<$game>::ART,)+])
        }

        pub fn pitch(game: RoundKind) -> &'static str {
            match game { $(RoundKind::$name => <$game>::PITCH,)+ }
        }

        pub fn rules(game: RoundKind) -> AnyView {
            match game { $(RoundKind::$name => <$game>::rules(),)+ }
        }

        $(#[wasm_split($chunk, wasm_split_path = leptos::wasm_split, fallible)]
        fn $chunk() -> Loaded<RoundParts> {
            Ok(RoundParts {
                play: <$game>::play,
                rules: <$game>::rules,
                suspense: <$game>::SUSPENSE,
                check_deal: <$game>::CHECK_DEAL,
                sound: |now, before| match (now, before) {
                    (RoundView::$name(now), None) => <$game>::sound(now, None),
                    (RoundView::$name(now), Some(RoundView::$name(before))) => {
                        <$game>::sound(now, Some(before))
                    }
                    _ => None,
                },
                feeds: <$game>::feeds,
            })
        })+

        pub async fn parts(game: RoundKind) -> Loaded<RoundParts> {
            match game { $(RoundKind::$name => $chunk().await,)+ }
        }
    };
}

pub(super) use round_games;
