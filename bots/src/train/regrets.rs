//! What the trainer knows so far about each key.

use std::collections::HashMap;

use rustc_hash::FxBuildHasher;

use crate::{
    Damage,
    abstraction::{Bucket, Key, PerChoice, Situation},
    sealed::Reader,
};

/// A key that was weighed fewer times than this is left to the equity bot.
const FEWEST_VISITS: f32 = 25.0;

/// What one visit to a key showed.
pub struct Lesson {
    pub key: Key,
    /// What each choice would have gained, in big blinds, over the mix that was played.
    pub regrets: PerChoice,
    /// That mix, times the chance of playing so as to get here.
    pub played: PerChoice,
    /// How much it counts, where 1 is usual.
    pub weight: f32,
}

#[derive(Clone, Copy, Default)]
pub struct Row {
    regrets: PerChoice,
    played: PerChoice,
    /// How many regrets have been added, and their weights' sum.
    visits: f32,
    weight: f32,
}

impl Row {
    /// Regret matching: each choice in proportion to the regret of not having made it.
    pub fn mix(&self) -> Option<PerChoice> {
        shares(self.regrets.map(|regret| regret.max(0.0)))
    }

    /// The choices that lose by more than the noise of results which swing by `swing`.
    pub fn hopeless(&self, swing: f32) -> [bool; 6] {
        let floor = -swing * self.weight / self.visits.sqrt();
        self.regrets.map(|regret| self.visits >= FEWEST_VISITS && regret < floor)
    }
}

fn shares(weights: PerChoice) -> Option<PerChoice> {
    let total: f32 = weights.iter().sum();
    (total > 0.0).then(|| weights.map(|weight| weight / total))
}

/// One situation's rows, by bucket.
#[derive(Clone, Copy)]
pub struct Page<'a>(&'a [Row]);

impl Page<'_> {
    pub fn row(self, bucket: Bucket) -> Row {
        self.0.get(usize::from(bucket.0)).copied().unwrap_or_default()
    }
}

fn row_in(page: &mut Vec<Row>, bucket: Bucket) -> &mut Row {
    let at = usize::from(bucket.0);
    if page.len() <= at {
        page.reserve_exact(at + 1 - page.len());
        page.resize(at + 1, Row::default());
    }
    &mut page[at]
}

#[derive(Default)]
pub struct Regrets(HashMap<Situation, Vec<Row>, FxBuildHasher>);

impl Regrets {
    pub fn page(&self, situation: Situation) -> Page<'_> {
        Page(self.0.get(&situation).map_or(&[], Vec::as_slice))
    }

    /// Regrets count by the round's number, and the average by its square, so that the early and
    /// ignorant rounds fade.
    pub fn learn(&mut self, lessons: &[Lesson], round: f32) {
        let add = |sums: &mut PerChoice, more: &PerChoice, weight: f32| {
            sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += more * weight);
        };
        for run in lessons.chunk_by(|a, b| a.key.situation == b.key.situation) {
            let page = self.0.entry(run[0].key.situation).or_default();
            for lesson in run {
                let row = row_in(page, lesson.key.bucket);
                let weight = round * lesson.weight;
                add(&mut row.regrets, &lesson.regrets, weight);
                add(&mut row.played, &lesson.played, weight * round);
                (row.visits, row.weight) = (row.visits + 1.0, row.weight + weight);
            }
        }
    }

    /// The average mix of every key that has been seen enough.
    pub fn most_played_first(&self) -> impl Iterator<Item = (Key, PerChoice)> {
        let mut rows = self.in_order();
        rows.retain(|(_, row)| row.visits >= FEWEST_VISITS);
        let plays = |row: &Row| row.played.iter().sum::<f32>();
        rows.sort_by(|(_, a), (_, b)| plays(b).total_cmp(&plays(a)));
        rows.into_iter().filter_map(|(key, row)| Some((key, shares(row.played)?)))
    }

    fn in_order(&self) -> Vec<(Key, &Row)> {
        let mut rows = Vec::new();
        for (&situation, page) in &self.0 {
            let visited = (0..=u8::MAX).zip(page).filter(|(_, row)| row.visits > 0.0);
            rows.extend(visited.map(|(at, row)| (Key { situation, bucket: Bucket(at) }, row)));
        }
        rows.sort_unstable_by_key(|(key, _)| *key);
        rows
    }

    pub fn write(&self, body: &mut Vec<u8>) {
        for (key, row) in self.in_order() {
            body.extend(key.situation.bits().to_le_bytes());
            body.push(key.bucket.0);
            let numbers = row.regrets.into_iter().chain(row.played).chain([row.visits, row.weight]);
            body.extend(numbers.flat_map(f32::to_le_bytes));
        }
    }

    pub fn read(mut body: Reader<'_>) -> Result<Self, Damage> {
        let mut regrets = Self::default();
        while !body.is_done() {
            let situation = Situation::from_bits(u32::from_le_bytes(body.take()?));
            let page = regrets.0.entry(situation).or_default();
            let Row { regrets: lost, played, visits, weight } =
                row_in(page, Bucket(u8::from_le_bytes(body.take()?)));
            for number in lost.iter_mut().chain(played).chain([visits, weight]) {
                let read = f32::from_le_bytes(body.take()?);
                *number = Some(read).filter(|read| read.is_finite()).ok_or(Damage::Nonsense)?;
            }
        }
        Ok(regrets)
    }
}
