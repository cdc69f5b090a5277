//! Solitaire's forecast, against the engine.

use pete_shared::round::{
    RoundGame,
    skill::Difficulty,
    solitaire::{Forecast, Move, Pile, Refusal, Solitaire, View, odds},
};
use proptest::{prelude::*, sample::Index};

use super::{
    solitaire::{any_move, play, rake, start},
    *,
};

/// The true view, without what the forecast says that it cannot know.
fn as_far_as_known(mut view: View, forecast: &Forecast) -> View {
    view.layout.waste.truncate(view.layout.waste.len() - usize::from(forecast.unseen));
    for (column, guess) in view.layout.tableau.iter_mut().zip(&forecast.view.layout.tableau) {
        if guess.cards.is_empty() && guess.face_down > 0 {
            assert_eq!(std::mem::take(&mut column.cards).len(), 1);
            column.face_down += 1;
            view.can_finish = false;
        }
    }
    View { stuck: false, moves: Vec::new(), ..view }
}

#[test]
fn a_card_that_has_been_drawn_cannot_be_played_until_it_is_seen() {
    let game = Solitaire::deal(start(Difficulty::Medium), rake(), &mut dice(1)).unwrap();
    let drawn = Forecast::from(game.view()).after(Move::Draw).unwrap().after(Move::Draw).unwrap();
    assert_eq!((drawn.unseen, drawn.view.layout.stock), (6, 18));
    for to in Pile::all() {
        let blind = Move::Shift { from: Pile::Waste, to, count: None };
        assert_eq!(drawn.clone().after(blind), Err(Refusal::DoesNotFit));
    }
    assert_eq!(drawn.after(Move::Cashout).unwrap().after(Move::Draw), Err(Refusal::Over));
}

#[test]
fn whole_games_are_foretold_to_their_payout() {
    for seed in 0..20 {
        let mut game = Solitaire::deal(start(Difficulty::Easy), rake(), &mut dice(seed)).unwrap();
        while game.payout().is_none() {
            let next = odds::reference_move(&game.view());
            let forecast = Forecast::from(game.view()).after(next).unwrap();
            play(&mut game, next).unwrap();
            assert_eq!(forecast.view, as_far_as_known(game.view(), &forecast));
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_engine_takes_every_move_that_a_forecast_does_and_agrees_with_it(
        seed: u64,
        tier in proptest::sample::select(&Difficulty::ALL[..]),
        moves in proptest::collection::vec((0..10_u8, any::<Index>(), any::<Index>(), 0..5_u8), 150),
    ) {
        let mut game = Solitaire::deal(start(tier), rake(), &mut dice(seed)).unwrap();
        let mut forecast = Forecast::from(game.view());
        for (kind, pick, other, until_answered) in moves {
            if until_answered == 0 {
                forecast = game.view().into();
            }
            let next = any_move(&forecast.view.layout, kind, pick, other);
            match forecast.clone().after(next) {
                Ok(after) => {
                    prop_assert_eq!(play(&mut game, next), Ok(()));
                    prop_assert_eq!(&after.view, &as_far_as_known(game.view(), &after));
                    forecast = after;
                }
                Err(why) if until_answered == 0 => prop_assert_eq!(play(&mut game, next), Err(why)),
                Err(_) => {}
            }
        }
    }
}
