//! gogobee lets a buy-in run a player into debt, so the cage says when one would.

use pete_shared::{chips::Chips, euros::Euros};

const USUAL_BUY_IN: Chips = Chips::new(1000);

/// Nothing, unless it is known to be covered.
pub fn suggestion(funds: Option<Euros>) -> Chips {
    let covered = funds.and_then(|funds| Chips::try_from(funds.cents / 100).ok());
    covered.unwrap_or_default().min(USUAL_BUY_IN)
}

pub fn warning(funds: Option<Euros>, buy_in: Chips) -> Option<String> {
    let Some(funds) = funds else {
        return Some("We can’t see your balance from here. If this is more than you have, gogobee will put you in debt.".into());
    };
    let debt = Euros { cents: buy_in.signed().saturating_mul(100).saturating_sub(funds.cents) };
    (debt.cents > 0)
        .then(|| format!("This would leave you {debt} in debt to gogobee, if it lends that much."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_suggestion_goes_past_the_balance_and_a_buy_in_that_does_is_warned_of() {
        for (funds, suggested) in
            [(Some(5000.0), 1000), (Some(312.99), 312), (Some(-40.0), 0), (None, 0)]
        {
            assert_eq!(suggestion(funds.map(Euros::nearest)), Chips::new(suggested));
        }
        let funds = Some(Euros::nearest(312.25));
        assert_eq!(warning(funds, Chips::new(312)), None);
        assert!(warning(funds, Chips::new(313)).unwrap().contains("€0.75 in debt"));
        assert!(warning(None, Chips::new(1)).unwrap().contains("can’t see your balance"));
    }
}
