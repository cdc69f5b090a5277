//! How people appear at a table, where no two may have one name.

use pete_shared::{
    protocol::{ApiError, TableEvent},
    text::is_blank,
};
use unicode_normalization::UnicodeNormalization;

use super::Step;
use crate::{
    model::{PlayerId, ProfileChange},
    tables::{commit::Effect, rights::not_at_table},
};

impl Step<'_> {
    pub(super) fn change_profile(
        &mut self,
        player: PlayerId,
        change: &ProfileChange,
    ) -> Result<(), ApiError> {
        match *change {
            ProfileChange::Name(ref wanted) => self.rename(player, wanted)?,
            ProfileChange::Avatar(avatar) => {
                let seat = self.state.person(player).ok_or_else(not_at_table)?.seat;
                self.announce(TableEvent::NewAvatar { seat, avatar });
            }
        }
        self.effects.push(Effect::Profile(player, change.clone()));
        self.report.touched.push(player);
        Ok(())
    }

    fn rename(&mut self, player: PlayerId, wanted: &str) -> Result<(), ApiError> {
        let others = self.state.people.iter().filter(|who| who.player != player);
        let name = distinct(wanted, others.map(|who| who.name.as_str()));
        let person = self.state.person_mut(player).ok_or_else(not_at_table)?;
        let (seat, waiting) = (person.seat, person.waiting);
        let was = std::mem::replace(&mut person.name, name.clone());
        if !waiting {
            self.state.engine.chairs_mut().rename(seat, name.clone());
        }
        if was != name {
            self.announce(TableEvent::Renamed { seat, was, name });
        }
        Ok(())
    }
}

/// What is left of a name without its case, its spacing or its choice among equal encodings.
pub fn likeness(name: &str) -> String {
    // Upper case first, so that "ß" meets "ss".
    let letters = name.nfkd().flat_map(char::to_uppercase).flat_map(char::to_lowercase);
    letters.filter(|&c| !is_blank(c)).collect()
}

/// The name itself if nobody has its like, and otherwise the first free one of "Ana (2)", "Ana (3)".
pub fn distinct<'a>(name: &str, taken: impl Iterator<Item = &'a str>) -> String {
    let taken: Vec<String> = taken.map(likeness).collect();
    let (mut shown, mut number) = (name.to_owned(), 1);
    while taken.contains(&likeness(&shown)) {
        number += 1;
        shown = format!("{name} ({number})");
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_name_that_reads_the_same_is_numbered() {
        let taken = ["Zoë Strauß", "Bo", "bo(2)"];
        let seated = |name: &str| distinct(name, taken.into_iter());
        for twin in ["ZOË  STRAUSS", "zoe\u{308}strauß", "Ｚoë\u{a0}Str\u{200b}auß"] {
            assert_eq!(seated(twin), format!("{twin} (2)"));
        }
        assert_eq!([seated("Bo"), seated("Zoe Strauß")], ["Bo (3)", "Zoe Strauß"]);
    }
}
