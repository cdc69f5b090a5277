//! Planning a tournament, and starting a sit-and-go against bots.

use leptos::prelude::*;
use leptos_router::hooks::use_navigate;
use pete_client::typed_terms;
use pete_shared::{
    chips::Chips,
    ids::{ClubId, TournamentId},
    protocol::{
        Action, ApiError, ErrorCode, TournamentHostRequest, TournamentOrder, TournamentPlan,
        TournamentTerms,
    },
    text::NIGHT_NAME,
};

use super::form::TermsForm;
use crate::{
    felt::{Newcomer, Venue},
    gatherings::StartTime,
    net::Creation,
    session::{Session, session},
    ui::{Form, Shortfall, Stepper, Submission, Switch, TextField},
};

const USUAL_FIELD: u8 = 6;
const LARGEST_FIELD: u8 = 45;

/// Gives the page to go to. One that its maker meant to play in, and cannot, is called off again.
async fn launch(
    session: Session,
    creation: Creation,
    plan: TournamentPlan,
    playing: bool,
) -> Result<String, ApiError> {
    let id: TournamentId = creation.post("/api/tournaments", &plan).await?;
    let page = format!("{}?invite", Venue::Tournament(id).path());
    if !playing {
        return Ok(page);
    }
    match session.send(Action::Register { tournament: id.into() }).await {
        Ok(_) => {
            let own = session.seated_at.get_untracked().map(|own| own.info);
            let seat = own.filter(|own| Venue::of(own) == Venue::Tournament(id));
            Ok(seat.map_or(page, |table| format!("/table/{}", table.id)))
        }
        Err(why) => {
            let cancel =
                TournamentHostRequest { tournament: id.into(), order: TournamentOrder::Cancel };
            session.send(Action::HostTournament(cancel)).await?;
            Err(why)
        }
    }
}

fn form(
    button: &'static str,
    terms: TermsForm,
    playing: RwSignal<bool>,
    plan: impl Fn(TournamentTerms) -> Result<TournamentPlan, ApiError> + Send + Sync + 'static,
    fields: AnyView,
) -> AnyView {
    let (session, submission, newcomer) = (session(), Submission::default(), Newcomer::new());
    let (creation, navigate) = (Creation::default(), use_navigate());
    let submit = move |()| {
        let (plan, playing, cost) = (terms.get().and_then(&plan), playing.get(), terms.cost());
        let (entered, navigate) = (newcomer.enter(), navigate.clone());
        submission.run(async move {
            let plan = plan?;
            plan.terms.check().map_err(typed_terms::in_plain_words)?;
            entered.await?;
            if playing && session.wallet().is_some_and(|wallet| wallet < cost) {
                return Err(ErrorCode::Invalid.because("Your wallet does not cover the buy-in."));
            }
            navigate(&launch(session, creation, plan, playing).await?, Default::default());
            Ok(())
        });
    };
    view! {
        <Form submission button on_submit=Callback::new(submit)>
            <Shortfall least=Signal::derive(move || if playing.get() { terms.cost() } else { Chips::ZERO }) />
            {terms.basics()}
            {newcomer.field()}
            {fields}
        </Form>
    }
    .into_any()
}

pub fn plan_form(club: Option<ClubId>) -> AnyView {
    let (session, terms, start) =
        (session(), TermsForm::new(TournamentTerms::LENGTHS[1]), StartTime::new(None, false));
    let (name, playing, private) =
        (RwSignal::new(String::new()), RwSignal::new(true), RwSignal::new(club.is_some()));
    terms.own_chips.set(club.is_some());
    let plan = move |terms| {
        Ok(TournamentPlan {
            name: Some(name.get()).filter(|name| !name.trim().is_empty()),
            club: club.map(Into::into),
            private: Some(private.get()),
            starts_at_ms: start.to_come(session.now())?,
            terms,
        })
    };
    let fields = view! {
        <TextField label="Name of the tournament" value=name placeholder="Optional" rule=NIGHT_NAME />
        {start.field()}
        {terms.own_chips_switch()}
        <details class="fold-out">
            <summary>"Game, levels, prizes and bots"</summary>
            <div class="form">
                <Switch label="I am playing too" hint="Puts your name down now" on=playing />
                <Switch label="Private" hint="Only people with the link can find it" on=private />
                {terms.details()}
            </div>
        </details>
    };
    form("Make the link", terms, playing, plan, fields.into_any())
}

pub fn sit_and_go_form() -> AnyView {
    let (terms, players) =
        (TermsForm::new(TournamentTerms::LENGTHS[0]), RwSignal::new(USUAL_FIELD));
    let plan = move |terms: TournamentTerms| {
        let (entrants, seats) = (u32::from(players.get()), terms.seats.min(Some(players.get())));
        let terms =
            TournamentTerms { entrants: Some(entrants), bots: Some(entrants - 1), seats, ..terms };
        Ok(TournamentPlan { private: Some(true), terms, ..TournamentPlan::default() })
    };
    let fields = view! {
        <Stepper label="Players" value=players least=2 most=LARGEST_FIELD on_change=move |count| players.set(count) />
        {terms.game.fields()}
    };
    form("Start now", terms, RwSignal::new(true), plan, fields.into_any())
}
