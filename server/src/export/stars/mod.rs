//! Hands of poker in PokerStars' text format, which most trackers and replayers read.

mod ending;

use pete_shared::{
    cards::Card,
    chips::Chips,
    games::holdem::{
        Act, Blind, Entrant, Family, HandRules, Holdem, Limit, Position, PublicEvent, Retelling,
        Street, View,
    },
    ids::Seat,
    protocol::PastHand,
    table::TableGame,
};
use sha2::{Digest, Sha256};

use super::{can_be_called, screen_names::ScreenNames, time_of_day, utc};

/// It has only the cards that the viewer saw, and ends with the blank lines that part two hands.
pub fn write(hand: &PastHand) -> Option<String> {
    let Retelling { view, events } = &hand.told;
    let PublicEvent::Dealt { button, players, .. } = events.first()? else { return None };
    let mut players = players.clone();
    players.sort_by_key(|player| player.seat);
    let mut text = Text {
        lines: heading(hand, *button).into(),
        names: ScreenNames::of(view.seats.iter().map(|seat| seat.name.as_str())),
        view: view.clone(),
        blinds: Vec::new(),
        folds: Vec::new(),
        showdown: Vec::new(),
        unwritten: Chips::ZERO,
    };
    for Entrant { seat, stack, .. } in &players {
        let (number, name) = (seat.index() + 1, text.names.at(*seat));
        text.lines.push(format!("Seat {number}: {name} ({} in chips)", stack.count()));
    }
    let is_setting_up = |event: &&PublicEvent| {
        matches!(
            event,
            PublicEvent::Dealt { .. }
                | PublicEvent::Rules { .. }
                | PublicEvent::Anted { .. }
                | PublicEvent::Posted { .. }
        )
    };
    let (opening, rest) = events.split_at(events.iter().take_while(is_setting_up).count());
    // Readers take the first big blind for the real one, so a newcomer's comes after it.
    let is_newcomers = |event: &&PublicEvent| {
        let is_due =
            |seat: Seat| players.iter().any(|at| at.seat == seat && at.pos == Position::Bb);
        matches!(event, PublicEvent::Posted { seat, blind: Blind::Big, .. } if !is_due(*seat))
    };
    let (late, due): (Vec<_>, Vec<_>) = opening.iter().partition(is_newcomers);
    // Antes come first, even a big blind's, which is taken after the blind.
    let (blinds, first): (Vec<_>, Vec<_>) =
        due.into_iter().partition(|event| matches!(event, PublicEvent::Posted { .. }));
    first.into_iter().chain(blinds).chain(late).for_each(|event| text.tell(event));
    text.deal();
    rest.iter().for_each(|event| text.tell(event));
    text.sum_up(&players);
    Some(text.lines.join("\n") + "\n\n\n\n")
}

fn heading(hand: &PastHand, button: Seat) -> [String; 2] {
    let (view, at) = (&hand.told.view, utc(hand.played_at));
    let (small, big) = (view.small_blind.count(), view.big_blind.count());
    let day = format!("{}/{:02}/{:02}", at.year(), u8::from(at.month()), at.day());
    let (number, time, game) = (hand_number(hand), time_of_day(at), game(view.hand_rules));
    let (table, seats, button) = (hand.table, view.seats.len(), button.index() + 1);
    [
        format!("PokerStars Hand #{number}:  {game} ({small}/{big}) - {day} {time} UTC"),
        format!("Table '{table}' {seats}-max (Play Money) Seat #{button} is the button"),
    ]
}

fn game(HandRules { game, limit, hi_lo, .. }: HandRules) -> String {
    let game = match game {
        Family::Holdem => "Hold'em",
        Family::Omaha => "Omaha",
        Family::Omaha5 => "5 Card Omaha",
    };
    let limit = if limit == Limit::Pot { "Pot" } else { "No" };
    format!("{game}{} {limit} Limit", if hi_lo { " Hi/Lo" } else { "" })
}

/// Trackers tell hands apart by it, so it is the same in every player's file: ten digits that
/// stand for the table, and then the hand's own number.
fn hand_number(hand: &PastHand) -> String {
    let digest = Sha256::digest(hand.table.as_str());
    let table = digest.iter().take(7).fold(0, |sum: u64, byte| sum << 8 | u64::from(*byte));
    format!("{}{:05}", 1_000_000_000 + table % 9_000_000_000, hand.hand_no.0)
}

fn listed(cards: &[Card]) -> String {
    format!("[{}]", cards.iter().map(Card::to_string).collect::<Vec<_>>().join(" "))
}

fn all_in_note(all_in: bool) -> &'static str {
    if all_in { " and is all-in" } else { "" }
}

struct Text {
    lines: Vec<String>,
    names: ScreenNames,
    /// The table before the event that is being told.
    view: View,
    blinds: Vec<(Seat, Blind)>,
    folds: Vec<(Seat, Street)>,
    /// The format turns hands up after the river, even in an all-in.
    showdown: Vec<Seat>,
    /// What was left off a raise that is written as a call, and so is not written as returned.
    unwritten: Chips,
}

