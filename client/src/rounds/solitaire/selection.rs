//! The cards in the player's hand: picked by a tap, or being dragged.

use leptos::prelude::*;
use pete_shared::round::solitaire::{Layout, Pile, Shift};
use web_sys::PointerEvent;

use super::game::Game;

/// A press that wanders less than this many pixels is a tap.
const SLOP: i32 = 8;

/// The top `count` cards of a pile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Run {
    pub pile: Pile,
    pub count: u8,
}

#[derive(Clone, Copy)]
pub struct Selection {
    game: Game,
    pub held: RwSignal<Option<Run>>,
    /// How far the held cards have been dragged.
    pub drag: RwSignal<Option<(i32, i32)>>,
    pressed: StoredValue<Option<(Run, i32, i32)>>,
    /// A drag ends with a click, which is not a tap.
    just_dragged: StoredValue<bool>,
}

impl Selection {
    pub fn new(game: Game) -> Self {
        let (held, drag) = (RwSignal::<Option<Run>>::default(), RwSignal::default());
        let selection = Self {
            game,
            held,
            drag,
            pressed: StoredValue::default(),
            just_dragged: StoredValue::default(),
        };
        // An earlier move's answer leaves alone the cards that have been picked up since.
        let changed = move |now: &Layout, before: Option<&Layout>, _: Option<()>| {
            let pile = held.get_untracked().map(|run| run.pile);
            if pile.is_some_and(|pile| {
                before.is_none_or(|before| before.cards(pile) != now.cards(pile))
            }) {
                selection.let_go();
            }
        };
        Effect::watch(move || game.layout.get(), changed, false);
        selection
    }

    pub fn let_go(self) {
        self.pressed.set_value(None);
        self.held.set(None);
        self.drag.set(None);
    }

    /// The shift that would put the held cards on `to`. Any foundation means the card's own.
    pub fn shift_to(self, to: Pile) -> Option<Shift> {
        let (Run { pile: from, count }, layout) = (self.held.get()?, self.game.layout.read());
        let to = match to {
            Pile::Foundation(_) => Pile::foundation_of(layout.cards(from).last()?.suit()),
            to => to,
        };
        Some(Shift { from, to, count }).filter(|shift| self.game.allows((*shift).into()))
    }

    fn put_on(self, to: Option<Pile>) -> bool {
        to.and_then(|to| self.shift_to(to)).is_some_and(|shift| self.game.make(shift.into()))
    }

    /// `run` is what was tapped, if it can be picked up. A second tap sends a card home.
    pub fn tap(self, pile: Pile, run: Option<Run>) {
        if self.just_dragged.try_update_value(std::mem::take) == Some(true) {
            return;
        }
        let again = run.is_some() && run == self.held.get();
        let moved = self.put_on(Some(if again { Pile::Foundation(0) } else { pile }));
        self.held.set(run.filter(|_| !again && !moved));
    }

    pub fn press(self, run: Option<Run>, event: &PointerEvent) {
        self.just_dragged.set_value(false);
        self.pressed.set_value(run.map(|run| (run, event.client_x(), event.client_y())));
    }

    pub fn pull(self, event: &PointerEvent) {
        let Some((run, x, y)) = self.pressed.get_value() else { return };
        let (across, down) = (event.client_x() - x, event.client_y() - y);
        if self.drag.get().is_some() || across.abs().max(down.abs()) > SLOP {
            crate::session::put(self.held, Some(run));
            self.drag.set(Some((across, down)));
        }
    }

    pub fn release(self, event: &PointerEvent) {
        if self.pressed.try_update_value(Option::take).flatten().is_none()
            || self.drag.get().is_none()
        {
            return;
        }
        self.just_dragged.set_value(true);
        let under = document().element_from_point(event.client_x() as f32, event.client_y() as f32);
        let pile = under
            .and_then(|element| element.closest("[data-pile]").ok()??.get_attribute("data-pile"));
        self.put_on(pile.and_then(|name| name.parse().ok()));
        self.let_go();
    }
}
