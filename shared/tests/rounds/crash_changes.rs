use pete_shared::{
    fair::{ClientSeed, Proof},
    round::crash::{CashOut, Flight, FlightNo, FlightPhase, Multiplier, Rider, Room, RoomChanges},
    seed::Seed,
};
use proptest::prelude::*;

use super::*;

fn waiting(number: u32) -> Flight {
    Flight {
        number: FlightNo(number),
        phase: FlightPhase::Waiting,
        takes_off_ms: None,
        bust: None,
        proof: Proof::new(Seed::numbered(number.into()), &ClientSeed::default(), false),
        riders: Vec::new(),
    }
}

/// The room after each of these happenings: a rider bets or cashes out, or the flight moves on.
fn rooms(happenings: &[u8]) -> Vec<Room> {
    let mut all = vec![waiting(1)];
    let after = |&what: &u8| {
        let (now, count) = (&mut all[0], usize::from(what));
        match (now.phase, what % 3) {
            (FlightPhase::Waiting, _) | (FlightPhase::Betting, 0) => {
                now.phase = FlightPhase::Betting;
                now.riders.push(Rider { name: what.to_string(), bet: chips(5), cashed_at: None });
            }
            (FlightPhase::Betting, _) => {
                now.phase = FlightPhase::Climbing;
                now.proof.client_seed = ClientSeed("s".repeat(count % 4));
            }
            (_, 0) => {
                // The last flight's riders are still being paid while the next one fills.
                let flights = all.len().min(2);
                let riders = &mut all[count % flights].riders;
                let place = count % riders.len();
                riders[place].cashed_at = Some(Multiplier(what.into()));
            }
            _ => {
                (now.phase, now.bust) = (FlightPhase::Busted, Some(Multiplier(what.into())));
                now.proof.server_seed = Some(what.to_string());
                let next = waiting(now.number.0 + 1);
                all.insert(0, next);
            }
        }
        let mut flights: Vec<Flight> = all.iter().take(13).cloned().collect();
        flights.iter_mut().skip(2).for_each(|flight| flight.riders.clear());
        Room { flights }
    };
    happenings.iter().map(after).collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn changes_bring_any_earlier_room_up_to_date(
        happenings in prop::collection::vec(any::<u8>(), 1..120),
        told in any::<prop::sample::Index>(),
    ) {
        let rooms = rooms(&happenings);
        let (mut room, latest) = (told.get(&rooms).clone(), rooms.last().unwrap());
        room.apply(latest.changes_since(&room));
        prop_assert_eq!(&room, latest);
        prop_assert_eq!(latest.changes_since(&room), RoomChanges::default());
    }
}

#[test]
fn a_cash_out_of_nobody_changes_nothing() {
    let before = rooms(&[0]).remove(0);
    let nobody = |flight, place| CashOut { flight, place, cashed_at: Some(Multiplier(200)) };
    let cash_outs = vec![nobody(FlightNo(1), 1), nobody(FlightNo(9), 0)];
    let mut room = before.clone();
    room.apply(RoomChanges { flights: Vec::new(), cash_outs });
    assert_eq!(room, before);
}
