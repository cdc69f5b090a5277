//! What must hold in every table game. A game takes them all with [`obeys_the_laws`].

use pete_shared::{
    chips::Chips,
    codec,
    ids::Seat,
    seed::Seed,
    table::{Chairs, Viewer},
};

use crate::evening::{LONGEST_HAND, Subject, each_step, viewers};

macro_rules! obeys_the_laws {
    ($game:ty) => {
        $crate::laws::obeys_the_laws!($game:
            chips_are_conserved,
            idle_moves_end_any_hand,
            listed_moves_are_accepted_and_refused_ones_change_nothing,
            plays_add_up,
            events_carry_a_view_to_the_next,
            state_survives_storage
        );
    };
    ($game:ty: $($law:ident),+) => {
        $(#[test]
        fn $law() {
            $crate::laws::$law::<$game>();
        })+
    };
}
pub(crate) use obeys_the_laws;

pub fn chips_are_conserved<G: Subject>() {
    each_step::<G, ()>(|(), step| {
        let (chairs, house) = (step.after.chairs(), step.after.chairs().house());
        assert_eq!(
            chairs.total() + step.after.in_play() + step.taken + house.took_out + house.raked,
            step.brought + house.put_in,
        );
        assert!(step.after.awaited().is_some() || step.after.in_play().is_zero());
    });
}

pub fn idle_moves_end_any_hand<G: Subject>() {
    each_step::<G, ()>(|(), step| {
        let mut game = step.after.clone();
        for _ in 0..LONGEST_HAND {
            let Some(seat) = game.awaited() else { break };
            assert!(game.dealt_in(seat) && game.result().is_none());
            game.apply(seat, &game.idle_move(seat)).unwrap();
        }
        assert_eq!((game.awaited(), game.phase()), (None, "handover"));
        assert!(game.result().is_some());
    });
}

pub fn listed_moves_are_accepted_and_refused_ones_change_nothing<G: Subject>() {
    each_step::<G, u64>(|count, step| {
        *count += 1;
        let mut rng = Seed::numbered(*count).rng();
        let mut game = step.after.clone();
        for seat in game.chairs().seats().chain([Seat(u8::MAX)]) {
            for (play, listed) in G::probes(&step.after.view(Viewer::Seat(seat)), &mut rng) {
                assert_eq!(game.apply(seat, &play).is_ok(), listed, "{seat:?} {play:?}");
                if listed {
                    game = step.after.clone();
                }
                assert!(game == *step.after, "refusing {play:?} changed the game");
            }
        }
    });
}

pub fn plays_add_up<G: Subject>() {
    each_step::<G, Option<Chairs>>(|at_deal, step| {
        if step.dealt {
            *at_deal = Some(step.before.chairs().clone());
        }
        let Some(result) = step.after.result() else { return };
        let (start, end) = (at_deal.as_ref().unwrap(), step.after.chairs());
        let rake_of = |chairs: &Chairs, seat| chairs.get(seat).unwrap().rake;
        for play in &result.plays {
            assert!(end.is_person(play.seat));
            assert_eq!(start.stack(play.seat) + play.winnings, end.stack(play.seat) + play.bet);
            assert_eq!(rake_of(start, play.seat) + play.rake, rake_of(end, play.seat));
        }
        for seat in end.seats().filter(|&seat| end.is_person(seat) && step.before.dealt_in(seat)) {
            assert_eq!(result.plays.iter().filter(|play| play.seat == seat).count(), 1);
        }
        let rake: Chips = result.plays.iter().map(|play| play.rake).sum();
        assert_eq!(start.house().raked + rake, end.house().raked);
    });
}

pub fn events_carry_a_view_to_the_next<G: Subject>() {
    each_step::<G, ()>(|(), step| {
        let pace = |viewer| -> Vec<_> {
            step.events.iter().map(|event| G::playing_time(&G::redact(event, viewer))).collect()
        };
        // Nobody looks out from a bot's chair, and no event says what the house rebought it for.
        let bot = |viewer: &Viewer| viewer.seat().is_some_and(|at| step.after.chairs().is_bot(at));
        for viewer in viewers(step.after).into_iter().filter(|viewer| !bot(viewer)) {
            let mut view = step.before.view(viewer);
            step.events.iter().for_each(|event| G::advance(&mut view, &G::redact(event, viewer)));
            assert_eq!(view, G::without_choices(step.after.view(viewer)));
            assert_eq!(pace(viewer), pace(Viewer::Spectator));
        }
    });
}

pub fn state_survives_storage<G: Subject>() {
    each_step::<G, ()>(|(), step| {
        assert!(codec::decode::<G>(&codec::encode(step.after)).unwrap() == *step.after);
    });
}

/// Every byte that a viewer is sent about a step, in both encodings.
pub fn bytes_sent<G: Subject>(game: &G, events: &[G::Event], viewer: Viewer) -> (Vec<u8>, String) {
    let events: Vec<_> = events.iter().map(|event| G::redact(event, viewer)).collect();
    let frame = (game.view(viewer), events);
    (codec::encode(&frame), serde_json::to_string(&frame).unwrap())
}
