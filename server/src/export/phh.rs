//! Hands of hold'em in the Poker Hand History format, which is TOML.

use pete_shared::{
    cards::Card,
    chips::Chips,
    games::holdem::{Act, Blind, Entrant, Holdem, Position, PublicEvent, Retelling, SeatView},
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
    antes: Vec<u64>,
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
}

/// Cards that the viewer never saw are written as unknown.
pub fn write(hand: &PastHand) -> Option<String> {
    let Retelling { view, events } = &hand.told;
    let PublicEvent::Dealt { players, .. } = events.first()? else { return None };
    let mut end = view.clone();
    events.iter().for_each(|event| Holdem::advance(&mut end, event));
    let seats: Vec<&SeatView> =
        players.iter().filter_map(|player| end.seats.get(player.seat.index())).collect();
    let mut blinds: Vec<i64> = players.iter().map(|player| blind(player, &hand.told)).collect();
    if let Some(blind) = upholder(players, &hand.told).and_then(|place| blinds.get_mut(place)) {
        *blind = -view.big_blind.signed();
    }
    // The format lists two players' blinds the other way round.
    if blinds.len() == 2 {
        blinds.reverse();
    }
    let at = utc(hand.played_at);
    let phh = Phh {
        variant: "NT",
        antes: vec![0; players.len()],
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
    };
    toml::to_string(&phh).ok()
}

/// A big blind that is posted out of turn is negative, so that it does not read as a straddle.
fn blind(player: &Entrant, Retelling { view, events }: &Retelling) -> i64 {
    let posted = events.iter().find_map(|event| match event {
        PublicEvent::Posted { seat, blind, .. } if *seat == player.seat => Some(*blind),
        _ => None,
    });
    match (posted, player.pos) {
        (None, _) => 0,
        (Some(Blind::Small), _) => view.small_blind.signed(),
        (Some(Blind::Big), Position::Bb) => view.big_blind.signed(),
        (Some(Blind::Big), _) => -view.big_blind.signed(),
    }
}

/// A short big blind lowers the price in PHH, and does not here. So the first player to pay the
/// whole of it is written as having posted it, which moves the same chips.
fn upholder(players: &[Entrant], Retelling { view, events }: &Retelling) -> Option<usize> {
    players.iter().find(|player| player.pos == Position::Bb && player.stack < view.big_blind)?;
    let place = |seat: Seat| {
        players.iter().position(|player| player.seat == seat && player.stack > view.big_blind)
    };
    let acts = events.iter().filter_map(|event| match event {
        PublicEvent::Acted { seat, act, .. } => Some((*seat, *act)),
        _ => None,
    });
    // With one such stack, nobody is left to play against at that price.
    players.iter().filter(|player| player.stack > view.big_blind).nth(1)?;
    acts.filter(|(_, act)| *act != Act::Fold).find_map(|(seat, _)| place(seat))
}

fn actions(players: &[Entrant], seats: &[&SeatView], told: &Retelling) -> Vec<String> {
    let number = |seat: &Seat| 1 + players.iter().take_while(|player| player.seat != *seat).count();
    let text = |cards: &[Card]| match cards {
        [] => "????".to_owned(),
        cards => cards.iter().map(Card::to_string).collect(),
    };
    let dealt =
        (1..).zip(seats).map(|(number, seat)| format!("d dh p{number} {}", text(&seat.cards)));
    let mut view = told.view.clone();
    let played = told.events.iter().take_while(|event| **event != PublicEvent::Ended);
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
    dealt.chain(played).collect()
}
