//! The layout of the data folder, and how its files are read without ever losing one.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use xiangqi_record::read_text;

use crate::game::Trouble;

pub(super) const CURRENT_GAME: &str = "current.pgn";

/// Where games go when they leave the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shelf {
    Unfinished,
    Finished,
    Studies,
}

impl Shelf {
    pub(super) fn name(self) -> &'static str {
        ["unfinished", "games", "studies"][self as usize]
    }
}

pub(super) struct Folder {
    root: PathBuf,
    /// Whether another copy of the game was here first, and so owns `current.pgn`.
    pub(super) is_shared: bool,
    _lock: Option<File>,
}

impl Folder {
    /// A folder that cannot be made or locked is used all the same: the first save will say what is wrong.
    pub(super) fn open(root: PathBuf) -> Folder {
        let lock = fs::create_dir_all(&root).and_then(|()| File::create(root.join("lock"))).ok();
        let is_shared = lock.as_ref().is_some_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)));
        Folder { root, is_shared, _lock: lock }
    }

    pub(super) fn settings(&self) -> PathBuf {
        self.root.join("settings.toml")
    }

    pub(super) fn progress(&self) -> PathBuf {
        self.root.join("progress.toml")
    }

    pub(super) fn current_game(&self) -> PathBuf {
        self.root.join(CURRENT_GAME)
    }

    pub(super) fn shelf(&self, shelf: Shelf) -> PathBuf {
        self.root.join(shelf.name())
    }

    pub(super) fn new_place_on(&self, shelf: Shelf) -> PathBuf {
        new_place(&self.root, shelf)
    }
}

pub(super) fn new_place(root: &Path, shelf: Shelf) -> PathBuf {
    root.join(shelf.name()).join(format!("{}.pgn", unique_stamp()))
}

/// Stamps sort by time, and the random part keeps two copies of the game apart.
pub(super) fn unique_stamp() -> String {
    format!("{}-{:06x}", jiff::Zoned::now().strftime("%Y-%m-%d-%H%M%S"), fastrand::u32(..1 << 24))
}

/// Why a file's text cannot be used.
pub(super) enum Flaw {
    Damaged(String),
    Newer,
}

pub(super) struct Loaded<T> {
    pub(super) value: Option<T>,
    pub(super) trouble: Option<Trouble>,
    /// False while a file that could not be used still lies at the path.
    pub(super) may_write: bool,
}

/// Reads and parses a file. One that is missing is no trouble, and one that is damaged is set aside.
pub(super) fn load<T>(path: &Path, parse: impl FnOnce(&str) -> Result<T, Flaw>) -> Loaded<T> {
    let file = path.to_owned();
    let (trouble, may_write) = match File::open(path).and_then(read_text).map(|text| parse(&text)) {
        Ok(Ok(value)) => return Loaded { value: Some(value), trouble: None, may_write: true },
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => (None, true),
        Err(error) => (Some(Trouble::CannotRead { file, cause: error.to_string() }), false),
        Ok(Err(Flaw::Newer)) => (Some(Trouble::Newer { file }), false),
        Ok(Err(Flaw::Damaged(cause))) => {
            let moved_to = path.with_added_extension(format!("damaged-{}", unique_stamp()));
            match fs::rename(path, &moved_to) {
                Ok(()) => (Some(Trouble::SetAside { file, moved_to, cause }), true),
                Err(_) => (Some(Trouble::CannotRead { file, cause }), false),
            }
        }
    };
    Loaded { value: None, trouble, may_write }
}
