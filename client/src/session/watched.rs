//! The night or the tournament that the page is watching.

use leptos::prelude::*;
use pete_shared::protocol::{ChatLine, ClubName};

const CHAT_KEPT: usize = 200;

#[derive(Clone, PartialEq)]
pub enum News<V> {
    Awaited,
    Found(Box<V>),
    Missing,
    /// It is for the members of this club.
    Closed(ClubName),
}

impl<V> News<V> {
    pub(super) fn refused(club: Option<ClubName>) -> Self {
        club.map_or(Self::Missing, Self::Closed)
    }
}

pub struct Watched<Id, V> {
    pub news: RwSignal<News<V>>,
    pub chat: RwSignal<Vec<ChatLine>>,
    id: StoredValue<Option<Id>>,
}

impl<Id, V> Copy for Watched<Id, V> {}

impl<Id, V> Clone for Watched<Id, V> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Id: Copy + PartialEq + Send + Sync + 'static, V: Send + Sync + 'static> Watched<Id, V> {
    pub(super) fn new() -> Self {
        Self {
            news: RwSignal::new(News::Awaited),
            chat: RwSignal::default(),
            id: StoredValue::new(None),
        }
    }

    pub(super) fn follow(self, id: Option<Id>) {
        self.id.set_value(id);
        self.news.set(News::Awaited);
        self.chat.set(Vec::new());
    }

    pub(super) fn take(self, id: Option<Id>, news: News<V>) {
        if id == self.id.get_value() {
            self.news.set(news);
        }
    }

    pub(super) fn take_chat(self, id: Id, lines: Vec<ChatLine>) {
        if Some(id) == self.id.get_value() {
            self.chat.update(|chat| add_lines(chat, lines));
        }
    }

    pub fn read<T>(self, read: impl FnOnce(&V) -> T) -> Option<T> {
        match &*self.news.read() {
            News::Found(view) => Some(read(view)),
            _ => None,
        }
    }

    /// Its id, once it has come.
    pub fn found(self) -> Option<Id> {
        self.read(|_| self.id.get_value())?
    }
}

/// A line that comes again replaces itself, since it may now be known as the viewer's own.
pub fn add_lines(chat: &mut Vec<ChatLine>, lines: Vec<ChatLine>) {
    chat.splice(..0, lines);
    chat.sort_by_key(|line| line.id);
    chat.dedup_by_key(|line| line.id);
    chat.drain(..chat.len().saturating_sub(CHAT_KEPT));
}
