//! A night: its page, and what it adds to the keys at its tables.

use pete_shared::{
    ids::NightRef,
    protocol::{
        Action, ChipRequest, Frame, NightHostRequest, NightOrder, NightSeatRequest, NightStatus,
        NightTable, NightView, Payment, PlayerState,
    },
    table::BuyIn,
};

use super::{
    choice::{Choice, Does, list_keys, menu},
    table,
};

pub fn sentences(night: &NightView) -> Vec<String> {
    let status = match night.status {
        NightStatus::Planned => "It has not started",
        NightStatus::Running if night.paused => "It is paused",
        NightStatus::Running => "It is running",
        NightStatus::Ended => "It has ended",
        NightStatus::Cancelled => "It was cancelled",
    };
    let list = |what: &str, names: Vec<&str>| {
        (!names.is_empty()).then(|| format!("{what}: {}", names.join(", ")))
    };
    let coming = night.guests.iter().filter(|guest| guest.coming == Some(true));
    let mut lines =
        vec![format!("{}, {}. {status}.", night.terms.game.offer().title, night.stakes)];
    lines.extend(night.you.no_seat.clone().filter(|_| night.status.is_live()));
    lines.extend(night.you.declined.then(|| "A host declined your request.".to_owned()));
    lines.extend(list("Coming", coming.map(|guest| guest.name.as_str()).collect()));
    lines.extend(list("Waiting", night.waiting.iter().map(|who| who.name.as_str()).collect()));
    lines.extend(
        night
            .people
            .iter()
            .map(|line| format!("{}. {} {}", line.rank, line.name, night.result_of(line))),
    );
    let pays = |Payment { from, to, amount }: &Payment| format!("{from} pays {to} {amount}");
    lines.extend(night.payments.iter().map(pays));
    lines
}

pub fn choices(night: &NightView) -> Vec<Choice> {
    let look = |(key, table): (char, &NightTable)| {
        Does::Watch(Some(table.id.into())).on(key, format!("table {}", table.number))
    };
    let mut choices: Vec<Choice> = list_keys().zip(&night.seating).map(look).collect();
    choices.extend(night.can_sit.then(|| sit(night).on('j', "join")));
    choices.extend(night.can_talk.then(|| talk(night).on('t', "talk")));
    choices.extend(more(night));
    choices.push(Does::WatchNight(None).on('l', "lobby"));
    choices
}

/// A spectator's way to sit is the night's, since their wallet has no say in it.
pub fn at_table(night: &NightView, frame: &Frame, state: &PlayerState) -> Vec<Choice> {
    let mut choices = match frame.table.you {
        Some(_) => table::choices(frame, state),
        None => {
            let mut choices = Vec::from_iter(night.can_sit.then(|| sit(night).on('j', "join")));
            choices.extend(night.can_talk.then(|| talk(night).on('t', "talk")));
            choices.push(Does::Watch(None).on('l', "stop watching"));
            choices
        }
    };
    choices.extend(more(night));
    choices
}

fn sit(night: &NightView) -> Does {
    let (BuyIn { min, max }, id) = (night.you.buy_in, night.id);
    let ask = move |buyin| {
        let night = id.into();
        Does::Send(Action::SitAtNight(NightSeatRequest { night, buyin, table: None, seat: None }))
    };
    if night.terms.play_to().is_some() {
        return ask(None);
    }
    Does::ask_chips("Buy in for", [min, max, max], move |amount| ask(Some(amount)))
}

fn talk(night: &NightView) -> Does {
    let id = night.id;
    Does::ask("Say", move |body| {
        Ok(Does::Send(Action::SayAtNight { night: id.into(), body: body.to_owned() }))
    })
}

/// The rest is in one menu, on a key that no game uses.
fn more(view: &NightView) -> Option<Choice> {
    let night = || NightRef::from(view.id);
    let order = |order| Does::Send(Action::HostNight(NightHostRequest { night: night(), order }));
    let requests: &[ChipRequest] = if view.can_host { &view.requests } else { &[] };
    let mut items: Vec<(String, Does)> = Vec::new();
    for ChipRequest { id, name, amount, .. } in requests {
        let request = Some(*id);
        let approve = order(NightOrder::Approve { request, amount: None });
        let what = if amount.is_zero() { "a seat".to_owned() } else { amount.to_string() };
        items.push((format!("approve {what} for {name}"), approve));
        items.push((format!("decline {name}"), order(NightOrder::Decline { request })));
    }
    for table in view.seating.iter().filter(|table| table.can_move_here) {
        let change = Action::ChangeTable { night: night(), table: table.id.into() };
        items.push((format!("move to table {}", table.number), Does::Send(change)));
    }
    let offered = [
        (view.can_withdraw, "stop waiting", Does::Send(Action::Withdraw { night: night() })),
        (view.can_start, "start", order(NightOrder::Start)),
        (view.can_pause, "pause", order(NightOrder::Pause)),
        (view.can_resume, "resume", order(NightOrder::Resume)),
        (view.can_add_table, "add a table", order(NightOrder::AddTable)),
        (view.can_end, "end the night", menu([("end it".to_owned(), order(NightOrder::End))])),
    ];
    let allowed = offered.into_iter().filter(|(can, ..)| *can);
    items.extend(allowed.map(|(_, label, does)| (label.to_owned(), does)));
    let label = match requests.len() {
        0 => "night".to_owned(),
        count => format!("night ({count} to approve)"),
    };
    (!items.is_empty()).then(|| menu(items).on('!', label))
}
