//! Keeps the binary layouts of earlier releases, so that today's types are free to change.
//!
//! Bincode numbers fields and variants by their order. So each `v1` module declares a copy of its
//! parent's types as they were released, with [`stored_types`] or [`wire_types`], which also write
//! the conversions. When today's type gains a field, its copy stops compiling until it says what an
//! old value has there:
//!
//! - `+ { field: value }` for a field that an old reader can do without;
//! - `if { field: value }` for one that it cannot. Any other value is [`TooNew`].
//!
//! A new variant needs nothing: it is too new, and a [`Known`] list leaves it out.

use std::{collections::BTreeSet, time::Duration};

use bincode::{Decode, Encode};

use crate::{
    cards::Card,
    chips::{BasisPoints, Chips},
    euros::Euros,
    ids::{
        ChatId, CommandId, Decision, HandNo, NightId, Seat, TableId, TableRef, TournamentId,
        Version,
    },
    seed::Seed,
    table::AskedOptions,
    time::{Timestamp, UnixSeconds},
    tournament::EntryNo,
};

/// A type as a release laid it out.
pub trait Upgrade {
    type Current;

    fn upgrade(self) -> Self::Current;
}

/// A released type that is still written, for callers who know no other.
pub trait Downgrade: Upgrade + Sized {
    fn downgrade(current: Self::Current) -> Result<Self, TooNew>;
}

/// The released type has no way to say this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooNew;

/// Declares released types that are only ever read.
#[doc(hidden)]
#[macro_export]
macro_rules! stored_types {
    () => {};
    // Bincode's derive cannot read a `vis` fragment, so it is passed on as plain tokens.
    (pub $($rest:tt)*) => { $crate::stored_types! { [pub] $($rest)* } };
    ($kind:ident $($rest:tt)*) => { $crate::stored_types! { [] $kind $($rest)* } };
    (
        [$($vis:tt)?] struct $name:ident = $current:path { $($field:ident: $type:ty),+ $(,)? }
        $(+ { $($spare:ident: $usual:expr),+ })? $(if { $($needed:ident: $only:expr),+ })?;
        $($rest:tt)*
    ) => {
        #[derive(::bincode::Encode, ::bincode::Decode)]
        $($vis)? struct $name { $($field: $type),+ }

        impl $crate::released::Upgrade for $name {
            type Current = $current;

            fn upgrade(self) -> $current {
                $current {
                    $($field: $crate::released::Upgrade::upgrade(self.$field),)+
                    $($($spare: $usual,)+)?
                    $($($needed: $only,)+)?
                }
            }
        }

        $crate::stored_types! { $($rest)* }
    };
    (
        [$($vis:tt)?] enum $name:ident = $current:path {
            $(
                $variant:ident $(($inner:ty))?
                $({ $($field:ident: $type:ty),+ $(,)? } $(+ { $($spare:ident: $usual:expr),+ })?)?
            ),* $(,)?
        };
        $($rest:tt)*
    ) => {
        // A tuple has the same layout, and bincode's derive cannot see fields that a macro names.
        #[derive(::bincode::Encode, ::bincode::Decode)]
        $($vis)? enum $name { $($variant $(($inner))? $(($($type),+))?),* }

        impl $crate::released::Upgrade for $name {
            type Current = $current;

            #[allow(unreachable_code, reason = "a game that has no moves")]
            fn upgrade(self) -> $current {
                #[allow(dead_code)]
                type Current = $current;
                match self {
                    $(Self::$variant $(($crate::binding!(inner: $inner)))? $(($($field),+))? => {
                        Current::$variant
                        $((<$inner as $crate::released::Upgrade>::upgrade(inner)))?
                        $({
                            $($field: $crate::released::Upgrade::upgrade($field),)+
                            $($($spare: $usual,)+)?
                        })?
                    })*
                }
            }
        }

        $crate::stored_types! { $($rest)* }
    };
}

/// Declares released types that are both read and written.
macro_rules! wire_types {
    () => {};
    (
        pub struct $name:ident = $current:path { $($field:ident: $type:ty),+ $(,)? }
        $(+ { $($spare:ident: $usual:expr),+ })? $(if { $($needed:ident: $only:expr),+ })?;
        $($rest:tt)*
    ) => {
        $crate::stored_types! {
            pub struct $name = $current { $($field: $type),+ }
            $(+ { $($spare: $usual),+ })? $(if { $($needed: $only),+ })?;
        }

        impl $crate::released::Downgrade for $name {
            fn downgrade(current: $current) -> Result<Self, $crate::released::TooNew> {
                $($(if current.$needed != $only {
                    return Err($crate::released::TooNew);
                })+)?
                Ok(Self { $($field: $crate::released::Downgrade::downgrade(current.$field)?),+ })
            }
        }

        $crate::released::wire_types! { $($rest)* }
    };
    (
        pub enum $name:ident = $current:path {
            $(
                $variant:ident $(($inner:ty))?
                $({ $($field:ident: $type:ty),+ $(,)? } $(+ { $($spare:ident: $usual:expr),+ })?)?
            ),* $(,)?
        };
        $($rest:tt)*
    ) => {
        $crate::stored_types! {
            pub enum $name = $current {
                $($variant $(($inner))? $({ $($field: $type),+ } $(+ { $($spare: $usual),+ })?)?),*
            };
        }

        impl $crate::released::Downgrade for $name {
            fn downgrade(current: $current) -> Result<Self, $crate::released::TooNew> {
                #[allow(dead_code)]
                type Current = $current;
                match current {
                    $(Current::$variant $(($crate::binding!(inner: $inner)))? $({ $($field,)+ .. })? => {
                        Ok(Self::$variant
                            $((<$inner as $crate::released::Downgrade>::downgrade(inner)?))?
                            $(($($crate::released::Downgrade::downgrade($field)?),+))?)
                    })*
                    #[allow(unreachable_patterns)]
                    _ => Err($crate::released::TooNew),
                }
            }
        }

        $crate::released::wire_types! { $($rest)* }
    };
}
pub(crate) use wire_types;

