//! The page round any round game: its bar, its rules, and what stands in for it when it cannot be played.

use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use pete_shared::round::RoundKind;

use super::welcome::Welcome;
use crate::{
    felt::ChipStack,
    rounds::{self, BigWin, RoundParts, RoundState, Verify},
    session::session,
    ui::{
        ConnectionLight, Icon, Loading, Missing, PreferencesButton, Sheet, keep_focus, lazy_page,
        set_title,
    },
};

pub fn game_in_address() -> Memo<Option<RoundKind>> {
    let params = use_params_map();
    Memo::new(move |_| RoundKind::from_key(params.read().get_str("game")?))
}

#[component]
pub fn RoundPage() -> impl IntoView {
    let (session, game) = (session(), game_in_address());
    let known = Memo::new(move |_| session.player.with(Option::is_some));
    let signed_out = Memo::new(move |_| session.bank.get().is_some() && !session.is_signed_in());
    move || match game.get() {
        None => view! { <Missing heading="There is no such game" /> }.into_any(),
        Some(game) if known.get() => lazy_page(rounds::parts(game), move |parts| {
            view! { <RoundScreen game parts /> }.into_any()
        }),
        Some(_) if signed_out.get() => {
            view! { <main class="missing"><section class="panel"><Welcome /></section></main> }
                .into_any()
        }
        Some(_) => view! { <Loading words="Opening up…" /> }.into_any(),
    }
}

#[component]
fn RoundScreen(game: RoundKind, parts: RoundParts) -> impl IntoView {
    let state = RoundState::new(game, parts.suspense);
    rounds::accompany(state, parts.sound);
    provide_context(state);
    keep_focus();
    state.session.watch((parts.feeds)());
    set_title(game.title());
    let (rules, wallet) = (RwSignal::new(false), Memo::new(move |_| state.wallet()));
    view! {
        <main class="parlour" data-game=game.key()>
            <header class="bar">
                <a class="tool" href="/" aria-label="Back to the front room"><Icon name="back" /></a>
                <div class="bar-title"><h1><bdi>{game.title()}</bdi><ConnectionLight /></h1></div>
                <div class="purse">
                    <ChipStack amount=wallet />
                    <output aria-label="Chips in your wallet">{move || wallet.get().to_string()}</output>
                </div>
                {parts.check_deal.map(|check_deal| view! { <Verify check_deal /> })}
                <button class="tool" aria-label="Rules" on:click=move |_| rules.set(true)>
                    <Icon name="rules" />
                </button>
                <PreferencesButton />
            </header>
            {rounds::drawings()}
            {(parts.play)()}
            <BigWin />
            <Sheet open=rules title="Rules"><div class="rules">{(parts.rules)()}</div></Sheet>
        </main>
    }
}
