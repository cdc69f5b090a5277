//! Who got each share of each pot, and with which cards.

use leptos::{prelude::*, wasm_split::wasm_split};
use pete_shared::{
    cards::Card,
    games::holdem::{Award, View},
};

use super::words::with_rake;
use crate::{
    chunks::Loaded,
    felt::{CardFace, shown_table},
    ui::{Sheet, lazy_contents},
};

/// After a showdown, whether a card helped to take one of the shares that `counts`. While the
/// shares are being paid, only the latest does.
pub fn wins(
    view: Memo<View>,
    card: Card,
    counts: impl Fn(&Award) -> bool + Send + Sync + 'static,
) -> Signal<Option<bool>> {
    let playing = shown_table().playing;
    Signal::derive(move || {
        let view = view.read();
        let latest = view.awards.last().filter(|last| last.hand.is_some())?;
        let is_divided = latest.board.is_some() || latest.half.is_some();
        let paid =
            if is_divided && playing.get() { std::slice::from_ref(latest) } else { &view.awards };
        Some(
            paid.iter()
                .filter(|award| counts(award))
                .filter_map(|award| award.hand)
                .any(|hand| hand.0.contains(&card)),
        )
    })
}

#[component]
pub fn Results(view: Memo<View>) -> impl IntoView {
    let sentences = move || {
        let view = view.read();
        let awards = view.awards.iter().map(|award| award.sentence(view.your_seat));
        let bounty = view.bounty.as_ref().map(|bounty| bounty.sentence(view.your_seat));
        Vec::from_iter(awards.chain(bounty).enumerate())
    };
    let (open, playing) = (RwSignal::new(false), shown_table().playing);
    let is_long =
        move || view.with(|view| view.awards.len() > if view.boards().count() > 1 { 1 } else { 2 });
    view! {
        <div class="results" class:summed=move || is_long() && !playing.get()>
            <div><For each=sentences key=Clone::clone let:result><p>{result.1}</p></For></div>
            <Show when=move || { view.read().awards.len() > 1 }>
                <button class="to-shares" on:click=move |_| open.set(true)><span>"Who won what"</span></button>
            </Show>
        </div>
        <Sheet open title="Who won what">
            {
                let ended = view.get_untracked();
                lazy_contents(share_list(), move |draw| draw(&ended))
            }
        </Sheet>
    }
}

#[wasm_split(extras, wasm_split_path = leptos::wasm_split, fallible)]
fn share_list() -> Loaded<fn(&View) -> AnyView> {
    Ok(|view| {
        view! { <ul class="shares">{view.awards.iter().map(|award| share(view, award)).collect_view()}</ul> }.into_any()
    })
}

/// The winner's own cards stand out from the board's.
fn share(view: &View, award: &Award) -> AnyView {
    let is_held = |card: &Card| view.boards().all(|board| !board.contains(card));
    let cards = award.hand.iter().flat_map(|hand| hand.0).map(|card| {
        view! { <CardFace card wins=Signal::stored(is_held(&card).then_some(true)) /> }
    });
    view! { <li><p>{with_rake(award.sentence(view.your_seat), award)}</p><div>{cards.collect_view()}</div></li> }
        .into_any()
}
