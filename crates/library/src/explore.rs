//! The opening explorer: what has been played in a position, and how those games ended.

use xiangqi_rules::{Move, Setup};

use crate::{Library, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Continuation {
    pub mv: Move,
    pub games: u32,
    /// Won by Red, drawn, and won by Black. The other games have no result.
    pub results: [u32; 3],
}

impl Library {
    /// The commonest first. It knows each game's main line, up to ply 30.
    pub fn continuations(&self, setup: &Setup) -> Result<Vec<Continuation>> {
        let mut count = self.0.prepare_cached(
            "SELECT move, sum(red_wins + draws + black_wins + unfinished) AS games, sum(red_wins), sum(draws), sum(black_wins) \
             FROM plays WHERE segment IN segments AND position = ? GROUP BY move HAVING games > 0 ORDER BY games DESC, move",
        )?;
        let rows = count.query_map([setup.key() as i64], |row| {
            let (games, results) = (row.get(1)?, [row.get(2)?, row.get(3)?, row.get(4)?]);
            let mv = row.get::<_, String>(0)?.parse().ok().filter(|&mv| setup.check(mv).is_ok());
            Ok(mv.map(|mv| Continuation { mv, games, results }))
        })?;
        Ok(rows.filter_map(rusqlite::Result::transpose).collect::<rusqlite::Result<_>>()?)
    }
}
