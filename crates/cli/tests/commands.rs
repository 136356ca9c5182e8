use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
};

use serde_json::{Value, json};

struct Run {
    status: i32,
    out: String,
    err: String,
}

fn spawn(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xiangqi-cli"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn run(arguments: &[&str], input: &str) -> Run {
    let mut child = spawn(arguments);
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn judge(arguments: &[&str]) -> (i32, Value) {
    let run = run(&[&["judge", "--json"], arguments].concat(), "");
    (run.status, serde_json::from_str(&run.out).unwrap())
}

#[test]
fn perft_ends_with_the_count_alone() {
    assert!(run(&["perft", "3"], "").out.ends_with("\n79666\n"));
    assert_eq!(run(&["perft", "0"], "").out, "1\n");
}

#[test]
fn perft_counts_jieqi_under_a_deal_and_refuses_one_that_does_not_fit() {
    let perft =
        |deal| run(&["perft", "3", "--variant", "jieqi", "--fen", "3k5/9/9/9/9/9/9/9/9/3XK4 w", "--deal", deal], "");
    let [soldier, chariot] = ["P", "R"].map(|deal| perft(deal).out.lines().last().unwrap().parse::<u64>().unwrap());
    assert!(soldier < chariot, "{soldier} {chariot}");
    for (deal, cause) in [("", "0 letters"), ("p", "other side"), ("K", "more Red generals"), ("X", "what lies on d0")]
    {
        let refused = perft(deal);
        assert!(refused.status == 1 && refused.err.contains(cause), "{}", refused.err);
    }
    for command in [&["perft", "1"][..], &["judge"]] {
        let refused = run(&[command, &["--fen", "3k5/9/9/9/9/9/9/9/9/3XK4 w"]].concat(), "");
        assert!(refused.status == 1 && refused.err.contains("Jieqi"), "{}", refused.err);
    }
    assert_eq!(run(&["perft", "1", "--variant", "chess"], "").status, 2);
}

#[test]
fn jieqi_is_converted_with_its_deal_and_refused_by_formats_that_lack_room() {
    let game = "[Variant \"Jieqi\"]\n1. b2b9Pn *";
    let json: Value = serde_json::from_str(&run(&["convert", "-", "--to", "json"], game).out).unwrap();
    assert_eq!((&json[0]["variant"], &json[0]["deal"]), (&json!("jieqi"), &json!("xnxxxxxxxxxxxxxXXXXXPXXXXXXXXX")));
    let refused = run(&["convert", "-", "--to", "dhtmlxq"], game);
    assert!(refused.status == 1 && refused.err.contains("cannot hold a game of Jieqi"), "{}", refused.err);
}

#[test]
fn bad_input_exits_1_with_its_cause_and_bad_usage_exits_2() {
    let impossible = run(&["perft", "1", "--fen", "9/9/9/9/9/9/9/9/9/4K4 w"], "");
    assert_eq!(
        (impossible.status, &*impossible.err),
        (1, "error: bad FEN: impossible position: Black has no general\n")
    );
    assert_eq!(run(&["convert", "no-such-file.pgn"], "").status, 1);
    assert_eq!(run(&["perft", "deep"], "").status, 2);
    assert_eq!(run(&["judge", "--rules", "mine"], "").status, 2);
}

/// Only a change to the search or to the network may change this count, and a match must justify it.
#[test]
fn bench_visits_the_same_nodes_on_every_machine() {
    let out = run(&["bench"], "").out;
    let [nodes, "nodes", _, "nps"] = out.split_whitespace().collect::<Vec<_>>()[..] else { panic!("{out}") };
    assert_eq!(nodes, "3601690");
}

#[test]
fn judge_stops_at_the_move_that_ends_the_game() {
    let (status, ruling) = judge(&["--fen", "3k5/9/9/8p/R8/9/9/9/9/4K4 w", "车九平六", "nonsense"]);
    let expected = json!({
        "result": "red-wins", "reason": "checkmate", "ply": 1, "legal": [],
        "fen": "3k5/9/9/8p/3R5/9/9/9/9/4K4 b - - 1 1",
        "explanation": "Red wins. Checkmate: Black’s general cannot escape.",
    });
    assert_eq!((status, ruling), (0, expected));
}

#[test]
fn judge_warns_of_a_repetition_and_rules_on_it_under_either_ruleset() {
    let after = |rules, fen, cycle: &str, times| judge(&["--rules", rules, "--fen", fen, &cycle.repeat(times)]).1;
    let (chase, cycle) = ("3ak4/4a4/1c7/9/9/R8/9/9/9/3K5 w", "a4b4 b7a7 b4a4 a7b7 ");
    let warning = "Red is to move. Red’s chariot keeps chasing the unprotected cannon. Red must vary, or lose. \
                   Red’s a4b4 chases the unprotected cannon with the chariot. Black’s b7a7 makes no new threat.";
    assert!(after("wxf", chase, cycle, 2)["explanation"].as_str().unwrap().starts_with(warning));
    let summary = |ruling: Value| json!([ruling["result"], ruling["reason"], ruling["ply"]]);
    assert_eq!(summary(after("wxf", chase, cycle, 5)), json!(["black-wins", "perpetual-chase", 12]));
    let mixed = |rules| summary(after(rules, "2c2k3/9/9/9/9/4R4/9/9/9/3K5 w", "e4c4 f9e9 c4e4 e9f9 ", 3));
    assert_eq!(mixed("traditional"), json!(["black-wins", "perpetual-threat", 12]));
    assert_eq!(mixed("wxf"), json!(["draw", "repetition", 12]));
}

#[test]
fn judge_takes_a_wxf_move_that_starts_with_a_minus() {
    let ruling = judge(&["--fen", "3k5/9/9/9/4C4/9/9/4C4/9/4K4 w", "-C=9"]).1;
    assert_eq!(ruling["fen"], "3k5/9/9/9/4C4/9/9/C8/9/4K4 b - - 1 1");
}

#[test]
fn judge_names_the_first_rule_that_a_move_breaks() {
    let fen = "3k5/4r4/9/9/c8/2B6/p1p6/C2AR4/1p7/1NB1K1c2 w";
    for (fen, mv, reason) in [
        (fen, "z9z9", "unreadable"),
        ("3k5/9/9/9/4C4/9/9/4C4/9/4K4 w", "C5=4", "ambiguous"),
        (fen, "i5i6", "no-piece"),
        (fen, "e8e7", "not-your-turn"),
        (fen, "e2d2", "own-piece"),
        (fen, "e2f3", "wrong-shape"),
        (fen, "d2c1", "leaves-palace"),
        (fen, "c4e6", "crosses-river"),
        (fen, "b0c2", "horse-leg"),
        ("3k5/9/9/9/9/9/9/9/1n7/2B1K4 w", "c0a2", "elephant-eye"),
        (fen, "e2e9", "path-blocked"),
        (fen, "a2a3", "cannon-no-screen"),
        ("r2k5/9/9/p8/9/9/P8/C8/9/4K4 w", "a2a9", "cannon-many-screens"),
        (fen, "e2f2", "general-attacked"),
        ("3k5/9/9/9/9/9/P8/9/9/4K4 w", "e0d0", "facing-generals"),
    ] {
        let (status, ruling) = judge(&["--fen", fen, mv]);
        assert_eq!(
            (status, &ruling["illegal"], &ruling["ply"]),
            (1, &json!({"move": mv, "reason": reason}), &json!(0))
        );
    }
}

#[test]
fn convert_writes_pgn_in_another_notation_and_json() {
    let pgn = "[Red \"Lan\"]\n1. h2e2 {sharp} (1. c3c4) h9g7 1/2-1/2";
    let chinese = run(&["convert", "-", "--notation", "chinese"], pgn).out;
    assert!(chinese.contains("1. 炮二平五 {sharp} (1. 兵七进一) 1... 马８进７\n1/2-1/2"), "{chinese}");
    let games: Value = serde_json::from_str(&run(&["convert", "-", "--to", "json"], &chinese).out).unwrap();
    let expected = json!([{
        "tags": {"Red": "Lan"}, "moves": ["h2e2", "h9g7"], "result": "1/2-1/2", "comments": {"1": "sharp"},
        "fen": "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1",
        "variations": [{"parent": 0, "ply": 1, "moves": ["c3c4"], "comments": {}}],
    }]);
    assert_eq!(games, expected);
}

#[test]
fn a_failed_conversion_leaves_the_output_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("out.pgn");
    std::fs::write(&out, "precious").unwrap();
    let failed = run(&["convert", "-", "-o", out.to_str().unwrap()], "1. h2e2\n1... b9d8");
    assert_eq!(failed.status, 1);
    assert!(failed.err.contains("game 1, line 2: \"b9d8\" cannot be played: the horse's leg is blocked on c9"));
    assert_eq!(std::fs::read_to_string(out).unwrap(), "precious");
}

