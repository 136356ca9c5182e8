//! Checks against outside data, which is optional unless `XIANGQI_REFERENCE_DATA` names its folder.

use std::{io::Write, path::PathBuf};

use serde_json::Value;
use xiangqi_rules::{Arbiter, Deal, Side, Variant};

use crate::{mv, position};

fn cases(name: &str) -> Vec<Value> {
    let named = std::env::var_os("XIANGQI_REFERENCE_DATA").map(PathBuf::from);
    let path = named.clone().unwrap_or_else(|| "../../../shared/data".into()).join(name);
    if named.is_none() && !path.exists() {
        // Straight to the stream, which the test harness does not capture.
        let _ = writeln!(std::io::stderr(), "SKIPPED: {} is not here", path.display());
        return Vec::new();
    }
    let text = std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    assert!(!text.is_empty());
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_perft_count_matches() {
    for case in cases("perft.jsonl") {
        let position = position(case["fen"].as_str().unwrap());
        for (depth, nodes) in (1..).zip(case["nodes"].as_array().unwrap()) {
            assert_eq!(Some(position.perft(depth)), nodes.as_u64(), "{position} at depth {depth}");
        }
    }
}

#[test]
fn every_perft_count_of_jieqi_matches() {
    for case in cases("jieqi-perft.jsonl") {
        let position = Variant::Jieqi.position(case["fen"].as_str().unwrap()).unwrap();
        let deal = Deal::read(&position, case["deal"].as_str().unwrap()).unwrap();
        for (depth, nodes) in (1..).zip(case["nodes"].as_array().unwrap()) {
            assert_eq!(Some(deal.perft(&position, depth)), nodes.as_u64(), "{position} at depth {depth}");
        }
    }
}

#[test]
fn every_repetition_is_ruled_as_given() {
    let mut wrong = Vec::new();
    for case in cases("repetition.jsonl") {
        let text = |field: &str| case[field].as_str().unwrap();
        let mut arbiter = Arbiter::new(position(text("fen")), text("rules").parse().unwrap());
        let outcome = case["moves"].as_array().unwrap().iter().find_map(|played| {
            arbiter.play(mv(played.as_str().unwrap())).unwrap();
            arbiter.outcome()
        });
        let result = match outcome.map(|outcome| outcome.winner()) {
            None => "ongoing",
            Some(None) => "draw",
            Some(Some(Side::Red)) => "red-wins",
            Some(Some(Side::Black)) => "black-wins",
        };
        if result != text("result") {
            wrong.push(format!("{}: {result}, not {}", text("id"), text("result")));
        }
    }
    assert_eq!(wrong, Vec::<String>::new());
}
