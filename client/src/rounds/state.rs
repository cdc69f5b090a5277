//! What every round game's page shares: the latest round, the wallet, and sending stakes and moves.

use std::time::Duration;

use gloo::timers::callback::Timeout;
use leptos::{prelude::*, task::spawn_local};
use pete_shared::{
    chips::Chips,
    fair::{ClientSeed, Commitment},
    ids::Decision,
    protocol::{Action, AnyGame, ApiError, ErrorCode, PlayRequest, RoundInfo, StartRequest},
    round::{RoundKind, RoundMove, RoundStart},
};

use crate::{
    browser,
    session::{Session, put, session},
    ui::{Submission, Witness},
};

#[derive(Clone, Copy)]
pub struct RoundState {
    pub session: Session,
    pub game: RoundKind,
    pub submission: Submission,
    /// The player's latest round, if it is of this game.
    pub round: Memo<Option<RoundInfo>>,
    /// Whether its result is still being shown, as by a spinning wheel.
    pub in_suspense: Memo<bool>,
    pub witnessed: RwSignal<Vec<Witness>>,
    /// Moves made ahead of the server, each with the decision that it answers.
    sent: RwSignal<Vec<(Decision, RoundMove)>>,
}

pub fn round_state() -> RoundState {
    expect_context()
}

impl RoundState {
    /// Make it once the player's state is known, so that an old result is not played again.
    pub fn new(game: RoundKind, suspense: Duration) -> Self {
        let session = session();
        let round = Memo::new(move |_| {
            let player = session.player.read();
            player.as_ref()?.round.clone().filter(|round| round.view.game() == game)
        });
        let finished = Memo::new(move |_| round.with(|round| round.as_ref().and_then(finished)));
        let revealed = RwSignal::new(finished.get_untracked());
        let suspense = if browser::prefers_stillness() { Duration::ZERO } else { suspense };
        // The effect keeps its last timeout, and cancels it by dropping it for the next.
        Effect::new(move |_: Option<Timeout>| {
            let latest = finished.get();
            Timeout::new(suspense.as_millis().try_into().unwrap_or(0), move || revealed.set(latest))
        });
        let in_suspense =
            Memo::new(move |_| finished.get().is_some() && finished.get() != revealed.get());
        Self {
            session,
            game,
            submission: Submission::with_notice(session),
            round,
            in_suspense,
            witnessed: RwSignal::default(),
            sent: RwSignal::default(),
        }
    }

    /// The wallet, without a payout that has not been shown yet.
    pub fn wallet(self) -> Chips {
        let secret = self
            .round
            .read()
            .as_ref()
            .and_then(|round| round.payout)
            .filter(|_| self.in_suspense.get());
        self.session.wallet().unwrap_or_default().above(secret.unwrap_or_default())
    }

    /// The game, other than this one, that the player must finish first.
    pub fn elsewhere(self) -> Option<AnyGame> {
        let game = self.session.player.read().as_ref()?.game;
        game.filter(|game| *game != AnyGame::Round(self.game))
    }

    pub fn is_running(self) -> bool {
        self.open_decision().is_some()
    }

    fn open_decision(self) -> Option<Decision> {
        self.round
            .read()
            .as_ref()
            .filter(|round| round.payout.is_none())
            .map(|round| round.decision)
    }

    pub fn is_busy(self) -> bool {
        self.submission.busy.get() || self.in_suspense.get()
    }

    /// Stakes on a round dealt from the player's own next seed.
    pub fn start(self, start: Result<RoundStart, ApiError>) {
        let commitment =
            self.session.player.with_untracked(|player| player.as_ref()?.next_commitment.clone());
        self.start_under(commitment, start);
    }

    /// The tab's seed is made only now, after `commitment` has been seen.
    pub fn start_under(self, commitment: Option<Commitment>, start: Result<RoundStart, ApiError>) {
        let client_seed = ClientSeed(browser::random_id());
        let is_offline = self.session.transport.get_untracked().is_none();
        self.submission.run(async move {
            let start = start?;
            // Otherwise it would be staked when the line returns, with nobody watching.
            if is_offline {
                return Err(ErrorCode::Unavailable
                    .because("There is no connection, so nothing was staked."));
            }
            let witness = commitment
                .map(|commitment| Witness { commitment, client_seed: client_seed.clone() });
            self.witnessed.try_update(|seen| seen.extend(witness));
            self.session
                .send(Action::Start(StartRequest { client_seed: Some(client_seed), start }))
                .await
        });
    }

    /// The moves that have been made and are not yet in the round on show.
    pub fn pending(self) -> Vec<RoundMove> {
        let Some(open) = self.open_decision() else { return Vec::new() };
        let sent = self.sent.read();
        sent.iter().filter(|(answers, _)| *answers >= open).map(|(_, play)| play.clone()).collect()
    }

    /// Plays a move without waiting for those before it, for games that a quick hand gets ahead of.
    /// A refusal takes back that move and all after it.
    pub fn queue(self, play: RoundMove) {
        let Some(open) = self.open_decision() else { return };
        let mut sent = self.sent.write();
        sent.retain(|(answers, _)| *answers >= open);
        let decision = sent.last().map_or(open, |(last, _)| last.next());
        sent.push((decision, play.clone()));
        put(self.session.refusal, None);
        spawn_local(async move {
            let request = PlayRequest { decision: Some(decision), play: play.clone() };
            let Err(error) = self.session.send(Action::Play(request)).await else { return };
            let Some(mut sent) = self.sent.try_write() else { return };
            if let Some(place) = sent.iter().position(|each| (each.0, &each.1) == (decision, &play))
            {
                sent.truncate(place);
                if untrack(|| self.is_running()) {
                    self.session.refuse(error);
                }
            }
        });
    }

    pub fn give_up(self) {
        self.submission.run(self.session.send(Action::Abandon { game: self.game }));
    }

    pub fn play(self, play: RoundMove) {
        let decision =
            self.round.with_untracked(|round| round.as_ref().map(|round| round.decision));
        self.submission.run(self.session.send(Action::Play(PlayRequest { decision, play })));
    }
}

fn finished(round: &RoundInfo) -> Option<Decision> {
    round.payout.map(|_| round.decision)
}
