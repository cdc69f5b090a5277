//! What a night is waiting for, on its page and over its tables.

use std::time::Duration;

use leptos::prelude::*;
use pete_client::countdown;
use pete_shared::{
    chips::Chips,
    protocol::{Action, ChipRequest, NightOrder, NightStatus, NightView},
};

use super::night::Night;
use crate::{
    gatherings::prompt,
    sound::{self, Sound},
    ui::{Amount, AmountField, Confirm, Form, Sheet, Submission, ticker},
};

/// How long it is until the start, or else what the start waits for.
pub fn until_start(night: Night) -> impl Fn() -> String + Send + Sync + 'static {
    let tick = ticker(Duration::from_millis(500));
    move || match night
        .view
        .read()
        .starts_at_ms
        .inspect(|_| tick.track())
        .map(|at| at.since(night.session.now()))
    {
        Some(Duration::ZERO) => "Starting now".to_owned(),
        Some(left) => format!("Starts in {}", countdown::in_words(left)),
        None if night.view.read().can_host => "Start when everyone is here".to_owned(),
        None => "Starts when the host is ready".to_owned(),
    }
}

/// A night with a time starts by itself, so only a host is offered an earlier start, and asked again.
#[component]
pub fn StartButton(night: Night, class: &'static str) -> impl IntoView {
    let has_time = night.part(|night| night.starts_at_ms.is_some());
    let offered =
        night.part(|night| night.can_start && (night.can_host || night.starts_at_ms.is_none()));
    let (asking, start) =
        (RwSignal::new(false), move || night.send(night.order(NightOrder::Start)));
    let press = move |_| if has_time.get() { asking.set(true) } else { start() };
    view! {
        <Show when=move || offered.get()>
            <button class=class disabled=night.submission.busy on:click=press>"Start now"</button>
            <Confirm
                open=asking
                question="Start before its time?"
                cost="We’ll deal now, to whoever has sat down."
                deed="Yes, start"
                on_confirm=start
            />
        </Show>
    }
}

fn own_wait(night: &NightView) -> Option<String> {
    let table = |id| night.seating.iter().find(|table| table.id == id).map(|table| table.number);
    if let Some(request) = night.requests.iter().find(|request| request.you) {
        return Some(match request.amount {
            Chips::ZERO => "You have asked the host for a seat.".to_owned(),
            amount => format!("You have asked the host for {amount} chips."),
        });
    }
    if let Some(place) = night.waiting.iter().position(|queued| queued.you) {
        return Some(match place {
            0 => "You are next on the waiting list.".to_owned(),
            _ => format!("You are number {} on the waiting list.", place + 1),
        });
    }
    match night.you.moving_to.and_then(table) {
        Some(number) => Some(format!("You move to table {number} when this hand ends.")),
        None => (night.you.declined && night.status.is_live())
            .then(|| "The host declined your request. You can ask again.".to_owned()),
    }
}

/// What the viewer has asked for and not yet got.
#[component]
pub fn OwnWait(night: Night) -> impl IntoView {
    let wait = night.part(|night| Some((own_wait(night)?, night.can_withdraw)));
    move || {
        let (words, can_withdraw) = wait.get()?;
        let withdraw =
            || night.button("Withdraw", "button", Action::Withdraw { night: night.named() });
        Some(prompt(words, can_withdraw.then(withdraw)))
    }
}

/// For a host: the oldest request for chips.
#[component]
pub fn Requests(night: Night) -> impl IntoView {
    let waiting =
        night.part(|night| if night.can_host { night.requests.clone() } else { Vec::new() });
    let newest = Memo::new(move |_| waiting.read().last().map(|request| request.id));
    let chime = |now: &Option<_>, before: Option<&Option<_>>, _: Option<()>| {
        if before < Some(now) {
            sound::play(Sound::Chip);
        }
    };
    Effect::watch(move || newest.get(), chime, false);
    let others = move || match waiting.read().len() {
        0 | 1 => None,
        count => Some(format!(" (and {} more)", count - 1)),
    };
    let draw = move |request: ChipRequest| {
        let (id, changing) = (request.id, RwSignal::new(false));
        let answer = move |label: &'static str, class: &'static str, order: NightOrder| {
            view! {
                <button
                    class=class
                    data-means=format!("{label} {id}")
                    disabled=night.submission.busy
                    on:click=move |_| night.send(night.order(order.clone()))
                >
                    {label}
                </button>
            }
        };
        let has_range = request.allowed.min < request.allowed.max;
        let wish = match request.amount {
            Chips::ZERO => " asks for a seat".to_owned(),
            amount => format!(" {} {amount}", if request.rebuy { "rebuys" } else { "buys in for" }),
        };
        let words = view! { <b><bdi>{request.name.clone()}</bdi></b>{wish}{others} };
        let buttons = view! {
            {answer("Decline", "button", NightOrder::Decline { request: Some(id) })}
            {has_range.then(|| view! { <button class="button" on:click=move |_| changing.set(true)>"Change"</button> })}
            {answer("Approve", "button call", NightOrder::Approve { request: Some(id), amount: None })}
            <Sheet open=changing title="Another amount"><Answer night request=request.clone() /></Sheet>
        };
        prompt(words, buttons)
    };
    view! { <For each=move || waiting.read().first().cloned() key=|request| (request.id, request.amount) children=draw /> }
}

#[component]
fn Answer(night: Night, request: ChipRequest) -> impl IntoView {
    let (night, ChipRequest { id, name, amount, allowed, .. }) = (night.in_sheet(), request);
    let submission: Submission = night.submission;
    let chips = Amount::new(amount, Signal::stored((allowed.min, allowed.max)));
    let approve = move |()| {
        let order = |amount: Chips| {
            night.order(NightOrder::Approve { request: Some(id), amount: Some(amount) })
        };
        let action = chips.get().map(order);
        submission.run(async move { night.session.send(action?).await });
    };
    view! {
        <p><b><bdi>{name}</bdi></b> {format!(" asked for {amount} chips.")}</p>
        <Form submission button="Approve this amount" on_submit=Callback::new(approve)>
            <AmountField label="Chips" amount=chips />
        </Form>
    }
}

/// A pause or a last hand, with the way on for whoever may take it.
#[component]
pub fn Interruption(night: Night) -> impl IntoView {
    let state =
        night.part(|night| (night.status == NightStatus::Running, night.ending, night.paused));
    move || match state.get() {
        (true, true, _) => Some(prompt("Last hands! The night ends after these.", ())),
        (true, _, true) => Some(prompt(
            "The night is paused.",
            night.offer(
                |night| night.can_resume,
                "Resume",
                "button gold",
                night.order(NightOrder::Resume),
            ),
        )),
        _ => None,
    }
}
