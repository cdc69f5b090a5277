//! Who pays whom at the end of a night, or of a tournament with its own chips.

use std::cmp::Reverse;

use pete_shared::{
    chips::Chips,
    protocol::{Net, Payment},
};

/// Settles nets that add up to zero. Each payment squares at least one party and the last squares
/// two, so there is at most one fewer than there are parties.
pub fn payments(nets: &[(&str, Net)]) -> Vec<Payment> {
    let side = |sign: i64| -> Vec<(&str, Chips)> {
        let on_it = nets.iter().filter(|(_, net)| net.0.signum() == sign);
        let mut side: Vec<(&str, Chips)> =
            on_it.map(|(name, net)| (*name, Chips::new(net.0.unsigned_abs()))).collect();
        side.sort_by_key(|(_, amount)| Reverse(*amount));
        side
    };
    let (mut losers, mut winners, mut paid) = (side(-1), side(1), Vec::new());
    // A loss that is exactly someone's win is one payment, which spares both of them another.
    for only_exact in [true, false] {
        for (from, owes) in &mut losers {
            for (to, is_owed) in &mut winners {
                if (!only_exact || owes == is_owed) && !owes.is_zero() && !is_owed.is_zero() {
                    let amount = is_owed.take(*owes);
                    owes.take(amount);
                    paid.push(Payment { from: (*from).to_owned(), to: (*to).to_owned(), amount });
                }
            }
        }
    }
    paid
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_results_are_paired() {
        let nets = [("a", 70), ("b", 30), ("c", -50), ("d", -30), ("e", -20), ("f", 0)];
        let paid = payments(&nets.map(|(name, net)| (name, Net(net))));
        let told = paid.iter().map(|each| format!("{}>{} {}", each.from, each.to, each.amount));
        assert_eq!(Vec::from_iter(told), ["d>b 30", "c>a 50", "e>a 20"]);
    }

    proptest::proptest! {
        #[test]
        fn everyone_ends_square_in_fewer_payments_than_parties(
            mut nets in proptest::collection::vec(-40_i64..40, 0..14),
        ) {
            nets.push(-nets.iter().sum::<i64>());
            let names: Vec<String> = (0..nets.len()).map(|at| at.to_string()).collect();
            let named: Vec<_> = names.iter().zip(&nets).map(|(name, net)| (&**name, Net(*net))).collect();
            let paid = payments(&named);
            assert!(paid.len() < nets.len());
            for Payment { from, to, amount } in paid {
                assert!(!amount.is_zero());
                nets[from.parse::<usize>().unwrap()] += amount.signed();
                nets[to.parse::<usize>().unwrap()] -= amount.signed();
            }
            assert!(nets.iter().all(|net| *net == 0));
        }
    }
}
