//! What the host of a poker table may choose: a preset, and the details if they want them.

use leptos::prelude::*;
use pete_shared::{
    chips::Chips,
    games::holdem::{Boards, Family, Limit, Options, Preset, Rules, Variant},
    protocol::{ApiError, ErrorCode},
    table::{AskedOptions, BadOptions},
};

use crate::{
    felt::{OptionForm, Purpose, shown_table},
    session::put,
    ui::{capitalised, choice, toggle},
};

const GAMES: [Variant; 7] = [
    Variant::HOLDEM,
    Variant { limit: Limit::Pot, ..Variant::HOLDEM },
    Variant::OMAHA,
    Variant { hi_lo: true, ..Variant::OMAHA },
    Variant { game: Family::Omaha5, ..Variant::OMAHA },
    Variant { game: Family::Omaha5, hi_lo: true, ..Variant::OMAHA },
    Variant { limit: Limit::No, ..Variant::OMAHA },
];
/// The amounts on offer, in tenths of a big blind.
const ANTES: &[u64] = &[0, 1, 2, 5, 10];
const STAKES: &[u64] = &[0, 10, 20, 30, 50, 100];

pub fn read(asked: &AskedOptions, door: Variant) -> Option<Rules> {
    Some(asked.read::<Options>().ok()?.rules(door))
}

#[derive(Clone, Copy)]
struct Draft {
    rules: RwSignal<Rules>,
    big_blind: Memo<Chips>,
}

pub fn fields(form: OptionForm, door: Variant) -> AnyView {
    let on_show = || shown_table().view.read().as_ref()?.poker().map(|view| view.table_rules());
    let asked = form.before.get_value().and_then(|asked| read(&asked, door));
    let first = asked
        .or_else(|| on_show().filter(|_| form.purpose == Purpose::Change))
        .unwrap_or(door.into());
    let big_blind = Memo::new(move |last: Option<&Chips>| {
        form.level.get().map_or(last.copied().unwrap_or_default(), |level| level.blinds().big)
    });
    let draft @ Draft { rules, .. } = Draft { rules: RwSignal::new(first.clone()), big_blind };
    // A preset's amounts follow the blinds.
    let follow = move |now: &Chips, before: Option<&Chips>, _: Option<()>| {
        let preset = before.and_then(|before| Preset::of(&rules.read_untracked(), *before));
        preset.into_iter().for_each(|preset| rules.set(preset.rules(*now)));
    };
    Effect::watch(move || big_blind.get(), follow, false);
    let costs_more = Memo::new({
        let first = first.clone();
        move |_| form.purpose == Purpose::Change && rules.read().costs_more_than(&first)
    });
    Effect::new(move || {
        let rules = rules.read();
        put(form.most_seats, rules.most_seats());
        form.edit(
            rules
                .check()
                .map(|()| (*rules != first).then(|| AskedOptions::of(&*rules)))
                .map_err(refusal),
        );
    });

    let preset = move |&preset: &Preset| {
        let chosen = Signal::derive(move || *rules.read() == preset.rules(big_blind.get()));
        choice(
            "preset",
            preset.title(),
            chosen,
            Callback::new(move |()| rules.set(preset.rules(big_blind.get()))),
        )
    };
    let about = move || {
        let rules = rules.read();
        Preset::of(&rules, big_blind.get())
            .map_or_else(|| capitalised(&rules.summary()) + ".", |preset| preset.about().to_owned())
    };
    view! {
        <div class="choices" role="radiogroup" aria-label="Rules">{Preset::at(door).iter().map(preset).collect_view()}</div>
        <small>{about} {move || costs_more.get().then_some(" A hand will cost more, so guests sit out until they accept.")}</small>
        <details class="fold-out">
            <summary>"Choose each rule"</summary>
            <div class="form">{draft.games()}{draft.details()}</div>
        </details>
    }
    .into_any()
}

fn refusal(BadOptions(why): BadOptions) -> ApiError {
    ErrorCode::Invalid.because(capitalised(&why) + ".")
}

fn games_of(rules: &Rules) -> Vec<Variant> {
    if rules.rotation.is_empty() { vec![rules.variant()] } else { rules.rotation.clone() }
}

impl Draft {
    /// With more than one ticked, they take turns in the order that they were.
    fn games(self) -> impl IntoView {
        let game = move |game: Variant| {
            let tick = move |on: bool| {
                let mut rules = self.rules.write();
                let mut games = games_of(&rules);
                games.retain(|other| *other != game);
                games.extend((on || games.is_empty()).then_some(game));
                rules.set_variant(games.first().copied().unwrap_or(game));
                rules.rotation = if games.len() > 1 { games } else { Vec::new() };
            };
            let on = Signal::derive(move || games_of(&self.rules.read()).contains(&game));
            toggle(capitalised(&game.name()), "", on, Callback::new(tick))
        };
        let others =
            games_of(&self.rules.read_untracked()).into_iter().filter(|game| !GAMES.contains(game));
        view! {
            <div role="group" aria-label="Games">
                <small>"Tick several to play an orbit of each."</small>
                {GAMES.into_iter().chain(others).map(game).collect_view()}
            </div>
        }
    }

