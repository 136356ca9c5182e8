//! Which tables of endings a search gets, and how long it may spend on building them.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Duration,
};

use web_time::Instant;
use xiangqi_endings::{Ending, Outlook, Shelf, Tables};
use xiangqi_rules::{Move, Position};

/// About what an ordinary core builds in half a second.
const BYTES_FOR_A_SECOND: f32 = 4e5;
/// A search with this long works on quick tables that it cannot finish, since the next few moves will.
const LEISURELY: Duration = Duration::from_millis(300);

/// With no time, quick tables are built whatever that takes, and others are left alone, so the result is always the same.
/// With one, half of it goes to tables that are at hand or that are soon built.
pub(crate) fn tables_for(position: &Position, time: Option<Duration>, stop: &AtomicBool) -> Option<Tables> {
    let (started, shelf, ending) = (Instant::now(), Shelf::shared(), Ending::of(position)?);
    let is_worthwhile = match time {
        None => ending.is_quick(),
        Some(time) => {
            shelf.has(ending)
                || (ending.is_quick() && time >= LEISURELY)
                || ending.bytes() as f32 <= BYTES_FOR_A_SECOND * time.as_secs_f32()
        }
    };
    let mut goes_on = |_| !stop.load(Relaxed) && time.is_none_or(|time| started.elapsed() < time / 2);
    is_worthwhile.then(|| shelf.get(ending, &mut goes_on))?
}

/// None unless the position is a known draw.
pub(crate) fn drawing_moves(tables: &Tables, position: &Position) -> Vec<Move> {
    let is_drawn = tables.outlook(position) == Some(Outlook::Drawn);
    tables.moves(position).into_iter().filter(|it| is_drawn && it.1 == Outlook::Drawn).map(|it| it.0).collect()
}
