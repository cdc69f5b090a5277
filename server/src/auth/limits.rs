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
/// A review takes up to a second of one core.
const REVIEWS: Quota =
    Quota::per_minute(NonZeroU32::new(4).unwrap()).allow_burst(NonZeroU32::new(6).unwrap());
const SOCKETS_PER_PLAYER: usize = 16;
/// The rest of an address's places are kept for those who have signed in.
const SOCKETS_FOR_VISITORS: usize = 128;
const SOCKETS_PER_ADDRESS: usize = 1024;

/// A limit that grows with `rate_limit`, and is never too tight for the web client.
struct Scaled {
    times: u32,
    least: u32,
}

const PLAYER_READS: Scaled = Scaled { times: 5, least: 20 };
/// Shared by everyone at one address who has not signed in.
const VISITOR_READS: Scaled = Scaled { times: 10, least: 150 };
const SOCKET_MESSAGES: Scaled = Scaled { times: 1, least: 20 };

impl Scaled {
    fn quota(&self, writes: NonZeroU32) -> Quota {
        let rate = writes.get().saturating_mul(self.times).max(self.least);
        per_second(NonZeroU32::new(rate).unwrap_or(writes))
    }
}

fn per_second(rate: NonZeroU32) -> Quota {
    Quota::per_second(rate).allow_burst(rate.saturating_add(rate.get()))
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Holder {
    Player(PlayerId),
    Address(IpAddr),
}

type OpenSockets = Arc<Mutex<HashMap<Holder, usize>>>;

pub struct Limits(Option<Limiters>);

struct Limiters {
    socket_messages: Quota,
    writes: DefaultKeyedRateLimiter<PlayerId>,
    player_reads: DefaultKeyedRateLimiter<PlayerId>,
    visitor_reads: DefaultKeyedRateLimiter<IpAddr>,
    new_accounts: DefaultKeyedRateLimiter<IpAddr>,
    sign_ins: DefaultKeyedRateLimiter<IpAddr>,
    callbacks: DefaultKeyedRateLimiter<IpAddr>,
    reviews: DefaultKeyedRateLimiter<PlayerId>,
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
        Self(writes_a_second.map(|rate| Limiters {
            socket_messages: SOCKET_MESSAGES.quota(rate),
            writes: DefaultKeyedRateLimiter::keyed(per_second(rate)),
            player_reads: DefaultKeyedRateLimiter::keyed(PLAYER_READS.quota(rate)),
            visitor_reads: DefaultKeyedRateLimiter::keyed(VISITOR_READS.quota(rate)),
            new_accounts: DefaultKeyedRateLimiter::keyed(ENTRIES),
            sign_ins: DefaultKeyedRateLimiter::keyed(ENTRIES),
            callbacks: DefaultKeyedRateLimiter::keyed(ENTRIES),
            reviews: DefaultKeyedRateLimiter::keyed(REVIEWS),
            sockets: OpenSockets::default(),
        }))
    }

    pub fn write(&self, player: PlayerId) -> Result<(), ApiError> {
        self.0.as_ref().map_or(Ok(()), |on| spend(&on.writes, player))
    }

    /// A player's reads are their own, so nobody on their Wi-Fi can use them up.
    pub fn read(&self, player: Option<PlayerId>, address: IpAddr) -> Result<(), ApiError> {
        self.0.as_ref().map_or(Ok(()), |on| match player {
            Some(player) => spend(&on.player_reads, player),
            None => spend(&on.visitor_reads, household(address)),
        })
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

    pub fn review(&self, player: PlayerId) -> Result<(), ApiError> {
        let why =
            "The coach reviews four hands a minute for each player. Wait a little, and ask again.";
        let spent = self.0.as_ref().map_or(Ok(()), |on| spend(&on.reviews, player));
        spent.map_err(|refusal| ApiError { error: why.to_owned(), ..refusal })
    }

    /// Paces one socket's messages that are not a player's writes.
    pub fn socket_pace(&self) -> Option<DefaultDirectRateLimiter> {
        self.0.as_ref().map(|on| DefaultDirectRateLimiter::direct(on.socket_messages))
    }

    pub fn socket(
        &self,
        player: Option<PlayerId>,
        address: IpAddr,
    ) -> Result<SocketPermit, ApiError> {
        let Some(on) = &self.0 else { return Ok(SocketPermit::default()) };
        let (network, account) = (Holder::Address(household(address)), player.map(Holder::Player));
        let mut open = on.sockets.lock();
        let count = |holder: Holder| open.get(&holder).copied().unwrap_or(0);
        let full = match (account.map(count), count(network)) {
            (Some(own @ SOCKETS_PER_PLAYER..), _) => Some(("account", own, "Close a tab.")),
            (_, all @ SOCKETS_PER_ADDRESS..) => {
                Some(("network address", all, "Close some tabs, or use another network."))
            }
            (None, all @ SOCKETS_FOR_VISITORS..) => {
                Some(("network address", all, "Sign in to open more."))
            }
            _ => None,
        };
        if let Some((whose, count, way_on)) = full {
            let why = format!("Too many connections: your {whose} has {count} open. {way_on}");
            return Err(too_many(&why, 5));
        }
        let holders: Vec<Holder> = account.into_iter().chain([network]).collect();
        holders.iter().for_each(|holder| *open.entry(*holder).or_default() += 1);
        Ok(SocketPermit { sockets: on.sockets.clone(), holders })
    }

    pub fn forget_quiet_callers(&self) {
        if let Some(on) = &self.0 {
            on.writes.retain_recent();
            on.player_reads.retain_recent();
            on.visitor_reads.retain_recent();
            on.new_accounts.retain_recent();
            on.sign_ins.retain_recent();
            on.callbacks.retain_recent();
            on.reviews.retain_recent();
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lowest_rate_limit_does_not_slow_a_sockets_pings() {
        let pace = Limits::new(NonZeroU32::new(1)).socket_pace().unwrap();
        assert!((0..40).all(|_| pace.check().is_ok()));
    }

    #[test]
    fn an_address_is_capped_even_for_those_who_have_signed_in() {
        let (limits, address) = (Limits::new(NonZeroU32::new(20)), IpAddr::from([192, 0, 2, 1]));
        let open = |player| limits.socket(Some(PlayerId(player)), address);
        let mut permits: Vec<_> = (0..1024).map(|player| open(player).unwrap()).collect();
        assert!(open(0).err().unwrap().error.contains("network address has 1024 open"));
        permits.pop();
        assert!(open(0).is_ok());
    }
}
