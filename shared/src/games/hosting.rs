//! Gives the enums of the list of games what [`HostedGame`](crate::table::HostedGame) has.

macro_rules! hosted_games {
    ($($name:ident => $game:ty,)+) => {
        use crate::{
            fair::{DealProof, PastDeal, Unproven},
            stored::{Format, Stored, Unreadable},
            table::{Aside, AskedOptions, BadOptions, Cast, HandRecord, HostedGame, Score, Scored},
        };

        impl Game {
            /// Whether a finished hand can be checked card by card.
            pub fn has_sealed_deals(self) -> bool {
                match self { $(Self::$name => <$game>::SEALED,)+ }
            }

            /// See [`HostedGame::TURNS_FORGIVEN`].
            pub fn turns_forgiven(self) -> u8 {
                match self { $(Self::$name => <$game>::TURNS_FORGIVEN,)+ }
            }

            /// See [`HostedGame::GIVE_UP_LABEL`].
            pub fn give_up_label(self) -> &'static str {
                match self { $(Self::$name => <$game>::GIVE_UP_LABEL,)+ }
            }

            /// See [`HostedGame::most_seats`]. Options that cannot be read limit nothing.
            pub fn most_seats(self, asked: Option<&AskedOptions>) -> u8 {
                match self {
                    $(Self::$name => <$game>::most_seats(asked.and_then(|asked| asked.read().ok()).unwrap_or_default()),)+
                }
            }

            /// See [`HostedGame::play_to`].
            pub fn play_to(self, asked: Option<&AskedOptions>) -> Result<Option<Score>, BadOptions> {
                let Some(asked) = asked else { return Ok(None) };
                match self { $(Self::$name => asked.read().map(<$game>::play_to),)+ }
            }

            /// The present formats of its state, and of a finished hand's record.
            pub fn formats(self) -> (Format, Format) {
                match self { $(Self::$name => (<$game>::FORMAT, <$game as HostedGame>::Record::FORMAT),)+ }
            }

            #[cfg(not(target_arch = "wasm32"))]
            pub(crate) fn options_schema(self, schemas: &mut schemars::SchemaGenerator) -> schemars::Schema {
                match self { $(Self::$name => schemas.subschema_for::<<$game as HostedGame>::Options>(),)+ }
            }
        }

        impl Engine {
            pub fn open_with(
                game: Game,
                setup: Setup,
                asked: Option<&AskedOptions>,
            ) -> Result<Self, BadOptions> {
                match game {
                    $(Game::$name => {
                        let options = asked.map(AskedOptions::read).transpose()?.unwrap_or_default();
                        Ok(Self::$name(Box::new(<$game>::open_with(setup, options)?)))
                    })+
                }
            }

            /// See [`HostedGame::set_options`].
            pub fn set_options(&mut self, asked: &AskedOptions) -> Result<(), BadOptions> {
                match self { $(Self::$name(game) => game.set_options(asked.read()?),)+ }
            }

            /// See [`HostedGame::check_options`].
            pub fn check_options(&self) -> Result<(), BadOptions> {
                match self { $(Self::$name(game) => game.check_options(),)+ }
            }

            /// See [`HostedGame::options_in_words`].
            pub fn options_in_words(&self) -> String {
                match self { $(Self::$name(game) => game.options_in_words(),)+ }
            }

            /// See [`HostedGame::costs_more_than`].
            pub fn costs_more_than(&self, before: &Self) -> bool {
                match (self, before) {
                    $((Self::$name(game), Self::$name(before)) => game.costs_more_than(before),)+
                    _ => false,
                }
            }

            /// See [`HostedGame::order_bomb`].
            pub fn order_bomb(&mut self) -> Option<SecretEvent> {
                match self { $(Self::$name(game) => game.order_bomb().map(SecretEvent::$name),)+ }
            }

            /// See [`HostedGame::scored`].
            pub fn scored(&self) -> Option<Scored> {
                match self { $(Self::$name(game) => game.scored(),)+ }
            }

            /// See [`HostedGame::pause_before_deal`].
            pub fn pause_before_deal(&self) -> Option<Duration> {
                match self { $(Self::$name(game) => game.pause_before_deal(),)+ }
            }

            /// See [`HostedGame::head_start`].
            pub fn head_start(&self) -> Option<Duration> {
                match self { $(Self::$name(game) => game.head_start(),)+ }
            }

            /// See [`HostedGame::bot_out_of_turn`].
            pub fn bot_out_of_turn(&self) -> Option<(Seat, GameMove)> {
                match self {
                    $(Self::$name(game) => {
                        game.bot_out_of_turn().map(|(seat, play)| (seat, GameMove::$name(play)))
                    })+
                }
            }

            /// See [`HostedGame::least_stack`].
            pub fn least_stack(&self) -> Chips {
                match self { $(Self::$name(game) => game.least_stack(),)+ }
            }

            /// See [`HostedGame::last_pot`].
            pub fn last_pot(&self) -> Option<(Chips, Seat)> {
                match self { $(Self::$name(game) => game.last_pot(),)+ }
            }

            /// See [`HostedGame::is_mid_turn`].
            pub fn is_mid_turn(&self) -> bool {
                match self { $(Self::$name(game) => game.is_mid_turn(),)+ }
            }

            /// See [`HostedGame::give_up_move`].
            pub fn give_up_move(&self, seat: Seat) -> GameMove {
                match self { $(Self::$name(game) => GameMove::$name(game.give_up_move(seat)),)+ }
            }

            /// See [`HostedGame::record`].
            pub fn record(&self) -> Option<GameRecord> {
                match self { $(Self::$name(game) => game.record().map(GameRecord::$name),)+ }
            }
        }

        impl GameMove {
            /// See [`HostedGame::only_shows`].
            pub fn only_shows(&self) -> bool {
                match self { $(Self::$name(play) => <$game>::only_shows(play),)+ }
            }

            /// See [`HostedGame::aside`].
            pub fn aside(&self) -> Option<Aside> {
                match self { $(Self::$name(play) => <$game>::aside(play),)+ }
            }
        }

        impl GameView {
            /// The `kind` of each move that the viewer may make.
            pub fn legal(&self) -> Vec<String> {
                match self { $(Self::$name(view) => kinds(<$game>::legal(view)),)+ }
            }

            /// Whether the viewer has a move that play waits for.
            pub fn awaits_viewer(&self) -> bool {
                match self {
                    $(Self::$name(view) => {
                        <$game>::legal(view).iter().any(|kind| !<$game>::UNAWAITED.contains(kind))
                    })+
                }
            }

            /// Whether the viewer has a move that goes to whoever is first.
            pub fn offers_a_race(&self) -> bool {
                match self {
                    $(Self::$name(view) => {
                        <$game>::legal(view).iter().any(|kind| <$game>::RACED_FOR.contains(kind))
                    })+
                }
            }

            /// See [`HostedGame::show_queued_top_up`].
            pub fn show_queued_top_up(&mut self, queued: Chips, most: Chips) {
                match self { $(Self::$name(view) => <$game>::show_queued_top_up(view, queued, most),)+ }
            }

            pub(crate) fn cast(&self) -> Cast<'_> {
                match self { $(Self::$name(view) => <$game>::cast(view),)+ }
            }
        }

        fn kinds(legal: &[impl Serialize]) -> Vec<String> {
            serde_json::to_value(legal).and_then(serde_json::from_value).unwrap_or_default()
        }

        impl GameEvent {
            pub(crate) fn narrate(&self, cast: &Cast<'_>) -> Option<String> {
                match self { $(Self::$name(event) => <$game>::narrate(cast, event),)+ }
            }
        }

        impl DealProof {
            /// Holds the proof against what its viewer saw happen. `events` are the hand's, from
            /// its deal and with none missed, for as far as they go.
            pub fn check_against(&self, events: &[GameEvent], viewer: Viewer) -> Result<(), Unproven> {
                let seen = match events.first() {
                    $(Some(GameEvent::$name(_)) => {
                        let own = events.iter().filter_map(|event| match event {
                            GameEvent::$name(event) => Some(event),
                            _ => None,
                        });
                        <$game>::sightings(&own.collect::<Vec<_>>(), viewer, self)
                    })+
                    None => Some(Vec::new()),
                };
                self.check(&seen.ok_or(Unproven::WrongResult)?)
            }
        }

        /// Any game's [`HandRecord`].
        #[derive(Clone, PartialEq, Eq)]
        pub enum GameRecord {
            $($name(<$game as HostedGame>::Record),)+
        }

        impl GameRecord {
            /// The format that the game's records have now, and this one in it.
            pub fn write(&self) -> (Format, Vec<u8>) {
                match self {
                    $(Self::$name(record) => {
                        (<$game as HostedGame>::Record::FORMAT, crate::codec::encode(record))
                    })+
                }
            }

            pub fn read(game: Game, format: Format, bytes: &[u8]) -> Result<Self, Unreadable> {
                match game { $(Game::$name => Stored::read(format, bytes).map(Self::$name),)+ }
            }

            /// See [`HandRecord::from_format_1`].
            pub fn from_format_1(game: Game, hand_no: HandNo, json: &str) -> Option<Self> {
                match game {
                    $(Game::$name => HandRecord::from_format_1(hand_no, json).map(Self::$name),)+
                }
            }

            /// See [`HandRecord::show_rabbit`].
            pub fn show_rabbit(&mut self) {
                match self { $(Self::$name(record) => record.show_rabbit(),)+ }
            }

            pub fn deal(&self) -> Option<&PastDeal> {
                match self { $(Self::$name(record) => record.deal(),)+ }
            }
        }
    };
}

pub(super) use hosted_games;
