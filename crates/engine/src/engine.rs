//! The engine as its callers see it: settings, a hash table, and a search that can be stopped.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use serde::{Deserialize, Serialize};
use web_time::Instant;
use xiangqi_rules::{Arbiter, Move, Position, Variant};

use crate::{
    Book, Level, Limits, Score, Strength, endings,
    jieqi::Weights,
    level::Ability,
    network::Network,
    search::{Gambler, Job, Memory, Searcher, root_moves},
    table::Table,
};

pub(crate) const DEFAULT_HASH_MEGABYTES: usize = 32;

/// Out of the book, an engine that has one still varies its first moves, by misjudging positions this little.
const OPENING_NOISE: i32 = 6;
const OPENING_PIECES: usize = 30;
const OPENING_MOVES: u16 = 7;
/// A beginner drops a habit for a move that looks this much better.
const HABIT_TOLERANCE: i32 = 200;

/// A move, and how the engine expects play to go on from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub first: Move,
    pub rest: Vec<Move>,
    pub score: Score,
}

impl Line {
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        std::iter::once(self.first).chain(self.rest.iter().copied())
    }
}

/// What is known after an iteration.
#[derive(Clone, Copy)]
pub struct Report<'a> {
    pub depth: u8,
    pub deepest_ply: usize,
    pub nodes: u64,
    pub elapsed: Duration,
    /// The best first.
    pub lines: &'a [&'a Line],
    pub(crate) table: &'a Table,
}

/// What the book has to say of the position that is searched.
#[derive(Clone, Copy, PartialEq)]
enum Opening {
    NoBook,
    OutOfBook,
    Move(Move),
}

pub struct Engine {
    table: Table,
    network: Option<Arc<Network>>,
    /// The one that the levels below the twelfth use.
    levels_network: Option<Arc<Network>>,
    jieqi_weights: Arc<Weights>,
    uses_endings: bool,
    book: Option<Arc<Book>>,
    /// One for each thread.
    memories: Vec<Memory>,
    lines: usize,
    ability: Ability,
    seed: u64,
}

impl Default for Engine {
    fn default() -> Engine {
        Engine::new(DEFAULT_HASH_MEGABYTES)
    }
}

impl Engine {
    /// At full strength, on one thread.
    pub fn new(hash_megabytes: usize) -> Engine {
        let engine = Engine::with_network(hash_megabytes, Some(Network::strongest()));
        Engine { levels_network: Some(Network::shipped()), ..engine }
    }

    /// With another network than the shipped one, or with the hand-written evaluation alone.
    pub fn with_network(hash_megabytes: usize, network: Option<Arc<Network>>) -> Engine {
        let (table, memories) = (Table::new(hash_megabytes), vec![Memory::new()]);
        Engine {
            table,
            levels_network: network.clone(),
            network,
            jieqi_weights: Weights::shipped(),
            uses_endings: false,
            book: None,
            memories,
            lines: 1,
            ability: Ability::Full,
            seed: 0,
        }
    }

    pub(crate) fn set_hash(&mut self, megabytes: usize) {
        self.table = Table::new(megabytes);
    }

    /// Only full strength uses more than one.
    pub fn set_threads(&mut self, threads: usize) {
        self.memories.resize_with(threads.max(1), Memory::new);
    }

    /// How many of the best moves get an exact score.
    pub fn set_lines(&mut self, lines: usize) {
        self.lines = lines.max(1);
    }

    /// With a book, it varies its openings whenever it is playing and not analysing.
    pub fn set_book(&mut self, book: Option<Arc<Book>>) {
        self.book = book;
    }

    /// Judges Jieqi by other weights than the shipped ones.
    pub fn set_jieqi_weights(&mut self, weights: Arc<Weights>) {
        self.jieqi_weights = weights;
    }

    /// Whether level 12 plays small endings from their tables, which it builds as it needs them. At first it does not.
    pub fn set_endings(&mut self, uses_endings: bool) {
        self.uses_endings = uses_endings;
    }

    /// Plays as this level does at its usual effort.
    pub fn set_level(&mut self, level: Level) {
        self.set_strength(level.into());
    }

    pub fn set_strength(&mut self, strength: Strength) {
        self.set_ability(strength.ability());
    }

    /// Plays at any rating of the levels' scale. One beyond [`Strength::ratings`] gives the nearer end.
    pub fn set_rating(&mut self, rating: i32) {
        self.set_ability(Strength::ability_at(rating));
    }

    fn set_ability(&mut self, ability: Ability) {
        if ability != self.ability {
            // A weak level must not learn from a stronger one's search, nor the reverse.
            self.new_game(self.seed);
        }
        self.ability = ability;
    }

