//! The table games that `pete.v1.bincode` and stored format 1 know. No game is ever added here.

use super::{blackjack::v1 as blackjack, holdem::v1 as holdem, uno::v1 as uno};
use crate::{released::wire_types, stored_types};

wire_types! {
    pub enum Game = super::Game { Holdem, Uno, Blackjack };
    pub enum GameMove = super::GameMove {
        Holdem(holdem::Move), Uno(uno::Move), Blackjack(blackjack::Move),
    };
    pub enum GameView = super::GameView {
        Holdem(holdem::View), Uno(uno::View), Blackjack(blackjack::View),
    };
    pub enum GameEvent = super::GameEvent {
        Holdem(holdem::PublicEvent), Uno(uno::PublicEvent), Blackjack(blackjack::Event),
    };
}

stored_types! {
    pub enum SecretEvent = super::SecretEvent {
        Holdem(holdem::Event), Uno(uno::Event), Blackjack(blackjack::Event),
    };
    pub enum Engine = super::Engine {
        Holdem(Box<holdem::Holdem>), Uno(Box<uno::Uno>), Blackjack(Box<blackjack::Blackjack>),
    };
}
