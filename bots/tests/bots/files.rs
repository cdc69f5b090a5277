use pete_bots::{Damage, Policy, train::Trainer};
use proptest::{prelude::*, test_runner::RngSeed};

const SHIPPED: &[u8] = include_bytes!("../../policy.bin");

#[test]
fn the_shipped_policy_fits_its_limit_and_this_abstraction() {
    assert!(SHIPPED.len() < 20_000_000);
    assert!(Policy::shipped().unwrap().write() == SHIPPED);
}

/// The checkpoint is the first 200 rows of one that the first release's trainer wrote.
#[test]
fn the_first_releases_files_still_load() {
    assert_eq!(Policy::released().unwrap().row_count(), 651_640);
    let file = include_bytes!("../golden/checkpoint-1.bin");
    let mut trainer = Trainer::read(file).unwrap();
    assert!(trainer.write() == file);
    trainer.play_a_round();
    assert_eq!(trainer.deals(), 2 * Trainer::DEALS_A_ROUND);
}

#[test]
fn each_kind_of_damage_is_named() {
    let changed = |at: usize| {
        let mut file = SHIPPED.to_vec();
        file[at] ^= 2;
        Policy::read(&file).err()
    };
    assert_eq!(changed(0), Some(Damage::WrongKind("policy")));
    assert_eq!(changed(8), Some(Damage::Version(3)));
    assert_eq!(changed(10), Some(Damage::Abstraction));
    assert_eq!(changed(SHIPPED.len() / 2), Some(Damage::Checksum));
    assert_eq!(Policy::read(&SHIPPED[..1000]).err(), Some(Damage::CutShort));
    assert_eq!(Trainer::read(SHIPPED).err(), Some(Damage::WrongKind("checkpoint")));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_change_to_a_checkpoint_goes_unnoticed(at: prop::sample::Index, flip in 1..=255_u8) {
        let mut file = Trainer::new(7).write();
        let at = at.index(file.len());
        prop_assert!(Trainer::read(&file[..at]).is_err());
        file[at] ^= flip;
        prop_assert!(Trainer::read(&file).is_err());
    }
}
