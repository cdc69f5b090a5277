use super::*;

/// A row of buttons, each 100 wide. A name in capitals repeats, and an empty one is a gap.
fn row(names: &[&str]) -> Vec<Control> {
    let button = |(place, name): (i32, &&str)| Control {
        meaning: name.to_string(),
        area: Area { centre: middle(place), width: 100.0, height: 48.0 },
        repeats: name.chars().all(char::is_uppercase),
    };
    (0..).zip(names).filter(|(_, name)| !name.is_empty()).map(button).collect()
}

fn middle(place: i32) -> Point {
    Point { x: f64::from(50 + 108 * place), y: 600.0 }
}

fn at(millis: u64) -> Duration {
    Duration::from_millis(10_000 + millis)
}

fn showing(names: &[&str]) -> Taps {
    let mut taps = Taps::default();
    assert!(!taps.look(row(names), Cause::Change, Duration::ZERO).contains(&true));
    taps
}

fn tapping_the_first_of(names: &[&str]) -> Taps {
    let mut taps = showing(names);
    taps.tapped(row(names).remove(0), middle(0), at(0));
    taps
}

fn held(taps: &mut Taps, names: &[&str], millis: u64) -> Vec<String> {
    let held = taps.look(row(names), Cause::Change, at(millis));
    row(names).into_iter().zip(held).filter(|each| each.1).map(|each| each.0.meaning).collect()
}

const NONE: [&str; 0] = [];

#[test]
fn a_tapped_control_ignores_a_second_tap_and_its_neighbour_does_not() {
    let mut taps = tapping_the_first_of(&["buy", "sell"]);
    assert_eq!(held(&mut taps, &["buy", "sell"], 330), ["buy"]);
    assert_eq!(taps.next_release(), Some(at(450)));
    assert_eq!([330, 450].map(|millis| taps.is_mid_tap(at(millis))), [true, false]);
    assert_eq!(held(&mut taps, &["buy", "sell"], 450), NONE);
}

#[test]
fn of_what_a_tap_brings_only_the_control_under_the_finger_waits() {
    let mut taps = tapping_the_first_of(&["deal", "rules"]);
    assert_eq!(held(&mut taps, &["cash out", "undo"], 100), ["cash out"]);
    assert_eq!(held(&mut taps, &["cash out", "undo"], 550), NONE);
}

#[test]
fn on_a_slow_line_the_wait_begins_when_the_answer_comes() {
    for answered in [400, 2000] {
        let mut taps = tapping_the_first_of(&["bet"]);
        assert_eq!(held(&mut taps, &["deal"], answered), ["deal"]);
        assert_eq!(held(&mut taps, &["deal"], answered + 330), ["deal"]);
        assert_eq!(held(&mut taps, &["deal"], answered + 600), NONE);
    }
}

#[test]
fn a_control_that_takes_anothers_place_unasked_waits_even_after_a_gap() {
    let mut taps = showing(&["fold", "", "menu"]);
    assert_eq!(held(&mut taps, &["", "", "menu"], 0), NONE);
    assert_eq!(held(&mut taps, &["get up", "back", "menu"], 200), ["get up"]);
    assert_eq!(held(&mut taps, &["get up", "back", "menu"], 600), NONE);
}

#[test]
fn a_row_that_moves_into_anothers_place_waits() {
    assert_eq!(held(&mut showing(&["a", "b", "c"]), &["b", "c"], 0), ["b", "c"]);
}

#[test]
fn a_neighbour_that_grows_into_the_place_of_a_tapped_control_waits() {
    let mut taps = tapping_the_first_of(&["show", "deal"]);
    let mut deal = row(&["", "deal"]).remove(0);
    (deal.area.centre.x, deal.area.width) = (104.0, 208.0);
    assert_eq!(taps.look(vec![deal], Cause::Change, at(100)), [true]);
}

#[test]
fn a_control_that_is_drawn_again_does_not_wait() {
    let mut taps = showing(&["check"]);
    assert_eq!(held(&mut taps, &[], 0), NONE);
    assert_eq!(held(&mut taps, &["check"], 50), NONE);
}

#[test]
fn a_control_that_repeats_is_never_slowed_but_what_replaces_it_is() {
    let mut taps = tapping_the_first_of(&["DRAW"]);
    assert_eq!(held(&mut taps, &["DRAW"], 10), NONE);
    assert_eq!(held(&mut taps, &["CARD"], 20), NONE);
    assert_eq!(held(&mut taps, &["turn over"], 30), ["turn over"]);
}

#[test]
fn a_control_that_repeats_waits_only_under_a_finger_that_tapped_something_else() {
    assert_eq!(held(&mut showing(&["check"]), &["POT"], 0), NONE);
    assert_eq!(held(&mut tapping_the_first_of(&["roulette"]), &["RED"], 100), ["RED"]);
}

#[test]
fn typing_and_scrolling_hold_nothing() {
    let mut taps = tapping_the_first_of(&["raise"]);
    taps.typed(at(100));
    assert_eq!(held(&mut taps, &["all in"], 110), NONE);

    let mut taps = showing(&["a", "b", "c"]);
    assert_eq!(taps.look(row(&["b", "c", "d"]), Cause::Scroll, at(0)), [false; 3]);
}

#[test]
fn a_control_that_is_scrolled_under_the_finger_does_not_wait() {
    let mut taps = tapping_the_first_of(&["open"]);
    assert_eq!(held(&mut taps, &["stakes", "save"], 50), ["stakes"]);
    taps.swiped();
    assert_eq!(taps.look(row(&["save", "stakes"]), Cause::Scroll, at(300)), [false; 2]);
}

#[test]
fn a_sheet_that_scrolls_by_itself_is_still_guarded() {
    let mut taps = tapping_the_first_of(&["open"]);
    assert_eq!(held(&mut taps, &["stakes", "save"], 50), ["stakes"]);
    assert_eq!(taps.look(row(&["stakes", "save"]), Cause::Scroll, at(100)), [true, false]);
    assert_eq!(taps.look(row(&["save", "stakes"]), Cause::Scroll, at(300)), [true, false]);
}

#[test]
fn a_new_page_that_scrolls_to_its_top_is_still_guarded() {
    let mut taps = tapping_the_first_of(&["slots"]);
    assert_eq!(taps.look(row(&["spin", "rules"]), Cause::Scroll, at(50)), [true, false]);
}
