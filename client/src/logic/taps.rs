//! Which controls a tap cannot have been meant for: the one that was just tapped, and any that has
//! just taken another's place. Times are measured from the page's load.

use std::time::Duration;

/// A double tap is over by then, and a second choice has hardly begun.
const DOUBLE_TAP: Duration = Duration::from_millis(450);
/// How long a finger takes to turn back, when the page changes by itself.
const REACTION: Duration = Duration::from_millis(600);
/// Changes this soon after a tap or a key are the player's own doing.
const OWN_DOING: Duration = Duration::from_millis(600);
/// In pixels, as all lengths are.
const FINGER_RADIUS: f64 = 32.0;
/// Controls that share less than this are only neighbours.
const LEAST_OVERLAP: f64 = 12.0;
/// A control whose edges move less than this, as a sheet's do as it rises, is where it was.
const LEAST_MOVE: f64 = 28.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub centre: Point,
    pub width: f64,
    pub height: f64,
}

impl Area {
    fn overlaps(self, other: Self) -> bool {
        let shares = |apart: f64, one: f64, another: f64| {
            (one + another) / 2.0 - apart.abs() > LEAST_OVERLAP.min(one.min(another) / 2.0)
        };
        shares(self.centre.x - other.centre.x, self.width, other.width)
            && shares(self.centre.y - other.centre.y, self.height, other.height)
    }

    fn is_about(self, other: Self) -> bool {
        let edge_moves = |apart: f64, grown: f64| apart.abs() + grown.abs() / 2.0;
        edge_moves(self.centre.x - other.centre.x, self.width - other.width) < LEAST_MOVE
            && edge_moves(self.centre.y - other.centre.y, self.height - other.height) < LEAST_MOVE
    }

    /// Where a finger that pressed this area at `point` is. A key presses it in the middle.
    fn finger(self, point: Point) -> Self {
        let inside = (point.x - self.centre.x).abs() <= self.width / 2.0
            && (point.y - self.centre.y).abs() <= self.height / 2.0;
        let side = 2.0 * FINGER_RADIUS;
        Self { centre: if inside { point } else { self.centre }, width: side, height: side }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    /// The same for as long as pressing it would do the same thing.
    pub meaning: String,
    pub area: Area,
    /// Whether it is made for quick taps, each of which is easily undone, as a stepper's are.
    pub repeats: bool,
}

/// Why the controls are being looked at again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Change,
    /// The page scrolled or the screen turned, which moves controls and replaces none.
    Scroll,
}

/// Counts the looks, to tell what came first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct LookNo(u64);

/// Why a finger may be on its way to a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reason {
    Tapped,
    /// What it tapped there has just been replaced.
    Answered,
    /// A control has gone from there by itself.
    Left,
}

/// Such a place, and the control that the finger expects there.
#[derive(Debug)]
struct Aim {
    expected: Control,
    reason: Reason,
    last_seen: LookNo,
    until: Duration,
}

impl Aim {
    fn misses(&self, control: &Control, since: LookNo) -> bool {
        let same = control.meaning == self.expected.meaning;
        let harmless = control.repeats && (self.expected.repeats || self.reason == Reason::Left);
        self.expected.area.overlaps(control.area)
            && !harmless
            && if same { self.reason == Reason::Tapped } else { since > self.last_seen }
    }
}

#[derive(Debug, Default)]
pub struct Taps {
    look: LookNo,
    /// Each control on show, and the first look that found it where it is.
    shown: Vec<(Control, LookNo)>,
    aims: Vec<Aim>,
    /// When the player last did anything, and where their finger was, if they used one.
    acted: Option<(Duration, Option<Area>)>,
}

impl Taps {
    pub fn tapped(&mut self, control: Control, point: Point, now: Duration) {
        let area = control.area.finger(point);
        self.acted = Some((now, Some(area)));
        self.aims.push(Aim {
            expected: Control { area, ..control },
            reason: Reason::Tapped,
            last_seen: self.look,
            until: now + DOUBLE_TAP,
        });
    }

    /// Someone who types or drags a slider is not in the middle of a tap.
    pub fn typed(&mut self, now: Duration) {
        self.acted = Some((now, None));
        self.aims.clear();
    }

    /// Whoever scrolls to a control has seen it. A page that scrolls by itself is another thing.
    pub fn swiped(&mut self) {
        self.aims.clear();
    }

    /// Takes the controls as they are now, and says of each whether it must ignore a tap.
    pub fn look(&mut self, controls: Vec<Control>, cause: Cause, now: Duration) -> Vec<bool> {
        let (last_seen, mut gone) = (self.look, std::mem::take(&mut self.shown));
        self.look = LookNo(last_seen.0 + 1);
        for control in controls {
            let before = gone.iter().position(|(old, _)| {
                old.meaning == control.meaning
                    && (cause == Cause::Scroll || old.area.is_about(control.area))
            });
            self.shown.push((control, before.map_or(self.look, |at| gone.remove(at).1)));
        }
        self.aims.retain(|aim| aim.until > now);
        let own_doing = self.acted.filter(|(at, _)| now < *at + OWN_DOING);
        for (old, _) in gone.into_iter().filter(|_| cause == Cause::Change) {
            let (area, reason, wait) = match own_doing {
                None => (old.area, Reason::Left, REACTION),
                Some((_, Some(finger))) if finger.overlaps(old.area) => {
                    (finger, Reason::Answered, DOUBLE_TAP)
                }
                Some(_) => continue,
            };
            let expected = Control { area, ..old };
            self.aims.push(Aim { expected, reason, last_seen, until: now + wait });
        }
        let held = |(control, since): &(Control, LookNo)| {
            self.aims.iter().any(|aim| aim.misses(control, *since))
        };
        self.shown.iter().map(held).collect()
    }

    /// When a control may next be let go.
    pub fn next_release(&self) -> Option<Duration> {
        self.aims.iter().map(|aim| aim.until).min()
    }

    /// Whether a tap now would be the second half of a double one.
    pub fn is_mid_tap(&self, now: Duration) -> bool {
        self.aims.iter().any(|aim| aim.reason == Reason::Tapped && aim.until > now)
    }

    pub fn last_finger(&self) -> Option<Point> {
        Some(self.acted?.1?.centre)
    }
}

#[cfg(test)]
mod tests;
