//! A table's sheets, and the buttons in its bar that open them. What they hold is in two chunks:
//! one that a player will soon want, and the extras.

use leptos::{prelude::*, wasm_split::wasm_split};

use super::{
    actions::{Actions, actions},
    extras::from_extras,
    game::Parts,
    invite,
    menu::{self, Menu, last_hand},
    top_up,
};
use crate::{
    chunks::{Draw, Loaded},
    session::put,
    ui::{AvatarPicker, Icon, PreferenceFields, Sheet, SheetProps, lazy_contents, load_chunk},
};

#[derive(Clone, Copy)]
struct Contents {
    menu: fn(Menu, Parts) -> AnyView,
    invitation: Draw,
    top_up: Draw,
    preferences: Draw,
    avatar: fn(RwSignal<bool>) -> AnyView,
}

#[wasm_split(tables_sheets, wasm_split_path = leptos::wasm_split, fallible)]
fn load() -> Loaded<Contents> {
    Ok(Contents {
        menu: menu::contents,
        invitation: invite::link,
        top_up: top_up::form,
        preferences: || PreferenceFields().into_any(),
        avatar: |open| view! { <AvatarPicker open /> }.into_any(),
    })
}

fn sheet(
    open: RwSignal<bool>,
    title: &'static str,
    contents: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let contents: ChildrenFn = std::sync::Arc::new(contents);
    Sheet(SheetProps::builder().open(open).title(title).children(contents).build()).into_any()
}

#[component]
pub fn TableMenu(parts: Parts) -> impl IntoView {
    let actions @ Actions { shown, game, table, inviting, topping_up, reading_rules, .. } =
        actions();
    let menu = Menu::default();
    Effect::new(move || {
        if !shown.is_host() {
            [menu.terms, menu.guests].into_iter().for_each(|sheet| put(sheet, false));
        }
    });
    Effect::new(move |asked: Option<bool>| {
        asked == Some(true) || shown.you().map(|_| load_chunk(load())).is_some()
    });
    let plain = |pick: fn(Contents) -> Draw| move || lazy_contents(load(), move |all| pick(all)());
    let check = move || {
        let seen =
            untrack(|| last_hand(actions)).map(|hand| move || shown.log.read_value().hand(hand));
        seen.map(|seen| from_extras(move |extras| (extras.check)(table, seen()))).into_any()
    };
    let sheets = vec![
        sheet(menu.open, "This table", move || {
            lazy_contents(load(), move |all| (all.menu)(menu, parts))
        }),
        sheet(inviting, "Invite friends", plain(|all| all.invitation)),
        sheet(topping_up, "Top up", plain(|all| all.top_up)),
        sheet(menu.preferences, "Preferences", plain(|all| all.preferences)),
        sheet(menu.avatar, "Choose your avatar", move || {
            lazy_contents(load(), move |all| (all.avatar)(menu.avatar))
        }),
        sheet(menu.terms, "Table settings", move || {
            from_extras(move |extras| (extras.terms)(menu.terms, parts))
        }),
        sheet(menu.guests, "Players", || from_extras(|extras| (extras.guests)())),
        sheet(menu.ledger, "Ledger", || from_extras(|extras| (extras.ledger)())),
        sheet(menu.check, "Check the deal", check),
        sheet(reading_rules, "Rules", move || (parts.rules)(game)),
    ];
    view! {
        <button class="tool" aria-label="Table menu" on:click=move |_| menu.open.set(true)>
            <Icon name="menu" />
        </button>
        {sheets}
    }
}

/// It lies over the table's title.
#[component]
pub fn RulesButton() -> impl IntoView {
    let reading = actions().reading_rules;
    view! {
        <button class="rules-tool" aria-label="Rules in force" on:click=move |_| reading.set(true)>
            <Icon name="rules" />
        </button>
    }
}
