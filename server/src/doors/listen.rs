//! Accepts connections, and hangs up on those that do not get to the point.

use std::{net::SocketAddr, pin::pin, time::Duration};

use axum::{Router, extract::ConnectInfo, serve::Listener};
use hyper::{
    Request,
    body::Incoming,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::net::{TcpListener, TcpStream};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

/// How long a connection has to send a request's headers, from opening or from its last response.
const HEADER_LIMIT: Duration = Duration::from_secs(15);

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
    let app = TowerToHyperService::new(app);
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        app.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_LIMIT);
    let mut connection = pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    if closing.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        connection.await.ok();
    }
}
