//! A search ends when it is told to, and leaves its engine fit for the next.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc,
    },
    time::Duration,
};

use xiangqi_engine::{Engine, Level, Limits};
use xiangqi_rules::{Arbiter, Position, Ruleset};

const DEPTH_AT_STOP: u8 = 6;

/// A search that ignores its stop flag would never end, so this fails the test after far longer than any needs.
fn unless_it_hangs(test: impl FnOnce() + Send + 'static) {
    let (finished, wait) = mpsc::channel();
    std::thread::spawn(move || {
        test();
        finished.send(())
    });
    wait.recv_timeout(Duration::from_secs(120)).expect("the test has panicked or hangs");
}

fn start() -> Arbiter {
    Arbiter::new(Position::start(), Ruleset::Wxf)
}

fn assert_usable(engine: &mut Engine) {
    let game = Arbiter::new("3aka3/9/9/8p/1C7/4C4/9/9/9/3K5 w".parse().unwrap(), Ruleset::Wxf);
    let limits = Limits { depth: Some(4), ..Limits::default() };
    let line = engine.search(&game, &limits, &AtomicBool::new(false), |_| {}).unwrap();
    assert_eq!((line.first.to_string(), line.score.mate_in()), ("b5e5".into(), Some(1)));
}

#[test]
fn a_search_ends_within_a_few_nodes_of_being_stopped_whatever_its_limits() {
    unless_it_hangs(|| {
        let mut engine = Engine::new(1);
        for limits in [
            Limits::default(),
            Limits { depth: Some(99), ..Limits::default() },
            Limits { nodes: Some(u64::MAX), ..Limits::default() },
            Limits { move_time: Some(Duration::MAX), ..Limits::default() },
            Limits { pondering: Some(Arc::new(true.into())), move_time: Some(Duration::ZERO), ..Limits::default() },
        ] {
            let stop = AtomicBool::new(false);
            let mut nodes_since_stop = Vec::new();
            let line = engine.search(&start(), &limits, &stop, |report| {
                if report.depth >= DEPTH_AT_STOP {
                    stop.store(true, Relaxed);
                    nodes_since_stop.push(report.nodes);
                }
            });
            assert!(nodes_since_stop.last().unwrap() - nodes_since_stop[0] < 2_000, "{limits:?}: {nodes_since_stop:?}");
            assert_eq!(Position::start().check(line.unwrap().first), Ok(()));
            assert_usable(&mut engine);
        }
    });
}

#[test]
fn a_stop_from_another_thread_ends_all_threads_and_keeps_every_line() {
    unless_it_hangs(|| {
        for (threads, wanted) in [(1, 3), (4, 1), (4, 3)] {
            let mut engine = Engine::new(1);
            engine.set_threads(threads);
            engine.set_lines(wanted);
            let stop = AtomicBool::new(false);
            let (depths, heard) = mpsc::channel();
            let mut last_lines = Vec::new();
            let best = std::thread::scope(|scope| {
                let search = scope.spawn(|| {
                    engine.search(&start(), &Limits::default(), &stop, |report| {
                        last_lines = report.lines.iter().map(|line| line.first).collect();
                        depths.send(report.depth).unwrap();
                    })
                });
                while heard.recv().unwrap() < DEPTH_AT_STOP {}
                stop.store(true, Relaxed);
                search.join().unwrap()
            });
            assert_eq!((last_lines.len(), last_lines[0]), (wanted, best.unwrap().first));
            assert!(last_lines.iter().all(|&mv| Position::start().check(mv).is_ok()), "{last_lines:?}");
            assert_usable(&mut engine);
        }
    });
}

#[test]
fn every_level_gives_a_legal_move_when_it_is_stopped_beforehand() {
    unless_it_hangs(|| {
        for level in Level::all() {
            let mut engine = Engine::new(1);
            engine.set_level(level);
            let mut nodes = 0;
            let line = engine.search(&start(), &Limits::default(), &true.into(), |report| nodes = report.nodes);
            assert_eq!(Position::start().check(line.unwrap().first), Ok(()), "level {level}");
            assert!(nodes < 2_000, "level {level} searched {nodes} nodes");
            assert_usable(&mut engine);
        }
    });
}
