//! The page that shows a recovery link, this once.

use maud::html;
use pete_shared::protocol::{Handoff, PlayerRef};

use super::frame::{self, Admin, Page};
use crate::{
    actions::handoff::recover,
    doors::{
        Refusal,
        body::{FormFields, PathParam},
        handoff::written,
        links::Site,
    },
};

pub async fn page(
    Admin { casino, caller }: Admin,
    player: Result<PathParam<PlayerRef>, Refusal>,
    site: Result<Site, Refusal>,
    form: FormFields,
) -> Page {
    let (PathParam(player), site) = (player?, site?);
    let link = recover(&casino, &caller, player, &form.get("reason")).await?;
    let Handoff { url, qr, .. } = written(site, link)?;
    let body = html! {
        p.done role="status" { "Made, and recorded." }
        p { "It works once, within ten minutes, for whoever opens it. Give it to this player alone." }
        form { label.wide { "The link" input readonly value=(url); } }
        svg width="264" height="264" viewBox={ "0 0 " (qr.size) " " (qr.size) }
            shape-rendering="crispEdges" role="img" aria-label="The link as a QR code" {
            rect width=(qr.size) height=(qr.size) fill="#fff" {}
            path d=(qr.path) fill="#000" {}
        }
        p.links { a href={ "/admin/players/" (player.0) } { "Back to the player" } }
    };
    Ok(frame::page("Recovery link", body))
}
