//! Table talk: a column on a wide screen, and on a narrow one a drawer that the felt makes room for.

use leptos::prelude::*;
use pete_shared::{
    ids::HandNo,
    protocol::{Action, ChatLine, NightView, TournamentView},
    text::CHAT_LINE,
};

use super::{
    actions::{Actions, actions},
    venue::Venue,
};
use crate::{
    session::session,
    ui::{Counter, Icon, Submission, hint},
};

const QUIET: &str = "The host has muted the chat.";
const MUTED: &str = "The host has muted you.";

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
    let Actions { session, shown, game, chatting: open, .. } = actions();
    let why_not = Memo::new(move |_| {
        if shown.night().is_some() {
            return session
                .night
                .read(|night| why_not_at_night(night, session.is_signed_in()))
                .flatten();
        }
        if shown.tournament().is_some() {
            return session.tournament.read(why_not_at_tournament).flatten();
        }
        match shown.you().filter(|_| shown.info(|table| table.status.is_live())) {
            None => Some("Only seated players can talk."),
            _ if shown.is_host() => None,
            _ if shown.info(|table| table.quiet) => Some(QUIET),
            Some(you) => shown.info(|table| table.muted.contains(&you.seat)).then_some(MUTED),
        }
    });
    let say = move |body: String| match shown.venue() {
        Venue::Night(id) => Action::SayAtNight { night: id.into(), body },
        Venue::Tournament(id) => Action::SayAtTournament { tournament: id.into(), body },
        Venue::Wallet => Action::Say { game, body },
    };
    view! {
        <aside class="chat" class:open=open aria-label="Table talk">
            <h2>"Table talk"</h2>
            <ChatLog lines=shown.chat />
            <Composer why_not say />
        </aside>
    }
}

pub fn why_not_at_night(night: &NightView, signed_in: bool) -> Option<&'static str> {
    match night.guests.iter().find(|guest| guest.you) {
        _ if !signed_in => Some("Give your name, by answering or sitting down, and you can talk."),
        _ if night.can_talk => None,
        _ if night.quiet => Some(QUIET),
        Some(you) if you.muted => Some(MUTED),
        _ => Some("You cannot talk at this night."),
    }
}

pub fn why_not_at_tournament(tournament: &TournamentView) -> Option<&'static str> {
    match tournament.you {
        _ if tournament.can_talk => None,
        None => Some("Only entrants and hosts can talk."),
        _ if tournament.quiet => Some(QUIET),
        _ => Some(MUTED),
    }
}

#[component]
pub fn ChatLog(lines: RwSignal<Vec<ChatLine>>) -> impl IntoView {
    let session = session();
    let has_many_tables =
        move || session.night.found().is_some() || session.tournament.found().is_some();
    view! {
        <div class="chat-scroll" tabindex="0" role="log" aria-label="Messages">
            <ol>
                <For each=move || lines.get() key=|line| (line.id, line.mine) let:line>
                    <li class:mine=line.mine>
                        <bdi class="who">{line.name}</bdi>
                        <small>{stamp(line.hand_no, untrack(has_many_tables))}</small>
                        <p dir="auto">{line.body}</p>
                    </li>
                </For>
            </ol>
            <Show when=move || lines.read().is_empty()>
                <p class="hint">"Nobody has said a word yet."</p>
            </Show>
        </div>
    }
}

fn stamp(hand: HandNo, has_many_tables: bool) -> Option<String> {
    match hand {
        HandNo(0) => (!has_many_tables).then(|| "before the deal".to_owned()),
        _ => Some(format!("hand {hand}")),
    }
}

#[component]
pub fn Composer(
    why_not: Memo<Option<&'static str>>,
    #[prop(into)] say: Callback<(String,), Action>,
) -> impl IntoView {
    move || match why_not.get() {
        Some(why) => hint(why),
        None => untrack(|| message_form(say)).into_any(),
    }
}

fn message_form(say: Callback<(String,), Action>) -> impl IntoView {
    let (session, submission) = (session(), Submission::default());
    let typed = RwSignal::new(String::new());
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let draft = typed.get();
        let said = CHAT_LINE.clean(&draft).map(|body| say.run((body,)));
        submission.run(async move {
            session.send(said?).await?;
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
