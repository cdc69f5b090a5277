//! The real actions, tables and store, on a paused clock and a disk that fails to order.
//!
//! `life` tells one story a test. `storm` plays seeded random evenings and checks the promises.
#![allow(clippy::unwrap_used, clippy::panic)]

#[path = "../../../shared/tests/released/holds.rs"]
mod holds;
mod life;
mod rig;
mod storm;
