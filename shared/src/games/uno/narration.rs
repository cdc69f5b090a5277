//! UNO in plain words.

use super::{Cause, MERCY_LIMIT, Outcome, PublicEvent, Uno, View};
use crate::{
    chips::Chips,
    ids::Seat,
    table::{Cast, HostedGame, Score},
};

const TIED: &str = "The table is dead and tied. Nobody scores.";

pub fn cards(count: usize) -> String {
    match count {
        0 => "no cards".to_owned(),
        1 => "1 card".to_owned(),
        _ => format!("{count} cards"),
    }
}

/// A hand that paid nothing was for points.
pub fn result(outcome: Outcome, name: Option<&str>, you: bool, paid: Chips) -> String {
    let who = if you { "You win".to_owned() } else { format!("{} wins", name.unwrap_or("Nobody")) };
    let wins = if paid.is_zero() { who + " the hand" } else { format!("{who} {paid}") };
    match outcome {
        Outcome::Won => format!("{wins}."),
        Outcome::LastStanding => format!("{wins} as the last one left."),
        Outcome::Shortest => format!("The table is dead. {wins} with the fewest cards."),
        Outcome::Tie => "The table is dead and tied. The antes go back.".to_owned(),
    }
}

fn count(name: &str, you: bool, scored: Score, game_over: bool) -> String {
    let (scores, wins) = if you { ("score", "win") } else { ("scores", "wins") };
    let game = if game_over { format!(", and {wins} the game") } else { String::new() };
    format!("{} {scores} {scored}{game}.", if you { "You" } else { name })
}

/// How the hand on show ended, for chips or for points.
pub fn ending(view: &View) -> Option<String> {
    let (outcome, name) = (view.outcome?, view.winner_name.as_deref());
    let you = view.winner.is_some() && view.winner == view.your_seat;
    Some(match name {
        _ if !view.is_for_points() => result(outcome, name, you, view.paid),
        Some(name) => count(name, you, view.scored, view.game_over),
        None => TIED.to_owned(),
    })
}

/// Who faces a bill, and what they can do about it.
pub fn owed(view: &View) -> Option<String> {
    let (seat, top) = (view.turn.filter(|_| view.pending > 0)?, view.top?);
    let or = match view.house_rules.challenge {
        true => "a challenge".to_owned(),
        false => format!("a draw card of +{} or more", top.face.penalty()),
    };
    let owes = Uno::cast(view).says(seat, "owe", "owes");
    Some(format!("{owes} {}, or {or}.", cards(view.pending.into())))
}

pub fn narrate(cast: &Cast<'_>, event: &PublicEvent) -> Option<String> {
    use PublicEvent::*;
    let says = |seat, you_do, they_do| cast.says(seat, you_do, they_do);
    let whom = |seat: Seat| if cast.your_seat == Some(seat) { "you" } else { cast.name(seat) };
    let sentence = match *event {
        Dealt { hand_no, top, .. } => format!("Hand {hand_no} opens with a {top}"),
        Played { seat, card, color } => {
            let named = card.is_wild().then(|| format!(", naming {}", color.name()));
            format!("{} a {card}{}", says(seat, "play", "plays"), named.unwrap_or_default())
        }
        Took { seat, count, because } => {
            let drew = format!("{} {}", says(seat, "draw", "draws"), cards(count.into()));
            match because {
                Cause::Turn | Cause::Forfeit => drew,
                Cause::Penalty | Cause::Roulette => drew + " and cannot play this turn",
            }
        }
        Passed { seat } => says(seat, "pass", "passes"),
        Skipped { seat } => says(seat, "are skipped", "is skipped"),
        Reversed => "Play changes direction".to_owned(),
        Billed { seat, pending } => format!("{} a bill of {pending}", says(seat, "face", "faces")),
        Called { seat } => says(seat, "call UNO", "calls UNO"),
        Caught { seat, by } => {
            format!("{} {} not calling UNO", says(by, "catch", "catches"), whom(seat))
        }
        WronglyAccused { seat, by } => {
            format!("{} {} wrongly", says(by, "accuse", "accuses"), whom(seat))
        }
        Swapped { seat, with: Some(with), .. } => {
            format!("{} hands with {}", says(seat, "swap", "swaps"), whom(with))
        }
        Swapped { .. } => "Every hand moves on one seat".to_owned(),
        Reshuffled { .. } => "The discards are shuffled into a new deck".to_owned(),
        KnockedOut { seat } => format!("{} out, with {MERCY_LIMIT} cards", says(seat, "are", "is")),
        Jumped { seat } => says(seat, "jump in", "jumps in"),
        Challenged { seat, by, guilty, ref cards } => {
            let verdict = if guilty { "rightly" } else { "wrongly" };
            let held: Vec<String> = cards.iter().map(ToString::to_string).collect();
            let shown = (!held.is_empty()).then(|| format!(". They held {}", held.join(", ")));
            let doubts = says(by, "challenge", "challenges");
            format!("{doubts} {}, {verdict}{}", whom(seat), shown.unwrap_or_default())
        }
        Escaped { seat } => format!("{} away with not calling UNO", says(seat, "get", "gets")),
        Scored { winner, scored, game_over, .. } => {
            let seat = winner?;
            return Some(count(cast.name(seat), winner == cast.your_seat, scored, game_over));
        }
        Ended { outcome: Outcome::Tie, pot, .. } if pot.is_zero() => return Some(TIED.to_owned()),
        Ended { outcome, winner, ref name, pot, rake } => {
            let you = winner.is_some() && winner == cast.your_seat;
            return Some(result(outcome, name.as_deref(), you, pot.above(rake)));
        }
        Drew { .. } | Shed { .. } => return None,
    };
    Some(sentence + ".")
}
