//! Table talk: a column on a wide screen, and on a narrow one a drawer that the felt makes room for.

use leptos::prelude::*;
use pete_shared::{
    ids::{HandNo, Seat},
    protocol::Action,
    text::CHAT_LINE,
};

use super::{
    actions::{Actions, actions},
    shown::shown_table,
};
use crate::{
    session::session,
    ui::{Counter, Icon, Submission},
};

#[component]
pub fn ChatButton() -> impl IntoView {
    let Actions { shown, table, chatting: open, .. } = actions();
    Effect::new(move || {
        if let (true, Some(last)) = (open.get(), shown.chat.read().last()) {
            shown.mark_read(table, last.id);
        }
    });
    let unread = Memo::new(move |_| {
        let read = shown.chat_read.get();
        shown.chat.read().iter().filter(|line| !line.mine && Some(line.id) > read).count()
    });
    let label = move || match unread.get() {
        0 => "Chat".to_owned(),
        count => format!("Chat, {count} unread"),
    };
    view! {
        <button
            class="tool chat-button"
            aria-label=label
            data-means="chat"
            aria-expanded=move || open.get().to_string()
            on:click=move |_| open.update(|open| *open = !*open)
        >
            <Icon name="chat" />
            <Show when=move || { unread.get() > 0 }><span class="badge">{unread}</span></Show>
        </button>
    }
}

#[component]
pub fn Chat() -> impl IntoView {
    let (shown, open) = (shown_table(), actions().chatting);
    let may_speak = move || shown.you().is_some() && shown.info(|table| table.status.is_live());
    let muted = move || {
        let silenced = |seat: Seat| shown.info(|table| table.quiet || table.muted.contains(&seat));
        shown.you().is_some_and(|you| silenced(you.seat)) && !shown.is_host()
    };
    let why_not = move || match (muted(), shown.info(|table| table.quiet)) {
        (true, true) => "The host has muted the chat.",
        (true, false) => "The host has muted you.",
        (false, _) => "Only seated players can talk.",
    };
    view! {
        <aside class="chat" class:open=open aria-label="Table talk">
            <h2>"Table talk"</h2>
            <div class="chat-scroll" tabindex="0" role="log" aria-label="Messages">
                <ol>
                    <For each=move || shown.chat.get() key=|line| (line.id, line.mine) let:line>
                        <li class:mine=line.mine>
                            <bdi class="who">{line.name}</bdi>
                            <small>{stamp(line.hand_no)}</small>
                            <p dir="auto">{line.body}</p>
                        </li>
                    </For>
                </ol>
                <Show when=move || shown.chat.read().is_empty()>
                    <p class="hint">"Nobody has said a word yet."</p>
                </Show>
            </div>
            <Show
                when=move || may_speak() && !muted()
                fallback=move || view! { <p class="hint">{why_not}</p> }
            >
                <Composer />
            </Show>
        </aside>
    }
}

fn stamp(hand: HandNo) -> String {
    if hand == HandNo(0) { "before the deal".to_owned() } else { format!("hand {hand}") }
}

#[component]
fn Composer() -> impl IntoView {
    let (session, game, submission) = (session(), actions().game, Submission::default());
    let typed = RwSignal::new(String::new());
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let draft = typed.get();
        submission.run(async move {
            session.send(Action::Say { game, body: CHAT_LINE.clean(&draft)? }).await?;
            // They may have begun their next line while this one was on its way.
            typed.try_update(|typed| {
                *typed = typed.strip_prefix(&draft).unwrap_or(typed).to_owned()
            });
            Ok(())
        });
    };
    view! {
        {submission.refusal()}
        <form on:submit=submit>
            <input
                type="text"
                aria-label="Message"
                placeholder="Say something"
                autocomplete="off"
                enterkeyhint="send"
                bind:value=typed
            />
            <Counter rule=CHAT_LINE value=typed />
            <button
                class="button"
                disabled=move || submission.busy.get() || typed.read().trim().is_empty()
            >
                "Send"
            </button>
        </form>
    }
}
