//! The tools of nights and clubs.

use pete_shared::ids::{ClubRef, NightRef};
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
    actions::{Done, clubs, nights},
    doors::{body::Fields, commands::carry_out, shapes},
};

#[derive(Deserialize, JsonSchema)]
struct OneNight {
    /// The end of its link, after `/night/`.
    night: NightRef,
}

#[derive(Deserialize, JsonSchema)]
struct OneClub {
    /// The end of its link, after `/club/`.
    club: ClubRef,
}

pub fn tools() -> Vec<Tool> {
    vec![
        read(
            "list_nights",
            json!({}),
            &[],
            "Lists your running, planned and past nights, and your clubs.",
        ),
        read(
            "get_night",
            shapes::of::<OneNight>(),
            &["night"],
            "A night's terms, guests, requests, ledger, payments and chat, and what you can do there.",
        ),
        write(
            "plan_night",
            &["game"],
            "Plans a home game whose chips are its own, and no wallet's. It needs a `tier`, unless it \
             is UNO for points, with `play_to` in its `rules`. Its link is /night/ and its `id`.",
        ),
        write(
            "sit_at_night",
            &["night"],
            "Takes a chair at a night. If `table` is null in the answer, you are on the waiting list \
             or a host has yet to approve: get_night says which. Then play with move.",
        ),
        write("rsvp", &["night", "coming"], "Says whether you are coming to a night."),
        write(
            "withdraw",
            &["night"],
            "Takes back your request, waiting place or change of tables at a night.",
        ),
        write(
            "change_table",
            &["night", "table"],
            "Takes your stack to another of a night's tables.",
        ),
        write("say_at_night", &["night", "body"], "Says a line in a night's chat, seated or not."),
        write(
            "host_night",
            &["night", "kind"],
            "For a night's host. approve and decline take a `request`'s id, or else answer the oldest.",
        ),
        read(
            "get_club",
            shapes::of::<OneClub>(),
            &["club"],
            "A club's members, nights and season.",
        ),
        write(
            "found_club",
            &["name"],
            "Founds a club. With `approve`, only members may see inside it.",
        ),
        write("join_club", &["club"], "Joins a club, or asks to join a closed one."),
        write("leave_club", &["club"], "Leaves a club."),
        write(
            "host_club",
            &["club", "kind"],
            "For a club's host: its members, its look and its seasons.",
        ),
    ]
}

impl McpCaller {
    pub async fn list_nights(&self) -> Outcome {
        let nights = nights::list(&self.casino, &self.caller, None).await?.nights;
        Ok(
            json!({ "nights": nights, "clubs": clubs::list(&self.casino, &self.caller).await?.clubs }),
        )
    }

    pub async fn get_night(&self, arguments: Arguments) -> Outcome {
        let (id, caller) = (Fields(arguments).read::<OneNight>()?.night.id()?, Some(&self.caller));
        let mut shown = json!(nights::view(&self.casino, caller, id).await?);
        shown["chat"] = json!(nights::chat(&self.casino, caller, id).await?);
        Ok(shown)
    }

    pub async fn get_club(&self, arguments: Arguments) -> Outcome {
        let id = Fields(arguments).read::<OneClub>()?.club.id()?;
        Ok(json!(clubs::view(&self.casino, Some(&self.caller), id).await?))
    }

    /// Answers with the night or club that the command was for.
    pub async fn night_or_club(&self, action: &str, arguments: Arguments) -> Outcome {
        let (casino, caller) = (&self.casino, &self.caller);
        match carry_out(casino, caller, action, Fields(arguments.clone())).await? {
            Done::Planned(id) => Ok(json!(nights::view(casino, Some(caller), id).await?)),
            Done::Club(id) => Ok(json!(clubs::view(casino, Some(caller), id).await?)),
            _ => self.get_night(arguments).await,
        }
    }
}
