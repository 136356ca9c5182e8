//! Adds games and removes them, keeping the index of positions in step.

use rusqlite::{Connection, TransactionBehavior, params};
use xiangqi_record::{GameResult, Source};
use xiangqi_rules::{Move, Side};

use crate::{GameId, Library, Result, card::Card, schema::SEGMENT_BITS};

/// Changes that happen together or not at all.
pub(crate) struct Change<'a> {
    pub(crate) connection: &'a Connection,
    /// Gathered and sorted, they reach the index many times faster than one by one.
    added: Vec<Step>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Step {
    segment: i64,
    position: i64,
    mv: Option<Move>,
    game: i64,
    /// The column of `plays`.
    result: usize,
}

fn steps(card: &Card, game: i64) -> impl Iterator<Item = Step> {
    let results = [GameResult::Win(Side::Red), GameResult::Draw, GameResult::Win(Side::Black)];
    let result = results.iter().position(|&result| result == card.result).unwrap_or(results.len());
    card.steps.iter().map(move |&(key, mv)| Step {
        segment: game >> SEGMENT_BITS,
        position: key as i64,
        mv,
        game,
        result,
    })
}

impl Library {
    pub(crate) fn change<T>(&mut self, make: impl FnOnce(&mut Change) -> Result<T>) -> Result<T> {
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let mut change = Change { connection: &transaction, added: Vec::new() };
        let made = make(&mut change)?;
        change.index_added()?;
        transaction.commit()?;
        Ok(made)
    }

    pub fn remove(&mut self, id: GameId) -> Result<()> {
        self.change(|change| change.remove(id))
    }
}

impl Change<'_> {
    pub(crate) fn has(&self, card: &Card) -> Result<bool> {
        Ok(self.connection.prepare_cached("SELECT 1 FROM games WHERE fingerprint = ?")?.exists([card.fingerprint])?)
    }

    /// `origin` is an own game's file and that file's stamp.
    pub(crate) fn add(&mut self, card: &Card, origin: Option<(&str, &str)>) -> Result<()> {
        let (Card { fingerprint, players, event, opening, date, result, pgn, .. }, (file, stamp)) =
            (card, origin.unzip());
        let mut describe = self.connection.prepare_cached("INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)")?;
        let id =
            describe.insert(params![fingerprint, players, event, opening, date, result.to_string(), file, stamp])?;
        self.connection.prepare_cached("INSERT INTO records VALUES (?, ?)")?.execute(params![id, pgn])?;
        self.added.extend(steps(card, id));
        Ok(())
    }

    pub(crate) fn remove(&mut self, GameId(id): GameId) -> Result<()> {
        self.connection.execute("DELETE FROM games WHERE id = ?", [id])?;
        let mut delete = self.connection.prepare_cached("DELETE FROM records WHERE id = ? RETURNING pgn")?;
        let records = delete.query_map([id], |row| row.get::<_, String>(0))?.collect::<rusqlite::Result<Vec<_>>>()?;
        for card in
            records.into_iter().filter_map(|pgn| Source::from_text(pgn).first().game).map(|game| Card::of(&game))
        {
            for step in steps(&card, id) {
                let mut unvisit =
                    self.connection.prepare_cached("DELETE FROM visits WHERE (segment, position, game) = (?, ?, ?)")?;
                unvisit.execute([step.segment, step.position, id])?;
                self.tally(&[step], -1)?;
            }
        }
        Ok(())
    }

    fn index_added(&mut self) -> Result<()> {
        self.added.sort_unstable();
        let mut visit = self.connection.prepare_cached("INSERT INTO visits VALUES (?, ?, ?)")?;
        for step in &self.added {
            visit.execute([step.segment, step.position, step.game])?;
        }
        let alike = self.added.chunk_by(|a, b| (a.segment, a.position, a.mv) == (b.segment, b.position, b.mv));
        alike.into_iter().try_for_each(|steps| self.tally(steps, 1))
    }

    /// For steps that play one move in one position.
    fn tally(&self, steps: &[Step], sign: i64) -> Result<()> {
        let &[Step { segment, position, mv: Some(mv), .. }, ..] = steps else { return Ok(()) };
        let mut counts = [0; 4];
        steps.iter().for_each(|step| counts[step.result] += sign);
        let mut add = self.connection.prepare_cached(
            "INSERT INTO plays VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE SET \
             red_wins = red_wins + ?4, draws = draws + ?5, black_wins = black_wins + ?6, unfinished = unfinished + ?7",
        )?;
        add.execute(params![segment, position, mv.to_string(), counts[0], counts[1], counts[2], counts[3]])?;
        Ok(())
    }
}
