//! `pete admin`

use std::{
    io::{self, Write},
    process::ExitCode,
};

use crate::{actions::accounts, model::PlayerId, plumbing::RealWorld, settings::Settings};

pub async fn run(settings: Settings, player: PlayerId, revoke: bool) -> anyhow::Result<ExitCode> {
    let store = super::open_database(&settings).await?;
    let appointed = accounts::appoint(&store, &RealWorld, player, !revoke).await;
    store.close().await;
    let who = appointed?;
    let standing =
        match (revoke, who.localpart().is_some_and(|name| settings.admins.contains(name))) {
            (false, _) => "an admin",
            (true, false) => "not an admin",
            (true, true) => "still an admin, because `admins` lists their username",
        };
    writeln!(io::stdout(), "Player {player}, {}, is {standing}.", who.name)?;
    Ok(ExitCode::SUCCESS)
}
