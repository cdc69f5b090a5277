//! Numbered formats for whatever is kept on disk. Each kind of stored thing counts its own.

use bincode::{
    Decode, Encode,
    de::Decoder,
    enc::Encoder,
    error::{DecodeError, EncodeError},
};

use crate::codec;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Encode, Decode)]
pub struct Format(pub u32);

/// Carries no detail, because the bytes may hold hidden cards and errors reach logs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    /// Not damage: the release that wrote it can still read it.
    #[error("its state is in a format from a newer release")]
    Newer,
    #[error("its state will not load")]
    Damaged,
}

/// How [`Unreadable::Newer`] gets out of a decoder, from however deep in a value.
const NEWER: &str = "a newer format";

/// Implement it with [`stored_as`](crate::stored_as).
pub trait Stored: Encode + Sized {
    /// The format that its `Encode` writes. Any change of layout needs the next number.
    const FORMAT: Format;

    #[doc(hidden)]
    fn decode_as<D: Decoder>(format: Format, input: &mut D) -> Result<Self, DecodeError>;

    fn read(format: Format, bytes: &[u8]) -> Result<Self, Unreadable> {
        match codec::decode_with(bytes, format) {
            Ok(InFormat(value)) => Ok(value),
            Err(DecodeError::Other(NEWER)) => Err(Unreadable::Newer),
            Err(_) => Err(Unreadable::Damaged),
        }
    }
}

struct InFormat<T>(T);

impl<T: Stored> Decode<Format> for InFormat<T> {
    fn decode<D: Decoder<Context = Format>>(input: &mut D) -> Result<Self, DecodeError> {
        let format = *input.context();
        T::decode_as(format, input).map(Self)
    }
}

/// Gives a type's present format, and the type that each released one is read through:
/// `stored_as!(Uno = 2, 1 => v1::Uno)`.
#[doc(hidden)]
#[macro_export]
macro_rules! stored_as {
    ($type:ty = $current:literal $(, $number:literal => $released:ty)*) => {
        impl $crate::stored::Stored for $type {
            const FORMAT: $crate::stored::Format = $crate::stored::Format($current);

            fn decode_as<D: ::bincode::de::Decoder>(
                format: $crate::stored::Format,
                input: &mut D,
            ) -> Result<Self, ::bincode::error::DecodeError> {
                match format.0 {
                    _ if format == Self::FORMAT => ::bincode::Decode::decode(input),
                    $($number => <$released as ::bincode::Decode<D::Context>>::decode(input)
                        .map($crate::released::Upgrade::upgrade),)*
                    _ => Err($crate::stored::unknown(format, Self::FORMAT)),
                }
            }
        }
    };
}

#[doc(hidden)]
pub fn unknown(format: Format, current: Format) -> DecodeError {
    DecodeError::Other(if format > current { NEWER } else { "no such format" })
}

/// For one stored thing inside another, which has no column to keep its format in.
pub(crate) fn encode_numbered<T: Stored>(
    value: &T,
    output: &mut impl Encoder,
) -> Result<(), EncodeError> {
    (T::FORMAT, value).encode(output)
}

pub(crate) fn decode_numbered<T: Stored>(input: &mut impl Decoder) -> Result<Box<T>, DecodeError> {
    T::decode_as(Format::decode(input)?, input).map(Box::new)
}

/// Encodes an enum of games' states as the game, that game's format, and its state.
macro_rules! numbered_by_game {
    ($states:ident, $kind:ident, $($name:ident)+) => {
        impl Encode for $states {
            fn encode<E: bincode::enc::Encoder>(
                &self,
                output: &mut E,
            ) -> Result<(), bincode::error::EncodeError> {
                self.game().encode(output)?;
                match self {
                    $(Self::$name(state) => $crate::stored::encode_numbered(&**state, output),)+
                }
            }
        }

        impl<C> Decode<C> for $states {
            fn decode<D: bincode::de::Decoder<Context = C>>(
                input: &mut D,
            ) -> Result<Self, bincode::error::DecodeError> {
                match $kind::decode(input)? {
                    $($kind::$name => $crate::stored::decode_numbered(input).map(Self::$name),)+
                }
            }
        }
        bincode::impl_borrow_decode!($states);
    };
}
pub(crate) use numbered_by_game;
