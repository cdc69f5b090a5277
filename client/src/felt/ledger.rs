//! Who brought what to the table, and who is up.

use leptos::prelude::*;
use pete_shared::{
    chips::Chips,
    games::Game,
    protocol::{LedgerLine, Net, TableLedger},
};

use super::{actions::actions, shown::shown_table};
use crate::ui::{fetched, net_figure};

#[component]
pub fn Ledger() -> impl IntoView {
    let (shown, actions) = (shown_table(), actions());
    // It changes only between hands and when someone comes or goes. A hand that is still being
    // shown is not given away.
    let moment = Memo::new(move |last: Option<&_>| {
        let now = shown.info(|table| (table.version, table.waiting.len()));
        let scene = shown.scene.read();
        match last {
            Some(&last) if shown.playing.get() => last,
            _ => (scene.hand_no, (!scene.in_hand).then_some(now.0), now.1),
        }
    });
    let ledger =
        fetched(move || moment.with(|_| Some(format!("/api/tables/{}/ledger", actions.table))));
    move || match ledger.get() {
        None => view! { <p class="hint">"Counting the chips…"</p> }.into_any(),
        Some(Err(why)) => view! { <p class="error">{why.error}</p> }.into_any(),
        Some(Ok(ledger)) => table(ledger, actions.game).into_any(),
    }
}

fn table(TableLedger { people, house_net, rake }: TableLedger, game: Game) -> impl IntoView {
    let sum = |part: fn(&LedgerLine) -> Chips| Some(people.iter().map(part).sum());
    let sums = [
        sum(|line| line.bought_in),
        sum(|line| line.cashed_out),
        sum(|line| line.stack.unwrap_or_default()),
    ];
    let total = people.iter().map(|line| line.net.0).sum::<i64>() + house_net.0 + rake.signed();
    let house = if game.offer().max_bots == 0 { "Dealer" } else { "Bots" };
    let others = [(house, house_net), ("Rake", Net(rake.signed()))].into_iter();
    let others = others.filter(|(_, net)| net.0 != 0);
    let others = others.map(|(name, net)| row(name.to_owned(), [None; 3], net, false));
    let people =
        people.into_iter().map(|LedgerLine { name, bought_in, cashed_out, stack, net, you }| {
            let cashed_out = Some(cashed_out).filter(|out| !out.is_zero() || stack.is_none());
            row(name, [Some(bought_in), cashed_out, stack], net, you)
        });
    view! {
        <table class="sums">
            <thead>
                <tr><th>"Player"</th><th>"In"</th><th>"Out"</th><th>"Stack"</th><th>"Net"</th></tr>
            </thead>
            <tbody>{people.chain(others).collect_view()}</tbody>
            <tfoot>{row("Total".to_owned(), sums, Net(total), false)}</tfoot>
        </table>
        <p class="hint">"Stacks as of the last hand, plus any top-ups."</p>
    }
}

pub fn row(name: String, amounts: [Option<Chips>; 3], net: Net, you: bool) -> impl IntoView {
    let cell = |chips: Option<Chips>| view! { <td>{chips.map(|chips| chips.to_string())}</td> };
    view! {
        <tr class:you=you>
            <th scope="row"><bdi>{name}</bdi></th>
            {amounts.map(cell)}
            <td>{net_figure(net)}</td>
        </tr>
    }
}
