//! Turns the list of round games into enums that hold any game's start, move, state or view.

macro_rules! round_games {
    ($($name:ident($key:literal) => $game:ty,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Encode, Decode, Serialize, Deserialize)]
        #[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
        pub enum RoundKind {
            $(#[serde(rename = $key)] $name,)+
        }

        impl RoundKind {
            /// The present format of its state.
            pub fn format(self) -> $crate::stored::Format {
                match self { $(Self::$name => <$game as $crate::stored::Stored>::FORMAT,)+ }
            }

            pub const ALL: &[Self] = &[$(Self::$name,)+];

            /// The name in routes and JSON.
            pub fn key(self) -> &'static str {
                match self { $(Self::$name => $key,)+ }
            }

            pub fn from_key(key: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|game| game.key() == key)
            }

            pub fn title(self) -> &'static str {
                match self { $(Self::$name => <$game>::TITLE,)+ }
            }

            pub fn is_beatable(self) -> bool {
                match self { $(Self::$name => <$game>::BEATABLE,)+ }
            }
        }

        #[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
        #[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
        #[serde(tag = "game")]
        pub enum RoundStart {
            $(#[serde(rename = $key)] $name(<$game as RoundGame>::Start),)+
        }

        impl RoundStart {
            pub fn game(&self) -> RoundKind {
                match self { $(Self::$name(_) => RoundKind::$name,)+ }
            }
        }

        #[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
        #[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
        #[serde(tag = "game")]
        pub enum RoundMove {
            $(#[serde(rename = $key)] $name(<$game as RoundGame>::Move),)+
        }

        impl RoundMove {
            /// See [`HostedRound::winds_up`].
            pub fn winds_up(&self) -> bool {
                match self { $(Self::$name(play) => <$game>::winds_up(play),)+ }
            }

            pub fn game(&self) -> RoundKind {
                match self { $(Self::$name(_) => RoundKind::$name,)+ }
            }
        }

        #[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
        #[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
        #[serde(tag = "game")]
        pub enum RoundView {
            $(#[serde(rename = $key)] $name(<$game as RoundGame>::View),)+
        }

        impl RoundView {
            /// See [`HostedRound::legal`].
            pub fn legal(&self) -> Vec<&'static str> {
                match self { $(Self::$name(view) => <$game>::legal(view),)+ }
            }

            pub fn game(&self) -> RoundKind {
                match self { $(Self::$name(_) => RoundKind::$name,)+ }
            }
        }

        #[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
        pub enum RoundRefusal {
            #[error("That move belongs to another game.")]
            WrongGame,
            $(#[error(transparent)] $name(<$game as RoundGame>::Refusal),)+
        }

        /// Any round game's state. Each method is the one of that name in [`RoundGame`].
        #[derive(Clone, PartialEq, Eq)]
        pub enum RoundEngine {
            $($name(Box<$game>),)+
        }
        crate::stored::numbered_by_game!(RoundEngine, RoundKind, $($name)+);

        $(impl From<$game> for RoundEngine {
            fn from(round: $game) -> Self {
                Self::$name(Box::new(round))
            }
        })+

        impl RoundEngine {
            pub fn game(&self) -> RoundKind {
                match self { $(Self::$name(_) => RoundKind::$name,)+ }
            }

            pub fn stake(&self) -> Chips {
                match self { $(Self::$name(round) => round.stake(),)+ }
            }

            pub fn limit_payout(&mut self, most: Chips) {
                match self { $(Self::$name(round) => round.limit_payout(most),)+ }
            }

            pub fn apply(&mut self, play: &RoundMove, now: Timestamp) -> Result<(), RoundRefusal> {
                match (self, play) {
                    $((Self::$name(round), RoundMove::$name(play)) => {
                        round.apply(play, now).map_err(RoundRefusal::$name)
                    })+
                    _ => Err(RoundRefusal::WrongGame),
                }
            }

            pub fn deadline(&self) -> Option<Timestamp> {
                match self { $(Self::$name(round) => round.deadline(),)+ }
            }

            pub fn expire(&mut self) {
                match self { $(Self::$name(round) => round.expire(),)+ }
            }

            pub fn abandon(&mut self) {
                match self { $(Self::$name(round) => round.abandon(),)+ }
            }

            pub fn idle_out(&mut self) {
                match self { $(Self::$name(round) => round.idle_out(),)+ }
            }

            pub fn payout(&self) -> Option<Payout> {
                match self { $(Self::$name(round) => round.payout(),)+ }
            }

            pub fn view(&self) -> RoundView {
                match self { $(Self::$name(round) => RoundView::$name(round.view()),)+ }
            }
        }
    };
}

pub(super) use round_games;
