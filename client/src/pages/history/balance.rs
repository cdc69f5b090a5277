//! The balance, play by play.

use leptos::prelude::*;
use pete_client::chart::{Reading, Scale};
use pete_shared::{
    chips::Chips,
    protocol::{Balances, Net},
};

use crate::ui::{fetched, hint, loaded, when};

#[component]
pub fn Chart() -> impl IntoView {
    let answer = fetched(|| Some("/api/history/balances".to_owned()));
    let draw = |Balances { balances, opening }| {
        let (Some(opening), Some(first), Some(last)) = (opening, balances.first(), balances.last())
        else {
            return hint("Play a few hands, and your balance shows up here.");
        };
        let amounts = [opening].into_iter().chain(balances.iter().map(|point| point.balance));
        let line: Vec<Reading> = (0..).zip(amounts.map(|chips| Net(chips.signed()))).collect();
        let scale = Scale::of(line.iter());
        let [low, high] = [scale.low, scale.high].map(|end| Chips::new(end.0.unsigned_abs()));
        let plays = match balances.len() {
            1 => "play".to_owned(),
            count => format!("{} plays", Chips::new(count as u64)),
        };
        let points = scale.points(&line);
        let summary = format!("Over your last {plays} it went from {opening} to {}.", last.balance);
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
