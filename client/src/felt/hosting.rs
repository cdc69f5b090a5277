//! The host's two sheets: the table's terms, and the people at it.

use leptos::prelude::*;
use pete_shared::{
    ids::Seat,
    narration,
    protocol::{Changes, HostOrder},
};

use super::{
    actions::{Actions, actions},
    game::Parts,
    gentle::GentleBots,
    options::{OptionForm, Purpose},
    shown::{ShownTable, shown_table},
    terms::{Clocks, LevelChoice, changed},
    venue::Venue,
};
use crate::{
    session::session,
    ui::{Confirm, Form, Stepper, Submission, Switch},
};

/// Every term as the next hand will have it.
fn next_terms(shown: ShownTable) -> Changes {
    let players = shown.scene.get().players;
    let bots = players.iter().flatten().filter(|player| player.bot).count();
    shown.info(|table| {
        table.changes.clone().unwrap_or_default().after(Changes {
            tier: Some(table.tier.clone()),
            seats: players.len().try_into().ok(),
            bots: bots.try_into().ok(),
            turn_seconds: Some(table.turn_seconds),
            time_bank_seconds: Some(table.time_bank_seconds),
            auto_deal: Some(table.auto_deal),
            rules: None,
        })
    })
}

/// Everyone seated or waiting to be.
fn people(shown: ShownTable) -> Vec<(Seat, String)> {
    let seated = Seat::all().zip(shown.scene.get().players);
    let seated = seated.filter_map(|(seat, who)| Some((seat, who.filter(|who| !who.bot)?.name)));
    let waiting = shown.info(|table| table.waiting.clone());
    let mut people: Vec<(Seat, String)> = seated.collect();
    people.retain(|(seat, _)| waiting.iter().all(|waiter| waiter.seat != *seat));
    people.extend(waiting.into_iter().map(|waiter| (waiter.seat, waiter.name)));
    people
}

#[component]
pub fn Terms(open: RwSignal<bool>, parts: Parts) -> impl IntoView {
    let (session, actions, submission) = (session(), actions(), Submission::default());
    let (shown, offer) = (actions.shown, actions.game.offer());
    let before = untrack(|| next_terms(shown));
    let level = LevelChoice::new(offer, offer.level(before.tier.as_ref()?).ok()?);
    let options = OptionForm::new(Purpose::Change, level, before.rules.clone());
    let (wanted_seats, wanted_bots) = (RwSignal::new(before.seats?), RwSignal::new(before.bots?));
    let seats = Signal::derive(move || wanted_seats.get().min(options.most_seats.get()));
    let clocks = Clocks::new(before.turn_seconds, before.time_bank_seconds?);
    let auto_deal = RwSignal::new(before.auto_deal?);
    let gentle = GentleBots::new(actions);

    let taken =
        Memo::new(move |_| Vec::from_iter(people(shown).into_iter().map(|(seat, _)| seat.0)));
    let fewest_seats = Signal::derive(move || {
        taken.get().into_iter().map(|seat| seat + 1).fold(offer.min_seats, u8::max)
    });
    let most_bots = Signal::derive(move || {
        let free = seats.get().saturating_sub(taken.read().len() as u8);
        if level.takes_bots() { offer.max_bots.min(free) } else { 0 }
    });
    let bots = Signal::derive(move || wanted_bots.get().min(most_bots.get()));
    let submit = move |()| {
        let changes = level.get().and_then(|level| {
            Ok(Changes {
                tier: changed(Some(level.key()), before.tier.clone()),
                seats: changed(Some(seats.get()), before.seats),
                bots: changed(Some(bots.get()), before.bots),
                turn_seconds: changed(clocks.turn_seconds.get(), before.turn_seconds),
                time_bank_seconds: changed(
                    clocks.time_bank_seconds.get(),
                    before.time_bank_seconds,
                ),
                auto_deal: changed(Some(auto_deal.get()), before.auto_deal),
                rules: options.get()?,
            })
        });
        submission.run(async move {
            let changes = changes?;
            if changes != Changes::default() {
                session.send(actions.host_action(HostOrder::Change(changes))).await?;
            }
            gentle.save().await?;
            open.try_set(false);
            Ok(())
        });
    };
    let pending = move || {
        let terms = narration::terms(actions.game, &shown.info(|table| table.changes.clone())?);
        let terms = if terms.is_empty() { "new rules".to_owned() } else { terms };
        Some(view! { <p class="hint">{format!("Already set for the next hand: {terms}.")}</p> })
    };
    Some(view! {
        <Form submission button="Apply from the next hand" on_submit=Callback::new(submit)>
            {pending}
            {offer.has_blinds.then(|| level.fields("No bots", Callback::new(|_| true)))}
            {(parts.options)(actions.game, options)}
            <div class="pair">
                <Stepper
                    label="Seats"
                    value=seats
                    least=fewest_seats
                    most=options.most_seats
                    on_change=move |count| wanted_seats.set(count)
                />
                <Show when=move || { offer.max_bots > 0 }>
                    <Stepper
                        label="Bots"
                        value=bots
                        least=0
                        most=most_bots
                        on_change=move |count| wanted_bots.set(count)
                    />
                </Show>
            </div>
            {gentle.field()}
            {clocks.fields()}
            <Switch label="Deal automatically" hint="Once two or more people are at the table" on=auto_deal />
        </Form>
    })
}

