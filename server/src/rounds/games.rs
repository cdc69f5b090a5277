//! The list of round games, which gives each what it needs from the server.

use pete_shared::{
    fair::{ClientSeed, Dice},
    protocol::{ErrorCode, RoundInfo},
    round::{
        RoundEngine, RoundGame, RoundKind, RoundStart, RoundView,
        hangman::{Hangman, Phrase},
        roulette::{self, Roulette},
        skill,
        slots::Slots,
        solitaire::Solitaire,
        trivia::{Trivia, ladder::RUNGS},
    },
    seed::Seed,
    time::Timestamp,
};

use super::{Rounds, crash};
use crate::{
    model::{Player, PlayerId},
    quiz,
    store::{Db, StoreError},
};

/// A new round, and the player's own server seed if it was dealt from that.
type Begun = Result<(RoundEngine, Option<Seed>), StoreError>;

pub(super) async fn begin(
    db: &mut Db<'_, '_>,
    rounds: &Rounds,
    player: &Player,
    start: RoundStart,
    client_seed: &ClientSeed,
    now: Timestamp,
) -> Begun {
    let (dealer, rake) = (Dealer { rounds, player: player.id, client_seed }, rounds.rake);
    match start {
        RoundStart::Slots(start) => dealer.checkable(db, |dice| Slots::spin(start, dice)).await,
        RoundStart::Roulette(start) => dealer.roulette(db, &start).await,
        RoundStart::Crash(start) => {
            Ok((crash::board(db, player, start, client_seed, now).await?.into(), None))
        }
        RoundStart::Hangman(start) => dealer.hangman(db, start).await,
        RoundStart::Trivia(start) => dealer.trivia(db, start, now).await,
        RoundStart::Solitaire(start) => {
            dealer.checkable(db, |dice| Solitaire::deal(start, rake, dice)).await
        }
    }
}

/// Writes whatever a game keeps outside its round. It is called once for each change.
pub(super) async fn note(
    db: &mut Db<'_, '_>,
    player: PlayerId,
    round: &RoundEngine,
) -> Result<(), StoreError> {
    match round {
        // Any change closes an open question, so each one comes by here once.
        RoundEngine::Trivia(ladder) => match ladder.asking() {
            Some(question) => quiz::show(db, player, question).await,
            None => Ok(()),
        },
        RoundEngine::Crash(bet) if bet.payout().is_some() => {
            db.mark_cashed(bet.flight(), player, bet.view().cashed_at).await
        }
        _ => Ok(()),
    }
}

fn accepted<G: RoundGame + Into<RoundEngine>>(
    round: Result<G, G::Refusal>,
) -> Result<RoundEngine, StoreError> {
    Ok(round.map_err(|refusal| ErrorCode::Invalid.because(refusal))?.into())
}

struct Dealer<'a> {
    rounds: &'a Rounds,
    player: PlayerId,
    client_seed: &'a ClientSeed,
}

impl Dealer<'_> {
    /// Deals from the seed whose hash the player has been shown, and replaces that at once.
    async fn checkable<G: RoundGame + Into<RoundEngine>>(
        &self,
        db: &mut Db<'_, '_>,
        deal: impl FnOnce(&mut Dice) -> Result<G, G::Refusal>,
    ) -> Begun {
        let seed = db.next_seed(self.player).await?;
        let engine = accepted(deal(&mut Dice::new(seed, self.client_seed)))?;
        db.set_next_seed(self.player, self.rounds.node.world.seed()).await?;
        Ok((engine, Some(seed)))
    }

    /// A pick from the server's own bank cannot be checked, so its seed is never shown.
    fn private_dice(&self) -> Dice {
        Dice::new(self.rounds.node.world.seed(), self.client_seed)
    }

    async fn roulette(&self, db: &mut Db<'_, '_>, start: &roulette::Start) -> Begun {
        let last = db.last_play(self.player, RoundKind::Roulette).await?;
        let before = match last.and_then(|details| serde_json::from_str(&details).ok()) {
            Some(RoundInfo { view: RoundView::Roulette(spin), .. }) => spin.recent,
            _ => Vec::new(),
        };
        self.checkable(db, |dice| Roulette::spin(start, dice, &before)).await
    }

    async fn hangman(&self, db: &mut Db<'_, '_>, start: skill::Start) -> Begun {
        let mut drawn =
            quiz::draw(db, self.player, start.tier, 1, &mut self.private_dice()).await?;
        let phrase: Phrase = drawn.pop().ok_or_else(|| StoreError::failed("no phrases"))?;
        quiz::show(db, self.player, &phrase).await?;
        Ok((accepted(Hangman::new(start, self.rounds.rake, phrase))?, None))
    }

    async fn trivia(&self, db: &mut Db<'_, '_>, start: skill::Start, now: Timestamp) -> Begun {
        let dice = &mut self.private_dice();
        let questions = quiz::draw(db, self.player, start.tier, RUNGS, dice).await?;
        Ok((accepted(Trivia::new(start, self.rounds.rake, questions, dice, now))?, None))
    }
}
