//! A tournament, and one entry in it, as one viewer sees them.

use pete_shared::{
    chips::Chips,
    protocol::{ClubName, DealLine, DealOffer, EntryLine, OwnEntry, TournamentView},
    tournament::EntryNo,
};

use super::{Asker, Facts, Tournament, rights::Right};
use crate::model::PlayerId;

impl Facts {
    /// For someone who has been admitted. It has the first `most` entries, and the viewer's own.
    pub fn view_for(&self, asker: Asker, most: usize) -> TournamentView {
        let (scene, standings) = (&self.scene, &self.standings);
        let Tournament { id, details, director, .. } = &scene.tournament;
        let may = |right: Right| scene.permit(asker, right).is_ok();
        let (seating, entry_count) = (director.tables(), director.entry_count());
        let is_in = scene.entry_of(asker.who.player).is_some_and(|entry| entry.is_in());
        let no_entry = scene.permit(asker, Right::Register).err();
        TournamentView {
            id: *id,
            name: details.name.clone(),
            status: director.status(),
            paused: director.is_paused(),
            private: details.private,
            starts_at_ms: director.starts_at(),
            ended_ms: director.ended_at(),
            club: scene.club.as_ref().map(|club| ClubName { id: club.id, name: club.name.clone() }),
            felt: scene.club.as_ref().map(|club| club.felt),
            owner: self.owner.clone(),
            terms: details.terms.filled(director.structure()),
            level: director.level(),
            clock: director.clock(),
            registration_open: director.is_registration_open(),
            prize_pool: director.structure().prize_pool(entry_count),
            prizes: standings.prizes.clone(),
            entry_count,
            left: standings.left,
            average_stack: standings.average_stack,
            to_money: standings.to_money(),
            hand_for_hand: standings.hand_for_hand,
            tables: seating.iter().map(|table| table.id).collect(),
            seating,
            entries: self.lines_for(asker.who.player, most),
            deal: self.deal_for(asker.who.player),
            ended_by_deal: director.ended_by_deal(),
            payments: self.payments.clone(),
            quiet: details.quiet,
            muted: details.muted.iter().map(|player| player.shown()).collect(),
            you: self.entry_for(asker),
            can_register: no_entry.is_none(),
            no_entry: no_entry.filter(|_| !is_in).map(|refusal| refusal.error),
            can_unregister: may(Right::Unregister),
            can_talk: may(Right::Talk),
            can_host: may(Right::Mute),
            can_start: may(Right::Start) && director.has_a_field(),
            can_pause: may(Right::Pause),
            can_resume: may(Right::Resume),
            can_cancel: may(Right::Cancel),
        }
    }

    fn lines_for(&self, player: Option<PlayerId>, most: usize) -> Vec<EntryLine> {
        let (all, player) = (&self.standings.lines, player.map(PlayerId::shown));
        let first = all.get(..most).unwrap_or(all);
        let own = player.and_then(|player| self.standings.of(player));
        let own = own.filter(|(own, _)| first.iter().all(|(number, _)| number != own));
        let shown = |(_, line): &(EntryNo, EntryLine)| EntryLine {
            you: player.is_some() && line.player == player,
            ..line.clone()
        };
        first.iter().chain(own).map(shown).collect()
    }

    fn deal_for(&self, player: Option<PlayerId>) -> Option<DealOffer> {
        let director = &self.scene.tournament.director;
        let line = |&(number, amount): &(EntryNo, Chips)| {
            let entry = director.entry(number)?;
            let you = player.is_some() && entry.player == player.map(PlayerId::shown);
            Some(DealLine { name: entry.name.clone(), amount, accepts: entry.accepts_deal, you })
        };
        let lines: Vec<DealLine> = self.standings.deal.iter().filter_map(line).collect();
        (lines.len() > 1).then_some(DealOffer { lines, agreed: director.is_agreed() })
    }

    /// `None` unless they have entered.
    pub fn entry_for(&self, asker: Asker) -> Option<OwnEntry> {
        let (standings, Tournament { id, details, director, .. }) =
            (&self.standings, &self.scene.tournament);
        let (number, line) = standings.of(asker.who.player?.shown())?;
        let entry = director.entry(*number)?;
        let may = |right: Right| self.scene.permit(asker, right).is_ok();
        Some(OwnEntry {
            tournament: *id,
            name: details.name.clone(),
            status: director.status(),
            starts_at_ms: director.starts_at(),
            clock: director.clock(),
            table: line.table,
            stack: line.stack,
            rank: line.rank,
            left: standings.left,
            entry_count: director.entry_count(),
            average_stack: standings.average_stack,
            paid: standings.prizes.len().try_into().unwrap_or(u32::MAX),
            to_money: standings.to_money(),
            next_prize: standings.next_prize(),
            place: line.place,
            prize: line.prize,
            bounties: line.bounties,
            notices: self.notices(asker, entry, line),
            can_reenter: !entry.is_in() && may(Right::Register),
            can_take_seat: line.table != asker.table && may(Right::TakeSeat),
            can_deal: standings.deal.len() > 1 && may(Right::Deal),
            accepts_deal: entry.is_in() && entry.accepts_deal,
        })
    }
}
