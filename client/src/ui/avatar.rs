//! People's faces, which are all in `public/app/faces.svg`.

use leptos::prelude::*;
use pete_shared::{
    protocol::{Avatar, Avatars, OwnAvatar, PlayerRef},
    table::BOT_NAMES,
};

use super::fetched::fetched;
use crate::session::session;

/// A place in that file. It has a silhouette, then the regulars, then the avatars.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Face(usize);

impl From<Avatar> for Face {
    fn from(avatar: Avatar) -> Self {
        Self(1 + BOT_NAMES.len() + avatar as usize)
    }
}

impl Face {
    pub fn of_regular(name: &str) -> Self {
        let place = BOT_NAMES.iter().position(|regular| name.starts_with(regular));
        Self(place.map_or(0, |place| place + 1))
    }

    /// It always stands beside a name, so it has no words of its own.
    pub fn draw(self) -> AnyView {
        view! { <span class="avatar" style=("--face", self.0.to_string())></span> }.into_any()
    }
}

pub fn own_avatar() -> Memo<Option<Avatar>> {
    let session = session();
    let own = fetched::<OwnAvatar>(move || {
        session.new_avatar.track();
        session.is_signed_in().then(|| "/api/me/avatar".to_owned())
    });
    Memo::new(move |_| Some(own.get()?.ok()?.avatar))
}

/// Everyone whom the page has named so far, and their avatars in the same order.
#[derive(Clone, Copy)]
struct Faces {
    wanted: RwSignal<Vec<PlayerRef>>,
    found: Memo<Avatars>,
}

/// Lets [`face_of`] work on this page, with one request for all whom it names.
pub fn provide_faces() {
    let (session, wanted) = (session(), RwSignal::<Vec<PlayerRef>>::default());
    let answer = fetched(move || {
        session.new_avatar.track();
        let numbers: String = wanted.read().iter().map(|who| format!("{},", who.0)).collect();
        (!numbers.is_empty()).then(|| format!("/api/avatars?players={numbers}"))
    });
    let found = Memo::new(move |_| answer.get().and_then(Result::ok).unwrap_or_default());
    provide_context(Faces { wanted, found });
}

/// With no `player`, `name` is a regular's.
pub fn face_of(player: Option<PlayerRef>, name: &str) -> AnyView {
    let Some(Faces { wanted, found }) = use_context() else { return ().into_any() };
    let Some(player) = player else { return Face::of_regular(name).draw() };
    wanted.maybe_update(|wanted| {
        let is_new = !wanted.contains(&player) && wanted.len() < Avatars::MOST_ASKED;
        wanted.extend(is_new.then_some(player));
        is_new
    });
    let place = wanted.read_untracked().iter().position(|who| *who == player);
    let face = move || Some(Face::from((*found.read().avatars.get(place?)?)?));
    (move || face().unwrap_or_default().draw()).into_any()
}
