//! The house's take, by game and day.

use maud::html;
use pete_shared::time::Timestamp;
use serde::Deserialize;

use super::frame::{self, Admin, Page, day, game_title, grid, signed};
use crate::{
    actions::admin::{self, WEEK},
    doors::{Refusal, body::QueryParams},
    store::Take,
};

#[derive(Deserialize)]
pub struct Week {
    #[serde(default)]
    weeks_ago: u16,
}

pub async fn page(admin: Admin, asked: Result<QueryParams<Week>, Refusal>) -> Page {
    let QueryParams(Week { weeks_ago }) = asked?;
    let last: Timestamp = admin.casino.world.now() - WEEK * weeks_ago.into();
    let takes = admin::take(&admin.casino, &admin.caller, last).await?;
    let row = |take: &Take| {
        html! {
            td { time { (day(take.day)) } }
            td { (game_title(&take.game_type)) }
            @for figure in [take.staked - take.paid, take.rake, take.plays, take.staked, take.paid] {
                td.n { (signed(figure)) }
            }
        }
    };
    let headings = ["Day (UTC)", "Game", "#Take", "#Rake", "#Plays", "#Staked", "#Paid"];
    let body = html! {
        dl { div {
            dt { "The seven days to " (day(last)) }
            dd { (signed(takes.iter().map(|take| take.staked - take.paid).sum())) }
        } }
        p.hint { "The take is what people staked less what they were paid, so the rake is part of it." }
        (grid("Take", &headings, "Nobody played.", takes.iter().map(row)))
        p.links {
            a href={ "?weeks_ago=" (weeks_ago.saturating_add(1)) } { "The week before" }
            @if let Some(later) = weeks_ago.checked_sub(1) { a href={ "?weeks_ago=" (later) } { "The week after" } }
        }
    };
    Ok(frame::page("The house's take", body))
}
