//! Nights and clubs, through their doors.

mod closed;
mod clubs;
mod doors;
mod evening;
mod money;
mod points;
mod seating;

use std::time::Duration;

use crate::support::*;

async fn guests<const N: usize>(app: &TestApp, names: [&str; N]) -> [User; N] {
    let mut users = Vec::new();
    for name in names {
        users.push(app.guest(name).await);
    }
    users.try_into().ok().unwrap()
}

/// Lets the nights act on what their tables have told them.
async fn sweep(app: &TestApp) {
    app.pass(Duration::ZERO).await;
}

/// Ana and Bo buy in for 1,000. Bo folds his small blind, and Ana ends the night 10 up.
async fn short_evening(night: &Night, [ana, bo]: [&User; 2]) -> Value {
    night.sit(ana, 1000).await;
    let table = night.sit(bo, 1000).await["table"]["id"].clone();
    night.order("start").await;
    ana.play("deal").await;
    bo.play("fold").await;
    night.order("end").await;
    table
}
