//! Paying to send monsters after an adventurer. gogobee prices, charges and vets each order.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

use super::Token;
use crate::{euros::Euros, protocol::Guid, time::UnixSeconds};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Tier {
    pub key: String,
    pub display: String,
    pub fee: Euros,
    pub signed_fee: Euros,
    pub blurb: String,
}

impl Tier {
    pub fn price(&self, signed: bool) -> Euros {
        if signed { self.signed_fee } else { self.fee }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Catalog {
    pub tiers: Vec<Tier>,
    pub euro: Option<Euros>,
    pub has_balance: bool,
    /// gogobee has not asked for orders lately, so a new one will wait.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unattended: bool,
}

impl Catalog {
    /// An unknown balance rules nothing out: gogobee has the last word.
    pub fn affords(&self, tier: &Tier, signed: bool) -> bool {
        self.euro.is_none_or(|euro| euro >= tier.price(signed))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct OrderRequest {
    pub target_token: Token,
    pub tier: String,
    pub signed: Option<bool>,
}

/// Only one that gogobee was never offered can be `cancelled` or `expired`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum OrderStatus {
    Pending,
    Placed,
    BouncedFunds,
    BouncedIneligible,
    Cancelled,
    Expired,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Order {
    pub guid: Guid,
    pub buyer_username: String,
    pub target_token: Token,
    /// As it was when the order was made.
    pub target_name: String,
    pub tier: String,
    pub signed: bool,
    pub status: OrderStatus,
    /// gogobee's words on its verdict.
    pub detail: String,
    pub created_at: UnixSeconds,
    pub updated_at: UnixSeconds,
    /// gogobee has not been offered it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub can_cancel: bool,
    /// It is pending, and gogobee has not asked for orders lately.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unattended: bool,
}
