//! Who has won the most, this week and ever.

use leptos::prelude::*;
use pete_shared::{
    chips::Chips,
    protocol::{Board, Leader, Leaderboard},
};

use super::{filter::Filter, subpage::Subpage, welcome::ForPlayers};
use crate::{
    memory::Memory,
    ui::{fetched, hint, loaded, net_figure},
};

#[component]
pub fn LeadersPage() -> impl IntoView {
    let chosen = Memory::Browser.signal("leaderboard", String::new());
    let boards = || Vec::from_iter(Board::all().map(|board| (board.key(), board.title())));
    let counts = move || match chosen.read().as_str() {
        key if key == Board::People.key() => "Winnings against other people, minus losses.",
        _ => "Winnings minus losses.",
    };
    view! {
        <Subpage title="Leaderboard">
            <p class="hint">{counts} " The week begins on Monday, in UTC."</p>
            <ForPlayers>
                <Filter label="Board" chosen choices=boards() />
                <div class="spread even">
                    {board("This week", "week", chosen)}
                    {board("All time", "all", chosen)}
                </div>
            </ForPlayers>
        </Subpage>
    }
}

fn board(title: &'static str, period: &'static str, chosen: RwSignal<String>) -> impl IntoView {
    let answer = fetched(move || {
        Some(match chosen.read().as_str() {
            "" => format!("/api/leaderboard?period={period}"),
            board => format!("/api/leaderboards/{board}?period={period}"),
        })
    });
    let row = |Leader { rank, name, net, plays, you }| {
        view! {
            <tr class:you=you>
                <th scope="row"><span class="place">{rank}</span><bdi>{name}</bdi></th>
                <td>{Chips::new(plays.into()).to_string()}</td>
                <td>{net_figure(net)}</td>
            </tr>
        }
    };
    let draw = move |Leaderboard { leaders }| {
        if leaders.is_empty() {
            return hint("Nobody has played yet.");
        }
        view! {
            <table class="sums">
                <thead><tr><th>"Player"</th><th>"Plays"</th><th>"Net"</th></tr></thead>
                <tbody>{leaders.into_iter().map(row).collect_view()}</tbody>
            </table>
        }
        .into_any()
    };
    view! {
        <section class="panel" aria-label=title>
            <h2>{title}</h2>
            {move || loaded(answer.get(), draw)}
        </section>
    }
}
