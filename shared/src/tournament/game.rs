//! The game at a tournament's tables.

use crate::{
    chips::{BasisPoints, Chips},
    games::Engine,
    protocol::{ApiError, ErrorCode, TournamentTerms},
    seed::Seed,
    table::BuyIn,
};

impl TournamentTerms {
    /// A table on these terms, with nobody at it. It checks the `rules`.
    pub fn open(&self, seed: Seed) -> Result<Engine, ApiError> {
        let (game, structure) = (self.game(), self.structure(0));
        let tier = game.offer().tiers.first().map_or("", |tier| tier.key);
        let setup = game.offer().setup(tier, None, Some(0), BasisPoints::ZERO, seed)?;
        let mut engine = Engine::open_with(game, setup, self.rules.as_ref())?;
        let not_poker = || ErrorCode::Invalid.because("A tournament plays poker.");
        engine.poker_mut().ok_or_else(not_poker)?.make_freezeout();
        engine.resize(structure.seats.into());
        engine.chairs_mut().set_buy_in(BuyIn { min: structure.stack, max: structure.stack });
        engine.check_options()?;
        // With no room above any stack, no view offers a top-up.
        engine.chairs_mut().set_buy_in(BuyIn { min: Chips::ZERO, max: Chips::ZERO });
        Ok(engine)
    }
}
