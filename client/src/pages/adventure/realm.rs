//! The realm: its zones, the hall of firsts, and the ranking.

use leptos::prelude::*;
use pete_shared::adventure::{First, Occupant, Realm, Standing, Zone};

use super::{
    TO_BOARD,
    feed::{Followed, StaleBanner, live},
    parts::{listing, person},
    words::{some, spelt, with_commas},
};
use crate::{
    memory::Memory,
    pages::subpage::Subpage,
    ui::{choice, counted, dotted, loaded, stamp, when},
};

const TABS: [&str; 3] = ["Zones", "Firsts", "Ranking"];

#[component]
pub fn RealmPage() -> impl IntoView {
    view! { <Followed><Subpage title="The realm" back=TO_BOARD><StaleBanner /><Tabs /></Subpage></Followed> }
}

#[component]
fn Tabs() -> impl IntoView {
    let answer = live::<Realm>(|| Some("/api/adventure/realm".into()));
    let realm = Memo::new(move |_| answer.get().and_then(Result::ok).unwrap_or_default());
    let arrival = Memo::new(move |_| answer.get().map(|answer| answer.map(drop)));
    let open = Memory::Tab.signal("realm-tab", TABS[0].to_owned());
    let tab = move |title: &'static str| {
        choice(
            "realm",
            title,
            Signal::derive(move || *open.read() == title),
            Callback::new(move |()| open.set(title.to_owned())),
        )
    };
    let contents = move |()| match open.get().as_str() {
        "Firsts" => listing(
            ("Firsts", "No deeds to tell of yet."),
            move || realm.read().firsts.iter().rev().cloned().collect(),
            first,
        ),
        "Ranking" => listing(
            ("Ranking", "Nobody is ranked yet."),
            move || (1..).zip(realm.read().standings.clone()).collect(),
            standing,
        ),
        _ => listing(
            ("Zones", "gogobee has sent no zones yet."),
            move || realm.read().zones.clone(),
            zone,
        ),
    };
    view! {
        <div class="choices" role="radiogroup" aria-label="Part of the realm">{TABS.map(tab)}</div>
        {move || loaded(arrival.get(), contents)}
    }
}

fn zone(zone: Zone) -> AnyView {
    let levels = format!("Levels {} to {}", zone.level_min, zone.level_max);
    let record = match (zone.clears, zone.first_clear_by.as_str()) {
        (0, "") => "Nobody has cleared it.".to_owned(),
        (clears, "") => {
            format!("{} by {}.", some(clears, "clear"), some(zone.clearers, "adventurer"))
        }
        (clears, first) => format!(
            "{} by {}. The first was by {first}, on {}.",
            some(clears, "clear"),
            some(zone.clearers, "adventurer"),
            when(zone.first_clear_at)
        ),
    };
    let occupant = |Occupant { token, name, level, day }: Occupant| {
        person(
            name,
            token,
            dotted([counted("Level", level), counted("Day", day)]),
            stamp("waiting", "Inside").into_any(),
        )
    };
    view! {
        <li class="zone">
            <h3><bdi>{zone.display}</bdi>" "{zone.postgame.then(|| stamp("plain", "Post-game"))}</h3>
            <small>{dotted([counted("Tier", zone.tier), levels, zone.faction])}</small>
            <p>{zone.atmosphere}</p>
            <p class="hint">{record}</p>
            <ul>{zone.occupants.into_iter().map(occupant).collect_view()}</ul>
        </li>
    }
    .into_any()
}

fn first(First { kind, target, display, tier, holder, token, at_unix }: First) -> AnyView {
    let deed = match kind.as_str() {
        "zone" => "First cleared".to_owned(),
        "treasure" => "First found".to_owned(),
        newer => format!("{}, first", spelt(newer)),
    };
    let holder = if holder.is_empty() { "an adventurer" } else { &holder };
    let name = if display.is_empty() { spelt(&target) } else { display };
    person(
        name,
        token,
        dotted([format!("{deed} by {holder}"), counted("Tier", tier), when(at_unix)]),
        ().into_any(),
    )
}

fn standing((rank, line): (u32, Standing)) -> AnyView {
    let unless_none = |count: i64, words: String| if count == 0 { String::new() } else { words };
    let facts = [
        format!("{} {}", counted("Level", line.level), line.class_race).trim().to_owned(),
        counted("Deepest tier", line.deepest_tier),
        unless_none(
            line.clears,
            format!("{} in {}", some(line.clears, "clear"), some(line.zones, "zone")),
        ),
        unless_none(line.firsts, some(line.firsts, "first")),
        unless_none(
            line.siege_fights,
            format!(
                "{} damage in {}",
                with_commas(line.siege_damage),
                some(line.siege_fights, "siege fight")
            ),
        ),
    ];
    person(line.name, line.token, dotted(facts), view! { <b class="net">{rank}</b> }.into_any())
}
