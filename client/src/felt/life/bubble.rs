//! A few words on the felt, as near to a seat as they can be without covering anything.

use std::time::Duration;

use leptos::{html, prelude::*};
use pete_client::{
    clearing::nearest,
    taps::{Area, Point},
};
use pete_shared::ids::Seat;
use web_sys::HtmlElement;

use crate::{
    browser::{area_of, find_all},
    felt::shown::shown_table,
    ui::{Moment, ticker},
};

/// What a bubble keeps clear of. A board's place is kept for the cards still to come.
const TAKEN: &str = ".arena :is(.card, .board, .plate, .plate > *, .avatar, .seat > :is(b, p, span), \
    .bet:not(.swept), .pot, .side-pots > *, .results, .bj-total, .uno-state > *, [data-side]), button";
/// Cards come, and the felt can change its size, while a bubble is up.
const LOOK_EVERY: Duration = Duration::from_millis(400);
/// In pixels, all round.
const ELBOW_ROOM: f64 = 5.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Talk,
    Reaction,
    Hint,
    Moment(Moment),
}

/// The chat and the commentary already say all this to a screen reader.
#[component]
pub fn Bubble(seat: Option<Seat>, tone: Tone, words: String) -> impl IntoView {
    let (shown, light, node) =
        (shown_table(), NodeRef::<html::Div>::new(), NodeRef::<html::P>::new());
    let again = ticker(LOOK_EVERY);
    Effect::new(move || {
        again.track();
        let (Some(light), Some(bubble)) = (light.get(), node.get()) else { return };
        request_animation_frame(move || {
            place(&bubble, &light, seat);
        });
    });
    let (kind, moment) = match tone {
        Tone::Talk => ("talk", None),
        Tone::Reaction => ("reaction", None),
        Tone::Hint => ("hint", None),
        Tone::Moment(moment) => ("moment", Some(moment.strike())),
    };
    let speaker = seat.filter(|_| tone != Tone::Hint);
    let speaker = speaker.map(|seat| shown.scene.read_untracked().name(seat).to_owned());
    view! {
        <div class="spotlight" node_ref=light>{moment}</div>
        <p class="bubble" data-tone=kind aria-hidden=(tone != Tone::Hint).then_some("true") node_ref=node>
            <bdi>{speaker}</bdi>
            <span dir="auto">{words}</span>
        </p>
    }
}

/// Puts the light on the seat, and the bubble near it.
fn place(bubble: &HtmlElement, light: &HtmlElement, seat: Option<Seat>) -> Option<()> {
    let (arena, page) = (bubble.parent_element()?, document().document_element()?);
    let chair =
        seat.map(|seat| arena.query_selector(&format!("[data-seat='{}'] > .plate", seat.0)));
    let room = area_of(&arena);
    let source: Point = chair.and_then(|found| found.ok()?).map_or(room, |it| area_of(&it)).centre;
    let wanted = Area {
        centre: source,
        width: f64::from(bubble.offset_width()) + 2.0 * ELBOW_ROOM,
        height: f64::from(bubble.offset_height()) + 2.0 * ELBOW_ROOM,
    };
    let others = find_all(&page, TAKEN).filter(|other| *other != **bubble);
    let taken = Vec::from_iter(others.map(|it| area_of(&it)));
    let held: Option<Point> = bubble.has_attribute("data-side").then(|| area_of(bubble).centre);
    let at: Point = nearest(wanted, held, room, &taken);
    for (element, Point { x, y }) in [(bubble, at), (light, source)] {
        for (side, from_middle) in [("left", x - room.centre.x), ("top", y - room.centre.y)] {
            let length = format!("calc(50% + {}px)", from_middle as i32);
            element.style().set_property(side, &length).ok()?;
        }
    }
    let (across, down) = ((source.x - at.x) / wanted.width, (source.y - at.y) / wanted.height);
    let side = match across.abs() > down.abs() {
        true if across < 0.0 => "left",
        true => "right",
        false if down < 0.0 => "top",
        false => "bottom",
    };
    bubble.set_attribute("data-side", side).ok()
}
