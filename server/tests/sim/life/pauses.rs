//! A paused table, and a host who is no longer there to resume it.

use pete_shared::{ids::Seat, protocol::ErrorCode};

use super::*;

const HOLD: Duration = Duration::from_secs(120);

async fn paused(house: &House) -> [Guest<'_>; 2] {
    let [ana, ben] = house.guests(["ana", "ben"]).await;
    ben.join(ana.host(2, 0).await).await;
    ana.order(json!({"kind": "pause"})).await.unwrap();
    [ana, ben]
}

async fn resumes(guest: &Guest<'_>) -> bool {
    let offered = guest.table().await.can_resume;
    let paused = guest.order(json!({"kind": "resume"})).await.map(|now| now.table.unwrap().paused);
    assert_eq!(paused, if offered { Ok(false) } else { Err(ErrorCode::Forbidden) });
    offered
}

#[tokio::test(start_paused = true)]
async fn the_lobby_says_that_a_table_is_paused() {
    let house = House::open().await;
    let [ana, _] = paused(&house).await;
    let listed = async || actions::lobby::all(&house.casino()).await.unwrap()[0].paused;
    assert!(listed().await);
    assert!(resumes(&ana).await && !listed().await);
}

#[tokio::test(start_paused = true)]
async fn anyone_seated_can_resume_once_the_host_has_been_silent_for_two_minutes() {
    let house = House::open().await;
    let [ana, ben] = paused(&house).await;
    house.pass(HOLD - SECOND).await;
    ana.chat().await;
    house.pass(HOLD - SECOND).await;
    assert!(!resumes(&ben).await);
    let mut feed = ben.feed(house.casino()).await;
    house.pass(SECOND).await;
    assert!(frames(&mut feed).await.pop().unwrap().table.can_resume);
    assert!(resumes(&ben).await);
    assert_eq!(ben.order(json!({"kind": "pause"})).await, Err(ErrorCode::Forbidden));
}

#[tokio::test(start_paused = true)]
async fn anyone_seated_can_resume_while_the_host_is_away() {
    let house = House::open().await;
    let [ana, ben] = paused(&house).await;
    ana.play("away").await;
    assert!(resumes(&ben).await);
}

#[tokio::test(start_paused = true)]
async fn a_banned_host_passes_the_table_on() {
    let house = House::open().await;
    let [mut ana, ben] = paused(&house).await;
    house.ban(&mut ana.caller, true).await;
    assert_eq!(ben.table().await.host, Some(Seat(1)));
    assert!(!resumes(&ana).await && resumes(&ben).await);
    ana.play("fold_and_leave").await;
    assert_eq!(ana.home_with().await, Some(5000));
}

#[tokio::test(start_paused = true)]
async fn a_table_that_ends_while_paused_has_no_deadline_left() {
    let house = House::open().await;
    let [ana, ben] = house.guests(["ana", "ben"]).await;
    heads_up(&ana, &ben, 2).await;
    ana.order(json!({"kind": "pause"})).await.unwrap();
    ben.play("fold_and_leave").await;
    ana.get_up().await;
    assert_eq!(house.rig.disk.number("SELECT COUNT(*) FROM tables WHERE wake_at IS NULL"), 1);
}
