//! The panels that only an adventurer's own player sees.

use leptos::prelude::*;
use pete_shared::adventure::{Belongings, House, Pet};

use super::{feed::funds, gear::Outfitter, orders::OwnOrders, parts::listing, words::spelt};
use crate::ui::{counted, dotted, entry};

pub fn panels(owned: Memo<Belongings>, orders: OwnOrders) -> impl IntoView {
    let balance = funds();
    let outfitter = move || Outfitter { orders, balance: balance.get() };
    view! {
        <p class="hint">"Only you can see what follows." {move || balance.get().map(|euros| format!(" You have {euros}."))}</p>
        {orders.panel()}
        <div class="spread">
            <div class="column">
                {listing(("Your gear", "gogobee has sent none."), move || owned.read().slots.clone(), move |slot| outfitter().slot(slot))}
                {listing(("Magic items worn", "None."), move || owned.read().equipped.clone(), move |item| outfitter().worn(item))}
                {listing(("Backpack", "It is empty."), move || owned.read().inventory.clone(), move |item| outfitter().item(item))}
            </div>
            <div class="column">
                {listing(("Vault", "It is empty."), move || owned.read().vault.clone(), move |item| outfitter().item(item))}
                {listing(("House", "No house yet."), move || Vec::from_iter(Some(owned.read().house.clone()).filter(is_built)), home)}
                {listing(("Pets", "No pets yet."), move || owned.read().pets.clone(), pet)}
            </div>
        </div>
    }
}

fn pet(Pet { kind, name, level, xp, armor_tier }: Pet) -> AnyView {
    let facts = [
        spelt(&kind),
        counted("Level", level),
        format!("{xp} XP"),
        counted("Armour tier", armor_tier),
    ];
    entry(name, dotted(facts), ()).into_any()
}

fn is_built(house: &House) -> bool {
    house.tier > 0 || house.loan_balance.cents > 0
}

fn home(House { tier, loan_balance, autopay, rate }: House) -> AnyView {
    let (autopay, percent) = (if autopay { "on" } else { "off" }, (rate * 100.0).round() / 100.0);
    let loan = match loan_balance.cents {
        ..=0 => "Nothing owed".to_owned(),
        _ => format!("{loan_balance} owed at {percent}% · Autopay is {autopay}"),
    };
    entry(format!("Tier {tier} house"), loan, ()).into_any()
}
