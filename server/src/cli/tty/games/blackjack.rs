//! Blackjack in the terminal.

use pete_shared::{
    chips::Chips,
    fair::ClientSeed,
    games::{
        GameMove,
        blackjack::{Hand, Move, MoveKind, SeatView, View},
    },
    ids::Seat,
    protocol::Net,
};
use ratatui::text::{Line, Span};

use super::{Sitter, cards};
use crate::{
    cli::tty::{
        choice::{Choice, Does},
        table::Turn,
    },
    plumbing::{RealWorld, World},
};

fn hand(hand: &Hand) -> impl Iterator<Item = Span<'static>> {
    let soft = if hand.is_soft() && hand.total() < 21 { "soft " } else { "" };
    cards(&hand.cards)
        .chain((!hand.cards.is_empty()).then(|| format!("({soft}{})", hand.total()).into()))
}

pub fn felt(view: &View, _width: u16) -> Vec<Line<'static>> {
    let mut dealer = Line::from(format!("  {:<28}", "Dealer"));
    dealer.extend(hand(&view.dealer).chain(view.hole_down.then(|| " and one face down".into())));
    let mut lines = vec![dealer];
    for (at, seat) in Seat::all().zip(&view.seats).filter(|(_, seat)| !seat.empty) {
        let SeatView { ref name, stack, away, ref spot, .. } = *seat;
        let (to_act, you) = (view.to_act == Some(at), view.your_seat == Some(at));
        let mut rows = spot.hands.iter().enumerate().map(|(place, held)| {
            let outcome = held.outcome.map(|outcome| format!(" {outcome:?}").to_lowercase());
            let in_play = to_act && spot.hands.len() > 1 && view.active_hand == Some(place);
            let after = format!(
                " for {}{}{}",
                held.bet,
                outcome.unwrap_or_default(),
                if in_play { " ◀" } else { "" }
            );
            hand(held).chain([after.into()]).collect::<Vec<_>>()
        });
        let next = (!spot.bet.is_zero()).then(|| format!(" next bet {}", spot.bet).into());
        let insured = (!seat.insurance_paid.is_zero())
            .then(|| format!(", insurance pays {}", seat.insurance_paid).into());
        let net = seat.net.map(|net| format!(", net {}", Net(net)).into());
        let first = rows.next().into_iter().flatten().chain(insured).chain(net).chain(next);
        lines.push(Sitter { name, stack, away, to_act, you }.row(first));
        lines.extend(
            rows.map(|row| Line::from_iter([" ".repeat(30).into()].into_iter().chain(row))),
        );
    }
    lines
}

pub fn choices(view: &View, turn: Turn) -> Vec<Choice> {
    let play = move |play: Move| turn.play(GameMove::Blackjack(play));
    let bet = move |amount| {
        let client_seed = Some(ClientSeed(format!("{:.16}", RealWorld.seed().to_hex())));
        play(Move::Bet { amount, client_seed })
    };
    let choices = |kind: &MoveKind| match kind {
        MoveKind::Bet => {
            let limits = [view.min_bet, view.max_bet, view.min_bet];
            let has_bet = view.own().is_some_and(|own| !own.spot.bet.is_zero());
            let take_back = has_bet.then(|| bet(Chips::ZERO).on('w', "take bet back"));
            [Does::ask_chips("Bet", limits, bet).on('b', "bet")]
                .into_iter()
                .chain(take_back)
                .collect()
        }
        MoveKind::Insure => vec![
            play(Move::Insure { take: true }).on('y', "insure"),
            play(Move::Insure { take: false }).on('n', "no insurance"),
        ],
        MoveKind::Hit => vec![play(Move::Hit).on('h', "hit")],
        MoveKind::Stand => vec![play(Move::Stand).on('s', "stand")],
        MoveKind::Double => vec![play(Move::Double).on('o', "double")],
        MoveKind::Split => vec![play(Move::Split).on('p', "split")],
        MoveKind::Surrender => vec![play(Move::Surrender).on('u', "surrender")],
        MoveKind::Deal | MoveKind::Topup => Vec::new(),
    };
    let room = view.max_topup.max(view.max_queued_topup);
    let common = turn.deal_and_top_up(view.legal.contains(&MoveKind::Deal), room);
    view.legal.iter().flat_map(choices).chain(common).collect()
}
