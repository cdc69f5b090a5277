//! What a bot makes of the betting: position, depth, the story so far, and the price.

use pete_shared::{chips::Chips, games::holdem::Street};
use rand::Rng;

use super::{Betting, Choice, Place, STREETS, Size, betting::Chapter};

/// The sizes that a bet is read as. Past the bots' own, they are those of all-ins.
const PREFLOP_PRICES: &[Size] =
    &[Size(3), Size(6), Size(12), Size(24), Size(48), Size(120), Size(360), Size(1080)];
const LATER_PRICES: &[Size] = &[Size(4), Size(9), Size(18), Size(36), Size(96), Size(300)];

/// The upper edges of the depths: big blinds before the flop, and pots behind after it.
const DUEL_STACKS: &[f32] = &[7.0, 11.0, 17.0, 27.0, 45.0, 72.0, 140.0];
const RING_STACKS: &[f32] = &[7.0, 14.0, 27.0, 55.0];
const POTS_BEHIND: &[f32] = &[0.6, 1.2, 2.4, 5.0, 11.0];

/// A run of bits in a [`Situation`].
#[derive(Clone, Copy)]
struct Field {
    shift: u32,
    width: u32,
}

impl Field {
    const fn then(self, width: u32) -> Self {
        Self { shift: self.shift + self.width, width }
    }

    fn most(self) -> u32 {
        (1 << self.width) - 1
    }
}

const STREET: Field = Field { shift: 0, width: 2 };
/// Whether more than two were dealt in.
const RING: Field = STREET.then(1);
/// The rivals who are in. Before the flop, those who have chosen to be.
const RIVALS: Field = RING.then(2);
/// The rivals who are yet to speak.
const BEHIND: Field = RIVALS.then(3);
const IN_POSITION: Field = BEHIND.then(1);
const RAISES: Field = IN_POSITION.then(2);
/// 0, or 1 for a blind, or 2 for chips put in by choice on this street.
const STAKE: Field = RAISES.then(2);
/// 0 with no raise to answer, or else one more than its place in the street's prices.
const PRICE: Field = STAKE.then(4);
/// 0 where no raise is possible, or else one more than the edges passed.
const DEPTH: Field = PRICE.then(4);
const EARLY_OPENER: Field = DEPTH.then(1);
const PREFLOP_STORY: Field = EARLY_OPENER.then(3);
const FLOP_STORY: Field = PREFLOP_STORY.then(2);
const TURN_STORY: Field = FLOP_STORY.then(2);
/// Whether it costs anything to stay in.
const OWES: Field = TURN_STORY.then(1);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Situation(u32);

impl Situation {
    pub fn bits(self) -> u32 {
        self.0
    }

    pub fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    fn get(self, field: Field) -> u32 {
        self.0 >> field.shift & field.most()
    }

    /// A value too large for its field counts as the largest.
    fn with(self, field: Field, value: impl Into<u32>) -> Self {
        let others = self.0 & !(field.most() << field.shift);
        Self(others | value.into().min(field.most()) << field.shift)
    }

    pub fn street(self) -> Street {
        STREETS[self.get(STREET) as usize]
    }

    /// The choices that are learnt here. Bets too big for the depth are left to the all-in.
    pub fn choices(self) -> impl Iterator<Item = Choice> + Clone {
        let (street, depth, raises) = (self.street(), self.get(DEPTH), self.get(RAISES));
        let offered = move |choice: &Choice| match (choice, street) {
            (Choice::Fold, _) => self.get(OWES) == 1,
            (Choice::Call, _) => true,
            (Choice::AllIn, _) => depth > 0,
            (Choice::Small, Street::Preflop) => [2, 9, 4, 9][raises as usize] <= depth,
            (Choice::Medium, Street::Preflop) => [3, 4, 9, 9][raises as usize] <= depth,
            (Choice::Large, Street::Preflop) => [4, 5, 9, 9][raises as usize] <= depth,
            (Choice::Small, _) => raises == 0 && depth >= 2,
            (Choice::Medium, _) => raises <= 2 && depth >= 3,
            (Choice::Large, _) => raises == 0 && depth >= 4,
        };
        Choice::ALL.into_iter().filter(offered)
    }

    /// This situation, and then the same one a step shallower and a step deeper. Last comes a
    /// raising war, which self-play seldom has at small prices, read as one raise shorter.
    pub fn and_neighbours(self) -> impl Iterator<Item = Self> {
        let depth = self.get(DEPTH);
        let near = [Some(depth), depth.checked_sub(1), (depth > 0).then_some(depth + 1)];
        let shorter = (self.get(RAISES) == RAISES.most()).then(|| self.with(RAISES, 2_u8));
        near.into_iter().flatten().map(move |depth| self.with(DEPTH, depth)).chain(shorter)
    }

    /// A dearer raise than this is answered as an all-in of its size would be. In self-play only
    /// all-ins are so dear, so that is the one answer to it that has been tried against bluffs.
    fn dearest_with_chips_behind(self) -> Size {
        match (self.street(), self.get(RAISES)) {
            (Street::Preflop, ..=2) => Size(48),
            (Street::Preflop, _) => Size(12),
            (_, ..=1) => Size(18),
            _ => Size(9),
        }
    }

