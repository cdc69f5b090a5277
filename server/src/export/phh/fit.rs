//! Which hands the format can hold.

use pete_shared::{
    games::holdem::{Act, Boards, Family, Holdem, Limit, PublicEvent, Retelling},
    table::TableGame,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("PHH cannot hold {0}. The PokerStars text, hands.txt, has this hand.")]
pub struct Unfit(pub(super) &'static str);

/// The format's code for the hand's game.
pub(super) fn variant(told: &Retelling) -> Result<&'static str, Unfit> {
    let rules = told.view.hand_rules;
    match (rules.game, rules.limit) {
        _ if rules.hi_lo => Err(Unfit("hi-lo at pot limit or no limit")),
        _ if rules.boards == Boards::Two => Err(Unfit("two boards")),
        _ if told.events.contains(&PublicEvent::RunTwice) => Err(Unfit("a second run")),
        // Whatever is legal at pot limit is legal with none.
        (Family::Holdem, _) => Ok("NT"),
        (Family::Omaha, Limit::Pot) if is_within_the_chips_on_the_table(told) => Ok("PO"),
        (Family::Omaha, Limit::Pot) => {
            Err(Unfit("a raise that counts a short or dead blind as whole"))
        }
        (Family::Omaha, Limit::No) => Err(Unfit("no-limit Omaha")),
        (Family::Omaha5, _) => Err(Unfit("five-card Omaha")),
    }
}

/// Whether each raise is within the format's pot limit, which counts only what was really posted.
fn is_within_the_chips_on_the_table(Retelling { view, events }: &Retelling) -> bool {
    let mut view = view.clone();
    events.iter().all(|event| {
        let price = view.seats.iter().map(|seat| seat.bet).max().unwrap_or_default();
        let is_within = match *event {
            PublicEvent::Acted { act: Act::Raise, paid, bet, .. } => {
                bet <= price + view.pot + price.above(bet.above(paid))
            }
            _ => true,
        };
        Holdem::advance(&mut view, event);
        is_within
    })
}
