use xiangqi_engine::Level;
use xiangqi_jobs::{Answer, EngineChoice, Learner, Request, Update, Worker};
use xiangqi_rules::{Arbiter, Deal, Disclosure, Ruleset, Side, Variant};

use crate::{move_request, mv, run, run_through_json};

fn dealt(fen: &str, letters: &str, disclosure: Disclosure, moves: &str) -> Arbiter {
    let mut game = Arbiter::new(Variant::Jieqi.position(fen).unwrap(), Ruleset::Wxf);
    let deal = Deal::read(game.position(), letters).unwrap();
    for mv in moves.split(' ').map(mv) {
        game.play_finding(mv, deal.find(game.position(), mv, disclosure)).unwrap();
    }
    game
}

#[test]
fn the_line_that_the_opponent_shows_does_not_betray_what_it_has_captured() {
    let answer = |deal| {
        let game = dealt("x2k4x/9/9/9/9/9/9/9/9/R3K4 w r1p1", deal, Disclosure::Captor, "a0a9 d9d8");
        let Request::Move { game, engine, strength, follows_theory, clock, move_time, .. } =
            move_request(game, EngineChoice::default(), Level::STRONGEST)
        else {
            unreachable!()
        };
        let (move_time, only) = (move_time / 1_000, vec![mv("a9a1")]);
        let request = Request::Move { game, engine, strength, follows_theory, clock, move_time, only };
        let Answer::Move(line) = run_through_json(&request).1 else { panic!("there is a move") };
        line.score.points()
    };
    let [took_chariot, took_soldier] = ["rp", "pr"].map(answer);
    assert!((took_chariot - took_soldier).abs() < 100, "{took_chariot} {took_soldier}");
}

#[test]
fn a_review_gives_one_verdict_whatever_turns_up_and_calls_the_rest_luck() {
    let review = |deal| {
        let game = dealt("3ak4/4a4/9/p7n/9/9/4X4/9/4A4/3AK4 w R1P1", deal, Disclosure::Both, "e3e4 a6a5");
        let request =
            Request::Review { game, engine: EngineChoice::default(), learner: Some(Learner::new(Side::Red, 2, 0)) };
        let (updates, answer) = run_through_json(&request);
        let Answer::Review { review, own_mistakes } = answer else { panic!("there is a review") };
        let luck =
            updates.into_iter().find_map(|update| if let Update::Luck(luck) = update { Some(luck) } else { None });
        assert!(own_mistakes.is_empty());
        (review.notes[0].verdict, luck.unwrap())
    };
    let [(verdict, good), (other_verdict, bad)] = ["R", "P"].map(review);
    assert_eq!(verdict, other_verdict);
    // The two outcomes are as likely as each other, so one gains what the other loses.
    let [gain, loss] = [&good, &bad].map(|luck| luck.greatest().unwrap().percent);
    assert!(gain > 15 && (gain + loss).abs() <= 3, "{gain} {loss}");
    assert_eq!([good.favourite(), bad.favourite()], [Some(Side::Red), Some(Side::Black)]);
    assert_eq!(good.at(1), None);
}

#[test]
fn every_move_of_the_start_is_weighed() {
    let game = Arbiter::new(Variant::Jieqi.start(), Ruleset::Wxf);
    let Answer::Lines(lines) = run(&mut Worker::default(), Request::WeighMoves { game }).1 else { panic!("no lines") };
    assert_eq!(lines.len(), 44);
}
