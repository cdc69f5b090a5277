//! The server under test: this same program, serving a scratch database on loopback.

use std::{env, fs, net::SocketAddr, process::Stdio, time::Duration};

use anyhow::{Context, ensure};
use reqwest::header::{CONTENT_TYPE, COOKIE, HeaderValue, SET_COOKIE};
use serde_json::Value;
use tempfile::TempDir;
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
    time::timeout,
};

/// Nothing that the server is asked should take this long.
pub const PATIENCE: Duration = Duration::from_secs(30);
/// The unit of CPU time in `/proc`.
const TICK: Duration = Duration::from_millis(10);

pub struct Cookie(pub HeaderValue);

pub struct Server {
    pub address: SocketAddr,
    /// It is killed when dropped.
    process: Child,
    folder: TempDir,
    http: reqwest::Client,
}

/// In the scratch folder, so that no `pete.toml` is read, and with no setting from outside.
fn pete(folder: &TempDir) -> anyhow::Result<Command> {
    let mut command = Command::new(env::current_exe()?);
    command.current_dir(folder).env_clear().kill_on_drop(true);
    Ok(command)
}

async fn serve(folder: &TempDir) -> anyhow::Result<(Child, SocketAddr)> {
    let flags = ["serve", "--listen", "127.0.0.1:0", "--rate-limit", "0", "--log-level", "warn"];
    let mut process = pete(folder)?.args(flags).stdout(Stdio::piped()).spawn()?;
    let mut lines = BufReader::new(process.stdout.take().context("no output")?).lines();
    let greeting = timeout(PATIENCE, lines.next_line()).await??.unwrap_or_default();
    let (_, address) = greeting.rsplit_once("http://").context("the server did not start")?;
    Ok((process, address.parse()?))
}

impl Server {
    pub async fn start() -> anyhow::Result<Self> {
        // Not in /tmp, which may be memory, where a commit would cost nothing.
        let folder = TempDir::with_prefix_in("pete-bench-", ".");
        let folder = folder.context("cannot make a scratch folder in the current one")?;
        let (process, address) = serve(&folder).await?;
        let http = reqwest::Client::builder().no_proxy().timeout(PATIENCE).build()?;
        Ok(Self { address, process, folder, http })
    }

    pub async fn kill_and_restart(&mut self) -> anyhow::Result<()> {
        self.process.kill().await?;
        (self.process, self.address) = serve(&self.folder).await?;
        Ok(())
    }

    /// Answers with what the audit printed.
    pub async fn stop_and_audit(mut self) -> anyhow::Result<String> {
        self.process.kill().await?;
        let audit = pete(&self.folder)?.arg("audit").output().await?;
        let printed = String::from_utf8([audit.stdout, audit.stderr].concat())?;
        ensure!(audit.status.success(), "the audit failed:\n{printed}");
        Ok(printed)
    }

    pub async fn new_guest(&self, name: &str) -> anyhow::Result<Cookie> {
        let request = self.http.post(format!("http://{}/auth/guest", self.address));
        let body = serde_json::json!({ "name": name }).to_string();
        let request = request.header(CONTENT_TYPE, "application/json").body(body);
        let response = request.send().await?.error_for_status()?;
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
        let request = self.http.post(format!("http://{}{path}", self.address));
        let request = request.header(COOKIE, &cookie.0).body(body.to_string());
        Ok(serde_json::from_slice(&request.send().await?.error_for_status()?.bytes().await?)?)
    }

    fn read_proc(&self, file: &str) -> anyhow::Result<String> {
        let id = self.process.id().context("the server has stopped")?;
        fs::read_to_string(format!("/proc/{id}/{file}"))
            .context("the benchmark needs Linux's /proc")
    }

    /// In its own code and in the kernel, over all its threads.
    pub fn cpu_time(&self) -> anyhow::Result<Duration> {
        let stat = self.read_proc("stat")?;
        let fields = stat.rsplit_once(") ").context("no CPU time")?.1.split(' ');
        Ok(TICK * fields.skip(11).take(2).map(str::parse::<u32>).sum::<Result<u32, _>>()?)
    }

    pub fn resident_kb(&self) -> anyhow::Result<u64> {
        let status = self.read_proc("status")?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
        Ok(line.context("no resident size")?.trim_end_matches("kB").trim().parse()?)
    }
}
