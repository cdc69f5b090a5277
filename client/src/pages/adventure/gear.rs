//! What an owner can do with an item or a slot, with gogobee's comparison and price.

use leptos::prelude::*;
use pete_shared::{
    adventure::{Comparison, EquipAction, EquipRequest, Item, ItemId, Slot, Task},
    euros::Euros,
    protocol::Action,
};

use super::{
    orders::{OwnOrders, Proposal, verb},
    words::spelt,
};
use crate::ui::{counted, dotted, stamp};

type Point = (String, Option<bool>);

#[derive(Clone, Copy)]
pub struct Outfitter {
    pub orders: OwnOrders,
    pub balance: Option<Euros>,
}

fn request(kind: EquipAction, slot: &str) -> EquipRequest {
    EquipRequest { kind, item_id: None, slot: Some(slot.to_owned()), tier: None }
}

fn compared(
    Comparison { verdict, vs_name, deltas, .. }: Comparison,
) -> impl Iterator<Item = Point> {
    let worn = if vs_name.is_empty() { "what you wear" } else { &vs_name };
    let summary = match verdict.as_str() {
        "upgrade" => format!("An upgrade on {worn}."),
        "downgrade" => format!("A downgrade from {worn}."),
        "sidegrade" => format!("Better than {worn} in some ways, and worse in others."),
        "same" => format!("The same as {worn}."),
        "new" => "It fills an empty slot.".to_owned(),
        "inert" => "It would do nothing until one of your three bonds is free.".to_owned(),
        newer => spelt(newer),
    };
    let deltas = deltas
        .into_iter()
        .map(|delta| (dotted([spelt(&delta.label), delta.text]), Some(delta.better)));
    std::iter::once((summary, None)).chain(deltas)
}

/// A row with room under it for several buttons.
fn row(name: String, particulars: String, end: AnyView, buttons: Vec<AnyView>) -> AnyView {
    view! {
        <li class="entry outfit">
            <span class="entry-words"><b><bdi>{name}</bdi></b><small>{particulars}</small></span>
            {end}
            <div class="wings">{buttons}</div>
        </li>
    }
    .into_any()
}

impl Outfitter {
    fn offer(
        self,
        request: EquipRequest,
        name: &str,
        price: Option<Euros>,
        mut points: Vec<Point>,
    ) -> AnyView {
        let (kind, wanted, named) = (request.kind, request.clone(), name.to_owned());
        let heading = format!("{} {name}", verb(kind));
        let short = if kind == EquipAction::Upgrade { "Upgrade" } else { verb(kind) };
        let button = price.map_or(format!("{short} now"), |price| format!("{short} for {price}"));
        points.extend(price.map(|price| {
            let funds = match self.balance {
                Some(had) if had < price => {
                    format!("You had only {had} when gogobee last counted.")
                }
                Some(had) => format!("You had {had} when gogobee last counted."),
                None => "We can’t see your balance from here.".to_owned(),
            };
            (format!("It costs {price}. {funds}"), None)
        }));
        let words = price.map_or(short.to_owned(), |price| format!("{short}, {price}"));
        let label = format!("{words}: {name}");
        let proposal = Proposal { action: Action::EquipOrder(request), button, heading, points };
        self.orders.button((words, label), proposal, move |task| match task {
            Task::Equipment { action, item_id, item_name, slot, .. } => {
                (*action, item_name) == (kind, &named)
                    && (wanted.item_id == Some(*item_id) || wanted.slot.as_ref() == Some(slot))
            }
            Task::Adventure { .. } => false,
        })
    }

    /// One in the backpack or the vault.
    pub fn item(self, item: Item) -> AnyView {
        let equip = (item.id != ItemId::default()).then(|| {
            let effect = item.effect.iter().map(|effect| (effect.to_string(), None));
            let points =
                effect.chain(item.compare.clone().into_iter().flat_map(|with| compared(*with)));
            let request = EquipRequest {
                kind: EquipAction::Equip,
                item_id: Some(item.id),
                slot: None,
                tier: None,
            };
            self.offer(request, &item.name, None, points.collect())
        });
        row(
            item.name.clone(),
            particulars(&item),
            item.value.to_string().into_any(),
            Vec::from_iter(equip),
        )
    }

    pub fn worn(self, item: Item) -> AnyView {
        let take_off = item.slot.as_deref().map(|slot| self.take_off(slot, &item.name));
        let bond = item
            .attunement
            .then(|| if item.attuned { stamp("good", "Bonded") } else { stamp("bad", "Inert") });
        row(item.name.clone(), particulars(&item), bond.into_any(), Vec::from_iter(take_off))
    }

    fn take_off(self, slot: &str, name: &str) -> AnyView {
        self.offer(
            request(EquipAction::Unequip, slot),
            name,
            None,
            vec![("It goes to your backpack.".to_owned(), None)],
        )
    }

    pub fn slot(self, gear: Slot) -> AnyView {
        let upgrade = (gear.next_tier > 0).then(|| {
            let request = EquipRequest {
                tier: Some(gear.next_tier),
                ..request(EquipAction::Upgrade, &gear.slot)
            };
            let step = match gear.name.as_str() {
                "" => format!("Tier {}, for a slot that is empty.", gear.next_tier),
                worn => format!(
                    "Tier {}, in place of {worn}, which is tier {}.",
                    gear.next_tier, gear.tier
                ),
            };
            self.offer(request, &gear.next_name, Some(gear.next_price), vec![(step, None)])
        });
        let repair = (gear.repair_cost > Euros::default()).then(|| {
            let wear = (format!("Its condition is {}.", gear.condition), None);
            self.offer(
                request(EquipAction::Repair, &gear.slot),
                &gear.name,
                Some(gear.repair_cost),
                vec![wear],
            )
        });
        let take_off = gear.can_take_off.then(|| self.take_off(&gear.slot, &gear.name));
        let facts = [
            spelt(&gear.slot),
            counted("Tier", gear.tier),
            counted("Arena tier", gear.arena_tier),
            format!("Condition {}", gear.condition),
        ];
        let mark = gear.masterwork.then(|| stamp("plain", "Masterwork"));
        row(
            if gear.name.is_empty() { "Nothing".to_owned() } else { gear.name },
            dotted(facts),
            mark.into_any(),
            [upgrade, repair, take_off].into_iter().flatten().collect(),
        )
    }
}

fn particulars(item: &Item) -> String {
    let text = |given: &Option<Box<str>>| given.as_deref().unwrap_or_default().to_owned();
    let slot =
        item.slot.as_deref().filter(|slot| **slot != item.kind).map(spelt).unwrap_or_default();
    let bond = if item.attunement && !item.attuned { "Needs a bond" } else { "" };
    dotted([
        spelt(&item.kind),
        slot,
        counted("Tier", item.tier),
        counted("Temper", item.temper),
        spelt(&text(&item.skill_source)),
        text(&item.effect),
        bond.to_owned(),
        text(&item.desc),
    ])
}
