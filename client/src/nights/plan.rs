//! Planning a night, and changing the plan.

use leptos::prelude::*;
use leptos_router::hooks::use_navigate;
use pete_shared::{
    games::Game,
    ids::{ClubId, NightId},
    protocol::{Changes, NightChanges, NightOrder, NightPlan, NightStatus, NightTerms},
    text::NIGHT_NAME,
};

use super::{
    form::{TermsForm, usual_terms},
    night::Night,
};
use crate::{
    felt::{Newcomer, Purpose, changed},
    gatherings::{StartTime, time_zone},
    net::Creation,
    session::session,
    ui::{Form, Submission, TextField, choice},
};

/// `usual` is what the club played last.
#[component]
pub fn PlanForm(
    #[prop(optional)] club: Option<ClubId>,
    #[prop(optional_no_strip)] usual: Option<NightTerms>,
) -> impl IntoView {
    let (submission, newcomer, navigate) = (Submission::default(), Newcomer::new(), use_navigate());
    let (name, start, creation) =
        (RwSignal::new(String::new()), StartTime::new(None, false), Creation::default());
    let session = session();
    let game = RwSignal::new(usual.as_ref().map_or(Game::Holdem, |terms| terms.game));
    let door = move |&door: &Game| {
        choice(
            "game",
            door.offer().title,
            Signal::derive(move || game.get() == door),
            Callback::new(move |()| game.set(door)),
        )
    };
    let form = move |game: Game| {
        let terms = match usual.as_ref().filter(|terms| terms.game == game) {
            Some(last) => TermsForm::new(last, Purpose::NextNight)?,
            None => TermsForm::new(&usual_terms(game), Purpose::FirstNight)?,
        };
        let navigate = navigate.clone();
        let submit = move |()| {
            let chosen = start.to_come(session.now()).and_then(|at| Ok((at, terms.get()?)));
            let plan = chosen.map(|(starts_at_ms, terms)| NightPlan {
                name: Some(name.get()).filter(|name| !name.trim().is_empty()),
                club: club.map(Into::into),
                starts_at_ms,
                weekly: Some(start.is_weekly()),
                time_zone: time_zone(),
                terms,
            });
            let (entered, navigate) = (newcomer.enter(), navigate.clone());
            submission.run(async move {
                let plan = plan?;
                entered.await?;
                let night: NightId = creation.post("/api/nights", &plan).await?;
                navigate(&format!("/night/{night}?invite"), Default::default());
                Ok(())
            });
        };
        Some(view! {
            <Form submission button="Make the link" on_submit=Callback::new(submit)>
                {terms.rules()}
                {terms.stakes()}
                {newcomer.field()}
                <TextField label="Name of the night" value=name placeholder="Optional" rule=NIGHT_NAME />
                {start.fields()}
                <details class="fold-out">
                    <summary>"Buy-ins, seats and clocks"</summary>
                    <div class="form">{terms.details()}</div>
                </details>
            </Form>
        })
    };
    view! {
        <div class="choices" role="radiogroup" aria-label="Game">{Game::ALL.iter().map(door).collect_view()}</div>
        {move || {
            let game = game.get();
            untrack(|| form(game))
        }}
    }
}

#[component]
pub fn ChangeForm(night: Night, open: RwSignal<bool>) -> impl IntoView {
    let (submission, before) = (Submission::default(), night.view.get_untracked());
    let (terms, name) =
        (TermsForm::new(&before.terms, Purpose::Change)?, RwSignal::new(before.name.clone()));
    let start = StartTime::new(before.starts_at_ms, before.weekly);
    let (has_blinds, is_planned) =
        (before.terms.game.offer().has_blinds, before.status == NightStatus::Planned);
    let first_time = untrack(|| start.at());
    let submit = move |()| {
        let (old, starts_at_ms) = (&before.terms, changed(start.at(), first_time));
        let weekly = changed(Some(start.is_weekly()), Some(before.weekly));
        let changes = terms.get().map(|new| NightChanges {
            name: changed(Some(name.get()), Some(before.name.clone())),
            starts_at_ms,
            weekly,
            time_zone: time_zone().filter(|_| starts_at_ms.is_some() || weekly.is_some()),
            min_buyin: changed(new.min_buyin, old.min_buyin),
            max_buyin: changed(new.max_buyin, old.max_buyin),
            approve: changed(new.approve, old.approve),
            tables: Changes {
                tier: changed(Some(new.tier), Some(old.tier.clone())),
                seats: changed(new.seats, old.seats),
                bots: changed(new.bots, old.bots),
                turn_seconds: changed(new.turn_seconds, old.turn_seconds),
                time_bank_seconds: changed(new.time_bank_seconds, old.time_bank_seconds),
                auto_deal: changed(new.auto_deal, old.auto_deal),
                rules: new.rules,
            },
        });
        submission.run(async move {
            let changes = changes?;
            if starts_at_ms.is_some() {
                untrack(|| start.to_come(night.session.now()))?;
            }
            if changes != NightChanges::default() {
                night.session.send(night.order(NightOrder::Change(changes))).await?;
            }
            open.try_set(false);
            Ok(())
        });
    };
    Some(view! {
        <Form submission button="Apply from the next hand" on_submit=Callback::new(submit)>
            {terms.rules()}
            {has_blinds.then(|| terms.stakes())}
            <TextField label="Name of the night" value=name rule=NIGHT_NAME />
            {is_planned.then(|| start.fields())}
            {terms.details()}
        </Form>
    })
}
