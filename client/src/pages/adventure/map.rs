//! An expedition's map: a row of rooms for each door walked from the first.

use leptos::prelude::*;
use pete_shared::adventure::{Door, Map, Room};

use super::words::spelt;

const ROW_HEIGHT: f32 = 62.0;
const ROOM_HEIGHT: f32 = 34.0;
/// A fork with more rooms than fit across a phone scrolls sideways.
const LEAST_ROOM_WIDTH: usize = 80;

/// A room, its row, and its middle as a percentage of the width.
type Placed<'a> = (&'a Room, f32, f32);

pub fn panel(map: &Map) -> Option<AnyView> {
    let rows = map.rows();
    let widest = rows.iter().map(Vec::len).max()?;
    let placed: Vec<Placed<'_>> = (rows.iter().enumerate())
        .flat_map(|(row, rooms)| {
            let across = move |at: usize| (at as f32 + 0.5) * 100.0 / rooms.len() as f32;
            rooms.iter().enumerate().map(move |(at, room)| (*room, row as f32, across(at)))
        })
        .collect();
    let find = |id: &str| placed.iter().find(|(room, ..)| room.id == id).copied();
    let doors = Vec::from_iter(
        map.edges.iter().filter_map(|door| Some((door, find(&door.from)?, find(&door.to)?))),
    );
    let rooms = placed.iter().map(|&(room, row, across)| {
        let is_here = room.id == map.current_node;
        let lock = doors.iter().find(|(door, ..)| door.to == room.id && !door.lock.is_empty());
        let is_seen = map.visited.contains(&room.id);
        let note = match lock {
            _ if is_here => Some("Here now".to_owned()),
            Some((door, ..)) if !is_seen => Some(spelt(&door.lock)),
            _ => None,
        };
        view! {
            <li class:here=is_here class:seen=is_seen style:left=format!("{across:.1}%") style:top=format!("{}px", row * ROW_HEIGHT)>
                {if room.kind == "unknown" { "Unexplored".to_owned() } else { spelt(&room.kind) }}
                {note.map(|note| view! { <small>{note}</small> })}
            </li>
        }
    });
    let height = rows.len() as f32 * ROW_HEIGHT - (ROW_HEIGHT - ROOM_HEIGHT) / 2.0;
    let view = view! {
        <section class="panel" aria-label="Map">
            <h2>"Map"</h2>
            <div class="dungeon" role="group" aria-label="Rooms" tabindex="0">
                <div style:height=format!("{height}px") style:min-width=format!("{}px", widest * LEAST_ROOM_WIDTH)>
                    <svg aria-hidden="true">{doors.iter().map(|&(door, from, to)| line(door, from, to)).collect_view()}</svg>
                    <ul>{rooms.collect_view()}</ul>
                </div>
            </div>
            <small>"Doors lead downwards. A dashed one is barred, and a faint one leads back or across."</small>
        </section>
    };
    Some(view.into_any())
}

fn line(
    door: &Door,
    (_, from_row, from): Placed<'_>,
    (_, to_row, to): Placed<'_>,
) -> impl IntoView + use<> {
    let down = |row: f32| (row * ROW_HEIGHT + ROOM_HEIGHT / 2.0).to_string();
    view! {
        <line
            class:barred=!door.lock.is_empty()
            class:back={ to_row <= from_row }
            x1=format!("{from:.1}%")
            y1=down(from_row)
            x2=format!("{to:.1}%")
            y2=down(to_row)
        />
    }
}
