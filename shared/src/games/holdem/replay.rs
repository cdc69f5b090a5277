//! Plays recorded hands through a real table, and reports where the two disagree.

use std::fmt;

use serde::Deserialize;

use super::{
    Holdem, Move, Options, Rules, Variant, View,
    blinds::Rotation,
    stakes::{OFFER, Stakes},
};
use crate::{
    cards::Card,
    chips::{BasisPoints, Chips},
    ids::Seat,
    table::{BuyIn, Chairs, TableGame, Viewer},
};

/// How one line of a file went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// Counted from 1.
    pub line: usize,
    pub id: Option<String>,
    /// The first difference. Any later ones would only follow from it.
    pub difference: Option<String>,
}

/// Checks each line that is not blank as one hand.
pub fn check(text: &str) -> impl Iterator<Item = Verdict> {
    (1..).zip(text.lines()).filter(|(_, json)| !json.trim().is_empty()).map(|(line, json)| {
        // A file joined from several may have a byte-order mark on any line.
        let json = json.trim_start_matches('\u{feff}');
        let id = serde_json::from_str::<Label>(json)
            .ok()
            .map(|Label { id }| String::deserialize(id).unwrap_or_else(|_| id.get().to_owned()));
        let outcome = serde_json::from_str::<Recorded>(json)
            .map_err(|error| unreadable(&error))
            .and_then(|hand| hand.play());
        Verdict { line, id, difference: outcome.err() }
    })
}

fn unreadable(error: &serde_json::Error) -> String {
    // Each line is parsed alone, so the parser's own line number is always 1.
    format!("not a hand: {}", error.to_string().replace(" at line 1 column ", " at column "))
}

#[derive(Deserialize)]
struct Label<'a> {
    #[serde(borrow)]
    id: &'a serde_json::value::RawValue,
}

#[derive(Deserialize)]
struct Recorded {
    small_blind: Chips,
    big_blind: Chips,
    stacks: Vec<Chips>,
    button: Seat,
    #[serde(default)]
    rules: Options,
    holes: Vec<Vec<Card>>,
    board: [Card; 5],
    second_board: Option<[Card; 5]>,
    actions: Vec<Action>,
    final_stacks: Vec<Chips>,
}

#[derive(Deserialize)]
struct Action {
    seat: Seat,
    legal: Legal,
    #[serde(rename = "move")]
    kind: Kind,
    to: Option<Chips>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Fold,
    Check,
    Call,
    Raise,
}

#[derive(PartialEq, Deserialize)]
struct Legal {
    owed: Chips,
    can_raise: bool,
    min_raise_to: Option<Chips>,
    max_raise_to: Option<Chips>,
}

impl Recorded {
    fn play(&self) -> Result<(), String> {
        let impossible = |why| format!("impossible hand: {why}");
        let mut table = self.table().map_err(impossible)?;
        let boards = [&self.board].into_iter().chain(&self.second_board).flatten();
        let mut deck: Vec<Card> = self.holes.iter().flatten().chain(boards).copied().collect();
        // A hand that could have been run twice, and was not, need not give the cards for it.
        let spare: Vec<Card> = Card::all().filter(|card| !deck.contains(card)).collect();
        deck.extend(spare);
        table.deal_from(&deck).map_err(|_| impossible("a card appears twice".to_owned()))?;
        for (number, action) in (1..).zip(&self.actions) {
            action.play(&mut table).map_err(|what| format!("action {number}: {what}"))?;
        }
        if let Some(Seat(seat)) = table.awaited() {
            return Err(format!("expected the hand to be over, found seat {seat} to act"));
        }
        if self.second_board.is_none() && !table.view(Viewer::Spectator).second_board.is_empty() {
            return Err(impossible("two boards or runs need a `second_board`".to_owned()));
        }
        let chairs = table.chairs();
        let expected: Vec<u64> = self.final_stacks.iter().map(|stack| stack.count()).collect();
        let found: Vec<u64> = chairs.seats().map(|seat| chairs.stack(seat).count()).collect();
        if expected != found {
            return Err(format!("expected final stacks {expected:?}, found {found:?}"));
        }
        Ok(())
    }

