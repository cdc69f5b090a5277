//! The page of one table, which is also its invitation.

use leptos::prelude::*;
use leptos_router::{NavigateOptions, components::Redirect};
use pete_shared::{
    games::Game,
    ids::{HandNo, TableId},
    table::Tier,
};

use super::address::id_in_address;
use crate::{
    chunks::Loaded,
    felt::{
        Actions, Chat, ChatButton, Dock, InviteButton, Parts, Reactions, RulesButton, SitSheet,
        TableMenu, TurnAlert, Venue, give_seeds, shown_table,
    },
    games,
    gatherings::TableParts,
    nights,
    session::session,
    tournaments,
    ui::{ConnectionLight, Icon, Loading, Missing, lazy_contents, lazy_extra, set_title},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Lookup {
    Pending,
    Gone,
    Found(Game, TableId),
}

#[component]
pub fn TablePage() -> impl IntoView {
    let (shown, id) = (shown_table(), id_in_address::<TableId>());
    let lookup = Memo::new(move |_| match (id.get(), shown.game.get()) {
        (None, _) => Lookup::Gone,
        _ if shown.gone.get() => Lookup::Gone,
        (Some(id), Some(game)) if shown.info(|table| table.id == id) => Lookup::Found(game, id),
        _ => Lookup::Pending,
    });
    let detail = Signal::derive(move || {
        shown.farewell.get().unwrap_or("It has been closed, or the link is not quite right.".into())
    });
    move || match lookup.get() {
        Lookup::Pending => view! { <Loading words="Finding your table…" /> }.into_any(),
        // A table goes when its last player does, and its night or tournament is still there.
        Lookup::Gone if untrack(|| shown.venue()) != Venue::Wallet => {
            let options = NavigateOptions { replace: true, ..Default::default() };
            let moved_to = untrack(|| session().own_table().filter(|own| Some(*own) != id.get()));
            let path = moved_to
                .map_or(untrack(|| shown.venue()).path(), |table| format!("/table/{table}"));
            view! { <Redirect path options /> }.into_any()
        }
        Lookup::Gone => view! { <Missing heading="This table is gone" detail /> }.into_any(),
        Lookup::Found(game, table) => view! { <TableScreen game table /> }.into_any(),
    }
}

/// Watches the night or tournament that the table is part of, and gives its tool and its strip.
fn additions<F: Future<Output = Loaded<TableParts>> + 'static>(
    chunk: fn() -> F,
) -> (AnyView, AnyView) {
    untrack(|| shown_table().info(|table| session().watch_whole_of(table)));
    (lazy_extra(chunk(), |parts| (parts.tool)()), lazy_contents(chunk(), |parts| (parts.strip)()))
}

#[component]
fn TableScreen(game: Game, table: TableId) -> impl IntoView {
    let parts: Parts = games::parts(game);
    let session = session();
    let shown = shown_table();
    let actions = Actions::new(game, table);
    provide_context(actions);
    provide_context(parts);
    let (night, tournament, venue) = untrack(|| (shown.night(), shown.tournament(), shown.venue()));
    let (tool, seating) = match venue {
        Venue::Wallet => (InviteButton().into_any(), SitSheet().into_any()),
        Venue::Night(_) => additions(nights::table_parts),
        Venue::Tournament(_) => additions(tournaments::table_parts),
    };
    let (home, back) = (venue.path(), format!("Back to the {}", venue.noun()));

    let title = move || shown.info(|table| table.name.clone()).unwrap_or(game.offer().title.into());
    let details = move || {
        let hand = Some(shown.scene.read().hand_no).filter(|&hand| hand > HandNo(0));
        let details = [
            (shown.info(|table| table.paused) && venue == Venue::Wallet)
                .then(|| "Paused".to_owned()),
            night.filter(|night| night.number > 1).map(|night| format!("Table {}", night.number)),
            shown.scene.read().variant.clone(),
            tournament.map(|tournament| format!("Table {}", tournament.number)),
            (tournament.is_none() && shown.info(|table| table.tier != Tier::POINTS.key))
                .then(|| shown.info(|table| game.offer().stakes(&table.tier))),
            hand.map(|hand| format!("Hand {hand}")),
            (shown.info(|table| table.private) && venue == Venue::Wallet)
                .then(|| "Private".to_owned()),
        ];
        details.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    };
    Effect::new(move || set_title(&title()));
    give_seeds(actions);
    Effect::new(move || shown.announcement.get().into_iter().for_each(|said| session.notify(said)));
    let has_view = Memo::new(move |_| shown.view.with(Option::is_some));
    // The bar and the dock are drawn, and can be used, while the game's own chunk is on its way.
    let felt = lazy_contents(games::drawings_of(game), move |drawings| {
        parts.drawings.set(Some(drawings));
        (move || has_view.get().then(|| untrack(drawings.felt))).into_any()
    });
    view! {
        <main class="room" class:chatting=actions.chatting data-felt=move || shown.info(|table| table.felt).map(|felt| felt.key())>
            <header class="bar">
                <a class="tool" href=home aria-label=back>
                    <Icon name="back" />
                </a>
                <div class="bar-title">
                    <h1><bdi>{title}</bdi><ConnectionLight /></h1>
                    <p class:news=move || shown.scene.read().next_hand.is_some()>{move || shown.scene.get().next_hand.unwrap_or_else(details)}</p>
                    <RulesButton />
                </div>
                {tool}
                <ChatButton />
                <TableMenu parts />
            </header>
            <div class="over-floor">{seating}</div>
            <div class="floor" role="group" aria-label="The table" tabindex="0">{felt}</div>
            <Dock parts />
            {move || has_view.get().then(|| parts.draw(|game| game.beside))}
            <Reactions />
            <Chat />
            <TurnAlert />
        </main>
    }
}
