//! The server's own plain types, which every layer shares. Nothing here does any I/O.

mod credential;
mod funding;
mod ledger;
mod player;
mod report;
mod tally;

pub use credential::{Credential, CredentialHash, CredentialKind};
pub use funding::{Funding, NightEntry, Party, Posting, Trade};
pub use ledger::{EntryKey, LedgerAccount, Reason, Transfer};
pub use player::{Player, PlayerId, ProfileChange, Username};
pub use report::{RawEvent, Said, StepReport};
pub use tally::{HandTally, Scope};
