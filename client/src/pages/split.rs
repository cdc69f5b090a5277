//! Which chunk each page is in.

use leptos::{prelude::*, wasm_split::wasm_split};

use super::{
    adventure::{BoardPage, RunPage, SheetPage, named_page},
    cage::CagePage,
    club::ClubPage,
    front::FrontRoom,
    gathering::{clock_page, night_page, tournament_page},
    history::HistoryPage,
    leaders::LeadersPage,
    replay::ReplayPage,
    round::RoundPage,
    rules::RulesPage,
    table::TablePage,
};
use crate::{
    chunks::{Draw, Loaded},
    ui::lazy_page,
};

#[derive(Clone, Copy)]
pub enum Page {
    Front,
    Table,
    Night,
    Tournament,
    Clock,
    Club,
    Replay,
    Round,
    Rules,
    History,
    Leaders,
    Cage,
    Board,
    Sheet,
    Run,
    OffBoard,
}

#[wasm_split(front, wasm_split_path = leptos::wasm_split, fallible)]
fn front() -> Loaded<Draw> {
    Ok(|| FrontRoom().into_any())
}

#[wasm_split(tables, wasm_split_path = leptos::wasm_split, fallible)]
fn tables() -> Loaded<Draw> {
    Ok(|| TablePage().into_any())
}

#[wasm_split(replay, wasm_split_path = leptos::wasm_split, fallible)]
fn replay() -> Loaded<Draw> {
    Ok(|| ReplayPage().into_any())
}

#[wasm_split(nights, wasm_split_path = leptos::wasm_split, fallible)]
fn night() -> Loaded<Draw> {
    Ok(night_page)
}

#[wasm_split(tournaments, wasm_split_path = leptos::wasm_split, fallible)]
fn tournament(page: Page) -> Loaded<Draw> {
    Ok(if matches!(page, Page::Clock) { clock_page } else { tournament_page })
}

#[wasm_split(clubs, wasm_split_path = leptos::wasm_split, fallible)]
fn club() -> Loaded<Draw> {
    Ok(|| ClubPage().into_any())
}

#[wasm_split(house, wasm_split_path = leptos::wasm_split, fallible)]
fn house() -> Loaded<Draw> {
    Ok(|| RoundPage().into_any())
}

#[wasm_split(rules, wasm_split_path = leptos::wasm_split, fallible)]
fn rules() -> Loaded<Draw> {
    Ok(|| RulesPage().into_any())
}

#[wasm_split(subpages, wasm_split_path = leptos::wasm_split, fallible)]
fn subpages(page: Page) -> Loaded<Draw> {
    Ok(match page {
        Page::Leaders => || LeadersPage().into_any(),
        Page::Cage => || CagePage().into_any(),
        _ => || HistoryPage().into_any(),
    })
}

#[wasm_split(adventure, wasm_split_path = leptos::wasm_split, fallible)]
fn adventure(page: Page) -> Loaded<Draw> {
    Ok(match page {
        Page::Sheet => || SheetPage().into_any(),
        Page::Run => || RunPage().into_any(),
        Page::OffBoard => named_page,
        _ => || BoardPage().into_any(),
    })
}

impl Page {
    async fn load(self) -> Loaded<Draw> {
        match self {
            Self::Front => front().await,
            Self::Table => tables().await,
            Self::Night => night().await,
            Self::Tournament | Self::Clock => tournament(self).await,
            Self::Club => club().await,
            Self::Replay => replay().await,
            Self::Round => house().await,
            Self::Rules => rules().await,
            Self::Board | Self::Sheet | Self::Run | Self::OffBoard => adventure(self).await,
            _ => subpages(self).await,
        }
    }

    pub fn view(self) -> AnyView {
        lazy_page(self.load(), |draw| draw())
    }
}
