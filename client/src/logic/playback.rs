//! The queue of things to show at a table, in the order that they happened.

use std::{collections::VecDeque, time::Duration};

use pete_shared::{
    games::GameView,
    ids::Version,
    protocol::{Event, LeftBecause, TableEvent},
};

/// A viewer with more than this left to watch when the game moves on skips ahead.
const MOST_BEHIND: Duration = Duration::from_secs(3);
/// How long a showdown stays after it has knocked somebody out, since their cards go with them.
const LAST_LOOK: Duration = Duration::from_secs(3);

#[derive(Clone, Debug, PartialEq)]
pub enum Queued {
    Play(Event),
    /// How things truly stand after a step.
    Show(Option<Box<GameView>>),
}

#[derive(Debug, Default)]
pub struct PlaybackQueue {
    newest: Option<Version>,
    /// Whether that step stopped for a bot to think, so that the next is only the rest of it.
    is_unfinished: bool,
    items: VecDeque<(Queued, Duration)>,
}

fn waits_for_a_bot(view: &GameView) -> bool {
    let actor = view.poker().and_then(|view| view.seats.get(view.to_act?.index()));
    actor.is_some_and(|seat| seat.bot)
}

impl PlaybackQueue {
    /// Queues a frame, unless it is older than one already taken.
    pub fn push(
        &mut self,
        version: Version,
        mut events: Vec<Event>,
        view: Option<GameView>,
    ) -> bool {
        match self.newest {
            Some(newest) if version < newest => return false,
            Some(newest) if version == newest => events.clear(),
            Some(newest) if version.0 - newest.0 == 1 => {
                let moves_on = events.iter().any(|event| !event.playing_time().is_zero());
                if moves_on && !self.is_unfinished && self.time_left() > MOST_BEHIND {
                    self.hurry();
                }
            }
            // A game's events only make sense on the view just before them.
            _ => {
                events.retain(|event| matches!(event, Event::Table(_)));
                self.hurry();
            }
        }
        self.newest = Some(version);
        self.is_unfinished = view.as_ref().is_some_and(waits_for_a_bot);
        let mut last_look = Some(LAST_LOOK);
        self.items.extend(events.into_iter().map(|event| {
            let time = match event {
                Event::Table(TableEvent::Left { because: LeftBecause::KnockedOut, .. }) => {
                    last_look.take().unwrap_or_default()
                }
                _ => event.playing_time(),
            };
            (Queued::Play(event), time)
        }));
        self.items.push_back((Queued::Show(view.map(Box::new)), Duration::ZERO));
        true
    }

    /// Makes everything queued take no time.
    fn hurry(&mut self) {
        self.items.iter_mut().for_each(|(_, time)| *time = Duration::ZERO);
    }

    /// The next item, and how long to stay on it.
    pub fn pop(&mut self) -> Option<(Queued, Duration)> {
        self.items.pop_front()
    }

    fn time_left(&self) -> Duration {
        self.items.iter().map(|(_, time)| *time).sum()
    }
}

#[cfg(test)]
mod tests {
    use pete_shared::{
        chips::Chips,
        games::{
            Game, GameEvent,
            holdem::{PublicEvent, Street},
        },
        ids::Seat,
        protocol::SitRequest,
        seed::Seed,
        table::Viewer,
    };

    use super::*;

    fn turn_card() -> Event {
        let cards = vec!["As".parse().unwrap()];
        Event::Game(GameEvent::Holdem(PublicEvent::Board { street: Street::Turn, cards }))
    }

    fn queue_at(version: u32) -> PlaybackQueue {
        let mut queue = PlaybackQueue::default();
        queue.push(Version(version), vec![], None);
        queue.pop();
        queue
    }

    #[test]
    fn only_the_very_next_step_is_played() {
        for (version, played) in [(4, false), (5, false), (6, true), (7, false)] {
            let mut queue = queue_at(5);
            assert_eq!(queue.push(Version(version), vec![turn_card()], None), version >= 5);
            assert_eq!(matches!(queue.pop(), Some((Queued::Play(_), _))), played, "{version}");
        }
    }

    #[test]
    fn a_showdown_stays_a_while_before_those_whom_it_knocked_out_go() {
        let (seat, name, stack) = (Seat(0), String::new(), Default::default());
        let out = TableEvent::Left { seat, name, stack, because: LeftBecause::KnockedOut };
        let mut queue = queue_at(1);
        queue.push(Version(2), vec![Event::Table(out); 2], None);
        assert_eq!(queue.time_left(), LAST_LOOK);
    }

    #[test]
    fn a_move_that_a_bot_had_to_think_about_skips_nothing() {
        for (bots, watched) in [(1, 31), (0, 1)] {
            let sit = SitRequest::new(Game::Holdem, Chips::new(500));
            let sit =
                SitRequest { tier: Some("low".into()), bots: Some(bots), seats: Some(2), ..sit };
            let (engine, _) = sit.open(Default::default(), Seed::numbered(0)).unwrap();
            let mut view = engine.view(Viewer::Spectator).poker().unwrap().clone();
            view.to_act = Some(Seat(1));
            let mut queue = queue_at(1);
            queue.push(Version(2), vec![turn_card(); 30], Some(GameView::Holdem(view)));
            queue.push(Version(3), vec![turn_card()], None);
            assert_eq!(queue.time_left(), turn_card().playing_time() * watched);
        }
    }

    #[test]
    fn a_viewer_far_behind_skips_to_the_newest_step() {
        let mut queue = queue_at(1);
        queue.push(Version(2), vec![turn_card(); 30], None);
        queue.push(Version(3), vec![], None);
        assert_eq!(queue.time_left(), turn_card().playing_time() * 30);
        queue.push(Version(4), vec![turn_card()], None);
        assert_eq!(queue.time_left(), turn_card().playing_time());
    }
}
