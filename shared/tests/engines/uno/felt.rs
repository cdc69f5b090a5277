//! Positions written as text. A card is its colour's initial and its face: `r7`, `gskip`, `w+4`.

use pete_shared::{
    chips::BasisPoints,
    games::uno::{
        Card, Color, Event, Face, HouseRules, Move, Piles, PublicEvent, Refusal, Uno, View,
    },
    ids::Seat,
    seed::Seed,
    table::{Setup, TableGame, Viewer},
};
use serde_json::json;

pub fn cards(text: &str) -> Vec<Card> {
    let card = |word: &str| {
        let (initial, face) = word.split_at(1);
        let color = Color::PLAIN.into_iter().find(|color| color.name().starts_with(initial));
        let face = *Face::ALL.iter().find(|each| each.key() == face).unwrap();
        Card { color: color.unwrap_or(Color::Wild), face }
    };
    text.split_whitespace().map(card).collect()
}

/// Rules by their names in JSON. A number is a total to play to.
pub fn house(text: &str) -> HouseRules {
    let field = |word: &str| match word.parse::<u32>() {
        Ok(total) => ("play_to".to_owned(), json!(total)),
        Err(_) => (word.to_owned(), json!(true)),
    };
    serde_json::from_value(text.split_whitespace().map(field).collect()).unwrap()
}

/// A table with a person in every chair that has no bot. The tier may be followed by `7-0`, as a
/// setup names it, or by [`house`] rules.
pub fn table(terms: &str, seats: usize, bots: u8) -> Uno {
    let (key, rules) = terms.split_once(' ').unwrap_or((terms, ""));
    let (seven_zero, rake) = (rules == "7-0", BasisPoints::new(500).unwrap());
    let setup =
        Uno::OFFER.setup(key, Some(seats as u8), Some(bots), rake, Seed::numbered(0)).unwrap();
    let (buy_in, rules) = (setup.tier.buy_in.max, house(if seven_zero { "" } else { rules }));
    let mut game = Uno::open_under(Setup { seven_zero, ..setup }, rules).unwrap();
    for seat in game.chairs().seats() {
        if !game.chairs().is_bot(seat) {
            game.chairs_mut().sit(seat, format!("Guest {}", seat.0), buy_in).unwrap();
        }
    }
    game
}

pub struct Felt(pub Uno);

impl Felt {
    /// People hold `hands`, seat 0 leads, and `deck` is drawn from the left.
    pub fn new(tier: &str, top: &str, hands: &[&str], deck: &str) -> Self {
        Self::at(table(tier, hands.len(), 0), 0, top, hands, deck)
    }

    pub fn at(mut game: Uno, seed: u64, top: &str, hands: &[&str], deck: &str) -> Self {
        game.deal_led_by(Some(Seat(0)), Seed::numbered(seed)).unwrap();
        game.restack(Piles {
            deck: cards(deck).into_iter().rev().collect(),
            top: cards(top)[0],
            under: Vec::new(),
            hands: hands.iter().map(|hand| cards(hand)).collect(),
        });
        Self(game)
    }

    /// The awaited seat's view, or seat 0's once the hand is over.
    pub fn view(&self) -> View {
        self.0.view(Viewer::Seat(self.0.awaited().unwrap_or_default()))
    }

    pub fn turn(&self) -> u8 {
        self.0.awaited().unwrap().0
    }

    pub fn counts(&self) -> Vec<usize> {
        self.view().seats.iter().map(|seat| seat.cards).collect()
    }

    pub fn stacks(&self) -> Vec<u64> {
        self.view().seats.iter().map(|seat| seat.stack.count()).collect()
    }

    pub fn playable(&self) -> Vec<Card> {
        self.view().choices().map(|(_, card)| card).collect()
    }

    pub fn seen_by(&self, seat: u8) -> View {
        self.0.view(Viewer::Seat(Seat(seat)))
    }

    pub fn scores(&self) -> Vec<u32> {
        self.view().seats.iter().map(|seat| seat.score.0).collect()
    }

    /// Reads `draw`, `pass`, `take`, `challenge`, `catch 1`, or a card followed by any of a colour,
    /// a seat, `uno` and `jump`. It is the awaited seat's, unless it begins with one, as `2: `.
    fn read(&self, text: &str) -> (Seat, Move) {
        let (mover, text) = match text.split_once(": ") {
            Some((mover, text)) => (mover.parse().unwrap(), text),
            None => (self.turn(), text),
        };
        let words: Vec<&str> = text.split(' ').collect();
        let seat = words.iter().find_map(|word| word.parse().ok()).map(Seat);
        let (hand, uno) = (self.seen_by(mover).hand, words.contains(&"uno"));
        let index = |card: &str| hand.iter().position(|held| *held == cards(card)[0]).unwrap();
        let play = match words[0] {
            "draw" => Move::Draw,
            "pass" => Move::Pass,
            "take" => Move::Take,
            "challenge" => Move::Challenge,
            "catch" => Move::Catch { seat: seat.unwrap() },
            card if words.contains(&"jump") => Move::Jump { index: index(card), uno, seat },
            card => Move::Play {
                index: index(card),
                color: Color::PLAIN.into_iter().find(|color| words.contains(&color.name())),
                uno,
                seat,
            },
        };
        (Seat(mover), play)
    }

    /// Makes moves separated by commas, and answers with all that the last made happen.
    pub fn play_in_secret(&mut self, moves: &str) -> Vec<Event> {
        let mut events = Vec::new();
        for text in moves.split(", ") {
            let (seat, play) = self.read(text);
            events = self.0.apply(seat, &play).unwrap_or_else(|why| panic!("{text}: {why}"));
        }
        events
    }

    /// The same, with what a spectator is told.
    pub fn play(&mut self, moves: &str) -> Vec<PublicEvent> {
        let events = self.play_in_secret(moves);
        events.iter().map(|event| Uno::redact(event, Viewer::Spectator)).collect()
    }

    pub fn refusal(&self, text: &str) -> Refusal {
        let ((seat, play), mut game) = (self.read(text), self.0.clone());
        let refusal = game.apply(seat, &play).err().unwrap();
        assert!(game == self.0, "refusing {text} changed the game");
        refusal
    }
}
