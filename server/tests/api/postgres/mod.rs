//! What only PostgreSQL has. `./dev test` runs these, and the rest again, on a throwaway cluster.

mod commands;
mod faults;
mod nights;
mod nodes;
mod races;
mod schema;
mod tournaments;

use crate::{binary::Pete, support::*};

async fn new_database() -> Books {
    test_cluster().expect("PETE_TEST_POSTGRES names no cluster").create_beside().await
}

/// The real binary, set to use these books.
fn pete_on(books: &Books, settings: &str) -> Pete {
    let pete = Pete::new();
    pete.write("pete.toml", format!("database = '{}'\n{settings}", books.url()));
    pete
}

/// The same caller, at another node.
fn at(site: &Site, user: &User) -> User {
    let mut user = user.clone();
    user.site = site.clone();
    user
}

/// Two nodes in this process, on one clock.
async fn two_nodes(settings: &str) -> (TestApp, Node) {
    let app = TestApp::on(new_database().await, settings).await;
    let other = app.another_node().await;
    (app, other)
}
