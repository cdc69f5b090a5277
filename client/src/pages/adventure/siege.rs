//! The siege: the boss, who has fought it today, and the sieges before.

use leptos::prelude::*;
use pete_shared::adventure::{Board, Deed, Defender, PastSiege, Siege};

use super::{
    TO_BOARD,
    feed::{Followed, StaleBanner, live},
    orders::OwnOrders,
    parts::{figure, health_bar, listing, person},
    words::{some, with_commas},
};
use crate::{
    pages::subpage::Subpage,
    session::session,
    ui::{SheetButton, SignIn, counted, dotted, entry, hint, loaded, stamp, when},
};

#[component]
pub fn SiegePage() -> impl IntoView {
    view! { <Followed><Subpage title="The siege" back=TO_BOARD><StaleBanner /><Walls /></Subpage></Followed> }
}

#[component]
fn Walls() -> impl IntoView {
    let answer = live::<Siege>(|| Some("/api/adventure/siege".into()));
    let siege = Memo::new(move |_| answer.get().and_then(Result::ok).unwrap_or_default());
    let (is_active, orders) = (Memo::new(move |_| siege.read().active), OwnOrders::new());
    view! {
        <div class="spread">
            <div class="column">
                <section class="panel" aria-label="The boss">
                    {move || loaded(answer.get(), boss)}
                    <Show when=move || is_active.get()><Join siege orders /></Show>
                </section>
                {orders.panel()}
                <Show when=move || is_active.get()>
                    {listing(("Defenders", "Nobody is on the walls."), move || siege.read().defenders.clone(), defender)}
                </Show>
            </div>
            {listing(("Past sieges", "No sieges yet."), move || siege.read().history.clone(), past)}
        </div>
    }
}

fn boss(siege: Siege) -> AnyView {
    if !siege.active {
        return view! { <h2>"The town is quiet"</h2>{hint("Nobody is at the gates.")} }.into_any();
    }
    let ends =
        if siege.ends_at.0 > 0 { format!("Until {}", when(siege.ends_at)) } else { String::new() };
    view! {
        <h2><bdi>{siege.boss_name}</bdi></h2>
        <p class="hint">{dotted([counted("Tier", siege.tier), ends])}</p>
        <dl class="figures">
            {figure("Hit points", with_commas(siege.hp_current), Some(format!("of {}", with_commas(siege.hp_max))))}
            {figure("Bouts today", siege.bouts_today.to_string(), None)}
        </dl>
        {health_bar(siege.hp_current, siege.hp_max)}
    }
    .into_any()
}

#[component]
fn Join(siege: Memo<Siege>, orders: OwnOrders) -> impl IntoView {
    let session = session();
    let board = live::<Board>(move || session.is_signed_in().then(|| "/api/roster".into()));
    let own =
        Memo::new(move |_| Some(board.read().as_ref()?.as_ref().ok()?.yours.first().cloned()));
    let has_fought = Memo::new(move |_| {
        let own = own.get().flatten();
        own.is_some()
            && siege.read().defenders.iter().any(|who| who.token == own && who.fought_today)
    });
    move || match own.get() {
        _ if !session.is_signed_in() => {
            view! { <SheetButton title="Sign in to fight"><SignIn /></SheetButton> }.into_any()
        }
        None => ().into_any(),
        Some(None) => hint("You have no adventurer. Make one with gogobee in the chat."),
        Some(_) if has_fought.get() => hint("You’ve had your bout for today."),
        Some(_) => orders.deed_button(Deed::SiegeJoin),
    }
}

fn defender(Defender { token, name, level, fights, damage, fought_today }: Defender) -> AnyView {
    let particulars = dotted([
        counted("Level", level),
        some(fights, "fight"),
        format!("{} damage", with_commas(damage)),
    ]);
    let today =
        if fought_today { stamp("good", "Fought today") } else { stamp("plain", "Not yet") };
    person(name, token, particulars, today.into_any())
}

fn past(siege: PastSiege) -> AnyView {
    let (fate, left) = match siege.outcome.as_str() {
        "defeated" => (stamp("good", "Defeated"), String::new()),
        _ => (
            stamp("bad", "Survived"),
            format!("{} hit points left", with_commas(siege.hp_remaining)),
        ),
    };
    let best = match siege.mvp.as_str() {
        "" => String::new(),
        name => format!("{name} had {}", some(siege.mvp_fights, "fight")),
    };
    let facts = [
        when(siege.ended_at),
        counted("Tier", siege.tier),
        left,
        some(siege.defenders, "defender"),
        best,
    ];
    entry(siege.boss_name, dotted(facts), fate).into_any()
}