    fn details(self) -> impl IntoView {
        let every = |hands: &u16| match hands {
            0 => "When the host says".to_owned(),
            1 => "Every hand".to_owned(),
            _ => format!("Every {hands} hands"),
        };
        let game = |game: &Option<Variant>| {
            game.map_or("The same game".to_owned(), |game| capitalised(&game.name()))
        };
        let set_bomb = |rules: &mut Rules, ante: Chips| {
            rules.bomb = ante;
            if ante.is_zero() {
                (rules.bomb_every, rules.bomb_game, rules.bomb_boards) = (0, None, Boards::One);
            }
        };
        view! {
            <div class="numbers">
                {self.amount("Ante", ANTES, |rules| rules.ante, |rules, ante| (rules.ante, rules.big_blind_ante) = (ante, Chips::ZERO))}
                {self.amount("Big-blind ante", &[0, 10, 20], |rules| rules.big_blind_ante, |rules, ante| (rules.ante, rules.big_blind_ante) = (Chips::ZERO, ante))}
                {self.amount("Seven-deuce", STAKES, |rules| rules.seven_deuce, |rules, bounty| rules.seven_deuce = bounty)}
                {self.amount("Bomb pot’s ante", STAKES, |rules| rules.bomb, set_bomb)}
            </div>
            <Show when=move || !self.rules.read().bomb.is_zero()>
                {self.pick("Bomb pots come", Signal::stored(vec![0, 1, 5, 10, 20]), every, |rules| rules.bomb_every, |rules, hands| rules.bomb_every = hands)}
                {self.pick("Bomb pots are", Signal::stored(Vec::from_iter([None].into_iter().chain(GAMES.map(Some)))), game, |rules| rules.bomb_game, |rules, game| rules.bomb_game = game)}
                {self.switch("Two boards in bomb pots", "", |rules| rules.bomb_boards == Boards::Two, |rules, on| rules.bomb_boards = if on { Boards::Two } else { Boards::One })}
            </Show>
            {self.switch("Straddles", "A third blind, for whoever wants to post it", |rules| rules.straddle, |rules, on| rules.straddle = on)}
            {self.switch("Running it twice", "Two boards for an all-in, if everyone agrees", |rules| rules.run_twice, |rules, on| rules.run_twice = on)}
            {self.switch("Two boards in every hand", "Each plays for half of the pot", |rules| rules.double_board, |rules, on| rules.double_board = on)}
            {self.switch("Rabbits", "See the cards that would have come", |rules| rules.rabbit, |rules, on| rules.rabbit = on)}
        }
    }

    fn switch(
        self,
        label: &str,
        hint: &'static str,
        get: fn(&Rules) -> bool,
        set: fn(&mut Rules, bool),
    ) -> AnyView {
        let on = Signal::derive(move || self.rules.with(get));
        toggle(
            label.to_owned(),
            hint,
            on,
            Callback::new(move |on| set(&mut self.rules.write(), on)),
        )
    }

    fn amount(
        self,
        label: &'static str,
        tenths: &'static [u64],
        get: fn(&Rules) -> Chips,
        set: fn(&mut Rules, Chips),
    ) -> AnyView {
        let offered = Signal::derive(move || {
            let mut amounts = Vec::from_iter(
                tenths.iter().map(|&tenths| self.big_blind.get().fraction(tenths, 10)),
            );
            amounts.dedup();
            amounts
        });
        self.pick(
            label,
            offered,
            |chips| if chips.is_zero() { "None".to_owned() } else { chips.to_string() },
            get,
            set,
        )
    }

    /// What is chosen now is always on offer.
    fn pick<T: Copy + PartialEq + Send + Sync + 'static>(
        self,
        label: &'static str,
        offered: Signal<Vec<T>>,
        name: fn(&T) -> String,
        get: fn(&Rules) -> T,
        set: fn(&mut Rules, T),
    ) -> AnyView {
        let all = Memo::new(move |_| {
            let (mut all, now) = (offered.get(), self.rules.with(get));
            all.extend((!all.contains(&now)).then_some(now));
            all
        });
        let choose = move |event| {
            let chosen =
                all.get().into_iter().find(|each| name(each) == event_target_value(&event));
            chosen.into_iter().for_each(|chosen| set(&mut self.rules.write(), chosen));
        };
        let option = move |each: T| view! { <option prop:selected=move || self.rules.with(get) == each>{name(&each)}</option> };
        view! {
            <label class="field">
                <span>{label}</span>
                <select on:change=choose>{move || all.get().into_iter().map(option).collect_view()}</select>
            </label>
        }
        .into_any()
    }
}
