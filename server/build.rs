//! Finds or builds the client, so that no server is installed without one.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

fn main() {
    watch("migrations");
    if let Err(why) = declare_client() {
        why.lines().for_each(|line| println!("cargo::error={line}"));
    }
}

/// Cargo leaves this file in the checkouts that `cargo install --git` makes.
fn is_git_install() -> bool {
    Path::new("../.cargo-ok").exists()
}

/// With debug assertions, the server reads the client from disk as it runs.
fn is_debug() -> bool {
    env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_some()
}

/// Cargo never sees a file change in its own checkouts. Given no paths, it goes by the commit.
fn watch(path: &str) {
    if !is_git_install() {
        println!("cargo::rerun-if-changed=../{path}");
    }
}

/// Writes the declaration that `doors/assets.rs` includes.
fn declare_client() -> Result<(), String> {
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    let source = format!(
        "#[derive(rust_embed::Embed)] #[folder = {:?}] #[allow_missing = {}] struct Client;",
        client_folder(&out)?,
        // In a shared target folder, cargo can reuse this for a checkout that has no client built.
        is_debug()
    );
    fs::write(out.join("client.rs"), source).map_err(|error| error.to_string())
}

fn client_folder(out: &Path) -> Result<PathBuf, String> {
    let built = PathBuf::from("../dist");
    if is_debug() {
        if is_git_install() {
            return Err("A debug build has no client in it. Install it without --debug.".to_owned());
        }
        return Ok(built);
    }
    if built.join("index.html").exists() {
        watch("dist");
        return Ok(built);
    }
    ["client", "pack", "public", "shared", "Cargo.lock"].into_iter().for_each(watch);
    build_client(out)
}

/// Installs nothing: where a tool is missing, `dev` names the command that gets it.
fn build_client(out: &Path) -> Result<PathBuf, String> {
    let folder = out.join("dist");
    let profile = if env::var("PROFILE").as_deref() == Ok("release") { "wasm" } else { "wasm-dev" };
    let mut dev = Command::new("bash");
    dev.args(["../dev", "client", profile]).arg(&folder).env("PETE_INSTALL_TOOLS", "no");
    if env::var_os("CARGO_TARGET_DIR").is_none() {
        dev.env("CARGO_TARGET_DIR", out.join("target"));
    }
    // These are for the server's compiler and target.
    for name in ["CARGO", "CARGO_BUILD_TARGET", "CARGO_ENCODED_RUSTFLAGS", "RUSTC", "RUSTDOC"] {
        dev.env_remove(name);
    }
    let ran = dev.output().map_err(|error| format!("The client's build needs bash: {error}"))?;
    if ran.status.success() {
        return Ok(folder);
    }
    let log = String::from_utf8_lossy(&ran.stderr);
    let lines: Vec<&str> = log.lines().collect();
    let last = lines[lines.len().saturating_sub(30)..].join("\n");
    Err(format!("The client cannot be built, and the server is no use without it.\n{last}"))
}
