//! The tools, as an assistant is told of them.

use std::sync::LazyLock;

use pete_shared::ids::{CommandId, TableId};
use rmcp::model::{Tool, ToolAnnotations};
use serde_json::{Value, json};

use super::{nights, tools::Listing, tournaments, wait::Patience};
use crate::doors::shapes::{self, command};

pub static TOOLS: LazyLock<Vec<Tool>> = LazyLock::new(|| {
    let tool = |name: &'static str, schema: &Value, required: &[&str], about: &'static str| {
        Tool::new(name, about, shapes::flattened(schema, required))
    };
    let reads = |tool: Tool| tool.annotate(ToolAnnotations::new().read_only(true));
    let table = json!({
        "properties": { "id": shapes::of::<TableId>(), "command_id": shapes::of::<CommandId>() }
    });
    let at_tables = [
        reads(tool(
            "list_tables",
            &shapes::of::<Listing>(),
            &[],
            "Lists the public tables, and each game's tiers and buy-ins. A table has a chair free \
             while `humans` is under `seats`.",
        )),
        reads(tool(
            "get_state",
            &json!({}),
            &[],
            "Your wallet, your view of your game, your `legal` moves and your table's chat.",
        )),
        tool(
            "sit",
            &command(&["sit"], &[]),
            &["game", "buyin"],
            "Joins the `table` with that id, or opens a new one at a `tier` from list_tables, with \
             `bots` in the other chairs. `buyin` chips leave your wallet until you leave. `rules` \
             chooses a new table's variant, such as {\"hi_lo\": true} at omaha.",
        ),
        tool(
            "start",
            &command(&["start"], &[]),
            &["game"],
            "Stakes chips on a round game. roulette takes `bets`, and the others a `bet`. \
             solitaire, hangman and trivia need a `tier`.",
        ),
        tool(
            "move",
            &command(&["move", "play"], &[]),
            &["kind"],
            "Makes a move in your game, with a `kind` from `legal`. raise takes `to` (your whole \
             bet on this street); bet and topup `amount`; insure `take`; catch `seat`; play an \
             `index` from `playable`, with `color` for a wild and `uno` for one in `uno_at`; jump \
             the same from `jumpable`, even out of turn; challenge nothing; guess \
             `letter`; solve `phrase`; answer `choice`; move `from` and `to`. Pass the table's or \
             round's `decision`, so that a late move is refused. In poker, straddle and run_twice \
             take `on` and stand until changed, and rabbit shows the rest of a board: nobody waits \
             for those. The view's `rules` say what is being dealt. An Omaha hand is exactly two \
             of your cards and three of the board's.",
        ),
        reads(tool(
            "wait_for_turn",
            &shapes::of::<Patience>(),
            &[],
            "Waits until you have a move to make, a new chance to jump in or catch at UNO, or your \
             game ends, and answers with your state \
             and the events that you missed. If `timed_out` is true, call it again.",
        )),
        tool(
            "say",
            &command(&["say"], &["game"]),
            &["body"],
            "Says up to 240 characters at your table.",
        ),
        tool(
            "leave_table",
            &table,
            &[],
            "Gets up from your table with your chips, after the hand if you are in one, or gives \
             up your round. The table's `id` is optional.",
        ),
        tool(
            "close_table",
            &table,
            &["id"],
            "For its host or an admin: deletes a table at which no hand has been dealt, and \
             returns everyone's buy-in.",
        )
        .annotate(ToolAnnotations::new().destructive(true)),
        tool(
            "rename",
            &command(&["rename"], &[]),
            &["name"],
            "Changes the name that other players see, at your table too.",
        ),
        reads(tool(
            "get_figures",
            &json!({}),
            &[],
            "How you have played hold'em and Omaha, from your wallet and at nights: each rate as `times` out \
             of `chances`, and your `net` beside what your all-ins were `expected` to make it.",
        )),
    ];
    at_tables.into_iter().chain(nights::tools()).chain(tournaments::tools()).collect()
});

pub fn read(name: &'static str, schema: Value, required: &[&str], about: &'static str) -> Tool {
    Tool::new(name, about, shapes::flattened(&schema, required))
        .annotate(ToolAnnotations::new().read_only(true))
}

/// The action of the same name.
pub fn write(name: &'static str, required: &[&str], about: &'static str) -> Tool {
    Tool::new(name, about, shapes::flattened(&command(&[name], &[]), required))
}
