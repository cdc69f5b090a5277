//! The watched night or tournament, and what a viewer can ask of either.

use leptos::prelude::*;
use leptos_router::{
    NavigateOptions,
    hooks::{use_navigate, use_query_map},
};
use pete_shared::{ids::TableId, protocol::Action};

use crate::{
    session::{Session, Watched, session},
    ui::Submission,
};

pub struct Gathering<Id, V: Send + Sync + 'static> {
    pub session: Session,
    pub id: Id,
    pub view: Memo<V>,
    pub submission: Submission,
}

impl<Id: Copy, V: Send + Sync> Copy for Gathering<Id, V> {}

impl<Id: Copy, V: Send + Sync> Clone for Gathering<Id, V> {
    fn clone(&self) -> Self {
        *self
    }
}

/// Draws once it has come. It keeps the last view while it is taken down.
pub fn with_gathering<Id, V>(
    watched: Watched<Id, V>,
    draw: fn(Gathering<Id, V>) -> AnyView,
) -> AnyView
where
    Id: Copy + PartialEq + Send + Sync + 'static,
    V: Clone + PartialEq + Send + Sync + 'static,
{
    let (session, id) = (session(), Memo::new(move |_| watched.found()));
    let current = move || watched.read(V::clone);
    let drawn = move || {
        let (id, first) = (id.get()?, untrack(current)?);
        let view =
            Memo::new(move |last| current().unwrap_or_else(|| last.unwrap_or(&first).clone()));
        Some(untrack(|| {
            draw(Gathering { session, id, view, submission: Submission::with_notice(session) })
        }))
    };
    drawn.into_any()
}

impl<Id: Copy + Send + Sync + 'static, V: Send + Sync> Gathering<Id, V> {
    /// One whose refusals the sheet shows, since a notice would be behind it.
    pub fn in_sheet(self) -> Self {
        Self { submission: Submission::default(), ..self }
    }

    /// One part of the view, which wakes its readers only when that part changes.
    pub fn part<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&V) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| read(&self.view.read()))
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

    /// A button that is shown for as long as it would work.
    pub fn offer(
        self,
        can: fn(&V) -> bool,
        label: &'static str,
        class: &'static str,
        action: Action,
    ) -> AnyView {
        let can = self.part(can);
        (move || can.get().then(|| self.button(label, class, action.clone()))).into_any()
    }
}

/// Takes the viewer to their table when they are given a seat, or moved.
pub fn follow_seat(table: Memo<Option<TableId>>) {
    let navigate = use_navigate();
    let go = move |now: &Option<_>, _: Option<&_>, _: Option<()>| {
        let here = window().location().pathname().unwrap_or_default();
        if let Some(path) = now.map(|table| format!("/table/{table}")).filter(|path| *path != here)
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

/// Whether the page at `path` was reached by planning it. The mark is taken out of its address.
pub fn is_just_planned(path: String) -> bool {
    let (planned, navigate) =
        (use_query_map().read_untracked().get("invite").is_some(), use_navigate());
    if planned {
        let options = || NavigateOptions { replace: true, ..Default::default() };
        Effect::new(move || navigate(&path, options()));
    }
    planned
}
