//! The writes that a player can ask for, the same through every door. All of it is unchecked input.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{
    ApiError, Avatar, ClubHostRequest, ClubPlan, ErrorCode, Guid, HostRequest, NightHostRequest,
    NightPlan, NightSeatRequest, PlayRequest, PlayerRef, StartRequest, TournamentHostRequest,
    TournamentPlan, Way,
};
use crate::{
    adventure::{Deed, EquipRequest, OrderRequest},
    chips::{BasisPoints, Chips},
    fair::ClientSeed,
    games::{Engine, Game, GameMove},
    ids::{ClubRef, CommandId, Decision, NightRef, Seat, TableRef, TournamentRef},
    round::RoundKind,
    seed::Seed,
    table::{AskedOptions, Level, Setup, SetupRefusal},
};

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Command {
    pub id: Option<CommandId>,
    #[serde(flatten)]
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum Action {
    Sit(SitRequest),
    Move(MoveRequest),
    /// Leaves the caller's table, or closes it if it is `open` and they are alone at it.
    GetUp {
        game: Game,
    },
    /// Leaves at once, or at the end of the hand for someone who is in it. It also withdraws a
    /// request to sit.
    Leave {
        table: TableRef,
    },
    Close {
        table: TableRef,
    },
    Say {
        game: Game,
        body: String,
    },
    /// For a table's host.
    Host(HostRequest),
    /// Gives the caller's share of the randomness in a table's next deal.
    Seed {
        table: TableRef,
        client_seed: ClientSeed,
    },
    /// The house bank's daily refill.
    Refill,
    /// For admins: freezes a table.
    Impound {
        table: TableRef,
    },
    /// For admins: pays out an impounded table from its checkpoints.
    Settle {
        table: TableRef,
    },
    /// Stakes chips on a round game.
    Start(StartRequest),
    /// A move in a round game.
    Play(PlayRequest),
    /// Settles the caller's round as it stands.
    Abandon {
        game: RoundKind,
    },
    /// Asks the cage for chips, for as many euros.
    Buyin {
        amount: Chips,
    },
    Cashout {
        amount: Chips,
    },
    /// Takes back a request at the cage that gogobee has not claimed.
    CancelRequest {
        guid: Guid,
    },
    /// For admins: gives the verdict that gogobee never sent. `ok` means that the euros moved.
    DecideRequest {
        guid: Guid,
        ok: bool,
    },
    Mischief(OrderRequest),
    /// For admins: gives a player the house's chips, or takes chips from their wallet.
    Adjust {
        player: PlayerRef,
        way: Way,
        amount: Chips,
        reason: String,
    },
    /// For admins: a banned player can only watch, get up and cash out.
    Ban {
        player: PlayerRef,
        banned: bool,
        reason: String,
    },
    /// Changes the caller's name, at their table too.
    Rename {
        name: String,
    },
    PlanNight(NightPlan),
    SitAtNight(NightSeatRequest),
    /// Says whether the caller is coming to a night.
    Rsvp {
        night: NightRef,
        coming: bool,
    },
    /// Takes back a request for chips, a place on the waiting list, or a change of tables.
    Withdraw {
        night: NightRef,
    },
    /// Takes the caller's stack to another of the night's tables, once their hand is over.
    ChangeTable {
        night: NightRef,
        table: TableRef,
    },
    /// Says a line in a night's chat, seated or not.
    SayAtNight {
        night: NightRef,
        body: String,
    },
    HostNight(NightHostRequest),
    FoundClub(ClubPlan),
    /// Joins a club, or asks to join a closed one.
    JoinClub {
        club: ClubRef,
    },
    LeaveClub {
        club: ClubRef,
    },
    HostClub(ClubHostRequest),
    PlanTournament(Box<TournamentPlan>),
    /// Buys an entry or a re-entry. For someone who is being blinded off, it takes their seat.
    Register {
        tournament: TournamentRef,
    },
    /// Before the start: takes an entry back, with its buy-in.
    Unregister {
        tournament: TournamentRef,
    },
    HostTournament(TournamentHostRequest),
    /// Accepts a deal by the independent chip model or, with `accept: false`, no longer does.
    TournamentDeal {
        tournament: TournamentRef,
        accept: Option<bool>,
    },
    /// Says a line in a tournament's chat, still in it or not.
    SayAtTournament {
        tournament: TournamentRef,
        body: String,
    },
    /// Orders a change to the gear of the caller's adventurer.
    EquipOrder(EquipRequest),
    /// Orders the caller's adventurer to do something.
    AdventureOrder {
        kind: Deed,
    },
    /// Takes back an order of any kind that gogobee has not been offered.
    CancelOrder {
        guid: Guid,
    },
    /// Changes the caller's picture, at their table too.
    ChooseAvatar {
        avatar: Avatar,
    },
    /// A `seed` and then a `move`, in one step. If either is refused, neither is taken.
    SeedAndMove {
        next_seed: ClientSeed,
        #[serde(flatten)]
        request: MoveRequest,
    },
}

/// Joins `table` if there is one, and otherwise opens a new table at `tier`.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct SitRequest {
    pub game: Game,
    pub buyin: Chips,
    pub table: Option<TableRef>,
    pub seat: Option<Seat>,
    /// A tier's key or, in hold'em, blinds such as `3/6`.
    pub tier: Option<String>,
    pub bots: Option<u8>,
    pub seats: Option<u8>,
    /// The table's name.
    pub name: Option<String>,
    pub private: Option<bool>,
    pub auto_deal: Option<bool>,
    /// The older place for UNO's option of this name. Only No Mercy heeds it.
    pub seven_zero: Option<bool>,
    pub turn_seconds: Option<u32>,
    pub time_bank_seconds: Option<u32>,
    /// The game's own options.
    pub rules: Option<AskedOptions>,
}

