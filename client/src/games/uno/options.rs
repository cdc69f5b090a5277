//! What the host of a new UNO table may choose.

use leptos::prelude::*;
use pete_shared::{
    games::uno::{Options, Rules},
    table::{AskedOptions, Tier},
};

use crate::{games::table_ui::OptionFields, ui::Switch};

pub fn fields(tier: Signal<Option<&'static Tier>>, before: Option<&AskedOptions>) -> OptionFields {
    let seven_zero = RwSignal::new(
        before.and_then(|asked| asked.read().ok()).is_some_and(|Options { seven_zero }| seven_zero),
    );
    let no_mercy = move || tier.get().map(Rules::of) == Some(Rules::NoMercy);
    let asked =
        move || no_mercy().then(|| AskedOptions::of(&Options { seven_zero: seven_zero.get() }));
    let fields = view! {
        <Show when=no_mercy>
            <Switch label="7-0" hint="A 7 swaps hands, and a 0 passes them all along" on=seven_zero />
        </Show>
    };
    OptionFields { fields: fields.into_any(), asked: Signal::derive(asked) }
}
