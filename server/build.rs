//! Chooses the server's client. A release gets one that was packed for release from these very
//! sources, or else is not built.

#[path = "../pack/src/stamp.rs"]
mod stamp;

use std::{
    env,
    error::Error,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use stamp::Files;

type Fallible<T> = Result<T, Box<dyn Error>>;

/// Names the folder that a debug server reads, in place of `dist`.
const CLIENT_DIR: &str = "PETE_CLIENT_DIR";

fn main() {
    watch("migrations");
    if let Err(why) = declare_client() {
        why.to_string().lines().for_each(|line| println!("cargo::error={line}"));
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
fn declare_client() -> Fallible<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let (folder, guard) = if is_debug() {
        (folder_to_read()?, String::new())
    } else {
        (folder_to_embed(&out)?, same_checkout()?)
    };
    let source: String = format!(
        "#[derive(rust_embed::Embed)] #[folder = {folder:?}] #[allow_missing = {}] struct Client;
        {guard}",
        is_debug()
    );
    Ok(fs::write(out.join("client.rs"), source)?)
}

fn folder_to_read() -> Fallible<PathBuf> {
    if is_git_install() {
        return Err("A debug build has no client in it. Install it without --debug.".into());
    }
    println!("cargo::rerun-if-env-changed={CLIENT_DIR}");
    let named = PathBuf::from(env::var_os(CLIENT_DIR).unwrap_or("dist".into()));
    // A relative path still holds if cargo reuses this for another checkout, but rust-embed can
    // only resolve one that exists.
    let relative: PathBuf = Path::new("..").join(&named);
    Ok(if relative.exists() { relative } else { fs::canonicalize("..")?.join(named) })
}

/// A copy, so that nothing written to `dist` after the check can get in.
fn folder_to_embed(out: &Path) -> Fallible<PathBuf> {
    stamp::SOURCES.into_iter().for_each(watch);
    let sources: String = stamp::hash_sources(Path::new(".."))?;
    let current = |folder: &Path| stamp::read_if_current(folder, stamp::RELEASE, &sources);
    let files: Files = match current(Path::new("../dist")) {
        Some(files) => files,
        None => current(&build_client(out)?)
            .ok_or("The client's sources changed while it was being built. Run: ./dev build")?,
    };
    let folder: PathBuf = out.join("embedded");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    stamp::write_files(&folder, &files)?;
    Ok(folder)
}

/// In a shared target folder, cargo can compile one checkout's server with what this script wrote
/// for another. This is source that then fails to compile.
fn same_checkout() -> Fallible<String> {
    Ok(format!(
        "const _: () = assert!(matches!(env!(\"CARGO_MANIFEST_DIR\").as_bytes(), {:?}), {:?});",
        env::var("CARGO_MANIFEST_DIR")?.as_bytes(),
        "The target folder holds another checkout's client. Unset CARGO_TARGET_DIR, or run: \
         touch server/build.rs"
    ))
}

/// Installs nothing: where a tool is missing, `dev` names the command that gets it.
fn build_client(out: &Path) -> Fallible<PathBuf> {
    let folder: PathBuf = out.join("packed");
    let mut dev = Command::new("bash");
    dev.args(["../dev", "client", "wasm"]).arg(&folder).env("PETE_INSTALL_TOOLS", "no");
    if is_git_install() && env::var_os("CARGO_TARGET_DIR").is_none() {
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
    let last: String = lines[lines.len().saturating_sub(30)..].join("\n");
    Err(format!("The client cannot be built, and the server is no use without it.\n{last}").into())
}
