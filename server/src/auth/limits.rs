//! Rate limits, and caps on open sockets and streams. `rate_limit = 0` turns them all off.

use std::{
    collections::HashMap,
    hash::Hash,
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    sync::Arc,
};

use crate::model::PlayerId;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, clock::Clock};
use parking_lot::Mutex;
use pete_shared::protocol::{ApiError, ErrorCode};

/// Enough for a party on one Wi-Fi to arrive together.
const ENTRIES: Quota =
    Quota::per_minute(NonZeroU32::new(10).unwrap()).allow_burst(NonZeroU32::new(30).unwrap());
const SOCKETS_PER_PLAYER: usize = 16;
const SOCKETS_PER_ADDRESS: usize = 128;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Holder {
    Player(PlayerId),
    Address(IpAddr),
}

type OpenSockets = Arc<Mutex<HashMap<Holder, usize>>>;

pub struct Limits(Option<Limiters>);

struct Limiters {
    quota: Quota,
    writes: DefaultKeyedRateLimiter<PlayerId>,
    new_accounts: DefaultKeyedRateLimiter<IpAddr>,
    sign_ins: DefaultKeyedRateLimiter<IpAddr>,
    callbacks: DefaultKeyedRateLimiter<IpAddr>,
    sockets: OpenSockets,
}

/// Counts as one open socket until it is dropped.
#[derive(Default)]
pub struct SocketPermit {
    sockets: OpenSockets,
    holders: Vec<Holder>,
}

impl Limits {
    pub fn new(writes_a_second: Option<NonZeroU32>) -> Self {
        Self(writes_a_second.map(|rate| {
            let quota = Quota::per_second(rate).allow_burst(rate.saturating_add(rate.get()));
            Limiters {
                quota,
                writes: DefaultKeyedRateLimiter::keyed(quota),
                new_accounts: DefaultKeyedRateLimiter::keyed(ENTRIES),
                sign_ins: DefaultKeyedRateLimiter::keyed(ENTRIES),
                callbacks: DefaultKeyedRateLimiter::keyed(ENTRIES),
                sockets: OpenSockets::default(),
            }
        }))
    }

    pub fn write(&self, player: PlayerId) -> Result<(), ApiError> {
        self.0.as_ref().map_or(Ok(()), |on| spend(&on.writes, player))
    }

    pub fn new_account(&self, address: IpAddr) -> Result<(), ApiError> {
        self.0.as_ref().map_or(Ok(()), |on| spend(&on.new_accounts, household(address)))
    }

    pub fn sign_in(&self, address: IpAddr) -> Result<(), ApiError> {
        self.0.as_ref().map_or(Ok(()), |on| spend(&on.sign_ins, household(address)))
    }

    /// The second half of an OIDC sign-in, which must not be refused for the first half's sake.
    pub fn callback(&self, address: IpAddr) -> Result<(), ApiError> {
        self.0.as_ref().map_or(Ok(()), |on| spend(&on.callbacks, household(address)))
    }

    /// Paces one socket's messages that are not a player's writes.
    pub fn socket_pace(&self) -> Option<DefaultDirectRateLimiter> {
        self.0.as_ref().map(|on| DefaultDirectRateLimiter::direct(on.quota))
    }

    pub fn socket(
        &self,
        player: Option<PlayerId>,
        address: IpAddr,
    ) -> Result<SocketPermit, ApiError> {
        let Some(on) = &self.0 else { return Ok(SocketPermit::default()) };
        let mut caps = vec![(Holder::Address(household(address)), SOCKETS_PER_ADDRESS)];
        caps.extend(player.map(|player| (Holder::Player(player), SOCKETS_PER_PLAYER)));
        let mut open = on.sockets.lock();
        if caps.iter().any(|(holder, cap)| open.get(holder).is_some_and(|count| count >= cap)) {
            return Err(too_many("Too many connections are open. Close a tab.", 5));
        }
        let holders: Vec<Holder> = caps.into_iter().map(|(holder, _)| holder).collect();
        holders.iter().for_each(|holder| *open.entry(*holder).or_default() += 1);
        Ok(SocketPermit { sockets: on.sockets.clone(), holders })
    }

    pub fn forget_quiet_callers(&self) {
        if let Some(on) = &self.0 {
            on.writes.retain_recent();
            on.new_accounts.retain_recent();
            on.sign_ins.retain_recent();
            on.callbacks.retain_recent();
        }
    }
}

impl Drop for SocketPermit {
    fn drop(&mut self) {
        let mut open = self.sockets.lock();
        for holder in &self.holders {
            if let Some(count @ 2..) = open.remove(holder) {
                open.insert(*holder, count - 1);
            }
        }
    }
}

/// One IPv6 subscriber has a whole /64 to pick addresses from.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
        v4 => v4,
    }
}

fn spend<K: Clone + Eq + Hash>(
    limiter: &DefaultKeyedRateLimiter<K>,
    key: K,
) -> Result<(), ApiError> {
    limiter.check_key(&key).map_err(|refusal| {
        let wait = refusal.wait_time_from(limiter.clock().now()).as_secs() + 1;
        too_many(
            "That is too fast. Wait a moment and try again.",
            wait.try_into().unwrap_or(u32::MAX),
        )
    })
}

fn too_many(why: &str, seconds: u32) -> ApiError {
    ApiError { retry_after: Some(seconds), ..ErrorCode::RateLimited.because(why) }
}
