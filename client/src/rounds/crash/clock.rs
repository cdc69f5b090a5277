//! The time by which the curve is drawn. It stops when the server has not been heard from, since
//! the flight may have bust by then.

use std::time::Duration;

use gloo::timers::callback::Interval;
use leptos::prelude::*;
use pete_client::dial_schedule::Transport;
use pete_shared::{protocol::PING_INTERVAL, round::crash::FlightPhase, time::Timestamp};

use crate::session::{Session, put, session};

const FRAME_MS: u32 = 40;
const PING_MS: u32 = 500;
/// How much later than usual a message may be.
const SLACK: Duration = Duration::from_millis(800);

#[derive(Clone, Copy)]
pub struct FlightClock {
    pub now: RwSignal<Timestamp>,
    pub out_of_touch: RwSignal<bool>,
}

impl FlightClock {
    pub fn new(phase: Memo<Option<FlightPhase>>) -> Self {
        let session = session();
        let clock = Self { now: RwSignal::new(session.now()), out_of_touch: RwSignal::new(false) };
        // The effect keeps its timers, and cancels them by dropping them.
        Effect::new(move |_: Option<Option<[Interval; 2]>>| {
            clock.now.set(session.now());
            put(clock.out_of_touch, false);
            let moving = matches!(phase.get(), Some(FlightPhase::Betting | FlightPhase::Climbing));
            moving.then(|| {
                [
                    Interval::new(FRAME_MS, move || clock.tick(session)),
                    Interval::new(PING_MS, move || session.ping()),
                ]
            })
        });
        clock
    }

    fn tick(self, session: Session) {
        let silence = session.now().since(session.last_heard());
        let in_touch = match session.transport.get_untracked() {
            None => false,
            // The stream cannot be asked to speak.
            Some(Transport::Stream) => silence < PING_INTERVAL + SLACK,
            Some(_) => silence < Duration::from_millis(PING_MS.into()) + SLACK,
        };
        put(self.out_of_touch, !in_touch);
        let forward = session.now().max(self.now.get_untracked());
        put(self.now, if in_touch { forward } else { session.last_heard() });
    }
}
