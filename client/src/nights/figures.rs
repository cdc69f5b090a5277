//! How people have played hold'em, and their winnings beside what their all-ins were worth.

use std::time::Duration;

use leptos::prelude::*;
use pete_client::chart::{Reading, Scale};
use pete_shared::{
    chips::Chips,
    protocol::{Career, Figures, GraphPoint, GroupFigures, Net, OwnFigures, PlayerFigures, Rate},
};
use serde::de::DeserializeOwned;

use crate::ui::{fetched, net_figure, ticker};

/// Asks again for as long as the server is still `counting` old hands.
fn counted<T: Clone + DeserializeOwned + PartialEq + Send + Sync + 'static>(
    url: Signal<String>,
    counting: fn(&T) -> bool,
) -> Memo<Option<T>> {
    let (tick, again) = (ticker(Duration::from_secs(2)), Trigger::new());
    let answer = fetched::<T>(move || {
        again.track();
        Some(url.get())
    });
    let found = Memo::new(move |_| answer.get()?.ok());
    let is_counting = Memo::new(move |_| found.read().as_ref().is_some_and(counting));
    Effect::new(move |was_counting: Option<bool>| {
        if is_counting.get() {
            tick.track();
            was_counting.into_iter().filter(|was| *was).for_each(|_| again.notify());
        }
        is_counting.get()
    });
    found
}

#[component]
pub fn OwnPanel() -> impl IntoView {
    let own =
        counted(Signal::stored("/api/history/figures".to_owned()), |own: &OwnFigures| own.counting);
    move || {
        let OwnFigures { wallet, nights, .. } = own.get()?;
        let careers = [("With your wallet", wallet), ("At nights", nights)].into_iter();
        let careers = careers.filter(|(_, career)| career.figures.hands > 0);
        panel(
            careers
                .map(|(title, Career { figures, graph })| {
                    fold_out(title.to_owned(), true, figures, &graph)
                })
                .collect(),
        )
    }
}

#[component]
pub fn GroupPanel(#[prop(into)] url: Signal<String>) -> impl IntoView {
    let group = counted(url, |group: &GroupFigures| group.counting);
    let person = |PlayerFigures { name, you, figures, graph }| fold_out(name, you, figures, &graph);
    move || panel(group.get()?.people.into_iter().map(person).collect())
}

fn panel(careers: Vec<AnyView>) -> Option<impl IntoView> {
    (!careers.is_empty()).then(|| {
        view! { <section class="panel" aria-label="Poker figures"><h2>"Poker figures"</h2><div>{careers}</div></section> }
    })
}

fn fold_out(title: String, open: bool, figures: Figures, graph: &[GraphPoint]) -> AnyView {
    let rate = |(name, means, rate): (&'static str, &'static str, Rate)| {
        let percent = rate.percent().map_or("–".to_owned(), |percent| format!("{percent}%"));
        view! { <div><dt>{name}<small>{means}</small></dt><dd>{percent}</dd></div> }
    };
    let rates = [
        ("VPIP", "Paid to play", figures.vpip),
        ("PFR", "Raised preflop", figures.pfr),
        ("3-bet", "Raised a raise", figures.three_bet),
        ("Aggression", "Bets and raises", figures.aggression),
        ("Showdown", "Of flops seen", figures.went_to_showdown),
        ("Won", "Of showdowns", figures.won_at_showdown),
    ];
    let hands = match figures.hands {
        1 => "1 hand".to_owned(),
        hands => format!("{} hands", Chips::new(hands.into())),
    };
    view! {
        <details class="fold-out" open=open>
            <summary><b><bdi>{title}</bdi></b> <small>{hands}</small> {net_figure(figures.net)}</summary>
            <dl class="rates">{rates.map(rate)}</dl>
            {lines(&figures, graph)}
        </details>
    }
    .into_any()
}

fn lines(figures: &Figures, graph: &[GraphPoint]) -> impl IntoView + use<> {
    let line = |amount: fn(&GraphPoint) -> Net| -> Vec<Reading> {
        [(0, Net(0))]
            .into_iter()
            .chain(graph.iter().map(|point| (point.hands, amount(point))))
            .collect()
    };
    let (won, expected) = (line(|point| point.net), line(|point| point.expected));
    let scale = Scale::of(won.iter().chain(&expected));
    view! {
        <div class="chart">
            <small>{scale.high.to_string()}</small>
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" role="img" aria-label="Winnings and their expectation">
                <polyline class="zero" points=scale.points(&[(0, Net(0)), (figures.hands, Net(0))]) />
                <polyline class="expected" points=scale.points(&expected) />
                <polyline points=scale.points(&won) />
            </svg>
            <small>{scale.low.to_string()}</small>
            <p>
                <small class="won">{format!("— Won {}", figures.net)}</small>
                <small class="expected">{format!("┄ All-in expectation {}", figures.expected)}</small>
            </p>
        </div>
    }
}
