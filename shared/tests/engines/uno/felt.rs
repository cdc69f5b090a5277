//! Positions written as text. A card is its colour's initial and its face: `r7`, `gskip`, `w+4`.

use pete_shared::{
    chips::BasisPoints,
    games::uno::{Card, Color, Face, Move, Piles, PublicEvent, Refusal, Uno, View},
    ids::Seat,
    seed::Seed,
    table::{Setup, TableGame, Viewer},
};

pub fn cards(text: &str) -> Vec<Card> {
    let card = |word: &str| {
        let (initial, face) = word.split_at(1);
        let color = Color::PLAIN.into_iter().find(|color| color.name().starts_with(initial));
        let face = *Face::ALL.iter().find(|each| each.key() == face).unwrap();
        Card { color: color.unwrap_or(Color::Wild), face }
    };
    text.split_whitespace().map(card).collect()
}

/// A table with a person in every chair that has no bot. A tier may end in ` 7-0`.
pub fn table(tier: &str, seats: usize, bots: u8) -> Uno {
    let (key, rake) = (tier.trim_end_matches(" 7-0"), BasisPoints::new(500).unwrap());
    let setup =
        Uno::OFFER.setup(key, Some(seats as u8), Some(bots), rake, Seed::numbered(0)).unwrap();
    let buy_in = setup.tier.buy_in.max;
    let mut game = Uno::open(Setup { seven_zero: key != tier, ..setup });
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

    /// Reads `draw`, `pass`, `take`, `catch 1`, or a card followed by any of a colour, a seat, `uno`.
    fn read(&self, text: &str) -> Move {
        let words: Vec<&str> = text.split(' ').collect();
        let seat = words.iter().find_map(|word| word.parse().ok()).map(Seat);
        match words[0] {
            "draw" => Move::Draw,
            "pass" => Move::Pass,
            "take" => Move::Take,
            "catch" => Move::Catch { seat: seat.unwrap() },
            card => Move::Play {
                index: self.view().hand.iter().position(|held| *held == cards(card)[0]).unwrap(),
                color: Color::PLAIN.into_iter().find(|color| words.contains(&color.name())),
                uno: words.contains(&"uno"),
                seat,
            },
        }
    }

    /// Makes moves separated by commas, and answers with what a spectator is told of the last.
    pub fn play(&mut self, moves: &str) -> Vec<PublicEvent> {
        let mut events = Vec::new();
        for text in moves.split(", ") {
            let made = self.0.apply(Seat(self.turn()), &self.read(text));
            events = made.unwrap_or_else(|why| panic!("{text}: {why}"));
        }
        events.iter().map(|event| Uno::redact(event, Viewer::Spectator)).collect()
    }

    pub fn refusal(&self, text: &str) -> Refusal {
        self.0.clone().apply(Seat(self.turn()), &self.read(text)).err().unwrap()
    }
}
