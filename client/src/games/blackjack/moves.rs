//! The action bar: a bet between hands, then insurance, then the hand.

use leptos::prelude::*;
use pete_shared::{
    chips::Chips,
    fair::ClientSeed,
    games::{
        GameMove,
        blackjack::{Move, Phase, View},
    },
    narration::blackjack::verb,
    protocol::{self, TableMove},
};

use super::shoe::SHOE_LOG;
use crate::{
    browser,
    felt::{TopUpButton, actions, time_left, whole_seconds},
    ui::{Amount, Submission, Witness},
};

#[component]
pub fn Moves(view: Memo<View>) -> impl IntoView {
    let (actions, phase) = (actions(), Memo::new(move |_| view.read().phase));
    let button = move |label: String, class: &'static str, play: Move| {
        let kind = play.kind();
        let play = StoredValue::new(play);
        view! {
            <Show when=move || view.read().legal.contains(&kind)>
                <button class=class disabled=actions.busy() on:click=move |_| actions.play(GameMove::Blackjack(play.get_value()))>
                    {label.clone()}
                </button>
            </Show>
        }
    };
    let act =
        move |class: &'static str, play: Move| button(verb(play.kind()).to_owned(), class, play);
    move || {
        match phase.get() {
        Phase::Handover => untrack(|| view! { <Betting view /> }.into_any()),
        Phase::Insurance => {
            let price = view.read_untracked().own().map(|own| own.spot.staked().fraction(1, 2)).unwrap_or_default();
            view! {
                <p class="dock-note">"Insurance pays 2 to 1 if the dealer has blackjack."</p>
                <div class="dock-buttons">
                    {button(format!("Insure for {price}"), "button", Move::Insure { take: true })}
                    {button("No insurance".to_owned(), "button gold", Move::Insure { take: false })}
                </div>
            }
            .into_any()
        }
        Phase::Playing => view! {
            <div class="dock-buttons bj-extras">
                {[Move::Surrender, Move::Split, Move::Double].map(|play| act("button", play))}
            </div>
            <div class="dock-buttons">{act("button fold", Move::Stand)}{act("button call", Move::Hit)}</div>
        }
        .into_any(),
    }
    }
}

#[component]
fn Betting(view: Memo<View>) -> impl IntoView {
    let (actions, left) = (actions(), time_left());
    let (session, submission) = (actions.session, Submission::with_notice(actions.session));
    let range = Memo::new(move |_| {
        view.with(|view| (view.min_bet, view.max_bet.min(view.stack.fraction(1, 2).times(2))))
    });
    let amount = Amount::remembered("blackjack.bet", range.get_untracked().0, range.into());

    let place = move |_| {
        let (bet, client_seed) = (amount.get(), ClientSeed(browser::random_id()));
        let others_ready = view.with(|view| {
            let commitment = view.shoe.proof.commitment.clone();
            SHOE_LOG.with_borrow_mut(|log| {
                log.witnessed.push(Witness { commitment, client_seed: client_seed.clone() })
            });
            view.seats
                .iter()
                .filter(|seat| !seat.empty && !seat.away && seat.spot.bet.is_zero())
                .count()
                == 1
        });
        let deal = actions.action(protocol::Move::Table(TableMove::Deal));
        let bet = bet.map(|amount| {
            let bet = Move::Bet { amount, client_seed: Some(client_seed) };
            actions.action(protocol::Move::Game(GameMove::Blackjack(bet)))
        });
        submission.run(async move {
            session.send(bet?).await?;
            if others_ready {
                // If someone else has dealt already, there is nothing to tell the player.
                session.send(deal).await.ok();
            }
            Ok(())
        });
    };
    let label = move || {
        let bet = amount.get().map_or("Bet".to_owned(), |bet| format!("Bet {bet}"));
        left.get().map_or(bet.clone(), |left| format!("{bet} ({} s)", whole_seconds(left)))
    };
    view! {
        <div class="amount-row">{amount.inputs("Bet", Chips::new(2))}</div>
        <div class="dock-buttons">
            <TopUpButton />
            <button class="button gold" data-means="bet" disabled=submission.busy on:click=place>{label}</button>
        </div>
    }
}

/// With the bet back in the stack, the bar offers another.
#[component]
pub fn TakeBack(view: Memo<View>) -> impl IntoView {
    let actions = actions();
    let has_bet = move || view.read().own().is_some_and(|own| !own.spot.bet.is_zero());
    let withdraw = move |_| {
        actions.play(GameMove::Blackjack(Move::Bet { amount: Chips::ZERO, client_seed: None }));
    };
    view! {
        <Show when=has_bet>
            <button class="button" disabled=actions.busy() on:click=withdraw>"Take back bet"</button>
        </Show>
    }
}
