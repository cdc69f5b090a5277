//! Keeps an eye on a player's own table while their connection follows another.

use pete_shared::{
    games::GameView,
    ids::{Decision, TableId},
    protocol::{AnyView, ApiError, ErrorCode, HindranceCause, PlayerState, TableInfo},
    time::Timestamp,
};
use tokio::sync::broadcast::error::RecvError;

use crate::tables::{Onlooker, Subscription, Tables};

/// What a player must know of their table, wherever they are looking.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Call {
    /// What they are being asked, and until when.
    question: Option<(Decision, Option<Timestamp>)>,
    hindrance: Option<HindranceCause>,
}

impl Call {
    fn of(table: &TableInfo, view: Option<&GameView>) -> Self {
        let is_asked = view.is_some_and(GameView::awaits_viewer);
        Self {
            question: is_asked.then_some((table.decision, table.deadline_ms)),
            hindrance: table.hindrance.as_ref().map(|hindrance| hindrance.cause),
        }
    }
}

#[derive(Default)]
pub(super) struct OwnTurn {
    table: Option<Subscription>,
    told: Call,
}

impl OwnTurn {
    /// Notes the state that the player has just been sent.
    pub fn note(&mut self, state: &PlayerState) {
        let view = state.view.clone().and_then(AnyView::table);
        self.told =
            state.table.as_ref().map(|table| Call::of(table, view.as_ref())).unwrap_or_default();
    }

    /// Minds this table, or none.
    pub async fn mind(
        &mut self,
        tables: &Tables,
        table: Option<TableId>,
        who: Onlooker,
    ) -> Result<(), ApiError> {
        self.table = match table {
            Some(table) => match tables.look(table, who).await {
                Err(error) if error.code == ErrorCode::NotFound => None,
                look => Some(look?),
            },
            None => None,
        };
        Ok(())
    }

    /// Whether the table asks something other than what the player was last told.
    pub fn is_stale(&self, who: Onlooker) -> bool {
        let frame = self.table.as_ref().map(|table| table.snapshot.view_for(who));
        frame.is_some_and(|frame| Call::of(&frame.table, frame.view.as_ref()) != self.told)
    }

    /// Waits for the table's next step. Answers false if track of it is lost instead.
    pub async fn moved(&mut self) -> bool {
        let Some(table) = &mut self.table else { return std::future::pending().await };
        match table.steps.recv().await {
            Ok(step) => table.snapshot = step,
            Err(RecvError::Lagged(_)) => {}
            Err(RecvError::Closed) => self.table = None,
        }
        self.table.is_some()
    }
}
