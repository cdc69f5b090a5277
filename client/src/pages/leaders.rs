//! Who has won the most, this week and ever.

use leptos::prelude::*;
use pete_shared::{
    chips::Chips,
    protocol::{Leader, Leaderboard},
};

use super::{subpage::Subpage, welcome::ForPlayers};
use crate::ui::{fetched, hint, loaded, net_figure};

#[component]
pub fn LeadersPage() -> impl IntoView {
    view! {
        <Subpage title="Leaderboard">
            <p class="hint">"Chips won at play, less chips lost. The week begins on Monday, in UTC."</p>
            <ForPlayers>
                <div class="spread even">{board("This week", "week")}{board("All time", "all")}</div>
            </ForPlayers>
        </Subpage>
    }
}

fn board(title: &'static str, period: &'static str) -> impl IntoView {
    let answer = fetched(move || Some(format!("/api/leaderboard?period={period}")));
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
