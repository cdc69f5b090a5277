//! The server under test: this same program, serving a scratch database on loopback.

use std::{env, fs, net::SocketAddr, process::Stdio, time::Duration};

use anyhow::{Context, anyhow, ensure};
use reqwest::{
    StatusCode,
    header::{CONTENT_TYPE, COOKIE, HeaderValue, SET_COOKIE},
};
use serde_json::Value;
use tempfile::TempDir;
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
    time::timeout,
};

use super::old_steps;
use crate::{settings::DatabaseUrl, store::ScratchCluster};

/// Nothing that the server is asked should take this long.
pub const PATIENCE: Duration = Duration::from_secs(30);
/// The unit of CPU time in `/proc`.
const TICK: Duration = Duration::from_millis(10);
const FILE: &str = "bench.db";

#[derive(Clone)]
pub struct Cookie(pub HeaderValue);

/// Where each server of a run keeps its casino.
pub struct Storage {
    /// Without one, in a SQLite file.
    pub cluster: Option<ScratchCluster>,
    pub nodes: u8,
    pub old_steps: u32,
}

pub struct Server {
    /// The first node's, which takes every request but the sockets.
    address: SocketAddr,
    nodes: Vec<Node>,
    scratch: Scratch,
    http: reqwest::Client,
}

struct Node {
    address: SocketAddr,
    /// It is killed when dropped.
    process: Child,
}

struct Scratch {
    folder: TempDir,
    postgres: Option<String>,
}

impl Scratch {
    /// In the scratch folder, so that no `pete.toml` is read, and with no setting from outside.
    fn pete(&self) -> anyhow::Result<Command> {
        let mut command = Command::new(env::current_exe()?);
        command.current_dir(&self.folder).env_clear().kill_on_drop(true);
        command.env("PETE_DATABASE", self.postgres.clone().unwrap_or(format!("sqlite://{FILE}")));
        Ok(command)
    }

    fn database(&self) -> anyhow::Result<DatabaseUrl> {
        Ok(match &self.postgres {
            Some(address) => {
                DatabaseUrl::Postgres(address.parse().map_err(|why: String| anyhow!(why))?)
            }
            None => DatabaseUrl::Sqlite(self.folder.path().join(FILE)),
        })
    }

    async fn serve(&self) -> anyhow::Result<Node> {
        let flags =
            ["serve", "--listen", "127.0.0.1:0", "--rate-limit", "0", "--log-level", "warn"];
        let mut process = self.pete()?.args(flags).stdout(Stdio::piped()).spawn()?;
        let mut lines = BufReader::new(process.stdout.take().context("no output")?).lines();
        let greeting = timeout(PATIENCE, lines.next_line()).await??.unwrap_or_default();
        let (_, address) = greeting.rsplit_once("http://").context("the server did not start")?;
        Ok(Node { address: address.parse()?, process })
    }
}

impl Server {
    pub async fn start(storage: &Storage) -> anyhow::Result<Self> {
        // Not in /tmp, which may be memory, where a commit would cost nothing.
        let folder = TempDir::with_prefix_in("pete-bench-", ".");
        let folder = folder.context("cannot make a scratch folder in the current one")?;
        let postgres = match &storage.cluster {
            Some(cluster) => {
                Some(cluster.make_database().await.context("cannot make a scratch database")?)
            }
            None => None,
        };
        let scratch = Scratch { folder, postgres };
        if storage.old_steps > 0 {
            old_steps::write(&scratch.database()?, storage.old_steps).await?;
        }
        let mut nodes = vec![scratch.serve().await?];
        for _ in 1..storage.nodes {
            nodes.push(scratch.serve().await?);
        }
        let http = reqwest::Client::builder().no_proxy().timeout(PATIENCE).build()?;
        Ok(Self { address: nodes[0].address, nodes, scratch, http })
    }

    /// The nodes take turns, so that the people at one table are spread over them all.
    pub fn address_for(&self, seat: usize) -> SocketAddr {
        self.nodes[seat % self.nodes.len()].address
    }

