//! The part of a zone that an expedition has seen. gogobee sends no coordinates.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

/// Far more than a zone has. A page draws no more.
const MOST_DRAWN: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "ExpeditionMap"))]
#[serde(default)]
pub struct Map {
    pub zone_id: String,
    pub current_node: String,
    /// In the order that they were first entered.
    pub visited: Vec<String>,
    /// The visited rooms, and those one door away.
    #[serde(deserialize_with = "super::json::exact")]
    pub nodes: Vec<Room>,
    #[serde(deserialize_with = "super::json::exact")]
    pub edges: Vec<Door>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "MapRoom"))]
#[serde(default)]
pub struct Room {
    pub id: String,
    /// `unknown` until it has been entered.
    pub kind: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[cfg_attr(not(target_arch = "wasm32"), schemars(rename = "MapDoor"))]
#[serde(default)]
pub struct Door {
    pub from: String,
    pub to: String,
    /// What bars it, such as `key_required`.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub lock: String,
}

impl Map {
    /// The rooms by how many doors they are from the first. Any that no door leads to start a new
    /// row, with those that they lead to after them.
    pub fn rows(&self) -> Vec<Vec<&Room>> {
        let mut left: Vec<&Room> = self.nodes.iter().take(MOST_DRAWN).collect();
        let (mut rows, mut reached): (Vec<Vec<&Room>>, _) = (Vec::new(), VecDeque::new());
        loop {
            let (row, room) = match reached.pop_front() {
                Some(next) => next,
                None if left.is_empty() => return rows,
                None => (rows.len(), left.remove(0)),
            };
            match rows.get_mut(row) {
                Some(rooms) => rooms.push(room),
                None => rows.push(vec![room]),
            }
            for door in self.edges.iter().filter(|door| door.from == room.id) {
                reached.extend(
                    left.extract_if(.., |next| next.id == door.to).map(|next| (row + 1, next)),
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn map(rooms: &str, doors: &[(char, char)]) -> Map {
        let room = |id: char| Room { id: id.into(), ..Room::default() };
        let door = |&(from, to): &(char, char)| Door {
            from: from.into(),
            to: to.into(),
            ..Door::default()
        };
        Map {
            nodes: rooms.chars().map(room).collect(),
            edges: doors.iter().map(door).collect(),
            ..Map::default()
        }
    }

    fn drawn(map: &Map) -> Vec<String> {
        map.rows().iter().map(|row| row.iter().map(|room| room.id.as_str()).collect()).collect()
    }

    #[test]
    fn a_room_is_drawn_at_its_least_distance_from_the_first() {
        let doors = [('a', 'b'), ('a', 'c'), ('b', 'c'), ('c', 'd'), ('d', 'a'), ('d', 'x')];
        assert_eq!(drawn(&map("abcde", &doors)), ["a", "bc", "d", "e"]);
    }

    proptest! {
        #[test]
        fn every_room_is_drawn_once(
            rooms in "[a-f]{0,8}",
            doors in prop::collection::vec((prop::char::range('a', 'g'), prop::char::range('a', 'g')), 0..20),
        ) {
            let sorted = |ids: &str| {
                let mut ids = Vec::from_iter(ids.chars());
                ids.sort_unstable();
                ids
            };
            prop_assert_eq!(sorted(&drawn(&map(&rooms, &doors)).concat()), sorted(&rooms));
        }
    }
}
