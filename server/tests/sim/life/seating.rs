use pete_server::actions::lobby;
use pete_shared::{
    games::{
        Game, GameEvent,
        holdem::{PublicEvent, SeatState},
    },
    ids::Seat,
    protocol::{ErrorCode, Event},
};

use super::*;

#[tokio::test(start_paused = true)]
async fn a_quick_dealer_neither_traps_a_leaver_nor_shuts_out_a_newcomer() {
    let house = House::open().await;
    let [ana, ben, cy] = house.guests(["ana", "ben", "cy"]).await;
    let table = heads_up(&ana, &ben, 3).await;
    assert!(ben.get_up().await.table.unwrap().you.unwrap().leaving);
    let waiting = cy.join(table).await;
    assert!(waiting.table.unwrap().you.unwrap().waiting);
    assert_eq!((waiting.chips.count(), holdem(waiting.view).your_seat), (4500, None));

    ben.play("fold").await;
    let dealt = holdem(ana.play("deal").await.view);
    let states: Vec<SeatState> = dealt.seats.iter().map(|seat| seat.state).collect();
    assert_eq!(states, [SeatState::Active, SeatState::Empty, SeatState::Active]);
    assert_eq!(ben.home_with().await, Some(4995));
    house.rig.assert_sound().await;
}

#[tokio::test(start_paused = true)]
async fn both_requests_can_be_taken_back() {
    let house = House::open().await;
    let [ana, ben, cy] = house.guests(["ana", "ben", "cy"]).await;
    let table = heads_up(&ana, &ben, 3).await;
    ben.get_up().await;
    ben.play("stay").await;
    cy.join(table).await;
    cy.get_up().await;
    assert_eq!(cy.home_with().await, Some(5000));
    let after = ben.play("fold").await.table.unwrap();
    assert_eq!((after.you.unwrap().seat, after.free), (Seat(1), vec![Seat(2)]));
}

#[tokio::test(start_paused = true)]
async fn a_chair_goes_back_to_its_bot_or_stays_empty() {
    let house = House::open().await;
    let [ana, ben, cy] = house.guests(["ana", "ben", "cy"]).await;
    let table = ana.host(3, 1).await;
    let before = ana.view().await.seats;
    assert_eq!(holdem(ben.join(table).await.view).your_seat, Some(Seat(2)));
    assert_eq!(holdem(cy.join(table).await.view).your_seat, Some(Seat(1)));
    ben.get_up().await;
    cy.get_up().await;
    assert_eq!(ana.view().await.seats, before);
    house.rig.assert_sound().await;
}

#[tokio::test(start_paused = true)]
async fn the_longest_seated_person_becomes_host() {
    let house = House::open().await;
    let [ana, ben, cy] = house.guests(["ana", "ben", "cy"]).await;
    let table = ana.host(4, 0).await;
    ben.send(json!({"action": "sit", "table": table, "buyin": 500, "seat": 3})).await.unwrap();
    assert_eq!(ana.send(json!({"action": "get_up"})).await.unwrap_err().code, ErrorCode::Conflict);
    ana.play("deal").await;
    cy.join(table).await;
    ben.play("fold").await;
    ana.get_up().await;
    assert_eq!(cy.table().await.host, Some(Seat(3)));
    assert_eq!(lobby::all(&house.casino()).await.unwrap()[0].host_name, "ben");
}

#[tokio::test(start_paused = true)]
async fn a_new_occupant_inherits_no_cards_rake_or_chat() {
    let house = House::open().await;
    let [ana, ben, cy] = house.guests(["ana", "ben", "cy"]).await;
    let table = heads_up(&ana, &ben, 2).await;
    ben.chat().await;
    ben.play("call").await;
    ana.play("check").await;
    ana.play("fold").await;
    let winner = ben.view().await;
    assert_eq!((winner.rake.count(), winner.seats[1].cards.len()), (1, 2));
    ben.get_up().await;

    let view = holdem(cy.join(table).await.view);
    assert_eq!(
        (view.your_seat, view.rake.count(), view.bought_in.count()),
        (Some(Seat(1)), 0, 500)
    );
    assert_eq!((view.seats[1].cards.len(), view.seats[1].won.count()), (0, 0));
    let chat = watching::chat(&house.casino(), Some(&cy.caller), table).await.unwrap();
    assert_eq!((chat[0].name.as_str(), chat[0].mine), ("ben", false));
}

#[tokio::test(start_paused = true)]
async fn someone_who_catches_up_is_not_dealt_the_cards_of_the_chairs_last_occupant() {
    let house = House::open().await;
    let [ana, ben, cy] = house.guests(["ana", "ben", "cy"]).await;
    let table = ana.host(2, 0).await;
    let since = ben.join(table).await.table.map(|table| table.version);
    ana.play("deal").await;
    ben.play("fold").await;
    ben.get_up().await;
    cy.join(table).await;

    for (guest, own_cards) in [(&ben, 2), (&cy, 0)] {
        let watch = Watch { table: Some(table.into()), ..Watch::default() };
        let poll = actions::poll(&house.casino(), Some(guest.caller.clone()), watch, since).await;
        let dealt = poll.unwrap().messages.into_iter().find_map(|message| match message {
            ServerMessage::Frame(frame) => frame.events.into_iter().next(),
            _ => None,
        });
        let Some(Event::Game(GameEvent::Holdem(PublicEvent::Dealt { cards, .. }))) = dealt else {
            panic!()
        };
        assert_eq!(cards.len(), own_cards);
    }
}

#[tokio::test(start_paused = true)]
async fn fifty_newer_full_tables_do_not_hide_one_with_a_free_chair() {
    let house = House::open().await;
    let [ana] = house.guests(["ana"]).await;
    let with_room = ana.host(2, 1).await;
    sleep(Duration::from_secs(1)).await;
    for pair in 0..50 {
        let [host, guest] = house.guests([&format!("host{pair}"), &format!("guest{pair}")]).await;
        guest.join(host.host(2, 0).await).await;
    }
    let listed = lobby::joinable(&house.casino(), Game::Holdem).await.unwrap();
    assert_eq!(listed.iter().map(|table| table.id).collect::<Vec<_>>(), [with_room]);
}

#[tokio::test(start_paused = true)]
async fn a_viewer_who_falls_behind_gets_one_fresh_view() {
    let house = House::open().await;
    let [ana, ben] = house.guests(["ana", "ben"]).await;
    heads_up(&ana, &ben, 2).await;
    let mut unread = ana.feed(house.casino()).await;
    for _ in 0..100 {
        ben.chat().await;
    }
    let latest = ben.play("call").await.table.unwrap().version;
    let told: Vec<_> = frames(&mut unread)
        .await
        .iter()
        .map(|frame| (frame.table.version, frame.events.len()))
        .collect();
    assert_eq!(told, [(latest, 0)]);
}
