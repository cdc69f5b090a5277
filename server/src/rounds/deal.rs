//! Begins a round. This is the one place that gives each game what it needs from the server.

use pete_shared::{
    fair::{ClientSeed, Dice},
    protocol::{ApiError, RoundInfo},
    round::{
        RoundEngine, RoundKind, RoundRefusal, RoundStart, RoundView,
        hangman::{Hangman, Phrase},
        roulette::Roulette,
        slots::Slots,
        solitaire::Solitaire,
        trivia::{Trivia, ladder::RUNGS},
    },
    seed::Seed,
    time::Timestamp,
};

use super::crash;
use crate::{
    auth::Player,
    casino::Casino,
    quiz,
    store::{Db, StoreError},
};

fn dealt<G: Into<RoundEngine>>(round: Result<G, RoundRefusal>) -> Result<RoundEngine, StoreError> {
    Ok(round.map_err(ApiError::from)?.into())
}

/// Answers the round, and the player's seed if it was used. A used seed is replaced at once.
pub(super) async fn deal(
    db: &mut Db<'_, '_>,
    casino: &Casino,
    player: &Player,
    start: RoundStart,
    client_seed: &ClientSeed,
    now: Timestamp,
) -> Result<(RoundEngine, Option<Seed>), StoreError> {
    let seed = db.next_seed(player.id).await?;
    let dice = &mut Dice::new(seed, client_seed);
    // A pick from the server's own bank cannot be checked, so its seed is never shown.
    let private_dice = || Dice::new(casino.world.seed(), client_seed);
    let rake = casino.settings.rake;
    let engine = match start {
        RoundStart::Hangman(start) => {
            let mut drawn = quiz::draw(db, player.id, start.tier, 1, &mut private_dice()).await?;
            let phrase: Phrase = drawn.pop().ok_or_else(|| StoreError::failed("no phrases"))?;
            quiz::show(db, player.id, &phrase).await?;
            let round = Hangman::new(start, rake, phrase);
            return Ok((dealt(round.map_err(RoundRefusal::Hangman))?, None));
        }
        RoundStart::Trivia(start) => {
            let dice = &mut private_dice();
            let questions = quiz::draw(db, player.id, start.tier, RUNGS, dice).await?;
            let round = Trivia::new(start, rake, questions, dice, now);
            return Ok((dealt(round.map_err(RoundRefusal::Trivia))?, None));
        }
        RoundStart::Crash(start) => {
            return Ok((crash::board(db, player, start, client_seed, now).await?.into(), None));
        }
        RoundStart::Solitaire(start) => {
            dealt(Solitaire::deal(start, rake, dice).map_err(RoundRefusal::Solitaire))?
        }
        RoundStart::Slots(start) => dealt(Slots::spin(start, dice).map_err(RoundRefusal::Slots))?,
        RoundStart::Roulette(start) => {
            let last = db.last_play(player.id, RoundKind::Roulette).await?;
            let before = match last.and_then(|details| serde_json::from_str(&details).ok()) {
                Some(RoundInfo { view: RoundView::Roulette(spin), .. }) => spin.recent,
                _ => Vec::new(),
            };
            dealt(Roulette::spin(&start, dice, &before).map_err(RoundRefusal::Roulette))?
        }
    };
    db.set_next_seed(player.id, casino.world.seed()).await?;
    Ok((engine, Some(seed)))
}
