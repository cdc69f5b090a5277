//! One table, and the chat that is heard at it.

use maud::html;
use pete_shared::ids::{ChatId, HandNo, TableId};
use serde::Deserialize;

use super::{
    floor::table_list,
    frame::{self, Admin, Page, grid, moment, table_title},
};
use crate::{
    actions::admin,
    doors::{
        Refusal,
        body::{PathParam, QueryParams},
    },
    model::Said,
    store::{ChatSearch, PAGE_ROWS},
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Query {
    hand: String,
    words: String,
    before: Option<ChatId>,
}

pub async fn page(
    admin: Admin,
    id: Result<PathParam<TableId>, Refusal>,
    asked: Result<QueryParams<Query>, Refusal>,
) -> Page {
    let (PathParam(id), QueryParams(Query { hand, words, before })) = (id?, asked?);
    let hand: Option<HandNo> = hand.trim().parse().ok().map(HandNo);
    let search = ChatSearch {
        before: before.unwrap_or(ChatId(u32::MAX)),
        up_to_hand: hand.unwrap_or(HandNo(u32::MAX)),
        words: words.clone(),
    };
    let (table, said) = admin::table_talk(&admin.casino, &admin.caller, id, search).await?;
    let line = |said: &Said| {
        html! {
            td { a href={ "/admin/players/" (said.player_id) } { bdi { (said.name) } } }
            td.words { bdi { (said.body) } }
            td.n { @if Some(said.hand_no) == hand { mark { (said.hand_no) } } @else { (said.hand_no) } }
            td { (moment(said.said_at)) }
        }
    };
    let is_narrowed: bool = hand.is_some() || before.is_some() || !words.trim().is_empty();
    let none = if is_narrowed { "No line matches." } else { "Nothing was said." };
    let title: String = table_title(table.name.as_deref(), &table.host_name);
    let body = html! {
        p.links { a href={ "/table/" (id) } { "Watch it" } }
        (table_list(&admin, &[table], ""))
        h2 #chat { "Chat, newest first" }
        form role="search" action="#chat" {
            label.wide { "Words or a name" input type="search" name="words" value=(words); }
            label { "Up to hand" input type="number" name="hand" min="0" value=[hand]; }
            button { "Find" }
        }
        (grid("Chat", &["Who", "Said", "#Hand", "When (UTC)"], none, said.iter().map(line)))
        form action="#chat" {
            input type="hidden" name="words" value=(words);
            input type="hidden" name="hand" value=[hand];
            @if before.is_some() { button { "Newest" } }
            @if let Some(last) = said.get(PAGE_ROWS - 1) { button name="before" value=(last.id.0) { "Earlier" } }
        }
    };
    Ok(frame::page(&title, body))
}
