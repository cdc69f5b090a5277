//! The parts of a page of results.

use leptos::prelude::*;
use pete_shared::protocol::{Payment, PlayerRef};

use crate::ui::{face_of, hint};

pub fn podium_step(
    rank: u32,
    player: Option<PlayerRef>,
    name: String,
    figure: AnyView,
) -> impl IntoView {
    let face = face_of(player, &name);
    view! { <li data-rank=rank>{face}<b><bdi>{name}</bdi></b>{figure}<span class="step">{rank}</span></li> }
}

#[component]
pub fn Payments(payments: Memo<Vec<Payment>>) -> impl IntoView {
    view! {
        <section class="panel" aria-label="Who pays whom">
            <h2>"Who pays whom"</h2>
            {move || payments.read().is_empty().then(|| hint("Everyone is square."))}
            <ul>{move || payments.get().into_iter().map(payment).collect_view()}</ul>
        </section>
    }
}

fn payment(Payment { from, to, amount }: Payment) -> impl IntoView {
    view! {
        <li class="entry">
            <span class="entry-words"><span><b><bdi>{from}</bdi></b> " pays " <b><bdi>{to}</bdi></b></span></span>
            <b class="net">{amount.to_string()}</b>
        </li>
    }
}
