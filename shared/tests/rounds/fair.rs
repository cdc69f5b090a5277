use pete_shared::{
    chips::BasisPoints,
    fair::{Commitment, Proof, Unproven},
    round::{
        Payout, RoundGame,
        crash::Multiplier,
        slots::{Slots, Start},
    },
};

use super::*;

const SEED: Seed = Seed::new([7; 32]);

fn lucky() -> ClientSeed {
    ClientSeed("lucky".into())
}

/// The expected values come from the Python in docs/fair.md.
#[test]
fn the_documented_scheme_gives_the_same_numbers() {
    let dice = || Dice::new(SEED, &lucky());
    assert_eq!(
        Commitment::to(SEED).0,
        "1967c0fdaed0b8f2618d3b1f4a9f8541ed315505acc26f5a41f382da8bdd9954"
    );
    assert_eq!(
        Slots::spin(Start { bet: chips(5) }, &mut dice()).unwrap().view().stops,
        [12, 19, 3, 17, 23]
    );
    assert_eq!(dice().below(37), 15);
    assert_eq!(Multiplier::bust_point(&mut dice()), Multiplier(2142));
    let mut cards = [0, 1, 2, 3, 4, 5];
    dice().shuffle(&mut cards);
    assert_eq!(cards, [5, 3, 2, 1, 4, 0]);
}

#[test]
fn tampering_with_any_part_fails_the_check() {
    let spin = Slots::spin(Start { bet: chips(5) }, &mut Dice::new(SEED, &lucky())).unwrap().view();
    let proof = Proof::new(SEED, &lucky(), true);
    let check = |proof: Proof| proof.check(|dice| spin.follows_from(dice));
    assert_eq!(check(proof.clone()), Ok(()));
    assert_eq!(check(Proof::new(SEED, &lucky(), false)), Err(Unproven::NotRevealed));
    let server_seed = Some(Seed::numbered(1).to_hex());
    assert_eq!(check(Proof { server_seed, ..proof.clone() }), Err(Unproven::WrongSeed));
    let client_seed = ClientSeed("other".into());
    assert_eq!(check(Proof { client_seed, ..proof.clone() }), Err(Unproven::WrongResult));

    let mut overpaid = spin.clone();
    overpaid.payout += chips(1);
    assert_eq!(proof.check(|dice| overpaid.follows_from(dice)), Err(Unproven::WrongResult));
}

#[test]
fn only_profit_is_raked() {
    let paid = |gross| {
        let Payout { paid, rake } =
            Payout::raked(chips(100), chips(gross), BasisPoints::new(500).unwrap());
        (paid.count(), rake.count())
    };
    assert_eq!([60, 100, 119, 300].map(paid), [(60, 0), (100, 0), (119, 0), (290, 10)]);
}
