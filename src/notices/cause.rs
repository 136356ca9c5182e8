//! Why a file could not be used, as data that can be put into any language.

use std::io;

use xiangqi_record::{FileTooLarge, Flaw};
use xiangqi_rules::Impossibility;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The system's own words stand in for a kind that has none here.
    System(io::ErrorKind, String),
    TooLarge {
        megabytes: usize,
    },
    TooManyProblems(usize),
    Flaw(Box<Flaw>),
    Impossible(Impossibility),
    CutShort,
    SeveralGames,
    TooManyPieces,
    NoRoomForJieqi,
    NoProfile,
    /// This line is not TOML.
    BadLine(usize),
    /// A library has said this, in English.
    Other(String),
}

impl From<&io::Error> for Cause {
    fn from(error: &io::Error) -> Cause {
        match error.get_ref().and_then(|inner| inner.downcast_ref::<FileTooLarge>()) {
            Some(limit) => Cause::TooLarge { megabytes: limit.megabytes },
            None => Cause::System(error.kind(), error.to_string()),
        }
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Cause {
        Cause::from(&error)
    }
}

impl Cause {
    pub(crate) fn other(error: impl ToString) -> Cause {
        Cause::Other(error.to_string())
    }
}
