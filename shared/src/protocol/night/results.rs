//! A night's ledger and results, and how they read in a chat.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::NightView;
use crate::{
    chips::Chips,
    ids::{HandNo, TableId},
    protocol::{Net, PlayerRef},
    table::Score,
};

/// What payments call the bots and the dealer together. No person at a night has this name.
pub const THE_HOUSE: &str = "The house";

/// One person's dealings with a night, over all its tables.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct NightLine {
    pub player: PlayerRef,
    pub name: String,
    /// From 1. Equal results share one.
    pub rank: u32,
    pub bought_in: Chips,
    pub cashed_out: Chips,
    /// As of the last hand's end. It is 0 once they have left.
    pub stack: Chips,
    pub net: Net,
    pub hands: u32,
    pub hands_won: u32,
    /// The most that they gained in one hand.
    pub best_hand: Chips,
    pub you: bool,
    /// At a night for points: all that they have scored, over every game.
    #[serde(default)]
    pub score: Score,
    #[serde(default)]
    pub games_won: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Payment {
    pub from: String,
    pub to: String,
    pub amount: Chips,
}

/// In blackjack, which has no pot, it is the biggest payout.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct BiggestPot {
    pub amount: Chips,
    /// Whoever took the most of it.
    pub winner: String,
    pub table: TableId,
    pub hand_no: HandNo,
    /// Whether `/api/tables/{table}/hands/{hand_no}` replays it.
    pub can_replay: bool,
}

impl NightView {
    /// How someone's night has gone: such as "+120", or "640 points, 1 game won".
    pub fn result_of(&self, line: &NightLine) -> String {
        let NightLine { net, score, games_won, .. } = line;
        match (self.terms.play_to(), games_won) {
            (None, _) => net.to_string(),
            (_, 0) => format!("{score} points"),
            (_, 1) => format!("{score} points, 1 game won"),
            _ => format!("{score} points, {games_won} games won"),
        }
    }

    /// The results as plain text, ending with the `link` to them.
    pub fn results_text(&self, link: &str) -> String {
        let mut text =
            format!("{}: {}, {}\n", self.name, self.terms.game.offer().title, self.stakes);
        for line in &self.people {
            text += &format!("{}. {} {}\n", line.rank, line.name, self.result_of(line));
        }
        if self.house_net != Net(0) {
            text += &format!("{THE_HOUSE} {}\n", self.house_net);
        }
        if let Some(BiggestPot { amount, winner, .. }) = &self.biggest_pot {
            text += &format!("Biggest pot: {amount}, to {winner}\n");
        }
        if !self.payments.is_empty() {
            text += "\n";
        }
        for Payment { from, to, amount } in &self.payments {
            text += &format!("{from} pays {to} {amount}\n");
        }
        text + "\n" + link
    }
}
