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
    ($($name:ident => $game:ty, in $chunk:ident by $load:ident, $replays:ident by $load_replays:ident;)+) => {
        use leptos::{prelude::*, wasm_split::wasm_split};
        use pete_shared::{
            games::{Game, GameEvent, GameView},
            table::AskedOptions,
        };
        use table_ui::{Export, ReadReplay, TableUi};

        use crate::{
            chunks::{Draw, Loaded},
            felt::{self, Cues, Drawings, GameHooks, OptionForm, Parts, shown_table},
            ui::{lazy_contents, lazy_extra},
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
        fn $load() -> Loaded<Drawings> {
            Ok(Drawings {
                felt: registry::part!($name, <$game>::felt),
                moves: registry::part!($name, <$game>::moves),
                in_advance: registry::part!($name, <$game>::in_advance),
                afterwards: registry::part!($name, <$game>::afterwards),
                beside: registry::part!($name, <$game>::beside),
            })
        })+

        pub fn parts(game: Game) -> Parts {
            let (drawings, has_replays) = (RwSignal::new(None), has_replays(game));
            Parts { drawings, life, choices, rules: rules_at_table, options, has_replays }
        }

        pub async fn drawings_of(game: Game) -> Loaded<Drawings> {
            match game { $(Game::$name => $load().await,)+ }
        }

        pub fn article(game: Game) -> &'static str {
            match game { $(Game::$name => <$game>::ARTICLE,)+ }
        }

        pub fn pitch(game: Game) -> &'static str {
            match game { $(Game::$name => <$game>::PITCH,)+ }
        }

        /// Every tile's drawing, for the page to have once.
        pub fn drawings() -> AnyView {
            crate::ui::sprites(&[$(<$game>::ART,)+])
        }

        pub fn rules(game: Game) -> AnyView {
            rules::paragraphs(match game { $(Game::$name => <$game>::RULES,)+ })
        }

        #[wasm_split(tables_sheets, wasm_split_path = leptos::wasm_split, fallible)]
        fn choice_fields() -> Loaded<fn(Game) -> AnyView> {
            Ok(|game| match game { $(Game::$name => registry::part!($name, <$game>::choices)(),)+ })
        }

        #[wasm_split(tables_sheets, wasm_split_path = leptos::wasm_split, fallible)]
        fn life_of() -> Loaded<fn(Game) -> AnyView> {
            const CUES: Cues = |event, view| match (event, view) {
                $((GameEvent::$name(event), GameView::$name(view)) => <$game>::cues(event, view),)+
                _ => Vec::new(),
            };
            Ok(|game| felt::life(CUES, match game { $(Game::$name => <$game>::HINT,)+ }))
        }

        fn life(game: Game) -> AnyView {
            let is_wanted = felt::is_lively();
            (move || is_wanted.get().then(|| lazy_extra(life_of(), move |draw| draw(game)))).into_any()
        }

        /// Those of the table on show, and then the game's.
        #[wasm_split(rules, wasm_split_path = leptos::wasm_split, fallible)]
        fn rule_book() -> Loaded<fn(Game) -> AnyView> {
            Ok(|game| {
                let shown = shown_table();
                let in_force = Memo::new(move |_| match &*shown.view.read() {
                    $(Some(GameView::$name(view)) => <$game>::in_force(view),)+
                    None => Vec::new(),
                });
                rules::book(in_force, rules(game))
            })
        }

        #[wasm_split(options, wasm_split_path = leptos::wasm_split, fallible)]
        fn option_fields() -> Loaded<fn(Game, OptionForm) -> AnyView> {
            Ok(|game, form| match game { $(Game::$name => <$game>::options(form),)+ })
        }

        fn choices(game: Game) -> AnyView {
            lazy_extra(choice_fields(), move |draw| draw(game))
        }

        fn rules_at_table(game: Game) -> AnyView {
            (choices(game), lazy_contents(rule_book(), move |draw| draw(game))).into_any()
        }

        pub fn options(game: Game, form: OptionForm) -> AnyView {
            lazy_contents(option_fields(), move |draw| draw(game, form))
        }

        /// The game's title, or what its options make of it.
        pub fn title(game: Game, options: Option<&AskedOptions>) -> String {
            let summary = options.and_then(match game { $(Game::$name => <$game>::summary,)+ });
            summary.unwrap_or_else(|| game.offer().title.to_owned())
        }

        pub fn exports(game: Game) -> &'static [Export] {
            match game { $(Game::$name => <$game>::EXPORTS,)+ }
        }

        fn has_replays(game: Game) -> bool {
            match game { $(Game::$name => const { <$game>::REPLAY.is_some() },)+ }
        }

        $(#[wasm_split($replays, wasm_split_path = leptos::wasm_split, fallible)]
        fn $load_replays() -> Loaded<Option<(ReadReplay, Draw)>> {
            Ok(match <$game>::REPLAY {
                Some(read) => Some((read, registry::part!($name, <$game>::felt))),
                None => None,
            })
        })+

        /// What reads a past hand of this game, and the felt to show it on.
        pub async fn replays(game: Game) -> Loaded<Option<(ReadReplay, Draw)>> {
            match game { $(Game::$name => $load_replays().await,)+ }
        }
    };
}

pub(super) use {part, table_games};