    /// Everything but the price.
    fn of(betting: &Betting, me: Place) -> Self {
        let street = betting.street();
        let ring = betting.dealt.count() > 2;
        let common = Self::default()
            .with(STREET, street as u32)
            .with(RING, ring)
            .with(RAISES, betting.story[street as usize].raises)
            .with(OWES, !betting.owed().is_zero());
        match street {
            Street::Preflop => common.before_the_flop(betting, me, ring),
            _ => common.after_the_flop(betting, me),
        }
    }

    fn before_the_flop(self, betting: &Betting, me: Place, ring: bool) -> Self {
        let Chapter { raises, raiser } = betting.story[0];
        let rivals = betting.live().without(me);
        let behind = betting.waiting.without(me).count();
        let stack = ratio(betting.effective_stack(), betting.big_blind);
        let stake: u8 =
            if betting.invested.has(me) { 2 } else { (!betting.paid(me).is_zero()).into() };
        let common = self
            .with(DEPTH, depth(betting, stack, if ring { RING_STACKS } else { DUEL_STACKS }))
            .with(STAKE, stake)
            .with(RIVALS, rivals.and(betting.invested).count().min(2));
        if raises == 0 {
            return common.with(BEHIND, behind.min(6));
        }
        common
            .with(BEHIND, [0_u32, 1, 1, 2][behind.min(3) as usize])
            .with(IN_POSITION, me > Place::from(raiser))
            .with(EARLY_OPENER, raises <= 2 && betting.behind_opener >= 4)
    }

    fn after_the_flop(self, betting: &Betting, me: Place) -> Self {
        let (street, rivals) = (betting.street(), betting.live().without(me));
        let behind = ratio(betting.room_to_raise(), betting.pot_after_call());
        // Of a crowded pot only the last street is remembered, since each one is so much rarer.
        let remembered = |of: Street| match rivals.count() {
            1 => of < street,
            _ => of as u8 + 1 == street as u8,
        };
        let told = |of: Street, most_raises: u8| -> u8 {
            let Chapter { raises, raiser } = betting.story[of as usize];
            if raises == 0 || !remembered(of) {
                return 0;
            }
            2 * raises.min(most_raises) - u8::from(me == Place::from(raiser))
        };
        self.with(RIVALS, rivals.count())
            .with(BEHIND, rivals.count() > 1 && betting.waiting.without(me).count() > 0)
            .with(IN_POSITION, !rivals.any_after(me))
            .with(DEPTH, depth(betting, behind, POTS_BEHIND))
            .with(PREFLOP_STORY, told(Street::Preflop, 2))
            .with(FLOP_STORY, told(Street::Flop, 1))
            .with(TURN_STORY, told(Street::Turn, 1))
    }
}

fn ratio(part: Chips, whole: Chips) -> f32 {
    part.count() as f32 / whole.count().max(1) as f32
}

fn depth(betting: &Betting, measure: f32, edges: &[f32]) -> u32 {
    let passed = edges.iter().filter(|&&edge| measure > edge).count() as u32;
    if betting.room_to_raise().is_zero() { 0 } else { passed + 1 }
}

/// How often a bet of `x` pots is read as `low` and not as `high`: the pseudo-harmonic rule.
fn chance_of_lower(low: f32, high: f32, x: f32) -> f32 {
    (high - x) * (1.0 + low) / ((high - low) * (1.0 + x))
}

/// The two situations that the actor's real one lies between.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Readings {
    lower: Situation,
    higher: Situation,
    chance_of_lower: f32,
}

impl Readings {
    pub fn of(betting: &Betting) -> Self {
        let base = Situation::of(betting, betting.actor().unwrap_or(0));
        let raises = base.get(RAISES);
        if raises == 0 {
            return Self { lower: base, higher: base, chance_of_lower: 1.0 };
        }
        // The size of the single bet that would lay the same odds, however many came before.
        let owed = betting.owed();
        let x = ratio(owed, betting.pot_after_call().above(owed.times(2)));
        let prices = if base.street() == Street::Preflop { PREFLOP_PRICES } else { LATER_PRICES };
        let above = prices.iter().take_while(|price| price.pots() < x).count();
        let at = |index: usize| {
            let index = index.min(prices.len() - 1);
            let priced = base.with(PRICE, index as u32 + 1);
            if prices[index] > base.dearest_with_chips_behind() {
                priced.with(DEPTH, 0_u8)
            } else {
                priced
            }
        };
        let (lower, low) = match above.checked_sub(1) {
            Some(below) => (at(below), prices[below].pots()),
            // A bet of next to nothing is a check. A raise of next to nothing is not worth a fold.
            None if raises == 1 && base.street() != Street::Preflop => {
                (base.with(RAISES, 0_u8).with(OWES, false), 0.0)
            }
            None => (at(0).with(OWES, false), 0.0),
        };
        let chance = prices.get(above).map_or(1.0, |high| chance_of_lower(low, high.pots(), x));
        Self { lower, higher: at(above), chance_of_lower: chance }
    }

    pub fn pick(self, rng: &mut impl Rng) -> Situation {
        let lower = self.chance_of_lower >= 1.0 || rng.random::<f32>() < self.chance_of_lower;
        if lower { self.lower } else { self.higher }
    }

    /// Each reading with its chance.
    pub fn both(self) -> [(Situation, f32); 2] {
        [(self.lower, self.chance_of_lower), (self.higher, 1.0 - self.chance_of_lower)]
    }
}
