//! The front room: the wallet, the games on offer and the live tables.

use leptos::prelude::*;
use leptos_router::{
    NavigateOptions,
    hooks::{use_navigate, use_query_map},
};
use pete_shared::{
    cards::{Card, Rank, Suit},
    chips::Chips,
    protocol::Bank,
};

use super::{
    account::AccountButton, here::WhoIsHere, house_games::HouseGames, lobby::Lobby,
    open::OpenTable, welcome::Welcome,
};
use crate::{
    felt::{CardFace, ChipStack, shown_table},
    games,
    nights::YourNights,
    rounds,
    session::session,
    tournaments::TournamentList,
    ui::{ConnectionLight, MoreChips, PreferencesButton, casino_name, set_title},
};

#[component]
pub fn FrontRoom() -> impl IntoView {
    let session = session();
    session.watch_front_room();
    set_title("");
    show_notice();
    let fan = [Rank::Ten, Rank::Jack, Rank::Queen, Rank::King, Rank::Ace]
        .into_iter()
        .zip([Suit::Diamonds, Suit::Clubs, Suit::Hearts, Suit::Spades, Suit::Hearts])
        .map(|(rank, suit)| view! { <CardFace card=Card::new(rank, suit) /> });
    view! {
        <main class="front">
            <header class="front-bar"><ConnectionLight /><AccountButton /><PreferencesButton /></header>
            {[games::drawings(), rounds::drawings()]}
            <div class="marquee">
                <div class="fan" aria-hidden="true">{fan.collect_view()}</div>
                <div class="sign">
                    <h1><bdi>{casino_name()}</bdi></h1>
                    <p>"Play money · Good company"</p>
                </div>
            </div>
            <Show
                when=move || session.bank.get().is_some()
                fallback=|| view! { <p class="hint loading" role="status">"Opening the doors…"</p> }
            >
                <WhoIsHere />
                <div class="front-columns">
                    <div class="column">
                        <section class="panel">
                            <Show when=move || session.is_signed_in() fallback=Welcome><Wallet /></Show>
                        </section>
                        <OtherRooms />
                        <YourNights />
                    </div>
                    <div class="column">
                        <OpenTable />
                        <Lobby />
                        <TournamentList />
                        <HouseGames />
                    </div>
                </div>
                <a class="button to-rules" href="/rules">"How to play each game"</a>
            </Show>
        </main>
    }
}

/// Closing a table by its form comes back here with a code. Only our own sentences are shown.
fn show_notice() {
    let (session, navigate) = (session(), use_navigate());
    let Some(code) = use_query_map().read_untracked().get("notice") else { return };
    session.notify(match code.as_str() {
        "closed" => "The table is closed, and every buy-in has gone back.",
        "conflict" => "That table has started playing, so it cannot be closed.",
        "forbidden" => "Only a table’s host can close it.",
        "signin_required" => "Sign in to close your table.",
        "not_found" => "That table is already gone.",
        _ => "The table could not be closed. Try again in a moment.",
    });
    Effect::new(move || navigate("/", NavigateOptions { replace: true, ..Default::default() }));
}

#[component]
fn Wallet() -> impl IntoView {
    let (session, shown) = (session(), shown_table());
    let chips = Memo::new(move |_| session.wallet().unwrap_or(Chips::ZERO));
    let short = move || {
        chips.get().is_zero()
            || session.player.read().as_ref().is_some_and(|player| !player.refill.is_zero())
    };
    let stack = move || Some(shown.scene_of(session.seated_at.read().as_ref()?)?.you()?.stack);
    let kept = move || match stack() {
        Some(stack) if !stack.is_zero() => "You still have a seat, and chips on the table.",
        _ => "You still have a seat.",
    };
    let seat = Memo::new(move |_| session.own_table());
    view! {
        <div class="wallet">
            <div>
                <h2>"Your wallet"</h2>
                <output aria-label="Chips in your wallet">
                    {move || session.wallet().map(|chips| chips.to_string())}
                </output>
            </div>
            <ChipStack amount=chips />
        </div>
        {move || session.ban().or(session.daily_limit()).map(|why| view! { <p class="hint">{why}</p> })}
        <Show when=short><MoreChips /></Show>
        {move || seat.get().map(|table| view! {
            <p class="hint">{kept}</p>
            <a class="button gold" href=format!("/table/{table}")>"Back to your table"</a>
        })}
        <nav class="pair" aria-label="Records">
            <a class="button" href="/history">"History"</a>
            <a class="button" href="/leaderboard">"Leaderboard"</a>
        </nav>
    }
}

/// The front room's ways to the pages that this casino has.
#[component]
fn OtherRooms() -> impl IntoView {
    let session = session();
    let cage = move || session.bank.get() == Some(Bank::Gogobee);
    let adventure = move || session.features.get().adventure;
    let link = |href, name, what| view! { <a class="door" href=href><b>{name}</b><small>{what}</small></a> };
    view! {
        <Show when=move || cage() || adventure()>
            <nav class="doors" aria-label="Other rooms">
                {move || cage().then(|| link("/cage", "The cage", "Buy chips, or cash out"))}
                {move || adventure().then(|| link("/adventure", "Adventure", "See who’s out adventuring"))}
            </nav>
        </Show>
    }
}
