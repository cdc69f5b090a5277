//! Tells an entrant who is elsewhere that their chips are in play.

use leptos::prelude::*;
use pete_shared::protocol::NoticeKind;

use crate::{
    felt::{Venue, shown_table},
    session::session,
};

/// The tournament's own page and tables say this themselves.
#[component]
pub fn EntryCall() -> impl IntoView {
    let (session, shown) = (session(), shown_table());
    let call = Memo::new(move |_| {
        let (here, player) = (session.tournament.found(), session.player.read());
        let mut entries =
            player.as_ref()?.tournaments.iter().filter(|entry| Some(entry.tournament) != here);
        entries.find_map(|entry| {
            let table = entry.table.filter(|table| !shown.is_following(*table))?;
            match entry.notices.iter().find(|notice| notice.kind == NoticeKind::BlindedOff) {
                Some(notice) => {
                    Some((notice.message.clone(), Venue::Tournament(entry.tournament).path()))
                }
                None => {
                    Some((format!("You are playing in {}.", entry.name), format!("/table/{table}")))
                }
            }
        })
    });
    let dismissed = RwSignal::new(None);
    move || {
        let (words, href) = call.get().filter(|_| call.get() != dismissed.get())?;
        Some(view! {
            <p class="notice">
                <span>{words}</span>
                <button class="button" on:click=move |_| dismissed.set(call.get())>"Later"</button>
                <a class="button gold" href=href>"Go"</a>
            </p>
        })
    }
}
