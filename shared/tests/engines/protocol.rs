//! The decoders take any bytes, and every message means the same in both encodings.

use std::fmt::Debug;

use bincode::{Decode, Encode};
use pete_shared::{
    chips::{BasisPoints, Chips},
    codec,
    fair::ClientSeed,
    games::{Engine, Game, GameMove, GameView, holdem},
    ids::{ChatId, CommandId, Decision, HandNo, Seat, TableId, TableRef, Version},
    protocol::*,
    seed::Seed,
    table::Viewer,
    time::{Timestamp, UnixSeconds},
};
use proptest::{collection::vec, option, prelude::*, sample::Index, test_runner::RngSeed};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

fn round_trips<T>(message: &T)
where
    T: Debug + PartialEq + Encode + Decode<()> + Serialize + DeserializeOwned,
{
    assert_eq!(&codec::decode::<T>(&codec::encode(message)).unwrap(), message);
    let json = serde_json::to_string(message).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), message, "{json}");
}

/// Whatever either decoder accepts must be a message that both can carry.
fn decodes_or_refuses(bytes: &[u8]) {
    codec::decode::<ClientMessage>(bytes).iter().for_each(round_trips);
    if let Ok(mut message) = serde_json::from_slice::<ClientMessage>(bytes) {
        let sent = private::encode_request(message.clone());
        assert_eq!(private::decode_request(&sent).unwrap(), message);
        // Watching a night, a tournament or who is here is newer than `pete.v1.bincode`.
        if let ClientMessage::Watch(watch) = &mut message {
            (watch.night, watch.tournament, watch.here) = (None, None, false);
        }
        round_trips(&message);
    }
    codec::decode::<ServerMessage>(bytes).iter().for_each(round_trips);
}

fn chips() -> impl Strategy<Value = Chips> {
    prop_oneof![0..1000_u64, 0..=Chips::MAX.count()].prop_map(Chips::new)
}

fn text() -> impl Strategy<Value = String> {
    vec(any::<char>(), 0..14).prop_map(String::from_iter)
}

fn table() -> impl Strategy<Value = TableRef> {
    text().prop_map(TableRef)
}

fn play() -> impl Strategy<Value = Move> {
    (chips(), any::<Index>()).prop_map(|(amount, pick)| {
        use {TableMove::*, holdem::Move::*};
        let table = [Deal, Topup { amount }, Away, Back, Stay].map(Move::Table);
        let game = [Fold, Check, Call, Raise { to: amount }, Shove].map(GameMove::Holdem);
        pick.get(&[table, game.map(Move::Game)].concat()).clone()
    })
}

fn host_order() -> impl Strategy<Value = HostOrder> {
    (option::of(text()), any::<(Option<u8>, Option<bool>, Index)>()).prop_map(
        |(tier, (number, flag, pick))| {
            use HostOrder::*;
            let (seat, anyone) = (Seat(number.unwrap_or(0)), number.map(Seat));
            let change =
                Change(Changes { tier, seats: number, auto_deal: flag, ..Changes::default() });
            let about_people = [
                Remove { seat, bar: flag },
                Mute { seat: anyone },
                Unmute { seat: anyone },
                HandOver { seat },
            ];
            pick.get(&[&[change, Pause, Resume], &about_people[..]].concat()).clone()
        },
    )
}

fn action() -> impl Strategy<Value = Action> {
    let game = Game::Holdem;
    let sit =
        (chips(), option::of(table()), option::of(text()), any::<(Option<u8>, Option<bool>)>())
            .prop_map(move |(buyin, table, name, (number, flag))| SitRequest {
                game,
                buyin,
                table,
                seat: number.map(Seat),
                tier: name.clone(),
                bots: number,
                seats: number,
                name,
                private: flag,
                auto_deal: flag,
                seven_zero: flag,
                rules: None,
                turn_seconds: number.map(u32::from),
                time_bank_seconds: number.map(u32::from),
            });
    let decision = option::of(any::<u32>().prop_map(Decision));
    let request = (option::of(table()), decision, play())
        .prop_map(move |(table, decision, play)| MoveRequest { game, table, decision, play });
    prop_oneof![
        sit.prop_map(Action::Sit),
        request.prop_map(Action::Move),
        Just(Action::GetUp { game }),
        Just(Action::Refill),
        (table(), host_order())
            .prop_map(|(table, order)| Action::Host(HostRequest { table, order })),
        (table(), text().prop_map(ClientSeed))
            .prop_map(|(table, client_seed)| Action::Seed { table, client_seed }),
        text().prop_map(move |body| Action::Say { game, body }),
        table().prop_map(|table| Action::Leave { table }),
        table().prop_map(|table| Action::Close { table }),
        table().prop_map(|table| Action::Impound { table }),
        table().prop_map(|table| Action::Settle { table }),
    ]
}

