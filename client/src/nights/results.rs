//! What is left of a night the next morning.

use leptos::prelude::*;
use pete_shared::{
    games::Game,
    protocol::{BiggestPot, NightLine, NightStatus, NightView},
};

use super::{figures::GroupPanel, ledger::Ledger, night::Night};
use crate::{
    browser,
    gatherings::{Payments, podium_step},
    ui::{Shareable, SheetButton, net_figure},
};

#[component]
pub fn Results(night: Night) -> impl IntoView {
    let NightView { id, status, terms, .. } = night.view.get_untracked();
    if status == NightStatus::Cancelled {
        return view! { <section class="panel"><p class="headline baize-card">"Called off"</p></section> }.into_any();
    }
    let podium =
        night.part(|night| Vec::from_iter(night.people.iter().take(night.podium.len()).cloned()));
    let (payments, pot) =
        (night.part(|night| night.payments.clone()), night.part(|night| night.biggest_pot.clone()));
    let for_chips = terms.play_to().is_none();
    let step = move |line| step(line, for_chips);
    let text = move || {
        night.view.read_untracked().results_text(&format!("{}/night/{id}", browser::site()))
    };
    view! {
        <section class="panel" aria-label="Results">
            <ol class="podium baize-card" aria-label="Podium">{move || podium.get().into_iter().map(step).collect_view()}</ol>
            {move || pot.get().map(|pot| biggest(pot, terms.game, format!("/night/{id}")))}
            <div class="pair">
                <SheetButton title="Share the results" gold=true>
                    <Shareable label="The results as text" copy="Copy for a chat" text=text() />
                </SheetButton>
                <a class="button" download href=format!("/api/nights/{id}/ledger.csv")>"Save as CSV"</a>
            </div>
        </section>
        {for_chips.then(|| view! { <Payments payments /> })}
        <section class="panel" aria-label="Ledger"><h2>"Ledger"</h2><Ledger night /></section>
        {for_chips.then(|| view! { <Feats night /> })}
        <GroupPanel url=Signal::stored(format!("/api/nights/{id}/figures")) />
    }
    .into_any()
}

/// A night for points is ranked by games won, and then by points.
fn step(
    NightLine { rank, player, name, net, score, games_won, .. }: NightLine,
    for_chips: bool,
) -> impl IntoView {
    let games = format!("{games_won} {} won", if games_won == 1 { "game" } else { "games" });
    let points =
        || view! { <small>{games}</small><b class="net">{format!("{score} pts")}</b> }.into_any();
    podium_step(
        rank,
        Some(player),
        name,
        if for_chips { net_figure(net).into_any() } else { points() },
    )
}

fn biggest(pot: BiggestPot, game: Game, back: String) -> impl IntoView {
    let BiggestPot { amount, winner, table, hand_no, can_replay } = pot;
    let what = if game == Game::Blackjack { "payout" } else { "pot" };
    let replay = format!("/table/{table}/hand/{hand_no}?back={}", browser::url_escape(&back));
    view! {
        <div class="entry">
            <span class="entry-words">
                <b>{format!("The biggest {what}: {amount}")}</b>
                <small><bdi>{winner}</bdi>{format!(" took it in hand {hand_no}")}</small>
            </span>
            {can_replay.then(|| view! { <a class="button" href=replay>"Replay"</a> })}
        </div>
    }
}

/// The figures that every game has.
#[component]
fn Feats(night: Night) -> impl IntoView {
    let people = night.part(|night| night.people.clone());
    let row = |NightLine { name, hands, hands_won, best_hand, you, .. }: NightLine| {
        view! {
            <tr class:you=you>
                <th scope="row"><bdi>{name}</bdi></th>
                <td>{format!("{hands_won} of {hands}")}</td>
                <td>{best_hand.to_string()}</td>
            </tr>
        }
    };
    view! {
        <Show when=move || !people.read().is_empty()>
            <section class="panel" aria-label="Hands">
                <h2>"Hands"</h2>
                <table class="sums">
                    <thead><tr><th>"Player"</th><th>"Won"</th><th>"Best gain"</th></tr></thead>
                    <tbody>{move || people.get().into_iter().map(row).collect_view()}</tbody>
                </table>
            </section>
        </Show>
    }
}
