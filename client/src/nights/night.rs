//! The watched night, and what a viewer can ask of it.

use leptos::prelude::*;
use leptos_router::{NavigateOptions, hooks::use_navigate};
use pete_shared::{
    ids::{NightId, NightRef},
    protocol::{Action, NightHostRequest, NightOrder, NightView},
};

use crate::{
    session::{Session, session},
    ui::Submission,
};

#[derive(Clone, Copy)]
pub struct Night {
    pub session: Session,
    pub id: NightId,
    pub view: Memo<NightView>,
    pub submission: Submission,
}

/// Draws once the night has come. It keeps the last view while it is taken down.
pub fn with_night(draw: fn(Night) -> AnyView) -> AnyView {
    let session = session();
    let current = move || session.night.read(NightView::clone);
    let id = Memo::new(move |_| session.night.read(|night| night.id));
    let drawn = move || {
        let (id, first) = (id.get()?, untrack(current)?);
        let view =
            Memo::new(move |last| current().unwrap_or_else(|| last.unwrap_or(&first).clone()));
        Some(untrack(|| {
            draw(Night { session, id, view, submission: Submission::with_notice(session) })
        }))
    };
    drawn.into_any()
}

impl Night {
    /// One whose refusals the sheet shows, since a notice would be behind it.
    pub fn in_sheet(self) -> Self {
        Self { submission: Submission::default(), ..self }
    }

    /// One part of the night, which wakes its readers only when that part changes.
    pub fn part<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&NightView) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| read(&self.view.read()))
    }

    pub fn named(self) -> NightRef {
        self.id.into()
    }

    pub fn order(self, order: NightOrder) -> Action {
        Action::HostNight(NightHostRequest { night: self.named(), order })
    }

    pub fn send(self, action: Action) {
        self.submission.run(self.session.send(action));
    }

    pub fn button(self, label: impl Into<String>, class: &'static str, action: Action) -> AnyView {
        view! {
            <button class=class disabled=self.submission.busy on:click=move |_| self.send(action.clone())>
                {label.into()}
            </button>
        }
        .into_any()
    }

    /// A host's button, shown for as long as it would work.
    pub fn offer(
        self,
        can: fn(&NightView) -> bool,
        label: &'static str,
        class: &'static str,
        order: NightOrder,
    ) -> AnyView {
        let can = self.part(can);
        (move || can.get().then(|| self.button(label, class, self.order(order.clone())))).into_any()
    }

    /// Takes the viewer to their table when they are given a seat, or moved.
    pub fn follow_seat(self) {
        let (table, navigate) = (self.part(|night| night.you.table), use_navigate());
        let go = move |now: &Option<_>, _: Option<&_>, _: Option<()>| {
            let here = window().location().pathname().unwrap_or_default();
            if let Some(path) =
                now.map(|table| format!("/table/{table}")).filter(|path| *path != here)
            {
                // Back should not lead to the table that they were moved from.
                navigate(
                    &path,
                    NavigateOptions { replace: here.starts_with("/table/"), ..Default::default() },
                );
            }
        };
        Effect::watch(move || table.get(), go, false);
    }
}
