//! A job ends when it is told to, and leaves its worker fit for the next.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Duration,
};

use xiangqi_engine::Level;
use xiangqi_jobs::{Answer, EngineChoice, Request, Update, Worker};
use xiangqi_rules::Side;

use crate::{MATE_IN_ONE, SHORT_GAME, from_fen, move_request, mv, played, run_for_move, unless_it_hangs};

/// The book does not know this position, so only `stop` can end the search.
fn endless_move() -> Request {
    Request::Move {
        game: played("a3a4 i6i5 a0a3 i9i6"),
        engine: EngineChoice::default(),
        strength: Level::STRONGEST.into(),
        follows_theory: false,
        clock: None,
        move_time: Duration::MAX,
        only: Vec::new(),
    }
}

fn analysis() -> Request {
    Request::Analyse { game: played("h2e2"), engine: EngineChoice::default() }
}

fn review() -> Request {
    Request::Review { game: played(SHORT_GAME), engine: EngineChoice::default(), learner: None }
}

/// These jobs send no updates.
fn silent_requests() -> [Request; 6] {
    let game = played("h2e2 h9g7 h0g2 i9h9");
    [
        endless_move(),
        Request::WeighMoves { game: game.clone() },
        Request::Hint { game: game.clone(), only: Vec::new() },
        Request::AcceptsDraw { game: game.clone(), side: Side::Black },
        Request::Threat { game },
        // Only an ending with too little material is searched at all.
        Request::NobodyCanWin { game: from_fen("2b1ka3/4a4/4b4/9/9/9/8R/9/9/3K5 w") },
    ]
}

pub fn assert_usable(worker: &mut Worker) {
    let request = move_request(from_fen(MATE_IN_ONE), EngineChoice::default(), Level::STRONGEST);
    assert_eq!(run_for_move(worker, request).1, mv("b5e5"));
}

#[test]
fn a_job_that_is_stopped_beforehand_gives_nothing() {
    unless_it_hangs(|| {
        let mut worker = Worker::default();
        for request in silent_requests().into_iter().chain([review()]) {
            let answer = worker.run(request, &AtomicBool::new(true), &mut |update| panic!("{update:?}"));
            assert_eq!(answer, Answer::Nothing);
            assert_usable(&mut worker);
        }
    });
}

#[test]
fn an_analysis_that_is_stopped_beforehand_stays_shallow() {
    let mut updates = Vec::new();
    Worker::default().run(analysis(), &AtomicBool::new(true), &mut |update| updates.push(update));
    assert!(matches!(updates.last(), Some(Update::Lines { depth: ..=4, .. })), "{updates:?}");
}

/// The job is repeated, so that the stop finds one running however late it comes.
fn repeat_until_stopped(worker: &mut Worker, request: &Request, stop: &AtomicBool) -> Answer {
    loop {
        let was_stopped = stop.load(Relaxed);
        let answer = worker.run(request.clone(), stop, &mut |_| {});
        if was_stopped || answer == Answer::Nothing {
            return answer;
        }
    }
}

#[test]
fn a_job_that_is_stopped_from_another_thread_gives_nothing() {
    unless_it_hangs(|| {
        let mut worker = Worker::default();
        for request in silent_requests().into_iter().chain([analysis(), review()]) {
            let stop = AtomicBool::new(false);
            let answer = std::thread::scope(|scope| {
                let job = scope.spawn(|| repeat_until_stopped(&mut worker, &request, &stop));
                std::thread::sleep(Duration::from_millis(50));
                stop.store(true, Relaxed);
                job.join().unwrap()
            });
            assert_eq!(answer, Answer::Nothing, "{request:?}");
            assert_usable(&mut worker);
        }
    });
}

#[test]
fn an_analysis_that_is_stopped_goes_no_deeper() {
    let mut worker = Worker::default();
    let stop = AtomicBool::new(false);
    let mut depths = Vec::new();
    worker.run(analysis(), &stop, &mut |update| {
        let Update::Lines { depth, .. } = update else { panic!("{update:?}") };
        depths.push(depth);
        stop.store(depth >= 9, Relaxed);
    });
    let depth_at_stop = depths.iter().find(|&&depth| depth >= 9);
    assert_eq!(depths.last(), Some(depth_at_stop.unwrap()));
    assert_usable(&mut worker);
}

#[test]
fn a_review_that_is_stopped_judges_no_more_moves() {
    let mut worker = Worker::default();
    let stop = AtomicBool::new(false);
    let mut updates = Vec::new();
    let answer = worker.run(review(), &stop, &mut |update| {
        updates.push(update);
        stop.store(updates.len() >= 2, Relaxed);
    });
    assert_eq!(updates, [Update::Reviewed { plies: 1 }, Update::Reviewed { plies: 2 }]);
    assert_eq!(answer, Answer::Nothing);
    assert_usable(&mut worker);
}
