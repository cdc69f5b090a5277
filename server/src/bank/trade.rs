//! What a player may ask of the cage, and why no more. Refusals and their state use the same words.

use pete_shared::{
    chips::Chips,
    protocol::{ApiError, ErrorCode, Status},
};

use crate::{
    model::{LedgerAccount, PlayerId},
    store::{Db, InGame, StoreError},
};

const BUY_UP_TO: Chips = Chips::new(10_000);

/// Where a player stands with the cage.
pub struct Position {
    wallet: Chips,
    /// Buy-ins that have not been answered.
    pub pending: Chips,
    game: Option<InGame>,
}

impl Position {
    pub async fn of(db: &mut Db<'_, '_>, player: PlayerId) -> Result<Self, StoreError> {
        Ok(Self {
            wallet: db.balance(LedgerAccount::Wallet(player)).await?,
            pending: db.pending_buyins(player).await?,
            game: db.game_of(player).await?,
        })
    }

    pub fn may_buy(&self) -> Chips {
        BUY_UP_TO.above(self.wallet + self.pending)
    }

    /// The answer to anyone who asks for more than [`may_buy`](Self::may_buy).
    pub fn buy_limit(&self) -> ApiError {
        let waiting = match self.pending {
            Chips::ZERO => String::new(),
            pending => format!(" and is waiting for {pending} more"),
        };
        let most = match self.may_buy() {
            Chips::ZERO => "no more".to_owned(),
            most => format!("at most {most}"),
        };
        ErrorCode::Invalid.because(format!(
            "A wallet can be bought up to {BUY_UP_TO} chips. Yours holds {}{waiting}, so you may buy {most}.",
            self.wallet
        ))
    }

    /// Why no amount at all can be cashed out.
    pub fn no_cashout(&self) -> Option<ApiError> {
        let conflict = |why: &str| Some(ErrorCode::Conflict.because(why));
        match self.game {
            Some(InGame::Round(game)) => {
                conflict(&format!("Finish your round of {} before you cash out.", game.title()))
            }
            Some(InGame::Table(Status::Impounded)) => {
                conflict("Your table is frozen. You can cash out once an admin has settled it.")
            }
            Some(InGame::Table(_)) => conflict("You can cash out once you have left your table."),
            None => {
                self.wallet.is_zero().then(|| ErrorCode::Invalid.because("Your wallet is empty."))
            }
        }
    }
}
