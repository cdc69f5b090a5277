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
        Self::with(|_| String::new()).await
    }

    async fn under_gogobee() -> Self {
        Self::with(|_| "bank = 'gogobee'\nmatrix_server = 'example.org'".to_owned()).await
    }

    /// `more` makes further settings from the provider's address.
    async fn with(more: impl FnOnce(&str) -> String) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let issuer = format!("http://{}", listener.local_addr().unwrap());
        let provider = Arc::new(Mutex::new(Provider::default()));
        provider.lock().issuer.clone_from(&issuer);
        let routes = provider::routes(provider.clone());
        tokio::spawn(axum::serve(listener, routes.clone().nest("/moved", routes)).into_future());
        let settings = format!(
            "oidc_issuer = '{issuer}'\noidc_client_id = 'pete'\noidc_client_secret = 'shh'"
        );
        let settings = format!("{settings}\n{}", more(&issuer));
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
        json!({"aud": "another", "azp": "pete"}),
        json!({"aud": ["pete", "another"]}),
        json!({"aud": ["pete", "another"], "azp": "another"}),
        json!({"azp": "another"}),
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

#[tokio::test]
async fn a_token_may_have_other_audiences_if_it_was_issued_to_us() {
    let door = Door::open().await;
    let reply = door.sign_in("ana", json!({"aud": ["project", "pete"], "azp": "pete"})).await;
    assert_eq!(door.username(&reply).await, "ana");
}

#[tokio::test]
async fn es512_is_checked() {
    let door = Door::open().await;
    door.provider.lock().es512 = true;
    for key in 1..=4 {
        door.provider.lock().key = key;
        assert_eq!(door.username(&door.sign_in("ana", json!({})).await).await, "ana");
    }
    door.provider.lock().forger = Some(9);
    door.app.refuses("signin_required", door.sign_in("ana", json!({}))).await;
}

#[tokio::test]
async fn discovery_may_be_anywhere_but_must_name_the_issuer() {
    let at =
        |path: &'static str| move |issuer: &str| format!("oidc_discovery_url = '{issuer}{path}'");
    let nowhere = Door::with(at("/nowhere")).await;
    nowhere.app.visitor().get("/auth/login").await.refused("unavailable");

    let door = Door::with(at("/moved/.well-known/openid-configuration?policy=members")).await;
    door.provider.lock().issuer.push('/');
    door.app.visitor().get("/auth/login").await.refused("unavailable");
    door.provider.lock().issuer.pop();
    assert_eq!(door.username(&door.sign_in("ana", json!({})).await).await, "ana");
}

#[tokio::test]
async fn only_the_gogobee_bank_needs_a_username_that_matrix_could_have() {
    let (house, gogobee) = (Door::open().await, Door::under_gogobee().await);
    let long = "a".repeat(41);
    for (username, name) in [
        ("Q", "Q"),
        ("ana@example.org", "ana@example.org"),
        ("\u{212a}im", "\u{212a}im"),
        (&long, "Player"),
    ] {
        gogobee.app.refuses("forbidden", gogobee.sign_in(username, json!({}))).await;
        let first = house.browser(&house.sign_in(username, json!({})).await);
        let me = first.get("/api/me").await.ok();
        assert_eq!((&me["name"], &me["username"]), (&json!(name), &Value::Null));
        first.open_table(json!({})).await;
        assert_eq!(house.browser(&house.sign_in(username, json!({})).await).chips().await, 4500);
    }
}

#[tokio::test]
async fn a_renamed_subject_is_told_which_account_is_theirs() {
    let door = Door::under_gogobee().await;
    for username in ["ana", "bo"] {
        door.browser(&door.sign_in(username, json!({})).await);
    }
    door.provider.lock().lies.insert("sub".to_owned(), json!("subject-ana"));
    let arrive_as = async |username| {
        let (browser, callback) = door.begin(username, "/cage").await;
        browser.with("accept", "text/html").get(&callback).await
    };
    for username in ["anna", "Aña"] {
        let page = arrive_as(username).await;
        for words in ["still <b>ana</b>", "@ana:example.org", r#"<a href="/cage">Carry on"#] {
            assert!(page.text.contains(words), "{page:?}");
        }
        let ana =
            door.app.visitor().with("cookie", page.header("set-cookie").split(';').next().unwrap());
        assert_eq!(ana.get("/api/me").await.ok()["username"], "ana");
    }
    let refused = arrive_as("bo").await;
    assert!(refused.status == 403 && refused.text.contains("changed back to ana"), "{refused:?}");
    assert_eq!(door.username(&arrive_as("ANA").await).await, "ana");
}

#[tokio::test]
async fn back_after_signing_in_returns_to_the_casino() {
    let door = Door::open().await;
    let (browser, callback) = door.begin("ana", "/cage").await;
    let signed_in = browser.get(&callback).await;
    let session = signed_in.header("set-cookie").split(';').next().unwrap();
    let ana = door.app.visitor().with("cookie", &format!("{session}; pete_next=next=%2Fcage"));
    let again = ana.get(&callback).await;
    assert_eq!((again.status, again.header("location")), (signed_in.status, "/cage"));
    // A guest whose attempt has lapsed must not take it for a success.
    door.app.refuses("invalid", door.app.guest("Bo").await.get(&callback)).await;
}
