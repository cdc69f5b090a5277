//! Taking a seat: a name, for someone new, and a buy-in.

use leptos::{prelude::*, wasm_split::wasm_split};
use pete_shared::{
    chips::Chips,
    protocol::{Action, ApiError, Bank, GuestRequest, SitRequest},
    table::{BuyIn, Level},
    text::DISPLAY_NAME,
};

use super::actions::actions;
use crate::{
    chunks::{Draw, Loaded},
    net::Outcome,
    session::{Session, session},
    ui::{
        Amount, AmountField, Form, Sheet, Shortfall, SignIn, Submission, TextField, lazy_contents,
    },
};

/// Lets someone who is signed out become a guest in the same step as sitting down.
#[derive(Clone, Copy)]
pub struct Newcomer {
    session: Session,
    name: RwSignal<String>,
}

impl Newcomer {
    pub fn new() -> Self {
        Self { session: session(), name: RwSignal::default() }
    }

    pub fn field(self) -> impl IntoView {
        view! {
            <Show when=move || !self.session.is_signed_in()>
                <TextField label="Your name" value=self.name autocomplete="nickname" rule=DISPLAY_NAME />
            </Show>
        }
    }

    pub fn enter(self) -> impl Future<Output = Result<(), ApiError>> {
        let guest = (!self.session.is_signed_in()).then(|| GuestRequest { name: self.name.get() });
        async move {
            match guest {
                Some(guest) => self.session.authenticate("guest", guest).await,
                None => Ok(()),
            }
        }
    }

    pub fn send(self, action: Result<Action, ApiError>) -> impl Future<Output = Outcome> {
        let entered = self.enter();
        async move {
            let action = action?;
            entered.await?;
            self.session.send(action).await
        }
    }
}

/// A sheet whose form takes a [`Newcomer`]. Where there are no guests, it asks for a sign-in first.
#[component]
pub fn NewcomerSheet(
    open: RwSignal<bool>,
    title: &'static str,
    children: ChildrenFn,
) -> impl IntoView {
    view! { <Sheet open title>{for_newcomers(children.clone())}</Sheet> }
}

fn for_newcomers(children: ChildrenFn) -> AnyView {
    let session = session();
    let may_go_on = move || session.is_signed_in() || session.bank.get() == Some(Bank::House);
    view! {
        <Show when=may_go_on>{children()}</Show>
        <Show when=move || !session.is_signed_in()><SignIn /></Show>
    }
    .into_any()
}

/// A buy-in within the table's limits and the wallet, which starts at the most allowed.
pub fn buy_in_amount(limits: Signal<BuyIn>) -> Amount {
    let session = session();
    let range = Signal::derive(move || {
        let BuyIn { min, max } = limits.get();
        (min, session.wallet().unwrap_or(max).min(max).max(min))
    });
    let amount = Amount::new(range.get_untracked().1, range);
    Effect::watch(move || limits.get(), move |_, _, _| amount.set(range.get_untracked().1), false);
    amount
}

#[wasm_split(tables_sit, wasm_split_path = leptos::wasm_split, fallible)]
fn sit_form() -> Loaded<Draw> {
    Ok(|| for_newcomers(std::sync::Arc::new(|| SitForm().into_any())))
}

#[component]
pub fn SitSheet() -> impl IntoView {
    view! { <Sheet open=actions().sitting title="Take a seat">{lazy_contents(sit_form(), |draw| draw())}</Sheet> }
}

#[component]
fn SitForm() -> impl IntoView {
    let (actions, submission, newcomer) = (actions(), Submission::default(), Newcomer::new());
    let anything = BuyIn { min: Chips::ZERO, max: Chips::MAX };
    let limits = Memo::new(move |_| actions.shown.level().map_or(anything, Level::buy_in));
    let buy_in = buy_in_amount(limits.into());
    let submit = move |()| {
        let request = buy_in.get().map(|buyin| SitRequest {
            table: Some(actions.table.into()),
            seat: actions.chair.get(),
            ..SitRequest::new(actions.game, buyin)
        });
        let seated = newcomer.send(request.map(Action::Sit));
        submission.run(async move {
            seated.await?;
            actions.sitting.try_set(false);
            Ok(())
        });
    };
    view! {
        <Form submission button="Sit down" on_submit=Callback::new(submit)>
            <Shortfall least=Signal::derive(move || limits.get().min) />
            {newcomer.field()}
            <AmountField label="Buy-in" amount=buy_in />
        </Form>
    }
}
