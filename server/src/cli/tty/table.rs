//! The choices that every table has, whatever its game.

use pete_shared::{
    chips::Chips,
    games::{Game, GameMove},
    ids::{Decision, TableId},
    narration::Cast,
    protocol::{
        Action, Frame, HostOrder, HostRequest, Move, MoveRequest, PlayerState, SitRequest,
        TableMove,
    },
};

use super::{
    choice::{Choice, Does},
    games, lobby,
};

/// The decision on the screen. A move made from it cannot answer a later one.
#[derive(Clone, Copy)]
pub struct Turn {
    pub game: Game,
    table: TableId,
    decision: Decision,
}

impl Turn {
    pub fn play(self, play: GameMove) -> Does {
        self.send(Move::Game(play), Some(self.decision))
    }

    fn at_table(self, play: TableMove) -> Does {
        self.send(Move::Table(play), (play == TableMove::Deal).then_some(self.decision))
    }

    fn send(self, play: Move, decision: Option<Decision>) -> Does {
        let (game, table) = (self.game, Some(self.table.into()));
        Does::Send(Action::Move(MoveRequest { game, table, decision, play }))
    }

    /// `max_topup` is what may be added now, or queued for the hand's end.
    pub fn deal_and_top_up(self, can_deal: bool, max_topup: Chips) -> Vec<Choice> {
        let deal = can_deal.then(|| self.at_table(TableMove::Deal).on('d', "deal"));
        let top_up = Does::ask_chips("Add", [Chips::new(1), max_topup, max_topup], move |amount| {
            self.at_table(TableMove::Topup { amount })
        });
        deal.into_iter().chain((!max_topup.is_zero()).then(|| top_up.on('+', "top up"))).collect()
    }
}

pub fn choices(frame: &Frame, state: &PlayerState) -> Vec<Choice> {
    let Frame { game, ref table, ref view, .. } = *frame;
    let turn = Turn { game, table: table.id, decision: table.decision };
    let mut choices = view.as_ref().map(|view| games::choices(view, turn)).unwrap_or_default();
    match table.you {
        Some(you) => {
            let say = Does::ask("Say", move |body| {
                Ok(Does::Send(Action::Say { game, body: body.to_owned() }))
            });
            choices.push(say.on('t', "talk"));
            choices.push(match you.away {
                true => turn.at_table(TableMove::Back).on('z', "come back"),
                false => turn.at_table(TableMove::Away).on('z', "sit out"),
            });
            if you.leaving && !you.removed {
                choices.push(turn.at_table(TableMove::Stay).on('l', "stay after all"));
            } else if table.can_leave && !you.leaving {
                let leave = Does::Send(Action::Leave { table: table.id.into() });
                let give_up = turn.at_table(TableMove::FoldAndLeave);
                let ways = match view.as_ref().is_some_and(|view| Cast::of(view).is_in_hand()) {
                    true if !you.waiting => vec![
                        give_up.on('f', game.give_up_label().to_lowercase()),
                        leave.on('y', "yes, get up after this hand"),
                    ],
                    _ => vec![leave.on('y', "yes, get up")],
                };
                choices.push(Does::Menu(ways).on('l', "leave"));
            }
            if table.can_resume {
                let resume = HostRequest { table: table.id.into(), order: HostOrder::Resume };
                choices.push(Does::Send(Action::Host(resume)).on('g', "resume play"));
            }
        }
        None => {
            if let Some(level) = game.offer().level(&table.tier).ok().filter(|_| table.can_join) {
                let request = SitRequest {
                    table: Some(table.id.into()),
                    ..SitRequest::new(game, Chips::ZERO)
                };
                choices.push(lobby::buy_in(request, level.buy_in(), state.chips).on('j', "join"));
            }
            choices.push(Does::Watch(None).on('l', "stop watching"));
        }
    }
    if table.can_close {
        choices.push(close(table.id).on('x', "close table"));
    }
    choices
}

fn close(table: TableId) -> Does {
    Does::ask("To send everyone home and delete this table, type close", move |typed| {
        let sure = typed.trim().eq_ignore_ascii_case("close");
        let close = Does::Send(Action::Close { table: table.into() });
        sure.then_some(close).ok_or_else(|| "Type the word close, or press Esc.".to_owned())
    })
}
