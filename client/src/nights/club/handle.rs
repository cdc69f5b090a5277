//! The club on the page, and what a viewer can ask of it.

use leptos::prelude::*;
use pete_shared::{
    ids::ClubId,
    protocol::{Action, ApiError, ClubHostRequest, ClubOrder, ClubView},
};

use crate::{
    session::{Session, session},
    ui::Submission,
};

#[derive(Clone, Copy)]
pub struct Club {
    session: Session,
    submission: Submission,
    pub id: ClubId,
    pub view: Memo<ClubView>,
    pub changed: Trigger,
}

impl Club {
    pub fn new(view: Memo<ClubView>, changed: Trigger) -> Self {
        let session = session();
        Self {
            session,
            submission: Submission::with_notice(session),
            id: view.read_untracked().id,
            view,
            changed,
        }
    }

    /// One part of the club, which wakes its readers only when that part changes.
    pub fn part<T: PartialEq + Send + Sync + 'static>(self, read: fn(&ClubView) -> T) -> Memo<T> {
        Memo::new(move |_| read(&self.view.read()))
    }

    pub fn order(self, order: ClubOrder) -> Action {
        Action::HostClub(ClubHostRequest { club: self.id.into(), order })
    }

    pub async fn perform(self, action: Action) -> Result<(), ApiError> {
        let outcome = self.session.send(action).await;
        self.changed.notify();
        outcome.map(drop)
    }

    pub fn send(self, action: Action) {
        self.submission.run(self.perform(action));
    }

    pub fn button(self, label: &'static str, class: &'static str, action: Action) -> AnyView {
        view! {
            <button class=class disabled=self.submission.busy on:click=move |_| self.send(action.clone())>{label}</button>
        }
        .into_any()
    }
}
