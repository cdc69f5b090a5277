//! What Prometheus is told. Counting a move takes no lookup or allocation, and whatever the database
//! knows is read only when somebody scrapes.

use std::time::Duration;

use pete_shared::protocol::ErrorCode;
use prometheus_client::{
    encoding::text,
    metrics::{
        counter::Counter,
        family::Family,
        gauge::{ConstGauge, Gauge},
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

/// The whole casino, on every node, in a few numbers.
pub struct Census {
    pub live_tables: i64,
    pub impounded_tables: i64,
    pub players_in_games: i64,
    pub claimed_escrow: i64,
    pub house_chips: i64,
}

type Labelled = Family<[(&'static str, String); 1], Counter>;

pub struct Metrics {
    /// Open sockets and streams.
    pub connections: Gauge,
    pub housekeeping_failures: Counter,
    pub task_restarts: Counter,
    commands: Histogram,
    refusals: Labelled,
    /// By the first digit of the status.
    responses: [Counter; 5],
    responses_by_class: Labelled,
}

impl Default for Metrics {
    fn default() -> Self {
        let by_class = Labelled::default();
        let class = |digit: u8| by_class.get_or_create(&[("status", format!("{digit}xx"))]).clone();
        Self {
            connections: Gauge::default(),
            housekeeping_failures: Counter::default(),
            task_restarts: Counter::default(),
            commands: Histogram::new(exponential_buckets(0.000_25, 2.0, 15)),
            refusals: Labelled::default(),
            responses: [1, 2, 3, 4, 5].map(class),
            responses_by_class: by_class,
        }
    }
}

impl Metrics {
    pub fn command(&self, refused: Option<ErrorCode>, took: Duration) {
        self.commands.observe(took.as_secs_f64());
        if let Some(code) = refused {
            let code = serde_json::json!(code).as_str().unwrap_or_default().to_owned();
            self.refusals.get_or_create(&[("code", code)]).inc();
        }
    }

    pub fn response(&self, status: u16) {
        self.responses.get(usize::from(status / 100).saturating_sub(1)).map(Counter::inc);
    }

    /// In the OpenMetrics text format.
    pub fn report(&self, census: &Census) -> String {
        let mut all = Registry::with_prefix("pete");
        all.register(
            "command_seconds",
            "Time to commit or refuse a command",
            self.commands.clone(),
        );
        all.register("refusals", "Commands refused", self.refusals.clone());
        all.register("http_responses", "HTTP responses", self.responses_by_class.clone());
        all.register("connections", "Open sockets and streams", self.connections.clone());
        all.register("housekeeping_failures", "Failed sweeps", self.housekeeping_failures.clone());
        all.register("task_restarts", "Background tasks that panicked", self.task_restarts.clone());
        for (name, help, value) in [
            ("live_tables", "Tables open or playing", census.live_tables),
            ("impounded_tables", "Tables that wait for an admin", census.impounded_tables),
            ("players_in_games", "People at a table or in a round", census.players_in_games),
            ("claimed_escrow", "Claimed requests with no verdict", census.claimed_escrow),
            ("house_chips", "The balance of the house's account", census.house_chips),
        ] {
            all.register(name, help, ConstGauge::new(value));
        }
        let mut report = String::new();
        // Writing to a string cannot fail.
        text::encode(&mut report, &all).ok();
        report
    }
}
