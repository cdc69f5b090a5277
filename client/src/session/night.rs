//! The night that the page is watching.

use leptos::prelude::*;
use pete_shared::{
    ids::NightId,
    protocol::{ChatLine, ClubName, NightView},
};

const CHAT_KEPT: usize = 200;

#[derive(Clone, Default, PartialEq)]
pub enum NightNews {
    #[default]
    Awaited,
    Found(Box<NightView>),
    Missing,
    /// It is for the members of this club.
    Closed(ClubName),
}

#[derive(Clone, Copy, Default)]
pub struct WatchedNight {
    pub news: RwSignal<NightNews>,
    pub chat: RwSignal<Vec<ChatLine>>,
    id: StoredValue<Option<NightId>>,
}

impl WatchedNight {
    pub(super) fn follow(self, id: Option<NightId>) {
        self.id.set_value(id);
        self.news.set(NightNews::Awaited);
        self.chat.set(Vec::new());
    }

    pub(super) fn take(self, id: Option<NightId>, news: NightNews) {
        if id == self.id.get_value() {
            self.news.set(news);
        }
    }

    pub(super) fn take_chat(self, id: NightId, lines: Vec<ChatLine>) {
        if Some(id) == self.id.get_value() {
            self.chat.update(|chat| add_lines(chat, lines));
        }
    }

    pub fn read<T>(self, read: impl FnOnce(&NightView) -> T) -> Option<T> {
        match &*self.news.read() {
            NightNews::Found(night) => Some(read(night)),
            _ => None,
        }
    }
}

/// A line that comes again replaces itself, since it may now be known as the viewer's own.
pub fn add_lines(chat: &mut Vec<ChatLine>, lines: Vec<ChatLine>) {
    chat.splice(..0, lines);
    chat.sort_by_key(|line| line.id);
    chat.dedup_by_key(|line| line.id);
    chat.drain(..chat.len().saturating_sub(CHAT_KEPT));
}
