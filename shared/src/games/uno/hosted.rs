//! UNO as the casino hosts it.

use std::time::Duration;

use super::{
    Clash, Deal, HouseRules, Move, MoveKind, Phase, PublicEvent, Record, Uno, View, narration,
    proof::Dealing, races, sightings, story::Story, v1,
};
use crate::{
    chips::Chips,
    fair::{DealProof, PastDeal, Sighting},
    ids::{HandNo, Seat},
    stored_as,
    table::{BadOptions, Cast, HandRecord, HostedGame, Score, Scored, Setup, TableGame, Viewer},
};

/// Long enough to read the count of a hand for points.
const AFTER_A_COUNT: Duration = Duration::from_secs(10);

stored_as!(Uno = 3, 1 => v1::Uno, 2 => v1::v2::Uno);
stored_as!(Deal = 3, 2 => v1::v2::Deal);

impl From<Clash> for BadOptions {
    fn from(clash: Clash) -> Self {
        Self(clash.to_string().trim_end_matches('.').to_owned())
    }
}

impl HostedGame for Uno {
    type Options = HouseRules;
    type MoveKind = MoveKind;
    type Record = Deal;

    const UNAWAITED: &'static [MoveKind] = &[MoveKind::Topup, MoveKind::Jump, MoveKind::Catch];
    const RACED_FOR: &'static [MoveKind] = &[MoveKind::Jump, MoveKind::Catch];
    const SEALED: bool = true;
    /// The clock plays a whole hand for someone who is away, where in poker it only folds.
    const TURNS_FORGIVEN: u8 = 1;

    fn open_with(setup: Setup, house: HouseRules) -> Result<Self, BadOptions> {
        Ok(Self::open_under(setup, house)?)
    }

    fn set_options(&mut self, house: HouseRules) -> Result<(), BadOptions> {
        Ok(self.set_house_rules(house)?)
    }

    fn options_in_words(&self) -> String {
        self.terms.house.summary()
    }

    fn play_to(house: HouseRules) -> Option<Score> {
        house.play_to
    }

    fn scored(&self) -> Option<Scored> {
        self.scores.last_win(self.hand.as_ref()?)
    }

    fn pause_before_deal(&self) -> Option<Duration> {
        let pause = if self.scores.sheet.is_empty() { Self::DEAL_PAUSE } else { AFTER_A_COUNT };
        (!self.scores.game_over).then_some(pause)
    }

    fn head_start(&self) -> Option<Duration> {
        races::head_start(self)
    }

    fn bot_out_of_turn(&self) -> Option<(Seat, Move)> {
        races::bot_out_of_turn(self)
    }

    fn record(&self) -> Option<Deal> {
        let record: Record = serde_json::from_value(self.result()?.record).ok()?;
        Some(Deal { cards: record.deal(Dealing::TODAY)?, story: Story::of(self) })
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
        let record: Record = serde_json::from_str(json).ok()?;
        Some(Self { cards: record.deal(v1::DEALING)?, story: None })
    }

    fn deal(&self) -> Option<&PastDeal> {
        Some(&self.cards)
    }
}
