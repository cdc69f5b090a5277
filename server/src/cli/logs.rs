//! The log, which goes to standard error.

use std::io;

use tracing::Level;
use tracing_subscriber::{filter::Targets, layer::SubscriberExt, util::SubscriberInitExt};

use crate::settings::{LogFormat, Settings};

pub fn start(settings: &Settings) {
    // Below their warnings, libraries log whole messages, which can hold cards and secrets.
    let wanted = Targets::new()
        .with_target("pete_server", settings.log_level)
        .with_default(settings.log_level.min(Level::WARN));
    let log = tracing_subscriber::registry().with(wanted);
    let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr).with_target(false);
    match settings.log_format {
        LogFormat::Text => log.with(lines).init(),
        LogFormat::Json => log.with(lines.json().flatten_event(true)).init(),
    }
}