fn client_message() -> impl Strategy<Value = ClientMessage> {
    prop_oneof![
        8 => (option::of(text().prop_map(CommandId)), action())
            .prop_map(|(id, action)| ClientMessage::Command(Command { id, action })),
        1 => (option::of(table()), any::<bool>())
            .prop_map(|(table, lobby)| ClientMessage::Watch(Watch { table, lobby, crash: !lobby, adventure: lobby, ..Watch::default() })),
        1 => Just(ClientMessage::Ping),
    ]
}

fn stray_value() -> impl Strategy<Value = Value> {
    prop_oneof![
        Just(Value::Null),
        Just(json!([[], {}])),
        any::<bool>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        any::<f64>().prop_map(Value::from),
        (0..12).prop_map(Value::from),
        text().prop_map(Value::from),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn client_messages_round_trip(message in client_message()) {
        round_trips(&message);
    }

    #[test]
    fn any_bytes_decode_or_are_refused(bytes in vec(prop_oneof![0..4_u8, any::<u8>()], 0..64)) {
        decodes_or_refuses(&bytes);
    }

    #[test]
    fn damaged_messages_decode_or_are_refused(message in client_message(), at: Index, byte: u8) {
        for mut bytes in [codec::encode(&message), serde_json::to_vec(&message).unwrap()] {
            let at = at.index(bytes.len());
            decodes_or_refuses(&bytes[..at]);
            bytes[at] = byte;
            decodes_or_refuses(&bytes);
        }
    }

    #[test]
    fn any_value_in_any_field_decodes_or_is_refused(
        message in client_message(),
        field: Index,
        value in stray_value(),
    ) {
        let mut json = serde_json::to_value(&message).unwrap();
        let fields = json.as_object_mut().unwrap();
        let at = field.index(fields.len());
        *fields.values_mut().nth(at).unwrap() = value;
        decodes_or_refuses(json.to_string().as_bytes());
    }
}

#[test]
fn a_frame_that_announces_an_enormous_string_is_refused() {
    let watch = Watch { table: Some(TableRef(String::new())), ..Watch::default() };
    let honest = codec::encode(&ClientMessage::Watch(watch));
    for length in [1 << 32, u64::MAX / 2, u64::MAX] {
        let bytes = [&honest[..2], &codec::encode(&length), &[0]].concat();
        assert!(codec::decode::<ClientMessage>(&bytes).is_err());
    }
}

fn table_info(id: TableId) -> TableInfo {
    TableInfo {
        id,
        status: Status::Playing,
        version: Version(17),
        decision: Decision(9),
        deadline_ms: Some(Timestamp(1_798_171_230_000)),
        turn_seconds: 30,
        time_bank_seconds: 60,
        on_time_bank: false,
        paused: false,
        changes: Some(Changes { tier: Some("3/6".into()), ..Changes::default() }),
        quiet: false,
        muted: vec![Seat(1)],
        tier: "low".into(),
        name: Some("Friday".into()),
        private: false,
        auto_deal: true,
        host: Some(Seat(0)),
        waiting: vec![Waiter { seat: Seat(2), name: "Bo".into() }],
        leaving: vec![Seat(1)],
        you: Some(Standing {
            seat: Seat(0),
            waiting: false,
            leaving: false,
            away: false,
            removed: false,
            time_bank_seconds: 42,
        }),
        free: vec![Seat(3)],
        can_join: false,
        can_leave: true,
        can_close: false,
        can_resume: false,
        hindrance: None,
        night: None,
        felt: None,
        tournament: None,
    }
}

/// Clears the fields of a hand's frame that are newer than `pete.v1.bincode`.
fn within_v1(mut frame: Frame) -> Frame {
    if let Some(GameView::Blackjack(view)) = &mut frame.view {
        view.seats
            .iter_mut()
            .for_each(|seat| (seat.net, seat.insurance_paid) = (None, Chips::ZERO));
    }
    frame
}

#[test]
fn the_frames_of_real_hands_round_trip() {
    let mut rng = Seed::numbered(0).rng();
    let table = table_info(TableId::random(&mut rng));
    for (number, &game) in (0..40).zip(Game::ALL.iter().cycle()) {
        let tier = &game.offer().tiers[0];
        let setup = game.offer().setup(
            tier.key,
            None,
            None,
            BasisPoints::new(500).unwrap(),
            Seed::numbered(0),
        );
        let mut engine = Engine::open(game, setup.unwrap());
        engine.chairs_mut().sit(Seat(0), "Ana".into(), tier.buy_in.min).unwrap();
        // Blackjack deals only to a seat that has bet.
        if let Ok(bet) = game.read_move(serde_json::json!({"kind": "bet", "amount": 2})) {
            engine.apply(Seat(0), &bet).unwrap();
        }
        let mut step = engine.deal(Seed::numbered(number)).unwrap();
        loop {
            let viewer = Viewer::Seat(Seat(0));
            let events = step.iter().map(|event| Event::Game(event.redact(viewer))).collect();
            let frame =
                Frame { game, table: table.clone(), view: Some(engine.view(viewer)), events };
            let message = ServerMessage::Frame(Box::new(frame.clone()));
            assert_eq!(serde_json::from_value::<ServerMessage>(json!(message)).unwrap(), message);
            assert_eq!(private::decode_reply(&private::encode_reply(message.clone())), Ok(message));
            let frame = ServerMessage::Frame(Box::new(within_v1(frame)));
            match game {
                Game::Omaha => assert!(codec::encode(&frame).is_empty(), "v1 has no Omaha"),
                _ => round_trips(&frame),
            }
            let Some(seat) = engine.awaited() else { break };
            step = engine.apply(seat, &engine.view(Viewer::Seat(seat)).bot_move(&mut rng)).unwrap();
        }
    }
}

#[test]
fn the_other_server_messages_round_trip() {
    let id = TableId::random(&mut Seed::numbered(0).rng());
    let (seat, name, stack) = (Seat(1), || "Zoë <b>".to_owned(), Chips::new(500));
    let events = [
        TableEvent::Sat { seat, name: name(), stack },
        TableEvent::Left { seat, name: name(), stack, because: LeftBecause::Idle },
        TableEvent::ToppedUp { seat, amount: stack },
        TableEvent::Away { seat, timed_out: true },
        TableEvent::Back { seat },
        TableEvent::NewHost { seat },
        TableEvent::Closed,
        TableEvent::Settled,
        TableEvent::Impounded,
        TableEvent::Changed {
            changes: Changes { bots: Some(2), ..Changes::default() },
            pending: true,
        },
        TableEvent::Paused,
        TableEvent::Resumed,
        TableEvent::Removing { seat },
        TableEvent::Muted { seat: None, muted: true, name: None },
        TableEvent::TimeBank { seat, seconds: 30 },
    ];
    let state = PlayerState {
        table: Some(table_info(id)),
        events: events.map(Event::Table).to_vec(),
        ..PlayerState::default()
    };
    let (said_at, now_ms) = (UnixSeconds(5), Timestamp(5000));
    let line = ChatLine {
        id: ChatId(1),
        hand_no: HandNo(2),
        name: name(),
        body: name(),
        said_at,
        mine: true,
    };
    let row = TableSummary {
        id,
        game: Game::Holdem,
        tier: "low".into(),
        name: None,
        status: Status::Open,
        phase: "handover".into(),
        humans: 1,
        seats: 4,
        host_name: name(),
        paused: false,
    };
    let account = Some(Account { name: name(), username: None, admin: false });
    let slow_down = ApiError { retry_after: Some(2), ..ErrorCode::RateLimited.because("Wait.") };
    let messages = [
        ServerMessage::Hello(Hello {
            protocol: PROTOCOL_VERSION,
            now_ms,
            bank: Bank::House,
            account,
            features: Default::default(),
            build: None,
        }),
        ServerMessage::Sync(Box::new(state)),
        ServerMessage::Chat { table: id, chat: vec![line] },
        ServerMessage::Gone { table: id.into() },
        ServerMessage::Lobby { tables: vec![row] },
        ServerMessage::Ack { id: Some(CommandId("7".into())) },
        ServerMessage::Error { id: None, error: ErrorCode::Invalid.because("No.") },
        ServerMessage::Error { id: None, error: slow_down },
        ServerMessage::Ping { now_ms },
    ];
    messages.iter().for_each(round_trips);
}

#[test]
fn a_change_of_rules_is_never_sent_as_v1_without_them() {
    let order = json!({"type": "command", "action": "host", "table": "t", "kind": "change", "seats": 4, "rules": {"ante": 5}});
    assert!(codec::encode(&serde_json::from_value::<ClientMessage>(order).unwrap()).is_empty());
}
