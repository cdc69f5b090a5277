//! One hand of a match: who decides, and who is told of it.

use pete_shared::{
    games::holdem::{Holdem, Street, Variant},
    ids::Seat,
    seed::GameRng,
    table::{TableGame, Viewer},
};

use super::{Contender, Foul, Habits, Match, best_response::BestResponse, foul, luck::Onlooker};
use crate::{Policy, Regular, Sight, search::Thinker};

/// What the hero won, in chips.
pub(super) struct Won {
    pub chips: f64,
    /// With as much of the luck taken out as can be.
    pub score: f64,
}

impl Match<'_> {
    pub(super) fn play_hand(
        &self,
        mut table: Holdem,
        hero: Seat,
        [mut rng, onlookers_rng]: [GameRng; 2],
        habits: &mut Habits,
    ) -> Result<Won, Foul> {
        let first = Sight::of_the_actor(&table).ok_or_else(|| foul("nobody was to act"))?;
        let seats: Vec<Seat> = first.line.players.iter().map(|(who, _)| who.seat).collect();
        let place_of = |seat: Seat| seats.iter().position(|&other| other == seat).unwrap_or(0);
        let me = place_of(hero);
        let rival = match self.rival {
            Contender::Regular(rival) => Some((self.policy, rival)),
            Contender::Released => {
                Some((Policy::released().map_err(foul)?, Regular::PLAIN.without_search()))
            }
            _ => None,
        };
        let thinker = |place: usize| {
            let (policy, regular) =
                rival.filter(|_| place != me).unwrap_or((self.policy, self.hero));
            Thinker::new(policy, regular, place, &first)
        };
        let mut thinkers: Vec<Thinker> = (0..seats.len()).map(thinker).collect();
        let mut responder = match self.rival {
            Contender::BestResponse => Some(BestResponse::new(Street::Turn)),
            Contender::BestResponseEarly => Some(BestResponse::new(Street::Preflop)),
            _ => None,
        };
        // Where hands are cheap, it is quicker to play more of them.
        let is_scored = self.hero.searches() && self.seats == 2 && self.variant == Variant::HOLDEM;
        let mut onlooker = is_scored.then(|| {
            let view = table.view(Viewer::Seat(seats[1 - me]));
            let hole = view.own_seat().and_then(|own| own.cards.first_chunk().copied());
            let shown = hole.filter(|_| rival.is_none()).map(|hole| (1 - me, hole));
            Onlooker::new(first.opening(), shown, self.rival.folds_from(), onlookers_rng)
        });
        let mut hand = Habits::of_one_hand();
        while let (Some(seat), Some(sight)) = (table.awaited(), Sight::of_the_actor(&table)) {
            onlooker.iter_mut().for_each(|it| it.see_the_board(&sight.view.board));
            let unforeseen = match (self.rival, &responder) {
                _ if seat == hero => None,
                (_, Some(responder)) => Some(responder.decide(&mut thinkers[me], &sight, &mut rng)),
                (Contender::Tactic(tactic), _) => Some(tactic.decide(&sight, &mut rng)),
                _ => None,
            };
            let play = if let Some(play) = unforeseen {
                onlooker.iter_mut().for_each(|it| it.see(play));
                play
            } else {
                let thinker = &mut thinkers[place_of(seat)];
                let decision = thinker.decide(&sight, &mut rng);
                if seat == hero {
                    hand.note(&sight, decision);
                }
                if responder.is_some() || onlooker.is_some() {
                    thinker.catch_up(&sight);
                    let strategy = thinker.strategy();
                    responder.iter_mut().for_each(|it| it.see(&strategy, decision.play));
                    onlooker
                        .iter_mut()
                        .for_each(|it| it.see_chosen(&strategy, decision, sight.hole));
                }
                decision.play
            };
            table.apply(seat, &play).map_err(foul)?;
        }
        *habits += hand;
        let chips = table.chairs().stack(hero).count() as f64 - self.stack().count() as f64;
        Ok(Won { chips, score: onlooker.map_or(chips, |onlooker| onlooker.score(me).into()) })
    }
}
