//! The efforts between the levels, and the ratings that choose them.

use std::sync::atomic::AtomicBool;

use xiangqi_engine::{Engine, Level, Limits, Strength};
use xiangqi_rules::{Arbiter, Ruleset};

const MIDDLE_GAME: &str = "r1bakab1r/9/1cn3n1c/p1p1p1p1p/9/2P3P2/P3P3P/1CN1C1N2/9/R1BAKABR1 b - - 0 20";

#[test]
fn the_strengths_rise_in_steps_of_at_most_two_hundred_and_each_level_keeps_its_rating() {
    let all: Vec<_> = Strength::all().collect();
    assert_eq!(all.len(), 11 * 3 + 5);
    assert!(all.windows(2).all(|pair| (1..=200).contains(&(pair[1].rating() - pair[0].rating()))));
    let released = [300, 540, 870, 1_120, 1_420, 1_770, 2_110, 2_420, 2_820, 3_100, 3_400, 3_980];
    assert_eq!(Vec::from_iter(Level::all().map(|level| Strength::from(level).rating())), released);
    assert!(all.iter().all(|&strength| Strength::nearest(strength.rating() + 30) == strength));
}

#[test]
fn a_strength_reads_back_from_its_text_and_a_wrong_one_is_refused() {
    assert!(Strength::all().all(|strength| strength.to_string().parse() == Ok(strength)));
    let tidied = ["5.2", "5.3", "12.5", "12.2"].map(|text| text.parse::<Strength>().unwrap().to_string());
    assert_eq!(tidied, ["5", "5.3", "12", "12.2"]);
    for text in ["", "0", "13", "5.0", "5.4", "12.6", "5.", ".1", "5.1.1"] {
        assert!(text.parse::<Strength>().unwrap_err().to_string().contains("LEVEL.EFFORT"), "{text}");
    }
}

#[test]
fn a_higher_rating_searches_more_also_between_two_efforts() {
    let game = Arbiter::new(MIDDLE_GAME.parse().unwrap(), Ruleset::Wxf);
    let nodes = [2_820, 3_010, 3_150, 3_300].map(|rating| {
        let (mut engine, mut nodes) = (Engine::new(4), 0);
        engine.set_rating(rating);
        engine.search(&game, &Limits::default(), &AtomicBool::new(false), |progress| nodes = progress.nodes);
        nodes
    });
    assert!(nodes.is_sorted_by(|fewer, more| fewer < more), "{nodes:?}");
}
