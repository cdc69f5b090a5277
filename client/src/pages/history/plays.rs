//! The hands and rounds that a player has finished.

use leptos::{html, prelude::*};
use pete_shared::{
    cards::Card,
    games::Game,
    protocol::{AnyGame, Net, PastPlay, PlayId, Plays},
    round::RoundKind,
    tournament::ordinal,
};

use crate::{
    felt::CardFace,
    memory::Memory,
    pages::filter::Filter,
    ui::{Select, dotted, fetched, hint, loaded, net_figure, when},
};

/// The play whose replay the player left the list for, until they are back at it.
const PLACE: &str = "history-place";

#[component]
pub fn PlayList() -> impl IntoView {
    let game = Memory::Tab.signal("history-game", String::new());
    let list = Memory::Tab.signal("history-list", "plays".to_owned());
    let lists = [("plays", "With your wallet"), ("night-plays", "At nights")];
    let tables = Game::ALL.iter().map(|game| (game.key(), game.offer().title));
    let rounds = RoundKind::ALL.iter().map(|game| (game.key(), game.title()));
    view! {
        <section class="panel">
            <h2>"Your plays"</h2>
            <div class="pair">
                <Select label="Whose chips" chosen=list choices=lists.map(|(key, title)| (key.into(), title.into())).into() />
                <Filter label="Game" chosen=game choices=tables.chain(rounds).collect() />
            </div>
            <div class="plays">{move || page(list.get(), game.get(), None)}</div>
        </section>
    }
}

/// One page of plays, which ends in the button that brings the next.
fn page(list: String, game: String, before: Option<PlayId>) -> AnyView {
    let filters = [
        (!game.is_empty()).then(|| format!("game={game}")),
        before.map(|before| format!("before={}", before.0)),
    ];
    let query = Vec::from_iter(filters.into_iter().flatten()).join("&");
    let url = format!("/api/history/{list}?{query}");
    let answer = fetched(move || Some(url.clone()));
    let draw = move |Plays { plays, older }| {
        if plays.is_empty() {
            return hint("Nothing yet. Your hands and rounds will show up here.");
        }
        let (list, game, place) = (list.clone(), game.clone(), Memory::Tab.recall::<PlayId>(PLACE));
        let rest = older.map(|last| {
            let wanted = place.is_some_and(|place| place.0 < last.0);
            crate::ui::older("Older plays", wanted, move || page(list.clone(), game.clone(), older))
        });
        let rows = plays.into_iter().map(|play| row(place == Some(play.id), play));
        view! { <ul>{rows.collect_view()}</ul>{rest} }.into_any()
    };
    (move || loaded(answer.get(), &draw)).into_any()
}

fn row(is_place: bool, play: PastPlay) -> impl IntoView {
    let (item, id) = (NodeRef::<html::Li>::new(), play.id);
    if is_place {
        item.on_load(|item| {
            item.scroll_into_view();
            Memory::Tab.keep(PLACE, &None::<PlayId>);
        });
    }
    let title = match play.game {
        AnyGame::Table(game) => game.offer().title,
        AnyGame::Round(game) => game.title(),
    };
    let cards = play.details.get("cards").and_then(|cards| cards.as_array()).into_iter().flatten();
    let cards = cards.filter_map(|card| card.as_str()?.parse::<Card>().ok());
    let hand = play.hand_no.map(|hand| format!("Hand {hand}")).unwrap_or_default();
    let number = |field: &str| u32::try_from(play.details.get(field)?.as_u64()?).ok();
    let (place, stake) =
        match play.details.get("tournament").and(number("place").zip(number("entries"))) {
            Some((place, entries)) => (format!("{} of {entries}", ordinal(place)), "Buy-in"),
            None => (play.outcome, "Bet"),
        };
    let tournament = play.details.get("tournament").and(play.details.get("name"));
    let venue = play.table_name.or(tournament.and_then(|name| name.as_str()).map(str::to_owned));
    let replay = play.table.zip(play.hand_no).filter(|_| {
        play.game.table().is_some_and(|game| game.poker().is_some())
            || play.details.get("replay").is_some()
    });
    view! {
        <li class="entry" node_ref=item>
            <span class="entry-words">
                <b><bdi>{dotted([title.to_owned(), venue.unwrap_or_default()])}</bdi></b>
                <small>{dotted([when(play.played_at), hand, format!("{stake} {}", play.bet), place])}</small>
            </span>
            {replay.map(|(table, hand)| view! {
                <a class="replay-link" href=format!("/table/{table}/hand/{hand}") aria-label=format!("Replay hand {hand}") on:click=move |_| Memory::Tab.keep(PLACE, &id)>
                    {cards.map(|card| view! { <CardFace card /> }).collect_view()}
                    <small>"Replay"</small>
                </a>
            })}
            {net_figure(Net::of(play.winnings, play.bet))}
        </li>
    }
}
