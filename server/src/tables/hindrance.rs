//! Why a viewer is not dealt in, or cannot sit down. It is worked out afresh for each frame, so it
//! lasts exactly as long as its cause.

use pete_shared::protocol::{
    Hindrance,
    HindranceCause::{
        Banned, Barred, Broke, DailyLimit, Full, InAnotherGame, RaisedBlinds, RaisedCost,
        SittingOut, TimedOut,
    },
};

use super::{
    Onlooker, TableState,
    state::{Absence, Person},
};

const AT_THE_LIMIT: &str = "You have reached today's limit on wins from the house. Until midnight \
                            UTC you can play at tables with no bots or dealer.";

impl TableState {
    pub(super) fn hindrance(&self, who: Onlooker) -> Option<Hindrance> {
        match who.player.and_then(|player| self.person(player)) {
            _ if !self.status.is_live() => None,
            _ if who.banned => Some(
                Banned
                    .because("An admin has banned you. You can still watch, get up and cash out."),
            ),
            person if self.tournament.is_some() => self.blinds_off(person?),
            Some(person) if person.waiting || person.going().is_some() => None,
            Some(person) => self.keeps_from_playing(person, who),
            None => self.keeps_from_sitting(who),
        }
    }

    fn blinds_off(&self, person: &Person) -> Option<Hindrance> {
        let (cause, why) =
            match self.engine.chairs().is_away(person.seat).then_some(person.absence)? {
                Absence::TimedOut => (TimedOut, "You ran out of time, so your"),
                _ => (SittingOut, "You are sitting out, so your"),
            };
        Some(cause.because(format!(
            "{why} blinds are posted and your hands folded. Come back to play on."
        )))
    }

    fn keeps_from_playing(&self, person: &Person, who: Onlooker) -> Option<Hindrance> {
        let chairs = self.engine.chairs();
        let (stack, in_hand) = (chairs.stack(person.seat), self.engine.dealt_in(person.seat));
        let (least, buy_in) = (self.engine.least_stack(), chairs.buy_in().min);
        Some(match chairs.is_away(person.seat).then_some(person.absence) {
            _ if !in_hand && who.capped && self.next_hand_is_limited() => {
                DailyLimit.because(AT_THE_LIMIT)
            }
            _ if !in_hand && stack < least && self.is_rebuying(person.player) => {
                Broke.because("Your rebuy is waiting for a host.")
            }
            _ if !in_hand && stack < least && stack.is_zero() => {
                Broke.because("You are out of chips. Top up to be dealt in.")
            }
            _ if !in_hand && stack < least => {
                Broke.because(format!("A hand here takes {least} chips. Top up to be dealt in."))
            }
            Some(Absence::RaisedBlinds) if stack < buy_in => RaisedBlinds.because(format!(
                "The blinds went up, and your stack is under the new least buy-in of {buy_in}. \
                 Top up, or come back with what you have."
            )),
            Some(Absence::RaisedCost) => RaisedCost.because(format!(
                "A hand now costs more, so you sit out until you accept the rules: {}.",
                self.engine.options_in_words()
            )),
            Some(Absence::TimedOut) => TimedOut
                .because("You ran out of time, so you are sitting out. Come back to play on."),
            Some(_) => SittingOut.because("You are sitting out. Come back to play on."),
            None => return None,
        })
    }

    fn keeps_from_sitting(&self, who: Onlooker) -> Option<Hindrance> {
        let least = self.engine.chairs().buy_in().min;
        Some(if who.player.is_some_and(|player| self.hosting.barred.contains(&player)) {
            Barred.because("The host has barred you from this table. You can sit at any other.")
        } else if who.in_game {
            InAnotherGame.because("You are in another game. Finish it or get up to sit here.")
        } else if self.night.is_some() {
            let is_full = self.free_seats().next().is_none();
            is_full
                .then(|| Full.because("This table is full. Ask the night for the next chair."))?
        } else if self.free_seats().next().is_none() {
            Full.because("This table is full. You can sit when someone gets up.")
        } else if who.capped && self.newcomer_is_limited() {
            DailyLimit.because(AT_THE_LIMIT)
        } else {
            let wallet = who.wallet.filter(|wallet| *wallet < least)?;
            Broke.because(format!("The least buy-in here is {least} chips, and you have {wallet}."))
        })
    }
}
