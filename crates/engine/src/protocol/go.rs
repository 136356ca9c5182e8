//! Reads what a search is asked to do. The interface waits for a move whatever it has said, so this never fails.

use std::{iter::Peekable, time::Duration};

use xiangqi_rules::{Move, Position, Side};

use crate::{Clock, Limits};

/// A search for a mate gives up this much deeper than the mate would be.
const MATE_DEPTH_SLACK: u8 = 20;
/// A faulty `go` gets this long if no limit could be read, as the interface may never send `stop`.
const FALLBACK_TIME: Duration = Duration::from_secs(1);
const CLOCK_WORDS: [&str; 10] =
    ["wtime", "btime", "winc", "binc", "movestogo", "time", "increment", "opptime", "oppincrement", "oppmovestogo"];

#[derive(Default)]
pub(super) struct Go {
    pub(super) limits: Limits,
    /// The answer must wait for `stop`, even if the search ends first.
    pub(super) is_infinite: bool,
    pub(super) is_pondering: bool,
    pub(super) offers_draw: bool,
    /// Each of these says what was wrong with a part of the command, which was left out.
    pub(super) errors: Vec<String>,
}

impl Go {
    /// Reads the words after `go`, in either protocol. UCCI's clock counts in `ucci_unit`.
    pub(super) fn read(words: &[&str], position: &Position, ucci_unit: Duration) -> Go {
        let mut reader =
            Reader { position, ucci_unit, go: Go::default(), remaining: None, clock: Clock::default(), unknown: None };
        let mut unread = words.iter().copied().peekable();
        while let Some(word) = unread.next() {
            if let Err(error) = reader.read_item(word, &mut unread) {
                reader.go.errors.push(error);
            }
        }
        reader.finish(words.iter().any(|word| CLOCK_WORDS.contains(word)))
    }

    pub(super) fn ends_by_itself(&self) -> bool {
        let limits = &self.limits;
        !self.is_infinite && (limits.depth.is_some() || limits.nodes.is_some() || limits.time_budget().is_some())
    }
}

struct Reader<'a> {
    position: &'a Position,
    ucci_unit: Duration,
    go: Go,
    /// The clock counts only if this, the mover's own time, is given.
    remaining: Option<Duration>,
    clock: Clock,
    /// Other engines have words of their own, so an unknown one is an error only where it may be a misspelt limit.
    unknown: Option<&'a str>,
}

impl<'a> Reader<'a> {
    /// Reads a word, and takes its values off `rest`.
    fn read_item(&mut self, word: &'a str, rest: &mut Peekable<impl Iterator<Item = &'a str>>) -> Result<(), String> {
        if word == "depth" && rest.peek() == Some(&"infinite") {
            return Ok(());
        }
        let is_red = self.position.turn() == Side::Red;
        let (own_time, own_increment) = if is_red { ("wtime", "winc") } else { ("btime", "binc") };
        let mut number = || take_number(rest).ok_or_else(|| format!("{word} needs a whole number"));
        let in_ucci_units = |number: u64| self.ucci_unit.saturating_mul(number.try_into().unwrap_or(u32::MAX));
        let limits = &mut self.go.limits;
        match word {
            "infinite" => self.go.is_infinite = true,
            "ponder" => self.go.is_pondering = true,
            "draw" => self.go.offers_draw = true,
            "depth" => limits.depth = Some(number()?.try_into().unwrap_or(u8::MAX)),
            "mate" => limits.mate = Some(number()?.try_into().unwrap_or(u8::MAX)),
            "nodes" => limits.nodes = Some(number()?),
            "movetime" => limits.move_time = Some(Duration::from_millis(number()?)),
            "movestogo" => self.clock.moves_to_go = number()?.try_into().ok().filter(|&moves| moves > 0),
            "time" => self.remaining = Some(in_ucci_units(number()?)),
            "increment" => self.clock.increment = in_ucci_units(number()?),
            _ if word == own_time => self.remaining = Some(Duration::from_millis(number()?)),
            _ if word == own_increment => self.clock.increment = Duration::from_millis(number()?),
            _ if CLOCK_WORDS.contains(&word) => drop(number()?),
            "searchmoves" => {
                while let Some(mv) = rest.peek().and_then(|text| text.parse::<Move>().ok()) {
                    rest.next();
                    limits.only.push(mv);
                    if let Err(refusal) = self.position.check(mv) {
                        self.go.errors.push(format!("{mv} cannot be played: {refusal}"));
                    }
                }
            }
            _ => self.unknown = self.unknown.or(Some(word)),
        }
        Ok(())
    }

    fn finish(self, mentions_clock: bool) -> Go {
        let mut go = self.go;
        go.limits.clock = self.remaining.map(|remaining| Clock { remaining, ..self.clock });
        let mate_depth = go.limits.mate.map(|moves| moves.saturating_mul(2).saturating_add(MATE_DEPTH_SLACK));
        go.limits.depth = go.limits.depth.or(mate_depth);
        if go.is_infinite || go.ends_by_itself() {
            return go;
        }
        if go.errors.is_empty() {
            match self.unknown {
                Some(word) => go.errors.push(format!("go does not know the word {word:?}")),
                None if mentions_clock => go.errors.push("go gives no time for the side to move".into()),
                None => {}
            }
        }
        if !go.errors.is_empty() {
            go.limits.move_time = Some(FALLBACK_TIME);
        }
        go
    }
}

/// A word that is no number is left where it is, since it may be the next limit.
fn take_number<'w>(words: &mut Peekable<impl Iterator<Item = &'w str>>) -> Option<u64> {
    let number: i64 = words.peek()?.parse().ok()?;
    words.next();
    // Some interfaces send a negative time once a flag has fallen.
    Some(number.max(0) as u64)
}
