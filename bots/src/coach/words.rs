//! A review in plain words.

use std::cmp::Reverse;

use pete_shared::{
    chips::Chips,
    games::holdem::{Move, Street},
    protocol::{AdvisedMove, Review, ReviewedDecision},
};

use super::Judgement;
use crate::{Sight, abstraction::Betting};

/// A move that is advised this often is one of the sound ways to play the hand.
const OFTEN: u8 = 10;

const LIMITS: [&str; 4] = [
    "The coach knows only what you could see at the time. It never looks at anyone else's cards, \
     or at the cards that came later, so a sound choice can still have lost.",
    "It guesses the others' hands by supposing that they play much as the regulars do. Against \
     someone who never bluffs, or always does, the best play is different.",
    "It solves the turn and the river when two players are left, with a few sizes of bet. \
     Elsewhere it says what a regular would do, which is rougher, and prices your move by \
     playing the hand out 3,000 times.",
    "Costs are averages in chips. They leave out rake, and what chips are worth in a tournament.",
];

fn percent(share: f32) -> u8 {
    (share * 100.0).round() as u8
}

fn chips(amount: f32) -> Chips {
    Chips::new(amount.round() as u64)
}

fn counted(count: impl Into<u64>, thing: &str) -> String {
    match count.into() {
        1 => format!("1 {thing}"),
        count => format!("{count} {thing}s"),
    }
}

/// As advice, and as something done.
fn name(betting: &Betting, play: Move) -> [String; 2] {
    let both = |verbs: [&str; 2], rest: String| verbs.map(|verb| format!("{verb}{rest}"));
    let is_all_in = betting.stake_after(play) == Some(betting.effective_stack());
    match play {
        Move::Fold => both(["fold", "folded"], String::new()),
        _ if !betting.is_raise(play) && betting.owed().is_zero() => {
            both(["check", "checked"], String::new())
        }
        _ if !betting.is_raise(play) => both(["call", "called"], format!(" {}", betting.owed())),
        Move::Raise { to }
            if !is_all_in && betting.owed().is_zero() && betting.street() > Street::Preflop =>
        {
            both(["bet", "bet"], format!(" {to}"))
        }
        Move::Raise { to } if !is_all_in => both(["raise", "raised"], format!(" to {to}")),
        _ => both(["go", "went"], " all-in".to_owned()),
    }
}

fn odds(betting: &Betting, pot: Chips, equity: u8, price: Option<u8>) -> String {
    let whose = match betting.live().count() {
        ..=2 => "your rival is".to_owned(),
        live => format!("your {} rivals are", live - 1),
    };
    let price = match price {
        Some(price) => format!(
            "Calling {} into a pot of {pot} needs {price}% to break even, if nobody bets again.",
            betting.owed()
        ),
        None => format!("The pot was {pot}, and checking was free."),
    };
    format!("Against what {whose} likely to hold, you win {equity}% of showdowns. {price}")
}

fn verdict(adviser: &str, moves: &[AdvisedMove], cost: Chips, big_blind: Chips) -> String {
    let own = moves.iter().find(|it| it.chosen).map_or(0, |it| it.percent);
    let Some(other) = moves.iter().find(|it| !it.chosen) else {
        return match own {
            0 => "The regulars have never met this spot, so the coach cannot price it.".to_owned(),
            _ => format!("{adviser} does the same. It cost nothing."),
        };
    };
    let other = &other.words;
    let lost = format!(
        "about {} ({}) on average",
        counted(cost.count(), "chip"),
        cost.in_big_blinds(big_blind)
    );
    match (own >= OFTEN, cost.is_zero()) {
        (true, true) => {
            format!("{adviser} does this {own}% of the time. It cost you next to nothing.")
        }
        (true, false) => {
            format!("{adviser} does this {own}% of the time, though here it seems to cost {lost}.")
        }
        (false, true) => {
            format!("{adviser} would rather {other}, but your choice cost next to nothing.")
        }
        (false, false) => format!("{adviser} would rather {other}. Your choice cost {lost}."),
    }
}

pub(super) fn decision(sight: &Sight, judged: &Judgement) -> ReviewedDecision {
    let (betting, view) = (sight.betting(), &sight.view);
    let own = judged.advice.last().map_or(Move::Fold, |(play, _)| *play);
    let advised = |&(play, chance): &(Move, f32)| {
        let [words, _] = name(&betting, play);
        AdvisedMove { play, words, percent: percent(chance), chosen: play == own }
    };
    let mut moves: Vec<AdvisedMove> = judged.advice.iter().map(advised).collect();
    moves.retain(|it| it.chosen || it.percent > 0);
    moves.sort_by_key(|it| Reverse(it.percent));
    // A bet that the player cannot cover is not all theirs to win.
    let (to_call, playing_for) = (betting.owed(), betting.pot_after_call() + sight.antes());
    let price = to_call.count() as f32 / playing_for.count().max(1) as f32;
    let (pot, equity_percent) = (playing_for.above(to_call), percent(judged.equity));
    let price_percent = (!to_call.is_zero()).then(|| percent(price));
    let cost = if judged.cost > judged.margin { chips(judged.cost) } else { Chips::ZERO };
    let adviser = if judged.is_solved { "The solver" } else { "A regular" };
    let when = ["Before the flop", "On the flop", "On the turn", "On the river"];
    let [_, done] = name(&betting, own);
    ReviewedDecision {
        street: betting.street(),
        cards: sight.hole.to_vec(),
        board: view.board.clone(),
        heading: format!("{}, you {done}", when[betting.street() as usize]),
        odds: odds(&betting, pot, equity_percent, price_percent),
        verdict: verdict(adviser, &moves, cost, view.big_blind),
        solved: judged.is_solved,
        margin: chips(judged.margin),
        pot,
        to_call,
        equity_percent,
        price_percent,
        moves,
        cost,
    }
}

/// `turns` is how many decisions the player had, of which these are the first.
pub(super) fn review(decisions: Vec<ReviewedDecision>, turns: usize) -> Review {
    let costly = decisions.iter().filter(|decision| !decision.cost.is_zero());
    let (count, cost) = (costly.clone().count(), costly.map(|it| it.cost).sum::<Chips>());
    let all = counted(decisions.len() as u64, "decision");
    let mut summary = match count {
        _ if turns == 0 => "You had no decision to make in this hand.".to_owned(),
        0 => format!("The coach found no cost in your {all}."),
        _ => format!(
            "{count} of your {all} cost something: about {} in all.",
            counted(cost.count(), "chip")
        ),
    };
    if turns > decisions.len() {
        summary += &format!(" Those are the first of {turns}, and the coach stops there.");
    }
    Review { summary, decisions, limits: LIMITS.map(str::to_owned).into() }
}
