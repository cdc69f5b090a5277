//! A host's controls for the whole night.

use leptos::{prelude::*, wasm_split::wasm_split};
use pete_shared::{
    ids::TableId,
    protocol::{Guest, NightOrder, NightView},
};

use super::{guests::standing, night::Night, plan::ChangeForm, prompts::StartButton};
use crate::{
    chunks::Loaded,
    session::put,
    ui::{Confirm, Sheet, SheetButton, lazy_contents},
};

#[component]
pub fn HostSheet(night: Night, open: RwSignal<bool>) -> impl IntoView {
    let in_charge = night.part(|night| night.status.is_live() && !night.ending && night.can_host);
    Effect::new(move || {
        if !in_charge.get() {
            put(open, false);
        }
    });
    view! { <Sheet open title="Run the night"><Controls night=night.in_sheet() /></Sheet> }
}

#[wasm_split(planning, wasm_split_path = leptos::wasm_split, fallible)]
fn change_form() -> Loaded<fn(Night, RwSignal<bool>) -> AnyView> {
    Ok(|night, open| view! { <ChangeForm night open /> }.into_any())
}

#[component]
fn Controls(night: Night) -> impl IntoView {
    let changing = RwSignal::new(false);
    let breakable = night.part(|night| {
        Vec::from_iter(
            night
                .seating
                .iter()
                .filter(|table| table.can_break)
                .map(|table| (table.id, table.number)),
        )
    });
    let breaks = move || {
        let button = |(id, number): (TableId, u8)| {
            night.button(
                format!("Close table {number}"),
                "button",
                night.order(NightOrder::BreakTable { table: id.into() }),
            )
        };
        breakable.get().into_iter().map(button).collect_view()
    };
    let guests = night.part(|night| {
        Vec::from_iter(night.guests.iter().filter(|guest| !guest.owner && !guest.you).cloned())
    });
    view! {
        {night.submission.refusal()}
        <div class="menu table-menu">
            <StartButton night class="button gold" />
            {night.offer(|night| night.can_pause, "Pause", "button", night.order(NightOrder::Pause))}
            {night.offer(|night| night.can_resume, "Resume", "button gold", night.order(NightOrder::Resume))}
            <SheetButton title="Change the terms" open=changing>{lazy_contents(change_form(), move |draw| draw(night, changing))}</SheetButton>
            {night.offer(|night| night.can_add_table, "Add a table", "button", night.order(NightOrder::AddTable))}
            {night.offer(|night| night.can_even_out, "Even out the tables", "button", night.order(NightOrder::EvenOut))}
            {breaks}
            {night.offer(|night| !night.quiet, "Mute the whole chat", "button", night.order(NightOrder::Mute { player: None }))}
            {night.offer(|night| night.quiet, "Unmute the chat", "button", night.order(NightOrder::Unmute { player: None }))}
            <Ending night />
        </div>
        <ul>
            <For each=move || guests.get() key=|guest| guest.player.0 let:guest><GuestRow night first=guest /></For>
        </ul>
    }
}

/// Ending the night or calling it off, for whoever may.
#[component]
pub fn Ending(night: Night) -> impl IntoView {
    let (can, asking) =
        (night.part(|night| (night.can_cancel, night.can_end)), RwSignal::new(false));
    move || {
        let (label, question, cost, deed, order) = match can.get() {
            (true, _) => (
                "Call it off",
                "Call this night off?",
                "Everyone gets up before a card is dealt.",
                "Yes, call it off",
                NightOrder::Cancel,
            ),
            (_, true) => (
                "End the night",
                "End the night?",
                "The hands in play finish first, then everyone cashes out.",
                "Yes, end it",
                NightOrder::End,
            ),
            _ => return None,
        };
        Some(view! {
            <button class="button fold" on:click=move |_| asking.set(true)>{label}</button>
            <Confirm open=asking question cost deed on_confirm=move || night.send(night.order(order.clone())) />
        })
    }
}

fn orders_for(night: &NightView, guest: &Guest) -> Vec<(String, NightOrder)> {
    let (player, is_here) = (
        guest.player,
        guest.table.is_some() || night.waiting.iter().any(|queued| queued.player == guest.player),
    );
    let orders = [
        (!guest.muted, "Mute", NightOrder::Mute { player: Some(player) }),
        (guest.muted, "Unmute", NightOrder::Unmute { player: Some(player) }),
        (
            night.can_name_hosts && !guest.host,
            "Make co-host",
            NightOrder::CoHost { player, host: Some(true) },
        ),
        (
            night.can_name_hosts && guest.host,
            "Not a co-host",
            NightOrder::CoHost { player, host: Some(false) },
        ),
        (is_here, "Send home", NightOrder::Remove { player, bar: Some(false) }),
        (!guest.barred, "Send home and bar", NightOrder::Remove { player, bar: Some(true) }),
        (guest.barred, "Let back in", NightOrder::Unbar { player }),
    ];
    let others = night.seating.iter().filter(|table| {
        guest.table.is_some_and(|own| own != table.id) && table.people < table.seats
    });
    let moves = others.map(|table| {
        (
            format!("Move to table {}", table.number),
            NightOrder::MovePlayer { player, table: table.id.into() },
        )
    });
    orders
        .into_iter()
        .filter(|order| order.0)
        .map(|(_, label, order)| (label.to_owned(), order))
        .chain(moves)
        .collect()
}

#[component]
fn GuestRow(night: Night, first: Guest) -> impl IntoView {
    let row = night.part(move |night| {
        let guest =
            night.guests.iter().find(|guest| guest.player == first.player).unwrap_or(&first);
        (guest.name.clone(), standing(night, guest), orders_for(night, guest))
    });
    let buttons = move || {
        row.get()
            .2
            .into_iter()
            .map(|(label, order)| night.button(label, "button", night.order(order)))
            .collect_view()
    };
    view! {
        <li>
            <details class="fold-out">
                <summary><b><bdi>{move || row.get().0}</bdi></b> <small>{move || row.get().1}</small></summary>
                <div class="menu table-menu">{buttons}</div>
            </details>
        </li>
    }
}
