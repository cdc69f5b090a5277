//! The storefront for trouble, and the buyer's own orders.

use leptos::prelude::*;
use pete_shared::{
    adventure::{Adventurer, Catalog, Order, OrderRequest, OrderStatus, Ruling, Tier},
    protocol::{Action, ErrorCode},
};

use super::{
    feed::{funds, live},
    orders::{announce, cancel_button, progress},
};
use crate::{
    session::session,
    ui::{Form, Sheet, SignIn, Submission, dotted, entry, stamp, when},
};

#[derive(Clone, Copy)]
pub struct Storefront {
    target: RwSignal<Adventurer>,
    open: RwSignal<bool>,
}

impl Storefront {
    pub fn new() -> Self {
        Self { target: RwSignal::default(), open: RwSignal::default() }
    }

    /// Only an adventurer on an expedition can be found by monsters.
    pub fn button(self, who: Adventurer) -> impl IntoView {
        let (label, reachable) =
            (format!("Send trouble after {}", who.name), who.is_on_expedition());
        let choose = move |_| {
            self.target.set(who.clone());
            self.open.set(true);
        };
        reachable.then(|| view! { <button class="button fold" aria-label=label on:click=choose>"Send trouble"</button> })
    }

    pub fn sheet(self) -> impl IntoView {
        let session = session();
        view! {
            <Sheet open=self.open title="Send trouble">
                <Show when=move || session.is_signed_in() fallback=SignIn><OrderForm store=self /></Show>
            </Sheet>
        }
    }
}

fn catalog() -> Memo<Option<Catalog>> {
    let session = session();
    let answer =
        live::<Catalog>(move || session.is_signed_in().then(|| "/api/mischief/catalog".into()));
    Memo::new(move |_| answer.get()?.ok())
}

#[component]
fn OrderForm(store: Storefront) -> impl IntoView {
    let (session, submission, sold, euro) = (session(), Submission::default(), catalog(), funds());
    let catalog = Memo::new(move |_| {
        sold.get().map(|sold| Catalog { euro: euro.get().or(sold.euro), ..sold })
    });
    let (picked, signed, target) =
        (RwSignal::new(String::new()), RwSignal::new(false), store.target.get_untracked());
    let affords = move |tier: &Tier| {
        catalog.read().as_ref().is_some_and(|all| all.affords(tier, signed.get()))
    };
    let tiers = Memo::new(move |_| catalog.get().map(|catalog| catalog.tiers).unwrap_or_default());
    let chosen =
        move || tiers.get().into_iter().find(|tier| tier.key == picked.get() && affords(tier));
    let offer = move |tier: Tier| {
        let (name, blurb, tier) = (title(&tier), tier.blurb.clone(), StoredValue::new(tier));
        view! {
            <label class="choice trouble-tier">
                <input
                    type="radio"
                    name="tier"
                    disabled=move || !affords(&tier.read_value())
                    prop:checked=move || chosen().is_some_and(|chosen| chosen == *tier.read_value())
                    on:change=move |_| picked.set(tier.get_value().key)
                />
                <span class="entry-words"><b>{name}</b><small>{blurb}</small></span>
                <b>{move || tier.read_value().price(signed.get()).to_string()}</b>
            </label>
        }
    };
    let funds = move || match catalog.get() {
        None => String::new(),
        Some(Catalog { tiers, .. }) if tiers.is_empty() => "Nothing is for sale yet.".to_owned(),
        Some(Catalog { euro: Some(euro), .. }) => {
            format!("You had {euro} when gogobee last counted.")
        }
        Some(_) => "We can’t see your balance from here. gogobee will check it.".to_owned(),
    };
    let button = Signal::derive(move || {
        chosen().map_or("Send it".to_owned(), |tier| {
            format!("Send it for {}", tier.price(signed.get()))
        })
    });
    let target_token = target.token;
    let is_unattended =
        move || catalog.try_get().flatten().is_some_and(|catalog| catalog.unattended);
    let submit = move |()| {
        let (target_token, signed) = (target_token.clone(), Some(signed.get()));
        let request = chosen().map(|tier| OrderRequest { target_token, tier: tier.key, signed });
        submission.run(async move {
            let request =
                request.ok_or_else(|| ErrorCode::Invalid.because("Choose what to send."))?;
            session.send(Action::Mischief(request)).await?;
            session.notify(match is_unattended() {
                true => "Your order will wait for gogobee, for up to an hour.",
                false => "Your order is in. gogobee answers within a minute.",
            });
            store.open.try_set(false);
            Ok(())
        });
    };
    view! {
        <p class="hint">"What goes after " <b><bdi>{target.name}</bdi></b> "? " {funds}</p>
        <Show when=is_unattended>
            <p class="banner">"gogobee has not been by lately. An order will wait for up to an hour, and you can cancel it until it is picked up."</p>
        </Show>
        <Form submission button on_submit=Callback::new(submit)>
            {move || tiers.get().into_iter().map(offer).collect_view()}
            <label class="switch">
                <input type="checkbox" bind:checked=signed />
                <span>
                    "Sign it"
                    <small>
                        {move || if signed.get() {
                            "Everyone will know that it was you."
                        } else {
                            "If they survive, they’ll find out that it was you."
                        }}
                    </small>
                </span>
            </label>
        </Form>
    }
}

