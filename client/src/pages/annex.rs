//! What the pages off the front room share: a frame, fetched values, and words for times.

use gloo::timers::future::TimeoutFuture;
use leptos::{prelude::*, task::spawn_local};
use pete_shared::{
    protocol::{ApiError, Bank, Net},
    time::UnixSeconds,
};
use serde::de::DeserializeOwned;

use super::{CASINO, account::AccountButton};
use crate::{
    net,
    session::{put, session},
    ui::{Icon, Light},
};

const RETRY_MS: u32 = 3000;

/// A page off the front room.
#[component]
pub fn Annex(
    #[prop(into)] title: Signal<String>,
    /// The address and name of the page that it is reached from.
    #[prop(default = ("/", "Front room"))]
    back: (&'static str, &'static str),
    children: Children,
) -> impl IntoView {
    Effect::new(move || document().set_title(&format!("{} · {CASINO}", title.get())));
    view! {
        <main class="front annex">
            <header class="front-bar">
                <a class="account" href=back.0><Icon name="back" />{back.1}</a>
                <Light />
                <AccountButton />
            </header>
            <h1><bdi>{title}</bdi></h1>
            {children()}
        </main>
    }
}

/// The front room's ways to the pages that this casino has.
#[component]
pub fn AnnexDoors() -> impl IntoView {
    let session = session();
    let cage = move || session.bank.get() == Some(Bank::Gogobee);
    let adventure = move || session.features.get().adventure;
    let door = |href, name, what| view! { <a class="door" href=href><b>{name}</b><small>{what}</small></a> };
    view! {
        <Show when=move || cage() || adventure()>
            <nav class="doors" aria-label="Other rooms">
                {move || cage().then(|| door("/cage", "The cage", "Buy chips, or cash out"))}
                {move || adventure().then(|| door("/adventure", "Adventure", "Who is out, and what befell them"))}
            </nav>
        </Show>
    }
}

/// Fetches `url` again whenever a signal that it reads changes, or the account does. The last
/// answer stays on show meanwhile, and a failure that may pass is tried again.
pub fn fetched<T: DeserializeOwned + PartialEq + Send + Sync + 'static>(
    url: impl Fn() -> Option<String> + 'static,
) -> RwSignal<Option<Result<T, ApiError>>> {
    let (session, answer, asked) = (session(), RwSignal::new(None), StoredValue::new(0_u32));
    Effect::new(move || {
        session.account.track();
        *asked.write_value() += 1;
        let (Some(url), turn) = (url(), asked.get_value()) else { return put(answer, None) };
        let is_wanted = move || asked.try_get_value() == Some(turn);
        spawn_local(async move {
            while is_wanted() {
                let outcome = match net::get(&url).await {
                    Ok(json) => serde_json::from_str(&json).ok().map(Ok),
                    Err(error) => (!error.code.is_temporary()).then_some(Err(error)),
                };
                if outcome.is_some() && is_wanted() {
                    return put(answer, outcome);
                }
                TimeoutFuture::new(RETRY_MS).await;
            }
        });
    });
    answer
}

pub fn segment(text: &str) -> String {
    js_sys::encode_uri_component(text).into()
}

/// A moment in the reader's own time zone, such as "3 Mar, 14:05".
pub fn when(at: UnixSeconds) -> String {
    const MONTHS: [&str; 12] =
        ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
    let date = js_sys::Date::new(&(at.0 as f64 * 1000.0).into());
    let month = MONTHS.get(date.get_month() as usize).unwrap_or(&"");
    format!("{} {month}, {:02}:{:02}", date.get_date(), date.get_hours(), date.get_minutes())
}

/// Joins the facts that are not empty.
pub fn dotted<const N: usize>(facts: [String; N]) -> String {
    facts.into_iter().filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(" · ")
}

/// Such as "Tier 2", or nothing for a zero.
pub fn counted(label: &str, count: i64) -> String {
    if count == 0 { String::new() } else { format!("{label} {count}") }
}

/// A row of a list: a name over its particulars, and something at the end.
pub fn entry(name: String, particulars: String, end: impl IntoView) -> impl IntoView {
    view! {
        <li class="entry">
            <span class="entry-words"><b><bdi>{name}</bdi></b><small>{particulars}</small></span>
            {end}
        </li>
    }
}

/// `tone` is `waiting`, `good`, `bad` or `plain`.
pub fn stamp(tone: &'static str, word: &'static str) -> impl IntoView + use<> {
    view! { <span class="stamp" data-tone=tone>{word}</span> }
}

pub fn net_figure(net: Net) -> impl IntoView {
    view! { <b class="net" data-sign=net.0.signum()>{net.to_string()}</b> }
}