#[test]
fn uci_finds_a_mate_and_carries_on_after_bad_lines() {
    let script = "uci\nnonsense\nsetoption name Level value 13\nposition startpos moves a0a9\ngo depth x\n\
                  setoption name MultiPV value 2\nposition fen 3aka3/9/9/8p/1C7/4C4/9/9/9/3K5 w\ngo depth 3\n";
    let out = run(&[], script).out;
    assert_eq!(out.matches("info string error").count(), 4, "{out}");
    assert!(out.contains("uciok") && out.contains("multipv 1 score mate 1") && out.contains("multipv 2"), "{out}");
    assert!(out.ends_with("bestmove b5e5\n"), "{out}");
}

#[test]
fn uci_answers_isready_while_it_thinks_and_moves_when_stopped() {
    let mut engine = spawn(&[]);
    let mut input = engine.stdin.take().unwrap();
    let mut lines = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut answer = |command: &str| {
        writeln!(input, "{command}").unwrap();
        lines.find(|line| !line.starts_with("info")).unwrap().split(" ponder").next().unwrap().to_owned()
    };
    assert_eq!(answer("go infinite searchmoves a3a4\nisready"), "readyok");
    assert_eq!(answer("stop"), "bestmove a3a4");
    assert_eq!(answer("go ponder wtime 1000 novelty searchmoves c3c4\nponderhit"), "bestmove c3c4");
    assert_eq!(answer("position fen 3aka3/9/9/8p/1C7/4C4/9/9/9/3K5 w\ngo mate 1"), "bestmove b5e5");
    assert_eq!(answer("position fen 3k5/4P4/9/9/9/9/9/9/9/4K4 b\ngo wtime 100 btime -5"), "bestmove (none)");
    drop(input);
    assert!(engine.wait().unwrap().success());
}