fn title(tier: &Tier) -> String {
    if tier.display.is_empty() { &tier.key } else { &tier.display }.clone()
}

#[component]
pub fn Orders() -> impl IntoView {
    let (orders, catalog, submission) =
        (session().orders, catalog(), Submission::with_notice(session()));
    // The list starts empty, and then fills with orders that are no news.
    announce(move || {
        let told = |order: &Order| {
            let is_placed = match order.status {
                OrderStatus::Placed => true,
                OrderStatus::BouncedFunds | OrderStatus::BouncedIneligible => false,
                _ => return None,
            };
            let fate = if is_placed { "is on its way" } else { "could not be sent" };
            Some((
                order.guid.clone(),
                format!("The trouble for {} {fate}. {}", order.target_name, order.detail),
                is_placed,
            ))
        };
        let orders = orders.read();
        (!orders.is_empty()).then(|| orders.iter().filter_map(told).collect())
    });
    let row = move |order: Order| {
        let progress = |status| progress(status, order.unattended, order.can_cancel);
        let (tone, word, plainly) = match order.status {
            OrderStatus::Pending => ("waiting", "Pending", progress(Ruling::PENDING)),
            OrderStatus::Cancelled => ("plain", "Void", progress(Ruling::CANCELLED)),
            OrderStatus::Expired => ("plain", "Void", progress(Ruling::EXPIRED)),
            OrderStatus::Placed => ("good", "Placed", "It is on its way."),
            OrderStatus::BouncedFunds => ("bad", "Bounced", "You did not have enough euros."),
            OrderStatus::BouncedIneligible => ("bad", "Bounced", "gogobee couldn’t send it."),
        };
        let sold = catalog
            .with(|all| all.as_ref()?.tiers.iter().find(|tier| tier.key == order.tier).map(title));
        let name = format!("{} after {}", sold.unwrap_or(order.tier), order.target_name);
        let signed = if order.signed { "Signed" } else { "Unsigned" }.to_owned();
        let verdict = if order.detail.is_empty() { plainly.to_owned() } else { order.detail };
        let end = if order.can_cancel {
            cancel_button(order.guid, submission, || ())
        } else {
            stamp(tone, word).into_any()
        };
        entry(name, dotted([when(order.created_at), signed, verdict]), end)
    };
    view! {
        <Show when=move || !orders.read().is_empty()>
            <section class="panel" aria-label="Trouble you have sent">
                <h2>"Trouble you have sent"</h2>
                <ul aria-live="polite">{move || orders.get().into_iter().map(row).collect_view()}</ul>
            </section>
        </Show>
    }
}
