//! What a table has committed to for its next hand.

use pete_shared::{
    fair::{Deck, Sealed},
    ids::HandNo,
    protocol::{NextDeal, ServerMessage},
    seed::Seed,
};

use super::{Onlooker, Snapshot, snapshot::Contents};

impl Snapshot {
    /// `None` unless the table will deal again, from a sealed deck.
    pub fn next_deal(&self) -> Option<NextDeal> {
        let (hand_no, deck, seed) = self.next_deck()?;
        let commitment = self.commitment.get_or_init(|| Sealed::new(deck, seed).commitment());
        Some(NextDeal { hand_no, commitment: commitment.clone() })
    }

    /// For someone with a chair, unless they had it at the snapshot `before`, with the same deal to come.
    pub fn next_deal_for(&self, who: Onlooker, before: Option<&Self>) -> Option<ServerMessage> {
        let player = who.player?;
        let of = |table: &Self| table.next_deck().filter(|_| table.seats(player));
        let (_, deck, _) = of(self).filter(|next| before.and_then(of) != Some(*next))?;
        Some(ServerMessage::NextDeal { table: self.id, deck, deal: self.next_deal()? })
    }

    fn next_deck(&self) -> Option<(HandNo, Deck, Seed)> {
        let Contents::Live(state) = &self.contents else { return None };
        let deck = state.engine.sealed_deck().filter(|_| state.status.is_live())?;
        Some((state.engine.hand_no().next(), deck, state.next_seed))
    }
}
