//! The parts of the program that are fetched when they are first needed. The packer moves whatever
//! only a wing can reach into that wing's files.

use std::cell::Cell;

use leptos::{
    prelude::*,
    task::spawn_local,
    wasm_split::{SplitLoaderError, wasm_split},
};
use pete_client::hand_log::SeenHand;
use pete_shared::ids::TableId;

use crate::{
    browser, felt, net,
    pages::{self, Loading},
    rounds,
    session::session,
};

pub type Loaded<T> = Result<T, SplitLoaderError>;
pub type Draw = fn() -> AnyView;

thread_local! {
    static ON_THEIR_WAY: Cell<u32> = const { Cell::new(0) };
}

/// What belongs to a table, but is not needed to play at it.
#[derive(Clone, Copy)]
pub struct Drawer {
    replay: Draw,
    pub ledger: Draw,
    pub guests: Draw,
    pub terms: fn(RwSignal<bool>) -> AnyView,
    pub check: fn(TableId, SeenHand) -> AnyView,
}

#[derive(Clone, Copy)]
pub enum Page {
    Front,
    Table,
    Replay,
    Round,
    Rules,
    History,
    Leaders,
    Cage,
    Board,
    Sheet,
    Dispatch,
}

#[wasm_split(front, wasm_split_path = leptos::wasm_split, fallible)]
fn front() -> Loaded<Draw> {
    Ok(|| pages::FrontRoom().into_any())
}

#[wasm_split(tables, wasm_split_path = leptos::wasm_split, fallible)]
fn tables() -> Loaded<Draw> {
    Ok(|| pages::TablePage().into_any())
}

#[wasm_split(drawer, wasm_split_path = leptos::wasm_split, fallible)]
fn drawer() -> Loaded<Drawer> {
    Ok(Drawer {
        replay: || pages::ReplayPage().into_any(),
        ledger: || felt::Ledger().into_any(),
        guests: || felt::Guests().into_any(),
        terms: |open| view! { <felt::Terms open /> }.into_any(),
        check: |table, seen| view! { <felt::DealCheck table seen /> }.into_any(),
    })
}

#[wasm_split(house, wasm_split_path = leptos::wasm_split, fallible)]
fn house(rules: bool) -> Loaded<Draw> {
    Ok(if rules { || pages::RulesPage().into_any() } else { || rounds::RoundPage().into_any() })
}

#[wasm_split(annex, wasm_split_path = leptos::wasm_split, fallible)]
fn annex(page: Page) -> Loaded<Draw> {
    Ok(match page {
        Page::Leaders => || pages::LeadersPage().into_any(),
        Page::Cage => || pages::CagePage().into_any(),
        Page::Board => || pages::BoardPage().into_any(),
        Page::Sheet => || pages::SheetPage().into_any(),
        Page::Dispatch => || pages::DispatchPage().into_any(),
        _ => || pages::HistoryPage().into_any(),
    })
}

#[wasm_split(backup_lines, wasm_split_path = leptos::wasm_split, fallible)]
pub fn backup_lines() -> Loaded<net::Json> {
    Ok(net::Json::new())
}

impl Page {
    async fn load(self) -> Loaded<Draw> {
        match self {
            Self::Front => front().await,
            Self::Table => tables().await,
            Self::Replay => Ok(drawer().await?.replay),
            Self::Round | Self::Rules => house(matches!(self, Self::Rules)).await,
            _ => annex(self).await,
        }
    }

    pub fn view(self) -> AnyView {
        page(self.load(), |draw| draw())
    }
}

/// A whole page that needs a wing.
pub fn page<T: Copy + Send + Sync + 'static>(
    wing: impl Future<Output = Loaded<T>> + 'static,
    draw: impl Fn(T) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let loaded = fetch(wing);
    let page = move || match loaded.get() {
        None => view! { <Loading words="Opening up…" /> }.into_any(),
        Some(Some(wing)) => untrack(|| draw(wing)),
        Some(None) => view! {
            <main class="missing"><h1>"This room did not load"</h1>{try_again()}</main>
        }
        .into_any(),
    };
    page.into_any()
}

/// The contents of one of a table's sheets.
pub fn from_drawer(draw: impl Fn(Drawer) -> AnyView + Send + Sync + 'static) -> AnyView {
    let loaded = fetch(drawer());
    let contents = move || match loaded.get() {
        None => view! { <p class="hint loading">"Fetching it…"</p> }.into_any(),
        Some(Some(drawer)) => untrack(|| draw(drawer)),
        Some(None) => try_again(),
    };
    contents.into_any()
}

/// Whether the player is waiting for a wing.
pub fn are_awaited() -> bool {
    ON_THEIR_WAY.get() > 0
}

/// Nothing while the wing is on its way, and then the wing if it came.
pub fn fetch<T: Send + Sync + 'static>(
    wing: impl Future<Output = Loaded<T>> + 'static,
) -> RwSignal<Option<Option<T>>> {
    let (line, loaded) = (session().line, RwSignal::new(None));
    ON_THEIR_WAY.set(ON_THEIR_WAY.get() + 1);
    spawn_local(async move {
        let wing = wing.await.ok();
        ON_THEIR_WAY.set(ON_THEIR_WAY.get() - 1);
        // With the server in reach, the likely cause is that a new release has replaced this one.
        if wing.is_none() && line.get_untracked().is_some() {
            net::reload_for_release();
        }
        loaded.try_set(Some(wing));
    });
    loaded
}

fn try_again() -> AnyView {
    view! {
        <p class="hint" role="alert">"Check your connection. Your chips and your seat are kept."</p>
        <button class="button gold" on:click=|_| browser::reload()>"Try again"</button>
    }
    .into_any()
}
