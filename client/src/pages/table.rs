//! The page of one table, which is also its invitation.

use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use pete_shared::{
    games::Game,
    ids::{HandNo, TableId},
    table::Level,
};

use super::{Loading, Missing};
use crate::{
    felt::{
        Chat, ChatButton, Dock, Invitation, Orders, SitSheet, TableMenu, TopUpSheet, TurnAlert,
        give_seeds,
    },
    games::{self, Parts},
    session::session,
    ui::{Icon, Light},
    wings::{self, Page},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Door {
    Opening,
    Shut,
    Open(Game, TableId),
}

fn table_in_address() -> Memo<Option<TableId>> {
    let params = use_params_map();
    Memo::new(move |_| params.read().get_str("id")?.parse().ok())
}

/// Asks for the table, and then for its game's wing, while the code that draws it is still on its way.
#[component]
pub fn TableDoor() -> impl IntoView {
    let (session, id) = (session(), table_in_address());
    Effect::new(move || id.get().into_iter().for_each(|id| session.watch_table(id)));
    Effect::new(move || {
        if let Some(game) = session.stage.game.get() {
            wings::fetch(games::parts(game));
        }
    });
    Page::Table.view()
}

#[component]
pub fn TablePage() -> impl IntoView {
    let (stage, id) = (session().stage, table_in_address());
    let door = Memo::new(move |_| match (id.get(), stage.game.get()) {
        (None, _) => Door::Shut,
        _ if stage.gone.get() => Door::Shut,
        (Some(id), Some(game)) if stage.info(|table| table.id == id) => Door::Open(game, id),
        _ => Door::Opening,
    });
    let detail = Signal::derive(move || {
        stage.farewell.get().unwrap_or("It has been closed, or the link is not quite right.".into())
    });
    move || match door.get() {
        Door::Opening => view! { <Loading words="Finding your table…" /> }.into_any(),
        Door::Shut => view! { <Missing heading="This table is gone" detail /> }.into_any(),
        Door::Open(game, table) => wings::page(games::parts(game), move |parts| {
            view! { <Room game table parts /> }.into_any()
        }),
    }
}

#[component]
fn Room(game: Game, table: TableId, parts: Parts) -> impl IntoView {
    let session = session();
    let stage = session.stage;
    let orders = Orders::new(session, game, table);
    provide_context(orders);

    let title = move || stage.info(|table| table.name.clone()).unwrap_or(game.offer().title.into());
    let details = move || {
        let hand = Some(stage.scene.read().hand_no).filter(|&hand| hand > HandNo(0));
        let details = [
            stage.info(|table| table.paused).then(|| "Paused".to_owned()),
            stage.level().map(Level::stakes),
            hand.map(|hand| format!("Hand {hand}")),
            stage.info(|table| table.private).then(|| "Private".to_owned()),
        ];
        details.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    };
    give_seeds(orders);
    Effect::new(move || stage.announcement.get().into_iter().for_each(|said| session.notify(said)));
    let has_view = Memo::new(move |_| stage.view.with(Option::is_some));
    view! {
        <main class="room">
            <header class="bar">
                <a class="tool" href="/" aria-label="Back to the front room">
                    <Icon name="back" />
                </a>
                <div class="bar-title">
                    <h1><bdi>{title}</bdi><Light /></h1>
                    <p>{details}</p>
                </div>
                <Invitation />
                <ChatButton />
                <TableMenu />
            </header>
            <div class="floor">{move || has_view.get().then(|| untrack(parts.felt))}</div>
            <Dock parts />
            <Chat />
            <SitSheet />
            <TopUpSheet />
            <TurnAlert title=Signal::derive(title) />
        </main>
    }
}
