//! Where each roulette bet lies on the layout, and the chips that a player has put down.

use pete_shared::{
    chips::Chips,
    round::roulette::{Bet, Kind, MAX_TOTAL, Pocket},
};

/// The width of each of the two bands of outside bets, where a number is 1 by 1.
const BAND: f32 = 0.7;
const NUMBERS_FROM: f32 = 2.0 * BAND;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spot {
    pub kind: Kind,
    pub numbers: Vec<Pocket>,
}

/// A centre and a size, each along the layout from zero and then across it from the outside bets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Patch {
    pub centre: (f32, f32),
    pub size: (f32, f32),
}

impl Spot {
    /// Boxes first and lines last, since a line lies over the boxes that it touches.
    pub fn all() -> Vec<Self> {
        let of_kind =
            |kind: Kind| kind.spots().into_iter().map(move |numbers| Self { kind, numbers });
        let mut spots: Vec<Self> = Kind::ALL.into_iter().flat_map(of_kind).collect();
        spots.sort_by_key(Self::is_on_a_line);
        spots
    }

    pub fn is_on_a_line(&self) -> bool {
        (2..=6).contains(&self.numbers.len())
    }

    pub fn patch(&self) -> Patch {
        let places = self.numbers.iter().filter_map(|pocket| pocket.0.checked_sub(1));
        let count = places.clone().count().max(1) as f32;
        let along = places.clone().map(|place| f32::from(place / 3)).sum::<f32>() / count + 1.5;
        let across =
            places.map(|place| f32::from(place % 3)).sum::<f32>() / count + NUMBERS_FROM + 0.5;
        let by_zero = self.numbers.first() == Some(&Pocket(0));
        let even_money = |place: f32| ((2.0 + 2.0 * place, BAND / 2.0), (2.0, BAND));
        let (centre, size) = match self.kind {
            Kind::Straight if by_zero => ((0.5, NUMBERS_FROM + 1.5), (1.0, 3.0)),
            Kind::Straight => ((along, across), (1.0, 1.0)),
            Kind::Dozen => ((along, 1.5 * BAND), (4.0, BAND)),
            Kind::Column => ((13.5, across), (1.0, 1.0)),
            Kind::Low => even_money(0.0),
            Kind::Even => even_money(1.0),
            Kind::Red => even_money(2.0),
            Kind::Black => even_money(3.0),
            Kind::Odd => even_money(4.0),
            Kind::High => even_money(5.0),
            kind => {
                let at_edge = matches!(kind, Kind::Street | Kind::Line | Kind::FirstFour);
                let centre = (
                    if by_zero { 1.0 } else { along },
                    if at_edge { NUMBERS_FROM } else { across },
                );
                let between_streets = by_zero
                    || matches!(kind, Kind::Corner | Kind::Line)
                    || self.numbers.len() == 2 && self.numbers[1].0 - self.numbers[0].0 == 3;
                let between_columns = kind != Kind::Split || !between_streets;
                (
                    centre,
                    (
                        if between_streets { 0.38 } else { 0.62 },
                        if between_columns { 0.34 } else { 0.66 },
                    ),
                )
            }
        };
        Patch { centre, size }
    }

    /// Such as "split 17, 20", "dozen 13 to 24" or "red".
    pub fn name(&self) -> String {
        let numbers: Vec<String> = self.numbers.iter().map(Pocket::to_string).collect();
        match (self.kind, numbers.as_slice()) {
            (Kind::Dozen | Kind::Column, [first, .., last]) => {
                format!("{} {first} to {last}", self.kind.name())
            }
            (_, numbers) if numbers.len() <= 6 => {
                format!("{} {}", self.kind.name(), numbers.join(", "))
            }
            _ => self.kind.name().to_owned(),
        }
    }
}

/// The chips on the layout, in the order that they were put down.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Slip(pub Vec<(Spot, Chips)>);

impl Slip {
    pub fn total(&self) -> Chips {
        self.0.iter().map(|(_, chips)| *chips).sum()
    }

    pub fn on(&self, spot: &Spot) -> Chips {
        self.0.iter().filter(|(at, _)| at == spot).map(|(_, chips)| *chips).sum()
    }

    /// Puts down as much of the chip as the limit and the wallet allow, and answers how much.
    pub fn put(&mut self, spot: Spot, chip: Chips, wallet: Chips) -> Chips {
        let amount = chip.min(MAX_TOTAL.min(wallet).above(self.total()));
        self.0.extend((!amount.is_zero()).then_some((spot, amount)));
        amount
    }

    /// One bet for each spot.
    pub fn bets(&self) -> Vec<Bet> {
        let bet = |spot: Spot| Bet {
            kind: spot.kind,
            amount: self.on(&spot),
            numbers: Some(spot.numbers),
        };
        Spot::all().into_iter().map(bet).filter(|bet| !bet.amount.is_zero()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn overlap(a: Patch, b: Patch) -> bool {
        let meets = |a: f32, b: f32, sizes: f32| (a - b).abs() < sizes / 2.0 - 0.001;
        meets(a.centre.0, b.centre.0, a.size.0 + b.size.0)
            && meets(a.centre.1, b.centre.1, a.size.1 + b.size.1)
    }

    #[test]
    fn no_two_lines_and_no_two_boxes_overlap() {
        let spots = Spot::all();
        for (a, b) in spots.iter().flat_map(|a| spots.iter().map(move |b| (a, b))) {
            let same_layer = a != b && a.is_on_a_line() == b.is_on_a_line();
            assert!(!(same_layer && overlap(a.patch(), b.patch())), "{a:?} {b:?}");
        }
    }

    #[test]
    fn a_split_or_corner_touches_exactly_its_numbers() {
        for spot in Spot::all()
            .iter()
            .filter(|spot| matches!(spot.kind, Kind::Split | Kind::Corner | Kind::Trio))
        {
            let touches = |pocket: &Pocket| {
                overlap(spot.patch(), Spot { kind: Kind::Straight, numbers: vec![*pocket] }.patch())
            };
            assert_eq!(Pocket::all().filter(touches).collect::<Vec<_>>(), spot.numbers);
        }
    }

    #[test]
    fn a_slip_stops_at_the_wallet() {
        let (mut slip, spot) = (Slip::default(), Spot::all().remove(0));
        let put = [0; 3].map(|_| slip.put(spot.clone(), Chips::new(25), Chips::new(30)).count());
        assert_eq!((put, slip.bets().len(), slip.total().count()), ([25, 5, 0], 1, 30));
    }
}
