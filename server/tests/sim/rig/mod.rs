//! A casino's processes, its disk and its clock, all in one thread.

mod disk;
mod medium;
mod world;

use std::sync::Arc;

use disk::{Direct, Link};
pub use disk::{Disk, Fault};
pub use medium::Medium;
use pete_server::{
    actions::{Casino, accounts},
    audit::{Audit, audit},
    auth::Caller,
    model::{Player, PlayerId},
    settings::{Settings, Sources},
    store::Store,
};
use tokio_util::sync::CancellationToken;
pub use world::SimWorld;

pub struct Rig {
    pub world: Arc<SimWorld>,
    pub disk: Arc<Disk>,
    pub settings: Settings,
}

/// One run of the server.
#[derive(Clone)]
pub struct Process {
    pub casino: Arc<Casino>,
    pub dead: CancellationToken,
}

impl Process {
    /// Answers `None` if the process dies first, as a caller's connection would.
    pub async fn unless_dead<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        tokio::select! {
            biased;
            () = self.dead.cancelled() => None,
            done = work => Some(done),
        }
    }
}

impl Rig {
    /// `settings` is TOML. The account `boss` is an admin.
    pub fn new(seed: u64, settings: &str) -> Self {
        let mut sources = Sources::default();
        sources.add_toml(&format!("rate_limit = 0\nadmins = 'boss'\n{settings}")).unwrap();
        let settings = Settings::read(&sources).unwrap();
        let world = Arc::new(SimWorld::new(seed));
        Self { disk: Disk::new(&*world, settings.bank), world, settings }
    }

    /// Starts a process, again and again until it comes up.
    pub async fn boot(&self) -> Process {
        loop {
            let dead = CancellationToken::new();
            let store = Store::new(Arc::new(Link { disk: self.disk.clone(), dead: dead.clone() }));
            let opening = Casino::open(self.settings.clone(), store, self.world.clone());
            if let Some(Ok(casino)) = dead.run_until_cancelled(opening).await {
                return Process { casino, dead };
            }
        }
    }

    fn direct(&self) -> Store {
        Store::new(Arc::new(Direct(self.disk.clone())))
    }

    pub async fn player(&self, name: &str) -> Caller {
        let (store, username) = (self.direct(), name.parse().unwrap());
        let token = accounts::issue_token(&store, &*self.world, self.settings.bank, username);
        let token = token.await.unwrap();
        let id = self.disk.number(&format!("SELECT id FROM players WHERE username = '{name}'"));
        let (username, vouched) = (name.parse().ok(), true);
        Caller {
            banned: false,
            player: Player { id: PlayerId(id), name: name.to_owned(), username, vouched },
            admin: name == "boss",
            credential: (token.hash(), token.kind),
        }
    }

    pub async fn audit(&self) -> Audit {
        audit(&self.direct()).await.unwrap()
    }

    pub async fn assert_sound(&self) {
        assert_eq!(self.audit().await.faults, [""; 0]);
    }
}
