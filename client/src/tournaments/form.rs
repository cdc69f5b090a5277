//! The fields for a tournament's terms. Each but the buy-in may be left empty.

use std::time::Duration;

use leptos::prelude::*;
use pete_client::{countdown, typed_terms};
use pete_shared::{
    chips::Chips,
    protocol::{ApiError, ErrorCode, TournamentTerms},
};

use crate::{
    felt::Clocks,
    games::TournamentGame,
    ui::{Stepper, Switch, TextField, choice},
};

const USUAL_SEATS: u8 = 9;
const BUY_IN: &str = "Buy-in";

/// A number that may be left out.
#[derive(Clone, Copy)]
struct Number {
    label: &'static str,
    unsaid: &'static str,
    typed: RwSignal<String>,
}

impl Number {
    fn new((label, unsaid): (&'static str, &'static str)) -> Self {
        Self { label, unsaid, typed: RwSignal::default() }
    }

    fn chips(self) -> Result<Option<Chips>, ApiError> {
        typed_terms::chips(self.label, &self.typed.read())
    }

    fn count(self) -> Result<Option<u32>, ApiError> {
        typed_terms::count(self.label, &self.typed.read())
    }

    fn field(self) -> AnyView {
        view! { <TextField label=self.label placeholder=self.unsaid value=self.typed numeric=true /> }.into_any()
    }
}

#[derive(Clone, Copy)]
pub struct TermsForm {
    buy_in: RwSignal<String>,
    minutes: RwSignal<u32>,
    pub game: TournamentGame,
    pub own_chips: RwSignal<bool>,
    seats: RwSignal<u8>,
    numbers: [Number; 8],
    payouts: RwSignal<String>,
    levels: RwSignal<String>,
    clocks: Clocks,
}

impl TermsForm {
    pub fn new(minutes: u32) -> Self {
        let numbers = [
            ("Start when this many are in", "Any"),
            ("Bots", "None"),
            ("Starting stack", "10,000"),
            ("Bounty", "None"),
            ("Levels of late entry", "Standard"),
            ("Re-entries", "None"),
            ("Minutes in a level", "Standard"),
            ("Levels between breaks", "No breaks"),
        ];
        Self {
            buy_in: RwSignal::new("100".to_owned()),
            minutes: RwSignal::new(minutes),
            game: TournamentGame::default(),
            own_chips: RwSignal::default(),
            seats: RwSignal::new(USUAL_SEATS),
            numbers: numbers.map(Number::new),
            payouts: RwSignal::default(),
            levels: RwSignal::default(),
            clocks: Clocks::new(None, 0),
        }
    }

    pub fn get(self) -> Result<TournamentTerms, ApiError> {
        let [entrants, bots, stack, bounty, late, reentries, level, breaks] = self.numbers;
        let unsaid = || ErrorCode::Invalid.because("Give a buy-in. It may be 0.");
        let (game, rules, most_seats) = self.game.get();
        Ok(TournamentTerms {
            buyin: typed_terms::chips(BUY_IN, &self.buy_in.read())?.ok_or_else(unsaid)?,
            game: Some(game),
            length: Some(self.minutes.get()),
            stack: stack.chips()?,
            seats: Some(self.seats.get().min(most_seats)),
            own_chips: Some(self.own_chips.get()),
            entrants: entrants.count()?,
            bots: bots.count()?,
            levels: typed_terms::levels(&self.levels.read())?,
            level_seconds: level.count()?.map(|minutes| minutes.saturating_mul(60)),
            late_levels: late.count()?,
            break_every: breaks.count()?,
            break_seconds: None,
            reentries: reentries.count()?,
            bounty: bounty.chips()?,
            payouts: typed_terms::payouts(&self.payouts.read())?,
            turn_seconds: self.clocks.turn_seconds.get(),
            time_bank_seconds: self.clocks.time_bank_seconds.get(),
            rules,
        })
    }

    /// What entering would take from the viewer's wallet.
    pub fn cost(self) -> Chips {
        self.buy_in.read().parse().ok().filter(|_| !self.own_chips.get()).unwrap_or_default()
    }

    /// The length and the buy-in, and what they come to.
    pub fn basics(self) -> impl IntoView {
        let length = move |(minutes, title): (u32, &'static str)| {
            let chosen = Signal::derive(move || self.minutes.get() == minutes);
            choice("length", title, chosen, Callback::new(move |()| self.minutes.set(minutes)))
        };
        let lengths =
            TournamentTerms::LENGTHS.into_iter().zip(["20 minutes", "An hour", "Three hours"]);
        let preview = move || {
            let structure = self
                .get()
                .ok()
                .filter(|terms| terms.check().is_ok())?
                .structure(USUAL_SEATS.into());
            let level = countdown::on_a_clock(Duration::from_secs(structure.level_seconds.into()));
            Some(format!(
                "Stacks of {}. Blinds start at {}, and rise every {level}.",
                structure.stack,
                structure.levels.first()?
            ))
        };
        view! {
            <div class="choices" role="radiogroup" aria-label="Length">{lengths.map(length).collect_view()}</div>
            <small>{preview}</small>
            <TextField label=BUY_IN value=self.buy_in numeric=true />
        }
    }

    pub fn details(self) -> impl IntoView {
        let most_seats = Signal::derive(move || self.game.get().2);
        view! {
            {self.game.fields()}
            <div class="numbers">{self.numbers.map(Number::field)}</div>
            <Stepper
                label="Seats at a table"
                value=Signal::derive(move || self.seats.get().min(most_seats.get()))
                least=2
                most=most_seats
                on_change=move |count| self.seats.set(count)
            />
            {self.clocks.fields()}
            <TextField label="Prizes, in percent" value=self.payouts placeholder="Such as 50, 30, 20" />
            <label class="field">
                <span>"Your own levels" <small>"One on each line"</small></span>
                <textarea rows="4" aria-label="Your own levels" placeholder="25/50\n50/100\n100/200, ante 25" bind:value=self.levels></textarea>
            </label>
        }
    }

    pub fn own_chips_switch(self) -> impl IntoView {
        view! { <Switch label="Its own chips" hint="Wallets stay out of it. The results say who pays whom" on=self.own_chips /> }
    }
}
