use std::collections::BTreeMap;

use pete_server::model::PlayerId;
use pete_shared::{
    chips::BasisPoints,
    games::{
        GameEvent, GameMove, GameView,
        uno::{
            self, Card, Color, Face, HouseRules, MoveKind, Piles, PublicEvent, Uno, View,
            odds::mixes,
        },
    },
    ids::Seat,
    protocol::{Action, ErrorCode, Event, Frame, Move, MoveRequest, TableMove},
    seed::GameRng,
    seed::Seed,
    table::TableGame,
};
use rand::{Rng, seq::IndexedRandom};
use serde_json::{Value, from_value, json};

use crate::{rig::Disk, storm::journal::Journal};

/// The tier chooses the deck, so one that does not suit it is refused. Races are the likeliest to
/// go wrong, so they come up most.
pub fn rules(rng: &mut GameRng) -> HouseRules {
    let mix = *mixes().choose(rng).unwrap();
    let (jump_in, catch_any_time) = (rng.random_bool(0.7), rng.random_bool(0.7));
    HouseRules { no_mercy: false, jump_in, catch_any_time, ..mix }
}

pub fn choose(view: &View, rng: &mut GameRng) -> Option<Move> {
    use uno::Move::{Catch, Challenge, Draw, Jump, Pass, Play, Take};
    if view.stack < view.ante && view.legal.contains(&MoveKind::Topup) {
        return Some(Move::Table(TableMove::Topup { amount: view.ante.times(5) }));
    }
    if view.legal.contains(&MoveKind::Deal) {
        return rng.random_bool(0.6).then_some(Move::Table(TableMove::Deal));
    }
    let (seat, index) = (Seat(rng.random_range(0..6)), rng.random_range(0..9));
    let rival = view.rivals().next().map(|(rival, _)| rival);
    let catch = view.catchable.first().map(|&seat| Catch { seat });
    let jump = view.jumpable.first().map(|&index| Jump { index, uno: rng.random(), seat: rival });
    let race = catch.or(jump);
    if race.is_none() {
        view.turn.filter(|seat| Some(*seat) == view.your_seat)?;
    }
    let blind = Play { index, color: None, uno: false, seat: Some(seat) };
    let play = match (race, Uno::bot_move(view, rng)) {
        (Some(race), _) => race,
        _ if view.legal.contains(&MoveKind::Challenge) && rng.random() => Challenge,
        _ if rng.random_bool(0.1) => {
            let jump = Jump { index, uno: false, seat: None };
            *[Draw, Pass, Take, Challenge, Catch { seat }, jump, blind].choose(rng).unwrap()
        }
        (_, Play { index, color, seat, .. }) => Play { index, color, seat, uno: rng.random() },
        (_, play) => play,
    };
    Some(Move::Game(GameMove::Uno(play)))
}

/// A name for each of the people's jumps, catches and challenges, for the tally.
pub fn races(journal: &Journal) -> Vec<String> {
    let named = journal.commands.iter().filter_map(|sent| {
        let Action::Move(MoveRequest { play: Move::Game(GameMove::Uno(play)), .. }) = &sent.action
        else {
            return None;
        };
        match (play, sent.outcomes[0].as_ref().map_err(|refusal| refusal.code)) {
            (uno::Move::Jump { .. }, Ok(_)) => Some("jumps"),
            (uno::Move::Catch { .. }, Ok(_)) => Some("catches"),
            (uno::Move::Challenge, Ok(_)) => Some("challenges"),
            (uno::Move::Jump { .. } | uno::Move::Catch { .. }, Err(ErrorCode::Conflict)) => {
                Some("late jumps and catches")
            }
            _ => None,
        }
    });
    named.map(|what| format!("uno: {what}")).collect()
}

/// Where the cards lay after each move of a hand, dealt again from its record.
struct Truth {
    moments: Vec<Piles>,
    seats: BTreeMap<PlayerId, Seat>,
    /// Who challenged whom.
    challenges: Vec<(Seat, Seat)>,
}

impl Truth {
    fn new(record: &Value) -> Self {
        let tier = if record["rules"] == "classic" { "duel" } else { "nm-duel" };
        let setup = Uno::OFFER
            .setup(tier, Some(10), Some(5), BasisPoints::ZERO, Seed::numbered(0))
            .unwrap();
        let buy_in = setup.tier.buy_in.max;
        let house: HouseRules = from_value(record["house_rules"].clone()).unwrap();
        let mut game = Uno::open_under(setup, house).unwrap();
        let players = record["players"].as_array().unwrap();
        // A host who adds bots can put one in any chair, so they take those that are left.
        game.chairs_mut().set_bots(0);
        for seat in game.chairs().seats() {
            let player = players.iter().find(|player| player["seat"] == seat.0);
            if player.is_none_or(|player| player["bot"] == false) {
                game.chairs_mut().sit(seat, String::new(), buy_in).unwrap();
                game.chairs_mut().set_away(seat, player.is_none());
            }
        }
        game.chairs_mut().set_bots(5);
        let lead = from_value(record["lead"].clone()).unwrap();
        game.deal_as(lead, super::seed(record), Some(&super::client_seed(record))).unwrap();
        let mut moments = vec![game.piles().unwrap().clone()];
        let (mut challenges, mut last_to_play) = (Vec::new(), Seat(0));
        for (seat, play) in from_value::<Vec<(Seat, uno::Move)>>(record["moves"].clone()).unwrap() {
            match play {
                uno::Move::Play { .. } => last_to_play = seat,
                uno::Move::Challenge => challenges.push((seat, last_to_play)),
                _ => {}
            }
            game.apply(seat, &play).unwrap();
            moments.push(game.piles().unwrap().clone());
        }
        assert_eq!(game.awaited(), None, "the record stops before its hand does");
        Self { moments, seats: BTreeMap::new(), challenges }
    }

