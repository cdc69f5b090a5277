//! UNO as the casino hosts it.

use super::{
    Deal, MoveKind, Options, Phase, PublicEvent, Record, Rules, Uno, View, narration,
    proof::Dealing, sightings, v1,
};
use crate::{
    chips::Chips,
    fair::{DealProof, PastDeal, Sighting},
    ids::{HandNo, Seat},
    stored_as,
    table::{BadOptions, Cast, HandRecord, HostedGame, Setup, TableGame, Viewer},
};

stored_as!(Uno = 2, 1 => v1::Uno);
stored_as!(Deal = 2);

impl HostedGame for Uno {
    type Options = Options;
    type MoveKind = MoveKind;
    type Record = Deal;

    const UNAWAITED: &'static [MoveKind] = &[MoveKind::Topup];
    const SEALED: bool = true;
    /// The clock plays a whole hand for someone who is away, where in poker it only folds.
    const TURNS_FORGIVEN: u8 = 1;

    fn open_with(setup: Setup, options: Options) -> Result<Self, BadOptions> {
        if options.seven_zero && Rules::of(setup.tier) != Rules::NoMercy {
            return Err(BadOptions("`seven_zero` needs a No Mercy tier".to_owned()));
        }
        Ok(Self::open(Setup { seven_zero: setup.seven_zero || options.seven_zero, ..setup }))
    }

    fn record(&self) -> Option<Deal> {
        serde_json::from_value::<Record>(self.result()?.record).ok()?.deal(Dealing::TODAY)
    }

    fn last_pot(&self) -> Option<(Chips, Seat)> {
        let hand = self.hand.as_ref()?;
        Some((hand.pot, hand.ending.as_ref()?.winner?))
    }

    fn least_stack(&self) -> Chips {
        self.terms.ante
    }

    fn is_mid_turn(&self) -> bool {
        self.hand.as_ref().is_some_and(|hand| hand.phase() == Phase::Drawn)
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

    fn narrate(cast: &Cast<'_>, event: &PublicEvent) -> Option<String> {
        narration::narrate(cast, event)
    }

    fn sightings(
        events: &[&PublicEvent],
        viewer: Viewer,
        proof: &DealProof,
    ) -> Option<Vec<Sighting>> {
        sightings(events.iter().copied(), viewer, proof)
    }
}

impl HandRecord for Deal {
    fn from_format_1(_: HandNo, json: &str) -> Option<Self> {
        serde_json::from_str::<Record>(json).ok()?.deal(v1::DEALING)
    }

    fn deal(&self) -> Option<&PastDeal> {
        Some(&self.0)
    }
}
