//! The wrapping of a policy or a checkpoint: what it is, what it was trained on, and a checksum.

use sha2::{Digest, Sha256};

use crate::abstraction;

const VERSION: u16 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Policy,
    Checkpoint,
}

impl Kind {
    fn mark(self) -> [u8; 8] {
        match self {
            Self::Policy => *b"PETEPLCY",
            Self::Checkpoint => *b"PETECKPT",
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Policy => "policy",
            Self::Checkpoint => "checkpoint",
        }
    }
}

/// Why a file was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damage {
    #[error("it is not a {0} from `pete train`")]
    WrongKind(&'static str),
    #[error("it is in format {0}, and this release reads format {VERSION}")]
    Version(u16),
    #[error("it is cut short")]
    CutShort,
    #[error("its checksum does not match, so it has been damaged")]
    Checksum,
    #[error("it was trained on another abstraction of the game")]
    Abstraction,
    #[error("its records make no sense")]
    Nonsense,
}

/// Takes fixed-width fields off the front of a file.
pub struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    pub fn take<const N: usize>(&mut self) -> Result<[u8; N], Damage> {
        let (field, rest) = self.0.split_first_chunk().ok_or(Damage::CutShort)?;
        self.0 = rest;
        Ok(*field)
    }

    pub fn is_done(&self) -> bool {
        self.0.is_empty()
    }
}

pub fn seal(kind: Kind, body: &[u8]) -> Vec<u8> {
    let (length, checksum) = ((body.len() as u64).to_le_bytes(), Sha256::digest(body));
    let fingerprint = abstraction::fingerprint();
    [&kind.mark()[..], &VERSION.to_le_bytes(), &fingerprint, &length, &checksum, body].concat()
}

pub fn open(kind: Kind, file: &[u8]) -> Result<Reader<'_>, Damage> {
    let mut reader = Reader(file);
    if reader.take() != Ok(kind.mark()) {
        return Err(Damage::WrongKind(kind.name()));
    }
    let version = u16::from_le_bytes(reader.take()?);
    if version != VERSION {
        return Err(Damage::Version(version));
    }
    let (fingerprint, length) = (reader.take()?, u64::from_le_bytes(reader.take()?));
    let checksum: [u8; 32] = reader.take()?;
    if (reader.0.len() as u64) < length {
        Err(Damage::CutShort)
    } else if reader.0.len() as u64 != length || Sha256::digest(reader.0)[..] != checksum {
        Err(Damage::Checksum)
    } else if fingerprint != abstraction::fingerprint() {
        Err(Damage::Abstraction)
    } else {
        Ok(reader)
    }
}