    /// Counts the cards, if they are a whole hand that the seat held at some moment.
    fn held(&self, seat: Option<Seat>, cards: &[Card]) -> usize {
        let held = |seat| self.moments.iter().any(|piles| piles.hand(seat) == cards);
        if seat.is_some_and(held) { cards.len() } else { 0 }
    }

    /// Counts the cards, if `own` challenged a +4 that `seat` played from them.
    fn challenged(&self, own: Option<Seat>, seat: Seat, cards: &[Card]) -> usize {
        let mut whole = [cards, &[Card { color: Color::Wild, face: Face::DrawFour }]].concat();
        whole.sort_unstable();
        let had_a_right = own.is_some_and(|own| self.challenges.contains(&(own, seat)));
        if had_a_right { self.held(Some(seat), &whole).saturating_sub(1) } else { 0 }
    }

    fn face_up(&self, card: Option<Card>) -> usize {
        self.moments.iter().any(|piles| Some(piles.top) == card).into()
    }

    /// How many of an event's cards the viewer in `own` had a right to.
    fn allows(&self, own: Option<Seat>, event: &PublicEvent) -> usize {
        match event {
            PublicEvent::Dealt { top, cards, .. } => {
                self.face_up(Some(*top)) + self.held(own, cards)
            }
            PublicEvent::Swapped { cards, .. } => self.held(own, cards),
            PublicEvent::Challenged { seat, cards, .. } => self.challenged(own, *seat, cards),
            PublicEvent::Played { card, .. } => self.face_up(Some(*card)),
            PublicEvent::Drew { seat, card } | PublicEvent::Shed { seat, card } => {
                (own == Some(*seat) && card.is_some()).into()
            }
            _ => 0,
        }
    }
}

fn truths(disk: &Disk) -> BTreeMap<(String, u32), Truth> {
    let hands =
        "SELECT id, hand_no, record FROM hands JOIN tables ON id = table_id WHERE game = 'uno'";
    let mut truths = BTreeMap::new();
    for (table, hand_no, record) in disk.sql::<(String, u32, String)>(hands) {
        truths.insert((table, hand_no), Truth::new(&record.parse().unwrap()));
    }
    let plays = "SELECT table_id, hand_no, player_id, details ->> 'seat' FROM plays WHERE game_type = 'uno'";
    for (table, hand_no, player, seat) in disk.sql::<(String, u32, i64, u8)>(plays) {
        let truth: &mut Truth = truths.get_mut(&(table, hand_no)).unwrap();
        truth.seats.insert(PlayerId(player), Seat(seat));
    }
    truths
}

/// How many things anywhere in the JSON read as a card, whatever field they are in.
fn cards_in(json: &Value) -> usize {
    match json {
        Value::Object(fields) if fields.contains_key("value") => 1,
        Value::Object(fields) => fields.values().map(cards_in).sum(),
        Value::Array(items) => items.iter().map(cards_in).sum(),
        _ => 0,
    }
}

pub fn check_secrecy(disk: &Disk, frames: &[&(Option<PlayerId>, Frame)]) -> u64 {
    let (truths, mut checked) = (truths(disk), 0);
    let voided: Vec<(String,)> = disk.sql("SELECT id FROM tables WHERE impound_reason IS NOT NULL");
    for (viewer, frame) in frames {
        let Some(GameView::Uno(view)) = &frame.view else { continue };
        let table = frame.table.id.to_string();
        let mut check = |hand_no, told: Value, allowed: &dyn Fn(&Truth, Option<Seat>) -> usize| {
            let sent = cards_in(&told);
            let Some(truth) = truths.get(&(table.clone(), hand_no)) else {
                let voided = voided.contains(&(table.clone(),));
                return assert!(sent == 0 || voided, "a hand has no record");
            };
            let own = viewer.and_then(|viewer| truth.seats.get(&viewer).copied());
            assert_eq!(sent, allowed(truth, own), "{viewer:?} was sent a hidden card in {told}");
            checked += sent as u64;
        };
        // A frame that catches up with another process can span several hands.
        let mut hand_no = view.hand_no.0;
        check(hand_no, json!(view), &|truth, own| {
            let shown = view.shown.as_ref().map(|it| truth.challenged(own, it.seat, &it.cards));
            truth.face_up(view.top) + truth.held(own, &view.hand) + shown.unwrap_or(0)
        });
        for event in frame.events.iter().rev() {
            let Event::Game(GameEvent::Uno(event)) = event else { continue };
            check(hand_no, json!(event), &|truth, own| truth.allows(own, event));
            hand_no -= u32::from(matches!(event, PublicEvent::Dealt { .. }));
        }
    }
    checked
}
