//! A tournament: its page, its news, and what it adds to the keys at its tables.

use pete_shared::{
    chips::Chips,
    ids::TournamentRef,
    protocol::{
        Action, EntryLine, Frame, Hold, LevelClock, OwnEntry, Payment, PlayerState,
        TournamentHostRequest, TournamentOrder, TournamentPlan, TournamentStatus, TournamentTable,
        TournamentTerms, TournamentView,
    },
    time::Timestamp,
    tournament::ordinal,
};

use super::{
    choice::{Choice, Does, list_keys, menu},
    table,
};

fn clock(clock: &LevelClock, now: Option<Timestamp>) -> String {
    let running = clock.ends_ms.zip(now).map(|(end, now)| end.since(now).as_secs());
    let left = running.or(clock.paused_seconds.map(u64::from)).unwrap_or(0);
    let state = match clock {
        LevelClock { paused_seconds: Some(_), .. } => "Paused".to_owned(),
        LevelClock { on_break: true, .. } => "On a break".to_owned(),
        LevelClock { level, blinds, .. } => format!("Level {level} is {blinds}"),
    };
    format!("{state}, with {} in {}:{:02}.", clock.next, left / 60, left % 60)
}

pub fn sentences(page: &TournamentView, now: Option<Timestamp>) -> Vec<String> {
    let status = match (page.status, page.terms.entrants) {
        (TournamentStatus::Registering, Some(field)) => {
            format!("{} of {field} have registered", page.entry_count)
        }
        (TournamentStatus::Registering, None) => format!("{} have registered", page.entry_count),
        (TournamentStatus::Running, _) => {
            format!(
                "{} of {} are left, with {} on average",
                page.left, page.entry_count, page.average_stack
            )
        }
        (TournamentStatus::Finished, _) => "It has finished".to_owned(),
        (TournamentStatus::Cancelled, _) => "It was cancelled".to_owned(),
    };
    let prizes: Vec<String> = page.prizes.iter().take(9).map(Chips::to_string).collect();
    let mut lines = vec![
        format!("{}, {} to enter. {status}.", page.terms.game().offer().title, page.terms.buyin),
        format!("Prizes: {}", prizes.join(" / ")),
    ];
    lines.extend(page.clock.as_ref().map(|shown| clock(shown, now)));
    lines.extend(page.no_entry.clone().filter(|_| page.status.is_live()));
    let pays = |Payment { from, to, amount }: &Payment| format!("{from} pays {to} {amount}");
    lines.extend(page.payments.iter().map(pays));
    lines.extend(page.entries.iter().map(
        |EntryLine { name, stack, place, prize, .. }| match place {
            Some(place) => format!("{} {name}, winning {prize}", ordinal(*place)),
            None => format!("{name} {stack}"),
        },
    ));
    lines
}

/// Where the player stands at the table on show, and the notices of all their entries.
pub fn news(state: &PlayerState, frame: Option<&Frame>, now: Option<Timestamp>) -> Vec<String> {
    let at = frame.and_then(|frame| frame.table.tournament);
    let own = state.tournaments.iter().find(|entry| at.is_some_and(|at| at.id == entry.tournament));
    let mut news: Vec<String> = Vec::new();
    if let Some(OwnEntry { rank: Some(rank), left, to_money, clock: shown, .. }) = own {
        let money =
            if *to_money > 0 { format!(", {to_money} from the money") } else { String::new() };
        news.push(format!("You are {} of {left}{money}.", ordinal(*rank)));
        news.extend(shown.as_ref().map(|shown| clock(shown, now)));
    }
    let hold =
        at.and_then(|at| at.hold).filter(|hold| ![Hold::Seating, Hold::Paused].contains(hold));
    news.extend(hold.map(|hold| hold.sentence().to_owned()));
    let is_fresh = |entry: &&OwnEntry| entry.table.is_some() || frame.is_none();
    let notices = state.tournaments.iter().filter(is_fresh).flat_map(|entry| &entry.notices);
    news.extend(notices.map(|notice| notice.message.clone()));
    news
}

