//! A player's own past: their balance as a line, and their plays.

use leptos::prelude::*;
use pete_client::chart;
use pete_shared::{
    cards::Card,
    chips::Chips,
    games::Game,
    protocol::{AnyGame, Balances, Net, PastPlay, PlayId, Plays},
    round::RoundKind,
};

use super::{subpage::Subpage, welcome::ForPlayers};
use crate::{
    felt::CardFace,
    games,
    ui::{dotted, fetched, hint, loaded, net_figure, when},
};

#[component]
pub fn HistoryPage() -> impl IntoView {
    view! {
        <Subpage title="Your history">
            <ForPlayers>
                <div class="spread">
                    <div class="column"><Chart /><PlayList /></div>
                    <section class="panel">
                        <h2>"Take it with you"</h2>
                        <a class="button" download href="/api/history/plays.csv">"Every play, as CSV"</a>
                        {exports()}
                    </section>
                </div>
            </ForPlayers>
        </Subpage>
    }
}

fn exports() -> impl IntoView {
    let links = Game::ALL.iter().filter_map(|&game| games::export(game)).map(|export| {
        view! {
            <a class="button" download href=export.address>{export.label}</a>
            <p class="hint">{export.hint}</p>
        }
    });
    links.collect_view()
}

#[component]
fn Chart() -> impl IntoView {
    let answer = fetched(|| Some("/api/history/balances".to_owned()));
    let draw = |Balances { balances }| {
        let [first, .., last] = balances.as_slice() else {
            return hint("Your balance is drawn here once you have played twice.");
        };
        let line: Vec<Chips> = balances.iter().map(|point| point.balance).collect();
        let [low, high] =
            [line.iter().min(), line.iter().max()].map(|end| end.copied().unwrap_or_default());
        let (points, count) = (chart::points(&line), Chips::new(line.len() as u64));
        let summary = format!(
            "Over your last {count} plays it went from {} to {}.",
            first.balance, last.balance
        );
        view! {
            <div class="chart">
                <small>{high.to_string()}</small>
                <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" role="img" aria-label="Balance chart">
                    <polygon points=format!("0,1000 {points}1000,1000") />
                    <polyline points=points />
                </svg>
                <small>{low.to_string()}</small>
                <p><small>{when(first.played_at)}</small><small>{when(last.played_at)}</small></p>
            </div>
            <p class="hint">{summary}</p>
        }
        .into_any()
    };
    view! { <section class="panel"><h2>"Your balance"</h2>{move || loaded(answer.get(), draw)}</section> }
}

#[component]
fn PlayList() -> impl IntoView {
    let game = RwSignal::new(String::new());
    let tables = Game::ALL.iter().map(|game| (game.key(), game.offer().title));
    let rounds = RoundKind::ALL.iter().map(|game| (game.key(), game.title()));
    let games = [("", "Every game")].into_iter().chain(tables).chain(rounds);
    view! {
        <section class="panel">
            <h2>"Your plays"</h2>
            <select aria-label="Game" on:change=move |event| game.set(event_target_value(&event))>
                {games.map(|(key, title)| view! { <option value=key>{title}</option> }).collect_view()}
            </select>
            <div class="plays">{move || page(game.get(), None)}</div>
        </section>
    }
}

/// One page of plays, which ends in the button that brings the next.
fn page(game: String, before: Option<PlayId>) -> AnyView {
    let filters = [
        (!game.is_empty()).then(|| format!("game={game}")),
        before.map(|before| format!("before={}", before.0)),
    ];
    let query = Vec::from_iter(filters.into_iter().flatten()).join("&");
    let answer = fetched(move || Some(format!("/api/history/plays?{query}")));
    let draw = move |Plays { plays, older }| {
        if plays.is_empty() {
            return hint("Nothing yet. Each hand and round that you finish is listed here.");
        }
        let (game, more) = (game.clone(), RwSignal::new(false));
        let rest = move || {
            match older {
            None => ().into_any(),
            Some(_) if more.get() => page(game.clone(), older),
            Some(_) => {
                view! { <button class="button" on:click=move |_| more.set(true)>"Older plays"</button> }
                    .into_any()
            }
        }
        };
        view! { <ul>{plays.into_iter().map(row).collect_view()}</ul>{rest} }.into_any()
    };
    (move || loaded(answer.get(), &draw)).into_any()
}

fn row(play: PastPlay) -> impl IntoView {
    let title = match play.game {
        AnyGame::Table(game) => game.offer().title,
        AnyGame::Round(game) => game.title(),
    };
    let cards = play.details.get("cards").and_then(|cards| cards.as_array()).into_iter().flatten();
    let cards = cards.filter_map(|card| card.as_str()?.parse::<Card>().ok());
    let hand = play.hand_no.map(|hand| format!("Hand {hand}")).unwrap_or_default();
    let replay =
        play.table.zip(play.hand_no).filter(|_| play.game.table().is_some_and(games::has_replays));
    view! {
        <li class="entry">
            <span class="entry-words">
                <b><bdi>{dotted([title.to_owned(), play.table_name.unwrap_or_default()])}</bdi></b>
                <small>{dotted([when(play.played_at), hand, format!("Bet {}", play.bet), play.outcome])}</small>
            </span>
            {replay.map(|(table, hand)| view! {
                <a class="replay-link" href=format!("/table/{table}/hand/{hand}") aria-label=format!("Replay hand {hand}")>
                    {cards.map(|card| view! { <CardFace card /> }).collect_view()}
                    <small>"Replay"</small>
                </a>
            })}
            {net_figure(Net::of(play.winnings, play.bet))}
        </li>
    }
}
