//! Finds games.

use rusqlite::{params_from_iter, types::Value};
use xiangqi_record::GameResult;
use xiangqi_rules::Setup;

use crate::{
    GameId, Library, Result,
    card::{opening_mark, read_date, searchable},
};

const MOST_WORDS: usize = 16;

/// A game must meet all that is given. Each word of a text must occur, whatever its case and accents.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query {
    pub player: String,
    /// Or title, or place.
    pub event: String,
    /// A year, a month or a day, or years from and to: `1997`, `1997-05`, `1990-1999`.
    pub date: String,
    pub result: Option<GameResult>,
    /// As the record names it. A game that passes through one of `named_openings` will do as well.
    pub opening: String,
    pub named_openings: Vec<&'static str>,
    pub position: Option<Setup>,
    pub only_own: bool,
}

#[derive(Default)]
struct Filter(Vec<Value>);

impl Filter {
    fn with(&mut self, condition: &str, value: impl Into<Value>) -> String {
        self.0.push(value.into());
        condition.into()
    }

    fn words(&mut self, column: &str, text: &str) -> String {
        let text = searchable(text);
        let each = text
            .split_whitespace()
            .take(MOST_WORDS)
            .map(|word| self.with(&format!(" AND instr({column}, ?)"), word.to_owned()));
        format!("(1{})", each.collect::<String>())
    }
}

impl Library {
    /// The latest first; of one day, the player's own games from the last, and others in the order of their file.
    pub fn search(&self, query: &Query) -> Result<Vec<GameId>> {
        let mut filter = Filter::default();
        let mut conditions = vec![filter.words("players", &query.player), filter.words("event", &query.event)];
        let mut openings = vec![filter.words("opening", &query.opening)];
        openings.extend(query.named_openings.iter().map(|id| filter.with("instr(opening, ?)", opening_mark(id))));
        conditions.push(format!("({})", openings.join(" OR ")));
        if let Some([first, last]) = date_range(&query.date) {
            conditions.extend([filter.with("date >= ?", first), filter.with("date <= ?", last)]);
        }
        conditions.extend(query.result.map(|result| filter.with("result = ?", result.to_string())));
        let visited = "id IN (SELECT game FROM visits WHERE segment IN segments AND position = ?)";
        conditions.extend(query.position.map(|setup| filter.with(visited, setup.key() as i64)));
        conditions.extend(query.only_own.then(|| "file IS NOT NULL".into()));

        let mut find = self.0.prepare(&format!(
            "SELECT -date, iif(file IS NULL, id, -id) FROM games WHERE {}",
            conditions.join(" AND ")
        ))?;
        let found = find.query_map(params_from_iter(filter.0), |row| Ok((row.get(0)?, row.get(1)?)))?;
        let mut places: Vec<(i64, i64)> = found.collect::<rusqlite::Result<_>>()?;
        places.sort_unstable();
        Ok(places.into_iter().map(|(_, id)| GameId(id.abs())).collect())
    }
}

/// Nothing until the text is a date, so that half of one hides no game.
fn date_range(text: &str) -> Option<[u32; 2]> {
    let years: Vec<u32> =
        text.split(|letter: char| !letter.is_ascii_digit()).filter(|part| part.len() == 4).map(read_date).collect();
    match (&years[..], read_date(text)) {
        (&[first, last], _) => Some([first.min(last), first.max(last) + 9_999]),
        (_, 0) => None,
        (_, date) if date % 10_000 == 0 => Some([date, date + 9_999]),
        (_, date) if date % 100 == 0 => Some([date, date + 99]),
        (_, date) => Some([date; 2]),
    }
}
