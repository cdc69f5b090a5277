//! Turns the list of table games into enums that hold any game's state, move, event or view.

macro_rules! table_games {
    ($($name:ident($key:literal) => $game:ty,)+) => {
        use std::time::Duration;

        use bincode::{Decode, Encode};
        use serde::{Deserialize, Serialize};

        use crate::{
            chips::Chips,
            fair::{ClientSeed, Deck},
            ids::{HandNo, Seat},
            seed::{GameRng, Seed},
            table::{Blinds, Chairs, HandResult, Level, Offer, Setup, TableGame, Viewer},
        };

        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Encode, Decode, Serialize, Deserialize)]
        #[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
        pub enum Game {
            $(#[serde(rename = $key)] $name,)+
        }

        impl Game {
            pub const ALL: &[Self] = &[$(Self::$name,)+];

            /// The name in routes and JSON.
            pub fn key(self) -> &'static str {
                match self { $(Self::$name => $key,)+ }
            }

            pub fn from_key(key: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|game| game.key() == key)
            }

            pub fn offer(self) -> &'static Offer {
                match self { $(Self::$name => <$game>::OFFER,)+ }
            }

            pub fn deal_pause(self) -> Duration {
                match self { $(Self::$name => <$game>::DEAL_PAUSE,)+ }
            }

            /// Reads `{"kind": ...}` as one of this game's moves.
            pub fn read_move(self, json: serde_json::Value) -> serde_json::Result<GameMove> {
                match self { $(Self::$name => serde_json::from_value(json).map(GameMove::$name),)+ }
            }
        }

        #[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize)]
        #[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
        #[serde(untagged)]
        pub enum GameMove {
            $($name(<$game as TableGame>::Move),)+
        }

        /// An event with its hidden cards. It has no JSON form, and stays on the server.
        #[derive(Clone, PartialEq, Eq, Encode, Decode)]
        pub enum SecretEvent {
            $($name(<$game as TableGame>::Event),)+
        }

        impl SecretEvent {
            pub fn redact(&self, viewer: Viewer) -> GameEvent {
                match self {
                    $(Self::$name(event) => GameEvent::$name(<$game>::redact(event, viewer)),)+
                }
            }
        }

        #[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
        #[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
        #[serde(tag = "game")]
        pub enum GameEvent {
            $(#[serde(rename = $key)] $name(<$game as TableGame>::PublicEvent),)+
        }

        impl GameEvent {
            pub fn playing_time(&self) -> Duration {
                match self { $(Self::$name(event) => <$game>::playing_time(event),)+ }
            }
        }

        #[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
        #[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
        #[serde(tag = "game")]
        pub enum GameView {
            $(#[serde(rename = $key)] $name(<$game as TableGame>::View),)+
        }

        impl GameView {
            /// See [`TableGame::advance`]. Another game's event changes nothing.
            pub fn advance(&mut self, event: &GameEvent) {
                match (self, event) {
                    $((Self::$name(view), GameEvent::$name(event)) => <$game>::advance(view, event),)+
                    #[allow(unreachable_patterns)]
                    _ => {}
                }
            }

            pub fn bot_move(&self, rng: &mut GameRng) -> GameMove {
                match self { $(Self::$name(view) => GameMove::$name(<$game>::bot_move(view, rng)),)+ }
            }
        }

        #[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
        pub enum GameRefusal {
            #[error("That move belongs to another game.")]
            WrongGame,
            $(#[error(transparent)] $name(<$game as TableGame>::Refusal),)+
        }

        /// Any table game's state. Each method is the one of that name in [`TableGame`].
        #[derive(Clone, PartialEq, Eq)]
        pub enum Engine {
            $($name(Box<$game>),)+
        }
        crate::stored::numbered_by_game!(Engine, Game, $($name)+);
        // Its bytes name their own format, so whatever holds one needs no older copy of it.
        crate::unchanging!(Engine);

        impl Engine {
            pub fn open(game: Game, setup: Setup) -> Self {
                match game { $(Game::$name => Self::$name(Box::new(<$game>::open(setup))),)+ }
            }

            pub fn game(&self) -> Game {
                match self { $(Self::$name(_) => Game::$name,)+ }
            }

            pub fn chairs(&self) -> &Chairs {
                match self { $(Self::$name(game) => game.chairs(),)+ }
            }

            pub fn chairs_mut(&mut self) -> &mut Chairs {
                match self { $(Self::$name(game) => game.chairs_mut(),)+ }
            }

            pub fn vacate(&mut self, seat: Seat) {
                match self { $(Self::$name(game) => game.vacate(seat),)+ }
            }

            pub fn resize(&mut self, seats: usize) {
                match self { $(Self::$name(game) => game.resize(seats),)+ }
            }

            pub fn set_blinds(&mut self, blinds: Blinds) {
                match self { $(Self::$name(game) => game.set_blinds(blinds),)+ }
            }

            /// People keep their stacks, and bots start again from the new maximum.
            pub fn set_level(&mut self, level: Level) {
                self.set_blinds(level.blinds());
                self.chairs_mut().set_buy_in(level.buy_in());
            }

            pub fn hand_no(&self) -> HandNo {
                match self { $(Self::$name(game) => game.hand_no(),)+ }
            }

            pub fn phase(&self) -> &'static str {
                match self { $(Self::$name(game) => game.phase(),)+ }
            }

            pub fn awaited(&self) -> Option<Seat> {
                match self { $(Self::$name(game) => game.awaited(),)+ }
            }

            pub fn dealt_in(&self, seat: Seat) -> bool {
                match self { $(Self::$name(game) => game.dealt_in(seat),)+ }
            }

            pub fn in_play(&self) -> Chips {
                match self { $(Self::$name(game) => game.in_play(),)+ }
            }

            pub fn can_deal(&self) -> Result<(), GameRefusal> {
                match self { $(Self::$name(game) => game.can_deal().map_err(GameRefusal::$name),)+ }
            }

            pub fn deal(&mut self, seed: Seed) -> Result<Vec<SecretEvent>, GameRefusal> {
                match self {
                    $(Self::$name(game) => {
                        let events = game.deal(seed).map_err(GameRefusal::$name)?;
                        Ok(events.into_iter().map(SecretEvent::$name).collect())
                    })+
                }
            }

            pub fn sealed_deck(&self) -> Option<Deck> {
                match self { $(Self::$name(game) => game.sealed_deck(),)+ }
            }

            pub fn deal_sealed(
                &mut self,
                seed: Seed,
                client_seed: &ClientSeed,
            ) -> Result<Vec<SecretEvent>, GameRefusal> {
                match self {
                    $(Self::$name(game) => {
                        let events = game.deal_sealed(seed, client_seed).map_err(GameRefusal::$name)?;
                        Ok(events.into_iter().map(SecretEvent::$name).collect())
                    })+
                }
            }

            pub fn apply(
                &mut self,
                seat: Seat,
                play: &GameMove,
            ) -> Result<Vec<SecretEvent>, GameRefusal> {
                match (self, play) {
                    $((Self::$name(game), GameMove::$name(play)) => {
                        let events = game.apply(seat, play).map_err(GameRefusal::$name)?;
                        Ok(events.into_iter().map(SecretEvent::$name).collect())
                    })+
                    #[allow(unreachable_patterns)]
                    _ => Err(GameRefusal::WrongGame),
                }
            }

            pub fn idle_move(&self, seat: Seat) -> GameMove {
                match self { $(Self::$name(game) => GameMove::$name(game.idle_move(seat)),)+ }
            }

            pub fn result(&self) -> Option<HandResult> {
                match self { $(Self::$name(game) => game.result(),)+ }
            }

            pub fn view(&self, viewer: Viewer) -> GameView {
                match self { $(Self::$name(game) => GameView::$name(game.view(viewer)),)+ }
            }
        }

        hosting::hosted_games! { $($name => $game,)+ }
    };
}

pub(super) use table_games;
