mod hands;
mod shoe;

use pete_shared::{
    chips::{BasisPoints, Chips},
    fair::ClientSeed,
    games::blackjack::{Blackjack, Event, Move, MoveKind, Phase, View},
    ids::Seat,
    seed::{GameRng, Seed},
    table::{TableGame, Viewer},
};
use rand::{Rng, seq::IndexedRandom};

use crate::{evening::Subject, laws::obeys_the_laws};

obeys_the_laws!(Blackjack);

fn bet(amount: u64) -> Move {
    Move::Bet { amount: Chips::new(amount), client_seed: Some(ClientSeed(format!("seed{amount}"))) }
}

impl Subject for Blackjack {
    fn probes(view: &View, rng: &mut GameRng) -> Vec<(Move, bool)> {
        use Move::{Double, Hit, Insure, Split, Stand, Surrender};
        let (least, placed) =
            (view.min_bet.count(), view.own().map_or(Chips::ZERO, |own| own.spot.bet));
        let most = view.max_bet.min(view.stack + placed).count();
        let bets =
            [0, least - 1, least, least + 1, rng.random_range(0..=most), most, most + 1, most + 2]
                .map(|amount| {
                    let takes_back = amount == 0 && !placed.is_zero();
                    let fits = takes_back || (least..=most).contains(&amount) && amount % 2 == 0;
                    assert_eq!(view.check_bet(Chips::new(amount)).is_ok(), fits);
                    (bet(amount), fits && view.legal.contains(&MoveKind::Bet))
                });
        let plays = [
            Insure { take: true },
            Insure { take: false },
            Hit,
            Stand,
            Double,
            Split,
            Split,
            Split,
            Surrender,
        ];
        bets.into_iter()
            .chain(plays.map(|play| (play.clone(), view.legal.contains(&play.kind()))))
            .collect()
    }

    fn without_choices(view: View) -> View {
        let phase = if view.phase == Phase::Insurance { Phase::Playing } else { view.phase };
        View {
            phase,
            to_act: None,
            active_hand: None,
            legal: Vec::new(),
            max_topup: Chips::ZERO,
            ..view
        }
    }

    fn before_deal(&mut self, rng: &mut GameRng) {
        for seat in self.chairs().seats() {
            let (play, _) = Self::probes(&self.view(Viewer::Seat(seat)), rng)[2..6]
                .choose(rng)
                .unwrap()
                .clone();
            let least = self.view(Viewer::Spectator).min_bet.count();
            self.apply(seat, &play).or_else(|_| self.apply(seat, &bet(least))).ok();
        }
    }
}

/// A `low` table at which each of these stacks has bet 100.
fn table(stacks: &[u64], rake: u16) -> Blackjack {
    let rake = BasisPoints::new(rake).unwrap();
    let mut table = Blackjack::open(
        Blackjack::OFFER.setup("low", Some(5), None, rake, Seed::numbered(1)).unwrap(),
    );
    for (seat, stack) in Seat::all().zip(stacks) {
        table.chairs_mut().sit(seat, format!("Guest {}", seat.0), Chips::new(*stack)).unwrap();
        table.apply(seat, &bet(100)).unwrap();
    }
    table
}

/// Deals these ranks, all in spades, in the order that they leave the shoe.
fn deal(table: &mut Blackjack, ranks: &str) -> Vec<Event> {
    let cards: Vec<_> = ranks.split(' ').map(|rank| format!("{rank}s").parse().unwrap()).collect();
    table.stack_shoe(&cards);
    table.deal(Seed::numbered(2)).unwrap()
}

fn view(table: &Blackjack) -> View {
    table.view(Viewer::Seat(Seat(0)))
}
