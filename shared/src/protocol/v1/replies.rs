//! What the server sends.

use super::table::{ChatLine, Event, Frame, TableInfo, TableSummary};
use crate::{
    adventure::{self, Token},
    chips::Chips,
    euros::Euros,
    fair::{Commitment, v1::Proof},
    games::v1::{Game, GameView},
    ids::{CommandId, Decision, TableId, TableRef},
    protocol::{self, Guid},
    released::{IfKnown, Known, wire_types},
    round::{
        crash::v1 as crash,
        v1::{RoundKind, RoundView},
    },
    time::{Timestamp, UnixSeconds},
};

wire_types! {
    pub enum ServerMessage = protocol::ServerMessage {
        Hello(Hello), Sync(Box<PlayerState>), Frame(Box<Frame>),
        Chat { table: TableId, chat: Vec<ChatLine> },
        Gone { table: TableRef },
        Lobby { tables: Known<TableSummary> },
        Ack { id: Option<CommandId> },
        Error { id: Option<CommandId>, error: ApiError },
        Ping { now_ms: Timestamp },
        Crash(crash::Room), Adventure(Edition),
        Orders { orders: Known<Order> },
    };
    pub struct Hello = protocol::Hello {
        protocol: u32, now_ms: Timestamp, bank: Bank, account: Option<Account>, features: Features,
    } + { build: None };
    pub struct Features = protocol::Features { oidc: bool, adventure: bool }
        + { rake_bps: Default::default() };
    pub enum Bank = protocol::Bank { House, Gogobee };
    pub struct Account = protocol::Account { name: String, username: Option<String>, admin: bool };
    pub struct ApiError = protocol::ApiError {
        error: String, code: ErrorCode, retry_after: Option<u32>,
    };
    pub enum ErrorCode = protocol::ErrorCode {
        Invalid, SigninRequired, Forbidden, NotFound, Conflict, TooLarge, RateLimited, Unavailable,
    };
    pub struct PlayerState = protocol::PlayerState {
        chips: Chips, pending: Chips, refill: Chips, game: Option<AnyGame>,
        table: Option<TableInfo>, view: Option<AnyView>, events: Known<Event>,
        round: IfKnown<RoundInfo>, next_commitment: Option<Commitment>, cage: Option<Cage>,
        capped: Option<String>,
    } + { daily_limit: None, allowance: None, banned: false, changes: Vec::new(),
          tournaments: Vec::new() };
    pub enum AnyGame = protocol::AnyGame { Table(Game), Round(RoundKind) };
    pub enum AnyView = protocol::AnyView { Table(GameView), Round(RoundView) };
    pub struct RoundInfo = protocol::RoundInfo {
        decision: Decision, stake: Chips, payout: Option<Chips>, proof: Option<Proof>,
        view: RoundView,
    };
    pub struct Cage = protocol::Cage {
        may_buy: Chips, unattended: bool, requests: Known<CageRequest>,
    } + { buy_limit: String::new(), no_cashout: None };
    pub struct CageRequest = protocol::CageRequest {
        guid: Guid, kind: EscrowKind, amount: Chips, state: EscrowState, progress: String,
        balance_after: Option<Euros>, created_ms: Timestamp,
    };
    pub enum EscrowKind = protocol::EscrowKind { Buyin, Cashout };
    pub enum EscrowState = protocol::EscrowState {
        Requested, Claimed, Funded, Settled, Rejected, Expired,
    };
    pub struct Edition = adventure::Edition { number: i64, stale: bool };
    pub struct Order = adventure::Order {
        guid: Guid, buyer_username: String, target_token: Token, target_name: String, tier: String,
        signed: bool, status: OrderStatus, detail: String, created_at: UnixSeconds,
        updated_at: UnixSeconds,
    } + { can_cancel: false, unattended: false };
    pub enum OrderStatus = adventure::OrderStatus {
        Pending, Placed, BouncedFunds, BouncedIneligible,
    };
}
