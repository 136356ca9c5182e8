//! The names under which things are stored. docs/formats.md lists them.

pub(super) const SETTINGS: &str = "settings.toml";
pub(super) const PLAYERS: &str = "players.toml";
pub(super) const PROFILES: &str = "profiles";
pub(super) const CURRENT_GAME: &str = "current.pgn";
pub(super) const LIBRARY: &str = "library.sqlite";
pub(super) const EXPORTS: &str = "exports";

/// Where games go when they leave the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shelf {
    Unfinished,
    Finished,
    Studies,
}

impl Shelf {
    pub(super) const ALL: [Shelf; 3] = [Shelf::Finished, Shelf::Unfinished, Shelf::Studies];

    pub(super) fn folder(self) -> &'static str {
        match self {
            Shelf::Unfinished => "unfinished",
            Shelf::Finished => "games",
            Shelf::Studies => "studies",
        }
    }

    pub(super) fn new_name(self) -> String {
        format!("{}/{}.pgn", self.folder(), unique_stamp())
    }
}

pub(super) fn is_game(name: &str) -> bool {
    name.ends_with(".pgn")
}

/// The name under which a file is put out of the way for this reason.
pub(super) fn set_aside(name: &str, reason: &str) -> String {
    format!("{name}.{reason}-{}", unique_stamp())
}

/// Stamps sort by time, and the random part keeps two copies of the game apart.
pub(super) fn unique_stamp() -> String {
    format!("{}-{:06x}", jiff::Zoned::now().strftime("%Y-%m-%d-%H%M%S"), fastrand::u32(..1 << 24))
}
