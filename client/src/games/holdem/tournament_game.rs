//! Which poker a tournament plays.

use leptos::prelude::*;
use pete_shared::{
    chips::Chips,
    games::{
        Game,
        holdem::{Family, Preset, Rules},
    },
    table::AskedOptions,
};

use crate::ui::{Select, capitalised};

#[derive(Clone, Copy, Default)]
pub struct TournamentGame(RwSignal<String>);

fn offered() -> impl Iterator<Item = (&'static str, Rules)> {
    let all = Preset::ALL.into_iter().map(|preset| (preset.title(), preset.rules(Chips::ZERO)));
    all.filter(|(_, rules)| rules.check_freezeout().is_ok())
}

impl TournamentGame {
    /// Its door, its rules unless they are the door's own, and the most seats at a table.
    pub fn get(self) -> (Game, Option<AskedOptions>, u8) {
        let rules = offered().find(|(title, _)| *self.0.read() == *title).unwrap_or_default().1;
        let game = if rules.game == Family::Holdem { Game::Holdem } else { Game::Omaha };
        let is_usual = game.poker().is_some_and(|usual| rules == usual.into());
        (game, (!is_usual).then(|| AskedOptions::of(&rules)), rules.most_seats())
    }

    pub fn fields(self) -> impl IntoView {
        let name = |rules: &Rules| {
            if rules.rotation.is_empty() {
                rules.summary()
            } else {
                "hold'em, Omaha and hi-lo in turn".to_owned()
            }
        };
        let choices = Vec::from_iter(
            offered().map(|(title, rules)| (title.to_owned(), capitalised(&name(&rules)))),
        );
        view! { <div class="field"><span>"Game"</span><Select label="Game" chosen=self.0 choices /></div> }
    }
}
