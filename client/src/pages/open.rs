//! Opening a table: stakes, opponents, seats and buy-in.

use leptos::prelude::*;
use leptos_router::hooks::use_navigate;
use pete_shared::{
    games::{Game, uno::Rules},
    protocol::SitRequest,
    table::Tier,
};

use crate::{
    felt::{Newcomer, buy_in_amount},
    session::session,
    ui::{AmountField, Errand, Form, Sheet, Stepper, TextField},
};

const USUAL_SEATS: u8 = 6;

#[component]
pub fn OpenTable() -> impl IntoView {
    let session = session();
    let offers = Game::ALL.iter().map(|&game| {
        let open = RwSignal::new(false);
        view! {
            <Show when=move || session.own_table().is_none()>
                <button class="button gold" on:click=move |_| open.set(true)>
                    {format!("Open {} {} table", if game == Game::Uno { "an" } else { "a" }, game.offer().title)}
                </button>
            </Show>
            <Sheet open title="Open a table">
                {game.offer().tiers.first().map(|first| view! { <Setup game first /> })}
            </Sheet>
        }
    });
    offers.collect_view()
}

#[component]
fn Setup(game: Game, first: &'static Tier) -> impl IntoView {
    let (session, offer, navigate) = (session(), game.offer(), use_navigate());
    let (errand, newcomer) = (Errand::default(), Newcomer::new());
    let affordable =
        move |tier: &Tier| session.wallet().is_none_or(|chips| chips >= tier.buy_in.min);
    let usual = offer.tiers.get(1).filter(|tier| untrack(|| affordable(tier))).unwrap_or(first);

    let tier = RwSignal::new(usual);
    let seats = RwSignal::new(USUAL_SEATS.min(offer.max_seats).max(offer.min_seats));
    let wanted_bots = RwSignal::new(usual.bots);
    let most_bots = Signal::derive(move || offer.max_bots.min(seats.get().saturating_sub(1)));
    let bots = Signal::derive(move || wanted_bots.get().min(most_bots.get()));
    let buy_in = buy_in_amount(Signal::derive(move || tier.get().buy_in));
    let (name, private) = (RwSignal::new(String::new()), RwSignal::new(false));
    let seven_zero = RwSignal::new(false);
    let no_mercy = move || game == Game::Uno && Rules::of(tier.get()) == Rules::NoMercy;

    let submit = move |()| {
        let seated = newcomer.sit(buy_in.get().map(|buyin| SitRequest {
            tier: Some(tier.get().key.into()),
            bots: Some(bots.get()),
            seats: Some(seats.get()),
            name: Some(name.get()).filter(|name| !name.trim().is_empty()),
            private: Some(private.get()),
            seven_zero: no_mercy().then(|| seven_zero.get()),
            ..SitRequest::new(game, buyin)
        }));
        let navigate = navigate.clone();
        errand.run(async move {
            if let Some(table) = seated.await? {
                navigate(&format!("/table/{table}"), Default::default());
            }
            Ok(())
        });
    };
    let stakes = move || {
        let choices = offer.tiers.iter().map(|choice| {
            view! {
                <label class="choice">
                    <input
                        type="radio"
                        name="stakes"
                        disabled=move || !affordable(choice)
                        prop:checked=move || tier.get() == choice
                        on:change=move |_| {
                            if wanted_bots.get() == tier.get().bots {
                                wanted_bots.set(choice.bots);
                            }
                            tier.set(choice);
                        }
                    />
                    <b>{choice.title}</b>
                    <small>{choice.stakes}</small>
                </label>
            }
        });
        choices.collect_view()
    };
    view! {
        <Form errand button="Open the table" on_submit=Callback::new(submit)>
            <div class="choices" role="radiogroup" aria-label="Stakes">{stakes()}</div>
            <Show when=no_mercy>
                <label class="switch">
                    <input type="checkbox" bind:checked=seven_zero />
                    <span>"7-0" <small>"A 7 swaps hands, and a 0 passes them all along"</small></span>
                </label>
            </Show>
            <div class="pair">
                <Stepper
                    label="Seats"
                    value=seats
                    least=offer.min_seats
                    most=offer.max_seats
                    on_change=move |count| seats.set(count)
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
            <AmountField label="Buy-in" amount=buy_in />
            <TextField label="Table name" value=name placeholder="Optional" />
            <label class="switch">
                <input type="checkbox" bind:checked=private />
                <span>"Private" <small>"Only people with the link can find it"</small></span>
            </label>
        </Form>
    }
}
