//! The store of games, in one SQLite file that several threads and programs may have open at once.
//! docs/formats.md describes it.

mod card;
mod collections;
mod damage;
mod explore;
mod folding;
mod id_set;
mod import;
mod index;
mod own_games;
mod rebuild;
mod schema;
mod search;
mod store;

use std::{
    collections::HashMap,
    io::Read,
    path::{Path, PathBuf},
    time::Duration,
};

pub use collections::{Collection, CollectionId};
pub use explore::Continuation;
pub use folding::searchable;
pub use import::{ImportProgress, ImportReport, Setback};
use rusqlite::{Connection, MAIN_DB, OptionalExtension};
pub use search::{Filter, Query};
use xiangqi_record::{Game, Source};

/// Far longer than anyone holds the lock, which is for one batch of an import.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("it is from a newer version of the game")]
    Newer,
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
}

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(i64);

pub struct Stored {
    pub record: Game,
    /// For one of the player's own games, its file in the data folder.
    pub file: Option<PathBuf>,
}

pub struct Library(Connection);

impl Library {
    /// Creates it or brings it up to date, as needed.
    pub fn open(path: &Path) -> Result<Library> {
        let connection = Connection::open(path)?;
        connection.busy_timeout(PATIENCE)?;
        damage::check_length(&connection, path)?;
        Library::prepared(connection)
    }

    /// Opens what [`Library::to_bytes`] has given, in memory, where there are no files. No bytes are a new library.
    pub fn from_bytes(bytes: &[u8]) -> Result<Library> {
        let mut connection = Connection::open_in_memory()?;
        if !bytes.is_empty() {
            // A library that was a file says in its header that it has a write-ahead log, which memory cannot have.
            let (header, rest) = bytes.split_at(bytes.len().min(20));
            let mut header = header.to_vec();
            header.get_mut(18..20).unwrap_or_default().fill(1);
            connection.deserialize_read_exact(MAIN_DB, header.chain(rest), bytes.len(), false)?;
        }
        Library::prepared(connection)
    }

    pub fn to_bytes(&mut self) -> Result<Vec<u8>> {
        Ok(self.0.serialize(MAIN_DB)?.to_vec())
    }

    /// This number rises with each change that is made through this `Library`.
    pub fn changes(&self) -> u64 {
        self.0.total_changes()
    }

    fn prepared(mut connection: Connection) -> Result<Library> {
        schema::prepare(&mut connection)?;
        let mut library = Library(connection);
        library.clear_backlog()?;
        Ok(library)
    }

    /// The files of the player's own games, by the games' ids.
    pub fn own_files(&self) -> Result<HashMap<GameId, PathBuf>> {
        let mut list = self.0.prepare_cached("SELECT id, file FROM games WHERE file IS NOT NULL")?;
        let rows = list.query_map([], |row| Ok((GameId(row.get(0)?), row.get::<_, String>(1)?.into())))?;
        Ok(rows.collect::<rusqlite::Result<_>>()?)
    }

    /// Nothing if it has been removed.
    pub fn game(&self, id: GameId) -> Result<Option<Stored>> {
        let mut find = self.0.prepare_cached("SELECT pgn, file FROM records JOIN games USING (id) WHERE id = ?")?;
        let row = find
            .query_row([id.0], |row| Ok((row.get::<_, String>(0)?, row.get::<_, Option<String>>(1)?)))
            .optional()?;
        Ok(row.and_then(|(pgn, file)| {
            Some(Stored { record: Source::from_text(pgn).first().game?, file: file.map(PathBuf::from) })
        }))
    }
}
