//! `daily_house_win`: how much an account may take from the house in games that can be beaten.

use pete_shared::{
    chips::Chips,
    protocol::{ApiError, DailyLimit, ErrorCode},
    table::Play,
    time::Timestamp,
};

use crate::{
    model::PlayerId,
    store::{Db, StoreError},
};

/// How much more the player may win today, if there is a `cap`.
pub async fn standing(
    db: &mut Db<'_, '_>,
    cap: Option<Chips>,
    player: PlayerId,
    now: Timestamp,
) -> Result<Option<DailyLimit>, StoreError> {
    let Some(limit) = cap else { return Ok(None) };
    let won = db.house_win_since(player, now.start_of_day()).await?;
    let left = limit.signed().saturating_sub(won).clamp(0, Chips::MAX.signed());
    Ok(Some(DailyLimit {
        limit,
        left: Chips::new(left.unsigned_abs()),
        resets_ms: now.end_of_day(),
    }))
}

/// Why the player may have no new stake or hand against the house, if they may not.
pub fn refusal(DailyLimit { limit, left, .. }: DailyLimit) -> Option<ApiError> {
    left.is_zero().then(|| {
        ErrorCode::Forbidden.because(format!(
            "You have reached today's limit of {limit} chips won from the house. Until midnight UTC \
             you can play at tables with no bots or dealer, and games of pure chance."
        ))
    })
}

/// The [`refusal`] for the player's [`standing`].
pub async fn reached(
    db: &mut Db<'_, '_>,
    cap: Option<Chips>,
    player: PlayerId,
    now: Timestamp,
) -> Result<Option<ApiError>, StoreError> {
    Ok(standing(db, cap, player, now).await?.and_then(refusal))
}

/// Who played the house's chips in a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HousePlayer {
    Dealer,
    Bots,
}

/// What each person won from the house in one hand, or lost to it.
///
/// A pot does not say whose chips went to whom. So what the house lost is shared among the
/// winners by the size of their wins, and what it won among the losers likewise.
pub fn house_wins(house: Option<HousePlayer>, plays: &[Play]) -> Vec<i64> {
    let nets = plays.iter().map(|play| play.winnings.signed() - play.bet.signed());
    let mut to_share: i128 = match house {
        Some(HousePlayer::Dealer) => return nets.collect(),
        Some(HousePlayer::Bots) => nets.clone().map(i128::from).sum(),
        None => 0,
    };
    let sign = to_share.signum();
    let weights = nets.map(move |net| (i128::from(net) * sign).max(0));
    let mut weight_left: i128 = weights.clone().sum();
    let share = |weight: i128| {
        let share = (to_share * weight).checked_div(weight_left).unwrap_or(0);
        (to_share, weight_left) = (to_share - share, weight_left - weight);
        share.try_into().unwrap_or_default()
    };
    weights.map(share).collect()
}

#[cfg(test)]
mod tests {
    use pete_shared::ids::Seat;

    use super::{HousePlayer::*, *};

    fn wins(house: Option<HousePlayer>, hands: &[(u64, u64)]) -> Vec<i64> {
        let play = |&(bet, winnings): &(u64, u64)| Play {
            seat: Seat(0),
            bet: Chips::new(bet),
            winnings: Chips::new(winnings),
            rake: Chips::ZERO,
            outcome: "",
            details: serde_json::Value::Null,
        };
        house_wins(house, &hands.iter().map(play).collect::<Vec<_>>())
    }

    #[test]
    fn only_the_houses_part_of_a_pot_counts() {
        assert_eq!(wins(Some(Bots), &[(60, 160), (60, 0)]), [40, 0]);
        assert_eq!(wins(Some(Bots), &[(10, 20), (10, 30), (10, 0)]), [6, 14, 0]);
        assert_eq!(wins(Some(Bots), &[(30, 0), (10, 0)]), [-30, -10]);
        assert_eq!(wins(Some(Bots), &[(50, 100), (50, 0)]), [0, 0]);
        assert_eq!(wins(Some(Dealer), &[(50, 100), (50, 0)]), [50, -50]);
        assert_eq!(wins(None, &[(50, 95), (50, 0)]), [0, 0]);
    }
}