impl Text {
    fn say(&mut self, seat: Seat, words: &str) {
        self.lines.push(format!("{}: {words}", self.names.at(seat)));
    }

    /// What the format has no line for is said by the dealer, as chat, which readers pass over.
    fn remark(&mut self, words: &str) {
        self.lines.push(format!("Dealer said, \"{words}\""));
    }

    /// What goes before a board's headings.
    fn ordinal(&self, board: usize) -> &'static str {
        match board {
            _ if self.view.boards().count() == 1 => "",
            0 => "FIRST ",
            _ => "SECOND ",
        }
    }

    fn turn_up(&mut self, board: usize, street: Street, cards: &[Card]) {
        let before = listed(self.view.boards().nth(board).unwrap_or_default());
        let (which, new) = (self.ordinal(board), listed(cards));
        self.lines.push(match street {
            Street::Preflop | Street::Flop => format!("*** {which}FLOP *** {new}"),
            Street::Turn => format!("*** {which}TURN *** {before} {new}"),
            Street::River => format!("*** {which}RIVER *** {before} {new}"),
        });
    }

    fn deal(&mut self) {
        self.lines.push("*** HOLE CARDS ***".to_owned());
        if let (Some(seat), Some(own)) = (self.view.your_seat, self.view.own_seat()) {
            self.lines.push(format!("Dealt to {} {}", self.names.at(seat), listed(&own.cards)));
        }
    }

    fn tell(&mut self, event: &PublicEvent) {
        match *event {
            PublicEvent::Posted { seat, blind, amount, all_in } => {
                let what = match blind {
                    Blind::Small => "small blind",
                    Blind::Big => "big blind",
                    Blind::Straddle => "straddle",
                };
                let (amount, all_in) = (amount.count(), all_in_note(all_in));
                self.say(seat, &format!("posts {what} {amount}{all_in}"));
                self.blinds.push((seat, blind));
            }
            PublicEvent::Acted { seat, act, paid, bet, all_in } => {
                let words = self.act(seat, act, (paid, bet), all_in);
                self.say(seat, &words);
                self.folds.extend((act == Act::Fold).then_some((seat, self.view.street)));
            }
            PublicEvent::Returned { seat, amount } => {
                let amount = amount.above(std::mem::take(&mut self.unwritten)).count();
                let name = self.names.at(seat);
                self.lines.extend(
                    (amount > 0).then(|| format!("Uncalled bet ({amount}) returned to {name}")),
                );
            }
            PublicEvent::Anted { seat, amount, all_in, .. } => {
                self.say(
                    seat,
                    &format!("posts the ante {}{}", amount.count(), all_in_note(all_in)),
                );
            }
            PublicEvent::Board { street, ref cards } => self.turn_up(0, street, cards),
            PublicEvent::SecondBoard { street, ref cards } => self.turn_up(1, street, cards),
            PublicEvent::Rabbit(ref rest) => {
                let cards: Vec<String> =
                    rest.cards.iter().chain(&rest.second).map(Card::to_string).collect();
                self.remark(&format!("The cards to come were {}", cards.join(" ")));
            }
            PublicEvent::Shown { seat, .. } if self.view.awards.is_empty() => {
                self.showdown.push(seat);
            }
            PublicEvent::Shown { seat, ref cards } => {
                self.say(seat, &format!("shows {}", listed(cards)));
            }
            PublicEvent::Ended => self.pay(),
            PublicEvent::Dealt { .. } | PublicEvent::Gathered { .. } | PublicEvent::Won(_) => {}
            PublicEvent::Rules { .. } | PublicEvent::NextHand { .. } => {}
            PublicEvent::RunTwice | PublicEvent::Bounty(_) => {}
        }
        Holdem::advance(&mut self.view, event);
    }

    fn act(&mut self, seat: Seat, act: Act, (paid, bet): (Chips, Chips), all_in: bool) -> String {
        let price = self.view.seats.iter().map(|seat| seat.bet).max().unwrap_or_default();
        let (more, all_in) = (bet.above(price), all_in_note(all_in));
        match act {
            Act::Fold => "folds".to_owned(),
            Act::Check => "checks".to_owned(),
            Act::Call => format!("calls {}{all_in}", paid.count()),
            Act::Bet => format!("bets {}{all_in}", paid.count()),
            Act::Raise if can_be_called(&self.view, seat) => {
                format!("raises {} to {}{all_in}", more.count(), bet.count())
            }
            // PokerKit refuses a raise that can only come back uncalled.
            Act::Raise => {
                self.unwritten = more;
                let call = paid.above(more).count();
                if call == 0 { "checks".to_owned() } else { format!("calls {call}") }
            }
        }
    }
}