    async fn kill(&mut self) -> anyhow::Result<()> {
        for node in &mut self.nodes {
            node.process.kill().await?;
        }
        Ok(())
    }

    /// Only one node comes back.
    pub async fn kill_and_restart(&mut self) -> anyhow::Result<()> {
        self.kill().await?;
        let node = self.scratch.serve().await?;
        (self.address, self.nodes) = (node.address, vec![node]);
        Ok(())
    }

    /// Answers with what the audit printed.
    pub async fn stop_and_audit(mut self) -> anyhow::Result<String> {
        self.kill().await?;
        let audit = self.scratch.pete()?.arg("audit").output().await?;
        let printed = String::from_utf8([audit.stdout, audit.stderr].concat())?;
        ensure!(audit.status.success(), "the audit failed:\n{printed}");
        Ok(printed)
    }

    pub async fn new_guest(&self, name: &str) -> anyhow::Result<Cookie> {
        let request = self.http.post(format!("http://{}/auth/guest", self.address));
        let body = serde_json::json!({ "name": name }).to_string();
        let request = request.header(CONTENT_TYPE, "application/json").body(body);
        let response = request.send().await?;
        ensure!(response.status().is_success(), "a guest was refused: {}", response.text().await?);
        let set = response.headers().get(SET_COOKIE).context("a guest was given no cookie")?;
        let cookie = Cookie(cookie::Cookie::parse(set.to_str()?)?.stripped().to_string().parse()?);
        response.bytes().await?;
        Ok(cookie)
    }

    pub async fn get(&self, path: &str, cookie: &Cookie) -> anyhow::Result<Vec<u8>> {
        let request = self.http.get(format!("http://{}{path}", self.address));
        Ok(request
            .header(COOKIE, &cookie.0)
            .send()
            .await?
            .error_for_status()?
            .bytes()
            .await?
            .into())
    }

    pub async fn post(&self, path: &str, cookie: &Cookie, body: Value) -> anyhow::Result<Value> {
        let (status, answer) = self.try_post(path, cookie, body).await?;
        ensure!(status.is_success(), "{path} answered {status}: {answer}");
        Ok(answer)
    }

    /// The same, where a refusal is no failure.
    pub async fn try_post(
        &self,
        path: &str,
        cookie: &Cookie,
        body: Value,
    ) -> anyhow::Result<(StatusCode, Value)> {
        let request = self.http.post(format!("http://{}{path}", self.address));
        let response = request.header(COOKIE, &cookie.0).body(body.to_string()).send().await?;
        Ok((response.status(), serde_json::from_slice(&response.bytes().await?)?))
    }

    pub async fn old_steps_left(&self) -> anyhow::Result<u32> {
        old_steps::left(&self.scratch.database()?).await
    }

    pub fn cpu_time(&self) -> anyhow::Result<Duration> {
        self.nodes.iter().map(Node::cpu_time).sum()
    }

    pub fn resident_kb(&self) -> anyhow::Result<u64> {
        self.nodes.iter().map(Node::resident_kb).sum()
    }
}

impl Node {
    fn read_proc(&self, file: &str) -> anyhow::Result<String> {
        let id = self.process.id().context("the server has stopped")?;
        fs::read_to_string(format!("/proc/{id}/{file}"))
            .context("the benchmark needs Linux's /proc")
    }

    /// In its own code and in the kernel, over all its threads.
    fn cpu_time(&self) -> anyhow::Result<Duration> {
        let stat = self.read_proc("stat")?;
        let fields = stat.rsplit_once(") ").context("no CPU time")?.1.split(' ');
        Ok(TICK * fields.skip(11).take(2).map(str::parse::<u32>).sum::<Result<u32, _>>()?)
    }

    fn resident_kb(&self) -> anyhow::Result<u64> {
        let status = self.read_proc("status")?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
        Ok(line.context("no resident size")?.trim_end_matches("kB").trim().parse()?)
    }
}
