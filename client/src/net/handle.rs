//! Starts the connection's task, and passes it what the page wants.

use std::time::Duration;

use futures::{
    StreamExt,
    channel::{mpsc, oneshot},
};
use gloo::{events::EventListener, timers::callback::Interval};
use leptos::{
    prelude::{document, window},
    task::spawn_local,
};
use pete_shared::{
    ids::CommandId,
    protocol::{Action, Command, ErrorCode, Watch},
};

use super::{
    connection::{Connection, Update},
    input::{Input, InputSender, Outcome},
};
use crate::browser;

const TICK: Duration = Duration::from_millis(100);
/// Writing this key in local storage tells the other tabs that the cookie has changed.
const ACCOUNT_CHANGED: &str = "pete.account-changed";

#[derive(Clone)]
pub struct ConnectionHandle(InputSender);

pub struct Inbox(mpsc::UnboundedReceiver<Input>);

impl ConnectionHandle {
    pub fn new() -> (Self, Inbox) {
        let (sender, receiver) = mpsc::unbounded();
        (Self(InputSender(sender)), Inbox(receiver))
    }

    /// Connects, and reports to `listener` for as long as the page lives.
    pub fn run(self, Inbox(mut inbox): Inbox, listener: impl Fn(Update) + 'static) {
        for (target, event) in
            [(&*window(), "online"), (&*window(), "offline"), (&**document(), "visibilitychange")]
        {
            let inputs = self.0.clone();
            EventListener::new(target, event, move |_| inputs.send(Input::Wake)).forget();
        }
        let inputs = self.0.clone();
        EventListener::new(&window(), "storage", move |event| {
            let event = wasm_bindgen::JsCast::dyn_ref::<web_sys::StorageEvent>(event);
            if event.and_then(web_sys::StorageEvent::key).as_deref() == Some(ACCOUNT_CHANGED) {
                inputs.send(Input::NewAccount);
            }
        })
        .forget();
        // It dials before the page is drawn, so that the two take their time together.
        let mut connection = Connection::new(self.0.clone(), Box::new(listener));
        connection.handle(Input::Tick);
        spawn_local(async move {
            let mut ticks = self.ticks(TICK);
            while let Some(input) = inbox.next().await {
                connection.handle(input);
                let wait = connection.time_at_rest().max(TICK);
                if wait != ticks.0 {
                    ticks = self.ticks(wait);
                }
            }
        });
    }

    /// They go on until the timer is dropped.
    fn ticks(&self, period: Duration) -> (Duration, Interval) {
        let inputs = self.0.clone();
        (period, Interval::new(period.as_millis() as u32, move || inputs.send(Input::Tick)))
    }

    pub fn watch(&self, watch: Watch) {
        self.0.send(Input::Watch(watch));
    }

    /// Asks the server to say something now, where the transport has a way to.
    pub fn ping(&self) {
        self.0.send(Input::Ping);
    }

    /// Reconnects every tab, since a connection keeps the account that it began with.
    pub fn account_changed(&self) {
        self.0.send(Input::NewAccount);
        if let Ok(Some(storage)) = window().local_storage() {
            let _ = storage.set_item(ACCOUNT_CHANGED, &browser::random_id());
        }
    }

    /// Sends `action` until the server gives it a lasting answer.
    pub async fn send(self, action: Action) -> Outcome {
        let (reply, answer) = oneshot::channel();
        let id = Some(CommandId(browser::random_id()));
        self.0.send(Input::Send(Command { id, action }, reply));
        let dropped = || ErrorCode::Conflict.because("Your sign-in changed. Try that again.");
        answer.await.unwrap_or_else(|_| Err(dropped()))
    }
}
