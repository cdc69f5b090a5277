//! Hands of poker in the Poker Hand History format, which is TOML.

mod fit;

pub use fit::Unfit;
use pete_shared::{
    cards::Card,
    chips::Chips,
    games::holdem::{
        Act, Blind, Entrant, Holdem, Limit, Position, PublicEvent, Retelling, SeatView,
    },
    ids::Seat,
    protocol::PastHand,
    table::TableGame,
};
use serde::Serialize;
use toml::value::Datetime;

use super::{can_be_called, time_of_day, utc};

/// Each list has the players clockwise from the button's left.
#[derive(Serialize)]
struct Phh {
    variant: &'static str,
    /// Whether a short ante plays for only that much from each.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    ante_trimming_status: bool,
    antes: Vec<Chips>,
    blinds_or_straddles: Vec<i64>,
    min_bet: Chips,
    starting_stacks: Vec<Chips>,
    actions: Vec<String>,
    venue: &'static str,
    time: Option<Datetime>,
    time_zone: &'static str,
    day: u8,
    month: u8,
    year: i32,
    hand: u32,
    seats: Vec<usize>,
    seat_count: usize,
    table: String,
    players: Vec<String>,
    finishing_stacks: Vec<Chips>,
    winnings: Vec<Chips>,
    /// The format has no field for it, and a program's own begin with an underscore.
    _rake: Chips,
    /// Pot-limit hold'em has no code, and is written as no-limit.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    _pot_limit: bool,
    /// What seven-deuce then added to each of the `finishing_stacks`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    _seven_deuce: Vec<i64>,
}

/// Cards that the viewer never saw are written as unknown.
pub fn write(hand: &PastHand) -> Result<String, Unfit> {
    let (Retelling { view, events }, variant) = (&hand.told, fit::variant(&hand.told)?);
    let Some(PublicEvent::Dealt { players, .. }) = events.first() else {
        return Err(Unfit("a hand with no deal"));
    };
    let mut end = view.clone();
    let played = events.iter().filter(|event| !matches!(event, PublicEvent::Bounty(_)));
    played.for_each(|event| Holdem::advance(&mut end, event));
    let seats: Vec<&SeatView> =
        players.iter().filter_map(|player| end.seats.get(player.seat.index())).collect();
    let mut blinds: Vec<i64> = players.iter().map(|player| blind(player, &hand.told)).collect();
    if let Some(blind) = upholder(players, &hand.told).and_then(|place| blinds.get_mut(place)) {
        *blind = -view.big_blind.signed();
    }
    let mut antes: Vec<Chips> = players.iter().map(|player| ante(player.seat, events)).collect();
    // The format lists two players' antes and blinds the other way round.
    if blinds.len() == 2 {
        blinds.reverse();
        antes.reverse();
    }
    let at = utc(hand.played_at);
    let phh = Phh {
        variant,
        ante_trimming_status: !(view.rules.ante + view.rules.bomb).is_zero(),
        antes,
        blinds_or_straddles: blinds,
        min_bet: view.big_blind,
        starting_stacks: players.iter().map(|player| player.stack).collect(),
        actions: actions(players, &seats, &hand.told),
        venue: "Pete's Casino",
        time: time_of_day(at).parse().ok(),
        time_zone: "UTC",
        day: at.day(),
        month: at.month().into(),
        year: at.year(),
        hand: hand.hand_no.0,
        seats: players.iter().map(|player| player.seat.index() + 1).collect(),
        seat_count: view.seats.len(),
        table: hand.table.to_string(),
        players: seats.iter().map(|seat| seat.name.clone()).collect(),
        finishing_stacks: seats.iter().map(|seat| seat.stack).collect(),
        winnings: seats.iter().map(|seat| seat.won).collect(),
        _rake: end.awards.iter().map(|award| award.rake).sum(),
        _pot_limit: variant == "NT" && view.hand_rules.limit == Limit::Pot,
        _seven_deuce: bounties(players, events),
    };
    toml::to_string(&phh).map_err(|_| Unfit("amounts this large"))
}

/// The whole of everyone's ante, even for a stack that was short of it. The format takes a big
/// blind's ante before the blind, so that one is only what the blind left to pay it with.
fn ante(player: Seat, events: &[PublicEvent]) -> Chips {
    let antes = events.iter().filter_map(|event| match *event {
        PublicEvent::Anted { seat, amount, for_table, .. } if !for_table || seat == player => {
            Some(amount)
        }
        _ => None,
    });
    antes.max().unwrap_or_default()
}

