//! A hand of poker, line by line.

use leptos::prelude::*;
use pete_shared::{
    cards::{Card, Rank, Suit},
    games::{
        GameEvent, GameView,
        holdem::{PublicEvent, Retelling},
    },
    ids::HandNo,
    narration::Cast,
    protocol::PastHand,
};

use super::words::with_rake;
use crate::{
    felt::{Actions, Line, actions, shown_table},
    ui::{fetched, loaded},
};

/// As far as the felt has shown it.
pub fn running() -> AnyView {
    let shown = shown_table();
    let hand_no = Memo::new(move |_| shown.scene.read().hand_no);
    let lines = move || {
        let is_of_it = |line: &&Line| line.hand_no == hand_no.get() && line.event.is_some();
        Vec::from_iter(shown.commentary.read().iter().filter(is_of_it).cloned())
    };
    let has_gaps = move || shown.view.with(|_| !shown.saw_whole_hand());
    view! {
        <div class="log-scroll" tabindex="0" role="group" aria-label="This hand’s moves">
            <ol class="log">
                <Show when=has_gaps>
                    <li class="hint">"You missed some of this hand. Tap Last hand afterwards to see it all."</li>
                </Show>
                <For each=lines key=|line| line.number let:line>
                    {line.event.map(|event| row(line.words, &event))}
                </For>
            </ol>
        </div>
    }
    .into_any()
}

/// The server is asked for it only now.
pub fn past(hand_no: HandNo) -> AnyView {
    let Actions { table, .. } = actions();
    let hand = fetched(move || Some(format!("/api/tables/{table}/hands/{hand_no}")));
    let draw = move |PastHand { told: Retelling { view, events, .. }, .. }| {
        let mut view = GameView::Holdem(view);
        let rows = events.into_iter().map(GameEvent::Holdem).filter_map(|event| {
            view.advance(&event);
            let is_result = matches!(event, GameEvent::Holdem(PublicEvent::Won(_)));
            Some((is_result, row(Cast::of(&view).narrate(&event)?, &event)))
        });
        let (results, moves): (Vec<_>, Vec<_>) = rows.partition(|(is_result, _)| *is_result);
        let list = |rows: Vec<(bool, AnyView)>| {
            view! { <ol class="log">{rows.into_iter().map(|(_, row)| row).collect_view()}</ol> }
        };
        view! {
            {list(results)}
            {list(moves)}
            <a class="button" href=format!("/table/{table}/hand/{hand_no}")>"Watch the replay"</a>
        }
        .into_any()
    };
    (move || loaded(hand.get(), draw)).into_any()
}

/// A sentence that ends by naming cards has small ones drawn in place of their names.
fn row(words: String, event: &GameEvent) -> AnyView {
    use PublicEvent::{Board, Dealt, SecondBoard, Shown, Won};
    let (GameEvent::Holdem(event) | GameEvent::Omaha(event)) = event else { return ().into_any() };
    let (kind, cards): (&str, &[Card]) = match event {
        Dealt { cards, .. } | Board { cards, .. } | SecondBoard { cards, .. } => ("street", cards),
        Shown { cards, .. } => ("move", cards),
        Won(_) => ("result", &[]),
        _ => ("move", &[]),
    };
    let lead = cards.first().and_then(|first| words.rsplit_once(&first.name()));
    let lead: String = lead.map_or(&*words, |(lead, _)| lead).to_owned();
    let lead: String = if let Won(award) = event { with_rake(lead, award) } else { lead };
    view! { <li data-kind=kind>{lead}{cards.iter().map(pip).collect_view()}</li> }.into_any()
}

fn pip(&card: &Card) -> AnyView {
    let suit = match card.suit() {
        Suit::Clubs => '♣',
        Suit::Diamonds => '♦',
        Suit::Hearts => '♥',
        Suit::Spades => '♠',
    };
    let rank =
        if card.rank() == Rank::Ten { "10".into() } else { card.rank().letter().to_string() };
    // The selector asks for the suit as text, and not as an emoji.
    let face = format!("{rank}{suit}\u{fe0e}");
    view! { <b class="pip" data-suit=card.suit().letter() role="img" aria-label=card.name()>{face}</b> }
        .into_any()
}
