//! What every admin page shares: who may see it, its frame, and how it writes things.

use std::sync::Arc;

use axum::{
    extract::FromRequestParts,
    http::request::Parts,
    response::{Html, IntoResponse, Response},
};
use cookie::time::OffsetDateTime;
use maud::{Markup, PreEscaped, html};
use pete_shared::{
    chips::Chips, games::Game, protocol::ErrorCode, round::RoundKind, time::Timestamp,
};

use crate::{
    actions::{Casino, admin_only},
    auth::Caller,
    doors::{Refusal, plain},
};

pub type Page = Result<Html<String>, Trouble>;

pub struct Admin {
    pub casino: Arc<Casino>,
    pub caller: Caller,
}

impl FromRequestParts<Arc<Casino>> for Admin {
    type Rejection = Trouble;

    async fn from_request_parts(parts: &mut Parts, casino: &Arc<Casino>) -> Result<Self, Trouble> {
        let caller = Caller::from_request_parts(parts, casino).await?;
        admin_only(&caller).map_err(|refusal| {
            let how =
                format!("The owner can make this account one with: pete admin {}", caller.id());
            refusal.code.because(format!("{refusal} {how}"))
        })?;
        Ok(Self { casino: casino.clone(), caller })
    }
}

impl Admin {
    /// A form that acts on the one thing that `field` names.
    pub fn form(&self, field: &str, value: impl ToString, controls: Markup) -> Markup {
        html! {
            form method="post" action="/admin" {
                input type="hidden" name="once" value=(self.casino.world.seed().to_hex());
                input type="hidden" name=(field) value=(value.to_string());
                (controls)
            }
        }
    }
}

/// A refusal, as a page.
pub struct Trouble(Refusal);

impl<T: Into<Refusal>> From<T> for Trouble {
    fn from(refusal: T) -> Self {
        Self(refusal.into())
    }
}

impl IntoResponse for Trouble {
    fn into_response(self) -> Response {
        let error = self.0.error.clone();
        let shut_out = matches!(error.code, ErrorCode::SigninRequired | ErrorCode::Forbidden);
        let body = html! {
            p.error role="alert" { (error.error) }
            @if shut_out {
                p { "Admins are the accounts given to " code { "pete admin" } ", and the usernames in the " code { "admins" } " setting."
                    " Sign in to yours in the "
                    a href="/" { "front room" } ", or do this in the folder that the casino runs in:" }
                ol {
                    li { "Put " code { "admins = [\"USERNAME\"]" } " in " code { "pete.toml" }
                        ", if the name is not there yet, and restart the casino." }
                    li { "Run " code { "pete token USERNAME" } "." }
                    li { "Paste what it prints. That replaces this browser's sign-in." }
                }
                form method="post" action="/admin/signin" {
                    label { "An admin's token" input type="password" name="token" required autocomplete="off"; }
                    button { "Sign in" }
                }
            } @else {
                p { "Use your browser's Back button to return to what you typed." }
            }
        };
        let (mut head, _) = self.0.into_response().into_parts();
        head.headers.remove(axum::http::header::CONTENT_TYPE);
        (head, page(if shut_out { "Admins only" } else { "Not done" }, body)).into_response()
    }
}

pub fn page(title: &str, body: Markup) -> Html<String> {
    let links = html! {
        a href="/admin" { "Floor" }
        a href="/admin/take" { "Take" }
        a href="/admin/players" { "Players" }
        a href="/admin/acts" { "Record" }
    };
    plain::page(title, links, body)
}

/// A heading that starts with `#` is over numbers. With no rows, it says `empty`.
pub fn grid(
    name: &str,
    headings: &[&str],
    empty: &str,
    rows: impl Iterator<Item = Markup>,
) -> Markup {
    let rows: Vec<Markup> = rows.collect();
    html! {
        @if rows.is_empty() {
            p.hint { (empty) }
        } @else {
            div.grid role="region" aria-label=(name) tabindex="0" {
                table {
                    thead { tr { @for heading in headings {
                        th.n[heading.starts_with('#')] { (heading.trim_start_matches('#')) }
                    } } }
                    tbody { @for row in rows { tr { (labelled(&row, headings)) } } }
                }
            }
        }
    }
}

/// Gives each cell its heading, which a phone shows beside it. Only a cell's own tag begins `<td`.
fn labelled(row: &Markup, headings: &[&str]) -> Markup {
    html! {
        @for (cell, heading) in row.0.split("<td").skip(1).zip(headings) {
            (PreEscaped("<td data-heading=\"")) (heading.trim_start_matches('#')) (PreEscaped("\""))
            (PreEscaped(cell))
        }
    }
}

pub fn table_title(name: Option<&str>, host: &str) -> String {
    name.map_or_else(|| format!("{host}’s table"), str::to_owned)
}

pub fn game_title(key: &str) -> &str {
    let at_table = Game::from_key(key).map(|game| game.offer().title);
    at_table.or(RoundKind::from_key(key).map(RoundKind::title)).unwrap_or(key)
}

/// A button that takes two clicks, with what it will do between them.
pub fn guarded(label: &str, warning: &str, buttons: Markup) -> Markup {
    html! { details { summary { (label) } p.hint { (warning) } (buttons) } }
}

pub fn done(query: Option<&str>) -> Markup {
    html! { @if query == Some("done") { p.done role="status" { "Done, and recorded." } } }
}

pub fn signed(amount: i64) -> String {
    let size = Chips::try_from(amount.unsigned_abs());
    let size = size.map_or_else(|_| amount.unsigned_abs().to_string(), |chips| chips.to_string());
    format!("{}{size}", if amount < 0 { "−" } else { "" })
}

fn calendar(at: Timestamp) -> OffsetDateTime {
    OffsetDateTime::from_unix_timestamp(at.seconds().0).unwrap_or(OffsetDateTime::UNIX_EPOCH)
}

pub fn day(at: Timestamp) -> String {
    calendar(at).date().to_string()
}

pub fn moment(at: Timestamp) -> Markup {
    let (hour, minute, second) = calendar(at).to_hms();
    html! { time { (format!("{} {hour:02}:{minute:02}:{second:02}", day(at))) } }
}
