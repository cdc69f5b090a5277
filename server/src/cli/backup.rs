//! `pete backup`

use std::{path::Path, process::ExitCode};

use anyhow::bail;

use crate::{
    settings::{DatabaseUrl, Settings},
    store::back_up,
};

pub async fn run(settings: Settings, file: &Path) -> anyhow::Result<ExitCode> {
    let source = match &settings.database {
        DatabaseUrl::Sqlite(source) => source,
        DatabaseUrl::Postgres(url) => bail!(
            "PostgreSQL's own tool backs this `database` up, while play goes on. Run:\n  \
             (umask 077 && pg_dump --format=custom --file=FILE '{url}')"
        ),
    };
    back_up(source, file).await?;
    Ok(ExitCode::SUCCESS)
}
