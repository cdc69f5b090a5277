//! Poker in plain words.

use pete_shared::{
    cards::Card,
    chips::Chips,
    games::holdem::{Act, Award, Category, Made, SeatState, SeatView, View},
    ids::Seat,
};

pub fn tag(seat: &SeatView) -> Option<&'static str> {
    Some(match (seat.state, seat.last) {
        (SeatState::AllIn, _) => "All in",
        (SeatState::Out, _) => "Not in",
        (SeatState::Folded, _) | (_, Some(Act::Fold)) => "Fold",
        (_, Some(Act::Check)) => "Check",
        (_, Some(Act::Call)) => "Call",
        (_, Some(Act::Bet)) => "Bet",
        (_, Some(Act::Raise)) => "Raise",
        (_, None) => return None,
    })
}

/// What a seat holds. With a low or a second board, it is cut down to fit one line.
pub fn holding(view: &View, seat: Seat) -> Option<String> {
    let brief = |made: &Made| match made.low {
        Some(low) => format!("{}, {} low", category(made.high.category()), low.low_name()),
        None => category(made.high.category()).to_owned(),
    };
    match &view.made(seat)[..] {
        [Some(first), Some(second)] => Some(format!("1: {} · 2: {}", brief(first), brief(second))),
        [Some(only), ..] if only.low.is_some() => Some(brief(only)),
        _ => view.holding(seat),
    }
}

fn category(category: Category) -> &'static str {
    match category {
        Category::HighCard => "high card",
        Category::Pair => "a pair",
        Category::TwoPair => "two pair",
        Category::Trips => "trips",
        Category::Straight => "a straight",
        Category::Flush => "a flush",
        Category::FullHouse => "a full house",
        Category::Quads => "quads",
        Category::StraightFlush => "a straight flush",
    }
}

/// What a hole card plays for, if it does: `H` and `L` in hi-lo, and the number of either board.
pub fn marks(made: &[Option<Made>], card: Card, hi_lo: bool) -> Option<String> {
    let mut marks: Vec<String> = Vec::new();
    for (number, hand) in ["1", "2"].into_iter().zip(made) {
        let number = if made.len() > 1 { number } else { "" };
        let Some(hand) = hand else { continue };
        let halves = match (hand.plays_high(card), hand.plays_low(card)) {
            (false, false) => continue,
            (true, false) if !hi_lo => "",
            (true, false) => "H",
            (false, true) => "L",
            (true, true) => "HL",
        };
        marks.push(format!("{halves}{number}"));
    }
    (!marks.is_empty()).then(|| marks.join(" "))
}

/// Accounts for an award that is less than the pot was.
pub fn with_rake(sentence: String, award: &Award) -> String {
    match award.rake {
        Chips::ZERO => sentence,
        rake => format!("{sentence} The house takes {rake} in rake."),
    }
}