#[test]
fn ucci_has_its_own_words_for_options_banned_moves_draws_and_the_end() {
    let script = "ucci\nsetoption hashsize 8\nsetoption usemillisec true\nsetoption nonsense 1\n\
                  position fen 3aka3/9/9/8p/1C7/4C4/9/9/9/3K5 w\nbanmoves b5e5\ngo depth 3\n\
                  position fen 3aka3/9/9/8p/1C7/4C4/9/9/9/3K5 w\ngo time 5000 increment 10 opptime 1 oppincrement 1\n\
                  position fen 4k4/9/9/9/9/9/9/9/C8/3K5 b\ngo draw nodes 1000\n\
                  position fen 3k5/4P4/9/9/9/9/9/9/9/4K4 b\ngo depth 1\nprobe startpos\nquit\n";
    let out = run(&[], script).out;
    assert!(
        out.contains("option hashsize type spin") && out.contains("ucciok") && out.contains("info depth 3 score"),
        "{out}"
    );
    assert_eq!(out.matches("info message error").count(), 1, "{out}");
    let answers: Vec<&str> =
        out.lines().skip_while(|&line| line != "ucciok").filter(|line| !line.starts_with("info")).collect();
    let [_, banned, "bestmove b5e5", dead, "nobestmove", "pophash", "bye"] = answers[..] else { panic!("{out}") };
    assert!(!banned.starts_with("bestmove b5e5") && dead.ends_with(" draw"), "{out}");
}

