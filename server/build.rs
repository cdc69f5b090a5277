//! Rebuilds when an embedded file changes, and refuses to make a release without its client.

use std::{env, path::Path};

fn main() {
    println!("cargo::rerun-if-changed=../migrations");
    // A debug build reads the client from disk as it runs.
    if env::var("PROFILE").as_deref() == Ok("release") {
        println!("cargo::rerun-if-changed=../dist");
        if !Path::new("../dist/index.html").exists() {
            println!("cargo::error=The client is not built. Run ./dev build, which builds both.");
        }
    }
}
