//! The strips, paylines and paytable, and the return that follows from them.

use bincode::{Decode, Encode};
use serde::{Deserialize, Serialize};

pub const REELS: usize = 5;
pub const ROWS: usize = 3;
pub const STRIP_LENGTH: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Encode, Decode, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Symbol {
    Cherry,
    Lemon,
    Plum,
    Bell,
    Horseshoe,
    Diamond,
    Seven,
    /// Stands for any other. It is on the middle three reels only.
    Wild,
}

/// Each reel's symbols in order, by their initials.
const STRIPS: [&[u8; STRIP_LENGTH]; REELS] = [
    b"BLPCLPDPLCLHCLBHCBCPCDBCL7HLPC",
    b"CPLCPWPCLC7HLCBCPL7PLHDCLBDBHB",
    b"CLBCPBWLBCDC7LCH7DPCHLPHLPBLCP",
    b"BLDL7HPCPCL7BPDBCHLCPCPCWLHBCL",
    b"BP7CLHLHCDLCPLCPLCBHCPBPLDCBLC",
];

/// The row that each line passes through on each reel, counted from the top.
pub const PAYLINES: [[usize; REELS]; 5] =
    [[1, 1, 1, 1, 1], [0, 0, 0, 0, 0], [2, 2, 2, 2, 2], [0, 1, 2, 1, 0], [2, 1, 0, 1, 2]];

/// What two, three, four and five from the left pay, in line bets.
pub const PAYTABLE: [(Symbol, [u64; 4]); 7] = [
    (Symbol::Seven, [0, 100, 500, 5000]),
    (Symbol::Diamond, [0, 60, 250, 1000]),
    (Symbol::Horseshoe, [0, 40, 100, 500]),
    (Symbol::Bell, [0, 20, 75, 250]),
    (Symbol::Plum, [0, 12, 40, 150]),
    (Symbol::Lemon, [0, 8, 25, 100]),
    (Symbol::Cherry, [2, 5, 20, 50]),
];

impl Symbol {
    pub const ALL: [Self; 8] = [
        Self::Cherry,
        Self::Lemon,
        Self::Plum,
        Self::Bell,
        Self::Horseshoe,
        Self::Diamond,
        Self::Seven,
        Self::Wild,
    ];

    pub fn name(self) -> &'static str {
        ["cherry", "lemon", "plum", "bell", "horseshoe", "diamond", "seven", "wild"][self as usize]
    }

    /// The symbol at any place on a reel's endless strip.
    pub fn at(reel: usize, place: usize) -> Self {
        match STRIPS[reel % REELS][place % STRIP_LENGTH] {
            b'C' => Self::Cherry,
            b'L' => Self::Lemon,
            b'P' => Self::Plum,
            b'B' => Self::Bell,
            b'H' => Self::Horseshoe,
            b'D' => Self::Diamond,
            b'7' => Self::Seven,
            _ => Self::Wild,
        }
    }
}

/// How many symbols from the left match, and what they pay in line bets.
pub fn line_pays(line: [Symbol; REELS]) -> (usize, u64) {
    let [first, ..] = line;
    let run = line.iter().take_while(|symbol| [first, Symbol::Wild].contains(symbol)).count();
    let pays = PAYTABLE.iter().find(|(symbol, _)| *symbol == first);
    (run, pays.and_then(|(_, pays)| pays.get(run.checked_sub(2)?).copied()).unwrap_or(0))
}

/// Line bets paid, and line bets made, over every way that the reels can stop. Each line sees
/// every place of every strip equally often, so this is also the return on a whole bet of any size.
pub fn exact_return() -> (u64, u64) {
    fn paid(line: &mut [Symbol; REELS], counts: &[[u64; 8]; REELS], reel: usize) -> u64 {
        let Some(on_reel) = counts.get(reel) else { return line_pays(*line).1 };
        let each = Symbol::ALL.into_iter().zip(on_reel).map(|(symbol, count)| {
            line[reel] = symbol;
            count * paid(line, counts, reel + 1)
        });
        each.sum()
    }
    let counts = std::array::from_fn(|reel| {
        Symbol::ALL.map(|symbol| {
            (0..STRIP_LENGTH).filter(|at| Symbol::at(reel, *at) == symbol).count() as u64
        })
    });
    (paid(&mut [Symbol::Wild; REELS], &counts, 0), (STRIP_LENGTH as u64).pow(REELS as u32))
}
