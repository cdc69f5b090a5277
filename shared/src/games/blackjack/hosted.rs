//! Blackjack as the casino hosts it.

use super::{Blackjack, Event, MoveKind, Phase, View, narration, v1};
use crate::{
    chips::Chips,
    stored_as,
    table::{BadOptions, Cast, HostedGame, NoOptions, NoRecord, Setup, TableGame},
};

stored_as!(Blackjack = 1, 1 => v1::Blackjack);

impl HostedGame for Blackjack {
    type Options = NoOptions;
    type MoveKind = MoveKind;
    /// A shoe is proved whole, once it is retired.
    type Record = NoRecord;

    const UNAWAITED: &'static [MoveKind] = &[MoveKind::Topup];
    const SEALED: bool = false;
    const GIVE_UP_LABEL: &'static str = "Stand and get up";

    fn open_with(setup: Setup, _: NoOptions) -> Result<Self, BadOptions> {
        Ok(Self::open(setup))
    }

    fn record(&self) -> Option<NoRecord> {
        Some(NoRecord)
    }

    fn least_stack(&self) -> Chips {
        self.limits.0
    }

    fn show_queued_top_up(view: &mut View, queued: Chips, most: Chips) {
        (view.queued_topup, view.max_queued_topup) = (queued, most);
    }

    fn legal(view: &View) -> &[MoveKind] {
        &view.legal
    }

    fn cast(view: &View) -> Cast<'_> {
        let names = view.seats.iter().map(|seat| seat.name.as_str()).collect();
        let in_hand = view.phase != Phase::Handover;
        Cast { offer: Self::OFFER, in_hand, your_seat: view.your_seat, names }
    }

    fn narrate(cast: &Cast<'_>, event: &Event) -> Option<String> {
        narration::narrate(cast, event)
    }
}
