//! Where settings come from, and what a bad one says.

use super::Pete;

const TOKEN: [&str; 2] = ["token", "ana"];
const SERVE: [&str; 3] = ["serve", "--listen", "127.0.0.1:0"];

#[tokio::test]
async fn a_flag_beats_the_environment_which_beats_the_file() {
    let mut pete = Pete::new();
    let made = |pete: &Pete| ["file.db", "variable.db", "flag.db"].map(|file| pete.has(file));
    pete.write("pete.toml", "database = 'sqlite://file.db'");
    pete.variables = vec![("PETE_DATABASE", "sqlite://variable.db"), ("PETE_GOGOBEES_OWN", "1")];
    pete.run(&["token", "ana", "--database", "sqlite://flag.db"]).await.succeeded();
    assert_eq!(made(&pete), [false, false, true]);
    pete.run(&TOKEN).await.succeeded();
    assert_eq!(made(&pete), [false, true, true]);
    pete.variables.clear();
    pete.run(&TOKEN).await.succeeded();
    assert_eq!(made(&pete), [true, true, true]);
}

#[tokio::test]
async fn a_bad_setting_stops_start_up_and_is_named() {
    let mut pete = Pete::new();
    pete.run(&["serve", "--lisen", "x"]).await.stopped_naming("--lisen");
    pete.run(&["token", "ana", "--rake-bps", "-1"]).await.stopped_naming("--rake-bps");
    for (line, key) in [
        ("lisen = 'x'", "lisen"),
        ("turn_seconds = 0", "turn_seconds"),
        ("idle_seconds = 1.5", "idle_seconds"),
        ("rake_bps = 10001", "rake_bps"),
        ("bank = house", "bank"),
        ("public_url = 'casino.example'", "public_url"),
        ("trusted_proxies = ['nginx']", "trusted_proxies"),
        ("admins = 'two words'", "admins"),
        ("bank = 'gogobee'", "ingest_token"),
        ("oidc_client_id = 'pete'", "oidc_issuer"),
        ("oidc_discovery_url = 'http://127.0.0.1/found'", "oidc_issuer"),
        ("oidc_discovery_url = 'auth.example'", "oidc_discovery_url"),
        ("backup_dir = 'backups'\nbackup_keep = 0", "backup_keep"),
        ("backup_seconds = 3600", "backup_dir"),
        ("backup_keep = 3", "backup_dir"),
        ("backup_dir = 'backups'\ndatabase = 'postgres:///pete?host=/nowhere'", "backup_dir"),
    ] {
        pete.write("pete.toml", line);
        pete.run(&SERVE).await.stopped_naming(&format!("`{key}`"));
    }
    pete.write("pete.toml", "");
    pete.variables = vec![("PETE_RATE_LIMIT", "lots")];
    pete.run(&SERVE).await.stopped_naming("PETE_RATE_LIMIT");
    assert!(!pete.has("pete.db"));
}

#[tokio::test]
async fn what_was_pasted_in_by_accident_is_named() {
    let pete = Pete::new();
    for (text, cause) in [
        ("rake_bps = 1\nbank =\u{a0}'house'", "line 2 (`bank`): there is a no-break space"),
        ("bank\u{a0}= 'house'", "no-break space"),
        ("\u{a0}\u{a0}bank = 'house'", "no-break space"),
        ("rake_bps = 250\u{a0}\n", "no-break space"),
        ("bank = 'house'\n\u{a0}\nrake_bps = 1", "line 2: there is a no-break space"),
        ("bank = “house”", "curly"),
        ("```toml\nbank = 'house'\n```", "line 1: this is a Markdown code fence"),
    ] {
        pete.write("pete.toml", text);
        pete.run(&TOKEN).await.stopped_naming(cause);
    }
}

#[tokio::test]
async fn no_error_repeats_a_secret() {
    let pete = Pete::new();
    for (line, key) in [
        ("ingest_token = hunter2", "ingest_token"),
        ("ingest_token = \"hunter2", "ingest_token"),
        ("ingest_tokn = 'hunter2'", "ingest_tokn"),
        ("oidc_client_secret = { a = 'hunter2' }", "oidc_client_secret"),
        ("database = 'postgres://pete:hunter2@localhost:port/pete'", "database"),
    ] {
        pete.write("pete.toml", line);
        let ran = pete.run(&SERVE).await.stopped_naming(key);
        assert!(!ran.err.contains("hunter2"), "{ran:?}");
    }
}

#[tokio::test]
async fn the_file_is_read_however_an_editor_saved_it() {
    let text = "\u{feff}# Zoë's casino\r\nrake_bps = 250\r\ndatabase = \"sqlite://zoë.db\"\r\n";
    let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.as_bytes(), &little, &big] {
        let pete = Pete::new();
        pete.write("pete.toml", bytes);
        pete.run(&TOKEN).await.succeeded();
        assert!(pete.has("zoë.db"));
    }
}

#[tokio::test]
async fn a_database_refuses_the_other_bank() {
    for (first, other) in [("house", "gogobee"), ("gogobee", "house")] {
        let pete = Pete::new();
        pete.write("pete.toml", "ingest_token = 'secret'\nmatrix_server = 'example.org'");
        pete.run(&["token", "ana", "--bank", first]).await.succeeded();
        for command in [&TOKEN[..], &SERVE] {
            pete.run(&[command, &["--bank", other]].concat()).await.stopped_naming("`bank`");
        }
    }
}
