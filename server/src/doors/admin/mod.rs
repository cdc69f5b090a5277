//! The admin pages: plain HTML and forms, which need no client and run no script.

mod acts;
mod floor;
mod frame;
mod players;
mod recovery;
mod takings;
mod talk;

use std::sync::Arc;

use axum::{
    extract::State,
    http::header::SET_COOKIE,
    response::{IntoResponse, Redirect, Response},
    routing::{get, post},
};
use frame::{Admin, Trouble};
use pete_shared::{
    chips::Chips,
    ids::{CommandId, TableRef, TournamentRef},
    protocol::{
        Action, ApiError, Command, ErrorCode, Guid, PlayerRef, TournamentHostRequest,
        TournamentOrder, Way,
    },
};

use super::{
    Routes,
    accounts::session_cookie,
    body::{FormFields, unreadable},
    caller::Address,
};
use crate::actions::{self, Casino, tokens};

pub fn routes() -> Routes {
    Routes::new()
        .route("/admin", get(floor::page).post(act))
        .route("/admin/signin", post(sign_in))
        .route("/admin/tables/{id}", get(talk::page))
        .route("/admin/take", get(takings::page))
        .route("/admin/players", get(players::search))
        .route("/admin/players/{player}", get(players::page))
        .route("/admin/players/{player}/recover", post(recovery::page))
        .route("/admin/acts", get(acts::page))
}

async fn sign_in(
    State(casino): State<Arc<Casino>>,
    Address(address): Address,
    form: FormFields,
) -> Result<Response, Trouble> {
    let cookie = tokens::admin_sign_in(&casino, address, &form.get("token")).await?;
    Ok(([(SET_COOKIE, session_cookie(&casino, Some(cookie)))], Redirect::to("/admin"))
        .into_response())
}

/// Every form posts here, with a random `once` that makes a second click do nothing.
async fn act(Admin { casino, caller }: Admin, form: FormFields) -> Result<Redirect, Trouble> {
    let action = read(&form)?;
    let back = match action {
        Action::Adjust { player, .. } | Action::Ban { player, .. } => {
            format!("/admin/players/{}?done", player.0)
        }
        _ => "/admin?done".to_owned(),
    };
    // The whole form and not just its `once`, since a refused one can be corrected and sent again.
    let id = CommandId(form.digest());
    actions::perform(&casino, &caller, Command { id: Some(id), action }).await?;
    Ok(Redirect::to(&back))
}

fn read(form: &FormFields) -> Result<Action, ApiError> {
    let (table, guid, reason) =
        (TableRef(form.get("table")), Guid(form.get("guid")), form.get("reason"));
    let player = || form.get("player").parse().map(PlayerRef).map_err(unreadable);
    let amount =
        || form.get("amount").parse::<Chips>().map_err(|why| ErrorCode::Invalid.because(why));
    Ok(match form.get("act").as_str() {
        "close" => Action::Close { table },
        "impound" => Action::Impound { table },
        "settle" => Action::Settle { table },
        "cancel" => Action::HostTournament(TournamentHostRequest {
            tournament: TournamentRef(form.get("tournament")),
            order: TournamentOrder::Cancel,
        }),
        "moved" => Action::DecideRequest { guid, ok: true },
        "not_moved" => Action::DecideRequest { guid, ok: false },
        "give" => Action::Adjust { player: player()?, way: Way::Give, amount: amount()?, reason },
        "take" => Action::Adjust { player: player()?, way: Way::Take, amount: amount()?, reason },
        "ban" => Action::Ban { player: player()?, banned: true, reason },
        "unban" => Action::Ban { player: player()?, banned: false, reason },
        _ => return Err(unreadable("it names no act")),
    })
}
