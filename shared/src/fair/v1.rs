//! A proof as `pete.v1.bincode` and stored format 1 lay it out.

use super::{ClientSeed, Commitment};
use crate::{released::wire_types, unchanging};

unchanging!(ClientSeed, Commitment);

wire_types! {
    pub struct Proof = super::Proof {
        commitment: Commitment, client_seed: ClientSeed, server_seed: Option<String>,
    };
}
