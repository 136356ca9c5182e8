use std::{collections::HashSet, fs, io::Write, path::PathBuf, sync::atomic::AtomicBool, time::Duration};

use xiangqi_engine::{Book, Engine, Level, Limits, theory};
use xiangqi_rules::{Arbiter, Kind, Move, Position, Ruleset, Side};

const PLIES: usize = 10;

/// Two engines of these levels go on from these moves, with few nodes, since the book does the choosing.
fn opening(levels: [Level; 2], seed: u64, first_moves: &[Move], plies: usize) -> Arbiter {
    let mut rng = fastrand::Rng::with_seed(seed).fork();
    let mut engines = levels.map(|level| {
        let mut engine = Engine::new(1);
        engine.set_level(level);
        engine.set_book(Some(Book::of_level(level)));
        engine.new_game(rng.u64(..));
        engine
    });
    let limits = Limits { nodes: Some(300), move_time: Some(Duration::from_secs(600)), ..Limits::default() };
    let mut game = Arbiter::new(Position::start(), Ruleset::Wxf);
    first_moves.iter().for_each(|&mv| game.play(mv).unwrap());
    while game.moves().len() < plies && game.outcome().is_none() {
        let engine = &mut engines[game.position().turn().index()];
        game.play(engine.search(&game, &limits, &AtomicBool::new(false), |_| {}).unwrap().first).unwrap();
    }
    game
}

fn reached(level: Level, games: u64) -> Vec<u64> {
    (0..games).map(|seed| opening([level; 2], seed, &[], PLIES).position().key()).collect()
}

fn key_after(moves: impl IntoIterator<Item = Move>) -> u64 {
    moves.into_iter().fold(Position::start(), |position, mv| position.play(mv).unwrap()).key()
}

fn moves(text: &str) -> Vec<Move> {
    text.split_whitespace().map(|mv| mv.parse().unwrap()).collect()
}

#[test]
fn every_line_is_legal_and_at_least_five_moves_long() {
    assert!(theory().len() > 100);
    for line in theory() {
        let mut game = Arbiter::new(Position::start(), Ruleset::Wxf);
        assert!(line.moves.iter().all(|&mv| game.play(mv).is_ok()) && line.moves.len() >= PLIES, "{line:?}");
    }
}

#[test]
fn forty_games_of_a_level_stay_in_theory_and_reach_many_positions() {
    let known: HashSet<u64> = theory().iter().map(|line| key_after(line.moves[..PLIES].to_vec())).collect();
    for level in Level::all().filter(|level| level.knows_theory()) {
        for reached in reached(level, 120).chunks(40) {
            let different = HashSet::<&u64>::from_iter(reached).len();
            assert!(different >= if level == Level::STRONGEST { 20 } else { 8 }, "level {level}: {different}");
            assert!(reached.iter().filter(|key| known.contains(key)).count() >= 36, "level {level}");
        }
    }
}

#[test]
fn a_level_keeps_to_its_repertoire_for_as_long_as_the_opponent_allows() {
    for (level, side) in Level::all().flat_map(|level| Side::ALL.map(|side| (level, side))) {
        let is_own = |name: &&str| level.repertoire(side).contains(name);
        for name in level.repertoire(side) {
            assert!(theory().iter().any(|line| line.openings.contains(name)), "{name}");
        }
        let levels = Side::ALL.map(|seat| if seat == side { level } else { Level::STRONGEST });
        for game in (0..20).map(|seed| opening(levels, seed, &[], PLIES)) {
            for ply in (side.index()..PLIES).step_by(2) {
                let own_lines = || theory().iter().filter(|line| line.openings.iter().any(is_own));
                if own_lines().any(|line| line.moves.starts_with(&game.moves()[..ply])) {
                    let key = game.positions()[ply + 1].key();
                    assert!(own_lines().any(|line| key_after(line.moves[..=ply].to_vec()) == key), "{level} {side:?}");
                }
            }
        }
    }
}

#[test]
fn an_opening_on_the_other_wing_is_answered_from_the_book() {
    let rat = Level::try_from(6).unwrap();
    let replies: HashSet<Move> = (0..40).map(|seed| opening([rat; 2], seed, &moves("b2e2"), 2).moves()[1]).collect();
    let mirrored_repertoire = HashSet::from_iter(moves("b7e7 h7e7 b9c7"));
    assert!(replies.len() > 1 && replies.is_subset(&mirrored_repertoire), "{replies:?}");
}

#[test]
fn beginners_open_by_habit_with_either_colour() {
    let habits: [(u8, &[Kind]); 3] =
        [(2, &[Kind::Cannon]), (3, &[Kind::Advisor, Kind::Elephant]), (4, &[Kind::Soldier])];
    for (level, kinds) in habits {
        let games = (0..20).map(|seed| opening([level.try_into().unwrap(); 2], seed, &[], 2));
        let movers = games.flat_map(|game| [0, 1].map(|ply| Position::start().piece_at(game.moves()[ply].from())));
        let by_habit = movers.filter(|piece| kinds.contains(&piece.unwrap().kind())).count();
        assert!(by_habit >= 32, "level {level}: {by_habit} of 40");
    }
}

#[test]
fn a_beginner_drops_its_habit_to_take_back_a_piece() {
    let goat = Level::try_from(3).unwrap();
    for seed in 0..10 {
        let game = opening([goat; 2], seed, &moves("h2h9"), 2);
        assert_eq!(game.position().occupied().len(), 30, "{:?}", game.moves());
    }
}

#[test]
fn a_book_can_be_read_from_text() {
    let mut engine = Engine::new(1);
    engine.set_level(Level::WEAKEST);
    engine.set_book(Some("h2e2: i6i5*1".parse::<Book>().unwrap().into()));
    let mut game = Arbiter::new(Position::start(), Ruleset::Wxf);
    game.play("b2e2".parse().unwrap()).unwrap();
    let reply = engine.search(&game, &Limits::default(), &AtomicBool::new(false), |_| {}).unwrap().first;
    assert_eq!(reply.to_string(), "a6a5");
    assert!("h2e2: i6i4*1".parse::<Book>().is_err());
}

/// The master games are optional unless `XIANGQI_REFERENCE_DATA` names their folder. `--nocapture` shows the figures.
#[test]
fn from_level_five_up_seven_games_in_ten_stand_where_masters_have_stood() {
    let named = std::env::var_os("XIANGQI_REFERENCE_DATA").map(PathBuf::from);
    let file = named.clone().unwrap_or_else(|| "../../../shared/data".into()).join("master-openings.txt");
    if named.is_none() && !file.exists() {
        // Straight to the stream, which the test harness does not capture.
        return writeln!(std::io::stderr(), "SKIPPED: {} is not here", file.display()).unwrap();
    }
    let text = fs::read_to_string(file).unwrap();
    let games = text.lines().filter(|line| !line.starts_with('#')).map(|line| moves(line.split_once(' ').unwrap().1));
    let masters: HashSet<u64> = games.map(|game| key_after(game.into_iter().take(PLIES))).collect();
    let percentages = Level::all().map(|level| {
        let reached = reached(level, 200);
        let percent = reached.iter().filter(|key| masters.contains(key)).count() / 2;
        println!("level {level}: {percent}%, {} positions in 40", HashSet::<&u64>::from_iter(&reached[..40]).len());
        (level, percent)
    });
    for (level, percent) in Vec::from_iter(percentages) {
        assert!(if level.knows_theory() { percent >= 70 } else { percent < 10 }, "level {level}: {percent}%");
    }
}