#[component]
pub fn Guests() -> impl IntoView {
    let (shown, submission) = (shown_table(), Submission::default());
    let guests = Memo::new(move |_| {
        let mut people = people(shown);
        people.retain(|(seat, _)| shown.info(|table| table.host != Some(*seat)));
        people
    });
    view! {
        <ul>
            <For each=move || guests.get() key=Clone::clone let:guest>
                <Guest seat=guest.0 name=guest.1 submission />
            </For>
        </ul>
        <Show when=move || guests.read().is_empty()><p class="hint">"Nobody else is here yet."</p></Show>
        {mute_button(submission, None)}
        {submission.refusal()}
    }
}

#[component]
fn Guest(seat: Seat, name: String, submission: Submission) -> impl IntoView {
    let (shown, actions) = (shown_table(), actions());
    let (removing, handing_over) = (RwSignal::new(false), RwSignal::new(false));
    let cost = format!("{name} will run the table, and only they can hand it back.");
    let hand_over = move || give(actions, submission, HostOrder::HandOver { seat });
    let seated_and_staying = move || {
        shown.info(|table| {
            !table.leaving.contains(&seat) && table.waiting.iter().all(|waiter| waiter.seat != seat)
        })
    };
    let remove = move |label: &'static str, bar: bool| {
        order_button(
            submission,
            Signal::stored((label, HostOrder::Remove { seat, bar: Some(bar) })),
        )
    };
    let leaving = move || shown.info(|table| table.leaving.contains(&seat)).then_some(" · leaving");
    view! {
        <li class="guest">
            <p><b><bdi>{name.clone()}</bdi></b><small>{leaving}</small></p>
            <div class="pair" role="group" aria-label=name>
                <Show when=move || removing.get()>
                    {remove("Send home", false)}
                    {remove("Send home and bar", true)}
                </Show>
                <Show when=move || !removing.get()>
                    {mute_button(submission, Some(seat))}
                    <Show when=seated_and_staying>
                        <button class="button" on:click=move |_| handing_over.set(true)>"Make host"</button>
                    </Show>
                </Show>
                <button class="button" on:click=move |_| removing.set(!removing.get())>
                    {move || if removing.get() { "Back" } else { "Remove" }}
                </button>
            </div>
            <Show when=move || removing.get()>
                <small>"They finish any hand that they are in, and keep their chips."</small>
            </Show>
            <Confirm open=handing_over question="Give up hosting?" cost deed="Hand it over" on_confirm=hand_over />
        </li>
    }
}

fn mute_button(submission: Submission, seat: Option<Seat>) -> impl IntoView {
    let shown = shown_table();
    let order = Signal::derive(move || {
        match (
            seat,
            shown.info(|table| seat.map_or(table.quiet, |seat| table.muted.contains(&seat))),
        ) {
            (Some(_), false) => ("Mute", HostOrder::Mute { seat }),
            (Some(_), true) => ("Unmute", HostOrder::Unmute { seat }),
            (None, false) => ("Mute the whole chat", HostOrder::Mute { seat }),
            (None, true) => ("Unmute the chat", HostOrder::Unmute { seat }),
        }
    });
    order_button(submission, order)
}

fn order_button(submission: Submission, order: Signal<(&'static str, HostOrder)>) -> impl IntoView {
    let actions = actions();
    view! {
        <button class="button" on:click=move |_| give(actions, submission, order.get().1)>
            {move || order.read().0}
        </button>
    }
}

fn give(actions: Actions, submission: Submission, order: HostOrder) {
    submission.run(actions.session.send(actions.host_action(order)));
}

/// A night or a tournament is resumed from its own controls.
pub fn can_resume(shown: ShownTable) -> bool {
    shown.info(|table| table.can_resume && Venue::of(table) == Venue::Wallet)
}

#[component]
pub fn PauseButton() -> impl IntoView {
    let (shown, actions) = (shown_table(), actions());
    let paused = move || shown.info(|table| table.paused);
    let toggle = move |_| actions.host(if paused() { HostOrder::Resume } else { HostOrder::Pause });
    view! {
        <button class="button" class:gold=paused disabled=actions.busy() on:click=toggle>
            {move || if paused() { "Resume" } else { "Pause" }}
        </button>
    }
}
