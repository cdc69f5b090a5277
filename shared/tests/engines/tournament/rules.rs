//! The director's rules, one story at a time.

use std::time::Duration;

use pete_shared::{
    protocol::{Hold, PlayerRef, TournamentStatus},
    tournament::{MoveReason, Refusal, Report},
};

use super::*;

const ALL: u64 = u64::MAX;

/// Entries of 100 for 1,000 chips, with levels of a minute and no late entry, unless `more` differs.
fn start(people: i64, more: Value) -> Room {
    let mut asked = json!({"buyin": 100, "stack": 1000, "level_seconds": 60, "late_levels": 0});
    asked.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    Room::start(terms(asked), people, 1)
}

fn results<const N: usize>(room: &Room, entries: [u32; N]) -> [(Option<u32>, u64); N] {
    entries.map(|entry| room.line(entry)).map(|line| (line.place, line.prize.count()))
}

fn holds(room: &Room) -> Vec<Option<Hold>> {
    room.director.tables().iter().map(|table| room.tables[&table.id].cue.hold).collect()
}

#[test]
fn it_starts_when_full_and_with_fewer_than_two_is_refunded() {
    let mut room = Room::plan(terms(json!({"buyin": 100, "entrants": 3, "bots": 1})), 1, 1);
    room.sweep();
    assert_eq!(room.director.status(), TournamentStatus::Registering);
    room.director.register(PlayerRef(1), "p1".into()).unwrap();
    room.sweep();
    assert_eq!((room.director.level(), room.pool.count()), (1, 300));

    let alone = start(1, json!({}));
    assert_eq!(
        (alone.director.status(), alone.wallets[&Some(0)]),
        (TournamentStatus::Cancelled, 0)
    );
}

#[test]
fn seats_are_drawn_at_random() {
    let seating = |seed| Room::start(terms(json!({"buyin": 0, "seats": 3})), 9, seed).seating();
    assert!(seating(1) != seating(2) && seating(1).iter().all(|table| table.len() == 3));
}

#[test]
fn the_clock_stops_for_a_break_a_pause_and_downtime() {
    let mut room = start(2, json!({"break_every": 2, "break_seconds": 30}));
    room.pass(120);
    assert_eq!((room.director.level(), holds(&room)), (2, vec![Some(Hold::Break)]));
    room.pass(40);
    room.director.pause(true, room.now).unwrap();
    room.pass(1000);
    assert_eq!(
        (room.director.clock().unwrap().paused_seconds, holds(&room)),
        (Some(50), vec![Some(Hold::Paused)])
    );
    room.director.pause(false, room.now).unwrap();
    room.director.skip(Duration::from_secs(500));
    room.pass(549);
    assert_eq!((room.director.level(), holds(&room)), (3, vec![None]));
    room.pass(1);
    assert!(room.tables.values().all(|table| table.cue.level == 4));
}

#[test]
fn the_next_big_blind_moves_once_their_hand_is_over() {
    let mut room = start(10, json!({"seats": 6}));
    let [short, full]: [Vec<u32>; 2] = room.seating().try_into().unwrap();
    assert!(room.deal(room.line(full[0]).table.unwrap()));
    room.hand(short[0], &[(short[1], ALL), (short[2], ALL)]);
    assert_eq!((room.seating()[1].len(), holds(&room)), (5, vec![None, Some(Hold::Seating)]));
    let next = room.seating()[1][0];
    room.hand(full[0], &[]);
    assert_eq!((room.seating()[0].last(), holds(&room)), (Some(&next), vec![None, None]));
    assert_eq!(room.director.entries()[next as usize].moved_because(), Some(MoveReason::Balance));
}

#[test]
fn a_table_breaks_as_soon_as_the_others_can_hold_its_players() {
    let mut room = start(7, json!({"seats": 6}));
    let table = room.seating().remove(0);
    room.hand(table[0], &[(table[1], ALL)]);
    assert!(room.seating().concat().len() == 6 && room.director.is_at_final_table());
}

#[test]
fn of_those_out_in_one_hand_more_chips_finish_higher_and_equal_stacks_share() {
    let mut room = start(5, json!({"payouts": [40, 30, 20.2, 9.8]}));
    room.hand(0, &[(4, 1)]);
    room.hand(0, &[(2, ALL), (3, ALL), (4, ALL)]);
    assert_eq!(results(&room, [2, 3, 4]), [(Some(3), 75), (Some(3), 75), (Some(5), 0)]);
    room.hand(0, &[(1, ALL)]);
    assert_eq!(results(&room, [0, 1]), [(Some(1), 200), (Some(2), 150)]);
}

