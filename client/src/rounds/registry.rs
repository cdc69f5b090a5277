//! Turns the list of round games into functions that take any game. Each is a `match`, so a game
//! of the shared crate that is not in the list does not compile.

macro_rules! round_games {
    ($($name:ident => $game:ty;)+) => {
        use pete_shared::round::{RoundKind, RoundView};
        use round_ui::{RoundParts, RoundUi};

        /// Every drawing, to be put on the page once.
        pub const ROUND_ART: &[&str] = &[art::GRADIENTS, $(<$game>::ART,)+];

        pub fn pitch(game: RoundKind) -> &'static str {
            match game { $(RoundKind::$name => <$game>::PITCH,)+ }
        }

        pub fn parts(game: RoundKind) -> RoundParts {
            match game {
                $(RoundKind::$name => RoundParts {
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
                },)+
            }
        }
    };
}

pub(super) use round_games;
