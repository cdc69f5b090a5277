//! The real doors over a scratch database, whose books are audited when the test ends.

use std::{io, sync::Arc, thread, time::Duration};

use pete_server::{
    actions::{
        Casino,
        accounts::{identify, issue_token},
    },
    audit::{Audit, audit},
    auth::Caller,
    doors,
    model::{Credential, CredentialKind},
    settings::{Settings, Sources},
    store::{Database, Store},
};
use pete_shared::time::Timestamp;
use tempfile::TempDir;
use tokio::{net::TcpSocket, task::JoinHandle};

use super::{
    Books, Reply, Site, User,
    connections::SOCKET_BUFFER_BYTES,
    soon, test_cluster,
    world::{A_NOON_IN_UTC, TestWorld},
};

pub struct TestApp {
    pub books: Books,
    pub world: Arc<TestWorld>,
    pub site: Site,
    running: Running,
    _folder: Option<TempDir>,
}

/// A second server on an app's database and clock.
pub struct Node {
    pub site: Site,
    running: Running,
}

impl Drop for Node {
    fn drop(&mut self) {
        self.running.casino.closing.cancel();
    }
}

impl Node {
    pub async fn sweep(&self) {
        self.running.casino.sweep().await.unwrap();
    }
}

struct Running {
    casino: Arc<Casino>,
    pools: Arc<dyn Database>,
    serving: JoinHandle<io::Result<()>>,
}

impl Running {
    async fn start(
        settings: Settings,
        world: Arc<TestWorld>,
        site: &Site,
        through: impl FnOnce(Arc<dyn Database>) -> Arc<dyn Database>,
    ) -> Self {
        let pools = settings.database.open(settings.bank).await.unwrap();
        let store = Store::new(through(pools.clone()));
        let casino = Casino::open(settings, store, world).await.unwrap();
        let socket = TcpSocket::new_v4().unwrap();
        socket.set_send_buffer_size(SOCKET_BUFFER_BYTES).unwrap();
        socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
        let listener = socket.listen(256).unwrap();
        site.move_to(Some(listener.local_addr().unwrap()));
        Self { serving: tokio::spawn(doors::serve(casino.clone(), listener)), casino, pools }
    }
}

impl TestApp {
    pub async fn start() -> Self {
        Self::with("").await
    }

    /// On PostgreSQL if this run has a cluster.
    pub async fn with(toml: &str) -> Self {
        match test_cluster() {
            Some(cluster) => Self::on(cluster.create_beside().await, toml).await,
            None => Self::on_sqlite(toml).await,
        }
    }

    pub async fn on_sqlite(toml: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let mut app = Self::on(Books::File(folder.path().join("pete.db")), toml).await;
        app._folder = Some(folder);
        app
    }

    /// `toml` is read as `pete.toml` is. Limits are off unless it sets `rate_limit`.
    pub async fn on(books: Books, toml: &str) -> Self {
        Self::on_at(books, toml, A_NOON_IN_UTC).await
    }

    pub async fn on_at(books: Books, toml: &str, now: Timestamp) -> Self {
        let mut sources = Sources::default();
        sources.add_toml("rate_limit = 0").unwrap();
        sources.add_toml(toml).unwrap();
        let settings = Settings { database: books.place(), ..Settings::read(&sources).unwrap() };
        let (world, site) = (Arc::new(TestWorld::at(now)), Site::default());
        let running = Running::start(settings, world.clone(), &site, |pools| pools).await;
        Self { books, world, site, running, _folder: None }
    }

    pub async fn another_node(&self) -> Node {
        let (settings, site) = (self.running.casino.settings.clone(), Site::default());
        let running = Running::start(settings, self.world.clone(), &site, |pools| pools).await;
        Node { site, running }
    }

    pub async fn restart(&mut self) {
        self.restart_through(|pools| pools).await;
    }

    pub async fn stop(&mut self) {
        self.running.casino.closing.cancel();
        soon(&mut self.running.serving).await.unwrap().unwrap();
        self.running.pools.close().await;
    }

    /// Drains, then starts again with something between the server and its database.
    pub async fn restart_through(
        &mut self,
        through: impl FnOnce(Arc<dyn Database>) -> Arc<dyn Database>,
    ) {
        self.stop().await;
        let settings = self.running.casino.settings.clone();
        self.running = Running::start(settings, self.world.clone(), &self.site, through).await;
    }

    /// Moves the clock, and has the server act on what falls due.
    pub async fn pass(&self, time: Duration) {
        self.world.advance(time);
        self.running.casino.sweep().await.unwrap();
    }

    pub fn casino(&self) -> Arc<Casino> {
        self.running.casino.clone()
    }

    pub async fn audit(&self) -> Audit {
        audit(&self.running.casino.store).await.unwrap()
    }

    pub fn router(&self) -> axum::Router {
        doors::router(&self.running.casino)
    }

    pub fn visitor(&self) -> User {
        self.site.visitor()
    }

    pub async fn guest(&self, name: &str) -> User {
        self.site.guest(name).await
    }

    /// A program with a personal token, as `pete token` makes one.
    pub async fn program(&self, username: &str) -> User {
        let Casino { store, settings, .. } = &*self.running.casino;
        let token = issue_token(store, &*self.world, settings.bank, username.parse().unwrap());
        self.visitor().bearing(&token.await.unwrap().secret)
    }

    /// Who a [`program`](Self::program) is, for a test that calls an action itself.
    pub async fn caller(&self, program: &User) -> Caller {
        let token = Credential { kind: CredentialKind::Token, secret: program.token().into() };
        identify(&self.running.casino, &token).await.unwrap().unwrap()
    }

    /// Makes the request, and checks that it gets this error and changes nothing.
    pub async fn refuses(&self, code: &str, request: impl Future<Output = Reply>) -> Reply {
        let before = self.books.summary().await;
        let reply = request.await.refused(code);
        assert_eq!(self.books.summary().await, before, "{} changed something", reply.asked);
        reply
    }
}

impl Drop for TestApp {
    fn drop(&mut self) {
        self.running.casino.closing.cancel();
        if thread::panicking() {
            return;
        }
        // A drop cannot wait on the test's own runtime.
        let books = self.books.clone();
        let auditor = thread::spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            runtime.unwrap().block_on(async {
                let audit = audit(&Store::new(books.place().inspect().await.unwrap())).await;
                books.discard().await;
                audit.unwrap()
            })
        });
        let audit = auditor.join().unwrap();
        assert!(audit.faults.is_empty() && audit.impounded.is_empty(), "{audit:#?}");
    }
}