    /// Forgets earlier searches. The seed decides the coming game's opening, and how the weak levels misjudge it.
    pub fn new_game(&mut self, seed: u64) {
        self.table.clear();
        self.memories.fill_with(Memory::new);
        self.seed = seed;
    }

    pub(crate) fn remembered_move(&self, position: &Position) -> Option<Move> {
        self.table.probe(position.key(), 0)?.best.filter(|&mv| position.is_legal(mv))
    }

    /// Finds a move in the game's last position, under its ruleset; nothing if there is no legal move.
    /// Setting `stop` makes it answer at once. In Jieqi it goes by what the side to move knows.
    pub fn search(
        &mut self,
        game: &Arbiter,
        limits: &Limits,
        stop: &AtomicBool,
        mut report: impl FnMut(Report),
    ) -> Option<Line> {
        if game.position().variant() == Variant::Jieqi {
            let known = game.known_to(Some(game.position().turn()));
            return self.run(&known, limits, Opening::NoBook, stop, &mut report);
        }
        let is_playing = self.lines == 1 && (limits.time_budget().is_some() || self.ability != Ability::Full);
        let Some(book) = self.book.clone().filter(|_| is_playing) else {
            return self.run(game, limits, Opening::NoBook, stop, &mut report);
        };
        let from_theory = book.choose(game.position(), self.seed);
        let from_book = from_theory.or_else(|| self.sound_habit(&book, game, limits, stop));
        self.run(game, limits, from_book.map_or(Opening::OutOfBook, Opening::Move), stop, &mut report)
    }

    fn sound_habit(&mut self, book: &Book, game: &Arbiter, limits: &Limits, stop: &AtomicBool) -> Option<Move> {
        let habit = book.habit(game, self.seed)?;
        let mut points = |opening| Some(self.run(game, limits, opening, stop, &mut |_| {})?.score.points());
        let loss = points(Opening::OutOfBook)? - points(Opening::Move(habit))?;
        (loss <= HABIT_TOLERANCE).then_some(habit)
    }

    fn run(
        &mut self,
        game: &Arbiter,
        limits: &Limits,
        opening: Opening,
        stop: &AtomicBool,
        report: &mut dyn FnMut(Report),
    ) -> Option<Line> {
        let started = Instant::now();
        self.table.begin_search();
        let (position, is_jieqi) = (game.position(), game.position().variant() == Variant::Jieqi);
        let ability = if is_jieqi { self.ability.in_jieqi() } else { self.ability };
        let weakness = ability.weakness();
        let is_opening = position.move_number() <= OPENING_MOVES && position.occupied().len() >= OPENING_PIECES;
        let variety = if opening != Opening::NoBook && is_opening { OPENING_NOISE } else { 0 };
        let time = limits.time_budget().map(|budget| budget.aim.unwrap_or(budget.most));
        let tables =
            (self.uses_endings && weakness.is_none()).then(|| endings::tables_for(position, time, stop)).flatten();
        // To the tables all drawing moves are alike, where a search prefers those that set problems.
        let is_free_to_choose = self.lines == 1 && limits.only.is_empty();
        let drawing_moves = match &tables {
            Some(tables) if is_free_to_choose => endings::drawing_moves(tables, position),
            _ => Vec::new(),
        };
        let job = Job {
            game,
            limits,
            weakness,
            node_cap: ability.nodes(),
            noise: weakness.map_or(variety, |weakness| weakness.noise),
            seed: self.seed,
            network: match weakness {
                None => self.network.as_deref(),
                Some(weakness) => self.levels_network.as_deref().filter(|_| weakness.has_network),
            },
            is_careful: limits.clock.is_some() || self.ability != Ability::Full,
            endings: tables.filter(|_| drawing_moves.is_empty()),
            drawing_moves,
            table: &self.table,
            started,
            stop,
            finished: AtomicBool::new(false),
            nodes: AtomicU64::new(0),
        };
        let moves = root_moves(&job, if let Opening::Move(mv) = opening { Some(mv) } else { None });
        if is_jieqi {
            return Gambler::new(&job, &self.jieqi_weights).deepen(&moves, self.lines, report);
        }
        let (own_memory, others) = self.memories.split_first_mut()?;
        std::thread::scope(|scope| {
            for memory in others.iter_mut().filter(|_| self.ability == Ability::Full) {
                scope.spawn(|| Searcher::new(&job, memory).help(&moves));
            }
            let best = Searcher::new(&job, own_memory).deepen(&moves, self.lines, report);
            job.finished.store(true, Relaxed);
            best
        })
    }
}
