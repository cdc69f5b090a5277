//! Opening a table: stakes, opponents, seats, clocks and buy-in.

use leptos::prelude::*;
use leptos_router::hooks::use_navigate;
use pete_shared::{
    games::Game,
    protocol::{Action, SitRequest},
    table::{BuyIn, Level, Tier},
    text::TABLE_NAME,
};

use crate::{
    felt::{Clocks, LevelChoice, Newcomer, NewcomerSheet, OptionForm, Purpose, buy_in_amount},
    games,
    rounds::Art,
    session::session,
    ui::{AmountField, Form, Shortfall, Stepper, Submission, Switch, TextField},
};

const USUAL_SEATS: u8 = 6;

#[component]
pub fn OpenTable() -> impl IntoView {
    let session = session();
    let is_seated = move || session.own_table().is_some();
    let offers = Game::ALL.iter().map(|&game| {
        let open = RwSignal::new(false);
        view! {
            <button
                class="tile"
                data-game=game.key()
                aria-label=format!("Open {} {} table", games::article(game), game.offer().title)
                disabled=is_seated
                on:click=move |_| open.set(true)
            >
                <Art name=game.key() />
                <b>{game.offer().title}</b>
                <small>{games::pitch(game)}</small>
            </button>
            <NewcomerSheet open title="Open a table">
                {game.offer().tiers.first().map(|first| view! { <Setup game first /> })}
            </NewcomerSheet>
        }
    });
    view! {
        <section class="panel table-games">
            <h2>"Open a table"</h2>
            <p class="hint">
                {move || match is_seated() {
                    true => "You have a seat already. Get up from it to open another table.",
                    false => "Pick a game, then send friends the link. Our regulars fill the empty chairs.",
                }}
            </p>
            <div class="tiles">{offers.collect_view()}</div>
        </section>
    }
}

#[component]
fn Setup(game: Game, first: &'static Tier) -> impl IntoView {
    let (session, offer, navigate) = (session(), game.offer(), use_navigate());
    let (submission, newcomer) = (Submission::default(), Newcomer::new());
    let affordable =
        move |tier: &Tier| session.wallet().is_none_or(|chips| chips >= tier.buy_in.min);
    let usual = offer.tiers.get(1).filter(|tier| untrack(|| affordable(tier))).unwrap_or(first);

    let (level, clocks) = (LevelChoice::new(offer, Level::Tier(usual)), Clocks::new(None, 0));
    let options = OptionForm::new(Purpose::NewTable, level, None);
    let wanted_seats = RwSignal::new(USUAL_SEATS.max(offer.min_seats));
    let seats = Signal::derive(move || wanted_seats.get().min(options.most_seats.get()));
    let wanted_bots = RwSignal::new(usual.bots);
    // The bots follow the tier, unless the host has chosen how many.
    let follow = move |now: &Option<u8>, before: Option<&Option<u8>>, _: Option<()>| {
        if let Some(bots) = now.filter(|_| before == Some(&Some(wanted_bots.get_untracked()))) {
            wanted_bots.set(bots);
        }
    };
    Effect::watch(move || level.tier.get().map(|tier| tier.bots), follow, false);
    let most_bots = Signal::derive(move || {
        if level.takes_bots() { offer.max_bots.min(seats.get().saturating_sub(1)) } else { 0 }
    });
    let bots = Signal::derive(move || wanted_bots.get().min(most_bots.get()));
    let limits = Memo::new(move |last: Option<&BuyIn>| {
        level.get().map_or(*last.unwrap_or(&usual.buy_in), Level::buy_in)
    });
    let buy_in = buy_in_amount(limits.into());
    let (name, private) = (RwSignal::new(String::new()), RwSignal::new(false));

    let submit = move |()| {
        let chosen = level.get().and_then(|level| Ok((level, buy_in.get()?, options.get()?)));
        let request = chosen.map(|(level, buyin, rules)| SitRequest {
            tier: Some(level.key()),
            turn_seconds: clocks.turn_seconds.get(),
            time_bank_seconds: clocks.time_bank_seconds.get(),
            bots: Some(bots.get()),
            seats: Some(seats.get()),
            name: Some(name.get()).filter(|name| !name.trim().is_empty()),
            private: Some(private.get()),
            rules,
            ..SitRequest::new(game, buyin)
        });
        let seated = newcomer.send(request.map(Action::Sit));
        let navigate = navigate.clone();
        submission.run(async move {
            if let Some(table) = seated.await? {
                navigate(&format!("/table/{table}"), Default::default());
            }
            Ok(())
        });
    };
    view! {
        <Form submission button="Open the table" on_submit=Callback::new(submit)>
            <Shortfall least=Signal::derive(move || limits.get().min) />
            {newcomer.field()}
            {level.fields("No bots", Callback::new(move |(tier,)| affordable(tier)))}
            {games::options(game, options)}
            <div class="pair">
                <Stepper
                    label="Seats"
                    value=seats
                    least=offer.min_seats
                    most=options.most_seats
                    on_change=move |count| wanted_seats.set(count)
                />
                <Show when=move || { offer.max_bots > 0 }>
                    <Stepper
                        label="Bots"
                        value=bots
                        least=0
                        most=most_bots
                        on_change=move |count| wanted_bots.set(count)
                    />
                </Show>
            </div>
            {clocks.fields()}
            <AmountField label="Buy-in" amount=buy_in />
            <TextField label="Table name" value=name placeholder="Optional" rule=TABLE_NAME />
            <Switch label="Private" hint="Only people with the link can find it" on=private />
        </Form>
    }
}