impl SitRequest {
    /// A request with nothing optional in it, to fill in with `..`.
    pub fn new(game: Game, buyin: Chips) -> Self {
        Self {
            game,
            buyin,
            table: None,
            seat: None,
            tier: None,
            bots: None,
            seats: None,
            name: None,
            private: None,
            auto_deal: None,
            seven_zero: None,
            turn_seconds: None,
            time_bank_seconds: None,
            rules: None,
        }
    }

    /// The game of the new table that it asks for, with its bots seated, and what that plays for.
    pub fn open(&self, rake: BasisPoints, seed: Seed) -> Result<(Engine, Level), ApiError> {
        let offer = self.game.offer();
        let level = offer.level(self.tier.as_deref().unwrap_or_default())?;
        let (tier, bots) = match (level, self.bots) {
            (Level::Tier(tier), bots) => (tier.key, bots),
            (_, None | Some(0)) => (offer.tiers.first().map_or("", |tier| tier.key), Some(0)),
            _ => return Err(SetupRefusal::BotsAtOwnBlinds.into()),
        };
        let setup = offer.setup(tier, self.seats, bots, rake, seed)?;
        let setup = Setup { seven_zero: self.seven_zero.unwrap_or(false), ..setup };
        let mut engine = Engine::open_with(self.game, setup, self.rules.as_ref())?;
        if matches!(level, Level::Own(_)) {
            engine.set_level(level);
        }
        if self.game.play_to(self.rules.as_ref())?.is_some() {
            let why = "`play_to` is for a game at a night, which needs no chips. Plan one.";
            return Err(ErrorCode::Invalid.because(why));
        }
        engine.check_options()?;
        Ok((engine, level))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(try_from = "MoveJson")]
pub struct MoveRequest {
    pub game: Game,
    pub table: Option<TableRef>,
    /// The decision that this answers. If the table has moved on, the move is a conflict.
    pub decision: Option<Decision>,
    #[serde(flatten)]
    pub play: Move,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum Move {
    Table(TableMove),
    Game(GameMove),
}

/// The moves that mean the same in every table game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum TableMove {
    Deal,
    Topup {
        amount: Chips,
    },
    /// Sit out: be acted for at once, and not dealt in.
    Away,
    /// Return from being away.
    Back,
    /// Take back a request to get up.
    Stay,
    /// Get up, and keep nobody waiting: fold, or in other games have the clock's moves made at once.
    FoldAndLeave,
}

impl TableMove {
    const KINDS: [&str; 6] = ["deal", "topup", "away", "back", "stay", "fold_and_leave"];
}

/// In JSON a move's fields sit beside the request's, and `game` and `kind` say how to read them.
#[derive(Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
struct MoveJson {
    game: Game,
    table: Option<TableRef>,
    decision: Option<Decision>,
    #[serde(flatten)]
    #[cfg_attr(not(target_arch = "wasm32"), schemars(with = "Move"))]
    play: Map<String, Value>,
}

impl TryFrom<MoveJson> for MoveRequest {
    type Error = String;

    fn try_from(MoveJson { game, table, decision, play }: MoveJson) -> Result<Self, String> {
        // Serde would take a number here as a variant's index.
        let kind = play.get("kind").and_then(Value::as_str).ok_or("a move needs a `kind`")?;
        let play = if TableMove::KINDS.contains(&kind) {
            serde_json::from_value(play.into()).map(Move::Table)
        } else {
            game.read_move(play.into()).map(Move::Game)
        };
        Ok(Self { game, table, decision, play: play.map_err(|error| error.to_string())? })
    }
}
