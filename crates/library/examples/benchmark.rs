//! Imports 10,000 and 100,000 distinct games into new libraries, and times looking their positions up.

use std::{
    fs::File,
    io::{BufWriter, Write},
    path::Path,
    time::{Duration, Instant},
};

use fastrand::Rng;
use xiangqi_library::{ImportProgress, Library, Query};
use xiangqi_record::{Format, Game, GameResult, NodeId, Notation};
use xiangqi_rules::{Position, Side};

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

const PLIES: usize = 80;
const LOOKUPS: usize = 2_000;

/// Random moves share far fewer positions than real games do, which makes for a larger index.
fn game(number: u64) -> Outcome<Game> {
    let (mut rng, mut position, mut node) = (Rng::with_seed(number).fork(), Position::start(), NodeId::START);
    let mut game = Game::new(*position);
    for tag in ["Red", "Black", "Event"] {
        game.set_tag(tag, format!("棋手{}", rng.u32(..2_000)));
    }
    game.set_tag("Date", format!("{}.{:02}.{:02}", rng.u32(1950..2026), rng.u8(1..=12), rng.u8(1..=28)));
    game.set_result([GameResult::Win(Side::Red), GameResult::Draw, GameResult::Win(Side::Black)][rng.usize(..3)]);
    for _ in 0..PLIES {
        let Some(&mv) = rng.choice(position.legal_moves().iter()) else { break };
        (node, position) = (game.add_move(node, mv)?, position.play_unchecked(mv));
    }
    Ok(game)
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (work(), started.elapsed())
}

/// Of the whole run so far, where Linux tells it.
fn peak_megabytes() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes: u64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some((kilobytes / 1_000).to_string())
}

fn measure(games: u64, folder: &Path) -> Outcome<()> {
    let path = folder.join("games.pgn");
    let mut file = BufWriter::new(File::create(&path)?);
    for number in 0..games {
        writeln!(file, "{}", Format::Pgn(Notation::Chinese).write(&game(number)?))?;
    }
    file.flush()?;

    let mut library = Library::open(&folder.join(format!("{games}.sqlite")))?;
    let (report, time) = timed(|| library.import(std::slice::from_ref(&path), &ImportProgress::default()));
    let (added, megabytes) = (report?.added, path.metadata()?.len() / 1_000_000);
    println!(
        "{added} games, {megabytes} MB: imported in {time:.1?} with at most {} MB of memory",
        peak_megabytes().unwrap_or("?".into())
    );

    let mut slowest = Duration::ZERO;
    for number in 0..LOOKUPS {
        let game = game(number as u64)?;
        let node = game.main_line().take(number % 31).last().map_or(NodeId::START, |(node, _)| node);
        slowest = slowest.max(timed(|| library.continuations(game.setup(node))).1);
    }
    println!("  the explorer, slowest of {LOOKUPS} positions from the start to ply 30: {slowest:.1?}");
    let (found, time) = timed(|| library.search(&Query::default()));
    let found = found?;
    println!("  listing all {} games: {time:.1?}", found.len());
    let (_, time) =
        timed(|| found.iter().skip(found.len() / 2).take(20).filter_map(|&id| library.game(id).ok()?).count());
    println!("  loading a screen of 20: {time:.1?}");
    Ok(())
}

fn main() -> Outcome<()> {
    let folder = tempfile::tempdir()?;
    [10_000, 100_000].into_iter().try_for_each(|games| measure(games, folder.path()))
}
