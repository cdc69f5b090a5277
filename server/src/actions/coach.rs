//! The coach's review of a finished hand. It is given only what the caller's own replay holds.

use pete_bots::{Policy, coach::Unreviewable};
use pete_shared::{
    ids::{HandNo, TableId},
    protocol::{ApiError, ErrorCode, Review},
};

use super::{Casino, hands};
use crate::auth::Caller;

pub async fn review(
    casino: &Casino,
    caller: &Caller,
    hand: (TableId, HandNo),
) -> Result<Review, ApiError> {
    let told = hands::replay(casino, Some(caller), hand).await?.told;
    casino.limits.review(caller.id())?;
    let busy =
        || ErrorCode::Unavailable.because("The coach is with someone else. Try again in a moment.");
    let work = move || Some(pete_bots::coach::review(Policy::shipped().ok()?, &told));
    let review = casino.coach.try_run(work).ok_or_else(busy)?.await.ok_or_else(busy)?;
    review.map_err(|why| match why {
        Unreviewable::NotDealtIn => ErrorCode::Forbidden.because(why.to_string()),
        Unreviewable::Variant => ErrorCode::Invalid.because(why.to_string()),
    })
}