#[test]
fn on_the_bubble_tables_play_hand_for_hand_and_that_rule_holds_across_them() {
    let mut room = start(4, json!({"seats": 2, "payouts": [50, 30, 20]}));
    let [one, two]: [Vec<u32>; 2] = room.seating().try_into().unwrap();
    room.hand(two[0], &[(two[1], 1)]);
    assert_eq!(holds(&room), [None, Some(Hold::HandForHand)]);
    room.hand(one[0], &[]);
    assert_eq!(holds(&room), [None, None]);
    // The first to fall began with more, and so takes the prize.
    room.hand(one[0], &[(one[1], ALL)]);
    assert_eq!(room.line(one[1]).place, None);
    room.hand(two[0], &[(two[1], ALL)]);
    assert_eq!(results(&room, [one[1], two[1]]), [(Some(3), 80), (Some(4), 0)]);
}

#[test]
fn a_late_entry_has_a_full_stack_and_places_are_final_once_registration_closes() {
    let mut room = start(3, json!({"late_levels": 1, "reentries": 1}));
    room.hand(0, &[(2, ALL)]);
    assert_eq!((room.line(2).place, room.outcomes.len()), (Some(3), 0));
    room.director.register(PlayerRef(2), "p2".into()).unwrap();
    room.sweep();
    assert_eq!((room.line(2).place, room.line(3).stack.count()), (Some(4), 1000));
    room.hand(0, &[(3, ALL)]);
    assert_eq!(room.director.may_register(Some(PlayerRef(2))), Err(Refusal::NoReentry));
    room.pass(60);
    assert_eq!((room.director.may_register(None), room.outcomes.len()), (Err(Refusal::Closed), 2));
}

#[test]
fn the_end_waits_a_moment_for_a_reentry() {
    let mut room = start(2, json!({"late_levels": 9, "reentries": 1}));
    room.hand(0, &[(1, ALL)]);
    room.pass(19);
    assert_eq!(holds(&room), [Some(Hold::Reentry)]);
    room.pass(1);
    assert_eq!(results(&room, [0, 1]), [(Some(1), 200), (Some(2), 0)]);
}

#[test]
fn a_knockout_pays_its_bounty_at_once_and_the_winner_keeps_their_own() {
    let mut room = start(3, json!({"bounty": 40}));
    room.hand(1, &[(2, ALL)]);
    assert_eq!(room.wallets[&Some(1)], -60);
    room.hand(0, &[(1, ALL)]);
    assert_eq!(Vec::from_iter(room.wallets.values().copied()), [0, 160, -60, -100]);
}

#[test]
fn a_deal_needs_everyone_and_a_cancellation_pays_the_same() {
    for is_deal in [true, false] {
        let mut room =
            start(3, json!({"buyin": 100_000, "stack": 10_000, "payouts": [50, 30, 20]}));
        room.hand(0, &[(1, 1000), (2, 4000)]);
        for player in [0, 1] {
            room.director.accept_deal(PlayerRef(player), true).unwrap();
        }
        room.sweep();
        assert_eq!(room.director.status(), TournamentStatus::Running);
        let ended = if is_deal {
            room.director.accept_deal(PlayerRef(2), true)
        } else {
            room.director.cancel(room.now)
        };
        ended.map(|()| room.sweep()).unwrap();
        assert_eq!(
            results(&room, [0, 1, 2]),
            [(Some(1), 115_179), (Some(2), 98_250), (Some(3), 86_571)]
        );
    }
}

#[test]
fn once_only_bots_are_left_it_ends_and_their_part_of_a_prize_is_counted() {
    let mut room = start(1, json!({"bots": 5}));
    room.hand(0, &[(5, ALL)]);
    assert_eq!((room.director.status(), room.wallets[&None]), (TournamentStatus::Finished, 100));

    let mut room = start(2, json!({"bots": 1}));
    room.hand(1, &[(0, ALL), (2, ALL)]);
    assert_eq!(Vec::from_iter(room.outcomes.iter().map(|outcome| outcome.from_house)), [100, -50]);
}

#[test]
fn the_entries_of_a_frozen_table_are_seated_afresh_once_it_is_settled() {
    let mut room = start(8, json!({"seats": 4}));
    let (frozen, other) = (room.director.tables()[0].id, room.seating().remove(1));
    room.report(frozen, Report::Frozen);
    room.hand(other[0], &[(other[1], ALL), (other[2], ALL)]);
    assert_eq!(room.seating()[0].len(), 4);
    room.tables.remove(&frozen);
    room.report(frozen, Report::Lost);
    assert_eq!(Vec::from_iter(room.seating().iter().map(Vec::len)), [3, 3]);
}
