//! From tapping a card to playing it: a wild's colour, a 7's partner, and the countdown to call.

use gloo::timers::callback::Timeout;
use leptos::{html, prelude::*};
use pete_shared::{
    games::{
        GameMove,
        uno::{Card, Color, Move, View},
    },
    ids::{Decision, Seat},
};

use super::{cards::Swatch, words};
use crate::felt::{Actions, actions};

const COUNTDOWN_MS: u32 = 3000;

#[derive(Clone, Copy, PartialEq, Eq)]
struct Pick {
    /// The index means this card only for as long as this decision stands.
    decision: Decision,
    index: usize,
    card: Card,
    color: Option<Color>,
    seat: Option<Seat>,
    called: Option<bool>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Question {
    Color,
    Partner,
    Call,
}

impl Pick {
    fn question(self, view: &View) -> Option<Question> {
        if self.card.is_wild() && self.color.is_none() {
            Some(Question::Color)
        } else if view.needs_seat(self.card) && self.seat.is_none() {
            Some(Question::Partner)
        } else {
            (view.uno_at.contains(&self.index) && self.called.is_none()).then_some(Question::Call)
        }
    }
}

#[derive(Clone, Copy)]
pub struct Picker {
    view: Memo<View>,
    actions: Actions,
    pick: RwSignal<Option<Pick>>,
}

impl Picker {
    pub fn new(view: Memo<View>) -> Self {
        Self { view, actions: actions(), pick: RwSignal::default() }
    }

    pub fn pick(self, index: usize, card: Card) {
        // Nobody is asked for a colour that cannot matter.
        let color = (!self.view.read().needs_color(card)).then_some(Color::Red);
        // A jump is a race, so it makes the call without a countdown.
        let called = self.is_jump(index).then(|| self.view.read().uno_at.contains(&index));
        self.go_on(Pick { decision: self.decision(), index, card, color, seat: None, called });
    }

    fn is_jump(self, index: usize) -> bool {
        !self.view.read().playable.contains(&index)
    }

    pub fn holds(self, index: usize) -> bool {
        self.current().is_some_and(|pick| pick.index == index)
    }

    fn decision(self) -> Decision {
        self.actions.shown.info(|table| table.decision)
    }

    fn current(self) -> Option<Pick> {
        self.pick.get().filter(|pick| pick.decision == self.decision())
    }

    fn answer(self, edit: impl FnOnce(&mut Pick)) {
        if let Some(mut pick) = self.current() {
            edit(&mut pick);
            self.go_on(pick);
        }
    }

    fn go_on(self, pick: Pick) {
        if pick.question(&self.view.read()).is_some() {
            return self.pick.set(Some(pick));
        }
        self.pick.set(None);
        let Pick { index, color, seat, called, .. } = pick;
        let uno = called == Some(true);
        let play = if self.is_jump(index) {
            Move::Jump { index, uno, seat }
        } else {
            Move::Play { index, color, uno, seat }
        };
        self.actions.play(GameMove::Uno(play));
    }
}

#[component]
pub fn Prompt(picker: Picker) -> impl IntoView {
    let question = Memo::new(move |_| picker.current()?.question(&picker.view.read()));
    move || {
        question.get().map(|question| {
            untrack(|| match question {
                Question::Color => ask(picker, "Name a colour", colors(picker)),
                Question::Partner => ask(picker, "Swap hands with", partners(picker)),
                Question::Call => countdown(picker),
            })
        })
    }
}

fn ask(picker: Picker, title: &'static str, answers: impl IntoView + 'static) -> AnyView {
    let panel = NodeRef::<html::Div>::new();
    Effect::new(move || drop(panel.get().map(|panel| panel.focus())));
    view! {
        <div
            class="uno-prompt"
            role="group"
            aria-label=title
            tabindex="-1"
            node_ref=panel
            on:keydown=move |event| {
                if event.key() == "Escape" {
                    picker.pick.set(None);
                }
            }
        >
            <header>
                <h2>{title}</h2>
                <button class="button" on:click=move |_| picker.pick.set(None)>"Cancel"</button>
            </header>
            <div class="uno-answers">{answers}</div>
        </div>
    }
    .into_any()
}

fn colors(picker: Picker) -> impl IntoView {
    Color::PLAIN.map(|color| {
        view! {
            <button
                class="button"
                data-color=color.name()
                on:click=move |_| picker.answer(|pick| pick.color = Some(color))
            >
                <Swatch color />
            </button>
        }
    })
}

fn partners(picker: Picker) -> impl IntoView {
    let view = picker.view.read();
    let rivals = view.rivals().map(|(seat, rival)| {
        view! {
            <button class="button" on:click=move |_| picker.answer(|pick| pick.seat = Some(seat))>
                <bdi>{rival.name.clone()}</bdi>
                <small>{words::cards(rival.cards)}</small>
            </button>
        }
    });
    rivals.collect_view()
}

/// The card is played either way: with the call if the button is pressed in time.
fn countdown(picker: Picker) -> AnyView {
    let play = move |called| picker.answer(|pick| pick.called = Some(called));
    // Stored so that it is cancelled when the question goes.
    StoredValue::new_local(Timeout::new(COUNTDOWN_MS, move || untrack(|| play(false))));
    let button = NodeRef::<html::Button>::new();
    Effect::new(move || drop(button.get().map(|button| button.focus())));
    view! {
        <div class="uno-prompt uno-countdown" style=("--time", format!("{COUNTDOWN_MS}ms"))>
            <button class="button gold" node_ref=button on:click=move |_| play(true)>"UNO!"</button>
            <i role="timer" aria-label="Three seconds to call"></i>
        </div>
    }
    .into_any()
}
