//! A club's name, tagline, felt and door, for a new club or an old one.

use leptos::prelude::*;
use leptos_router::hooks::use_navigate;
use pete_shared::{
    ids::ClubId,
    protocol::{ClubOrder, ClubPlan, Felt},
    text::{CLUB_NAME, TAGLINE},
};

use super::handle::Club;
use crate::{
    net::Creation,
    ui::{Form, Submission, Switch, TextField},
};

#[derive(Clone, Copy, Default)]
struct Fields {
    name: RwSignal<String>,
    tagline: RwSignal<String>,
    felt: RwSignal<Felt>,
    approve: RwSignal<bool>,
}

impl Fields {
    fn get(self) -> ClubPlan {
        ClubPlan {
            name: self.name.get(),
            approve: Some(self.approve.get()),
            tagline: Some(self.tagline.get()).filter(|tagline| !tagline.trim().is_empty()),
            felt: Some(self.felt.get()),
        }
    }

    fn draw(self) -> impl IntoView {
        let swatch = move |felt: Felt| {
            view! {
                <label class="choice swatch" data-felt=felt.key()>
                    <input type="radio" name="felt" prop:checked=move || self.felt.get() == felt on:change=move |_| self.felt.set(felt) />
                    <b>{felt.key()}</b>
                </label>
            }
        };
        view! {
            <TextField label="Name of the club" value=self.name rule=CLUB_NAME />
            <TextField label="Tagline" value=self.tagline placeholder="Optional" rule=TAGLINE />
            <div class="choices" role="radiogroup" aria-label="Felt">{Felt::ALL.map(swatch)}</div>
            <Switch label="Closed" hint="Hosts approve new members, and only members can see inside" on=self.approve />
        }
    }
}

#[component]
pub fn FoundForm() -> impl IntoView {
    let (submission, fields, creation) =
        (Submission::default(), Fields::default(), Creation::default());
    let navigate = use_navigate();
    let submit = move |()| {
        let (plan, navigate) = (fields.get(), navigate.clone());
        submission.run(async move {
            let club: ClubId = creation.post("/api/clubs", &plan).await?;
            navigate(&format!("/club/{club}"), Default::default());
            Ok(())
        });
    };
    view! {
        <p class="hint">"A club is one lasting link for your group, with its nights and a season."</p>
        <Form submission button="Start the club" on_submit=Callback::new(submit)>{fields.draw()}</Form>
    }
}

#[component]
pub fn SettingsForm(club: Club, open: RwSignal<bool>) -> impl IntoView {
    let (submission, before) = (Submission::default(), club.view.get_untracked());
    let fields = Fields {
        name: RwSignal::new(before.name),
        tagline: RwSignal::new(before.tagline.unwrap_or_default()),
        felt: RwSignal::new(before.felt.unwrap_or_default()),
        approve: RwSignal::new(before.approve),
    };
    let submit = move |()| {
        let ClubPlan { name, approve, tagline, felt } = fields.get();
        let order = ClubOrder::Change {
            name: Some(name),
            tagline: Some(tagline.unwrap_or_default()),
            felt,
            approve,
        };
        submission.run(async move {
            club.perform(club.order(order)).await?;
            open.try_set(false);
            Ok(())
        });
    };
    view! { <Form submission button="Save" on_submit=Callback::new(submit)>{fields.draw()}</Form> }
}
