//! When to dial each way of reaching the server. Times are measured from the page's load.

use std::time::Duration;

/// Best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Transport {
    Socket,
    Stream,
    Poll,
}

impl Transport {
    pub const ALL: [Self; 3] = [Self::Socket, Self::Stream, Self::Poll];

    /// How long a dial may go unanswered. The socket and the stream allow for a slow network,
    /// while polls are retried briskly so that a network's return is found soon.
    pub fn timeout(self) -> Duration {
        Duration::from_secs(if self == Self::Poll { 2 } else { 8 })
    }
}

/// How long a transport has to itself before the next one is dialled beside it.
const HEAD_START: Duration = Duration::from_millis(700);
const FIRST_WAIT: Duration = Duration::from_millis(250);
const LONGEST_WAIT_DOWN: Duration = Duration::from_millis(1500);
const LONGEST_WAIT_UP: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, Debug, Default)]
struct Backoff {
    due: Duration,
    failures: u32,
}

#[derive(Debug, Default)]
pub struct DialSchedule {
    backoffs: [Backoff; 3],
    using: Option<Transport>,
}

impl DialSchedule {
    fn backoff(&mut self, transport: Transport) -> &mut Backoff {
        &mut self.backoffs[transport as usize]
    }

    /// Whether `transport` would be a step up, and has waited long enough.
    pub fn is_due(&self, transport: Transport, now: Duration) -> bool {
        self.using.is_none_or(|using| transport < using)
            && self.backoffs[transport as usize].due <= now
    }

    /// Starts again from the best transport.
    pub fn start_over(&mut self, now: Duration) {
        for (place, backoff) in (0..).zip(&mut self.backoffs) {
            *backoff = Backoff { due: now + HEAD_START * place, failures: 0 };
        }
    }

    pub fn connected(&mut self, transport: Transport) {
        self.using = Some(transport);
    }

    /// `chance`, from 0 to 1, spreads out the clients of a server that has just gone.
    pub fn lost(&mut self, now: Duration, chance: f64) {
        self.using = None;
        self.start_over(now + FIRST_WAIT.mul_f64(chance));
    }

    /// A dial that began at `dialled` was refused or went unanswered.
    pub fn failed(&mut self, transport: Transport, dialled: Duration, chance: f64) {
        let longest = if self.using.is_some() { LONGEST_WAIT_UP } else { LONGEST_WAIT_DOWN };
        let backoff = self.backoff(transport);
        let wait = (FIRST_WAIT * 2u32.pow(backoff.failures.min(8))).min(longest);
        backoff.due = dialled + wait.mul_f64(0.5 + chance / 2.0);
        backoff.failures = backoff.failures.saturating_add(1);
    }

    /// Passes over a transport that greets and then carries nothing, as some proxies make it.
    pub fn pass_over(&mut self, transport: Transport, now: Duration) {
        if transport != Transport::Poll {
            self.backoff(transport).due = now + LONGEST_WAIT_UP;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Transport::*, *};

    fn due(schedule: &DialSchedule, millis: u64) -> Vec<Transport> {
        let now = Duration::from_millis(millis);
        Transport::ALL.into_iter().filter(|&each| schedule.is_due(each, now)).collect()
    }

    #[test]
    fn lesser_transports_join_in_one_by_one() {
        let mut schedule = DialSchedule::default();
        schedule.lost(Duration::ZERO, 0.0);
        assert_eq!(due(&schedule, 0), [Socket]);
        assert_eq!(due(&schedule, 700), [Socket, Stream]);
        assert_eq!(due(&schedule, 1400), [Socket, Stream, Poll]);
    }

    #[test]
    fn only_a_step_up_is_dialled_while_connected() {
        let mut schedule = DialSchedule::default();
        schedule.connected(Stream);
        assert_eq!(due(&schedule, 0), [Socket]);
        schedule.pass_over(Socket, Duration::ZERO);
        assert_eq!(due(&schedule, 14_000), []);
    }

    #[test]
    fn a_long_outage_is_still_tried_often() {
        let mut schedule = DialSchedule::default();
        for _ in 0..1000 {
            Transport::ALL.into_iter().for_each(|each| schedule.failed(each, Duration::ZERO, 1.0));
        }
        assert_eq!(due(&schedule, 1499), []);
        assert_eq!(due(&schedule, 1500), Transport::ALL);
    }
}