/// The player's own tournaments, and a new one against bots.
pub fn in_the_lobby(state: &PlayerState) -> Choice {
    let most = state.chips.min(TournamentTerms::MOST_FOR_BOTS.fraction(1, 5));
    let sit_and_go =
        Does::ask_chips("Buy in for", [Chips::ZERO, most, most.min(Chips::new(100))], |buyin| {
            let (entrants, bots, length) = (Some(6), Some(5), Some(20));
            let terms = TournamentTerms { buyin, entrants, bots, length, ..Default::default() };
            let plan = TournamentPlan { private: Some(true), terms, ..Default::default() };
            Does::Send(Action::PlanTournament(plan.into()))
        });
    let own = state.tournaments.iter();
    let own =
        own.map(|entry| (entry.name.clone(), Does::WatchTournament(Some(entry.tournament.into()))));
    menu([("a sit-and-go against bots".to_owned(), sit_and_go)].into_iter().chain(own))
        .on('s', "tournaments")
}

/// On its page or, with a `frame`, at one of its tables.
pub fn choices(page: &TournamentView, frame: Option<&Frame>, state: &PlayerState) -> Vec<Choice> {
    let (id, you) = (page.id, page.you.as_ref());
    let look = |(key, table): (char, &TournamentTable)| {
        Does::Watch(Some(table.id.into())).on(key, format!("table {}", table.number))
    };
    let mut choices = match frame {
        Some(frame) => table::choices(frame, state),
        None => list_keys().take(9).zip(&page.seating).map(look).collect(),
    };
    if frame.is_none_or(|frame| frame.table.you.is_none()) {
        let join = match you {
            Some(entry) if entry.can_take_seat => Some("take your seat".to_owned()),
            _ => page.can_register.then(|| format!("enter for {}", page.terms.buyin)),
        };
        choices.extend(
            join.map(|label| Does::Send(Action::Register { tournament: id.into() }).on('j', label)),
        );
        let say = Does::ask("Say", move |body| {
            Ok(Does::Send(Action::SayAtTournament { tournament: id.into(), body: body.to_owned() }))
        });
        choices.extend(page.can_talk.then(|| say.on('t', "talk")));
    }
    choices.extend(more(page));
    choices.extend(frame.is_none().then(|| Does::WatchTournament(None).on('l', "lobby")));
    choices
}

/// The rest is in one menu, on a key that no game uses.
fn more(page: &TournamentView) -> Option<Choice> {
    let tournament = || TournamentRef::from(page.id);
    let order = |order| {
        Does::Send(Action::HostTournament(TournamentHostRequest {
            tournament: tournament(),
            order,
        }))
    };
    let deal = |accept| {
        Does::Send(Action::TournamentDeal { tournament: tournament(), accept: Some(accept) })
    };
    let own = page.deal.iter().flat_map(|offer| &offer.lines).find(|line| line.you);
    let may_deal = page.you.as_ref().is_some_and(|entry| entry.can_deal);
    let accept =
        format!("accept a deal, now worth {}", own.map(|line| line.amount).unwrap_or_default());
    let accepts = own.is_some_and(|line| line.accepts);
    let offered = [
        (
            page.can_unregister,
            "unregister",
            Does::Send(Action::Unregister { tournament: tournament() }),
        ),
        (may_deal && !accepts, &accept, deal(true)),
        (may_deal && accepts, "no longer accept a deal", deal(false)),
        (page.can_start, "start", order(TournamentOrder::Start)),
        (page.can_pause, "pause", order(TournamentOrder::Pause)),
        (page.can_resume, "resume", order(TournamentOrder::Resume)),
        (
            page.can_cancel,
            "cancel",
            menu([("cancel it".to_owned(), order(TournamentOrder::Cancel))]),
        ),
    ];
    let items: Vec<(String, Does)> = offered
        .into_iter()
        .filter(|(can, ..)| *can)
        .map(|(_, label, does)| (label.to_owned(), does))
        .collect();
    (!items.is_empty()).then(|| menu(items).on('!', "tournament"))
}
