//! `pete token`

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Context;

use crate::{actions::accounts, model::Username, plumbing::RealWorld, settings::Settings};

pub async fn run(settings: Settings, username: Username, revoke: bool) -> anyhow::Result<ExitCode> {
    let store = super::open_or_warn(&settings).await?;
    let line = if revoke {
        let revoked = accounts::revoke_tokens(&store, &RealWorld, username.clone()).await?;
        format!("{} revoked", revoked.with_context(|| format!("{username} has never had a token"))?)
    } else {
        accounts::issue_token(&store, &RealWorld, settings.bank, username).await?.secret
    };
    store.close().await;
    writeln!(io::stdout(), "{line}")?;
    Ok(ExitCode::SUCCESS)
}