#[test]
fn solve_prints_the_mate_or_says_that_there_is_none() {
    let solve = |fen, time| {
        serde_json::from_str::<Value>(&run(&["solve", "--json", "--movetime", time, "--fen", fen], "").out).unwrap()
    };
    // The search ends as soon as a mate is proved to be the shortest, so only a slow machine uses the time.
    assert_eq!(solve("3aka3/9/9/8p/1C7/4C4/9/9/9/3K5 w", "60000"), json!({"mate_in_plies": 1, "line": ["b5e5"]}));
    assert_eq!(solve("4k4/9/9/9/9/9/9/9/C8/3K5 w", "200"), json!({"mate_in_plies": null, "line": []}));
}

#[test]
fn convert_writes_what_it_can_read_and_fails_only_if_more_than_a_variation_is_lost() {
    let spoilt = run(&["convert", "-", "--to", "text"], "1. h2e2 a0a9 *\n1. c3c4 *");
    assert_eq!((spoilt.status, &*spoilt.out), (1, "1. h2e2\n*\n\n1. c3c4\n*\n"));
    let trimmed = run(&["convert", "-", "--to", "dhtmlxq"], "1. h2e2 (1. a0a9) h9g7");
    assert!(
        trimmed.status == 0 && trimmed.err.starts_with("warning: game 1, line 1") && trimmed.out.contains("]77477062[")
    );
    assert_eq!(run(&["convert", "-", "--encoding", "klingon"], "").status, 2);
}

#[test]
fn review_gives_each_move_a_verdict_and_explains_the_blunder() {
    let reviewed = |limit, amount| {
        let done = run(&["review", "-", limit, amount, "--json"], "b2e2 a6a5 e2e6 a5a4 h2h4 a4a3 h4e4");
        serde_json::from_str::<Value>(&done.out).unwrap()
    };
    // What a search finds in a given time depends on the machine, so the verdicts are checked by nodes.
    assert_eq!(reviewed("--movetime", "40")["moves"].as_array().map(Vec::len), Some(7));
    let review = reviewed("--nodes", "20000");
    assert!(review["accuracy"]["red"].as_f64() > review["accuracy"]["black"].as_f64());
    assert_eq!(
        review["moves"][6],
        json!({"move": "h4e4", "verdict": "best", "best": "h4e4", "explanation": "That is the best move."})
    );
    assert!(
        review["moves"][5]["explanation"]
            .as_str()
            .unwrap()
            .starts_with("This allows h4e4, which is mate (Double cannons).")
    );

    for (arguments, input, cause) in
        [(&["review", "-"][..], "h2e2 a9a0", "a9a0"), (&["review", "-", "--game", "2"], "h2e2", "has no game 2")]
    {
        let refused = run(arguments, input);
        assert!(refused.status == 1 && refused.out.is_empty() && refused.err.contains(cause), "{}", refused.err);
    }
}

#[test]
fn stops_lists_the_journey_with_lines_that_the_judge_accepts() {
    let stops: Vec<Value> = serde_json::from_str(&run(&["stops", "--json"], "").out).unwrap();
    assert_eq!((stops.len(), &stops[0]["stretch"], &stops[71]["stretch"]), (72, &json!(1), &json!(12)));
    for stop in stops.iter().filter(|stop| stop["goal"] != "lanterns") {
        let line: Vec<&str> = stop["line"].as_array().unwrap().iter().map(|mv| mv.as_str().unwrap()).collect();
        let (status, ruling) = judge(&[&["--fen", stop["fen"].as_str().unwrap()], &line[..]].concat());
        assert_eq!((status, &ruling["ply"]), (0, &json!(line.len())), "{stop}");
        assert_eq!(line.is_empty(), stop["goal"] == "game", "{stop}");
        assert!(stop["goal"] != "mate" || ruling["reason"] == "checkmate", "{stop}");
    }
    let listing = run(&["stops"], "").out;
    assert_eq!(listing.lines().count(), 12 + 72);
    assert!(listing.lines().last().unwrap().contains("72  Race the Dragon"));
}

