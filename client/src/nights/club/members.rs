//! A club's members, and those who have asked to be.

use leptos::prelude::*;
use pete_shared::protocol::{ClubMember, ClubOrder, Role};

use super::handle::Club;
use crate::ui::{Confirm, face_of, person};

#[component]
pub fn Members(club: Club) -> impl IntoView {
    let (requests, members) =
        (club.part(|club| club.requests.clone()), club.part(|club| club.members.clone()));
    let applicant = move |ClubMember { player, name, .. }: ClubMember| {
        let buttons = (
            club.button(
                "Decline",
                "button",
                club.order(ClubOrder::Decline { player: Some(player) }),
            ),
            club.button(
                "Let in",
                "button call",
                club.order(ClubOrder::Approve { player: Some(player) }),
            ),
        );
        person(face_of(Some(player), &name), name, "Asks to join".to_owned(), buttons)
    };
    let key = |member: &ClubMember| {
        (member.player.0, member.name.clone(), member.role as u8, member.can_remove)
    };
    view! {
        <section class="panel" aria-label="Members">
            <h2>"Members"</h2>
            <ul>
                <For each=move || requests.get() key children=applicant />
                <For each=move || members.get() key let:member><Member club member /></For>
            </ul>
        </section>
    }
}

#[component]
fn Member(club: Club, member: ClubMember) -> impl IntoView {
    let ClubMember { player, name, role, you, can_remove } = member;
    let title = match role {
        Role::Owner => "Owner",
        Role::Host => "Host",
        Role::Member | Role::Applicant => "",
    };
    let can_name = club.part(|club| club.can_name_hosts);
    let face = face_of(Some(player), &name);
    if you || !can_remove {
        return person(face, name, title.to_owned(), ()).into_any();
    }
    let (removing, handing_over) = (RwSignal::new(false), RwSignal::new(false));
    let (label, host) =
        if role == Role::Host { ("Not a host", false) } else { ("Make host", true) };
    view! {
        <li>
            <details class="fold-out">
                <summary>{face}<b><bdi>{name.clone()}</bdi></b> <small>{title}</small></summary>
                <div class="menu table-menu">
                    <Show when=move || can_name.get()>
                        {club.button(label, "button", club.order(ClubOrder::CoHost { player, host: Some(host) }))}
                        <button class="button" on:click=move |_| handing_over.set(true)>"Make owner"</button>
                    </Show>
                    <button class="button" on:click=move |_| removing.set(true)>"Remove"</button>
                </div>
            </details>
            <Confirm
                open=handing_over
                question="Give the club away?"
                cost=format!("{name} will own it, and you stay a host.")
                deed="Hand it over"
                on_confirm=move || club.send(club.order(ClubOrder::HandOver { player }))
            />
            <Confirm
                open=removing
                question="Remove this member?"
                cost=format!("{name} will have to join again.")
                deed="Yes, remove"
                on_confirm=move || club.send(club.order(ClubOrder::Remove { player }))
            />
        </li>
    }
    .into_any()
}