/// A macro may write an optional part only if it mentions something that was matched in it.
#[doc(hidden)]
#[macro_export]
macro_rules! binding {
    ($name:ident: $type:ty) => {
        $name
    };
}

/// Declares types that hold one plain value, and whose layout never changes.
#[doc(hidden)]
#[macro_export]
macro_rules! unchanging {
    ($($type:ty),+ $(,)?) => {
        $(impl $crate::released::Upgrade for $type {
            type Current = Self;

            fn upgrade(self) -> Self {
                self
            }
        }

        impl $crate::released::Downgrade for $type {
            fn downgrade(current: Self) -> Result<Self, $crate::released::TooNew> {
                Ok(current)
            }
        })+
    };
}

unchanging!(bool, u8, u16, u32, u64, usize, i64, String, Duration, BTreeSet<Seat>);
unchanging!(BasisPoints, Card, Chips, Euros, Seed, Timestamp, UnixSeconds);
unchanging!(ChatId, CommandId, Decision, HandNo, NightId, Seat, TableId, TableRef, Version);
unchanging!(AskedOptions, EntryNo, TournamentId);

/// A list that leaves out whatever is too new.
#[derive(Encode, Decode)]
pub struct Known<T>(Vec<T>);

/// An option that is empty if its value is too new.
#[derive(Encode, Decode)]
pub struct IfKnown<T>(Option<T>);

macro_rules! containers {
    ($(
        [$($size:tt)*] $released:ty => $current:ty:
        |$old:ident| $upgrade:expr, |$new:ident| $downgrade:expr;
    )+) => {
        $(impl<T: Upgrade, $($size)*> Upgrade for $released {
            type Current = $current;

            fn upgrade(self) -> $current {
                let $old = self;
                $upgrade
            }
        }

        impl<T: Downgrade, $($size)*> Downgrade for $released {
            fn downgrade($new: $current) -> Result<Self, TooNew> {
                $downgrade
            }
        })+
    };
}

containers! {
    [] Box<T> => Box<T::Current>:
        |old| Box::new((*old).upgrade()), |new| T::downgrade(*new).map(Box::new);
    [] Option<T> => Option<T::Current>:
        |old| old.map(T::upgrade), |new| new.map(T::downgrade).transpose();
    [] IfKnown<T> => Option<T::Current>:
        |old| old.0.upgrade(), |new| Ok(Self(Downgrade::downgrade(new).unwrap_or(None)));
    [] Vec<T> => Vec<T::Current>:
        |old| old.into_iter().map(T::upgrade).collect(),
        |new| new.into_iter().map(T::downgrade).collect();
    [] Known<T> => Vec<T::Current>:
        |old| old.0.upgrade(), |new| Ok(Self(new.into_iter().flat_map(T::downgrade).collect()));
    [const N: usize] [T; N] => [T::Current; N]:
        |old| old.map(T::upgrade),
        |new| <Vec<T>>::downgrade(new.into())?.try_into().map_err(|_| TooNew);
}

impl<A: Upgrade, B: Upgrade> Upgrade for (A, B) {
    type Current = (A::Current, B::Current);

    fn upgrade(self) -> Self::Current {
        (self.0.upgrade(), self.1.upgrade())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::codec;

    /// A table as some later release might have it, with a field or variant of each kind added.
    mod later {
        #[derive(Clone, Debug, PartialEq)]
        pub struct Table {
            pub club: u8,
            pub boards: u8,
            pub status: Status,
            pub events: Vec<Event>,
            pub last: Option<Event>,
        }

        #[derive(Clone, Debug, PartialEq)]
        pub enum Status {
            Planned,
            Open,
        }

        #[derive(Clone, Debug, PartialEq)]
        pub enum Event {
            Straddled,
            Posted { dead: bool, amount: u8 },
            Shown(u8),
        }
    }

    wire_types! {
        pub struct Table = later::Table { status: Status, events: Known<Event>, last: IfKnown<Event> }
            + { club: 0 } if { boards: 1 };
        pub enum Status = later::Status { Open };
        pub enum Event = later::Event { Shown(u8), Posted { amount: u8 } + { dead: false } };
    }

    fn table() -> later::Table {
        use later::Event::{Posted, Shown, Straddled};
        later::Table {
            club: 9,
            boards: 1,
            status: later::Status::Open,
            events: vec![Posted { dead: true, amount: 5 }, Straddled, Shown(7)],
            last: Some(Straddled),
        }
    }

    #[test]
    fn what_is_newer_is_left_out_and_the_layout_stays() {
        let bytes = codec::encode(&Table::downgrade(table()).unwrap());
        assert_eq!(bytes, [0, 2, 1, 5, 0, 7, 0]);
        let events = vec![later::Event::Posted { dead: false, amount: 5 }, later::Event::Shown(7)];
        let read = codec::decode::<Table>(&bytes).unwrap().upgrade();
        assert_eq!(read, later::Table { club: 0, events, last: None, ..table() });
    }

    #[test]
    fn what_cannot_be_left_out_is_too_new() {
        let two_boards = later::Table { boards: 2, ..table() };
        let planned = later::Table { status: later::Status::Planned, ..table() };
        assert!([two_boards, planned].into_iter().all(|new| Table::downgrade(new).is_err()));
    }
}