fn bounties(players: &[Entrant], events: &[PublicEvent]) -> Vec<i64> {
    let bounty = events.iter().find_map(|event| match event {
        PublicEvent::Bounty(bounty) => Some(bounty),
        _ => None,
    });
    let Some(bounty) = bounty else { return Vec::new() };
    let paid = |player: &Entrant| bounty.paid.iter().find(|(seat, _)| *seat == player.seat);
    let change = |player| paid(player).map_or(bounty.amount.signed(), |(_, chips)| -chips.signed());
    players.iter().map(change).collect()
}

/// A big blind that is posted out of turn is negative, so that it does not read as a straddle.
fn blind(player: &Entrant, Retelling { view, events }: &Retelling) -> i64 {
    let posted = events.iter().find_map(|event| match event {
        PublicEvent::Posted { seat, blind, .. } if *seat == player.seat => Some(*blind),
        _ => None,
    });
    match (posted, player.pos) {
        // Their ante left nothing to post it with, and the first turn is still on their left.
        (None, Position::Bb) if !view.hand_rules.is_bomb() => view.big_blind.signed(),
        (None, _) => 0,
        (Some(Blind::Straddle), _) => view.big_blind.times(2).signed(),
        (Some(Blind::Small), _) => view.small_blind.signed(),
        (Some(Blind::Big), Position::Bb) => view.big_blind.signed(),
        (Some(Blind::Big), _) => -view.big_blind.signed(),
    }
}

/// A short big blind lowers the price in PHH, and does not here. So the first player to pay the
/// whole of it is written as having posted it, which moves the same chips.
fn upholder(players: &[Entrant], Retelling { view, events }: &Retelling) -> Option<usize> {
    let is_straddle = |event| matches!(event, &PublicEvent::Posted { blind: Blind::Straddle, .. });
    (!view.hand_rules.is_bomb() && !events.iter().any(is_straddle)).then_some(())?;
    let whole = view.rules.ante + view.big_blind;
    players.iter().find(|player| player.pos == Position::Bb && player.stack < whole)?;
    let place =
        |seat: Seat| players.iter().position(|player| player.seat == seat && player.stack > whole);
    let acts = events.iter().filter_map(|event| match event {
        PublicEvent::Acted { seat, act, .. } => Some((*seat, *act)),
        _ => None,
    });
    // With one such stack, nobody is left to play against at that price.
    players.iter().filter(|player| player.stack > whole).nth(1)?;
    acts.filter(|(_, act)| *act != Act::Fold).find_map(|(seat, _)| place(seat))
}

fn actions(players: &[Entrant], seats: &[&SeatView], told: &Retelling) -> Vec<String> {
    let number = |seat: &Seat| 1 + players.iter().take_while(|player| player.seat != *seat).count();
    let text = |cards: &[Card]| match cards {
        [] => "??".repeat(told.view.hand_rules.game.hole_cards()),
        cards => cards.iter().map(Card::to_string).collect(),
    };
    let dealt =
        (1..).zip(seats).map(|(number, seat)| format!("d dh p{number} {}", text(&seat.cards)));
    let mut view = told.view.clone();
    let played = told.events.iter().take_while(|event| !matches!(event, PublicEvent::Won(_)));
    let played = played.filter_map(|event| {
        let action = match event {
            PublicEvent::Acted { seat, act, bet, .. } => Some(match act {
                Act::Fold => format!("p{} f", number(seat)),
                Act::Bet | Act::Raise if can_be_called(&view, *seat) => {
                    format!("p{} cbr {}", number(seat), bet.count())
                }
                // PokerKit refuses a raise that can only come back uncalled.
                _ => format!("p{} cc", number(seat)),
            }),
            PublicEvent::Board { cards, .. } => Some(format!("d db {}", text(cards))),
            PublicEvent::Shown { seat, cards } => {
                Some(format!("p{} sm {}", number(seat), text(cards)))
            }
            _ => None,
        };
        Holdem::advance(&mut view, event);
        action
    });
    // The format always bets before the flop, so in a bomb pot everyone checks.
    let bomb = told.view.hand_rules.bomb;
    let able = players.iter().filter(|player| !bomb.is_zero() && player.stack > bomb);
    let checks = able.clone().filter(|_| able.clone().count() > 1);
    dealt
        .chain(checks.map(|player| format!("p{} cc", number(&player.seat))))
        .chain(played)
        .collect()
}
