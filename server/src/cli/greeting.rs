//! What `pete serve` prints once it is listening.

use std::net::SocketAddr;

use crossterm::style::{Color, Stylize};
use qrcode::{QrCode, render::unicode::Dense1x2};

use crate::{
    plumbing::lan::{self, Interface},
    settings::{LogFormat, Settings},
};

const OPEN: &str = "Pete's Casino is open at";

/// Programs read the address in the first line.
pub fn greeting(
    settings: &Settings,
    bound: SocketAddr,
    interfaces: Vec<Interface>,
    in_terminal: bool,
) -> String {
    let port = bound.port();
    let (mut lines, shared) = match (&settings.public_url, &lan::origins(bound, interfaces)[..]) {
        (Some(url), _) => {
            (vec![format!("{OPEN} {url} (listening on http://{bound})")], Some(url.to_string()))
        }
        (None, origins) if bound.ip().is_unspecified() => {
            let others = match origins {
                [] => "This machine is on no network, so no other device can open it yet.".into(),
                _ => format!("Other devices can open {}", origins.join(" or ")),
            };
            (vec![format!("{OPEN} http://localhost:{port}"), others], origins.first().cloned())
        }
        (None, []) => {
            let advice = format!("To let other devices in, add --listen 0.0.0.0:{port}");
            (vec![format!("{OPEN} http://{bound}"), advice], None)
        }
        (None, [origin, ..]) => (vec![format!("{OPEN} {origin}")], Some(origin.clone())),
    };
    if in_terminal || settings.log_format == LogFormat::Text {
        lines.extend(shared.and_then(|address| qr_code(&address, in_terminal)));
    }
    lines.join("\n")
}

/// The ink is the light part, which suits a dark screen. A terminal is told the colours, so that a
/// light one does not show the code's negative.
fn qr_code(address: &str, in_terminal: bool) -> Option<String> {
    let code = QrCode::new(address).ok()?;
    let drawn = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let paint = |line: &str| line.with(Color::White).on(Color::Black).to_string();
    Some(if in_terminal { drawn.lines().map(paint).collect::<Vec<_>>().join("\n") } else { drawn })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Sources;

    fn printed(toml: &str, bound: &str, addresses: &[&str]) -> String {
        let mut sources = Sources::default();
        sources.add_toml(toml).unwrap();
        let interfaces = addresses.iter().map(|address| Interface {
            name: "eth0".to_owned(),
            address: address.parse().unwrap(),
            tunnel: false,
        });
        let settings = Settings::read(&sources).unwrap();
        greeting(&settings, bound.parse().unwrap(), interfaces.collect(), false)
    }

    #[test]
    fn the_address_for_other_devices_comes_with_its_code() {
        let network = ["10.0.0.5", "192.168.1.20"];
        let everywhere = "http://localhost:81\n\
                          Other devices can open http://192.168.1.20:81 or http://10.0.0.5:81";
        let proxied = "https://casino.example/ (listening on http://127.0.0.1:81)";
        for (toml, bound, words, address) in [
            ("", "0.0.0.0:81", everywhere, "http://192.168.1.20:81"),
            ("", "10.0.0.5:81", "http://10.0.0.5:81", "http://10.0.0.5:81"),
            (
                "public_url = 'https://casino.example'",
                "127.0.0.1:81",
                proxied,
                "https://casino.example/",
            ),
        ] {
            let code = qr_code(address, false).unwrap();
            assert_eq!(printed(toml, bound, &network), format!("{OPEN} {words}\n{code}"));
        }
    }

    #[test]
    fn there_is_no_code_where_nobody_could_use_it() {
        for (toml, bound, network, last_words) in [
            ("", "127.0.0.1:81", &["10.0.0.5"][..], "add --listen 0.0.0.0:81"),
            ("", "0.0.0.0:81", &[], "no other device can open it yet."),
            ("log_format = 'json'", "0.0.0.0:81", &["10.0.0.5"], "can open http://10.0.0.5:81"),
        ] {
            assert!(printed(toml, bound, network).ends_with(last_words), "{toml} {bound}");
        }
    }
}
