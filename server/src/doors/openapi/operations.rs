//! Every route that is not a page. A test fails when the router has one that this lacks.

use pete_shared::{
    adventure::{Belongings, Board, Catalog, Dispatch, Order, Who as Adventurer},
    games::Game,
    ids::{TableId, Version},
    protocol::{
        Account, AnyGame, Command, Frame, GuestRequest, NewToken, PasswordRequest, PlayerRef,
        PlayerState, Poll, TokenRequest, Tokens, Unanswered,
    },
    round::{RoundKind, crash},
};
use schemars::JsonSchema;
use serde_json::{Map, Value};

use super::{
    Api, Operation,
    Who::{Admin, Anyone, Gogobee, Player},
};
use crate::doors::{
    body::WithId,
    gogobee::{EscrowClaim, EscrowVerdict, MischiefClaim, Row},
    rest::{Chat, Tables},
    shapes,
};

type Object = Map<String, Value>;

/// Someone who has left the board is only `{"live": false}`.
#[derive(JsonSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "it exists for its schema")]
enum Sought {
    Found(Box<Adventurer>),
    Gone { live: bool },
}

impl Operation<'_> {
    /// A command, of which the path gives the `filled` fields.
    fn does(self, actions: &[&str], filled: &[&str]) {
        self.body(shapes::command(actions, filled)).gives::<PlayerState>();
    }

    fn watches(self) -> Self {
        self.asks::<TableId>("table")
            .asks::<bool>("lobby")
            .asks::<bool>("crash")
            .asks::<bool>("adventure")
    }
}

pub fn describe(api: &mut Api) {
    [accounts, play, tables, feeds, running, cage, adventure].iter().for_each(|part| part(api));
}

fn accounts(api: &mut Api) {
    api.op(Anyone, "POST /auth/guest", "Make an account, and get its cookie")
        .takes::<WithId<GuestRequest>>()
        .gives::<Account>();
    api.op(Player, "POST /auth/register", "Add a username and password")
        .takes::<WithId<PasswordRequest>>()
        .gives::<Account>();
    api.op(Anyone, "POST /auth/signin", "Get a cookie with a password")
        .takes::<PasswordRequest>()
        .gives::<Account>();
    api.op(Anyone, "POST /auth/signout", "Revoke the cookie or token shown").gives::<Object>();
    api.op(Anyone, "GET /auth/login", "Begin an OIDC sign-in")
        .asks::<String>("next")
        .gives_no_body(303, "To the provider.");
    api.op(Anyone, "GET /auth/callback", "End an OIDC sign-in")
        .asks::<String>("state")
        .asks::<String>("code")
        .gives_no_body(303, "Back to the casino, with a cookie.");
    api.op(Player, "GET /api/me", "The caller's account").gives::<Account>();
    api.op(Player, "GET /api/tokens", "The caller's tokens").gives::<Tokens>();
    api.op(Player, "POST /api/tokens", "Make a token, which needs a cookie")
        .takes::<WithId<TokenRequest>>()
        .gives::<NewToken>();
    api.op(Player, "POST /api/tokens/{token_id}/revoke", "Revoke a token")
        .at::<String>()
        .gives::<Tokens>();
}

fn play(api: &mut Api) {
    api.op(Player, "GET /api/games/table", "The caller's state").gives::<PlayerState>();
    api.op(Player, "POST /api/games/{game}/sit", "Open a table at a `tier`, or join a `table`")
        .at::<Game>()
        .does(&["sit"], &["game"]);
    api.op(Player, "POST /api/games/{game}/start", "Start a round game")
        .at::<RoundKind>()
        .does(&["start"], &["game"]);
    api.op(Player, "POST /api/games/{game}/move", "Make a move")
        .at::<AnyGame>()
        .does(&["move", "play"], &["game"]);
    api.op(Player, "POST /api/games/{game}/leave", "Get up, or give up a round")
        .at::<AnyGame>()
        .does(&["get_up"], &["game"]);
    api.op(Player, "POST /api/games/{game}/say", "Say a line at the table")
        .at::<Game>()
        .does(&["say"], &["game"]);
    api.op(Player, "GET /api/games/{game}/chat", "The chat at the caller's table")
        .at::<Game>()
        .gives::<Chat>();
    api.op(Player, "POST /api/games/refill", "Take the daily refill").does(&["refill"], &[]);
    api.op(Anyone, "GET /api/games/crash/room", "The crash room").gives::<crash::Room>();
    api.op(Player, "POST /api/command", "Any command of the socket")
        .takes::<Command>()
        .gives::<PlayerState>();
}

fn tables(api: &mut Api) {
    api.op(Anyone, "GET /api/tables", "Every public live table").gives::<Tables>();
    api.op(Anyone, "GET /api/games/{game}/tables", "Public tables with a chair free")
        .at::<Game>()
        .gives::<Tables>();
    api.op(Anyone, "GET /api/tables/{id}", "A table as the caller may see it")
        .at::<TableId>()
        .gives::<Frame>();
    api.op(Anyone, "GET /api/tables/{id}/chat", "A table's chat").at::<TableId>().gives::<Chat>();
    api.op(Player, "POST /api/tables/{id}/leave", "Leave a table")
        .at::<TableId>()
        .does(&["leave"], &["table"]);
    api.op(Player, "POST /api/tables/{id}/host", "Give an order, as a table's host")
        .at::<TableId>()
        .does(&["host"], &["table"]);
    api.op(Player, "POST /api/tables/{id}/seed", "Add randomness to the next deal")
        .at::<TableId>()
        .does(&["seed"], &["table"]);
    api.op(Player, "DELETE /api/tables/{id}", "Close an open table, as its host or an admin")
        .at::<TableId>()
        .does(&["close"], &["table"]);
    api.op(Player, "POST /tables/{id}/close", "The same, for an HTML form")
        .at::<TableId>()
        .gives_no_body(303, "To the front room, with a notice.");
}

