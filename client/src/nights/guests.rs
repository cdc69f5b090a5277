//! Who is coming to a night, and where they sit.

use leptos::prelude::*;
use pete_shared::protocol::{Action, Guest, NightTable, NightView};

use super::night::Night;
use crate::ui::{dotted, entry, face_of, person};

const CROWD: usize = 7;

pub fn standing(night: &NightView, guest: &Guest) -> String {
    let table = night.seating.iter().find(|table| Some(table.id) == guest.table);
    let place = match (table, guest.coming) {
        _ if guest.barred => "Barred".to_owned(),
        (Some(table), _) if night.seating.len() > 1 => format!("At table {}", table.number),
        (Some(_), _) => "Seated".to_owned(),
        _ if night.waiting.iter().any(|queued| queued.player == guest.player) => {
            "Waiting for a seat".to_owned()
        }
        _ if night.requests.iter().any(|request| request.player == guest.player) => {
            "Asked to sit".to_owned()
        }
        (None, Some(true)) => "Coming".to_owned(),
        (None, Some(false)) => "Not coming".to_owned(),
        (None, None) => String::new(),
    };
    let role = if guest.owner {
        "Host"
    } else if guest.host {
        "Co-host"
    } else {
        ""
    };
    dotted([role.to_owned(), place])
}

#[component]
pub fn GuestList(night: Night) -> impl IntoView {
    let rows = night.part(|night| {
        Vec::from_iter(
            night
                .guests
                .iter()
                .map(|guest| (guest.player, guest.name.clone(), standing(night, guest))),
        )
    });
    let row = |(player, name, standing): (_, String, _)| {
        person(face_of(Some(player), &name), name, standing, ())
    };
    view! {
        <section class="panel" aria-label="Who is coming">
            <h2>"Who is coming"</h2>
            <ul>{move || rows.get().into_iter().map(row).collect_view()}</ul>
        </section>
    }
}

/// The first few who are coming, gathered round the top of the page's table.
#[component]
pub fn Crowd(night: Night) -> impl IntoView {
    let coming = night.part(|night| {
        let coming =
            night.guests.iter().filter(|guest| guest.coming != Some(false) && !guest.barred);
        Vec::from_iter(coming.take(CROWD).map(|guest| guest.player))
    });
    let faces = move || coming.get().into_iter().map(|who| face_of(Some(who), "")).collect_view();
    view! { <div class="crowd">{faces}</div> }
}

/// Each table, to watch or to move to.
#[component]
pub fn Tables(night: Night) -> impl IntoView {
    let tables = night.part(|night| (night.seating.clone(), night.you.table));
    let row = move |NightTable { id, number, seats, people, can_move_here, .. }: NightTable,
                    is_own: bool| {
        let change = Action::ChangeTable { night: night.named(), table: id.into() };
        let buttons = view! {
            {can_move_here.then(|| night.button("Move here", "button", change))}
            <a class="button" href=format!("/table/{id}")>{if is_own { "Yours" } else { "Watch" }}</a>
        };
        entry(format!("Table {number}"), format!("{people} of {seats} seats taken"), buttons)
    };
    let rows = move || {
        let (tables, own) = tables.get();
        tables.into_iter().map(|table| row(table.clone(), Some(table.id) == own)).collect_view()
    };
    view! { <ul aria-label="Tables">{rows}</ul> }
}
