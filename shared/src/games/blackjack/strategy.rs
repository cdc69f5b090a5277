//! Basic strategy for these rules, by the hand's total.

use super::{Hand, Move, MoveKind};

/// With no hand to play, the question is insurance.
pub(super) fn basic(
    hand: Option<&Hand>,
    dealer: &Hand,
    allowed: impl Fn(MoveKind) -> bool,
) -> Move {
    let Some(hand) = hand else { return Move::Insure { take: false } };
    // An ace showing counts 11.
    let (up, total, soft) = (dealer.total(), hand.total(), hand.is_soft());
    let split = matches!(
        (hand.pair(), up),
        (Some(1 | 8), _)
            | (Some(2 | 3 | 7), 2..=7)
            | (Some(4), 5 | 6)
            | (Some(6), 2..=6)
            | (Some(9), 2..=6 | 8 | 9)
    );
    let surrender = !soft && matches!((total, up), (16, 9..=11) | (15, 10));
    let (double, stand) = if soft {
        (
            matches!((total, up), (13 | 14, 5 | 6) | (15 | 16, 4..=6) | (17 | 18, 3..=6)),
            matches!((total, up), (19.., _) | (18, 2..=8)),
        )
    } else {
        (
            matches!((total, up), (9, 3..=6) | (10, 2..=9) | (11, 2..=10)),
            matches!((total, up), (17.., _) | (13..=16, 2..=6) | (12, 4..=6)),
        )
    };
    let wishes = [
        (split, Move::Split),
        (surrender, Move::Surrender),
        (double, Move::Double),
        (stand, Move::Stand),
    ];
    let wish = wishes.into_iter().find(|(wanted, play)| *wanted && allowed(play.kind()));
    wish.map_or(Move::Hit, |(_, play)| play)
}
