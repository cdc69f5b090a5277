//! The fields for a night's terms, whether it is being planned or changed.

use leptos::prelude::*;
use pete_shared::{
    chips::Chips,
    games::Game,
    protocol::{ApiError, ErrorCode, NightTerms},
    table::{BuyIn, Level, Offer, Tier},
};

use crate::{
    felt::{Clocks, LevelChoice, OptionForm, Purpose},
    games,
    ui::{Stepper, Switch, TextField},
};

#[derive(Clone, Copy)]
pub struct TermsForm {
    game: Game,
    level: LevelChoice,
    options: OptionForm,
    seats: RwSignal<u8>,
    bots: RwSignal<u8>,
    least: RwSignal<String>,
    most: RwSignal<String>,
    approve: RwSignal<bool>,
    auto_deal: RwSignal<bool>,
    clocks: Clocks,
}

/// What a game's night is played for, unless its host says otherwise.
pub fn usual_terms(game: Game) -> NightTerms {
    let tiers = game.offer().tiers;
    NightTerms::new(game, tiers.get(1).or(tiers.first()).map_or("", |tier| tier.key))
}

impl TermsForm {
    pub fn new(before: &NightTerms, purpose: Purpose) -> Option<Self> {
        let for_points = before.play_to().is_some();
        let for_chips = if for_points { &usual_terms(before.game) } else { before };
        let (level, BuyIn { min, max }) = (for_chips.level().ok()?, for_chips.buy_in().ok()?);
        let choice = LevelChoice::new(before.game.offer(), level);
        let options = OptionForm::new(purpose, choice, before.rules.clone());
        options.for_points.set(for_points);
        options.most_seats.set(NightTerms::MOST_SEATS);
        let form = Self {
            game: before.game,
            level: choice,
            options,
            seats: RwSignal::new(before.seats()),
            bots: RwSignal::new(before.bots.unwrap_or(0)),
            least: RwSignal::new(min.to_string()),
            most: RwSignal::new(max.to_string()),
            approve: RwSignal::new(before.approve == Some(true)),
            auto_deal: RwSignal::new(before.auto_deal != Some(false)),
            clocks: Clocks::new(before.turn_seconds, before.time_bank_seconds.unwrap_or(0)),
        };
        // The buy-in follows the stakes, unless the host has chosen their own.
        let follow = move |now: &Option<BuyIn>, _: Option<&Option<BuyIn>>, last: Option<BuyIn>| {
            let last = last.unwrap_or(level.buy_in());
            if let Some(now) = now.filter(|_| untrack(|| form.buy_in()) == Ok(last)) {
                form.least.set(now.min.to_string());
                form.most.set(now.max.to_string());
            }
            now.unwrap_or(last)
        };
        Effect::watch(move || form.level.get().ok().map(Level::buy_in), follow, false);
        Some(form)
    }

    fn offer(self) -> &'static Offer {
        self.game.offer()
    }

    fn seats(self) -> u8 {
        self.seats.get().min(self.options.most_seats.get())
    }

    fn most_bots(self) -> u8 {
        self.offer().max_bots.min(self.seats().saturating_sub(1))
    }

    fn buy_in(self) -> Result<BuyIn, ApiError> {
        let chips = |typed: RwSignal<String>| {
            typed
                .read()
                .parse::<Chips>()
                .map_err(|_| ErrorCode::Invalid.because("Write each buy-in as a whole number."))
        };
        Ok(BuyIn { min: chips(self.least)?, max: chips(self.most)? })
    }

    pub fn get(self) -> Result<NightTerms, ApiError> {
        let (tier, buy_in) = match self.options.for_points.get() {
            true => (Tier::POINTS.key.to_owned(), None),
            false => (self.level.get()?.key(), Some(self.buy_in()?)),
        };
        Ok(NightTerms {
            game: self.game,
            tier,
            seats: Some(self.seats()),
            bots: Some(self.bots.get().min(self.most_bots())),
            min_buyin: buy_in.map(|buy_in| buy_in.min),
            max_buyin: buy_in.map(|buy_in| buy_in.max),
            approve: Some(self.approve.get()),
            rules: self.options.get()?,
            auto_deal: Some(self.auto_deal.get()),
            turn_seconds: self.clocks.turn_seconds.get(),
            time_bank_seconds: self.clocks.time_bank_seconds.get(),
        })
    }

    pub fn stakes(self) -> impl IntoView {
        view! {
            <Show when=move || !self.options.for_points.get()>{self.level.fields("Your own", Callback::new(|_| true))}</Show>
        }
    }

    pub fn rules(self) -> AnyView {
        games::options(self.game, self.options)
    }

    /// All but the stakes.
    pub fn details(self) -> impl IntoView {
        let most_bots = Signal::derive(move || self.most_bots());
        view! {
            <Show when=move || !self.options.for_points.get()>
                <div class="pair">
                    <TextField label="Least buy-in" value=self.least numeric=true />
                    <TextField label="Most buy-in" value=self.most numeric=true />
                </div>
                <small>"The same amount in both gives everyone one fixed stack."</small>
            </Show>
            <Switch label="Approve buy-ins" hint="Each buy-in and rebuy waits for a host" on=self.approve />
            <div class="pair">
                <Stepper
                    label="Seats"
                    value=Signal::derive(move || self.seats())
                    least=self.offer().min_seats
                    most=self.options.most_seats
                    on_change=move |count| self.seats.set(count)
                />
                <Show when=move || { self.offer().max_bots > 0 }>
                    <Stepper
                        label="Bots"
                        value=Signal::derive(move || self.bots.get().min(most_bots.get()))
                        least=0
                        most=most_bots
                        on_change=move |count| self.bots.set(count)
                    />
                </Show>
            </div>
            {self.clocks.fields()}
            <Switch label="Deal automatically" hint="Once two or more people are at the table" on=self.auto_deal />
        }
    }
}
