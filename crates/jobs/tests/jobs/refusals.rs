//! JSON cannot make a value that the types forbid.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use xiangqi_coach::Motif;
use xiangqi_engine::{Level, Score};
use xiangqi_rules::{Arbiter, Move, Position};

use crate::played;

#[track_caller]
fn assert_refused<T: DeserializeOwned + std::fmt::Debug>(value: Value, cause: &str) {
    let error = serde_json::from_value::<T>(value).unwrap_err().to_string();
    assert!(error.contains(cause), "{error}");
}

#[test]
fn a_game_is_its_start_ruleset_and_moves_and_each_move_must_be_legal() {
    let game = |moves: [&str; 2]| json!({ "start": Position::start().to_string(), "ruleset": "wxf", "moves": moves });
    assert_eq!(serde_json::to_value(played("h2e2 h9g7")).unwrap(), game(["h2e2", "h9g7"]));
    assert_refused::<Arbiter>(game(["h2e2", "a9a0"]), "ply 2, a9a0, is illegal");
}

#[test]
fn an_impossible_value_is_refused_with_its_cause() {
    assert_refused::<Position>(json!("4k4/9/9/9/9/9/9/9/9/4K4 w"), "the generals face each other");
    assert_refused::<Move>(json!("z2e2"), "files a to i");
    assert_refused::<Level>(json!(0), "use 1 to 12");
    assert_refused::<Score>(json!(i32::MIN), "is not a score");
    assert_refused::<Motif>(
        json!({ "mate": { "moves": 1, "name": "mate-in-style" } }),
        "not the id of a mating pattern",
    );
}
