//! What the host of an UNO table may choose: chips or points, a preset, and each house rule.

use leptos::prelude::*;
use pete_client::typed_terms;
use pete_shared::{
    games::{
        GameView,
        uno::{HouseRule, HouseRules, Preset, Rules},
    },
    protocol::{ApiError, ErrorCode},
    table::{AskedOptions, Score, Tier},
};

use crate::{
    felt::{OptionForm, Purpose, shown_table},
    ui::{TextField, choice, toggle},
};

const TOTAL: &str = "First to";

#[derive(Clone, Copy)]
struct Draft {
    form: OptionForm,
    /// With chips, the tier has the last word on `no_mercy`.
    ticked: RwSignal<HouseRules>,
    total: RwSignal<String>,
}

impl Draft {
    /// All but the total.
    fn rules(self) -> HouseRules {
        let mut rules = HouseRules { play_to: None, ..self.ticked.get() };
        if !self.form.for_points.get() {
            rules.no_mercy = self.form.level.tier.get().map(Rules::of) == Some(Rules::NoMercy);
        }
        let idle = HouseRule::ALL.into_iter().filter(move |rule| !rule.applies_to(rules.game()));
        idle.fold(rules, |rules, rule| rules.with(rule, false))
    }

    fn get(self) -> Result<HouseRules, ApiError> {
        let typed =
            self.form.for_points.get().then(|| typed_terms::count(TOTAL, &self.total.read()));
        let play_to = typed.transpose()?.map(|total| total.map_or(HouseRules::USUAL_TOTAL, Score));
        let rules = HouseRules { play_to, ..self.rules() };
        let refusal = |why| typed_terms::in_plain_words(ErrorCode::Invalid.because(why));
        rules.check().map(|()| rules).map_err(refusal)
    }

    /// A table that plays for chips cannot change its tier, and so nor its deck.
    fn may_change_deck(self) -> bool {
        self.form.for_points.get() || self.form.purpose != Purpose::Change
    }

    /// It moves the stakes to the other deck's, at the same height.
    fn choose(self, rules: HouseRules) {
        self.ticked.set(rules);
        let (level, of_deck) =
            (self.form.level, |deck: Rules| move |tier: &&Tier| Rules::of(tier) == deck);
        let Some(now) = level.tier.get().filter(|_| self.may_change_deck()) else { return };
        let height =
            level.offer.tiers.iter().filter(of_deck(Rules::of(now))).position(|tier| tier == now);
        let same = level.offer.tiers.iter().filter(of_deck(rules.game())).nth(height.unwrap_or(0));
        level.tier.set(same.or(Some(now)));
    }

    fn presets(self) -> impl IntoView {
        let presets = Preset::ALL.map(|preset| (preset.title(), preset.rules()));
        let all = [("Plain", HouseRules::default())].into_iter().chain(presets);
        let offered = all.filter(move |(_, rules)| {
            untrack(|| self.may_change_deck() || rules.no_mercy == self.rules().no_mercy)
        });
        let preset = move |(title, rules): (&'static str, HouseRules)| {
            choice(
                "preset",
                title,
                Signal::derive(move || self.rules() == rules),
                Callback::new(move |()| self.choose(rules)),
            )
        };
        let about = move || match self.rules() {
            rules if rules == HouseRules::default() => "No house rules.".to_owned(),
            rules => {
                rules.preset().map_or_else(|| rules.summary(), |preset| preset.hint().to_owned())
            }
        };
        view! {
            <div class="choices" role="radiogroup" aria-label="Rules">{offered.map(preset).collect_view()}</div>
            <small>{about}</small>
        }
    }

    /// A rule that cannot go with the one just ticked gives way.
    fn switch(self, rule: HouseRule) -> impl IntoView {
        let tick = move |on: bool| {
            let mut rules = self.rules().with(rule, on);
            if rules.check().is_err() {
                rules = HouseRules { challenge: false, stacking: false, ..rules }.with(rule, on);
            }
            self.choose(rules);
        };
        let (on, tick) = (Signal::derive(move || self.rules().has(rule)), Callback::new(tick));
        let is_deck = HouseRules::default().with(rule, true).no_mercy;
        view! {
            <Show when=move || rule.applies_to(self.rules().game()) && (!is_deck || self.may_change_deck())>
                {toggle(rule.title().to_owned(), rule.words(), on, tick)}
            </Show>
        }
    }

    fn prize(self) -> impl IntoView {
        let for_points = self.form.for_points;
        [("For points", true), ("For chips", false)].map(|(title, points)| {
            choice(
                "prize",
                title,
                Signal::derive(move || for_points.get() == points),
                Callback::new(move |()| for_points.set(points)),
            )
        })
    }
}

pub fn fields(form: OptionForm) -> AnyView {
    let on_show = || match &*shown_table().view.read() {
        Some(GameView::Uno(view)) if form.purpose == Purpose::Change => Some(view.house_rules),
        _ => None,
    };
    let first = form
        .before
        .get_value()
        .and_then(|asked| asked.read().ok())
        .or_else(on_show)
        .unwrap_or_default();
    let total = RwSignal::new(first.play_to.unwrap_or(HouseRules::USUAL_TOTAL).to_string());
    let draft = Draft { form, ticked: RwSignal::new(first), total };
    let as_it_is = draft.get().ok().filter(|_| form.purpose == Purpose::Change);
    if form.purpose == Purpose::FirstNight {
        form.for_points.set(true);
        draft.ticked.set(Preset::Family.rules());
    }
    Effect::new(move || {
        form.edit(
            draft.get().map(|rules| (Some(rules) != as_it_is).then(|| AskedOptions::of(&rules))),
        )
    });
    let is_new_night = matches!(form.purpose, Purpose::FirstNight | Purpose::NextNight);
    view! {
        {draft.presets()}
        <details class="fold-out">
            <summary>"Choose each rule"</summary>
            <div class="form">{HouseRule::ALL.map(|rule| draft.switch(rule))}</div>
        </details>
        {is_new_night.then(|| view! { <div class="pair" role="radiogroup" aria-label="Play for">{draft.prize()}</div> })}
        <Show when=move || form.for_points.get()><TextField label=TOTAL value=total numeric=true /></Show>
    }
    .into_any()
}
