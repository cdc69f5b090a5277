//! The solver on Kuhn poker, whose answer is known: three cards, an ante of one, and a bet of one.

use pete_bots::solver::{Branch, Game, Node, Pass, Side};

struct Kuhn;

enum End {
    /// What the first player wins.
    Fold(f32),
    Showdown(f32),
}

impl Game for Kuhn {
    type End = End;

    fn settle(&self, end: &mut End, pass: Pass, faced: &[f32], values: &mut [f32]) {
        for (mine, value) in values.iter_mut().enumerate() {
            let against = |theirs: usize| match *end {
                End::Fold(won) => pass.side.gain(won),
                End::Showdown(stake) if mine > theirs => stake,
                End::Showdown(stake) => -stake,
            };
            let others = (0..3).filter(|&theirs| theirs != mine);
            *value = others.map(|theirs| faced[theirs] * against(theirs)).sum();
        }
    }
}

fn tree() -> Node<(), End> {
    let fork = |side, [a, b]: [Node<(), End>; 2]| {
        Node::fork(side, 3, vec![Branch::new((), 0.0, a), Branch::new((), 0.0, b)])
    };
    let facing_a_bet = |side: Side| {
        fork(side, [Node::End(End::Fold(side.gain(-1.0))), Node::End(End::Showdown(2.0))])
    };
    let checked_to = fork(Side::Rival, [Node::End(End::Showdown(1.0)), facing_a_bet(Side::Hero)]);
    fork(Side::Hero, [checked_to, facing_a_bet(Side::Rival)])
}

/// The first player's value lies between these, over the six deals.
fn bounds(iterations: u16) -> (Node<(), End>, f32, f32) {
    let (mut tree, ranges) = (tree(), [&[1.0; 3][..]; 2]);
    tree.solve(&Kuhn, ranges, 0..iterations);
    let [first, second] = Side::BOTH.map(|side| tree.best_response(&Kuhn, ranges, side) / 6.0);
    (tree, -second, first)
}

#[test]
fn it_finds_that_kuhn_poker_is_worth_minus_an_eighteenth() {
    let (_, least, most) = bounds(0);
    assert!(most - least > 0.5, "with no training, a best response should win plenty");
    let (tree, least, most) = bounds(3000);
    println!("Kuhn poker is worth from {least} to {most}");
    assert!([least, most].iter().all(|value| (value + 1.0 / 18.0).abs() < 2e-4), "{least} {most}");

    let Node::Fork(root) = &tree else { unreachable!() };
    let Node::Fork(bet_into) = &root.branches[1].next else { unreachable!() };
    let (bets, calls) = (&root.average()[1], &bet_into.average()[1]);
    assert!((bets[2] - 3.0 * bets[0]).abs() < 0.01 && bets[1] < 0.01, "{bets:?}");
    assert!(calls[0] < 0.01 && (calls[1] - 1.0 / 3.0).abs() < 0.01 && calls[2] > 0.99, "{calls:?}");
}
