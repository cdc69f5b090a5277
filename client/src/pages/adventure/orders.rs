//! Giving gogobee an order for one's own adventurer, and following it to its verdict.

use std::time::Duration;

use leptos::prelude::*;
use pete_shared::{
    adventure::{Deed, EquipAction, Ruling, SheetOrder, Task},
    protocol::{Action, ErrorCode, Guid},
};

use super::words::spelt;
use crate::{
    session::session,
    ui::{Form, Sheet, Submission, dotted, entry, fetched, looking_again, stamp, when},
};

/// By then a push has shown what an order did.
const NEXT_PUSH: Duration = Duration::from_secs(150);

/// What a player is shown before an order is sent.
#[derive(Clone)]
pub struct Proposal {
    pub action: Action,
    pub button: String,
    pub heading: String,
    /// Each with whether it is for the better, if it is either.
    pub points: Vec<(String, Option<bool>)>,
}

#[derive(Clone, Copy)]
pub struct OwnOrders {
    all: Memo<Vec<SheetOrder>>,
    changed: Trigger,
    cancelling: Submission,
    proposal: RwSignal<Option<Proposal>>,
    open: RwSignal<bool>,
}

/// Where a pending order stands, or how one ended without gogobee.
pub fn progress(status: &str, unattended: bool, can_cancel: bool) -> &'static str {
    match status {
        Ruling::CANCELLED => "You cancelled it.",
        Ruling::EXPIRED => "gogobee did not come for it within an hour. It cost nothing.",
        _ if unattended && can_cancel => {
            "gogobee has not been by lately. This will wait for up to an hour."
        }
        _ if unattended => "gogobee has it, but has not been by lately.",
        _ if can_cancel => "Waiting for gogobee.",
        _ => "gogobee has it.",
    }
}

/// `answered` is called whether or not it was in time.
pub fn cancel_button(
    guid: Guid,
    submission: Submission,
    answered: impl Fn() + Copy + 'static,
) -> AnyView {
    let (session, means) = (session(), guid.0.clone());
    let cancel = move |_| {
        let sent = session.send(Action::CancelOrder { guid: guid.clone() });
        submission.run(async move {
            let outcome = sent.await;
            answered();
            outcome
        });
    };
    view! { <button class="button" data-means=means disabled=submission.busy on:click=cancel>"Cancel"</button> }.into_any()
}

/// gogobee's verdict on an order in a sentence, and whether it was carried out.
pub type Told = (Guid, String, bool);

/// Says each new verdict, since its list may be far down the page. A refusal stays until it is dismissed.
pub fn announce(verdicts: impl Fn() -> Option<Vec<Told>> + 'static) {
    let session = session();
    let tell = move |now: &Option<Vec<Told>>, before: Option<&Option<Vec<Told>>>, _: Option<()>| {
        let Some((now, before)) = now.as_ref().zip(before.and_then(Option::as_ref)) else { return };
        match now.iter().find(|(guid, ..)| before.iter().all(|(old, ..)| old != guid)) {
            Some((_, words, true)) => session.notify(words.clone()),
            Some((_, words, false)) => session.refuse(ErrorCode::Conflict.because(words)),
            None => {}
        }
    };
    Effect::watch(verdicts, tell, false);
}

fn told(order: &SheetOrder) -> Option<Told> {
    let is_done = order.status.0 == Ruling::APPLIED;
    let plainly = if is_done { "Done.".to_owned() } else { spelt(order.status.rejection()?) };
    let verdict = if order.detail.is_empty() { &plainly } else { &order.detail };
    let refused = if is_done { "" } else { " was refused" };
    Some((order.guid.clone(), format!("“{}”{refused}: {verdict}", title(&order.task)), is_done))
}

fn title(task: &Task) -> String {
    match task {
        Task::Adventure { action, .. } => deed_title(*action).to_owned(),
        Task::Equipment { action, item_name, .. } => format!("{} {item_name}", verb(*action)),
    }
}

impl OwnOrders {
    pub fn new() -> Self {
        let (session, changed, looks) = (session(), Trigger::new(), looking_again());
        let lists = ["/api/equip/orders", "/api/adventure/orders"].map(|url| {
            fetched::<Vec<SheetOrder>>(move || {
                changed.track();
                session.is_signed_in().then(|| url.to_owned())
            })
        });
        let all = Memo::new(move |_| {
            let mut all = Vec::<SheetOrder>::new();
            for order in lists.iter().filter_map(|list| list.get()?.ok()).flatten() {
                all.insert(
                    all.partition_point(|other| other.created_at.0 >= order.created_at.0),
                    order,
                );
            }
            all
        });
        let look = move |(): &(), _: Option<&()>, _: Option<()>| {
            if all.read_untracked().iter().any(|order| order.status.is_pending()) {
                changed.notify();
            }
        };
        // A push can show what an order did, and must not get ahead of its verdict.
        Effect::watch(
            move || {
                looks.track();
                session.edition.track();
            },
            look,
            false,
        );
        announce(move || {
            let has_loaded = lists.iter().all(|list| list.read().is_some());
            has_loaded.then(|| all.read().iter().filter_map(told).collect())
        });
        Self {
            all,
            changed,
            cancelling: Submission::with_notice(session),
            proposal: RwSignal::default(),
            open: RwSignal::default(),
        }
    }

