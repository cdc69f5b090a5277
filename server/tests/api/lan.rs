//! Links that are made on the host's own machine. The server is on loopback, whatever `listen` says.

use qrcode::{QrCode, render::svg};

use crate::support::*;

const EVERYWHERE: &str = "listen = '0.0.0.0:0'";

/// Checks each kind of link that someone gets who calls the casino `host`.
async fn links_lead_to(app: &TestApp, host: &str, site: &str) -> User {
    let ana = app.guest("Ana").await.with("host", host);
    let table = ana.open_table(json!({})).await;
    let code = QrCode::new(format!("{site}/table/{table}")).unwrap().render::<svg::Color>().build();
    assert!(ana.get(&format!("/api/tables/{table}/qr.svg")).await.text == code, "{host}");
    let handoff = ana.post("/auth/handoff", json!({})).await.ok();
    assert!(handoff["url"].as_str().unwrap().starts_with(&format!("{site}/auth/")), "{handoff}");
    ana
}

#[tokio::test]
async fn a_link_made_at_localhost_names_the_address_on_the_network() {
    let app = TestApp::with(EVERYWHERE).await;
    let site = format!("http://192.168.1.20:{}", app.site.address().await.port());
    for host in ["localhost:8080", "pete.localhost", "127.0.0.1:8080", "[::1]:8080", "0.0.0.0:80"] {
        let page = links_lead_to(&app, host, &site).await.get("/admin").await.text;
        assert!(
            page.contains(&format!(r#"id="site" name="site" content="{site}"></head>"#)),
            "{page}"
        );
        assert!(page.ends_with("</html>"), "{page}");
    }
}

#[tokio::test]
async fn any_other_link_keeps_its_address() {
    let named = format!("{EVERYWHERE}\npublic_url = 'https://casino.example'");
    for (settings, host, site) in [
        (EVERYWHERE, "10.0.0.5:8080", "http://10.0.0.5:8080"),
        (EVERYWHERE, "localhost.example", "http://localhost.example"),
        (&named, "localhost:8080", "https://casino.example"),
        ("", "localhost:8080", "http://localhost:8080"),
    ] {
        let app = TestApp::with(settings).await;
        let page = links_lead_to(&app, host, site).await.get("/admin").await.text;
        assert!(page.contains("</head>") && !page.contains(r#"id="site""#), "{page}");
    }
}
