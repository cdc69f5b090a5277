//! A view on the private wire, where all that the variants add costs plain hold'em one byte.

use bincode::{
    Decode, Encode,
    de::Decoder,
    enc::Encoder,
    error::{DecodeError, EncodeError},
};

use super::{View, rules::is_default};

/// The `rare` fields follow a bit for each, and are left out while they have their defaults.
macro_rules! encode_view {
    (always: $($field:ident),+; rare: $($rare:ident),+;) => {
        impl Encode for View {
            fn encode<E: Encoder>(&self, output: &mut E) -> Result<(), EncodeError> {
                $(self.$field.encode(output)?;)+
                let present = [$(!is_default(&self.$rare)),+];
                present.iter().rev().fold(0_u16, |bits, &is| bits << 1 | u16::from(is)).encode(output)?;
                $(if !is_default(&self.$rare) {
                    self.$rare.encode(output)?;
                })+
                Ok(())
            }
        }

        impl<C> Decode<C> for View {
            fn decode<D: Decoder<Context = C>>(input: &mut D) -> Result<Self, DecodeError> {
                $(let $field = Decode::decode(input)?;)+
                let mut bits = u16::decode(input)?;
                let mut is_next_present = || {
                    let is_present = bits & 1 == 1;
                    bits >>= 1;
                    is_present
                };
                $(let $rare = if is_next_present() { Decode::decode(input)? } else { Default::default() };)+
                Ok(Self { $($field,)+ $($rare,)+ })
            }
        }
        bincode::impl_borrow_decode!(View);
    };
}

encode_view! {
    always: your_seat, phase, hand_no, button, street, board, small_blind, big_blind, pot, side,
        to_act, stack, bought_in, rake, max_topup, max_queued_topup, queued_topup, owed, can_check,
        can_raise, min_raise, max_raise, legal, seats, awards;
    rare: rules, hand_rules, second_board, straddle, run_twice, usual_game, next_hand, ran_twice,
        bounty, rabbit;
}
