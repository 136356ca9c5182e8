//! Checks against files as people saved them, which are optional unless `XIANGQI_REFERENCE_DATA` names their folder.

use std::{fs, io::Write, path::PathBuf};

use serde_json::{Value, json};
use xiangqi_record::NodeId;

use crate::{FORMATS, entries, game, pgn};

#[test]
fn every_real_file_gives_its_expected_moves_and_survives_every_format() {
    let named = std::env::var_os("XIANGQI_REFERENCE_DATA").map(PathBuf::from);
    let folder = named.clone().unwrap_or_else(|| "../../../shared/data".into()).join("records");
    if named.is_none() && !folder.exists() {
        // Straight to the stream, which the test harness does not capture.
        return writeln!(std::io::stderr(), "SKIPPED: {} is not here", folder.display()).unwrap();
    }
    let cases = fs::read_to_string(folder.join("expected.jsonl")).unwrap();
    assert!(!cases.is_empty());
    for case in cases.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let read = entries(fs::read(folder.join(case["file"].as_str().unwrap())).unwrap());
        assert!(read.iter().all(|entry| entry.has_whole_main_line()), "{}", case["file"]);
        let first = read[0].game.as_ref().unwrap();
        let fen = first.setup(NodeId::START).to_string().split(" - ").next().unwrap().to_owned() + " - - 0 1";
        let moves: Vec<String> = first.main_line().map(|(_, mv)| mv.to_string()).collect();
        assert_eq!(json!({"file": case["file"], "games": read.len(), "fen": fen, "moves": moves}), case);
        FORMATS
            .into_iter()
            .for_each(|format| assert!(pgn(&game(format.write(first))) == pgn(first), "{}", case["file"]));
    }
}
