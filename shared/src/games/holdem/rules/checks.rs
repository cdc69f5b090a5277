//! Which rules can go together, and at what size of table.

use super::{Boards, Family, HandRules, Rules, Variant};
use crate::{
    games::holdem::stakes::OFFER,
    table::{BadOptions, BuyIn},
};

fn refuse(why: impl Into<String>) -> Result<(), BadOptions> {
    Err(BadOptions(why.into()))
}

impl Rules {
    pub const LONGEST_ROTATION: usize = 12;

    /// Each kind of hand that can be dealt.
    fn hands(&self) -> impl Iterator<Item = HandRules> {
        let alone = self.rotation.is_empty().then(|| self.variant());
        let kinds = |variant: Variant| {
            [self.hand_of(variant)]
                .into_iter()
                .chain((!self.bomb.is_zero()).then(|| self.bomb_during(variant)))
        };
        self.rotation.iter().copied().chain(alone).flat_map(kinds)
    }

    /// As many as the deck has cards for. None is burnt.
    pub fn most_seats(&self) -> u8 {
        let room = |hand: HandRules| {
            let board = if self.run_twice || hand.boards == Boards::Two { 10 } else { 5 };
            ((52 - board) / hand.game.hole_cards()) as u8
        };
        self.hands().map(room).fold(OFFER.max_seats, u8::min)
    }

    pub fn check(&self) -> Result<(), BadOptions> {
        let bomb_details =
            self.bomb_every > 0 || self.bomb_game.is_some() || self.bomb_boards == Boards::Two;
        let is_holdem = |hand: &HandRules| hand.game == Family::Holdem;
        if self.rotation.len() > Self::LONGEST_ROTATION {
            refuse(format!("a rotation has at most {} games", Self::LONGEST_ROTATION))
        } else if self.hands().filter(is_holdem).any(|hand| hand.hi_lo) {
            refuse("hi-lo is played in Omaha, and not in hold'em")
        } else if !self.ante.is_zero() && !self.big_blind_ante.is_zero() {
            refuse("choose an ante from everyone or a big-blind ante, and not both")
        } else if bomb_details && self.bomb.is_zero() {
            refuse("bomb pots need their ante, in `bomb`")
        } else if !self.seven_deuce.is_zero() && !self.hands().any(|hand| is_holdem(&hand)) {
            refuse("seven-deuce is played in hold'em, and this table deals none")
        } else {
            Ok(())
        }
    }

    pub fn check_seats(&self, seats: usize) -> Result<(), BadOptions> {
        let most = self.most_seats();
        if seats > most.into() {
            return refuse(format!(
                "one deck deals them to at most {most} seats, and not to {seats}"
            ));
        }
        Ok(())
    }

    /// [`check`](Self::check), and that they suit a table of this size and buy-in.
    pub fn check_at(&self, seats: usize, buy_in: BuyIn, has_bots: bool) -> Result<(), BadOptions> {
        self.check()?;
        self.check_seats(seats)?;
        let amounts = [self.ante, self.big_blind_ante, self.bomb, self.seven_deuce];
        if amounts.into_iter().any(|amount| amount > buy_in.max) {
            refuse(format!("an ante or a bounty is at most the largest buy-in, {}", buy_in.max))
        } else if has_bots && self.seven_deuce > buy_in.min {
            // Or a short stack would collect far more from the house than it could ever pay.
            refuse(format!("with bots, a bounty is at most the least buy-in, {}", buy_in.min))
        } else {
            Ok(())
        }
    }

    pub fn check_freezeout(&self) -> Result<(), BadOptions> {
        let has_extras = self.straddle || self.run_twice || self.rabbit;
        if has_extras || !(self.bomb + self.seven_deuce).is_zero() {
            return refuse(
                "a tournament has no straddles, bomb pots, second runs, seven-deuce or rabbits",
            );
        }
        Ok(())
    }
}
