use pete_bots::{
    Regular,
    arena::{Contender, Match, Tactic},
    train::Trainer,
};
use pete_shared::games::holdem::Variant;

fn trained(mut trainer: Trainer, rounds: u32) -> Trainer {
    (0..rounds).for_each(|_| trainer.play_a_round());
    trainer
}

#[test]
fn a_seed_gives_one_result_on_any_number_of_cores_and_across_a_checkpoint() {
    let on = |cores| rayon::ThreadPoolBuilder::new().num_threads(cores).build().unwrap();
    let straight = on(1).install(|| trained(Trainer::new(5), 2));
    let halfway = on(3).install(|| trained(Trainer::new(5), 1)).write();
    assert!(trained(Trainer::read(&halfway).unwrap(), 1).write() == straight.write());
    assert!(trained(Trainer::new(6), 2).policy() != straight.policy());
}

#[test]
fn a_little_training_learns_to_beat_a_player_who_always_shoves() {
    let policy = &trained(Trainer::new(0), 40).policy();
    let (hero, rival) = (Regular::PLAIN.without_search(), Contender::Tactic(Tactic::Shove));
    let bout = Match {
        policy,
        hero,
        rival,
        variant: Variant::HOLDEM,
        seats: 2,
        big_blinds: 20,
        decks: 10_000,
        seed: 0,
    };
    let outcome = bout.play(drop).unwrap();
    assert!(outcome.habits.from_policy.percent() > 50.0, "{outcome:?}");
    assert!(outcome.won.mean() > outcome.won.margin(), "{outcome:?}");
}
