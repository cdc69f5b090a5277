//! Entering, entering again, and getting back to one's chips.

use leptos::prelude::*;
use pete_shared::{
    chips::Chips,
    protocol::{Action, TournamentStatus, TournamentView},
};

use super::tournament::{Tournament, unspoilt};
use crate::{
    felt::{Newcomer, NewcomerSheet},
    ui::{Form, MoreChips, Shortfall, Submission},
};

/// The words of the button that buys an entry, if one can be bought.
fn invitation(view: &TournamentView) -> Option<&'static str> {
    match &view.you {
        Some(you) => you.can_reenter.then_some("Enter again"),
        None if view.status == TournamentStatus::Running => {
            view.can_register.then_some("Enter late")
        }
        None => view.can_register.then_some("Enter"),
    }
}

/// Whichever of entering and sitting down the viewer can do now.
#[component]
pub fn EnterButton(tournament: Tournament) -> impl IntoView {
    let (label, asking) =
        (unspoilt(move || invitation(&tournament.view.read())), RwSignal::new(false));
    let can_sit = |view: &TournamentView| view.you.as_ref().is_some_and(|you| you.can_take_seat);
    let is_short = unspoilt(move || {
        let view = tournament.view.read();
        let has_a_go = view
            .you
            .as_ref()
            .is_none_or(|you| you.place.is_some() && view.terms.reentries > Some(0));
        let is_poor = tournament.session.wallet().is_some_and(|wallet| wallet < view.terms.buyin);
        view.registration_open && has_a_go && is_poor && !view.terms.has_own_chips()
    });
    view! {
        <Show when=move || is_short.get()><MoreChips /></Show>
        {move || label.get().map(|label| view! { <button class="button gold" on:click=move |_| asking.set(true)>{label}</button> })}
        {tournament.offer(can_sit, "Take your seat", "button gold", tournament.register())}
        <NewcomerSheet open=asking title="Enter the tournament"><EntryForm tournament open=asking /></NewcomerSheet>
    }
}

#[component]
fn EntryForm(tournament: Tournament, open: RwSignal<bool>) -> impl IntoView {
    let (submission, newcomer) = (Submission::default(), Newcomer::new());
    let terms = tournament.view.get_untracked().terms;
    let (buy_in, stack) = (terms.buyin, terms.stack.unwrap_or_default());
    let (cost, price) = match buy_in {
        Chips::ZERO => (Chips::ZERO, "It is free.".to_owned()),
        _ if terms.has_own_chips() => (
            Chips::ZERO,
            format!(
                "The buy-in is {buy_in}, settled among you afterwards. Your wallet is not touched."
            ),
        ),
        _ => (buy_in, format!("The buy-in is {buy_in}, from your wallet.")),
    };
    let submit = move |()| {
        let entered = newcomer.send(Ok(tournament.register()));
        submission.run(async move {
            entered.await?;
            open.try_set(false);
            Ok(())
        });
    };
    view! {
        <Form submission button="Count me in" on_submit=Callback::new(submit)>
            <Shortfall least=cost />
            <p>{format!("{price} You start with {stack} tournament chips.")}</p>
            {newcomer.field()}
        </Form>
    }
}

/// For the tournament's page: where the viewer stands, and what they can do about it.
#[component]
pub fn WayIn(tournament: Tournament) -> impl IntoView {
    let entry = tournament.entry();
    let standing = Memo::new(move |_| {
        let view = tournament.view.read();
        match &view.you {
            Some(_) if view.status == TournamentStatus::Registering => {
                vec!["You are in. You will be seated when it starts.".to_owned()]
            }
            Some(you) => you.notices.iter().map(|notice| notice.message.clone()).collect(),
            None => Vec::from_iter(view.no_entry.clone().filter(|_| view.status.is_live())),
        }
    });
    let seat = Memo::new(move |_| {
        entry.read().as_ref()?.table.filter(|table| tournament.session.own_table() == Some(*table))
    });
    let withdraw = Action::Unregister { tournament: tournament.id.into() };
    view! {
        {move || standing.get().into_iter().map(|words| view! { <p class="banner" role="status">{words}</p> }).collect_view()}
        {move || seat.get().map(|table| view! { <a class="button gold" href=format!("/table/{table}")>"Back to your table"</a> })}
        <EnterButton tournament />
        {tournament.offer(|view| view.can_unregister, "Withdraw", "button", withdraw)}
    }
}
