//! Hold'em as `pete.v1.bincode` and stored format 1 lay it out.

use std::collections::BTreeSet;

use super::BestFive;
use crate::{
    cards::Card,
    chips::{BasisPoints, Chips},
    fair::ClientSeed,
    ids::{HandNo, Seat},
    released::{Known, wire_types},
    seed::Seed,
    stored_types,
    table::v1::Chairs,
    unchanging,
};

unchanging!(BestFive);

wire_types! {
    pub enum Move = super::Move { Fold, Check, Call, Raise { to: Chips }, Shove, Show };
    pub enum Phase = super::Phase { Betting, Handover };
    pub enum Street = super::Street { Preflop, Flop, Turn, River };
    pub enum SeatState = super::SeatState { Empty, Out, Active, Folded, AllIn };
    pub enum Position = super::Position { Btn, Sb, Bb, Utg, Utg1, Mp, Lj, Hj, Co };
    pub enum MoveKind = super::MoveKind { Deal, Topup, Fold, Check, Call, Raise, Shove, Show };
    pub enum Act = super::Act { Fold, Check, Call, Bet, Raise };
    pub enum Blind = super::Blind { Small, Big };
    pub struct Entrant = super::Entrant { seat: Seat, stack: Chips, pos: Position };
    pub struct SeatView = super::SeatView {
        name: String, bot: bool, away: bool, stack: Chips, bet: Chips, state: SeatState,
        cards: Vec<Card>, pos: Option<Position>, last: Option<Act>, won: Chips,
    };
    pub struct Award = super::Award {
        pot: u8, seat: Seat, name: String, amount: Chips, rake: Chips, split: bool,
        hand: Option<BestFive>,
    };
    pub struct View = super::View {
        your_seat: Option<Seat>, phase: Phase, hand_no: HandNo, button: Option<Seat>,
        street: Street, board: Vec<Card>, small_blind: Chips, big_blind: Chips, pot: Chips,
        side: Vec<Chips>, to_act: Option<Seat>, stack: Chips, bought_in: Chips, rake: Chips,
        max_topup: Chips, owed: Chips, can_check: bool, can_raise: bool, min_raise: Chips,
        max_raise: Chips, legal: Known<MoveKind>, seats: Vec<SeatView>, awards: Vec<Award>,
    } + { max_queued_topup: Chips::ZERO, queued_topup: Chips::ZERO };
    pub enum PublicEvent = super::PublicEvent {
        Dealt { hand_no: HandNo, button: Seat, players: Vec<Entrant>, cards: Vec<Card> },
        Posted { seat: Seat, blind: Blind, amount: Chips, all_in: bool },
        Acted { seat: Seat, act: Act, paid: Chips, bet: Chips, all_in: bool },
        Returned { seat: Seat, amount: Chips },
        Gathered { pots: Vec<Chips> },
        Board { street: Street, cards: Vec<Card> },
        Shown { seat: Seat, cards: Vec<Card> },
        Won(Award), Ended,
    };
}

stored_types! {
    pub enum Event = super::Event {
        Dealt { hand_no: HandNo, button: Seat, players: Vec<(Entrant, [Card; 2])> },
        Open(PublicEvent),
    };
    pub struct Holdem = super::Holdem {
        stakes: Stakes, chairs: Chairs, rotation: Rotation, hand_no: HandNo, hand: Option<Hand>,
    };
    struct Stakes = super::stakes::Stakes {
        small_blind: Chips, big_blind: Chips, rake: BasisPoints,
    };
    struct Rotation = super::blinds::Rotation {
        last_big_blind: Option<Seat>, paid_up: BTreeSet<Seat>,
    } + { last_small_blind: None, big_blind_has_gone: false };
    struct Player = super::hand::Player {
        entrant: Entrant, blind: Option<Blind>, hole: [Card; 2], bet: Chips, total: Chips,
        last: Option<Act>, folded: bool, all_in: bool, shown: bool,
    };
    struct Hand = super::hand::Hand {
        stakes: Stakes, seed: Option<Seed>, client_seed: Option<ClientSeed>, button: Seat,
        players: Vec<Player>, runout: [Card; 5], street: Street, price: Chips, full_raise: Chips,
        to_act: Option<Seat>, gathered: Vec<Chips>, moves: Vec<(Seat, Move)>, awards: Vec<Award>,
    };
}
