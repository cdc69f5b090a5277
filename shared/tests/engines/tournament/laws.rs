//! What holds of every tournament, however its hands and its people fall out.

use pete_shared::{
    ids::TableId,
    protocol::{PlayerRef, TournamentStatus},
    tournament::EntryNo,
};
use proptest::prelude::*;
use rand::{Rng, seq::IndexedRandom};

use super::*;

/// Each player risks a few big blinds, and one of them takes all that they can match.
fn play_out(room: &mut Room, id: TableId) {
    let table = &room.tables[&id];
    let Some(&winner) = table.hand.choose(&mut room.rng) else { return };
    let own = table.stacks.iter().find(|(entry, _)| *entry == winner).unwrap().1;
    let risk = |entry: &EntryNo| {
        (*entry, table.cue.blinds.big.times(room.rng.random_range(1..8)).min(own))
    };
    let losses: Vec<_> = table.hand.iter().filter(|entry| **entry != winner).map(risk).collect();
    room.end_hand(id, winner, &losses);
}

fn meddle(room: &mut Room, people: i64) {
    let (player, now) = (PlayerRef(room.rng.random_range(0..people + 3)), room.now);
    match room.rng.random_range(0..1000) {
        0..300 => room.director.register(player, format!("p{}", player.0)),
        300..320 => room.director.pause(true, now),
        320..600 => room.director.pause(false, now),
        600..900 => room.director.accept_deal(player, true),
        900 => room.director.cancel(now),
        _ => Ok(()),
    }
    .ok();
    room.sweep();
}

fn assert_chips_are_kept(room: &Room) {
    let issued = room.director.structure().stack.times(room.director.entry_count().into());
    let at_tables = room.tables.values().flat_map(|table| &table.stacks);
    assert_eq!(at_tables.clone().map(|(_, stack)| *stack).sum::<Chips>(), issued);
    assert!(
        at_tables
            .clone()
            .all(|(entry, stack)| room.director.entry(*entry).unwrap().stack == *stack)
    );
    assert_eq!(
        (at_tables.count() as u32, room.pool),
        (room.director.left(), room.director.unpaid())
    );
}

fn assert_balanced(room: &Room) {
    let sizes: Vec<usize> = room.tables.values().map(|table| table.stacks.len()).collect();
    let seats = usize::from(room.director.structure().seats);
    assert!(sizes.iter().max().unwrap() - sizes.iter().min().unwrap() <= 1, "{sizes:?}");
    assert_eq!(sizes.len(), sizes.iter().sum::<usize>().div_ceil(seats), "{sizes:?} of {seats}");
}

fn assert_placed_and_paid(room: &Room) {
    let (lines, structure) = (room.director.standings().lines, room.director.structure());
    let places: Vec<u32> = lines.iter().map(|(_, line)| line.place.unwrap()).collect();
    for place in &places {
        assert_eq!(*place as usize, 1 + places.iter().filter(|other| *other < place).count());
    }
    let entries = room.director.entry_count();
    let prizes: Chips = lines.iter().map(|(_, line)| line.prize).sum();
    let bounties: Chips = lines.iter().map(|(_, line)| line.bounties).sum();
    assert_eq!(
        (prizes, bounties),
        (structure.prize_pool(entries), structure.bounty.times(entries.into()))
    );
    assert_eq!(
        (room.pool, room.wallets.values().sum::<i64>(), room.tables.len()),
        (Chips::ZERO, 0, 0)
    );
    assert_eq!(room.outcomes.len(), lines.iter().filter(|(_, line)| line.player.is_some()).count());
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(200))]

    #[test]
    fn it_ends_with_tables_balanced_chips_kept_everyone_placed_and_the_pool_paid(
        entrants in prop_oneof![2..=20_i64, 2..=200_i64],
        bots_in_ten in prop_oneof![Just(0), 0..10_i64],
        (seats, buyin, bounty_in_ten) in (2..=10_u8, 0..120_u64, 0..=10_u64),
        (reentries, break_every, seed) in (0..3_u32, 0..4_u32, any::<u64>()),
    ) {
        let bots = entrants * bots_in_ten / 10;
        let asked = json!({
            "buyin": buyin, "bounty": buyin * bounty_in_ten / 10, "seats": seats, "bots": bots,
            "stack": 1000, "level_seconds": 10, "reentries": reentries, "break_every": break_every,
        });
        let mut room = Room::start(terms(asked), entrants - bots, seed);
        for _ in 0..2000 {
            if room.director.status() != TournamentStatus::Running {
                break;
            }
            assert_chips_are_kept(&room);
            // Hand for hand, a hand is not over until every table has played it.
            let owes_a_hand = room.director.standings().lines.iter().any(|(_, line)| line.rank.or(line.place).is_none());
            if !owes_a_hand && room.tables.values().all(|table| table.hand.is_empty()) {
                assert_balanced(&room);
            }
            // Tables run at their own speeds, and the director hears several of them at once.
            let all_finish = room.rng.random_bool(0.3);
            for id in Vec::from_iter(room.tables.keys().copied()) {
                if room.rng.random_bool(0.7) {
                    room.deal(id);
                }
                if all_finish || room.rng.random_bool(0.5) {
                    play_out(&mut room, id);
                }
            }
            room.pass(2);
            meddle(&mut room, entrants - bots);
        }
        assert!(room.director.wake_at().is_none(), "it did not end");
        assert_placed_and_paid(&room);
    }
}
