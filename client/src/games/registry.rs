//! Turns the list of table games into functions that take any game. Each is a `match`, so a game
//! of the shared crate that is not in the list does not compile.

use leptos::prelude::*;
use pete_shared::games::GameView;

use crate::felt::shown_table;

/// Draws a game's part from the view on show. It keeps the last view while it is taken down.
pub fn with_view<V: Clone + PartialEq + Send + Sync + 'static>(
    pick: fn(&GameView) -> Option<&V>,
    draw: fn(Memo<V>) -> AnyView,
) -> AnyView {
    let shown = shown_table();
    let current = move || shown.view.with(|view| pick(view.as_ref()?).cloned());
    let drawn = untrack(current).map(|first| {
        draw(Memo::new(move |last| current().unwrap_or_else(|| last.unwrap_or(&first).clone())))
    });
    drawn.into_any()
}

/// One of a game's parts as a plain function.
macro_rules! part {
    ($name:ident, $draw:expr) => {
        || {
            registry::with_view(
                |view| match view {
                    GameView::$name(view) => Some(view),
                    _ => None,
                },
                $draw,
            )
        }
    };
}

macro_rules! table_games {
    ($($name:ident => $game:ty, in $chunk:ident;)+) => {
        use leptos::{prelude::*, wasm_split::wasm_split};
        use pete_shared::{
            games::{Game, GameEvent, GameView},
            protocol::PastHand,
            table::{AskedOptions, Tier},
        };
        use table_ui::{Export, OptionFields, TableUi};

        use crate::{
            chunks::{Draw, Loaded},
            felt::{GameHooks, Parts},
        };

        pub const HOOKS: GameHooks = GameHooks {
            scene: |view| match view { $(GameView::$name(view) => <$game>::scene(view),)+ },
            sound: |event, scene| match event {
                $(GameEvent::$name(event) => <$game>::sound(event, scene),)+
            },
            hand_dealt: |event| match event {
                $(GameEvent::$name(event) => <$game>::hand_dealt(event),)+
            },
        };

        $(#[wasm_split($chunk, wasm_split_path = leptos::wasm_split, fallible)]
        fn $chunk() -> Loaded<Parts> {
            Ok(Parts {
                felt: registry::part!($name, <$game>::felt),
                moves: registry::part!($name, <$game>::moves),
                in_advance: registry::part!($name, <$game>::in_advance),
                afterwards: registry::part!($name, <$game>::afterwards),
                rules: || rules::paragraphs(<$game>::RULES),
                has_replays: has_replays(Game::$name),
            })
        })+

        pub async fn parts(game: Game) -> Loaded<Parts> {
            match game { $(Game::$name => $chunk().await,)+ }
        }

        pub fn article(game: Game) -> &'static str {
            match game { $(Game::$name => <$game>::ARTICLE,)+ }
        }

        pub fn rules(game: Game) -> AnyView {
            rules::paragraphs(match game { $(Game::$name => <$game>::RULES,)+ })
        }

        pub fn options(game: Game, tier: Signal<Option<&'static Tier>>, before: Option<&AskedOptions>) -> Option<OptionFields> {
            match game { $(Game::$name => <$game>::options(tier, before),)+ }
        }

        pub fn exports(game: Game) -> &'static [Export] {
            match game { $(Game::$name => <$game>::EXPORTS,)+ }
        }

        pub fn has_replays(game: Game) -> bool {
            match game { $(Game::$name => const { <$game>::REPLAY.is_some() },)+ }
        }

        /// A past hand, with its game and the felt to show it on.
        pub fn replay(hand: &PastHand) -> Option<(Game, Replay, Draw)> {
            $(if let Some(read) = <$game>::REPLAY && let Some(replay) = read(hand) {
                return Some((Game::$name, replay, registry::part!($name, <$game>::felt)));
            })+
            None
        }
    };
}

pub(super) use {part, table_games};