    fn table(&self) -> Result<Holdem, String> {
        let Self { small_blind, big_blind, button, .. } = *self;
        let (fewest, most) = (OFFER.min_seats, OFFER.max_seats);
        let seats = u8::try_from(self.stacks.len()).ok().filter(|n| (fewest..=most).contains(n));
        let seats = seats.ok_or_else(|| format!("a table has {fewest} to {most} seats"))?;
        if button.0 >= seats {
            return Err(format!("the button is at seat {}, and there is no such seat", button.0));
        }
        let rules: Rules = self.rules.clone().rules(Variant::HOLDEM);
        let each = rules.game.hole_cards();
        if self.holes.len() != self.stacks.len() || self.holes.iter().any(|hole| hole.len() != each)
        {
            let sets = if each == 2 { "pairs of".to_owned() } else { format!("sets of {each}") };
            return Err(format!("{seats} stacks need {seats} {sets} hole cards"));
        }
        if small_blind.is_zero() || small_blind > big_blind {
            return Err("the small blind must be from 1 to the big blind".to_owned());
        }
        if self.stacks.iter().copied().sum::<Chips>() > Chips::MAX {
            return Err(format!("the stacks add up to more than {}", Chips::MAX));
        }
        let mut chairs = Chairs::new(seats, 0, BuyIn { min: Chips::new(1), max: Chips::MAX });
        for (seat, &stack) in Seat::all().zip(&self.stacks) {
            let seated = chairs.sit(seat, format!("Seat {}", seat.0), stack);
            seated.map_err(|_| format!("seat {} has no chips", seat.0))?;
        }
        let rotation = Rotation::before_button(button, &chairs);
        let stakes = Stakes { small_blind, big_blind, rake: BasisPoints::ZERO };
        let mut table = Holdem::new(stakes, chairs, rotation);
        table.set_rules(rules).and_then(|()| table.check_rules()).map_err(|why| why.0)?;
        // The rules describe this one hand, so whatever they allow has been chosen.
        table.order_bomb();
        for seat in table.chairs.seats() {
            table.straddlers.set(seat, table.rules.straddle);
            table.twice_runners.set(seat, table.rules.run_twice);
        }
        Ok(table)
    }
}

impl Action {
    fn play(&self, table: &mut Holdem) -> Result<(), String> {
        let expected = self.seat.0;
        match table.awaited() {
            Some(seat) if seat == self.seat => {}
            Some(Seat(found)) => {
                return Err(format!("expected seat {expected} to act, found seat {found}"));
            }
            None => return Err(format!("expected seat {expected} to act, found the hand over")),
        }
        let found = Legal::of(&table.view(Viewer::Seat(self.seat)));
        if found != self.legal {
            return Err(format!("for seat {expected}, expected {}, found {found}", self.legal));
        }
        let play = match self.kind {
            Kind::Fold => Move::Fold,
            Kind::Check => Move::Check,
            Kind::Call => Move::Call,
            Kind::Raise => Move::Raise { to: self.to.ok_or("a raise needs `to`")? },
        };
        let refused = |refusal| format!("seat {expected}'s move was refused: {refusal}");
        table.apply(self.seat, &play).map(drop).map_err(refused)
    }
}

impl Legal {
    fn of(view: &View) -> Self {
        Self {
            owed: view.owed,
            can_raise: view.can_raise,
            min_raise_to: view.can_raise.then_some(view.min_raise),
            max_raise_to: view.can_raise.then_some(view.max_raise),
        }
    }
}

impl fmt::Display for Legal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let limit = |to: Option<Chips>| to.map_or("null".to_owned(), |to| to.count().to_string());
        write!(
            f,
            "{{owed {}, can_raise {}, min_raise_to {}, max_raise_to {}}}",
            self.owed.count(),
            self.can_raise,
            limit(self.min_raise_to),
            limit(self.max_raise_to),
        )
    }
}