fn feeds(api: &mut Api) {
    let events = "The socket's messages, as JSON.";
    api.op(Anyone, "GET /ws", "The socket").watches().gives_no_body(101, "A WebSocket.");
    api.op(Anyone, "GET /api/stream", "All that a socket is told")
        .watches()
        .gives_text("text/event-stream", events);
    api.op(Player, "GET /api/games/{game}/stream", "The caller's state, then its changes")
        .at::<AnyGame>()
        .gives_text("text/event-stream", events);
    api.op(Anyone, "GET /api/poll", "What a new socket would be told")
        .watches()
        .asks::<Version>("since")
        .gives::<Poll>();
    api.op(Player, "POST /mcp", "MCP over streamable HTTP").takes::<Object>().gives::<Object>();
}

fn running(api: &mut Api) {
    api.op(Anyone, "GET /healthz", "Whether the database answers").gives::<Object>();
    api.op(Anyone, "GET /api/openapi.json", "This document").gives::<Object>();
    api.op(Admin, "GET /metrics", "Metrics")
        .gives_text("application/openmetrics-text", "For Prometheus.");
    api.op(Admin, "POST /api/tables/{id}/impound", "Freeze a table")
        .at::<TableId>()
        .does(&["impound"], &["table"]);
    api.op(Admin, "POST /api/tables/{id}/settle", "Pay out a frozen table")
        .at::<TableId>()
        .does(&["settle"], &["table"]);
    api.op(Admin, "POST /api/players/{player}/adjust", "Give or take chips")
        .at::<PlayerRef>()
        .does(&["adjust"], &["player"]);
    api.op(Admin, "POST /api/players/{player}/ban", "Ban a player, or lift their ban")
        .at::<PlayerRef>()
        .does(&["ban"], &["player"]);
}

fn cage(api: &mut Api) {
    api.op(Player, "POST /api/games/buyin", "Buy chips with euros").does(&["buyin"], &[]);
    api.op(Player, "POST /api/games/cashout", "Sell chips for euros").does(&["cashout"], &[]);
    api.op(Player, "POST /api/cage/{guid}/cancel", "Take back a request")
        .at::<String>()
        .does(&["cancel_request"], &["guid"]);
    api.op(Admin, "GET /api/cage/unanswered", "Claimed requests with no verdict")
        .gives::<Vec<Unanswered>>();
    api.op(Admin, "POST /api/cage/{guid}/decide", "Give a verdict by hand")
        .at::<String>()
        .does(&["decide_request"], &["guid"]);
    api.op(Gogobee, "GET /api/games/escrow/pending", "Requests on offer").gives::<Vec<Row>>();
    api.op(Gogobee, "POST /api/games/escrow/claim", "Claim a request")
        .takes::<EscrowClaim>()
        .gives::<Row>();
    api.op(Gogobee, "POST /api/games/escrow/settled", "Give a verdict")
        .takes::<EscrowVerdict>()
        .gives::<Row>();
}

fn adventure(api: &mut Api) {
    api.op(Anyone, "GET /api/roster", "The adventure's board").gives::<Board>();
    api.op(Anyone, "GET /api/adventure/who/{token}", "An adventurer")
        .at::<String>()
        .gives::<Sought>();
    api.op(Player, "GET /api/adventure/who/{token}/self", "The caller's own belongings")
        .at::<String>()
        .gives::<Belongings>();
    api.op(Anyone, "GET /api/adventure/dispatches", "The latest dispatches")
        .gives::<Vec<Dispatch>>();
    api.op(Anyone, "GET /api/adventure/dispatches/{guid}", "A dispatch")
        .at::<String>()
        .gives::<Dispatch>();
    api.op(Player, "GET /api/mischief/catalog", "Mischief for sale").gives::<Catalog>();
    api.op(Player, "POST /api/mischief/order", "Order mischief")
        .body(shapes::command(&["mischief"], &[]))
        .gives::<Order>();
    api.op(Player, "GET /api/mischief/orders", "The caller's orders").gives::<Vec<Order>>();
    api.op(Gogobee, "GET /api/mischief/pending", "Orders to carry out").gives::<Vec<Order>>();
    api.op(Gogobee, "POST /api/mischief/claim", "Answer an order")
        .takes::<MischiefClaim>()
        .gives::<Order>();
    for (route, summary) in [
        ("POST /api/ingest/roster", "Replace the board"),
        ("POST /api/ingest/detail", "Replace the adventurers' belongings"),
        ("POST /api/ingest/adventure", "Add a dispatch"),
    ] {
        api.op(Gogobee, route, summary).takes::<Object>().gives::<Object>();
    }
    for route in ["POST /api/ingest/siege", "POST /api/ingest/realm", "POST /api/ingest/run"] {
        api.op(Gogobee, route, "A push that the casino has no use for")
            .gives_no_body(204, "Discarded.");
    }
}
