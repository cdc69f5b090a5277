//! Where the blinds go, and who has to post one.

use std::collections::{BTreeMap, BTreeSet};

use pete_shared::{
    chips::BasisPoints,
    games::holdem::{Blind, Holdem, Position, PublicEvent, Refusal},
    ids::Seat,
    seed::Seed,
    table::{HostedGame, TableGame, Viewer},
};

use super::felt::Felt;
use crate::evening::each_step;

/// Deals a hand, notes the blinds, and lets it play out.
fn next(felt: &mut Felt) -> String {
    let layout = felt.deal("").layout();
    felt.finish();
    layout
}

#[test]
fn each_tier_has_the_blinds_that_it_advertises() {
    for tier in Holdem::OFFER.tiers {
        let setup = Holdem::OFFER
            .setup(tier.key, None, None, BasisPoints::ZERO, Seed::numbered(0))
            .unwrap();
        let view = Holdem::open(setup).view(Viewer::Spectator);
        assert_eq!(format!("{}/{} blinds", view.small_blind, view.big_blind), tier.stakes);
    }
}

#[test]
fn the_host_takes_the_first_big_blind_and_it_moves_left() {
    let felt = &mut Felt::new(&[500, 500, 0, 500, 500]);
    assert_eq!(next(felt), "BB:10 UTG - BTN SB:5");
    assert_eq!(next(felt), "SB:5 BB:10 - UTG BTN");
    assert_eq!(next(felt), "BTN SB:5 - BB:10 UTG");
}

#[test]
fn position_names_stay_put_as_players_fold() {
    let mut felt = Felt::new(&[500; 9]);
    let layout = felt.deal("").layout();
    assert_eq!(layout, "BB:10 UTG UTG+1 MP LJ HJ CO BTN SB:5");
    assert_eq!(felt.play("fold fold fold fold").layout(), layout);
}

#[test]
fn heads_up_the_button_acts_first_before_the_flop_and_last_after() {
    let mut felt = Felt::new(&[500, 500]);
    assert_eq!(felt.deal("").layout(), "BB:10 BTN:5");
    assert_eq!(felt.turn(), (1, 5, Some((20, 500))));
    assert_eq!(felt.play("call").turn(), (0, 0, Some((20, 500))), "the big blind's option");
    assert_eq!(felt.play("check").turn(), (0, 0, Some((10, 490))));
}

#[test]
fn going_heads_up_nobody_has_the_big_blind_twice() {
    for (leaver, layout) in [(0, "- BB:10 BTN:5"), (1, "BTN:5 - BB:10"), (2, "BTN:5 BB:10 -")] {
        let felt = &mut Felt::new(&[500; 3]);
        assert_eq!(next(felt), "BB:10 BTN SB:5");
        felt.get_up(leaver);
        assert_eq!(next(felt), layout);
    }
}

#[test]
fn when_the_big_blind_goes_the_small_blind_and_then_the_button_are_dead() {
    let felt = &mut Felt::new(&[500; 4]);
    assert_eq!(next(felt), "BB:10 UTG BTN SB:5");
    felt.get_up(0);
    assert_eq!(next(felt), "- BB:10 UTG BTN");
    assert_eq!(felt.result(), ["Bo gets a walk."]);
    assert_eq!(felt.deal("").layout(), "- SB:5 BB:10 UTG");
    assert_eq!((felt.rail().button, felt.turn().0), (Some(Seat(0)), 3));
    assert_eq!(felt.play("call call check").turn().0, 1, "the flop starts on the button's left");
    let told = felt.finish().game.record().unwrap().retell(Viewer::Spectator, &[]).unwrap();
    assert_eq!(told.events, felt.seen);
    assert_eq!(next(felt), "- BTN SB:5 BB:10");
}

#[test]
fn a_bot_does_not_post_the_small_blind_of_a_person_who_has_gone() {
    let felt = &mut Felt::with(&[500, 0, 0, 0], 3, 0);
    felt.sit(1, 500);
    next(felt);
    assert_eq!(next(felt), "SB:5 BB:10 UTG BTN");
    felt.get_up(1);
    assert_eq!(next(felt), "BTN SB BB:10 UTG");
}

#[test]
fn taking_away_the_big_blinds_chair_costs_nobody_a_second_small_blind() {
    let felt = &mut Felt::new(&[500; 4]);
    (0..3).for_each(|_| drop(next(felt)));
    assert_eq!(next(felt), "UTG BTN SB:5 BB:10");
    felt.get_up(3);
    felt.game.resize(3);
    assert_eq!(next(felt), "BB:10 BTN SB");
}

