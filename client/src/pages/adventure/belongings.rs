//! The panels that only an adventurer's own player sees.

use leptos::prelude::*;
use pete_shared::adventure::{Belongings, House, Item, Pet};

use crate::ui::{counted, dotted, entry};

pub fn panels(Belongings { inventory, vault, house, pets }: Belongings) -> impl IntoView {
    view! {
        <p class="hint">"Only you can see what follows."</p>
        <div class="spread">
            <div class="column">
                {panel("Backpack", "It is empty.", inventory.into_iter().map(item).collect())}
                {panel("Vault", "It is empty.", vault.into_iter().map(item).collect())}
            </div>
            <div class="column">
                {panel("House", "No house yet.", home(house).into_iter().collect())}
                {panel("Pets", "No pets yet.", pets.into_iter().map(pet).collect())}
            </div>
        </div>
    }
}

fn panel(title: &'static str, if_empty: &'static str, rows: Vec<AnyView>) -> impl IntoView {
    view! {
        <section class="panel" aria-label=title>
            <h2>{title}</h2>
            {rows.is_empty().then(|| view! { <p class="hint">{if_empty}</p> })}
            <ul>{rows}</ul>
        </section>
    }
}

fn item(Item { name, kind, tier, value, temper }: Item) -> AnyView {
    let particulars = dotted([kind, counted("Tier", tier), counted("Temper", temper)]);
    entry(name, particulars, value.to_string()).into_any()
}

fn pet(Pet { kind, name, level, xp, armor_tier }: Pet) -> AnyView {
    let facts =
        [kind, counted("Level", level), format!("{xp} XP"), counted("Armour tier", armor_tier)];
    entry(name, dotted(facts), ()).into_any()
}

fn home(House { tier, loan_balance, autopay, rate }: House) -> Option<AnyView> {
    let owes = loan_balance.cents > 0;
    let autopay = if autopay { "on" } else { "off" };
    let percent = (rate * 10_000.0).round() / 100.0;
    let loan = format!("{loan_balance} owed at {percent}% · Autopay is {autopay}");
    let loan = if owes { loan } else { "Nothing owed".to_owned() };
    (tier > 0 || owes).then(|| entry(format!("Tier {tier} house"), loan, ()).into_any())
}
