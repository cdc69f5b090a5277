//! What a release promised: its casinos open, and its programs keep working.

mod casino;
mod formats;
mod routes;
mod sockets;
