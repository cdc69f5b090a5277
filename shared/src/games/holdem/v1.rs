//! Hold'em as `pete.v1.bincode` and stored format 1 lay it out.

use std::collections::BTreeSet;

use bincode::{Decode, Encode};

use super::{BestFive, Boards, Family, HandRules, Hole, Rules};
use crate::{
    cards::Card,
    chips::{BasisPoints, Chips},
    fair::ClientSeed,
    ids::{HandNo, Seat},
    released::{Downgrade, Known, TooNew, Upgrade, wire_types},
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
    } + { board: None, half: None, tied: false };
    pub struct ViewLayout = super::View {
        your_seat: Option<Seat>, phase: Phase, hand_no: HandNo, button: Option<Seat>,
        street: Street, board: Vec<Card>, small_blind: Chips, big_blind: Chips, pot: Chips,
        side: Vec<Chips>, to_act: Option<Seat>, stack: Chips, bought_in: Chips, rake: Chips,
        max_topup: Chips, owed: Chips, can_check: bool, can_raise: bool, min_raise: Chips,
        max_raise: Chips, legal: Known<MoveKind>, seats: Vec<SeatView>, awards: Vec<Award>,
    } + {
        max_queued_topup: Chips::ZERO, queued_topup: Chips::ZERO, rules: Rules::default(),
        usual_game: None, hand_rules: HandRules::default(), next_hand: None,
        second_board: Vec::new(), ran_twice: false, bounty: None, rabbit: None, straddle: false,
        run_twice: false
    };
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

/// It can describe any hand of hold'em that is bet on one board.
#[derive(Encode, Decode)]
pub struct View(ViewLayout);

impl Upgrade for View {
    type Current = super::View;

    fn upgrade(self) -> super::View {
        self.0.upgrade()
    }
}

impl Downgrade for View {
    fn downgrade(view: super::View) -> Result<Self, TooNew> {
        let fits = (view.hand_rules.game, view.hand_rules.boards) == (Family::Holdem, Boards::One);
        if fits { ViewLayout::downgrade(view).map(Self) } else { Err(TooNew) }
    }
}

#[derive(Encode, Decode)]
struct TwoCards([Card; 2]);

impl Upgrade for TwoCards {
    type Current = Hole;

    fn upgrade(self) -> Hole {
        Hole::of(&self.0)
    }
}

stored_types! {
    pub enum Event = super::Event {
        Dealt { hand_no: HandNo, button: Seat, players: Vec<(Entrant, [Card; 2])> },
        Open(PublicEvent),
    };
    pub struct Holdem = super::Holdem {
        stakes: Stakes, chairs: Chairs, rotation: Rotation, hand_no: HandNo, hand: Option<Hand>,
    } + {
        rules: Rules::default(), schedule: Default::default(), straddlers: Default::default(),
        twice_runners: Default::default(), is_freezeout: false
    };
    struct Stakes = super::stakes::Stakes {
        small_blind: Chips, big_blind: Chips, rake: BasisPoints,
    };
    struct Rotation = super::blinds::Rotation {
        last_big_blind: Option<Seat>, paid_up: BTreeSet<Seat>,
    } + { last_small_blind: None, big_blind_has_gone: false };
    struct Player = super::hand::Player {
        entrant: Entrant, blind: Option<Blind>, hole: TwoCards, bet: Chips, total: Chips,
        last: Option<Act>, folded: bool, all_in: bool, shown: bool,
    } + { dead: Chips::ZERO, runs_twice: false };
    struct Hand = super::hand::Hand {
        stakes: Stakes, seed: Option<Seed>, client_seed: Option<ClientSeed>, button: Seat,
        players: Vec<Player>, runout: [Card; 5], street: Street, price: Chips, full_raise: Chips,
        to_act: Option<Seat>, gathered: Vec<Chips>, moves: Vec<(Seat, Move)>, awards: Vec<Award>,
    } + {
        terms: Default::default(), second: None, run_twice_from: None, bounty: None, hunted: false
    };
}

/// Stored format 2, which differs from format 1 in the blinds' progress, and has a hand's story.
pub(super) mod v2 {
    use super::*;
    use crate::{
        fair::{Deck, PastDeal},
        games::holdem,
    };

    stored_types! {
        pub struct Holdem = holdem::Holdem {
            stakes: Stakes, chairs: Chairs, rotation: Rotation, hand_no: HandNo, hand: Option<Hand>,
        } + {
            rules: Rules::default(), schedule: Default::default(), straddlers: Default::default(),
            twice_runners: Default::default(), is_freezeout: false
        };
        struct Rotation = holdem::blinds::Rotation {
            last_big_blind: Option<Seat>, paid_up: BTreeSet<Seat>, last_small_blind: Option<Seat>,
            big_blind_has_gone: bool,
        };
        pub struct Story = holdem::Story {
            small_blind: Chips, big_blind: Chips, seats: u8, players: Vec<Named>,
            events: Vec<Event>, deal: Option<Deal>,
        } + { terms: Default::default(), rest: None };
        struct Deal = PastDeal {
            deck: SealedDeck, seed: Seed, client_seed: ClientSeed, turned_up: Option<usize>,
            places: Vec<(usize, Option<Seat>)>,
        };
        enum SealedDeck = Deck { Standard };
    }

    #[derive(Encode, Decode)]
    struct Named(Seat, String, bool);

    impl Upgrade for Named {
        type Current = (Seat, String, bool);

        fn upgrade(self) -> Self::Current {
            (self.0, self.1, self.2)
        }
    }
}
