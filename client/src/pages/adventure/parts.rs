//! Pieces that several of the adventure's pages are made of.

use leptos::prelude::*;
use pete_shared::adventure::Token;

use crate::{browser::url_escape, ui::hint};

/// A push can hold thousands of rows, which a phone should not draw at once.
pub const PAGE: usize = 40;

pub fn sheet_path(token: &Token) -> String {
    format!("/adventure/who/{}", url_escape(&token.0))
}

/// A row whose name leads to a sheet, unless its adventurer has opted out of the news.
pub fn person(name: String, token: Option<Token>, particulars: String, end: AnyView) -> AnyView {
    let words = view! { <span class="entry-words"><b><bdi>{name}</bdi></b><small>{particulars}</small></span> };
    let words = match token.filter(|token| !token.0.is_empty()) {
        Some(token) => {
            view! { <a class="adventurer" href=sheet_path(&token)>{words}</a> }.into_any()
        }
        None => words.into_any(),
    };
    view! { <li class="entry">{words}{end}</li> }.into_any()
}

/// A panel of rows, a page at a time. It keeps its length as pushes come.
pub fn listing<T: Clone + PartialEq + Send + Sync + 'static>(
    (title, if_empty): (&'static str, &'static str),
    rows: impl Fn() -> Vec<T> + Send + Sync + 'static,
    row: impl Fn(T) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let (rows, most) = (Memo::new(move |_| rows()), RwSignal::new(PAGE));
    let length = Signal::derive(move || rows.read().len());
    let shown = move || Vec::from_iter(rows.read().iter().take(most.get()).cloned().map(&row));
    paged(title, if_empty, (length, most), shown.into_any())
}

fn paged(
    title: &'static str,
    if_empty: &'static str,
    (length, most): (Signal<usize>, RwSignal<usize>),
    rows: AnyView,
) -> AnyView {
    view! {
        <section class="panel" aria-label=title>
            <h2>{title}</h2>
            {move || (length.get() == 0).then(|| hint(if_empty))}
            <ul>{rows}</ul>
            <Show when=move || { length.get() > most.get() }>
                <button class="button" on:click=move |_| *most.write() += PAGE>"Show more"</button>
            </Show>
        </section>
    }
    .into_any()
}

pub fn figure(name: &'static str, value: String, note: Option<String>) -> AnyView {
    view! { <div><dt>{name}</dt><dd>{value}{note.map(|note| view! { <small>{note}</small> })}</dd></div> }.into_any()
}

pub fn health_bar(left: i64, most: i64) -> AnyView {
    let share = (left as f64 / most.max(1) as f64).clamp(0.0, 1.0);
    view! { <div class="health" aria-hidden="true"><i style:width=format!("{:.0}%", share * 100.0)></i></div> }.into_any()
}
