//! The record of what admins have done.

use maud::{Markup, html};
use serde::Deserialize;

use super::frame::{self, Admin, Page, grid, moment, table_title};
use crate::{
    actions::admin,
    doors::{Refusal, body::QueryParams},
    store::{ActKind, ActRow, PAGE_ROWS},
};

#[derive(Deserialize)]
pub struct Before {
    before: Option<i64>,
}

pub async fn page(admin: Admin, asked: Result<QueryParams<Before>, Refusal>) -> Page {
    let before = asked?.0.before.unwrap_or(i64::MAX);
    let acts = admin::acts(&admin.casino, &admin.caller, before).await?;
    let body = html! {
        (list(&acts))
        @if let Some(last) = acts.get(PAGE_ROWS - 1) { p { a href={ "?before=" (last.id) } { "Earlier" } } }
    };
    Ok(frame::page("What admins have done", body))
}

pub fn list(acts: &[ActRow]) -> Markup {
    let row = |act: &ActRow| {
        html! {
            td { (act.admin) }
            td { (wording(act.act)) }
            td {
                @if let (Some(id), Some(name)) = (act.player_id, &act.player) {
                    a href={ "/admin/players/" (id) } { bdi { (name) } }
                }
                @match (act.table_id, &act.host_name) {
                    (Some(id), Some(host)) => a href={ "/admin/tables/" (id) } {
                        bdi { (table_title(act.table_name.as_deref(), host)) }
                    },
                    (Some(_), None) => "A table that is gone",
                    (None, _) => {}
                }
            }
            td.n { @if let Some(amount) = act.amount { (amount) } }
            td.words { bdi { (act.note.as_deref().unwrap_or_default()) } }
            td { (moment(act.created_at)) }
        }
    };
    let headings = ["Admin", "Act", "To", "#Chips", "Note", "When (UTC)"];
    grid("Admin acts", &headings, "Nothing so far.", acts.iter().map(row))
}

fn wording(act: ActKind) -> &'static str {
    match act {
        ActKind::Close => "Closed",
        ActKind::Impound => "Impounded",
        ActKind::Settle => "Settled",
        ActKind::EurosMoved => "Found that euros moved",
        ActKind::EurosNotMoved => "Found that no euros moved",
        ActKind::Give => "Gave",
        ActKind::Take => "Took",
        ActKind::Ban => "Banned",
        ActKind::Unban => "Lifted the ban",
        ActKind::Recover => "Made a recovery link",
        ActKind::CancelTournament => "Cancelled a tournament",
        ActKind::Appoint => "Was made an admin, by pete admin",
        ActKind::Dismiss => "Was dismissed, by pete admin",
    }
}
