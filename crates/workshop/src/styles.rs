//! Measures how each level plays, so that what its card claims can be compared with the other levels.

use std::sync::atomic::AtomicBool;

use xiangqi_engine::{Book, Engine, Level, Limits, Strength};
use xiangqi_rules::{Arbiter, Kind, Move, PointSet, Position, Ruleset, Side};

use crate::jobs::in_parallel;

/// Style shows in the opening and the middle game. An ending leaves little choice.
const PLIES: usize = 70;
/// Level 12 is surveyed at its gentlest effort, since full strength would take days.
const DRAGONS_EFFORT: u8 = 1;

/// How many of a move's chances to show a trait it has taken, and how many it had.
type Measure = fn(&Position, Move) -> [usize; 2];

const TRAITS: [(&str, Measure); 9] = [
    ("Over the river", |position, _| {
        let own = majors(position) & own(position);
        [own.into_iter().filter(|point| point.seen_by(position.turn()).rank() >= 5).count(), own.len()]
    }),
    ("Captures taken", |position, mv| chance(position, mv, |mv| position.piece_at(mv.to()).is_some())),
    ("Soldier moves", |position, mv| [position.kind(Kind::Soldier).contains(mv.from()).into(), 1]),
    ("Trades taken", |position, mv| chance(position, mv, |mv| is_trade(position, mv))),
    ("Central cannon", |position, _| {
        [position.find(position.turn(), Kind::Cannon).into_iter().any(|point| point.file() == 4).into(), 1]
    }),
    ("Horses kept", |position, _| [position.find(position.turn(), Kind::Horse).len(), 2]),
    ("Horse moves", |position, mv| [position.kind(Kind::Horse).contains(mv.from()).into(), 1]),
    ("Guards kept", |position, _| [(guards(position) & own(position)).len(), 4]),
    ("Guards broken", |position, _| [4 - (guards(position) - own(position)).len(), 4]),
];

fn own(position: &Position) -> PointSet {
    position.side(position.turn())
}

fn majors(position: &Position) -> PointSet {
    position.kind(Kind::Chariot) | position.kind(Kind::Horse) | position.kind(Kind::Cannon)
}

fn guards(position: &Position) -> PointSet {
    position.kind(Kind::Advisor) | position.kind(Kind::Elephant)
}

fn chance(position: &Position, played: Move, is_such: impl Fn(Move) -> bool) -> [usize; 2] {
    [is_such(played).into(), position.legal_moves().iter().any(|&mv| is_such(mv)).into()]
}

/// A chariot takes a protected chariot, or a horse or a cannon takes a protected horse or cannon.
fn is_trade(position: &Position, mv: Move) -> bool {
    let ends = PointSet::from(mv.from()) | mv.to();
    let are_alike = (ends & position.kind(Kind::Chariot)).len() != 1;
    (ends & majors(position)).len() == 2 && are_alike && position.recaptures(mv).next().is_some()
}

#[derive(clap::Args)]
pub struct Survey {
    /// The levels to measure [default: all]
    levels: Vec<Level>,
    /// For each level. Half are against the strength just below its own efforts, and half against that just above
    #[arg(long, default_value_t = 200)]
    games: usize,
}

impl Survey {
    /// Prints a Markdown table of percentages.
    pub fn run(&self) {
        println!("| Level | {} |", TRAITS.map(|(name, _)| name).join(" | "));
        println!("|{}", "---|".repeat(TRAITS.len() + 1));
        for level in Level::all().filter(|level| self.levels.is_empty() || self.levels.contains(level)) {
            let games = in_parallel(format!("level {level}"), self.games, |number| measure_game(level, number));
            let percent = |place: usize| {
                let [taken, had] = [0, 1].map(|part| games.iter().map(|game| game[place][part]).sum::<usize>());
                format!("{:.1}", 100.0 * taken as f64 / had.max(1) as f64)
            };
            println!("| {level} | {} |", Vec::from_iter((0..TRAITS.len()).map(percent)).join(" | "));
        }
    }
}

fn measure_game(level: Level, number: usize) -> [[usize; 2]; TRAITS.len()] {
    let subject = Strength::new(level, DRAGONS_EFFORT).filter(|_| level == Level::STRONGEST).unwrap_or(level.into());
    let below = Strength::all().filter(|other| other.level() < level).last();
    let above = Strength::all().find(|other| other.level() > level);
    let opponent = if number % 4 < 2 { below.or(above) } else { above.or(below) }.expect("a level has a neighbour");
    let (side, mut rng) = (Side::ALL[number % 2], fastrand::Rng::with_seed(number as u64).fork());
    let mut engines = [subject, opponent].map(|strength| {
        let mut engine = Engine::new(4);
        engine.set_strength(strength);
        engine.set_book(Some(Book::of_level(strength.level())));
        engine.new_game(rng.u64(..));
        engine
    });
    let (mut game, mut counts) = (Arbiter::new(Position::start(), Ruleset::Wxf), [[0; 2]; TRAITS.len()]);
    while game.outcome().is_none() && game.moves().len() < PLIES {
        let is_subjects = game.position().turn() == side;
        let engine = &mut engines[usize::from(!is_subjects)];
        let Some(line) = engine.search(&game, &Limits::default(), &AtomicBool::new(false), |_| {}) else { break };
        for (count, (_, measure)) in counts.iter_mut().zip(TRAITS).filter(|_| is_subjects) {
            let [taken, had] = measure(game.position(), line.first);
            *count = [count[0] + taken, count[1] + had];
        }
        game.play(line.first).expect("the engine's move is legal");
    }
    counts
}
