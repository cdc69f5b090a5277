//! What an entrant needs telling, in words. Each is worked out afresh, so it lasts as long as its cause.

use pete_shared::{
    protocol::{EntryLine, Notice, NoticeKind, TournamentStatus},
    tournament::{Entry, MoveReason, ordinal},
};

use super::{Asker, Facts};

fn notice(kind: NoticeKind, message: impl Into<String>) -> Notice {
    Notice { kind, message: message.into() }
}

impl Facts {
    pub(super) fn notices(&self, asker: Asker, entry: &Entry, line: &EntryLine) -> Vec<Notice> {
        match self.scene.tournament.director.status() {
            TournamentStatus::Registering => Vec::new(),
            TournamentStatus::Running if entry.is_in() => {
                [self.seat(asker, entry), self.money(), self.final_table(), self.deal(entry)]
                    .into_iter()
                    .flatten()
                    .collect()
            }
            _ => vec![self.result(entry, line)],
        }
    }

    fn seat(&self, asker: Asker, entry: &Entry) -> Option<Notice> {
        let (tournament, own) = (&self.scene.tournament, entry.table?);
        if asker.table != Some(own) {
            let way =
                if asker.who.in_game { "Finish this game or get up" } else { "Take your seat" };
            let name = &tournament.details.name;
            let message =
                format!("{name} is under way, and you are being blinded off. {way} to play.");
            return Some(notice(NoticeKind::BlindedOff, message));
        }
        let why = match entry.moved_because()? {
            MoveReason::Balance => "to keep the tables even",
            MoveReason::TableBroke => "because your table has broken up",
            MoveReason::TableLost => "because your table was frozen, and its last hand is void",
        };
        let number = tournament.director.tables().iter().find(|table| table.id == own)?.number;
        Some(notice(NoticeKind::Moved, format!("You have moved to table {number}, {why}.")))
    }

    fn money(&self) -> Option<Notice> {
        let standings = &self.standings;
        let least = standings.prizes.last().filter(|_| standings.prizes.len() > 1);
        let bubble = "This is the bubble: once one more is out, everyone wins a prize.";
        match (standings.to_money(), least) {
            _ if standings.hand_for_hand => {
                Some(notice(NoticeKind::Bubble, format!("{bubble} The tables play hand for hand.")))
            }
            (_, None) => None,
            (1, _) => Some(notice(NoticeKind::Bubble, bubble)),
            (0, Some(least)) if !least.is_zero() => {
                Some(notice(NoticeKind::InTheMoney, "You are in the money."))
            }
            _ => None,
        }
    }

    fn final_table(&self) -> Option<Notice> {
        let is_final = self.scene.tournament.director.is_at_final_table();
        is_final.then(|| notice(NoticeKind::FinalTable, "You have made the final table."))
    }

    fn deal(&self, own: &Entry) -> Option<Notice> {
        let director = &self.scene.tournament.director;
        let mut left = self.standings.deal.iter().filter_map(|(number, _)| director.entry(*number));
        let message = if director.is_agreed() {
            "Everyone has accepted the deal. It is paid when this hand ends.".to_owned()
        } else {
            let first = left.find(|entry| entry.accepts_deal && entry.player.is_some())?;
            (!own.accepts_deal).then(|| format!("{} would accept a deal.", first.name))?
        };
        Some(notice(NoticeKind::Deal, message))
    }

    fn result(&self, entry: &Entry, line: &EntryLine) -> Notice {
        let tournament = &self.scene.tournament;
        let (name, director) = (&tournament.details.name, &tournament.director);
        let winnings = match (line.prize, line.bounties) {
            (prize, bounties) if prize.is_zero() && bounties.is_zero() => String::new(),
            (prize, bounties) if bounties.is_zero() => format!(" Your prize is {prize}."),
            (prize, bounties) if prize.is_zero() => format!(" You won {bounties} in bounties."),
            (prize, bounties) => format!(" Your prize is {prize}, with {bounties} in bounties."),
        };
        let was_cut_short =
            director.status() == TournamentStatus::Cancelled && !entry.stack.is_zero();
        match line.place {
            None if was_cut_short => notice(
                NoticeKind::Cancelled,
                format!("{name} was cancelled, and any buy-in is refunded."),
            ),
            _ if was_cut_short => {
                let message =
                    format!("{name} was cancelled, and stacks are paid their worth.{winnings}");
                notice(NoticeKind::Cancelled, message)
            }
            None => notice(
                NoticeKind::Out,
                format!(
                    "You are out of {name}. Your place is known once every table ends this hand."
                ),
            ),
            Some(place) if director.ended_by_deal() && !entry.stack.is_zero() => {
                let kind = if place == 1 { NoticeKind::Won } else { NoticeKind::Out };
                notice(kind, format!("{name} has ended in a deal.{winnings}"))
            }
            Some(1) => notice(NoticeKind::Won, format!("You have won {name}.{winnings}")),
            Some(place) => {
                let (place, entries) = (ordinal(place), director.entry_count());
                let message = match director.is_registration_open() {
                    true => {
                        format!("You are out of {name}, {place} of the {entries} so far.{winnings}")
                    }
                    false => format!("You finish {place} of {entries} in {name}.{winnings}"),
                };
                notice(NoticeKind::Out, message)
            }
        }
    }
}
