//! Who may do what at a table. Every step and every button on the page asks here.

use pete_shared::{
    chips::Chips,
    ids::Seat,
    protocol::{ApiError, ErrorCode, PlayerState, Status},
};

use super::TableState;
use crate::{
    auth::{Caller, not_an_admin},
    model::PlayerId,
};

/// Who is asking, or who a frame is for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Onlooker {
    pub player: Option<PlayerId>,
    pub admin: bool,
    /// Whether they are in a game anywhere, which stops them joining another.
    pub in_game: bool,
    pub banned: bool,
    /// Whether they have reached the daily limit.
    pub capped: bool,
    /// Their wallet, if it has been read.
    pub wallet: Option<Chips>,
}

impl Onlooker {
    pub fn of(caller: Option<&Caller>, in_game: bool) -> Self {
        Self {
            player: caller.map(Caller::id),
            admin: caller.is_some_and(|who| who.admin),
            banned: caller.is_some_and(|who| who.banned),
            in_game,
            ..Self::default()
        }
    }

    #[must_use]
    pub fn with_wallet_of(self, state: &PlayerState) -> Self {
        Self { capped: state.capped.is_some(), wallet: Some(state.chips), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Right {
    /// In this chair, or in any.
    Join(Option<Seat>),
    Play,
    /// Add to the next deal's randomness.
    Seed,
    Talk,
    Profile,
    Leave,
    Close,
    Host,
    /// End a pause.
    Resume,
    Ban,
    Impound,
    Settle,
}

/// A table, as far as it is known.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    State(&'a TableState),
    /// Impounded, or settled since.
    Impounded(Status),
}

pub(super) fn not_at_table() -> ApiError {
    ErrorCode::Conflict.because("You are not at this table.")
}

pub(super) fn frozen() -> ApiError {
    ErrorCode::Conflict
        .because("This table is frozen. Your chips are safe until an admin settles it.")
}

pub fn permit(who: Onlooker, right: Right, subject: Subject<'_>) -> Result<(), ApiError> {
    let conflict = |why: &str| Err(ErrorCode::Conflict.because(why));
    let forbidden = |why: &str| Err(ErrorCode::Forbidden.because(why));
    let table = match (right, subject) {
        (Right::Ban | Right::Impound | Right::Settle, _) if !who.admin => {
            return Err(not_an_admin());
        }
        (Right::Settle, Subject::Impounded(Status::Impounded)) => return Ok(()),
        (_, Subject::Impounded(Status::Impounded)) => return Err(frozen()),
        (_, Subject::State(table)) if table.status.is_live() => table,
        _ => return conflict("This table is over."),
    };
    let person = who.player.and_then(|player| table.person(player));
    let is_host = table.host().is_some_and(|host| Some(host.player) == who.player);
    let is_among = |list: &[PlayerId]| who.player.is_some_and(|player| list.contains(&player));
    let (hosting, is_open) = (&table.hosting, table.status == Status::Open);
    match right {
        Right::Join(_) if person.is_some() => conflict("You are at this table already."),
        Right::Join(_) if table.tournament.is_some() => {
            conflict("This is a tournament's table. Register to play in it.")
        }
        Right::Join(_) if is_among(&hosting.barred) => {
            forbidden("The host has barred you from this table.")
        }
        Right::Join(wanted) => table.chair_for(wanted).map(drop),
        Right::Play | Right::Seed | Right::Talk | Right::Leave if person.is_none() => {
            Err(not_at_table())
        }
        Right::Profile => person.map(drop).ok_or_else(not_at_table),
        Right::Play if person.is_some_and(|person| person.waiting) => {
            conflict("You take your seat when this hand ends.")
        }
        Right::Talk if !is_host && is_among(&hosting.muted) => forbidden("The host has muted you."),
        Right::Talk if !is_host && hosting.quiet => forbidden("The host has muted the chat."),
        Right::Leave if is_host && is_open && table.night.is_none() => {
            conflict("A host closes the table instead of leaving it.")
        }
        Right::Close | Right::Host | Right::Resume if table.tournament.is_some() => {
            forbidden("A tournament runs its own tables. Its host gives orders at its page.")
        }
        Right::Close if table.night.is_some() && !who.admin => {
            forbidden("A night's table ends when its last person gets up, or with the night.")
        }
        Right::Close if !is_host && !who.admin => forbidden("Only the host can close this table."),
        Right::Close if !is_open => {
            conflict("Play has begun, so the table ends when the last person leaves.")
        }
        Right::Resume if person.is_some() && table.is_left_paused() => Ok(()),
        Right::Host | Right::Resume if !is_host => forbidden("Only the host can do that."),
        Right::Settle => conflict("This table is in play."),
        Right::Play | Right::Seed | Right::Talk => Ok(()),
        Right::Leave | Right::Close | Right::Host | Right::Resume => Ok(()),
        Right::Ban | Right::Impound => Ok(()),
    }
}
