//! Clubs: a group's members, its seasons and its calendar. [`admit`](crate::auth::admit) decides
//! who may see inside one.

pub mod calendar;
mod orders;
mod view;

pub use orders::{Ask, found, obey};
use pete_shared::{
    ids::{ClubId, NoSuchClub},
    protocol::ApiError,
};
pub use view::{season, view};

use crate::store::{ClubRow, Db, StoreError};

pub async fn read(db: &mut Db<'_, '_>, id: ClubId) -> Result<ClubRow, StoreError> {
    Ok(db.club(id).await?.ok_or(ApiError::from(NoSuchClub))?)
}
