//! Who brought what to a night, and who is up.

use leptos::prelude::*;
use pete_shared::{
    chips::Chips,
    protocol::{Net, NightLine, THE_HOUSE},
};

use super::night::Night;
use crate::{
    felt::{ledger_row, shown_table},
    ui::hint,
};

#[component]
pub fn Ledger(night: Night) -> impl IntoView {
    let playing = shown_table().playing;
    // A hand that is still being shown is not given away.
    let lines = Memo::new(move |last: Option<&(Vec<NightLine>, Net, bool)>| match last {
        Some(last) if playing.get() => last.clone(),
        _ => {
            night.view.with(|night| (night.people.clone(), night.house_net, night.status.is_live()))
        }
    });
    let for_points = night.part(|night| night.terms.play_to().is_some());
    move || match lines.get() {
        (people, ..) if for_points.get() => scores(people),
        (people, ..) if people.is_empty() => hint("Nobody has bought in."),
        (people, house_net, is_live) => table(people, house_net, is_live),
    }
}

fn table(people: Vec<NightLine>, house_net: Net, is_live: bool) -> AnyView {
    let amounts = |line: &NightLine| {
        let last = if is_live { line.stack } else { Chips::new(line.hands.into()) };
        [line.bought_in, line.cashed_out, last].map(Some)
    };
    let sum = |part: fn(&NightLine) -> Chips| Some(people.iter().map(part).sum());
    let sums = [
        sum(|line| line.bought_in),
        sum(|line| line.cashed_out),
        sum(|line| line.stack).filter(|_| is_live),
    ];
    let total = Net(people.iter().map(|line| line.net.0).sum::<i64>() + house_net.0);
    let house =
        (house_net.0 != 0).then(|| ledger_row(THE_HOUSE.to_owned(), [None; 3], house_net, false));
    let rows =
        people.iter().map(|line| ledger_row(line.name.clone(), amounts(line), line.net, line.you));
    view! {
        <table class="sums">
            <thead>
                <tr>
                    <th>"Player"</th><th>"In"</th><th>"Out"</th>
                    <th>{if is_live { "Stack" } else { "Hands" }}</th><th>"Net"</th>
                </tr>
            </thead>
            <tbody>{rows.chain(house).collect_view()}</tbody>
            <tfoot>{ledger_row("Total".to_owned(), sums, total, false)}</tfoot>
        </table>
    }
    .into_any()
}

fn scores(people: Vec<NightLine>) -> AnyView {
    let row = |NightLine { rank, name, games_won, hands_won, score, you, .. }: NightLine| {
        view! {
            <tr class:you=you>
                <th scope="row"><span class="place">{rank}</span><bdi>{name}</bdi></th>
                <td>{games_won}</td>
                <td>{hands_won}</td>
                <td><b>{score.to_string()}</b></td>
            </tr>
        }
    };
    view! {
        <table class="sums">
            <thead><tr><th>"Player"</th><th>"Games won"</th><th>"Hands won"</th><th>"Points"</th></tr></thead>
            <tbody>{people.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}
