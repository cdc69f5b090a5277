//! The types of `pete.v1.bincode`, which stays the same byte for byte.

mod replies;
mod requests;
mod table;

use bincode::{
    Decode, Encode,
    de::Decoder,
    enc::Encoder,
    error::{DecodeError, EncodeError},
};
pub use replies::ServerMessage;
pub use requests::ClientMessage;
pub use table::{Changes, Frame, LeftBecause, Status, TableEvent};

use crate::released::{Downgrade, Upgrade};

/// A program that encodes today's messages for `BINARY_SUBPROTOCOL` must go on working when it is
/// built against a later release.
macro_rules! encoded_as_v1 {
    ($($message:ident),+) => {
        $(impl Encode for super::$message {
            fn encode<E: Encoder>(&self, output: &mut E) -> Result<(), EncodeError> {
                let too_new = |_| EncodeError::Other("too new for pete.v1.bincode");
                $message::downgrade(self.clone()).map_err(too_new)?.encode(output)
            }
        }

        impl<C> Decode<C> for super::$message {
            fn decode<D: Decoder<Context = C>>(input: &mut D) -> Result<Self, DecodeError> {
                $message::decode(input).map(Upgrade::upgrade)
            }
        }
        bincode::impl_borrow_decode!(super::$message);)+
    };
}

encoded_as_v1!(ClientMessage, ServerMessage);
