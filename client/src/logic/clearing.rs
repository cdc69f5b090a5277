//! Finds a clear patch of the felt for a bubble.

use crate::taps::{Area, Point};

/// In pixels: how far apart the places that are tried lie, and how many there are each way.
const STEP: f64 = 7.0;
const STEPS: i32 = 28;
/// Covering one square pixel is as bad as being this much further away, squared.
const COVERING: f64 = 400.0;

fn shared(a: &Area, b: &Area) -> f64 {
    let along = |apart: f64, a: f64, b: f64| ((a + b) / 2.0 - apart.abs()).min(a).min(b).max(0.0);
    along(a.centre.x - b.centre.x, a.width, b.width)
        * along(a.centre.y - b.centre.y, a.height, b.height)
}

/// Where to move `wanted`, as little as may be, so that it is in `room` and clear of what is `taken`.
/// If nowhere near is clear, it is where the least is covered.
pub fn nearest(wanted: Area, room: Area, taken: &[Area]) -> Point {
    let within = |at: f64, middle: f64, spare: f64| at.min(middle + spare).max(middle - spare);
    let spare = ((room.width - wanted.width) / 2.0, (room.height - wanted.height) / 2.0);
    let mut best = (f64::INFINITY, wanted.centre);
    // Near places come first, so that most of the far ones need no look.
    let outwards = || (0..=2 * STEPS).map(|n| if n % 2 == 0 { n / 2 } else { -(n + 1) / 2 });
    for (across, down) in outwards().flat_map(|x| outwards().map(move |y| (x, y))) {
        let centre = Point {
            x: within(wanted.centre.x + f64::from(across) * STEP, room.centre.x, spare.0),
            y: within(wanted.centre.y + f64::from(down) * STEP, room.centre.y, spare.1),
        };
        let (x, y) = (centre.x - wanted.centre.x, centre.y - wanted.centre.y);
        let moved = x * x + y * y;
        if moved < best.0 {
            let covered: f64 = taken.iter().map(|it| shared(&Area { centre, ..wanted }, it)).sum();
            if moved + covered * COVERING < best.0 {
                best = (moved + covered * COVERING, centre);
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
            let Point { x, y } = nearest(area(x, 160.0, 100.0, 30.0), room, taken);
            (x, y)
        };
        assert_eq!(place(200.0, &[plate]), (200.0, 160.0));
        assert_eq!(place(32.0, &[]), (50.0, 160.0));
        assert_eq!(place(32.0, &[plate]), (116.0, 160.0));
        assert_eq!(place(32.0, &[plate, area(160.0, 170.0, 170.0, 50.0)]), (116.0, 125.0));
    }
}
