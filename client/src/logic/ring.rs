//! Where each chair stands round the table, in percent of its width and height.
//!
//! The places are set by hand, because even spacing would put chairs on top of the cards in the
//! middle of an upright phone.

use pete_shared::ids::Seat;

pub type Point = (u8, u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub chair: Point,
    /// Where this chair's chips go on the felt.
    pub bet: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Tall,
    Wide,
    /// Chairs hard against the edges, for a small screen of either shape.
    Tight,
    /// Two rows, for a game whose cards leave the table little height.
    Flat,
}

const fn at(x: u8, y: u8, bet_x: u8, bet_y: u8) -> Place {
    Place { chair: (x, y), bet: (bet_x, bet_y) }
}

/// The chairs up the left side for tables of 3 to 10. The right side mirrors them.
const TALL: [&[Place]; 8] = [
    &[at(14, 25, 35, 27)],
    &[at(12, 30, 32, 28)],
    &[at(12, 67, 33, 61), at(22, 18, 37, 28)],
    &[at(12, 68, 33, 61), at(12, 29, 32, 28)],
    &[at(12, 68, 33, 61), at(12, 32, 34, 30), at(33, 13, 39, 23)],
    &[at(12, 84, 33, 68), at(12, 65, 33, 61), at(12, 29, 34, 28)],
    &[at(12, 84, 33, 68), at(12, 65, 33, 61), at(12, 32, 34, 30), at(33, 13, 39, 23)],
    &[at(12, 84, 33, 68), at(12, 65, 33, 61), at(12, 32, 34, 30), at(26, 13, 32, 23)],
];

const WIDE: [&[Place]; 8] = [
    &[at(16, 24, 28, 35)],
    &[at(7, 52, 24, 52)],
    &[at(11, 70, 25, 61), at(28, 15, 34, 30)],
    &[at(14, 75, 27, 63), at(14, 27, 26, 34)],
    &[at(19, 82, 30, 66), at(8, 40, 24, 43), at(34, 15, 37, 29)],
    &[at(25, 86, 33, 67), at(7, 52, 24, 52), at(25, 16, 32, 31)],
    &[at(27, 87, 34, 68), at(8, 65, 24, 59), at(10, 34, 25, 38), at(36, 15, 38, 29)],
    &[at(27, 87, 34, 68), at(8, 65, 24, 60), at(9, 36, 24, 40), at(28, 16, 34, 30)],
];

/// The style sheet keeps these chairs on the screen, and gives up the bets' places if there is no room.
const TIGHT: [&[Place]; 8] = [
    &[at(0, 27, 33, 27)],
    &[at(0, 31, 32, 29)],
    &[at(0, 68, 32, 63), at(27, 0, 33, 25)],
    &[at(0, 68, 32, 63), at(0, 31, 32, 29)],
    &[at(0, 68, 32, 63), at(0, 36, 32, 30), at(35, 0, 36, 23)],
    &[at(0, 68, 32, 63), at(0, 38, 32, 30), at(26, 0, 29, 23)],
    &[at(0, 75, 32, 68), at(0, 51, 32, 60), at(0, 27, 32, 30), at(37, 0, 37, 23)],
    &[at(0, 75, 32, 68), at(0, 51, 32, 60), at(0, 27, 32, 30), at(30, 0, 30, 23)],
];

/// How many chairs `seat` is to the left of `bottom`.
pub fn steps(count: usize, bottom: Seat, seat: Seat) -> usize {
    let count = count.max(1);
    (seat.index() + count - bottom.index() % count) % count
}

/// The place of `seat` at a table of `count`, turned so that `bottom` is nearest the viewer.
pub fn place(shape: Shape, count: usize, bottom: Seat, seat: Seat) -> Place {
    let steps = steps(count, bottom, seat);
    let (near, far, sides) = match shape {
        Shape::Tall => (at(50, 93, 50, 68), at(50, 13, 50, 23), TALL),
        Shape::Wide => (at(50, 91, 50, 63), at(50, 15, 50, 26), WIDE),
        Shape::Tight => (at(50, 100, 50, 71), at(50, 0, 50, 23), TIGHT),
        Shape::Flat => return in_two_rows(count, steps),
    };
    if steps == 0 {
        return near;
    }
    let side = count.checked_sub(3).and_then(|size| sides.get(size).copied()).unwrap_or_default();
    let mirror = |(x, y): Point| (100 - x, y);
    match (side.get(steps - 1), side.get(count - steps - 1)) {
        (Some(&left), _) => left,
        (_, Some(left)) => Place { chair: mirror(left.chair), bet: mirror(left.bet) },
        _ => far,
    }
}

/// The far row takes up to five, and the rest sit either side of the viewer.
fn in_two_rows(count: usize, steps: usize) -> Place {
    let each_side = count.saturating_sub(5) / 2;
    let far = count - 1 - 2 * each_side;
    let (x, y) = match steps.checked_sub(each_side + 1) {
        None => (50 - 20 * steps, 84),
        Some(along) if along < far => ((2 * along + 1) * 50 / far, 13),
        Some(_) => (50 + 20 * (count - steps), 84),
    };
    at(x as u8, y, x as u8, y)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chairs_run_clockwise_from_the_viewer_at_the_bottom() {
        for shape in [Shape::Tall, Shape::Wide, Shape::Tight, Shape::Flat] {
            for count in 2..=10u8 {
                for bottom in 0..count {
                    let angles = (0..count).map(|steps| {
                        let seat = Seat((bottom + steps) % count);
                        let (x, y) = place(shape, count.into(), Seat(bottom), seat).chair;
                        (50.0 - f64::from(x))
                            .atan2(f64::from(y) - 50.0)
                            .to_degrees()
                            .rem_euclid(360.0)
                    });
                    let angles: Vec<f64> = angles.collect();
                    assert_eq!(angles[0], 0.0);
                    assert!(angles.is_sorted_by(|a, b| a + 15.0 < *b), "{shape:?} {angles:?}");
                }
            }
        }
    }
}
