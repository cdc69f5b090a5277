//! A club's page: its next night, its season, its past and its members.

mod handle;
mod members;
mod season;
mod settings;

use handle::Club;
use leptos::prelude::*;
use members::Members;
use pete_shared::protocol::{Action, ClubView, NightSummary, Role};
use season::Standings;
pub use settings::FoundForm;
use settings::SettingsForm;

use super::{
    lists::{night_list, older_nights, summary},
    plan::PlanForm,
};
use crate::{
    browser,
    gatherings::NamedButton,
    ui::{Confirm, ShareLink, Shareable, SheetButton},
};

/// Draws a club's tournaments.
pub type ClubPanel = fn(Memo<ClubView>) -> AnyView;

/// `changed` is notified whenever the club should be fetched again.
#[component]
pub fn ClubRoom(view: Memo<ClubView>, changed: Trigger, tournaments: ClubPanel) -> impl IntoView {
    let club = Club::new(view, changed);
    let can_see = club.part(|club| club.can_see);
    let gate = move || {
        view! {
            <section class="panel gate">
                <p>"This club is closed. Only its members can look inside."</p>
                <Joining club />
            </section>
        }
    };
    view! { <Show when=move || can_see.get() fallback=gate><Inside club tournaments /></Show> }
}

#[component]
fn Joining(club: Club) -> impl IntoView {
    let state = club.part(|club| (club.role, club.can_join, club.approve));
    move || {
        match state.get() {
        (Some(Role::Applicant), ..) => view! {
            <p class="banner" role="status">"You have asked to join. This page opens when a host lets you in."</p>
            {club.button("Withdraw", "button", Action::LeaveClub { club: club.id.into() })}
        }
        .into_any(),
        (_, true, approve) => {
            let label = if approve { "Ask to join" } else { "Join the club" };
            view! { <NamedButton label gold=true action=Action::JoinClub { club: club.id.into() } done=club.changed /> }.into_any()
        }
        _ => ().into_any(),
    }
    }
}

fn lead(night: Option<NightSummary>) -> AnyView {
    match night {
        Some(night) => view! {
            <a class="baize-card" href=format!("/night/{}", night.id)>
                <b class="headline"><bdi>{night.name.clone()}</bdi></b>
                <span>{summary(&night)}</span>
            </a>
        }
        .into_any(),
        None => view! { <p class="baize-card headline">"No night is planned"</p> }.into_any(),
    }
}

#[component]
fn Inside(club: Club, tournaments: ClubPanel) -> impl IntoView {
    let next =
        club.part(|club| club.nights.first().filter(|night| night.status.is_live()).cloned());
    let others = club.part(|club| {
        let leads = club.nights.first().is_some_and(|night| night.status.is_live());
        (Vec::from_iter(club.nights.iter().skip(leads.into()).cloned()), club.older)
    });
    let others = move || {
        let (nights, older) = Some(others.get()).filter(|(nights, _)| !nights.is_empty())?;
        Some(view! {
            <section class="panel" aria-label="Nights">
                <h2>"Nights"</h2>
                {night_list(nights)}
                {older_nights(format!("/api/clubs/{}/nights", club.id), older)}
            </section>
        })
    };
    let (can_host, can_leave) = (club.part(|club| club.can_host), club.part(|club| club.can_leave));
    let (changing, leaving) = (RwSignal::new(false), RwSignal::new(false));
    let calendar = move || {
        let path = club.view.get_untracked().calendar?;
        let link = browser::site() + &path;
        Some(view! {
            <p class="hint">"Subscribe to this address in your calendar, and each night appears in it."</p>
            <a class="button" rel="external" href=link.replacen("https:", "webcal:", 1).replacen("http:", "webcal:", 1)>"Open in your calendar"</a>
            <Shareable label="The calendar’s address" copy="Copy address" text=link />
        })
    };
    view! {
        <p class="hint"><bdi>{club.part(|club| club.tagline.clone())}</bdi></p>
        <div class="spread" data-felt=move || club.view.read().felt.map(|felt| felt.key())>
            <div class="column">
                <section class="panel" aria-label="The next night">
                    {move || lead(next.get())}
                    <Joining club />
                    <Show when=move || can_host.get()>
                        <SheetButton title="Plan a night" gold=true>
                            <PlanForm club=club.id usual=club.view.get_untracked().usual />
                        </SheetButton>
                    </Show>
                    <div class="pair">
                        <SheetButton title="Invite friends">
                            <ShareLink kind="club" id=club.id.to_string() hint="Pin this link in your chat. It always leads to the next night." />
                        </SheetButton>
                        <SheetButton title="Calendar">{calendar()}</SheetButton>
                    </div>
                </section>
                {tournaments(club.view)}
                <Standings club />
                {others}
            </div>
            <div class="column">
                <Members club />
                <Show when=move || can_host.get()>
                    <SheetButton title="Club settings" open=changing><SettingsForm club open=changing /></SheetButton>
                </Show>
                <Show when=move || can_leave.get()>
                    <button class="button" on:click=move |_| leaving.set(true)>"Leave the club"</button>
                </Show>
                <Confirm
                    open=leaving
                    question="Leave this club?"
                    cost="If it is closed, a host will have to let you back in."
                    deed="Yes, leave"
                    on_confirm=move || club.send(Action::LeaveClub { club: club.id.into() })
                />
            </div>
        </div>
    }
}
