//! Finding a player, their plays, and what can be done to them.

use axum::extract::RawQuery;
use maud::{Markup, html};
use pete_shared::protocol::PlayerRef;
use serde::Deserialize;

use super::{
    acts,
    frame::{self, Admin, Page, done, game_title, grid, moment},
};
use crate::{
    actions::admin::{self, Dossier},
    doors::{
        Refusal,
        body::{PathParam, QueryParams},
    },
    store::{Member, PAGE_ROWS, PlayRow},
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Query {
    name: String,
    skip: u32,
}

fn account(Member { player, banned, appointed }: &Member) -> Markup {
    html! {
        @match &player.username {
            Some(name) if player.vouched => (name),
            Some(name) => { (name) " (self-registered)" }
            None => "Guest",
        }
        @if *appointed { ", an admin" }
        @if *banned { " " mark { "Banned" } }
    }
}

pub async fn search(admin: Admin, asked: Result<QueryParams<Query>, Refusal>) -> Page {
    let QueryParams(Query { name, .. }) = asked?;
    let found = admin::find(&admin.casino, &admin.caller, &name).await?;
    let row = |member: &Member| {
        html! {
            td { a href={ "/admin/players/" (member.player.id) } { bdi { (member.player.name) } } }
            td { (account(member)) }
            td.n { (member.player.id) }
        }
    };
    let body = html! {
        form role="search" {
            label.wide { "Name or username" input type="search" name="name" value=(name); }
            button { "Find" }
        }
        (grid("Players", &["Name", "Account", "#Number"], "Nobody has that name.", found.iter().map(row)))
        p.hint { "Newest first, and at most 50." }
    };
    Ok(frame::page("Players", body))
}

pub async fn page(
    admin: Admin,
    id: Result<PathParam<PlayerRef>, Refusal>,
    asked: Result<QueryParams<Query>, Refusal>,
    RawQuery(query): RawQuery,
) -> Page {
    let (PathParam(id), QueryParams(Query { skip, .. })) = (id?, asked?);
    let Dossier { member, wallet, in_game, plays, acts } =
        admin::dossier(&admin.casino, &admin.caller, id, skip).await?;
    let reason = html! { label.wide { "Reason" input name="reason" required maxlength="240"; } };
    let adjust = html! {
        label { "Way" select name="act" { option value="give" { "Give" } option value="take" { "Take" } } }
        label { "Chips" input name="amount" required inputmode="numeric" size="8"; }
        (reason)
        button { "Adjust" }
    };
    let ban = html! {
        (reason)
        @if member.banned {
            button name="act" value="unban" { "Lift the ban" }
        } @else {
            button.grave name="act" value="ban" { "Ban" }
        }
    };
    let headings = ["Game", "Outcome", "#Bet", "#Won", "#Rake", "#Balance", "#Chat", "When (UTC)"];
    let body = html! {
        (done(query.as_deref()))
        p { (account(&member)) " · player number " (id.0) }
        dl {
            div { dt { "Wallet" } dd { (wallet) } }
            div { dt { "In a game" } dd { (in_game) } }
        }
        h2 { "Adjust their wallet" }
        p.hint { "They are shown the amount and your reason." }
        (admin.form("player", id.0, adjust))
        h2 { "Ban" }
        p.hint { "A banned player can only watch, get up and cash out." }
        (admin.form("player", id.0, ban))
        h2 { "Locked out" }
        p.hint { "A recovery link signs one device in as this player, and lets them choose a new password." }
        form method="post" action={ "/admin/players/" (id.0) "/recover" } { (reason) button { "Make a recovery link" } }
        h2 { "What admins have done" }
        (acts::list(&acts))
        h2 #plays { "Plays" }
        (grid("Plays", &headings, "None.", plays.iter().map(play_row)))
        @if plays.len() == PAGE_ROWS { p { a href={ "?skip=" (skip as usize + PAGE_ROWS) "#plays" } { "Earlier" } } }
    };
    Ok(frame::page(&member.player.name, body))
}

fn play_row(play: &PlayRow) -> Markup {
    html! {
        td { (game_title(&play.game_type)) }
        td { (play.outcome) }
        @for chips in [play.bet_amount, play.winnings, play.rake, play.balance_after] { td.n { (chips) } }
        td.n { @if let (Some(table), Some(hand)) = (play.table_id, play.hand_no) {
            a href={ "/admin/tables/" (table) "?hand=" (hand) } { "Hand " (hand) }
        } }
        td { (moment(play.created_at)) }
    }
}
