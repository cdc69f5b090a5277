use pete_bots::{
    Policy, Regular, Sight, Source,
    arena::{self, Contender, Match, Tactic},
};
use pete_shared::{
    cards::Card,
    chips::Chips,
    games::holdem::{Rules, Variant},
    seed::Seed,
    table::TableGame,
};

#[test]
fn the_bot_beats_the_simple_players_at_omaha_and_hi_lo() {
    let (policy, hero) = (&Policy::default(), Regular::ALL[0]);
    for hi_lo in [false, true] {
        for (rival, decks) in [(Tactic::Call, 100), (Tactic::Pot, 400), (Tactic::Tight, 1000)] {
            let (variant, rival) = (Variant { hi_lo, ..Variant::OMAHA }, Contender::Tactic(rival));
            let bout =
                Match { policy, hero, rival, variant, seats: 2, big_blinds: 100, decks, seed: 0 };
            let won = bout.play(drop).unwrap().won;
            assert!(won.mean() > won.margin(), "{variant:?} v {rival:?}: {won}");
        }
    }
}

#[test]
fn the_policy_makes_only_legal_moves_when_antes_have_shortened_the_stacks() {
    let (policy, mut from_policy) = (Policy::shipped().unwrap(), 0);
    for number in 0..600 {
        let mut rng = Seed::numbered(number).rng();
        let stacks: Vec<u16> =
            (0..2 + number % 5).map(|seat| 1 + ((number / 5 + 7 * seat) % 12) as u16).collect();
        let ante = Chips::new([10, 50, 60][number as usize % 3]);
        let (ante, big_blind_ante) =
            if number % 2 == 0 { (ante, Chips::ZERO) } else { (Chips::ZERO, ante) };
        let mut table = arena::table(&stacks).unwrap();
        table.set_rules(Rules { ante, big_blind_ante, ..Rules::default() }).unwrap();
        table.deal_from(&Card::shuffled_deck(&mut rng)).unwrap();
        while let (Some(seat), Some(sight)) = (table.awaited(), Sight::of_the_actor(&table)) {
            let decision = Regular::ALL[0].decide(policy, &sight, &mut rng);
            assert_eq!(table.apply(seat, &decision.play).err(), None, "hand {number}");
            from_policy += u32::from(decision.source == Source::Policy);
        }
    }
    assert!(from_policy > 1000, "{from_policy}");
}
