//! The showdown, and the summary that closes a hand.

use pete_shared::{
    chips::Chips,
    games::holdem::{Award, Blind, Entrant, Half, Made, Position, Street},
    ids::Seat,
};

use super::{Text, listed};

impl Text {
    /// A hand that is up at the showdown, and what it makes on one board.
    fn shown(&self, seat: Seat, board: usize) -> Option<(String, String)> {
        let at = self.view.seats.get(seat.index()).filter(|_| self.showdown.contains(&seat))?;
        let Made { high, low } = (*self.view.made(seat).get(board)?)?;
        let low = low.map(|low| format!("; LO: {}", low.low_name().replace('-', ",")));
        let mark = if self.view.hand_rules.hi_lo { "HI: " } else { "" };
        Some((listed(&at.cards), format!("{mark}{}{}", high.name(), low.unwrap_or_default())))
    }

    fn last_pot(&self) -> u8 {
        self.view.awards.iter().map(|award| award.pot).max().unwrap_or_default()
    }

    fn pot_name(&self, pot: u8) -> String {
        match (pot, self.last_pot()) {
            (_, 0) => "pot".to_owned(),
            (0, _) => "main pot".to_owned(),
            (_, 1) => "side pot".to_owned(),
            _ => format!("side pot-{pot}"),
        }
    }

    pub(super) fn pay(&mut self) {
        for board in 0..self.view.boards().count() {
            if !self.showdown.is_empty() {
                self.lines.push(format!("*** {}SHOW DOWN ***", self.ordinal(board)));
            }
            for seat in self.showdown.clone() {
                if let Some((cards, made)) = self.shown(seat, board) {
                    self.say(seat, &format!("shows {cards} ({made})"));
                }
            }
            let is_its = |award: &&Award| usize::from(award.board.unwrap_or(1)) == board + 1;
            let awards = self.view.awards.iter().filter(is_its);
            for Award { seat, amount, pot, .. } in awards.clone().rev() {
                let (name, pot) = (self.names.at(*seat), self.pot_name(*pot));
                self.lines.push(format!("{name} collected {} from {pot}", amount.count()));
            }
            if awards.take(1).any(|main| main.half == Some(Half::Whole)) {
                self.lines.push("No low hand qualified".to_owned());
            }
        }
        if let Some(bounty) = self.view.bounty.clone() {
            let (name, amount) = (self.names.at(bounty.seat), bounty.amount.count());
            self.remark(&format!("{name} gets {amount} more from the others for seven-deuce"));
        }
    }

    pub(super) fn sum_up(&mut self, players: &[Entrant]) {
        let awards = &self.view.awards;
        let paid: Chips = awards.iter().map(|award| award.amount).sum();
        let rake: Chips = awards.iter().map(|award| award.rake).sum();
        let part = |pot: u8| {
            let shares = awards.iter().filter(|award| award.pot == pot).map(|award| award.amount);
            let name = self.pot_name(pot).replace("main", "Main").replace("side", "Side");
            format!(" {name} {}.", shares.sum::<Chips>().count())
        };
        let parts: String =
            (0..=self.last_pot()).filter(|_| self.last_pot() > 0).map(part).collect();
        let total = format!("Total pot {}{parts} | Rake {}", (paid + rake).count(), rake.count());
        self.lines.extend(["*** SUMMARY ***".to_owned(), total]);
        if !self.view.second_board.is_empty() {
            let how = if self.view.ran_twice { "run twice" } else { "played on two boards" };
            self.lines.push(format!("Hand was {how}"));
        }
        for (at, board) in self.view.boards().enumerate().filter(|(_, board)| !board.is_empty()) {
            self.lines.push(format!("{}Board {}", self.ordinal(at), listed(board)));
        }
        for &Entrant { seat, .. } in players {
            let (number, name) = (seat.index() + 1, self.names.at(seat));
            self.lines.push(format!(
                "Seat {number}: {name}{} {}",
                self.roles(seat),
                self.fate(seat)
            ));
        }
    }

    fn roles(&self, seat: Seat) -> String {
        let button = if self.view.button == Some(seat) { " (button)" } else { "" };
        let pos = self.view.seats.get(seat.index()).and_then(|at| at.pos);
        let blind = if self.blinds.contains(&(seat, Blind::Small)) {
            " (small blind)"
        } else if pos == Some(Position::Bb) && !self.view.hand_rules.is_bomb() {
            " (big blind)"
        } else {
            ""
        };
        format!("{button}{blind}")
    }

    fn fate(&self, seat: Seat) -> String {
        let won = self.view.seats.get(seat.index()).map_or(0, |at| at.won.count());
        let folded = self.folds.iter().find(|(folder, _)| *folder == seat).map(|(_, on)| *on);
        match (folded, self.shown(seat, 0)) {
            (Some(Street::Preflop), _) => "folded before Flop".to_owned(),
            (Some(Street::Flop), _) => "folded on the Flop".to_owned(),
            (Some(Street::Turn), _) => "folded on the Turn".to_owned(),
            (Some(Street::River), _) => "folded on the River".to_owned(),
            (None, None) => format!("collected ({won})"),
            (None, Some((cards, made))) if won == 0 => {
                format!("showed {cards} and lost with {made}")
            }
            (None, Some((cards, made))) => format!("showed {cards} and won ({won}) with {made}"),
        }
    }
}
