//! Other programs as engines: Fairy-Stockfish, and shell scripts that misbehave.
#![cfg(unix)]

use std::{fs, io::Write, path::Path, process::Command, sync::atomic::AtomicBool, time::Duration};

use xiangqi_engine::{
    Analyst, Limits, Line,
    outside::{Fault, Launch, OfferKind, Outside, Protocol},
};
use xiangqi_rules::{Arbiter, Position, Ruleset};

static NEVER: AtomicBool = AtomicBool::new(false);

fn ask(engine: &mut Outside, game: &Arbiter, wanted: usize) -> Result<Vec<Line>, Fault> {
    let limits = Limits { move_time: Some(Duration::from_millis(400)), ..Limits::default() };
    engine.analyse(game, &limits, wanted, &NEVER, &mut |_, _| {})
}

/// What a real engine says at a depth is the same on every machine, and what it says after a time is not.
fn ask_at_depth(engine: &mut Outside, game: &Arbiter, wanted: usize) -> Vec<Line> {
    let limits = Limits { depth: Some(8), ..Limits::default() };
    engine.analyse(game, &limits, wanted, &NEVER, &mut |_, _| {}).unwrap()
}

#[test]
fn fairy_stockfish_plays_and_analyses_over_both_protocols() {
    let program = Path::new("/usr/games/fairy-stockfish");
    if !program.exists() {
        assert!(std::env::var_os("XIANGQI_REFERENCE_DATA").is_none(), "fairy-stockfish is required");
        // The harness would swallow an `eprintln!`.
        return writeln!(std::io::stderr(), "SKIPPED: Debian's fairy-stockfish is not installed").unwrap();
    }
    for protocol in [Protocol::Uci, Protocol::Ucci] {
        let options = [("Hash".into(), "8".into())].into();
        let mut engine = Outside::start(&Launch { program: program.into(), protocol, options }, &NEVER).unwrap();
        assert!(engine.name().unwrap().starts_with("Fairy-Stockfish"));
        assert!(
            engine
                .offers()
                .any(|offer| offer.name == "Threads" && matches!(offer.kind, OfferKind::Number { least: 1, .. }))
        );
        assert!(engine.offers().all(|offer| offer.name != "UCI_Variant"));

        // The last rank is the one that has two digits in its UCI.
        let mut game = Arbiter::new(Position::start(), Ruleset::Wxf);
        "h2e2 h9g7 h0g2 i9h9 i0h0 h7i7 h0h9".split(' ').for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
        assert_eq!(ask_at_depth(&mut engine, &game, 1)[0].first.to_string(), "g7h9", "{protocol:?}");
        game.undo();
        let lines = ask_at_depth(&mut engine, &game, 3);
        assert!(lines.len() == 3 && !lines[0].rest.is_empty(), "{protocol:?}: {lines:?}");

        let mating = Arbiter::new("3aka3/9/9/8p/1C7/4C4/9/9/9/3K5 w".parse().unwrap(), Ruleset::Wxf);
        let best = ask_at_depth(&mut engine, &mating, 1).remove(0);
        assert_eq!((&*best.first.to_string(), best.score.mate_in()), ("b5e5", Some(1)), "{protocol:?}");

        // Each protocol ends a timed search in its own way, and any legal move shows that it has ended.
        assert_eq!(ask(&mut engine, &game, 1).map(|lines| lines.len()), Ok(1), "{protocol:?}");
    }
}

/// `install` makes the file. One written here could not be run while another thread's new child held it open.
fn install_script(text: &str, program: &Path) {
    let draft = program.with_extension("draft");
    fs::write(&draft, text).unwrap();
    assert!(Command::new("install").arg(draft).arg(program).status().unwrap().success());
}

#[test]
fn an_engine_that_misbehaves_is_a_fault_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    let outcome = |greeting: &str, on_go: &str| {
        let program = folder.path().join(format!("engine {}", fastrand::u32(..)));
        let cases = format!(
            "{greeting}) echo {greeting}ok;; uci) exit;; isready) echo readyok;; 'go depth 1') echo bestmove d0e0;;"
        );
        let script = format!("#!/bin/sh\nwhile read -r line; do case $line in {cases} go*) {on_go};; esac; done\n");
        install_script(&script, &program);
        let (_, mut engine) = Outside::discover(program, &NEVER)?;
        Ok(ask(&mut engine, &Arbiter::new(Position::start(), Ruleset::Wxf), 1)?[0].moves().count())
    };
    assert_eq!(
        outcome("ucci", r"printf 'info score 9 pv h2e2 h9g7 a0a9\n\377\ninfo score cp\nbestmove h2e2\r\n'"),
        Ok(2)
    );
    assert_eq!(outcome("uci", "exit 3"), Err(Fault::Crashed));
    assert_eq!(outcome("uci", ":"), Err(Fault::Silent));
    assert_eq!(outcome("uci", "echo bestmove a0a9"), Err(Fault::IllegalMove("a0a9".into())));
    assert_eq!(outcome("uci", "echo bestmove 炮é"), Err(Fault::IllegalMove("炮é".into())));
    assert!(matches!(Outside::discover(folder.path().join("missing"), &NEVER).err(), Some(Fault::CannotStart(_))));
}