    /// It waits while an order that `repeats` it has no verdict, or is not in the pushes yet.
    pub fn button(
        self,
        (words, label): (String, String),
        proposal: Proposal,
        repeats: impl Fn(&Task) -> bool + Send + Sync + 'static,
    ) -> AnyView {
        let session = session();
        let waits = Memo::new(move |_| {
            session.edition.track();
            let (all, lately) = (self.all.read(), (session.now() - NEXT_PUSH).seconds());
            let last = all.iter().find(|order| repeats(&order.task))?;
            match last.status.0.as_str() {
                Ruling::PENDING => Some("Ordered"),
                Ruling::APPLIED if last.updated_at.0 > lately.0 => Some("Done"),
                _ => None,
            }
        });
        let propose = move |_| {
            self.proposal.set(Some(proposal.clone()));
            self.open.set(true);
        };
        view! {
            <button class="button" aria-label=label disabled=move || waits.get().is_some() on:click=propose>
                {move || waits.get().map_or(words.clone(), str::to_owned)}
            </button>
        }
        .into_any()
    }

    pub fn deed_button(self, deed: Deed) -> AnyView {
        let point = match deed {
            Deed::Extract => "You leave with your loot, and can resume the run within seven days.",
            Deed::SiegeJoin => "This is your one bout against the boss today.",
        };
        let title = deed_title(deed).to_owned();
        let proposal = Proposal {
            action: Action::AdventureOrder { kind: deed },
            button: if deed == Deed::Extract { "Extract now" } else { "Fight now" }.to_owned(),
            heading: title.clone(),
            points: vec![(point.to_owned(), None)],
        };
        self.button(
            (title.clone(), title),
            proposal,
            move |task| matches!(task, Task::Adventure { action, .. } if *action == deed),
        )
    }

    /// The latest orders with their verdicts, and the sheet that a new one is confirmed in.
    pub fn panel(self) -> AnyView {
        view! {
            <Show when=move || !self.all.read().is_empty()>
                <section class="panel" aria-label="Your orders">
                    <h2>"Your orders"</h2>
                    <ul class="short-list" aria-live="polite" tabindex="0">{move || self.all.get().into_iter().map(|order| self.row(order)).collect_view()}</ul>
                    <small>"Your sheet can take two minutes to show the result."</small>
                </section>
            </Show>
            <Sheet open=self.open title="Give the order?">{self.proposal.get_untracked().map(|proposal| self.confirm(proposal))}</Sheet>
        }
        .into_any()
    }

    fn confirm(self, Proposal { action, button, heading, points }: Proposal) -> AnyView {
        let (session, submission) = (session(), Submission::default());
        let submit = move |()| {
            let action = action.clone();
            submission.run(async move {
                session.send(action).await?;
                session.notify("Your order is in, under “Your orders”.");
                self.changed.notify();
                self.open.try_set(false);
                Ok(())
            });
        };
        let point = |(words, better): (String, Option<bool>)| {
            view! { <li class="entry"><span class="entry-words">{words}</span>{better.map(|better| if better { stamp("good", "Better") } else { stamp("bad", "Worse") })}</li> }
        };
        view! {
            <Form submission button on_submit=Callback::new(submit)>
                <p><b><bdi>{heading}</bdi></b></p>
                <ul>{points.into_iter().map(point).collect_view()}</ul>
            </Form>
        }
        .into_any()
    }

    fn row(self, order: SheetOrder) -> AnyView {
        let SheetOrder { guid, task, status, detail, created_at, can_cancel, unattended, .. } =
            order;
        let name = title(&task);
        let (end, plainly) = match (status.0.as_str(), status.rejection()) {
            (Ruling::APPLIED, _) => (stamp("good", "Done"), String::new()),
            (_, Some(why)) => (stamp("bad", "Refused"), spelt(why)),
            (other, _) => {
                let end = if status.is_pending() {
                    stamp("waiting", "Pending")
                } else {
                    stamp("plain", "Void")
                };
                (end, progress(other, unattended, can_cancel).to_owned())
            }
        };
        let end = if can_cancel {
            cancel_button(guid, self.cancelling, move || self.changed.notify())
        } else {
            end.into_any()
        };
        entry(
            name,
            dotted([when(created_at), if detail.is_empty() { plainly } else { detail }]),
            end,
        )
        .into_any()
    }
}

fn deed_title(deed: Deed) -> &'static str {
    match deed {
        Deed::Extract => "Extract from the run",
        Deed::SiegeJoin => "Join the siege",
    }
}

pub fn verb(action: EquipAction) -> &'static str {
    match action {
        EquipAction::Equip => "Equip",
        EquipAction::Unequip => "Take off",
        EquipAction::Upgrade => "Upgrade to",
        EquipAction::Repair => "Repair",
    }
}
