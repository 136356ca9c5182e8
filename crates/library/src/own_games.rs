//! Follows the files in which the game keeps the player's own games. Those files stay the originals.

use std::{collections::HashMap, fs::File, path::Path, time::UNIX_EPOCH};

use walkdir::WalkDir;
use xiangqi_record::{Game, Source};

use crate::{GameId, Library, Result, card::Card};

impl Library {
    /// Brings the library into line with the PGN files at these places in `folder`, of which it keeps those that
    /// `is_game` accepts.
    pub fn follow(&mut self, folder: &Path, places: &[&str], is_game: impl Fn(&Game) -> bool) -> Result<()> {
        // All under the lock, or another copy of the game could put back what it saw earlier.
        self.change(|change| {
            let mut list = change.connection.prepare("SELECT file, id, stamp FROM games WHERE file IS NOT NULL")?;
            let rows = list.query_map([], |row| Ok((row.get(0)?, (GameId(row.get(1)?), row.get(2)?))))?;
            let mut outdated: HashMap<String, (GameId, String)> = rows.collect::<rusqlite::Result<_>>()?;
            let mut fresh = Vec::new();
            for found in places
                .iter()
                .flat_map(|place| WalkDir::new(folder.join(place)).max_depth(1).sort_by_file_name())
                .flatten()
            {
                let Some((name, stamp)) = name_and_stamp(folder, found.path()) else { continue };
                if outdated.get(&name).is_some_and(|known| known.1 == stamp) {
                    outdated.remove(&name);
                } else if let Ok(source) = File::open(found.path()).and_then(|file| Source::read(file, None)) {
                    fresh.extend(source.first().game.filter(&is_game).map(|game| (Card::of(&game), name, stamp)));
                }
            }
            outdated.values().try_for_each(|&(id, _)| change.remove(id))?;
            fresh.iter().try_for_each(|(card, name, stamp)| change.add(card, Some((name, stamp))))
        })
    }
}

fn name_and_stamp(folder: &Path, path: &Path) -> Option<(String, String)> {
    let about =
        path.metadata().ok().filter(|about| about.is_file() && path.extension().is_some_and(|kind| kind == "pgn"))?;
    let time = about.modified().ok()?.duration_since(UNIX_EPOCH).unwrap_or_default();
    Some((path.strip_prefix(folder).ok()?.to_str()?.replace('\\', "/"), format!("{} {}", about.len(), time.as_nanos())))
}