/// It speaks UCI, and offers a network. `cases` come before its usual answers.
fn stand_in(program: &Path, cases: &str) -> Result<Outside, Fault> {
    let usual = "uci) echo option name EvalFile type string default fish.nnue; echo uciok;; isready) echo readyok;; \
                 'go depth 1') echo bestmove d0e0;;";
    install_script(&format!("#!/bin/sh\nwhile read -r line; do case $line in {cases} {usual} esac; done\n"), program);
    Outside::discover(program.into(), &NEVER).map(|(_, engine)| engine)
}

#[test]
fn a_network_one_folder_above_the_program_is_found_and_a_failure_to_start_shows_what_was_printed() {
    let folder = tempfile::tempdir().unwrap();
    let programs = folder.path().join("my fish/Linux");
    fs::create_dir_all(&programs).unwrap();
    let cases = r#"'setoption name EvalFile value '*) file=${line#* value };;
        'go depth 1') [ -f "${file:-fish.nnue}" ] && echo bestmove d0e0 && continue
            echo info string ERROR: no network; echo it is not here >&2; exit 1;;"#;
    let Err(Fault::CannotStart(printed)) = stand_in(&programs.join("fish"), cases) else { panic!("it has no network") };
    assert!(printed.contains("ERROR: no network") && printed.contains("it is not here") && !printed.contains("uciok"));
    fs::write(folder.path().join("my fish/fish.nnue"), "").unwrap();
    assert!(stand_in(&programs.join("fish"), cases).is_ok());
}

#[test]
fn an_engine_gets_its_depth_and_is_told_to_quit() {
    let folder = tempfile::tempdir().unwrap();
    let cases = "'go depth 7') echo bestmove c3c4;; quit) sleep 0.05; : > has-quit; exit;;";
    let mut engine = stand_in(&folder.path().join("engine"), cases).unwrap();
    let (game, limits) =
        (Arbiter::new(Position::start(), Ruleset::Wxf), Limits { depth: Some(7), ..Limits::default() });
    assert_eq!(engine.analyse(&game, &limits, 1, &NEVER, &mut |_, _| {}).unwrap()[0].first.to_string(), "c3c4");
    drop(engine);
    assert!(folder.path().join("has-quit").exists());
}

#[test]
fn bounds_are_no_scores_no_move_is_no_illegal_one_and_the_scale_of_ucci_is_converted() {
    let folder = tempfile::tempdir().unwrap();
    let heard = |said: &str| {
        let mut engine =
            stand_in(&folder.path().join("engine"), &format!("'go movetime'*) printf '{said}\\n';;")).unwrap();
        let lines = ask(&mut engine, &Arbiter::new(Position::start(), Ruleset::Wxf), 1).unwrap();
        lines.first().map(|line| Some((line.score.points(), line.score.mate_in())).filter(|_| engine.has_scored()))
    };
    for no_move in ["nobestmove", "bestmove (none)", "bestmove 0000"] {
        assert_eq!(heard(no_move), None);
    }
    let bounds = r"info score cp 900 lowerbound pv h2e2\ninfo score cp -900 upperbound pv h2e2\nbestmove h2e2";
    assert_eq!(heard(bounds), Some(None));
    assert_eq!(heard(&format!(r"info score cp 12 pv h2e2\n{bounds}")), Some(Some((12, None))));
    let in_ucci = |score: i32| heard(&format!(r"info depth 3 score {score} pv h2e2\nbestmove h2e2")).unwrap().unwrap();
    assert_eq!([in_ucci(100), in_ucci(-40)], [(350, None), (-140, None)]);
    assert_eq!([9_997, -9_996, 29_999].map(|score| in_ucci(score).1), [Some(2), Some(-2), Some(1)]);
}

#[test]
fn a_line_that_the_end_of_the_search_cuts_short_keeps_its_known_moves() {
    let folder = tempfile::tempdir().unwrap();
    let heard_after = |last: &str| {
        let earlier = r"info multipv 1 score cp 20 pv h2e2 h9g7 h0g2\ninfo multipv 2 score cp 5 pv c3c4 g6g5";
        let cases = format!(r"'go movetime'*) printf '{earlier}\ninfo {last}\nbestmove h2e2\n';;");
        let mut engine = stand_in(&folder.path().join("engine"), &cases).unwrap();
        let lines = ask(&mut engine, &Arbiter::new(Position::start(), Ruleset::Wxf), 2).unwrap();
        lines.iter().map(|line| line.moves().map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ")).collect::<Vec<_>>()
    };
    for (last, lines) in [
        ("score cp 30 pv h2e2", ["h2e2 h9g7 h0g2", "c3c4 g6g5"]),
        ("score cp 30 pv h2e2 h9g7", ["h2e2 h9g7 h0g2", "c3c4 g6g5"]),
        ("multipv 2 score cp 9 pv c3c4", ["h2e2 h9g7 h0g2", "c3c4 g6g5"]),
        ("score cp 30 pv h2e2 b9c7", ["h2e2 b9c7", "c3c4 g6g5"]),
        ("score mate 9 pv h2e2", ["h2e2", "c3c4 g6g5"]),
    ] {
        assert_eq!(heard_after(last), lines, "{last}");
    }
}
