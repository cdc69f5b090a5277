//! What a bot makes of its cards: how strong they are now, and how the next card may change that.

use pete_shared::{cards::Card, games::holdem::Holding};

pub type Hole = [Card; 2];

/// Hands that are played alike. Each street numbers its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bucket(pub u8);

/// The share of all hands beaten. The edges crowd at the top, where the big pots are decided.
const EARLY_STRENGTHS: &[f32] =
    &[0.15, 0.3, 0.42, 0.52, 0.61, 0.69, 0.76, 0.82, 0.87, 0.91, 0.94, 0.962, 0.978, 0.991];
const RIVER_STRENGTHS: &[f32] = &[
    0.08, 0.18, 0.3, 0.4, 0.49, 0.57, 0.64, 0.7, 0.755, 0.8, 0.84, 0.875, 0.905, 0.93, 0.95, 0.966,
    0.979, 0.989, 0.997,
];
/// The next card's expected change to [`nuttiness`]: a hand that fades, a steady one, overcards or
/// a gutshot, an open-ended or a flush draw, and more than that.
const POTENTIALS: &[f32] = &[-0.04, 0.055, 0.125, 0.22];
/// On the river, a hand that ties with this share of the others is mostly playing the board.
const CHOP: f32 = 0.2;
/// The next card is judged against every so-manyth pair of unseen cards.
const PANEL_STRIDE: usize = 9;

/// The ranks of some hands on one board.
#[derive(Default)]
struct Field(Vec<u16>);

impl Field {
    /// How many of them lose to this rank, and how many tie with it.
    fn against(&self, rank: u16) -> (u16, u16) {
        self.0.iter().fold((0, 0), |(beaten, tied): (u16, u16), &other| {
            (beaten.wrapping_add((other < rank).into()), tied.wrapping_add((other == rank).into()))
        })
    }
}

/// A board, with what every pair of cards makes on it.
pub struct Texture {
    board: Holding,
    /// Empty before the flop.
    now: Field,
    /// For each card, the hands of `now` that hold it.
    holding: Vec<Field>,
    /// For each card to come, a panel of hands after it. Empty on the river.
    next: Vec<(Card, Field)>,
}

impl Texture {
    pub fn of(cards: &[Card]) -> Self {
        let board = Holding::default().and(cards);
        let mut texture = Self { board, now: Field::default(), holding: vec![], next: vec![] };
        if cards.is_empty() {
            return texture;
        }
        let unseen: Vec<Card> = Card::all().filter(|card| !cards.contains(card)).collect();
        let pairs = pairs(&unseen);
        texture.holding = Card::all().map(|_| Field(Vec::with_capacity(unseen.len()))).collect();
        for hole in &pairs {
            let rank = rank(board, hole);
            texture.now.0.push(rank);
            hole.iter().for_each(|card| texture.holding[card.index()].0.push(rank));
        }
        if cards.len() < 5 {
            let panel = |next: Card| {
                let board = board.and(&[next]);
                let hands = pairs.iter().step_by(PANEL_STRIDE).filter(|hole| !hole.contains(&next));
                let mut ranks = Vec::with_capacity(pairs.len().div_ceil(PANEL_STRIDE));
                ranks.extend(hands.map(|hole| rank(board, hole)));
                (next, Field(ranks))
            };
            texture.next = unseen.iter().copied().map(panel).collect();
        }
        texture
    }

    pub fn bucket(&self, hole: Hole) -> Bucket {
        if self.now.0.is_empty() {
            return starting_hand(hole);
        }
        let (beaten, tied) = self.shares(hole);
        let strength = beaten + tied / 2.0;
        let class = |value: f32, edges: &[f32]| edges.iter().filter(|&&e| value > e).count() as u8;
        let (strength, potential) = match self.next.is_empty() {
            true if tied > CHOP => (class(beaten + tied, RIVER_STRENGTHS), 1),
            true => (class(strength, RIVER_STRENGTHS), 0),
            false => (
                class(strength, EARLY_STRENGTHS),
                class(self.outlook(hole) - nuttiness(strength), POTENTIALS),
            ),
        };
        Bucket(strength * (POTENTIALS.len() as u8 + 1) + potential)
    }

    /// Of the hands that a rival can hold, the share that loses and the share that ties.
    fn shares(&self, hole: Hole) -> (f32, f32) {
        let rank = rank(self.board, &hole);
        let tally = |field: &Field| {
            let (beaten, tied) = field.against(rank);
            [f32::from(beaten), f32::from(tied), field.0.len() as f32]
        };
        let (all, [a, b]) = (tally(&self.now), hole.map(|card| tally(&self.holding[card.index()])));
        // The hand itself is taken off twice, once for each card, so it is put back once.
        let [beaten, tied, count] = [0, 1, 2].map(|i| all[i] - a[i] - b[i] + f32::from(i > 0));
        (beaten / count, tied / count)
    }

    /// The mean [`nuttiness`] after the next card.
    fn outlook(&self, hole: Hole) -> f32 {
        let hand = self.board.and(&hole);
        let after = |(next, panel): &(Card, Field)| {
            let (beaten, tied) = panel.against(rank(hand, &[*next]));
            nuttiness((f32::from(beaten) + f32::from(tied) / 2.0) / panel.0.len() as f32)
        };
        let total: f32 = self.next.iter().filter(|(next, _)| !hole.contains(next)).map(after).sum();
        total / (self.next.len() - 2) as f32
    }
}

/// Strength, counting only as it nears the best hand possible.
fn nuttiness(strength: f32) -> f32 {
    let cubed = strength * strength * strength;
    cubed * cubed
}

fn rank(held: Holding, more: &[Card]) -> u16 {
    held.and(more).strength().index()
}

/// Every two of these cards.
pub fn pairs(cards: &[Card]) -> Vec<Hole> {
    let mut pairs = Vec::with_capacity(cards.len() * cards.len() / 2);
    for (at, &high) in cards.iter().enumerate() {
        pairs.extend(cards[..at].iter().map(|&low| [high, low]));
    }
    pairs
}

/// The 169 starting hands, each on its own.
fn starting_hand([a, b]: Hole) -> Bucket {
    let (high, low) = (a.rank().max(b.rank()) as u8, a.rank().min(b.rank()) as u8);
    Bucket(if a.suit() == b.suit() { high * 13 + low } else { low * 13 + high })
}
