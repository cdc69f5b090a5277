//! Dividing a pot: between boards, then between high and low, and then among equal hands.

use super::{
    Award, BestFive, Half, Low, Strength,
    hand::{Hand, Player},
    pots::{self, Pot},
};
use crate::{cards::Card, chips::Chips, table::Chairs};

/// Part of a pot, before and after rake. Both are divided alike, so the rake is taken only once.
#[derive(Clone, Copy)]
struct Share {
    gross: Chips,
    net: Chips,
}

impl Share {
    fn split(self, ways: usize) -> impl Iterator<Item = Self> {
        let both = pots::split(self.gross, ways).zip(pots::split(self.net, ways));
        both.map(|(gross, net)| Self { gross, net })
    }
}

/// Those whose hand is the best, in the order given. A player with none cannot win.
fn best_by<'a, T: Ord>(
    players: &[&'a Player],
    hand: impl Fn(&Player) -> Option<T>,
) -> Vec<&'a Player> {
    let best = players.iter().filter_map(|player| hand(player)).max();
    players.iter().copied().filter(|player| best.is_some() && hand(player) == best).collect()
}

impl Hand {
    /// A bot plays the house's own chips, so it is paid as if there were no rake.
    pub fn share_out(&self, number: u8, pot: &Pot, rake: Chips, chairs: &Chairs) -> Vec<Award> {
        // From the left of the button, which is the order that odd chips go in.
        let contenders: Vec<&Player> =
            self.still_in().filter(|who| who.total >= pot.level).collect();
        let second = self.second_board();
        let count = if contenders.len() > 1 && !second.is_empty() { 2 } else { 1 };
        let whole = Share { gross: pot.amount, net: pot.amount.above(rake) };
        let mut awards = Vec::new();
        for ((at, board), share) in (1..).zip([self.board(), &second]).zip(whole.split(count)) {
            for (half, winners, share) in self.halves(&contenders, board, share) {
                for (winner, Share { gross, net }) in winners.iter().zip(share.split(winners.len()))
                {
                    let seat = winner.seat();
                    let amount = if chairs.is_bot(seat) { gross } else { net };
                    let five = if half == Some(Half::Low) { BestFive::low } else { BestFive::high };
                    awards.push(Award {
                        pot: number,
                        seat,
                        name: chairs.get(seat).map(|who| who.name.clone()).unwrap_or_default(),
                        amount,
                        rake: gross.above(amount),
                        split: false,
                        hand: winner.shown.then(|| five(&winner.hole, board)).flatten(),
                        board: (count > 1).then_some(at),
                        half,
                        tied: winners.len() > 1 && (count > 1 || half.is_some()),
                    });
                }
            }
        }
        let split = awards.windows(2).any(|pair| pair[0].seat != pair[1].seat);
        awards.iter_mut().for_each(|award| award.split = split);
        awards
    }

    /// One board's share of a pot, as the high's and the low's, each with its winners.
    fn halves<'a>(
        &self,
        contenders: &[&'a Player],
        board: &[Card],
        share: Share,
    ) -> impl Iterator<Item = (Option<Half>, Vec<&'a Player>, Share)> + use<'a> {
        let is_hi_lo = self.terms.rules.hi_lo && contenders.len() > 1;
        let high = best_by(contenders, |player| Some(Strength::of(&player.hole, board)));
        let low = best_by(contenders, |player| is_hi_lo.then(|| Low::of(&player.hole, board))?);
        let (ways, first) = if low.is_empty() { (1, Half::Whole) } else { (2, Half::High) };
        let halves = [(is_hi_lo.then_some(first), high), (Some(Half::Low), low)].into_iter();
        halves.zip(share.split(ways)).map(|((half, winners), share)| (half, winners, share))
    }
}
