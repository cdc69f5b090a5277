//! What training leaves behind: for each key, how often to make each choice.

use std::{collections::BTreeSet, sync::LazyLock};

use crate::{
    abstraction::{Bucket, Key, PerChoice, Situation},
    sealed::{self, Damage, Kind},
};

const ROW_BYTES: usize = 4;
const PAGE_BYTES: usize = 5;
const HEADER_BYTES: usize = 100;
/// A choice made less often than this is mostly the sampling's noise, and is dropped.
const RAREST: f32 = 0.05;

/// Six weights of four bits each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Mix([u8; 3]);

impl Mix {
    fn nearest(chances: PerChoice) -> Self {
        let most = chances.into_iter().fold(f32::MIN_POSITIVE, f32::max);
        let weight =
            |chance: f32| if chance < RAREST { 0 } else { (chance / most * 15.0 + 0.5) as u8 };
        Self([0, 2, 4].map(|at| weight(chances[at]) | weight(chances[at + 1]) << 4))
    }

    fn weights(self) -> PerChoice {
        std::array::from_fn(|at| f32::from(self.0[at / 2] >> (at % 2 * 4) & 15))
    }
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Policy {
    /// In order, each with the end of its rows.
    pages: Vec<(Situation, u32)>,
    /// In order within each page.
    rows: Vec<(Bucket, Mix)>,
}

impl Policy {
    /// No policy file is larger.
    pub const MOST_BYTES: usize = 20_000_000;

    /// The one in this program, read when it is first needed.
    pub fn shipped() -> Result<&'static Self, Damage> {
        static SHIPPED: LazyLock<Result<Policy, Damage>> =
            LazyLock::new(|| Policy::read(include_bytes!("../policy.bin")));
        SHIPPED.as_ref().map_err(|damage| *damage)
    }

    /// The first release's, which is kept as a rival to measure against.
    pub fn released() -> Result<&'static Self, Damage> {
        static RELEASED: LazyLock<Result<Policy, Damage>> =
            LazyLock::new(|| Policy::read(include_bytes!("../released.bin")));
        RELEASED.as_ref().map_err(|damage| *damage)
    }

    /// Keeps as many of these rows, from the first on, as fit in a file.
    pub(crate) fn of_the_first(rows: impl Iterator<Item = (Key, PerChoice)>) -> Self {
        let mut situations = BTreeSet::new();
        let mut bytes = HEADER_BYTES;
        let fits = |(key, _): &(Key, PerChoice)| {
            bytes += ROW_BYTES + if situations.insert(key.situation) { PAGE_BYTES } else { 0 };
            bytes <= Self::MOST_BYTES
        };
        let mut kept: Vec<(Key, PerChoice)> = rows.take_while(fits).collect();
        kept.sort_unstable_by_key(|(key, _)| *key);
        let mut policy = Self::default();
        for page in kept.chunk_by(|(a, _), (b, _)| a.situation == b.situation) {
            policy.rows.extend(page.iter().map(|(key, mix)| (key.bucket, Mix::nearest(*mix))));
            policy.pages.push((page[0].0.situation, policy.rows.len() as u32));
        }
        policy
    }

    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    /// The choices' weights here, or in the nearest situation that has any. At least one is positive.
    pub fn weights(&self, Key { situation, bucket }: Key) -> Option<PerChoice> {
        situation.and_neighbours().find_map(|situation| {
            let at = self.pages.binary_search_by_key(&situation, |(page, _)| *page).ok()?;
            let rows = self.page(at);
            let row = rows.binary_search_by_key(&bucket, |(bucket, _)| *bucket).ok()?;
            Some(rows[row].1.weights())
        })
    }

    fn page(&self, at: usize) -> &[(Bucket, Mix)] {
        let start = at.checked_sub(1).map_or(0, |before| self.pages[before].1);
        &self.rows[start as usize..self.pages[at].1 as usize]
    }

    pub fn write(&self) -> Vec<u8> {
        let mut body = Vec::new();
        for (at, (situation, _)) in self.pages.iter().enumerate() {
            body.extend(situation.bits().to_le_bytes());
            body.push(self.page(at).len() as u8);
            for (bucket, mix) in self.page(at) {
                body.push(bucket.0);
                body.extend(mix.0);
            }
        }
        sealed::seal(Kind::Policy, &body)
    }

    pub fn read(file: &[u8]) -> Result<Self, Damage> {
        let mut body = sealed::open(Kind::Policy, file)?;
        let mut policy = Self { pages: vec![], rows: Vec::with_capacity(file.len() / ROW_BYTES) };
        while !body.is_done() {
            let situation = Situation::from_bits(u32::from_le_bytes(body.take()?));
            let [count] = body.take()?;
            for _ in 0..count {
                let [bucket, mix @ ..] = body.take::<ROW_BYTES>()?;
                policy.rows.push((Bucket(bucket), Mix(mix)));
            }
            policy.pages.push((situation, policy.rows.len() as u32));
        }
        let in_order = |at: usize| policy.page(at).is_sorted_by(|(a, _), (b, _)| a < b);
        let sound = policy.pages.is_sorted_by(|(a, _), (b, _)| a < b)
            && (0..policy.pages.len()).all(in_order)
            && policy.rows.iter().all(|(_, mix)| mix.0 != [0; 3]);
        if sound { Ok(policy) } else { Err(Damage::Nonsense) }
    }
}
