//! The tables, and the cage's requests that wait for a verdict.

use axum::extract::RawQuery;
use maud::{Markup, html};
use pete_shared::protocol::{Contradiction, EscrowKind, Status, TournamentSummary, Unanswered};
use serde::Deserialize;

use super::frame::{self, Admin, Page, done, grid, guarded, moment, signed, table_title};
use crate::{
    actions::admin::{self, Floor},
    doors::{Refusal, body::QueryParams},
    store::TableLine,
};

const TABLE_HEADINGS: [&str; 6] = ["Table", "Status", "Host", "#People", "Active (UTC)", "Act"];

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Query {
    table: String,
}

pub async fn page(
    admin: Admin,
    asked: Result<QueryParams<Query>, Refusal>,
    RawQuery(query): RawQuery,
) -> Page {
    let QueryParams(Query { table: sought }) = asked?;
    let Floor { census, tables, tournaments, unanswered, contradictions } =
        admin::floor(&admin.casino, &admin.caller, &sought).await?;
    let none = if sought.trim().is_empty() {
        "Nobody is at a table."
    } else {
        "No table or host has that name."
    };
    let body = html! {
        (done(query.as_deref()))
        dl {
            div { dt { "Live tables" } dd { (census.live_tables) } }
            div { dt { "People in a game" } dd { (census.players_in_games) } }
            div { dt { "The house’s balance, apart from its bots’ stacks" } dd { (signed(census.house_chips)) } }
        }
        @if !unanswered.is_empty() {
            h2 { "Claimed at the cage, with no verdict" }
            (grid("Requests", &["Who", "Request", "#Amount", "Act", "Claimed (UTC)", "Guid"], "",
                unanswered.iter().map(|request| request_row(&admin, request))))
        }
        @if !contradictions.is_empty() {
            h2 { "Verdicts that contradict the first" }
            p { "They changed nothing here, but euros may have moved. Check each guid, and give or take chips to match." }
            (grid("Contradictions", &["Who", "About", "What stands", "gogobee then said", "When (UTC)", "Guid"], "",
                contradictions.iter().map(contradiction_row)))
        }
        @if !tournaments.is_empty() {
            h2 { "Tournaments" }
            (grid("Tournaments", &["Tournament", "Act", "Status", "#Left", "#Prize pool"], "",
                tournaments.iter().map(|tournament| tournament_row(&admin, tournament))))
        }
        h2 { "Tables" }
        form role="search" {
            label.wide { "Find a table, live or ended, by its name or its host" input type="search" name="table" value=(sought); }
            button { "Find" }
        }
        (table_list(&admin, &tables, none))
    };
    Ok(frame::page("The floor", body))
}

fn request_row(admin: &Admin, request: &Unanswered) -> Markup {
    let verdicts = html! {
        button name="act" value="moved" { "The euros moved" }
        button name="act" value="not_moved" { "They did not" }
    };
    let warning = "Look the guid up first, in external_id of gogobee's euro_transactions. \
                   Your verdict is final, and gogobee's own may still come within an hour of the claim.";
    html! {
        td { (request.matrix_user) }
        td { (if request.kind == EscrowKind::Buyin { "Buy-in" } else { "Cash-out" }) }
        td.n { (request.amount) }
        td { (admin.form("guid", &request.guid, guarded("Decide", warning, verdicts))) }
        td { (moment(request.first_claimed_ms)) }
        td { code { (request.guid) } }
    }
}

fn contradiction_row(late: &Contradiction) -> Markup {
    html! {
        td { bdi { (late.username) } }
        td { (late.about) }
        td { (late.stands) }
        td { (late.verdict) }
        td { (moment(late.received_ms)) }
        td { code { (late.guid) } }
    }
}

fn tournament_row(admin: &Admin, tournament: &TournamentSummary) -> Markup {
    let button = html! { button.grave name="act" value="cancel" { "Cancel this tournament" } };
    let warning = "Buy-ins go back or, once it has started, each stack is paid what it is worth.";
    html! {
        td { a href={ "/tournament/" (tournament.id) } { bdi { (tournament.name) } } }
        td { (admin.form("tournament", tournament.id, guarded("Cancel", warning, button))) }
        td { (format!("{:?}", tournament.status)) }
        td.n { (tournament.left) " of " (tournament.entry_count) }
        td.n { (tournament.prize_pool) }
    }
}

pub fn table_list(admin: &Admin, tables: &[TableLine], none: &str) -> Markup {
    grid("Tables", &TABLE_HEADINGS, none, tables.iter().map(|table| table_row(admin, table)))
}

fn table_row(admin: &Admin, table: &TableLine) -> Markup {
    let act = |act: &str, label: &str, warning: &str| {
        let button = html! { button.grave name="act" value=(act) { (label) " this table" } };
        admin.form("table", table.id, guarded(label, warning, button))
    };
    let impound =
        || act("impound", "Impound", "Play stops for good, and the chips stay until you settle.");
    html! {
        td {
            a href={ "/admin/tables/" (table.id) } { bdi { (table_title(table.name.as_deref(), &table.host_name)) } }
            small { (table.game.offer().title) ", " (table.game.offer().stakes(&table.tier)) @if table.private { ", private" } }
        }
        td {
            (format!("{:?}", table.status))
            @if let Some(why) = &table.impound_reason { small { (why) } }
        }
        td { bdi { (table.host_name) } }
        td.n { (table.humans) " of " (table.seats) }
        td { (moment(table.active_at)) }
        td { @match table.status {
            Status::Open => { (act("close", "Close", "Buy-ins go back, and the table is deleted.")) (impound()) }
            Status::Playing => (impound()),
            Status::Impounded => (act("settle", "Settle", "Each player gets what they had before the unfinished hand.")),
            Status::Settled => {}
        } }
    }
}
