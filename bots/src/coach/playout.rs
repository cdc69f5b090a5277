//! Deals out what a player could not see, many times over: for their equity, and to price a move
//! that no search reaches by letting the policy play the hand on for everyone.

use pete_shared::{
    cards::Card,
    chips::Chips,
    games::holdem::{Holding, Move, Strength},
    sample::Sample,
    seed::GameRng,
};
use rand::{
    distr::{Distribution, weighted::WeightedIndex},
    seq::SliceRandom,
};

use crate::{
    Policy, Regular, Sight,
    abstraction::{Betting, Bucket, Hole, MOST_PLAYERS, Place, Places, STREETS, Texture, face_up},
    range::{bits, holdings},
    search::Thinker,
};

const SHOWDOWNS: usize = 10_000;
/// Reading a board costs more than playing on it, so each is used for several deals.
const BOARDS: usize = 300;
const DEALS_A_BOARD: usize = 10;
/// A rival whose whole range seems to be ruled out is drawn for no more often than this.
const TRIES: usize = 100;

/// By place. Those who have folded are not dealt.
type Holes = [Option<Hole>; MOST_PLAYERS];

pub(super) struct Spot<'a> {
    policy: &'a Policy,
    sight: &'a Sight,
    betting: Betting,
    antes: Chips,
    me: Place,
    rivals: Vec<(Place, WeightedIndex<f32>)>,
}

/// One way that the cards could lie.
struct Deal {
    buckets: [[Bucket; 4]; MOST_PLAYERS],
    strengths: [Option<Strength>; MOST_PLAYERS],
}

fn strengths(holes: &Holes, board: &[Card]) -> [Option<Strength>; MOST_PLAYERS] {
    let board = Holding::default().and(board);
    holes.map(|hole| Some(board.and(&hole?).strength()))
}

fn share(strengths: &[Option<Strength>], me: Place, rivals: Places) -> f32 {
    let count = |is_so: fn(&_, &_) -> bool| {
        rivals.each().filter(|&rival| is_so(&strengths[rival], &strengths[me])).count()
    };
    if count(Option::gt) > 0 { 0.0 } else { 1.0 / (1 + count(Option::eq)) as f32 }
}

impl<'a> Spot<'a> {
    pub fn new(policy: &'a Policy, thinker: &Thinker, sight: &'a Sight) -> Self {
        let betting = sight.betting();
        let me = betting.actor().unwrap_or(0);
        let rivals = betting.live().without(me).each().filter_map(|place| {
            let range = thinker.range(place).without(&sight.hole);
            Some((place, WeightedIndex::new(range.iter()).ok()?))
        });
        Self { policy, sight, betting, antes: sight.antes(), me, rivals: rivals.collect() }
    }

    fn draw_holes(&self, board: &[Card], rng: &mut GameRng) -> Holes {
        let (mut holes, mut taken): (Holes, u64) = (Default::default(), bits(board));
        (holes[self.me], taken) = (Some(self.sight.hole), taken | bits(&self.sight.hole));
        for (place, range) in &self.rivals {
            let drawn = (0..TRIES).map(|_| holdings()[range.sample(rng)]);
            let mut free = drawn.chain(holdings().iter().copied());
            holes[*place] = free.find(|hole| bits(hole) & taken == 0);
            taken |= holes[*place].map_or(0, |hole| bits(&hole));
        }
        holes
    }

    /// The rivals' cards are drawn first, since what they are likely to hold is less likely to come.
    fn draw(&self, rng: &mut GameRng) -> (Holes, Vec<Card>) {
        let board = &self.sight.view.board;
        let holes = self.draw_holes(board, rng);
        let taken = holes.iter().flatten().fold(bits(board), |taken, hole| taken | bits(hole));
        let mut deck: Vec<Card> = Card::all().filter(|&card| bits(&[card]) & taken == 0).collect();
        (
            holes,
            [&board[..], deck.partial_shuffle(rng, 5_usize.saturating_sub(board.len())).0].concat(),
        )
    }

    /// The player's share of a showdown against everyone who is still in.
    pub fn equity(&self, rng: &mut GameRng) -> f32 {
        let rivals = self.betting.live().without(self.me);
        let shares = (0..SHOWDOWNS).map(|_| {
            let (holes, board) = self.draw(rng);
            share(&strengths(&holes, &board), self.me, rivals)
        });
        shares.sum::<f32>() / SHOWDOWNS as f32
    }

    /// The chips that `advice` wins beyond what `play` does, on the same cards.
    pub fn cost(&self, advice: &[(Move, f32)], play: Move, rng: &mut GameRng) -> Sample {
        let mut costs = Sample::default();
        for _ in 0..BOARDS {
            let (_, board) = self.draw(rng);
            let textures = STREETS.map(|street| {
                (street >= self.betting.street()).then(|| Texture::of(face_up(&board, street)))
            });
            let buckets = |hole: Option<Hole>| {
                textures.each_ref().map(|texture| match (texture, hole) {
                    (Some(texture), Some(hole)) => texture.bucket(hole),
                    _ => Bucket::default(),
                })
            };
            let mut cost = 0.0;
            for _ in 0..DEALS_A_BOARD {
                let holes = self.draw_holes(&board, rng);
                let deal =
                    Deal { buckets: holes.map(buckets), strengths: strengths(&holes, &board) };
                let others = advice.iter().filter(|(other, _)| *other != play);
                let before = rng.clone();
                let own = self.play_out(&deal, play, rng);
                for &(other, chance) in others {
                    cost += chance * (self.play_out(&deal, other, &mut before.clone()) - own);
                }
            }
            costs.add(f64::from(cost) / DEALS_A_BOARD as f64);
        }
        costs
    }

    /// What the player wins in the whole hand. Where the policy has no key, a player stays in.
    fn play_out(&self, deal: &Deal, first: Move, rng: &mut GameRng) -> f32 {
        let (mut betting, me) = (self.betting.after(first), self.me);
        while let Some(actor) = betting.actor().filter(|_| betting.live().has(me)) {
            let bucket = deal.buckets[actor][betting.street() as usize];
            let play = Regular::PLAIN.by_policy(self.policy, &betting, bucket, rng);
            betting.apply(play.unwrap_or(betting.stay()));
        }
        let pots = betting.pots_of(me).chain([(self.antes, betting.live().without(me))]);
        let won = pots.map(|(pot, rivals)| pot.count() as f32 * share(&deal.strengths, me, rivals));
        let won: f32 = if betting.live().has(me) { won.sum() } else { 0.0 };
        won - betting.paid(me).count() as f32
    }
}
