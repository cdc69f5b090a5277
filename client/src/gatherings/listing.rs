//! A row that leads to a night, a club or a tournament.

use leptos::prelude::*;

pub fn listing(
    href: String,
    name: String,
    particulars: String,
    verb: &'static str,
) -> impl IntoView {
    view! {
        <li>
            <a class="listing" href=href>
                <span class="listing-words"><b><bdi>{name}</bdi></b><small>{particulars}</small></span>
                <span class="listing-verb">{verb}</span>
            </a>
        </li>
    }
}
