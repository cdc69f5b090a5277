//! The tools of tournaments.

use pete_shared::{
    ids::{TournamentId, TournamentRef},
    protocol::TournamentView,
};
use rmcp::model::Tool;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use super::{
    McpCaller,
    catalog::{read, write},
    tools::{Arguments, Outcome},
};
use crate::{
    actions::{Done, tournaments},
    doors::{body::Fields, commands::carry_out, shapes},
};

#[derive(Deserialize, JsonSchema)]
struct OneTournament {
    /// The end of its link, after `/tournament/`.
    tournament: TournamentRef,
}

pub fn tools() -> Vec<Tool> {
    vec![
        read(
            "list_tournaments",
            json!({}),
            &[],
            "Lists the public poker tournaments, and your own.",
        ),
        read(
            "get_tournament",
            shapes::of::<OneTournament>(),
            &["tournament"],
            "A tournament's terms, clock, prizes, tables, leaders, deal and chat, with your own entry.",
        ),
        write(
            "plan_tournament",
            &["buyin"],
            "Plans a poker tournament, and does not register you. It starts when `entrants` have \
             registered, `bots` included, or at `starts_at_ms`, or by host_tournament.",
        ),
        write(
            "register",
            &["tournament"],
            "Pays a tournament's buy-in, or a re-entry's. If you are being blinded off, it takes \
             your seat. Then play with wait_for_turn and move. `tournaments` in your state has \
             your rank and notices.",
        ),
        write(
            "unregister",
            &["tournament"],
            "Takes back your entry and its buy-in, before the start.",
        ),
        write(
            "host_tournament",
            &["tournament", "kind"],
            "For a tournament's host: start, pause, resume, cancel, mute or unmute.",
        ),
        write(
            "tournament_deal",
            &["tournament"],
            "Accepts the `deal` in get_tournament, which ends the tournament once everyone has.",
        ),
        write("say_at_tournament", &["tournament", "body"], "Says a line in a tournament's chat."),
    ]
}

impl McpCaller {
    pub async fn list_tournaments(&self) -> Outcome {
        Ok(json!(tournaments::list(&self.casino, Some(&self.caller)).await?))
    }

    pub async fn get_tournament(&self, arguments: Arguments) -> Outcome {
        let id = Fields(arguments).read::<OneTournament>()?.tournament.id()?;
        let chat = tournaments::chat(&self.casino, Some(&self.caller), id).await?;
        let mut shown = self.tournament(id).await?;
        shown["chat"] = json!(chat);
        Ok(shown)
    }

    /// Answers with the tournament that the command was for.
    pub async fn at_tournament(&self, action: &str, arguments: Arguments) -> Outcome {
        match carry_out(&self.casino, &self.caller, action, Fields(arguments.clone())).await? {
            Done::Tournament(id) => self.tournament(id).await,
            _ => self.get_tournament(arguments).await,
        }
    }

    async fn tournament(&self, id: TournamentId) -> Outcome {
        let most = TournamentView::ENTRIES_PUSHED;
        Ok(json!(tournaments::answer(&self.casino, &self.caller, id, most).await?))
    }
}
