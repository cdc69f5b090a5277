//! Times the page of a club that has had ten nights, and of one that has had a thousand.
//! It fails if the second costs half as much again as the first.

use std::{
    net::Ipv4Addr,
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use pete_server::{
    actions::{self, Casino, Done, accounts, clubs},
    auth::Caller,
    plumbing::RealWorld,
    settings::{DatabaseUrl, Settings, Sources},
    store::Store,
};
use pete_shared::ids::ClubId;
use serde_json::{Value, json};
use tempfile::TempDir;

const READS: usize = 300;

/// A casino of its own with one club, so that a scan of every club's nights would show too.
struct Club {
    casino: Arc<Casino>,
    members: Vec<Caller>,
    id: ClubId,
    _folder: TempDir,
}

async fn perform(casino: &Casino, caller: &Caller, command: Value) -> Result<Done> {
    Ok(actions::perform(casino, caller, serde_json::from_value(command)?).await?)
}

impl Club {
    async fn after(nights: u32) -> Result<Self> {
        let (folder, mut sources) = (TempDir::new()?, Sources::default());
        sources.add_toml("rate_limit = 0")?;
        let (settings, file) = (Settings::read(&sources)?, folder.path().join("pete.db"));
        let store = Store::new(DatabaseUrl::Sqlite(file).open(settings.bank).await?);
        let casino = Casino::open(settings, store, Arc::new(RealWorld)).await?;
        let mut members: Vec<Caller> = Vec::new();
        for name in ["Ana", "Bo"] {
            let cookie =
                accounts::guest(&casino, None, Ipv4Addr::LOCALHOST.into(), None, name).await?;
            members.push(accounts::identify(&casino, &cookie).await?.context("no account")?);
        }
        let found = json!({"action": "found_club", "name": "The Aces"});
        let Done::Club(id) = perform(&casino, &members[0], found).await? else { bail!("no club") };
        let club = Self { casino, members, id, _folder: folder };
        for _ in 0..nights {
            club.play_a_night().await?;
        }
        Ok(club)
    }

    async fn play_a_night(&self) -> Result<()> {
        let (casino, [host, guest]) = (&self.casino, [&self.members[0], &self.members[1]]);
        let plan =
            json!({"action": "plan_night", "club": self.id, "game": "holdem", "tier": "10/20"});
        let Done::Planned(night) = perform(casino, host, plan).await? else { bail!("no night") };
        for (who, action, kind) in [
            (host, "sit_at_night", ""),
            (guest, "sit_at_night", ""),
            (host, "host_night", "start"),
            (host, "move", "deal"),
            (guest, "move", "fold"),
            (host, "host_night", "end"),
        ] {
            let command = json!({"action": action, "night": night, "game": "holdem", "kind": kind});
            perform(casino, who, command).await?;
        }
        Ok(())
    }

    async fn time_page(&self, nights: u32) -> Result<Duration> {
        let began = Instant::now();
        let page = clubs::view(&self.casino, self.members.first(), self.id).await?;
        let took = began.elapsed();
        ensure!(page.season.is_some_and(|season| season.standings[0].nights == nights));
        Ok(took)
    }
}

#[tokio::main]
async fn main() -> Result<()> {
    let (young, old) = (Club::after(10).await?, Club::after(1000).await?);
    let mut times: [Vec<Duration>; 2] = Default::default();
    // Turn about, so that a busy machine slows both alike.
    for _ in 0..READS {
        times[0].push(young.time_page(10).await?);
        times[1].push(old.time_page(1000).await?);
    }
    let [young, old] = times.map(|mut times| *times.select_nth_unstable(READS / 2).1);
    println!("the median of {READS} reads: {young:.2?} after 10 nights, {old:.2?} after 1,000");
    ensure!(old < young * 3 / 2, "The page has grown dearer.");
    Ok(())
}
