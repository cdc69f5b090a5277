//! Callers and the replies that they get. Bodies stay JSON, so that a renamed field fails a test.

use std::{fmt, net::SocketAddr};

use reqwest::{
    Client, Method, RequestBuilder,
    header::{HeaderMap, HeaderValue},
    redirect::Policy,
};
use tokio::sync::watch;

use super::{STATE, Value, json, number, soon};

/// Where the server is. Its users follow it across restarts, and wait while it is down.
#[derive(Clone, Default)]
pub struct Site(watch::Sender<Option<SocketAddr>>);

impl Site {
    pub fn move_to(&self, address: Option<SocketAddr>) {
        self.0.send_replace(address);
    }

    pub async fn address(&self) -> SocketAddr {
        soon(self.0.subscribe().wait_for(Option::is_some)).await.unwrap().unwrap()
    }

    pub fn visitor(&self) -> User {
        let client = Client::builder().no_proxy().redirect(Policy::none()).build().unwrap();
        User { site: self.clone(), client, headers: HeaderMap::new() }
    }

    pub async fn guest(&self, name: &str) -> User {
        self.visitor().enter("/auth/guest", json!({ "name": name })).await
    }
}

#[derive(Clone)]
pub struct User {
    pub site: Site,
    pub(super) headers: HeaderMap,
    client: Client,
}

impl User {
    /// The same caller, sending one more header.
    pub fn with(&self, header: &'static str, value: &str) -> Self {
        let mut user = self.clone();
        user.headers.insert(header, HeaderValue::from_str(value).unwrap());
        user
    }

    pub fn bearing(&self, token: &str) -> Self {
        self.with("authorization", &format!("Bearer {token}"))
    }

    pub fn token(&self) -> &str {
        self.headers["authorization"].to_str().unwrap().strip_prefix("Bearer ").unwrap()
    }

    /// Posts to a route that signs a browser in, and keeps the cookie.
    pub async fn enter(&self, path: &str, body: Value) -> Self {
        let reply = self.post(path, body).await;
        reply.ok();
        self.with("cookie", reply.header("set-cookie").split(';').next().unwrap())
    }

    pub async fn get(&self, path: &str) -> Reply {
        self.send(Method::GET, path, "").await
    }

    pub async fn post(&self, path: &str, body: Value) -> Reply {
        self.send(Method::POST, path, &body.to_string()).await
    }

    pub async fn delete(&self, path: &str) -> Reply {
        self.send(Method::DELETE, path, "").await
    }

    pub async fn send(&self, method: Method, path: &str, body: &str) -> Reply {
        self.try_send(method, path, body).await.unwrap()
    }

    /// Fails if the connection does.
    pub async fn try_send(&self, method: Method, path: &str, body: &str) -> reqwest::Result<Reply> {
        let asked = format!("{method} {path} {body:.200}");
        let response = soon(self.request(method, path).await.body(body.to_owned()).send()).await?;
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        Ok(Reply::new(asked, status, headers, &soon(response.bytes()).await?))
    }

    pub(super) async fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let url = format!("http://{}{path}", self.site.address().await);
        self.client.request(method, url).headers(self.headers.clone())
    }

    pub async fn state(&self) -> Value {
        self.get(STATE).await.ok()
    }

    pub async fn chips(&self) -> i64 {
        number(&self.state().await["chips"])
    }
}

pub struct Reply {
    pub asked: String,
    pub status: u16,
    pub body: Value,
    pub text: String,
    pub bytes: Vec<u8>,
    headers: HeaderMap,
}

/// Without `bytes`, which would bury the rest.
impl fmt::Debug for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { asked, status, text, headers, .. } = self;
        write!(f, "{asked} answered {status}: {text}\n{headers:?}")
    }
}

impl Reply {
    pub(super) fn new(asked: String, status: u16, headers: HeaderMap, body: &[u8]) -> Self {
        let text = String::from_utf8_lossy(body).into_owned();
        Self {
            asked,
            status,
            headers,
            text,
            bytes: body.to_vec(),
            body: serde_json::from_slice(body).unwrap_or_default(),
        }
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{self:#?}");
        self.body.clone()
    }

    #[track_caller]
    pub fn refused(self, code: &str) -> Self {
        let status = match code {
            "invalid" => 400,
            "signin_required" => 401,
            "forbidden" => 403,
            "not_found" => 404,
            "conflict" => 409,
            "too_large" => 413,
            "rate_limited" => 429,
            "unavailable" => 503,
            _ => panic!("{code} is not an error code"),
        };
        assert_eq!((self.status, self.body["code"].as_str()), (status, Some(code)), "{self:#?}");
        assert!(self.body["error"].as_str().is_some_and(|why| !why.is_empty()), "{self:#?}");
        self
    }

    /// Empty if there is no such header.
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }
}
