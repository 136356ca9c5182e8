//! Reads what a search is asked to do.

use std::time::Duration;

use xiangqi_rules::{Move, Side};

use crate::{Clock, Limits};

/// A search for a mate gives up this much deeper than the mate would be.
const MATE_DEPTH_SLACK: u8 = 20;

#[derive(Default)]
pub(super) struct Go {
    pub(super) limits: Limits,
    /// The answer must wait for `stop`, even if the search ends first.
    pub(super) is_infinite: bool,
    pub(super) is_pondering: bool,
    pub(super) offers_draw: bool,
}

impl Go {
    /// The words after `go`, in either protocol. UCCI's clock counts in `ucci_unit`.
    pub(super) fn read(words: &[&str], turn: Side, ucci_unit: Duration) -> Result<Go, String> {
        let mut go = Go::default();
        let (own_time, own_increment) = if turn == Side::Red { ("wtime", "winc") } else { ("btime", "binc") };
        let (mut remaining, mut clock) = (None, Clock::default());
        let mut words = words.iter().copied().peekable();
        while let Some(word) = words.next() {
            if word == "depth" && words.peek() == Some(&"infinite") {
                continue;
            }
            // Some interfaces send a negative time once a flag has fallen.
            let mut number = || {
                let number = words.next().and_then(|text| text.parse::<i64>().ok());
                number.map(|number| number.max(0) as u64).ok_or(format!("{word} needs a whole number"))
            };
            let in_ucci_units = |number: u64| ucci_unit.saturating_mul(number.try_into().unwrap_or(u32::MAX));
            match word {
                "infinite" => go.is_infinite = true,
                "ponder" => go.is_pondering = true,
                "draw" => go.offers_draw = true,
                "depth" => go.limits.depth = Some(number()?.try_into().unwrap_or(u8::MAX)),
                "mate" => go.limits.mate = Some(number()?.try_into().unwrap_or(u8::MAX)),
                "nodes" => go.limits.nodes = Some(number()?),
                "movetime" => go.limits.move_time = Some(Duration::from_millis(number()?)),
                "movestogo" => clock.moves_to_go = number()?.try_into().ok().filter(|&moves| moves > 0),
                "time" => remaining = Some(in_ucci_units(number()?)),
                "increment" => clock.increment = in_ucci_units(number()?),
                _ if word == own_time => remaining = Some(Duration::from_millis(number()?)),
                _ if word == own_increment => clock.increment = Duration::from_millis(number()?),
                "wtime" | "btime" | "winc" | "binc" | "opptime" | "oppincrement" | "oppmovestogo" => drop(number()?),
                "searchmoves" => {
                    while let Some(mv) = words.peek().and_then(|text| text.parse::<Move>().ok()) {
                        go.limits.only.push(mv);
                        words.next();
                    }
                }
                // The interface is waiting for a move, whatever else it has said.
                _ => {}
            }
        }
        go.limits.clock = remaining.map(|remaining| Clock { remaining, ..clock });
        let mate_depth = go.limits.mate.map(|moves| moves.saturating_mul(2).saturating_add(MATE_DEPTH_SLACK));
        go.limits.depth = go.limits.depth.or(mate_depth);
        Ok(go)
    }

    pub(super) fn ends_by_itself(&self) -> bool {
        let limits = &self.limits;
        !self.is_infinite && (limits.depth.is_some() || limits.nodes.is_some() || limits.time_budget().is_some())
    }
}
