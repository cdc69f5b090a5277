//! Finds a clear patch of the felt for a bubble.

use crate::taps::{Area, Point};

/// In pixels: how far apart the places that are tried lie, and how many there are each way.
const STEP: f64 = 7.0;
const STEPS: i32 = 28;
/// Covering one square pixel is as bad as being this much further away, squared.
const COVERING: f64 = 400.0;
/// A bubble moves from the place that it has only for one that is this much better.
const STAYING: f64 = 0.7;

/// The length that two spans have in common, given how far apart their middles are.
fn shared(apart: f64, a: f64, b: f64) -> f64 {
    ((a + b) / 2.0 - apart.abs()).min(a).min(b).max(0.0)
}

/// Where to put `wanted`, moving it as little as may be, so that it is in `room` and clear of what is
/// `taken`. If nowhere near is clear, it is where the least is covered. It is slow to leave `held`.
pub fn nearest(wanted: Area, held: Option<Point>, room: Area, taken: &[Area]) -> Point {
    let within = |at: f64, middle: f64, spare: f64| at.min(middle + spare).max(middle - spare);
    let column = |x: f64| within(x, room.centre.x, (room.width - wanted.width) / 2.0);
    let row = |y: f64| within(y, room.centre.y, (room.height - wanted.height) / 2.0);
    // What lies in a column, each with the width that it has there.
    let lying_in = |x: f64| {
        let widths = taken.iter().map(|it| (it, shared(x - it.centre.x, wanted.width, it.width)));
        Vec::from_iter(widths.filter(|(_, width)| *width > 0.0))
    };
    // It stops counting once past `limit`.
    let cost = |Point { x, y }: Point, lying: &[(&Area, f64)], limit: f64| {
        let (across, down) = (x - wanted.centre.x, y - wanted.centre.y);
        let mut cost: f64 = across * across + down * down;
        for (it, width) in lying {
            if cost >= limit {
                break;
            }
            cost += COVERING * width * shared(y - it.centre.y, wanted.height, it.height);
        }
        cost
    };
    let mut best = held.map_or((f64::INFINITY, wanted.centre), |Point { x, y }| {
        let held = Point { x: column(x), y: row(y) };
        (STAYING * cost(held, &lying_in(held.x), f64::INFINITY), held)
    });
    // Near places come first, so that most of the far ones need no look.
    let outwards = || {
        let steps = (0..=2 * STEPS).map(|n| if n % 2 == 0 { n / 2 } else { -(n + 1) / 2 });
        steps.map(|steps| f64::from(steps) * STEP)
    };
    for x in outwards().map(|across| column(wanted.centre.x + across)) {
        let lying = lying_in(x);
        for centre in outwards().map(|down| Point { x, y: row(wanted.centre.y + down) }) {
            let cost: f64 = cost(centre, &lying, best.0);
            if cost < best.0 {
                best = (cost, centre);
            }
        }
    }
    best.1
}

#[cfg(test)]
mod tests {
    use super::*;

    fn area(x: f64, y: f64, width: f64, height: f64) -> Area {
        Area { centre: Point { x, y }, width, height }
    }

    #[test]
    fn a_bubble_moves_only_as_far_as_it_must() {
        let (room, plate) = (area(160.0, 160.0, 320.0, 320.0), area(32.0, 160.0, 64.0, 200.0));
        let place = |x, taken: &[Area]| {
            let Point { x, y } = nearest(area(x, 160.0, 100.0, 30.0), None, room, taken);
            (x, y)
        };
        assert_eq!(place(200.0, &[plate]), (200.0, 160.0));
        assert_eq!(place(32.0, &[]), (50.0, 160.0));
        assert_eq!(place(32.0, &[plate]), (116.0, 160.0));
        assert_eq!(place(32.0, &[plate, area(160.0, 170.0, 170.0, 50.0)]), (116.0, 125.0));
    }

    #[test]
    fn a_bubble_keeps_a_good_place_and_comes_back_from_a_far_one() {
        let (room, plate) = (area(160.0, 160.0, 320.0, 320.0), area(32.0, 160.0, 64.0, 200.0));
        let from =
            |x, y| nearest(area(32.0, 160.0, 100.0, 30.0), Some(Point { x, y }), room, &[plate]);
        assert_eq!(from(118.0, 150.0), Point { x: 118.0, y: 150.0 });
        assert_eq!(from(250.0, 60.0), Point { x: 116.0, y: 160.0 });
        assert_eq!(from(60.0, 160.0), Point { x: 116.0, y: 160.0 });
    }
}
