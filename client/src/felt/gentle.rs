//! The host's switch for gentle bots, which is offered only where the table allows them.

use leptos::prelude::*;
use pete_shared::protocol::{ApiError, HostOrder, TableBots};

use super::actions::Actions;
use crate::ui::{fetched, toggle};

#[derive(Clone, Copy)]
pub struct GentleBots {
    actions: Actions,
    stored: RwSignal<Option<Result<TableBots, ApiError>>>,
    /// Absent until the switch is touched.
    wanted: RwSignal<Option<bool>>,
}

impl GentleBots {
    pub fn new(actions: Actions) -> Self {
        let address = actions.game.poker().map(|_| format!("/api/tables/{}/bots", actions.table));
        Self { actions, stored: fetched(move || address.clone()), wanted: RwSignal::new(None) }
    }

    pub fn field(self) -> impl IntoView {
        move || {
            let stored = self.stored.get()?.ok().filter(|bots| bots.may_be_gentle)?;
            let on = Signal::derive(move || self.wanted.get().unwrap_or(stored.gentle));
            let ask = Callback::new(move |on| self.wanted.set(Some(on)));
            Some(toggle(
                "Gentle bots".to_owned(),
                "For beginners: they bet less, and call more",
                on,
                ask,
            ))
        }
    }

    pub async fn save(self) -> Result<(), ApiError> {
        if let Some(on) = self.wanted.try_get_untracked().flatten() {
            self.actions.session.send(self.actions.host_action(HostOrder::Gentle { on })).await?;
        }
        Ok(())
    }
}
