//! UNO as `pete.v1.bincode` and stored format 1 lay it out.

pub mod v2;

use bincode::{Decode, Encode};

use super::{HouseRules, proof::Dealing, rules, score::Scoreboard};
use crate::{
    chips::{BasisPoints, Chips},
    fair::ClientSeed,
    ids::{HandNo, Seat},
    released::{Known, Upgrade, wire_types},
    seed::Seed,
    stored_types,
    table::{Score, v1::Chairs},
};

wire_types! {
    pub enum Color = super::Color { Red, Yellow, Green, Blue, Wild };
    pub enum Face = super::Face {
        Zero, One, Two, Three, Four, Five, Six, Seven, Eight, Nine, Skip, Reverse, SkipEveryone,
        DiscardAll, Wild, Roulette, DrawTwo, DrawFour, ReverseFour, DrawSix, DrawTen,
    };
    pub struct Card = super::Card { color: Color, face: Face };
    pub enum Move = super::Move {
        Play { index: usize, color: Option<Color>, uno: bool, seat: Option<Seat> },
        Draw, Pass, Take,
        Catch { seat: Seat },
    };
    pub enum Rules = super::Rules { Classic, NoMercy };
    pub enum Phase = super::Phase { Play, Drawn, Stack, Handover };
    pub enum Direction = super::Direction { Clockwise, Anticlockwise };
    pub enum Outcome = super::Outcome { Won, LastStanding, Shortest, Tie };
    pub enum MoveKind = super::MoveKind { Deal, Topup, Play, Draw, Pass, Take, Catch };
    pub struct SeatView = super::SeatView {
        name: String, empty: bool, bot: bool, away: bool, stack: Chips, dealt: bool, out: bool,
        cards: usize, uno: bool, called: bool,
    } + { score: Score(0) };
    pub struct View = super::View {
        your_seat: Option<Seat>, phase: Phase, hand_no: HandNo, rules: Rules, seven_zero: bool,
        ante: Chips, pot: Chips, turn: Option<Seat>, dir: Direction, top: Option<Card>,
        color: Option<Color>, played_by: Option<Seat>, plays: u16, deck: usize, pending: u16,
        hand: Vec<Card>, stack: Chips, bought_in: Chips, rake: Chips, max_topup: Chips,
        playable: Vec<usize>, uno_at: Vec<usize>, catchable: Vec<Seat>, legal: Known<MoveKind>,
        seats: Vec<SeatView>, outcome: Option<Outcome>, winner: Option<Seat>,
        winner_name: Option<String>, last_pot: Chips, paid: Chips,
    } + {
        max_queued_topup: Chips::ZERO, queued_topup: Chips::ZERO, house_rules: HouseRules::default(),
        jumpable: Vec::new(), challenge_color: None, shown: None, sheet: Vec::new(),
        scored: Score(0), game_over: false
    };
    pub struct Entrant = super::Entrant { seat: Seat, stack: Chips };
    pub enum Cause = super::Cause { Turn, Penalty, Roulette, Forfeit };
    pub enum PublicEvent = super::PublicEvent {
        Dealt { hand_no: HandNo, players: Vec<Entrant>, top: Card, deck: usize, cards: Vec<Card> },
        Played { seat: Seat, card: Card, color: Color },
        Shed { seat: Seat, card: Option<Card> },
        Drew { seat: Seat, card: Option<Card> },
        Took { seat: Seat, count: u16, because: Cause },
        Passed { seat: Seat },
        Skipped { seat: Seat },
        Reversed,
        Billed { seat: Seat, pending: u16 },
        Called { seat: Seat },
        Caught { seat: Seat, by: Seat },
        WronglyAccused { seat: Seat, by: Seat },
        Swapped { seat: Seat, with: Option<Seat>, counts: Vec<usize>, cards: Vec<Card> },
        Reshuffled { deck: usize },
        KnockedOut { seat: Seat },
        Ended {
            outcome: Outcome, winner: Option<Seat>, name: Option<String>, pot: Chips, rake: Chips,
        },
    };
}

stored_types! {
    pub enum Event = super::Event {
        Dealt {
            hand_no: HandNo, players: Vec<Entrant>, top: Card, deck: usize, hands: Vec<Vec<Card>>,
        },
        Shed { seat: Seat, card: Card },
        Drew { seat: Seat, card: Card },
        Swapped { seat: Seat, with: Option<Seat>, hands: Vec<Vec<Card>> },
        Open(PublicEvent),
    };
    pub struct Uno = super::Uno {
        terms: Terms, chairs: Chairs, hand_no: HandNo, hand: Option<Hand>,
    } + { has_tier: true, scores: Scoreboard::default() };
    struct Piles = super::Piles {
        deck: Vec<Card>, top: Card, under: Vec<Card>, hands: Vec<Vec<Card>>,
    };
    struct Trail = super::proof::Trail { client_seed: ClientSeed, draws: Vec<Seat>, ended: bool };
    struct Player = super::hand::Player { seat: Seat, bot: bool, out: bool, called: bool }
        + { missed_call: false };
    struct Ending = super::hand::Ending {
        outcome: Outcome, winner: Option<Seat>, name: Option<String>, rake: Chips,
    };
    struct Chance = super::hand::Chance { seed: Seed, used: u64 };
    struct Hand = super::hand::Hand {
        terms: Terms, chance: Chance, trail: Option<Trail>, players: Vec<Player>, piles: Piles,
        pot: Chips, lead: Seat, turn: Seat, dir: Direction, color: Color, played_by: Option<Seat>,
        plays: u16, drawn: Option<Card>, bill: u16, quiet_turns: usize, moves: Vec<(Seat, Move)>,
        ending: Option<Ending>,
    } + { doubt: None, showing: None };
}

#[derive(Encode, Decode)]
struct Terms {
    rules: Rules,
    seven_zero: bool,
    ante: Chips,
    rake: BasisPoints,
}

impl Upgrade for Terms {
    type Current = rules::Terms;

    fn upgrade(self) -> rules::Terms {
        let Self { rules, seven_zero, ante, rake } = self;
        let no_mercy = matches!(rules, Rules::NoMercy);
        let house = HouseRules { no_mercy, seven_zero, ..HouseRules::default() };
        rules::Terms { ante, rake, house }
    }
}

/// How every hand in format 1 was dealt.
pub(super) const DEALING: Dealing =
    Dealing { cards_each: 7, can_open: |card| card.face.is_number() };
