//! How often a crowd is told of the lobby and the crash room.

use futures::future::join_all;
use pete_shared::{
    protocol::private,
    round::crash::{FlightPhase, Room},
};

use super::*;

const SWEEP: Duration = Duration::from_millis(250);

async fn watchers(house: &House, count: usize, watch: Watch) -> Vec<Feed> {
    let mut feeds = Vec::new();
    for _ in 0..count {
        feeds.push(Feed::open(house.casino(), None, watch.clone()).await.unwrap());
    }
    feeds[0].take();
    feeds
}

async fn after_a_sweep(house: &House, feed: &mut Feed) -> Vec<ServerMessage> {
    sleep(SWEEP).await;
    house.casino().sweep().await.unwrap();
    feed.catch_up().await.unwrap();
    feed.take()
}

fn bytes(told: &[ServerMessage]) -> usize {
    told.iter().map(|message| private::encode_reply(message.clone()).len()).sum()
}

/// What one of `crowd` watchers is told in 10 s, while 40 tables take turns to be the most active.
async fn lobby_told_to(crowd: usize) -> Vec<ServerMessage> {
    let house = House::open().await;
    let lobby = Watch { lobby: true, ..Watch::default() };
    let mut feeds = watchers(&house, crowd, lobby.clone()).await;
    let (hosts, mut told) = (house.crowd(50).await, Vec::new());
    join_all(hosts.iter().map(|host| host.host(2, 0))).await;
    after_a_sweep(&house, &mut feeds[0]).await;
    for host in &hosts[..40] {
        host.chat().await;
        told.extend(after_a_sweep(&house, &mut feeds[0]).await);
    }
    // A newcomer is shown a change at once, and everyone else within 5 s.
    hosts[49].chat().await;
    let newest = Feed::open(house.casino(), None, lobby).await.unwrap().take().pop().unwrap();
    assert_ne!(told.last(), Some(&newest));
    let mut later = Vec::new();
    for _ in 0..20 {
        later.extend(after_a_sweep(&house, &mut feeds[0]).await);
    }
    assert_eq!(later, [newest]);
    told
}

#[tokio::test(start_paused = true)]
async fn a_crowd_is_told_of_the_lobby_a_twentieth_as_often() {
    let (few, many) = (lobby_told_to(40).await, lobby_told_to(1000).await);
    assert_eq!((few.len(), many.len()), (40, 2));
    assert!(bytes(&many) * 20 <= bytes(&few));
}

/// What one of `crowd` watchers is told of a flight: the bytes, the sweep at which each phase came,
/// and the room that they are left with.
async fn flight_told_to(
    crowd: usize,
    crash_changes: bool,
) -> (usize, Vec<(u32, FlightPhase)>, Room) {
    let house = House::open().await;
    let watch = Watch { crash: true, crash_changes, ..Watch::default() };
    let mut feeds = watchers(&house, crowd, watch).await;
    let mut room = watching::crash_room(&house.casino()).await.unwrap();
    let riders = house.crowd(120).await;
    let (mut boarding, mut size, mut phases) = (riders.chunks(4), 0, Vec::new());
    for sweep in 0_u32.. {
        let auto = f64::from(101 + sweep * 3) / 100.0;
        for rider in boarding.next().unwrap_or_default() {
            let bet = json!({"action": "start", "game": "crash", "bet": 5, "auto": auto});
            rider.send_to(&house.casino(), bet).await.unwrap();
        }
        let told = after_a_sweep(&house, &mut feeds[0]).await;
        size += bytes(&told);
        for message in told {
            match message {
                ServerMessage::Crash(whole) => room = whole,
                ServerMessage::CrashChanges(changes) => room.apply(changes),
                other => panic!("{other:?}"),
            }
        }
        let phase = room.flights[0].phase;
        if phases.last().is_none_or(|(_, last)| *last != phase) {
            phases.push((sweep, phase));
        }
        if phase == FlightPhase::Waiting {
            break;
        }
    }
    (size, phases, room)
}

#[tokio::test(start_paused = true)]
async fn a_crowd_is_told_of_each_phase_of_a_flight_at_once_in_a_twentieth_of_the_bytes() {
    let (alone, on_time, room) = flight_told_to(1, false).await;
    assert_eq!(on_time.len(), 3);
    for (crash_changes, saving) in [(false, 9), (true, 20)] {
        let (many, phases, left) = flight_told_to(1000, crash_changes).await;
        assert_eq!((&phases, &left), (&on_time, &room));
        println!("{many} bytes against {alone}");
        assert!(many * saving <= alone, "{many} bytes against {alone}");
    }
}
