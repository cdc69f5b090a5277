//! `pete token`

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Context;

use crate::{
    actions::accounts, auth::Username, settings::Settings, store::Store, world::RealWorld,
};

pub async fn run(settings: Settings, username: Username, revoke: bool) -> anyhow::Result<ExitCode> {
    let pools = super::open_database(&settings).await?;
    let store = Store::new(pools.clone());
    let line = if revoke {
        let revoked = accounts::revoke_tokens(&store, username.clone()).await?;
        format!("{} revoked", revoked.with_context(|| format!("{username} has never had a token"))?)
    } else {
        accounts::issue_token(&store, &RealWorld, settings.bank, username).await?.secret
    };
    pools.close().await;
    writeln!(io::stdout(), "{line}")?;
    Ok(ExitCode::SUCCESS)
}
