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

/// In UTF-16. It is far past a line's limit, which the server explains, but within a request's.
const MOST_TYPED: u32 = 4000;
const QUIET: &str = "The host has muted the chat.";
const MUTED: &str = "The host has muted you.";

/// A reaction is a line of chat that is only one of these, so whatever limits chat limits them.
pub(super) const REACTIONS: [(&str, &str); 6] = [
    ("👏", "Applaud"),
    ("😂", "Laugh"),
    ("😮", "Gasp"),
    ("😭", "Weep"),
    ("🔥", "On fire"),
    ("🤔", "Wonder"),
];

pub(super) fn is_reaction(body: &str) -> bool {
    REACTIONS.iter().any(|(emoji, _)| *emoji == body)
}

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
        let is_new =
            |line: &&ChatLine| !line.mine && Some(line.id) > read && !is_reaction(&line.body);
        shown.chat.read().iter().filter(is_new).count()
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

/// Why the viewer may not talk at the table on the page, if they may not.
pub(super) fn why_not_at_table() -> Memo<Option<&'static str>> {
    let Actions { session, shown, .. } = actions();
    Memo::new(move |_| {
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
            None => Some("Take a seat to join the chat."),
            _ if shown.is_host() => None,
            _ if shown.info(|table| table.quiet) => Some(QUIET),
            Some(you) => shown.info(|table| table.muted.contains(&you.seat)).then_some(MUTED),
        }
    })
}

pub(super) fn saying(Actions { shown, game, .. }: Actions, body: String) -> Action {
    match shown.venue() {
        Venue::Night(id) => Action::SayAtNight { night: id.into(), body },
        Venue::Tournament(id) => Action::SayAtTournament { tournament: id.into(), body },
        Venue::Wallet => Action::Say { game, body },
    }
}

#[component]
pub fn Chat() -> impl IntoView {
    let actions @ Actions { shown, chatting: open, .. } = actions();
    let (why_not, say) = (why_not_at_table(), move |body: String| saying(actions, body));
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
        _ if !signed_in => Some("Say whether you’re coming, or sit down, and you can chat."),
        _ if night.can_talk => None,
        _ if night.quiet => Some(QUIET),
        Some(you) if you.muted => Some(MUTED),
        _ => Some("You can’t chat at this night."),
    }
}

pub fn why_not_at_tournament(tournament: &TournamentView) -> Option<&'static str> {
    match tournament.you {
        _ if tournament.can_talk => None,
        None => Some("Enter the tournament to join the chat."),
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
        let said = say.run((draft.clone(),));
        submission.run(async move {
            session.send(said).await?;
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
                maxlength=MOST_TYPED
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
