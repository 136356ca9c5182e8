use std::time::Duration;

use xiangqi_record::{NodeId, TimeControl, Timing, without_clock};

const fn seconds(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

#[test]
fn each_timing_has_its_text_its_allowance_and_its_remainder() {
    for (text, timing, per_move, allowance, left) in [
        ("300", Timing::SuddenDeath, 0, 20, 15),
        ("300+3", Timing::Increment, 3, 20, 18),
        ("300m10", Timing::MoveLimit, 10, 10, 15),
        ("300c30", Timing::Countdown, 30, 50, 15),
    ] {
        let control = TimeControl::new(5, timing, per_move);
        assert_eq!((text.parse(), control.to_string()), (Ok(control), text.into()));
        assert_eq!(control.allowance(seconds(20)), seconds(allowance));
        assert_eq!(control.after_move(seconds(20), seconds(5)), seconds(left));
    }
}

#[test]
fn text_that_gives_no_time_is_no_time_control() {
    for text in ["", "-", "?", "0", "0+5", "60m0", "40/9000", "5+x", "99999999999"] {
        assert!(text.parse::<TimeControl>().is_err(), "{text}");
    }
}

#[test]
fn a_clock_reading_lives_beside_a_comment() {
    let mut game = crate::game("{opening} 1. h2e2 {[%clk 1:02:03]} h9g7 {[%clk NaN]}");
    assert_eq!(["[%clk 0:01:00] good", "[%clk 0:01:00]", "good"].map(without_clock), ["good", "", "good"]);
    let readings: Vec<_> = game.main_line().map(|(node, _)| game.clock(node)).collect();
    assert_eq!(readings, [Some(seconds(3723)), None]);
    game.add_clock(NodeId::START, Duration::from_millis(297_380));
    assert_eq!(game.comment(NodeId::START), "opening [%clk 0:04:57.3]");
    assert_eq!(game.clock(NodeId::START), Some(Duration::from_millis(297_300)));
}
