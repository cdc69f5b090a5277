//! Turns a tool's arguments into an action, and the caller's state into its result.

use pete_shared::{
    games::Game,
    protocol::{AnyGame, ApiError, ErrorCode, PlayerState},
    table::Tier,
};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::{McpCaller, legal};
use crate::{
    actions::{self, figures, lobby, watching},
    doors::body::Fields,
};

pub type Arguments = Map<String, Value>;
pub type Outcome = Result<Value, ApiError>;

#[derive(Deserialize, JsonSchema)]
pub struct Listing {
    /// Only this game's tables that have a chair free.
    game: Option<Game>,
}

/// Where `id` names a table, the command's own is `command_id`.
pub fn naming_table(mut arguments: Arguments) -> Arguments {
    for (from, to) in [("id", "table"), ("command_id", "id")] {
        if let Some(value) = arguments.remove(from).filter(|value| !value.is_null()) {
            arguments.insert(to.to_owned(), value);
        }
    }
    arguments
}

pub fn shown(state: &PlayerState) -> Value {
    let mut shown = json!(state);
    shown["legal"] = json!(legal::moves(state));
    shown["your_turn"] = legal::is_your_turn(state).into();
    shown
}

impl McpCaller {
    pub async fn list_tables(&self, arguments: Arguments) -> Outcome {
        let tables = match Fields(arguments).read::<Listing>()?.game {
            Some(game) => lobby::joinable(&self.casino, game).await?,
            None => lobby::all(&self.casino).await?,
        };
        let tier =
            |tier: &Tier| json!({ "tier": tier.key, "stakes": tier.stakes, "buyin": tier.buy_in });
        let offer = |game: &Game| json!({ "game": game, "tiers": game.offer().tiers.iter().map(tier).collect::<Value>() });
        Ok(json!({ "tables": tables, "games": Game::ALL.iter().map(offer).collect::<Value>() }))
    }

    pub async fn state(&self) -> Result<PlayerState, ApiError> {
        actions::state(&self.casino, &self.caller, None).await
    }

    pub async fn get_state(&self) -> Outcome {
        let state = self.state().await?;
        let mut shown = shown(&state);
        shown["chat"] = match state.table {
            Some(table) => json!(watching::chat(&self.casino, Some(&self.caller), table.id).await?),
            None => json!([]),
        };
        Ok(shown)
    }

    pub async fn get_figures(&self) -> Outcome {
        Ok(json!(figures::own(&self.casino, &self.caller).await?))
    }

    pub async fn command(&self, action: &str, mut arguments: Arguments) -> Outcome {
        arguments.insert("action".to_owned(), action.into());
        let done = actions::perform(&self.casino, &self.caller, Fields(arguments).read()?).await?;
        Ok(shown(&actions::state(&self.casino, &self.caller, Some(&done)).await?))
    }

    /// Does the first action at a table and the second in a round. `game` need not be given.
    pub async fn in_own_game(
        &self,
        [at_table, in_round]: [&str; 2],
        mut arguments: Arguments,
    ) -> Outcome {
        if arguments.get("game").is_none_or(Value::is_null) {
            let PlayerState { game, round, .. } = self.state().await?;
            // A repeat of the move that ended a round is still a move in that game.
            let ended = round.filter(|_| arguments.contains_key("id") && at_table == "move");
            let game = game.or(ended.map(|round| AnyGame::Round(round.view.game())));
            let game = game.ok_or_else(|| ErrorCode::Conflict.because("You are not in a game."))?;
            arguments.insert("game".to_owned(), json!(game));
        }
        let is_table =
            arguments.get("game").and_then(Value::as_str).and_then(Game::from_key).is_some();
        self.command(if is_table { at_table } else { in_round }, arguments).await
    }

    pub async fn leave_table(&self, arguments: Arguments) -> Outcome {
        let arguments = naming_table(arguments);
        if arguments.contains_key("table") {
            self.command("leave", arguments).await
        } else {
            self.in_own_game(["get_up", "abandon"], arguments).await
        }
    }
}
