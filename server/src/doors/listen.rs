//! Accepts connections, and hangs up on those that stay idle or do not read.

use std::{
    net::SocketAddr,
    pin::{Pin, pin},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use axum::{Router, extract::ConnectInfo, serve::Listener};
use hyper::{
    Request,
    body::Incoming,
    rt::{Sleep, Timer},
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::net::{TcpListener, TcpStream};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::plumbing::StallGuard;

/// How long a connection has to send a request's headers, from opening or from its last response.
const IDLE_LIMIT: Duration = Duration::from_secs(15);
/// Go drops an idle connection after 90 s, so gogobee never posts on one that is being closed.
const EXTENDED_IDLE_LIMIT: Duration = Duration::from_secs(120);
/// How long a peer may take nothing of a response, stream or socket.
const STALL_LIMIT: Duration = Duration::from_secs(10);

/// Our own end of a request's connection.
#[derive(Clone, Copy)]
pub struct ArrivedAt(pub SocketAddr);

/// Times the wait for a connection's next request. Each request carries its connection's.
#[derive(Clone, Default)]
pub struct IdleTimer {
    extended: Arc<AtomicBool>,
}

impl IdleTimer {
    pub fn extend(&self) {
        self.extended.store(true, Relaxed);
    }
}

impl Timer for IdleTimer {
    fn sleep(&self, duration: Duration) -> Pin<Box<dyn Sleep>> {
        self.sleep_until(self.now() + duration)
    }

    fn sleep_until(&self, deadline: Instant) -> Pin<Box<dyn Sleep>> {
        let limit = if self.extended.load(Relaxed) { EXTENDED_IDLE_LIMIT } else { IDLE_LIMIT };
        TokioTimer::new().sleep_until(deadline + (limit - IDLE_LIMIT))
    }

    fn now(&self) -> Instant {
        TokioTimer::new().now()
    }
}

/// Returns once `closing` is cancelled and every request under way has been answered.
pub async fn until_closed(mut listener: TcpListener, app: Router, closing: &CancellationToken) {
    let connections = TaskTracker::new();
    // axum's `accept` waits out errors such as having no file descriptor to spare.
    while let Some((stream, peer)) =
        closing.run_until_cancelled(Listener::accept(&mut listener)).await
    {
        connections.spawn(converse(stream, peer, app.clone(), closing.clone()));
    }
    drop(listener);
    connections.close();
    connections.wait().await;
}

async fn converse(stream: TcpStream, peer: SocketAddr, app: Router, closing: CancellationToken) {
    stream.set_nodelay(true).ok();
    let Ok(ours) = stream.local_addr() else { return };
    let (app, idle) = (TowerToHyperService::new(app), IdleTimer::default());
    let mut http = http1::Builder::new();
    http.timer(idle.clone()).header_read_timeout(IDLE_LIMIT);
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        request.extensions_mut().insert(ArrivedAt(ours));
        request.extensions_mut().insert(idle.clone());
        app.call(request)
    });
    let stream = TokioIo::new(StallGuard::new(stream, STALL_LIMIT));
    let mut connection = pin!(http.serve_connection(stream, service).with_upgrades());
    if closing.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        connection.await.ok();
    }
}