#[test]
fn among_three_or_more_the_small_blind_is_only_ever_the_last_big_blinds() {
    each_step::<Holdem, Option<(Seat, String)>>(|last_big, step| {
        let events: Vec<_> =
            step.events.iter().map(|e| Holdem::redact(e, Viewer::Spectator)).collect();
        let Some(PublicEvent::Dealt { players, .. }) = events.first() else { return };
        let named = |seat: Seat| (seat, step.before.chairs().get(seat).unwrap().name.clone());
        let small = events.iter().find_map(|event| match event {
            PublicEvent::Posted { seat, blind: Blind::Small, .. } => Some(named(*seat)),
            _ => None,
        });
        let big = players.iter().find(|player| player.pos == Position::Bb).unwrap().seat;
        if let Some(last) = last_big.replace(named(big)) {
            assert_ne!(big, last.0);
            assert!(players.len() == 2 || small.is_none_or(|small| small == last));
        }
    });
}

#[test]
fn a_newcomer_posts_once_and_the_post_is_live() {
    let felt = &mut Felt::new(&[500, 500, 500, 0, 500]);
    next(felt);
    felt.sit(3, 500);
    assert_eq!(felt.deal("").layout(), "SB:5 BB:10 UTG CO:10 BTN");
    assert_eq!(felt.play("call").turn(), (3, 0, Some((20, 500))));
    assert_eq!(next(felt.finish()), "BTN SB:5 BB:10 UTG CO");
}

#[test]
fn a_newcomer_in_a_blind_pays_one_big_blind_in_all() {
    for (seat, layout) in [(0, "SB:10 BB:10 BTN"), (1, "SB:5 BB:10 BTN")] {
        let felt = &mut Felt::new(&[500; 3]);
        next(felt);
        felt.get_up(seat);
        felt.sit(seat, 500);
        assert_eq!(next(felt), layout);
    }
}

#[test]
fn sitting_out_costs_a_post_only_if_the_big_blind_went_by() {
    let felt = &mut Felt::new(&[500; 5]);
    next(felt);
    felt.set_away(1, true);
    felt.set_away(4, true);
    assert_eq!(next(felt), "SB:5 - BB:10 UTG -");
    felt.set_away(1, false);
    felt.set_away(4, false);
    assert_eq!(next(felt), "BTN CO:10 SB:5 BB:10 UTG");
}

#[test]
fn a_post_is_put_off_while_play_is_heads_up() {
    let felt = &mut Felt::new(&[500, 0, 500]);
    next(felt);
    felt.get_up(0);
    felt.sit(0, 500);
    assert_eq!(next(felt), "BTN:5 - BB:10");
    felt.get_up(2);
    felt.sit(1, 500);
    assert_eq!(next(felt), "BB:10 BTN:5 -");
    felt.sit(2, 500);
    assert_eq!(next(felt), "SB:5 BB:10 BTN:10");
}

#[test]
fn a_bot_that_gets_its_chair_back_posts_nothing() {
    let felt = &mut Felt::with(&[500, 0, 0, 500], 3, 0);
    next(felt);
    felt.get_up(3);
    assert_eq!(next(felt), "SB:5 BB:10 UTG BTN");
}

#[test]
fn a_short_blind_posts_what_it_has_and_the_price_stays() {
    let mut felt = Felt::new(&[4, 500, 500]);
    assert_eq!(felt.deal("").layout(), "BB:4 BTN SB:5");
    assert_eq!(felt.turn(), (1, 10, Some((20, 500))));
}

#[test]
fn a_deal_needs_two_ready_players_and_one_person() {
    assert_eq!(Felt::new(&[500, 0]).game.can_deal(), Err(Refusal::TooFewPlayers));
    let mut felt = Felt::with(&[500, 0, 0], 2, 0);
    felt.set_away(0, true);
    assert_eq!(felt.game.can_deal(), Err(Refusal::OnlyBots));
    felt.set_away(0, false);
    assert_eq!(felt.deal("").game.can_deal(), Err(Refusal::HandRunning));
}

/// Counts, for each person, the hands at a table of three or more since their last big blind.
#[test]
fn nobody_plays_a_whole_orbit_without_a_big_blind() {
    each_step::<Holdem, BTreeMap<String, usize>>(|free_hands, step| {
        let events: Vec<_> =
            step.events.iter().map(|e| Holdem::redact(e, Viewer::Spectator)).collect();
        let Some(PublicEvent::Dealt { players, hand_no, .. }) = events.first() else { return };
        let posted = events.iter().filter_map(|event| match event {
            PublicEvent::Posted { seat, blind: Blind::Big, .. } => Some(*seat),
            _ => None,
        });
        let (posted, chairs): (BTreeSet<_>, _) = (posted.collect(), step.before.chairs());
        for player in players {
            let who = chairs.get(player.seat).unwrap();
            assert!(!who.away && !player.stack.is_zero());
            if who.bot {
                assert_eq!(posted.contains(&player.seat), player.pos == Position::Bb);
            } else if posted.contains(&player.seat) || hand_no.0 == 1 {
                free_hands.insert(who.name.clone(), 0);
            } else if players.len() > 2 {
                let count = free_hands.get_mut(&who.name).expect("a newcomer played for nothing");
                *count += 1;
                assert!(*count < chairs.count(), "{} dodged the big blind", who.name);
            }
        }
    });
}
