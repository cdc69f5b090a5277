//! A night as one viewer sees it.

use pete_shared::protocol::{
    BiggestPot, ChipRequest, ClubName, Guest, Net, NightLine, NightStatus, NightTable, NightTerms,
    NightView, PlayerRef, Queued, THE_HOUSE, YourNight,
};

use super::{
    Asker, Facts,
    night::{Attendee, Request, Wish},
    payments::payments,
    rights::Right,
    scene::Scene,
};
use crate::{store::NightResult, tables::Sketch};

const PODIUM: usize = 3;

impl Facts {
    /// For someone who has been admitted.
    pub fn view_for(&self, who: Asker) -> NightView {
        let (scene, night) = (&self.scene, &self.scene.night);
        let may = |right: Right| scene.permit(who, right).is_ok();
        let people: Vec<NightLine> = self.results.iter().map(|one| self.line(one, who)).collect();
        let house_net = Net(-people.iter().map(|line| line.net.0).sum::<i64>());
        let finished = if night.status == NightStatus::Ended { people.as_slice() } else { &[] };
        let nets = finished.iter().map(|line| (line.name.as_str(), line.net));
        let nets: Vec<(&str, Net)> = nets.chain([(THE_HOUSE, house_net)]).collect();
        let buy_in = scene.buy_in();
        NightView {
            id: night.id,
            name: night.name.clone(),
            status: night.status,
            paused: night.paused,
            ending: night.closing.is_some(),
            starts_at_ms: night.starts_at,
            ended_ms: night.ended_at,
            weekly: night.weekly.is_some(),
            time_zone: night.time_zone.clone(),
            next: night.next,
            club: scene.club.as_ref().map(|club| ClubName { id: club.id, name: club.name.clone() }),
            felt: scene.club.as_ref().map(|club| club.felt),
            owner: scene.name(night.owner),
            terms: NightTerms {
                min_buyin: Some(buy_in.min),
                max_buyin: Some(buy_in.max),
                ..night.terms.clone()
            },
            stakes: night.terms.stakes(),
            tables: scene.tables.iter().map(|table| table.id).collect(),
            seating: scene.tables.iter().map(|table| scene.show_table(table, who)).collect(),
            guests: night.guests.iter().map(|guest| scene.show_guest(guest, who)).collect(),
            waiting: night.waiting.iter().map(|wish| scene.show_waiter(wish, who)).collect(),
            requests: night.requests.iter().map(|asked| scene.show_request(asked, who)).collect(),
            podium: finished.iter().take(PODIUM).map(|line| line.name.clone()).collect(),
            payments: payments(&nets),
            house_net,
            biggest_pot: self.biggest_pot.as_ref().map(|pot| BiggestPot {
                amount: pot.amount,
                winner: pot.winner.clone(),
                table: pot.table_id,
                hand_no: pot.hand_no,
                can_replay: self.can_replay_pot,
            }),
            people,
            quiet: night.quiet,
            you: scene.show_own_part(who),
            can_sit: may(Right::Sit),
            can_rsvp: may(Right::Rsvp),
            can_withdraw: may(Right::Withdraw),
            can_talk: may(Right::Talk),
            can_host: may(Right::Host),
            can_name_hosts: may(Right::NameHosts),
            can_start: may(Right::Start),
            can_pause: may(Right::Pause),
            can_resume: may(Right::Resume),
            can_add_table: may(Right::AddTable),
            can_even_out: may(Right::EvenOut),
            can_end: may(Right::End),
            can_cancel: may(Right::Cancel),
        }
    }

    fn line(&self, result: &NightResult, who: Asker) -> NightLine {
        let NightResult { player_id, bought_in, cashed_out, stack, .. } = *result;
        let NightResult { hands, hands_won, best_hand, score, games_won, .. } = *result;
        NightLine {
            player: PlayerRef(player_id.0),
            name: self.scene.name(player_id),
            rank: result.rank_among(&self.results),
            bought_in,
            cashed_out,
            stack,
            net: result.net(),
            hands,
            hands_won,
            best_hand,
            you: who.player == Some(player_id),
            score,
            games_won,
        }
    }
}

impl Scene {
    fn show_table(&self, table: &Sketch, who: Asker) -> NightTable {
        NightTable {
            id: table.id,
            number: table.number,
            seats: table.seats,
            people: table.people.len().try_into().unwrap_or(u8::MAX),
            can_move_here: self.permit(who, Right::ChangeTo(table.id)).is_ok(),
            can_break: self.permit(who, Right::Break(table.id)).is_ok(),
        }
    }

    fn show_guest(&self, guest: &Attendee, who: Asker) -> Guest {
        let Attendee { player, coming, host, muted, barred, .. } = *guest;
        Guest {
            player: PlayerRef(player.0),
            name: self.name(player),
            coming,
            host,
            owner: player == self.night.owner,
            muted,
            barred,
            table: self.table_of(player),
            you: who.player == Some(player),
        }
    }

    fn show_waiter(&self, &Wish { player, amount, .. }: &Wish, who: Asker) -> Queued {
        let you = who.player == Some(player);
        Queued { player: PlayerRef(player.0), name: self.name(player), amount, you }
    }

    fn show_request(&self, request: &Request, who: Asker) -> ChipRequest {
        let Request { number, rebuy, wish: Wish { player, amount, .. } } = *request;
        ChipRequest {
            id: number,
            player: PlayerRef(player.0),
            name: self.name(player),
            amount,
            rebuy,
            allowed: if rebuy { self.rebuy_for(player) } else { self.buy_in_for(Some(player)) },
            you: who.player == Some(player),
        }
    }

    fn show_own_part(&self, who: Asker) -> YourNight {
        let guest = who.player.and_then(|player| self.night.guest(player));
        let table = who.player.and_then(|player| self.table_of(player));
        let no_seat = self.permit(who, Right::Sit).err().filter(|_| table.is_none());
        YourNight {
            table,
            moving_to: who.player.and_then(|player| self.night.destination(player)),
            buy_in: self.buy_in_for(who.player),
            coming: guest.and_then(|guest| guest.coming),
            declined: guest.is_some_and(|guest| guest.declined),
            no_seat: no_seat.map(|refusal| refusal.error),
        }
    }
}
