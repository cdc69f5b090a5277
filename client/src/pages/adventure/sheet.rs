//! One adventurer's page.

use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use pete_shared::adventure::{Belongings, Deed, Gear, Sheet, Who};
use serde::Deserialize;

use super::{
    TO_BOARD, belongings,
    feed::{Followed, StaleBanner, live},
    map,
    mischief::{Orders, Storefront},
    orders::OwnOrders,
    parts::{figure, health_bar},
    runs::RunsOf,
    words::{calling, spelt, whereabouts},
};
use crate::{
    browser::url_escape,
    pages::subpage::Subpage,
    session::session,
    ui::{counted, dotted, entry, stamp},
};

#[derive(Clone, PartialEq, Deserialize)]
#[serde(untagged)]
enum Answer {
    Live(Box<Who>),
    Gone { live: bool },
}

#[component]
pub fn SheetPage() -> impl IntoView {
    let (params, store) = (use_params_map(), Storefront::new());
    let url =
        move || Some(format!("/api/adventure/who/{}", url_escape(&params.read().get("token")?)));
    let answer = live::<Answer>(url);
    let who = Memo::new(move |_| match answer.get()? {
        Ok(Answer::Live(who)) => Some(*who),
        _ => None,
    });
    let is_unlisted = Memo::new(move |_| matches!(*answer.read(), Some(Ok(Answer::Gone { .. }))));
    let session = session();
    let yours = Memo::new(move |_| {
        who.read().as_ref().is_some_and(|who| who.yours)
            || (is_unlisted.get() && session.is_signed_in())
    });
    let owned = live::<Belongings>(move || url().filter(|_| yours.get()).map(|url| url + "/self"));
    let has_own = Memo::new(move |_| matches!(*owned.read(), Some(Ok(_))));
    let owned = Memo::new(move |_| owned.get().and_then(Result::ok).unwrap_or_default());
    let (token, orders) =
        (Memo::new(move |_| Some(who.read().as_ref()?.mark.token.clone())), OwnOrders::new());
    let title = Signal::derive(move || match (who.get(), answer.read().is_some()) {
        (Some(who), _) => who.mark.name,
        (None, true) => "Not on the board".to_owned(),
        (None, false) => "An adventurer".to_owned(),
    });
    view! {
        <Followed>
            <Subpage title back=TO_BOARD>
                <StaleBanner />
                {move || who.get().map(|who| public(who, store, orders))}
                <Show when=move || is_unlisted.get() && has_own.get()>
                    <p class="hint">"gogobee leaves your adventurer off the public board, as it does if you opt out of the news."</p>
                    {orders.deed_button(Deed::Extract)}
                </Show>
                <RunsOf token />
                <Show when=move || has_own.get()>{untrack(|| belongings::panels(owned, orders))}</Show>
                <Orders />
                {store.sheet()}
            </Subpage>
        </Followed>
    }
}

fn public(
    Who { mark, detail, yours, .. }: Who,
    store: Storefront,
    orders: OwnOrders,
) -> impl IntoView {
    let progress = detail.as_ref().filter(|_| mark.is_on_expedition()).map(|sheet| {
        let room = Some(sheet.room.clone()).filter(|room| !room.is_empty());
        view! {
            <dl class="figures">
                {room.map(|room| figure("Room", room, None))}
                {figure("Supplies", sheet.supplies.to_string(), None)}
                {figure("Threat", sheet.threat_level.to_string(), None)}
            </dl>
        }
    });
    let no_sheet = detail
        .is_none()
        .then(|| view! { <p class="hint">"gogobee has sent no sheet for them."</p> });
    view! {
        <p class="hint">{calling(&mark)}" "{yours.then(|| stamp("good", "Yours"))}</p>
        <div class="spread">
            {detail.as_ref().map(vitals)}
            <div class="column">
                <section class="panel">
                    <h2>{if mark.is_on_expedition() { "On an expedition" } else { "Resting" }}</h2>
                    <p class="hint">{whereabouts(&mark)}</p>
                    {progress}
                    {no_sheet}
                    {(!yours).then(|| store.button(mark.clone()))}
                    {(yours && mark.is_on_expedition()).then(|| orders.deed_button(Deed::Extract))}
                    {yours.then(|| view! { <a class="button" href="/adventure/siege">"To the siege"</a> })}
                </section>
                {detail.as_ref().and_then(|sheet| map::panel(sheet.map.as_ref()?))}
            </div>
        </div>
    }
}

fn vitals(sheet: &Sheet) -> impl IntoView + use<> {
    let Sheet { hp_current, hp_max, temp_hp, armor_class, .. } = *sheet;
    let modifiers =
        sheet.modifiers.iter().map(|by| Some(format!("{by:+}"))).chain(std::iter::repeat(None));
    let abilities = Sheet::ABILITIES.into_iter().zip(&sheet.abilities).zip(modifiers);
    let abilities =
        abilities.map(|((name, score), by)| figure(name, score.to_string(), by)).collect_view();
    let gear =
        sheet.gear.iter().cloned().map(|Gear { slot, name, tier, condition, masterwork }| {
            let particulars =
                dotted([spelt(&slot), counted("Tier", tier), format!("Condition {condition}")]);
            entry(name, particulars, masterwork.then(|| stamp("plain", "Masterwork")))
        });
    let gear = (!sheet.gear.is_empty()).then_some(gear.collect_view());
    let health = format!("{hp_current} / {hp_max}");
    view! {
        <section class="panel" aria-label="Vitals">
            <h2>"Vitals"</h2>
            <dl class="figures">
                {figure("Hit points", health, (temp_hp > 0).then(|| format!("+{temp_hp} temporary")))}
                {figure("Armour class", armor_class.to_string(), None)}
            </dl>
            {health_bar(hp_current, hp_max)}
            <dl class="figures">{abilities}</dl>
            {gear.map(|gear| view! { <h2>"Gear"</h2><ul>{gear}</ul> })}
        </section>
    }
}
