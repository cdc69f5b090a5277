//! Blackjack as `pete.v1.bincode` and stored format 1 lay it out.

use crate::{
    cards::Card,
    chips::{BasisPoints, Chips},
    fair::{ClientSeed, v1::Proof},
    ids::{HandNo, Seat},
    released::{Known, wire_types},
    seed::Seed,
    stored_types,
    table::v1::Chairs,
};

wire_types! {
    pub enum Move = super::Move {
        Bet { amount: Chips, client_seed: Option<ClientSeed> },
        Insure { take: bool },
        Hit, Stand, Double, Split, Surrender,
    };
    pub enum MoveKind = super::MoveKind {
        Deal, Topup, Bet, Insure, Hit, Stand, Double, Split, Surrender,
    };
    pub enum Outcome = super::Outcome { Blackjack, Won, Push, Lost, Bust, Surrendered };
    pub struct Hand = super::Hand {
        cards: Vec<Card>, places: Vec<u16>, bet: Chips, split: bool, closed: bool,
        outcome: Option<Outcome>,
    };
    pub struct Drawn = super::Drawn { card: Card, place: u16 };
    pub struct ShoeView = super::ShoeView { proof: Proof, drawn: u16, last: Option<Proof> };
    pub enum Phase = super::Phase { Insurance, Playing, Handover };
    pub struct Spot = super::Spot {
        bet: Chips, hands: Vec<Hand>, insurance: Option<Chips>, paid: Option<Chips>,
    };
    pub struct SeatView = super::SeatView {
        empty: bool, name: String, away: bool, stack: Chips, spot: Spot,
    } + { net: None, insurance_paid: Chips::ZERO };
    pub struct View = super::View {
        your_seat: Option<Seat>, phase: Phase, hand_no: HandNo, to_act: Option<Seat>,
        active_hand: Option<usize>, dealer: Hand, hole_down: bool, min_bet: Chips, max_bet: Chips,
        rake_bps: BasisPoints, stack: Chips, bought_in: Chips, rake: Chips, max_topup: Chips,
        legal: Known<MoveKind>, seats: Vec<SeatView>, shoe: ShoeView,
    } + { max_queued_topup: Chips::ZERO, queued_topup: Chips::ZERO };
    pub enum Event = super::Event {
        Bet { seat: Seat, amount: Chips },
        Shoe(ShoeView),
        Dealt { hand_no: HandNo, seats: Vec<Seat> },
        Card { seat: Seat, hand: usize, drawn: Drawn },
        DealerCard { drawn: Drawn },
        HoleDealt,
        HoleShown { drawn: Drawn },
        Insured { seat: Seat, amount: Chips },
        Acted { seat: Seat, hand: usize, act: MoveKind },
        Paid { seat: Seat, outcomes: Vec<Outcome>, staked: Chips, paid: Chips, rake: Chips }
            + { insurance: Chips::ZERO },
        Ended,
    };
}

stored_types! {
    pub struct Blackjack = super::Blackjack {
        chairs: Chairs, limits: (Chips, Chips), rake: BasisPoints, shoe: Shoe,
        client_seeds: Vec<ClientSeed>, hand_no: HandNo, spots: Vec<Spot>, dealer: Hand,
        hole: Option<Drawn>, turn: Option<Turn>, dealt_from: Option<(Seed, ClientSeed)>,
        moves: Vec<(Seat, Move)>,
    };
    struct Shoe = super::shoe::Shoe {
        seed: Seed, client_seed: ClientSeed, next_seed: Option<Seed>, cards: Vec<Card>, drawn: u16,
        last: Option<Proof>,
    };
    struct Turn = super::table::Turn { seat: Seat, hand: Option<usize> };
}