#[test]
fn convert_writes_xqf_and_the_xqbase_dialect_and_both_read_back() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game");
    let (out, game) =
        (path.to_str().unwrap(), "[Red \"许银川\"]\n1. h2e2! {当头炮，最常见的开局} h9g7 (1... h7e7) 1-0");
    let json =
        |file, input| serde_json::from_str::<Value>(&run(&["convert", file, "--to", "json"], input).out).unwrap();
    let original = &json("-", game)[0];
    assert_eq!(original["nags"], json!({ "1": [1] }));
    for (flags, head) in [(["--to", "xqf"], &b"XQ\x0a"[..]), (["--dialect", "xqbase"], b"[Game \"Chinese Chess\"]\r\n")]
    {
        assert_eq!(run(&[&["convert", "-", "-o", out], &flags[..]].concat(), game).status, 0);
        assert!(std::fs::read(&path).unwrap().starts_with(head));
        let read = &json(out, "")[0];
        assert_eq!(read["tags"]["Red"], "许银川");
        for field in ["moves", "comments", "nags", "variations", "result"] {
            assert_eq!(read[field], original[field], "{flags:?}");
        }
    }
    let several = run(&["convert", "-", "--to", "xqf", "-o", out], "1. h2e2 1-0\n1. c3c4 0-1");
    assert!(several.status == 1 && several.err.contains("XQF holds one game"));
}

#[test]
fn convert_names_openings_on_request_and_refuses_flags_that_do_not_go_together() {
    let named = run(&["convert", "-", "--to", "json", "--openings"], "1. h2e2 h7e7").out;
    assert_eq!(serde_json::from_str::<Value>(&named).unwrap()[0]["opening"]["ecco"], "D00");
    for flags in [&["--to", "xqf"][..], &["--openings"], &["--to", "json", "--dialect", "xqbase"]] {
        assert_eq!(run(&[&["convert", "game.pgn"], flags].concat(), "").status, 2, "{flags:?}");
    }
}

#[test]
fn ucci_counts_a_horse_as_about_100_and_a_mate_down_from_10000() {
    let score = |greeting: &str, fen: &str| -> i32 {
        let out = run(&[], &format!("{greeting}\nposition fen {fen}\ngo depth 4\n")).out;
        out.rsplit_once(" score ").unwrap().1.trim_start_matches("cp ").split(' ').next().unwrap().parse().unwrap()
    };
    let horse_ahead = "r1bakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w";
    assert!((60..200).contains(&score("ucci", horse_ahead)) && score("uci", horse_ahead) > 210);
    assert_eq!(score("ucci", "3aka3/9/9/8p/1C7/4C4/9/9/9/3K5 w"), 9_999);
}

#[test]
fn ending_gives_the_longest_mate_and_refuses_a_name_with_its_cause() {
    let longest = |name| serde_json::from_str::<Value>(&run(&["ending", name, "--json"], "").out).unwrap();
    assert_eq!(
        ["N-A", "-R", "C-"].map(longest),
        [json!(38), json!(4), json!(null)].map(|it| json!({ "longest_mate_plies": it }))
    );
    let refused = run(&["ending", "RRC-"], "");
    assert!(refused.status == 1 && refused.err.contains("at most 2"), "{}", refused.err);
}

#[test]
fn a_review_by_nodes_is_the_same_every_time() {
    let review =
        || run(&["review", "-", "--json", "--nodes", "500"], "1. h2e2 h9g7 2. b2b9 a9b9 3. e2e6 g7e6 4. a3a4").out;
    assert_eq!(review(), review());
    assert_eq!(serde_json::from_str::<Value>(&review()).unwrap()["moves"][4]["verdict"], "blunder");
}
