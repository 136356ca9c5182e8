mod answers;
mod cancelling;
mod jieqi;
#[cfg(unix)]
mod outside;
mod refusals;

use std::{
    sync::{atomic::AtomicBool, mpsc},
    time::Duration,
};

use serde::{Serialize, de::DeserializeOwned};
use xiangqi_engine::Level;
use xiangqi_jobs::{Answer, EngineChoice, Request, Update, Worker};
use xiangqi_rules::{Arbiter, Move, Position, Ruleset};

/// Red's only mate in one is b5e5.
const MATE_IN_ONE: &str = "3aka3/9/9/8p/1C7/4C4/9/9/9/3K5 w";
/// Black's third move lets Red mate.
const SHORT_GAME: &str = "b2e2 a6a5 e2e6 a5a4 h2h4 a4a3 h4e4";

fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

fn from_fen(fen: &str) -> Arbiter {
    Arbiter::new(fen.parse().unwrap(), Ruleset::Wxf)
}

fn played(moves: &str) -> Arbiter {
    let mut game = Arbiter::new(Position::start(), Ruleset::Wxf);
    for text in moves.split_whitespace() {
        game.play(mv(text)).unwrap();
    }
    game
}

fn move_request(game: Arbiter, engine: EngineChoice, level: Level) -> Request {
    Request::Move {
        game,
        engine,
        strength: level.into(),
        follows_theory: false,
        clock: None,
        move_time: Duration::from_secs(60),
        only: Vec::new(),
    }
}

fn run(worker: &mut Worker, request: Request) -> (Vec<Update>, Answer) {
    let mut updates = Vec::new();
    let answer = worker.run(request, &AtomicBool::new(false), &mut |update| updates.push(update));
    (updates, answer)
}

fn chosen(answer: Answer) -> Move {
    let Answer::Move(line) = answer else { panic!("{answer:?} is not a move") };
    line.first
}

fn run_for_move(worker: &mut Worker, request: Request) -> (Vec<Update>, Move) {
    let (updates, answer) = run(worker, request);
    (updates, chosen(answer))
}

/// A search that ignores its stop flag would never end, so this fails the test after far longer than any needs.
fn unless_it_hangs(test: impl FnOnce() + Send + 'static) {
    let (finished, wait) = mpsc::channel();
    std::thread::spawn(move || {
        test();
        finished.send(())
    });
    wait.recv_timeout(Duration::from_secs(120)).expect("the test has panicked or hangs");
}

fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

/// Runs the request as a Web Worker would, and checks that JSON loses nothing in either direction.
fn run_through_json(request: &Request) -> (Vec<Update>, Answer) {
    let received = through_json(request);
    assert_eq!(format!("{received:?}"), format!("{request:?}"));
    let said = run(&mut Worker::default(), received);
    assert_eq!(through_json(&said), said);
    said
}

/// Returns the answer, which must be the same with JSON and without.
fn ask_both_ways(request: Request) -> Answer {
    let (_, answer) = run_through_json(&request);
    assert_eq!(run(&mut Worker::default(), request).1, answer);
    answer
}
