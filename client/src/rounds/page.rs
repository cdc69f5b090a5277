//! The page round any round game: its bar, its rules, and what stands in for it when it cannot be played.

use leptos::prelude::*;
use leptos_router::hooks::use_params_map;
use pete_shared::{protocol::AnyGame, round::RoundKind};

use super::{
    booth::{Booth, booth},
    look,
    verify::Verify,
};
use crate::{
    felt::ChipStack,
    pages::{CASINO, Loading, Missing, Welcome},
    session::session,
    ui::{Icon, Light, OptionsButton, Sheet, keep_focus},
};

#[component]
pub fn RoundPage() -> impl IntoView {
    let (session, params) = (session(), use_params_map());
    let game = Memo::new(move |_| RoundKind::from_key(params.read().get_str("game")?));
    let known = Memo::new(move |_| session.player.with(Option::is_some));
    let signed_out = Memo::new(move |_| session.bank.get().is_some() && !session.is_signed_in());
    move || match game.get() {
        None => view! { <Missing heading="There is no such game" /> }.into_any(),
        Some(game) if known.get() => view! { <Parlour game /> }.into_any(),
        Some(_) if signed_out.get() => {
            view! { <main class="missing"><section class="panel"><Welcome /></section></main> }
                .into_any()
        }
        Some(_) => view! { <Loading words="Opening up…" /> }.into_any(),
    }
}

#[component]
fn Parlour(game: RoundKind) -> impl IntoView {
    let booth = Booth::new(game);
    provide_context(booth);
    keep_focus();
    booth.session.watch_round(game);
    document().set_title(&format!("{} · {CASINO}", game.title()));
    let (rules, wallet) = (RwSignal::new(false), Memo::new(move |_| booth.wallet()));
    view! {
        <main class="parlour" data-game=game.key()>
            <header class="bar">
                <a class="tool" href="/" aria-label="Back to the front room"><Icon name="back" /></a>
                <div class="bar-title"><h1>{game.title()}<Light /></h1></div>
                <div class="purse">
                    <ChipStack amount=wallet />
                    <output aria-label="Chips in your wallet">{move || wallet.get().to_string()}</output>
                </div>
                {look(game).redeal.map(|_| view! { <Verify /> })}
                <button class="tool" aria-label="Rules" on:click=move |_| rules.set(true)>
                    <Icon name="rules" />
                </button>
                <OptionsButton />
            </header>
            {(look(game).play)()}
            <Sheet open=rules title="Rules"><div class="rules">{(look(game).rules)()}</div></Sheet>
        </main>
    }
}

/// A game's controls, or the way back to another game that is not finished.
#[component]
pub(super) fn Controls(children: ChildrenFn) -> impl IntoView {
    let booth = booth();
    let elsewhere = Memo::new(move |_| booth.elsewhere());
    let way_back = move |game: AnyGame| {
        let href = match (game, booth.session.own_table()) {
            (AnyGame::Round(game), _) => format!("/play/{}", game.key()),
            (_, table) => table.map_or("/".to_owned(), |table| format!("/table/{table}")),
        };
        view! {
            <p class="dock-note">"One game at a time: you are still in another."</p>
            <a class="button gold" href=href>"Back to your game"</a>
        }
    };
    view! {
        <section class="dock" aria-label="Your moves" data-acts tabindex="-1">
            {move || elsewhere.get().map_or_else(|| untrack(&*children).into_any(), |game| way_back(game).into_any())}
        </section>
    }
}
