//! Hands of hold'em in PokerStars' text format, which most trackers and replayers read.

use pete_shared::{
    cards::Card,
    chips::Chips,
    games::holdem::{
        Act, Award, BestFive, Blind, Entrant, Holdem, Position, PublicEvent, Retelling, Street,
        View,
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
        matches!(event, PublicEvent::Dealt { .. } | PublicEvent::Posted { .. })
    };
    let (opening, rest) = events.split_at(events.iter().take_while(is_setting_up).count());
    // Readers take the first big blind for the real one, so a newcomer's comes after it.
    let is_newcomers = |event: &&PublicEvent| {
        let is_due =
            |seat: Seat| players.iter().any(|at| at.seat == seat && at.pos == Position::Bb);
        matches!(event, PublicEvent::Posted { seat, blind: Blind::Big, .. } if !is_due(*seat))
    };
    let (late, due): (Vec<_>, Vec<_>) = opening.iter().partition(is_newcomers);
    due.into_iter().chain(late).for_each(|event| text.tell(event));
    text.deal();
    rest.iter().for_each(|event| text.tell(event));
    text.sum_up(&players);
    Some(text.lines.join("\n") + "\n\n\n\n")
}

fn heading(hand: &PastHand, button: Seat) -> [String; 2] {
    let (view, at) = (&hand.told.view, utc(hand.played_at));
    let (small, big) = (view.small_blind.count(), view.big_blind.count());
    let day = format!("{}/{:02}/{:02}", at.year(), u8::from(at.month()), at.day());
    let (number, time) = (hand_number(hand), time_of_day(at));
    let (table, seats, button) = (hand.table, view.seats.len(), button.index() + 1);
    [
        format!("PokerStars Hand #{number}:  Hold'em No Limit ({small}/{big}) - {day} {time} UTC"),
        format!("Table '{table}' {seats}-max (Play Money) Seat #{button} is the button"),
    ]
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

    fn deal(&mut self) {
        self.lines.push("*** HOLE CARDS ***".to_owned());
        if let (Some(seat), Some(own)) = (self.view.your_seat, self.view.own_seat()) {
            self.lines.push(format!("Dealt to {} {}", self.names.at(seat), listed(&own.cards)));
        }
    }

    fn tell(&mut self, event: &PublicEvent) {
        match *event {
            PublicEvent::Posted { seat, blind, amount, all_in } => {
                let size = if blind == Blind::Big { "big" } else { "small" };
                let (amount, all_in) = (amount.count(), all_in_note(all_in));
                self.say(seat, &format!("posts {size} blind {amount}{all_in}"));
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
            PublicEvent::Board { street, ref cards } => {
                let (before, new) = (listed(&self.view.board), listed(cards));
                self.lines.push(match street {
                    Street::Preflop | Street::Flop => format!("*** FLOP *** {new}"),
                    Street::Turn => format!("*** TURN *** {before} {new}"),
                    Street::River => format!("*** RIVER *** {before} {new}"),
                });
            }
            PublicEvent::Shown { seat, .. } if self.view.awards.is_empty() => {
                self.showdown.push(seat);
            }
            PublicEvent::Shown { seat, ref cards } => {
                self.say(seat, &format!("shows {}", listed(cards)));
            }
            PublicEvent::Ended => self.pay(),
            PublicEvent::Dealt { .. } | PublicEvent::Gathered { .. } | PublicEvent::Won(_) => {}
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

    /// A hand that is up at the showdown, and what it makes.
    fn shown(&self, seat: Seat) -> Option<(String, String)> {
        let at = self.view.seats.get(seat.index()).filter(|_| self.showdown.contains(&seat))?;
        let best = BestFive::of(&[&at.cards[..], &self.view.board].concat())?;
        Some((listed(&at.cards), best.name()))
    }

    fn last_pot(&self) -> u8 {
        self.view.awards.iter().map(|award| award.pot).max().unwrap_or_default()
    }

    fn pot_name(&self, pot: u8) -> String {
        match (pot, self.last_pot()) {
            (_, 0) => "pot".to_owned(),
            (0, _) => "main pot".to_owned(),
            (_, 1) => "side pot".to_owned(),
            _ => format!("side pot-{pot}"),
        }
    }

    fn pay(&mut self) {
        if !self.showdown.is_empty() {
            self.lines.push("*** SHOW DOWN ***".to_owned());
        }
        for seat in self.showdown.clone() {
            if let Some((cards, made)) = self.shown(seat) {
                self.say(seat, &format!("shows {cards} ({made})"));
            }
        }
        for Award { seat, amount, pot, .. } in self.view.awards.iter().rev() {
            let (name, pot) = (self.names.at(*seat), self.pot_name(*pot));
            self.lines.push(format!("{name} collected {} from {pot}", amount.count()));
        }
    }

    fn sum_up(&mut self, players: &[Entrant]) {
        let awards = &self.view.awards;
        let paid: Chips = awards.iter().map(|award| award.amount).sum();
        let rake: Chips = awards.iter().map(|award| award.rake).sum();
        let part = |pot: u8| {
            let shares = awards.iter().filter(|award| award.pot == pot).map(|award| award.amount);
            let name = self.pot_name(pot).replace("main", "Main").replace("side", "Side");
            format!(" {name} {}.", shares.sum::<Chips>().count())
        };
        let parts: String =
            (0..=self.last_pot()).filter(|_| self.last_pot() > 0).map(part).collect();
        let total = format!("Total pot {}{parts} | Rake {}", (paid + rake).count(), rake.count());
        self.lines.extend(["*** SUMMARY ***".to_owned(), total]);
        if !self.view.board.is_empty() {
            self.lines.push(format!("Board {}", listed(&self.view.board)));
        }
        for &Entrant { seat, .. } in players {
            let (number, name) = (seat.index() + 1, self.names.at(seat));
            self.lines.push(format!(
                "Seat {number}: {name}{} {}",
                self.roles(seat),
                self.fate(seat)
            ));
        }
    }

    fn roles(&self, seat: Seat) -> String {
        let button = if self.view.button == Some(seat) { " (button)" } else { "" };
        let pos = self.view.seats.get(seat.index()).and_then(|at| at.pos);
        let blind = if self.blinds.contains(&(seat, Blind::Small)) {
            " (small blind)"
        } else if pos == Some(Position::Bb) {
            " (big blind)"
        } else {
            ""
        };
        format!("{button}{blind}")
    }

    fn fate(&self, seat: Seat) -> String {
        let won = self.view.seats.get(seat.index()).map_or(0, |at| at.won.count());
        let folded = self.folds.iter().find(|(folder, _)| *folder == seat).map(|(_, on)| *on);
        match (folded, self.shown(seat)) {
            (Some(Street::Preflop), _) => "folded before Flop".to_owned(),
            (Some(Street::Flop), _) => "folded on the Flop".to_owned(),
            (Some(Street::Turn), _) => "folded on the Turn".to_owned(),
            (Some(Street::River), _) => "folded on the River".to_owned(),
            (None, None) => format!("collected ({won})"),
            (None, Some((cards, made))) if won == 0 => {
                format!("showed {cards} and lost with {made}")
            }
            (None, Some((cards, made))) => format!("showed {cards} and won ({won}) with {made}"),
        }
    }
}
