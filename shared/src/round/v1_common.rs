//! What the round games share, as `pete.v1.bincode` and stored format 1 lay it out.

use crate::{chips::Chips, released::wire_types, round::skill};

wire_types! {
    pub enum Phase = super::Phase { Playing, Done };
    pub enum NoMove = super::NoMove {};
    pub enum Difficulty = skill::Difficulty { Easy, Medium, Hard };
    pub struct Start = skill::Start { bet: Chips, tier: Difficulty };
}
