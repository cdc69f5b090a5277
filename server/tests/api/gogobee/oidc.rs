use std::sync::Arc;

use parking_lot::Mutex;
use reqwest::redirect::Policy;
use tokio::net::TcpListener;

use super::{provider::Provider, *};

struct Door {
    app: TestApp,
    provider: Arc<Mutex<Provider>>,
}

impl Door {
    async fn open() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let issuer = format!("http://{}", listener.local_addr().unwrap());
        let provider = Arc::new(Mutex::new(Provider::default()));
        provider.lock().issuer.clone_from(&issuer);
        tokio::spawn(axum::serve(listener, provider::routes(provider.clone())).into_future());
        let settings = format!(
            "oidc_issuer = '{issuer}'\noidc_client_id = 'pete'\noidc_client_secret = 'shh'"
        );
        Self { app: open_with(&settings).await.0, provider }
    }

    /// Goes as far as the provider's redirect, and answers with the browser and where it is sent.
    async fn begin(&self, username: &str, next: &str) -> (User, String) {
        let login = self.app.visitor().get(&format!("/auth/login?next={next}")).await;
        let browser = self
            .app
            .visitor()
            .with("cookie", login.header("set-cookie").split(';').next().unwrap());
        let client =
            reqwest::Client::builder().no_proxy().redirect(Policy::none()).build().unwrap();
        let typed = client.post(login.header("location")).form(&[("username", username)]);
        let back = typed.send().await.unwrap().headers()["location"].to_str().unwrap().to_owned();
        (browser, back[back.find("/auth/callback").unwrap()..].to_owned())
    }

    async fn sign_in(&self, username: &str, lies: Value) -> Reply {
        self.provider.lock().lies = lies.as_object().unwrap().clone();
        let (browser, callback) = self.begin(username, "/cage").await;
        browser.get(&callback).await
    }

    fn browser(&self, signed_in: &Reply) -> User {
        assert_eq!(signed_in.status, 303, "{signed_in:?}");
        self.app.visitor().with("cookie", signed_in.header("set-cookie").split(';').next().unwrap())
    }

    async fn username(&self, signed_in: &Reply) -> Value {
        self.browser(signed_in).get("/api/me").await.ok()["username"].clone()
    }
}

#[tokio::test]
async fn a_sign_in_survives_a_restart_and_returns_to_this_site() {
    let mut door = Door::open().await;
    for (next, lands) in [("/adventure%3Fa=1%26b", "/adventure?a=1&b"), ("//elsewhere.test", "/")] {
        let (browser, callback) = door.begin(" Ana ", next).await;
        door.app.restart().await;
        let reply = browser.get(&callback).await;
        assert_eq!((reply.header("location"), door.username(&reply).await), (lands, json!("ana")));
        door.app.refuses("signin_required", browser.get(&callback)).await;
    }
}

#[tokio::test]
async fn a_wrong_state_is_refused() {
    let door = Door::open().await;
    let ((ana, callback), (bo, _)) = (door.begin("ana", "/").await, door.begin("bo", "/").await);
    door.app.refuses("invalid", ana.get(&format!("{callback}0"))).await;
    door.app.refuses("invalid", bo.get(&callback)).await;
    door.app.refuses("invalid", door.app.visitor().get(&callback)).await;
    assert_eq!(door.username(&ana.get(&callback).await).await, "ana");
}

#[tokio::test]
async fn a_token_that_is_not_for_this_sign_in_is_refused() {
    let door = Door::open().await;
    for lie in [
        json!({"nonce": "another"}),
        json!({"exp": 1_000_000}),
        json!({"aud": "another"}),
        json!({"iss": "http://127.0.0.1/another"}),
    ] {
        door.app.refuses("signin_required", door.sign_in("ana", lie)).await;
    }
    door.provider.lock().forger = Some(9);
    door.app.refuses("signin_required", door.sign_in("ana", json!({}))).await;
}

#[tokio::test]
async fn a_localpart_stays_with_its_first_subject() {
    let door = Door::open().await;
    let namesake = door.app.guest("Not her").await;
    namesake
        .post("/auth/register", json!({"username": "ana", "password": "long enough"}))
        .await
        .ok();
    let ana = door.browser(&door.sign_in("ana", json!({})).await);
    ana.open_table(json!({})).await;
    assert_eq!((namesake.chips().await, door.app.program("ana").await.chips().await), (5000, 4500));

    door.app.refuses("forbidden", door.sign_in("ANA", json!({"sub": "another"}))).await;
    door.app.refuses("forbidden", door.sign_in("\u{212a}im", json!({}))).await;
    let renamed = door.sign_in("bo", json!({"sub": "subject-ana"})).await;
    assert_eq!(door.username(&renamed).await, "ana");
}

#[tokio::test]
async fn the_provider_may_start_late_and_change_its_key() {
    let door = Door::open().await;
    door.provider.lock().down = true;
    door.app.visitor().get("/auth/login").await.refused("unavailable");
    door.provider.lock().down = false;
    for key in [1, 2] {
        door.provider.lock().key = key;
        assert_eq!(door.username(&door.sign_in("ana", json!({})).await).await, "ana");
    }
}
