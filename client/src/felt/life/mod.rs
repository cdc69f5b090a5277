//! What comes and goes on the felt by itself: chat, the regulars' remarks, a newcomer's hint, and the
//! moments. None of it can be tapped, and play never waits for it.

mod bubble;

use std::time::Duration;

use leptos::prelude::*;
use pete_client::remarks::{Fortune, remark};
use pete_shared::{
    games::{GameEvent, GameView},
    ids::{ChatId, HandNo, Seat},
    protocol::ChatLine,
};

use self::bubble::{Bubble, Tone};
use super::{
    actions::{Actions, actions},
    chat::is_reaction,
};
use crate::{browser, memory::Memory, ui::Moment};

/// A line of chat that is older than this is history, and gets no bubble.
const FRESH_SECONDS: i64 = 6;
const READING: Duration = Duration::from_millis(3500);
const READING_A_LETTER: Duration = Duration::from_millis(40);

/// What a game makes of one of its events.
pub enum Cue {
    /// It is marked at this seat, or in the middle, with these words.
    Moment(Moment, Option<Seat>, String),
    /// How the hand has ended for a seat. A regular may have something to say about it.
    Outcome(Seat, Fortune),
}

/// It is given the event, and the view after it.
pub type Cues = fn(&GameEvent, &GameView) -> Vec<Cue>;

#[derive(Clone)]
struct Passing {
    number: u32,
    seat: Option<Seat>,
    tone: Tone,
    words: String,
}

#[derive(Clone, Copy)]
struct Stage {
    on_show: RwSignal<Vec<Passing>>,
    count: StoredValue<u32>,
}

impl Stage {
    /// What a seat says takes the place of what it last said.
    fn show(self, seat: Option<Seat>, tone: Tone, words: String) {
        if browser::is_hidden() {
            return;
        }
        let is_moment = |tone: Tone| matches!(tone, Tone::Moment(_));
        let lasts = match tone {
            Tone::Moment(_) | Tone::Reaction => Moment::LASTS,
            _ => READING + READING_A_LETTER * words.chars().take(100).count() as u32,
        };
        *self.count.write_value() += 1;
        let number = self.count.get_value();
        self.on_show.update(|all| {
            all.retain(|old| old.seat != seat || is_moment(old.tone) != is_moment(tone));
            all.push(Passing { number, seat, tone, words });
        });
        let end = move || {
            self.on_show.try_update(|all| all.retain(|old| old.number != number));
        };
        set_timeout(end, lasts);
    }
}

fn is_fresh(Actions { session, .. }: Actions, line: &ChatLine) -> bool {
    session.now().seconds().0 - line.said_at.0 < FRESH_SECONDS
}

/// Whether there has been any call for [`life`] yet. Until then its chunk can wait.
pub fn is_lively() -> Memo<bool> {
    let actions @ Actions { shown, .. } = actions();
    Memo::new(move |was: Option<&bool>| {
        was == Some(&true)
            || shown.you().is_some()
            || !shown.commentary.read().is_empty()
            || shown.chat.read().last().is_some_and(|line| is_fresh(actions, line))
    })
}

pub fn life(cues: Cues, hint: &'static str) -> AnyView {
    let stage = Stage { on_show: RwSignal::default(), count: StoredValue::new(0) };
    hear_chat(stage);
    watch_play(stage, cues);
    give_hint(stage, hint);
    view! {
        <For each=move || stage.on_show.get() key=|it| it.number let:it>
            <Bubble seat=it.seat tone=it.tone words=it.words />
        </For>
    }
    .into_any()
}

/// No two people at a table have one name. Whoever talks from elsewhere has no seat, and no bubble.
fn hear_chat(stage: Stage) {
    let actions @ Actions { shown, .. } = actions();
    Effect::new(move |heard: Option<Option<ChatId>>| {
        let (chat, scene) = (shown.chat.read(), shown.scene.read_untracked());
        for line in chat.iter().filter(|it| Some(it.id) > heard.flatten() && is_fresh(actions, it))
        {
            let tone = if is_reaction(&line.body) { Tone::Reaction } else { Tone::Talk };
            if let Some(seat) = scene.seat_of_person(&line.name) {
                stage.show(Some(seat), tone, line.body.clone());
            }
        }
        chat.last().map(|line| line.id)
    });
}

fn watch_play(stage: Stage, cues: Cues) {
    let Actions { session, shown, table, .. } = actions();
    let remarked_in = StoredValue::new(HandNo(0));
    let take = move |cue: Cue| match cue {
        Cue::Moment(moment, seat, words) => stage.show(seat, Tone::Moment(moment), words),
        Cue::Outcome(seat, fortune) => {
            let scene = shown.scene.read();
            let may_speak =
                remarked_in.get_value() != scene.hand_no && !session.preferences.quiet.get();
            let regular = scene.player(seat).filter(|player| player.bot && may_speak);
            if let Some(words) =
                regular.and_then(|it| remark(&it.name, fortune, table, scene.hand_no))
            {
                remarked_in.set_value(scene.hand_no);
                stage.show(Some(seat), Tone::Talk, words.to_owned());
            }
        }
    };
    Effect::new(move |seen: Option<Option<u32>>| {
        let lines = shown.commentary.read();
        untrack(|| {
            let (view, hand_no) = (shown.view.read(), shown.scene.read().hand_no);
            let is_new = |number: u32| seen.is_some_and(|seen| Some(number) > seen);
            let new = lines.iter().filter(|line| is_new(line.number) && line.hand_no == hand_no);
            let found = new.filter_map(|line| Some(cues(line.event.as_ref()?, view.as_ref()?)));
            found.flatten().for_each(take);
        });
        lines.last().map(|line| line.number)
    });
}

/// Once for each game, at the first turn that this browser has in it.
fn give_hint(stage: Stage, hint: &'static str) {
    let Actions { shown, game, .. } = actions();
    let given = Memory::Browser.signal(&format!("hinted.{}", game.key()), false);
    Effect::new(move || {
        if !given.get() && shown.is_your_turn() && !browser::is_hidden() {
            given.set(true);
            stage.show(shown.scene.read_untracked().your_seat, Tone::Hint, hint.to_owned());
        }
    });
}
