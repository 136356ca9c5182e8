use std::sync::atomic::AtomicBool;

use xiangqi_coach::{
    Idea, Motif, Note, Reason, Review, Tactic, Theme, Verdict, hanging, idea_behind, weigh_every_move,
};
use xiangqi_engine::Engine;
use xiangqi_record::{Game, NodeId};
use xiangqi_rules::{Arbiter, Kind, Move, Point, PointSet, Position, Ruleset, Side, Variant};

use crate::{NEVER, arranged, best_line, nodes};

fn played(moves: &str) -> Arbiter {
    let mut game = Arbiter::new(Position::start(), Ruleset::Wxf);
    moves.split_whitespace().for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
    game
}

fn review(game: &Arbiter) -> Review {
    Review::of(game, &mut Engine::new(4), &nodes(20_000), &NEVER, |_| {}).unwrap().unwrap()
}

#[test]
fn each_motif_is_found_with_its_points_for_either_side() {
    for side in Side::ALL {
        let at = |text: &str| text.parse::<Point>().unwrap().seen_by(side);
        for (pieces, motif) in [
            ("Kf0 Ce1 Ch6 ke9 ad9 af9", Some(Motif::Mate { moves: 1, name: Some("mate-double-cannons") })),
            ("Ke0 Ae1 Rc4 Pa3 kf9 ae8 af7 be7 bc9 nh4 ca8", Some(Motif::Capture { is_free: true })),
            ("Ke0 Ae1 Nd4 Ri0 ke9 ae8 ad9 be7 rc6 nb8", Some(Motif::Capture { is_free: false })),
            (
                "Kd0 Ae1 Af0 Bc0 Re2 Rg2 ke9 ne7 ad9 af9 bg9 cg6 ra7",
                Some(Motif::PinnedGuard { guard: at("e7"), pinner: at("e2") }),
            ),
            ("Kd0 Ad2 Nb6 Pi3 Pg3 ke9 ra9 af9", Some(Motif::Fork { targets: [at("e9"), at("a9")] })),
            (
                "Kd0 Ae1 Af0 Bg0 Re2 Pd5 Pa3 ke9 ne6 ri6 ad9 af9",
                Some(Motif::Pin { pinner: at("e2"), victim: at("e6"), behind: at("e9") }),
            ),
            (
                "Kd0 Ae1 Ce2 Ne5 Pa3 ke9 ae8 ad9 bc9 ba7 nb9 ri7",
                Some(Motif::Discovery { uncovered: at("e2"), target: at("e9") }),
            ),
            ("Ke0 Ae1 Af0 Be2 Bg0 Ra1 Nc2 Pe3 ke9 ae8 af9 be7 bg9 ri8 ng7 pe6", None),
        ] {
            let game = arranged(pieces, side);
            let line = best_line(&game, 60_000);
            assert_eq!(Tactic::in_line(game.position(), &line).map(|tactic| tactic.motif), motif, "{pieces}: {line:?}");
        }
    }
}

#[test]
fn a_piece_hangs_only_if_it_can_really_be_won() {
    let hung = |pieces| {
        format!("{:?}", hanging(arranged(pieces, Side::Red).position(), Side::Red).into_iter().collect::<Vec<_>>())
    };
    assert_eq!(hung("Ke0 Ae1 Nc2 Ra2 Ch4 kd9 rc7 rh8"), "[h4]");
    assert_eq!(hung("Kd0 Rc4 Ra4 kf9 nb6"), "[a4, c4]", "protected, but worth more than the horse");
    assert_eq!(hung("Kd0 Nh6 ke9 ng8 cg7"), "[]", "the horse's leg is blocked");
    assert_eq!(hung("Kf0 Re1 Re0 Ca6 ke9 re6"), "[]", "the chariot is pinned");
    assert_eq!(hanging(&Position::start(), Side::Black), PointSet::EMPTY);
}

#[test]
fn a_hint_begins_with_an_idea_that_fits_its_move() {
    let idea = |game: Arbiter| idea_behind(game.position(), &best_line(&game, 30_000));
    assert_eq!(idea(arranged("Kd0 Ad2 Nb6 Pi3 Pg3 ke9 ra9 af9", Side::Red)), Idea::Tactic(Theme::Fork));
    assert_eq!(idea(arranged("Ke0 Ad0 Af0 Ri1 kd9 ae8 re5", Side::Red)), Idea::AnswerCheck);
    assert_eq!(idea(played("h2e2")), Idea::Develop);
}

#[test]
fn a_review_says_what_a_blunder_allows_and_what_it_misses() {
    let review = review(&played("h2e2 h9g7 h0g2 i9h9 i0h0 h7h5 h0h4 b9c7 h4h5 a6a5 h5h9 g7h9"));
    assert!(review.notes[..5].iter().all(|note| !note.verdict.is_fault()));
    let Some(Reason::Allows(tactic)) = review.notes[8].reason else { panic!("{:?}", review.notes[8]) };
    assert_eq!(
        (review.notes[8].verdict, tactic.mv.to_string(), tactic.motif),
        (Verdict::Blunder, "h9h5".into(), Motif::Capture { is_free: true })
    );
    let Some(Reason::Misses(tactic)) = review.notes[9].reason else { panic!("{:?}", review.notes[9]) };
    assert_eq!((review.notes[9].verdict, tactic.mv.to_string()), (Verdict::Blunder, "h9h5".into()));
    assert!(review.turning_points().starts_with(&[8, 9]) || review.turning_points().ends_with(&[8, 9]));
    let chances: Vec<f32> = review.chances().collect();
    assert!(chances.len() == 13 && (0.4..0.65).contains(&chances[0]) && chances[9] < 0.3, "{chances:?}");
}

#[test]
fn allowing_mate_is_a_blunder_and_giving_it_is_best() {
    let review = review(&played("b2e2 a6a5 e2e6 a5a4 h2h4 a4a3 h4e4"));
    let [.., loser, winner] = &review.notes[..] else { panic!() };
    assert!(
        matches!(loser.reason, Some(Reason::Allows(Tactic { motif: Motif::Mate { moves: 1, .. }, .. }))),
        "{loser:?}"
    );
    assert_eq!((loser.verdict, winner.verdict, review.chances().last()), (Verdict::Blunder, Verdict::Best, Some(1.0)));
    assert!(review.accuracy(Side::Red) > review.accuracy(Side::Black));
}

#[test]
fn a_review_of_nothing_is_empty_and_one_that_is_stopped_is_nothing() {
    assert_eq!(review(&played("")).accuracy(Side::Red), None);
    assert_eq!(
        Review::of(&played("h2e2"), &mut Engine::new(1), &nodes(1_000), &AtomicBool::new(true), |_| {}),
        Ok(None)
    );
}

#[test]
fn saving_a_review_twice_adds_its_remarks_and_lines_once_and_keeps_what_was_there() {
    let game = played("b2e2 a6a5 e2e6 a5a4 h2h4 a4a3 h4e4");
    let (review, mut record) = (review(&game), Game::new(*Position::start()));
    let nodes: Vec<NodeId> = game
        .moves()
        .iter()
        .scan(NodeId::START, |node, &mv| record.add_move(*node, mv).inspect(|&next| *node = next).ok())
        .collect();
    record.set_comment(nodes[5], "Mine.");
    (0..2).for_each(|_| review.write_into(&mut record, "Summary.", |note| note.verdict.to_string()));
    assert_eq!([record.comment(NodeId::START), record.comment(nodes[5])], ["Summary.", "Mine. blunder"]);
    assert_eq!((record.main_line().count(), record.children(nodes[4]).len()), (7, 2));
}

#[test]
fn a_saved_review_of_jieqi_has_the_better_move_though_its_piece_was_never_dealt() {
    let start = Variant::Jieqi.position("3k5/9/9/9/9/9/9/9/r8/X3K4 w").unwrap();
    let (mut game, mut record) = (Arbiter::new(start, Ruleset::Wxf), Game::new(*start));
    let [slip, capture] = ["e0f0", "a0a1"].map(|mv| mv.parse().unwrap());
    game.play(slip).unwrap();
    record.add_move(NodeId::START, slip).unwrap();
    review(&game).write_into(&mut record, "", |note| note.verdict.to_string());
    assert!(record.continuation(NodeId::START, capture).is_some());
}

/// Whatever is said of any move in some sharp positions can be checked on the board by plainer means.
#[test]
fn every_reason_is_true_of_its_position() {
    let (mut rng, mut themes) = (fastrand::Rng::with_seed(5), std::collections::BTreeSet::new());
    for puzzle in xiangqi_coach::puzzles().iter().step_by(9) {
        let game = Arbiter::new(rng.choice([puzzle.before, puzzle.position()]).unwrap(), Ruleset::Wxf);
        let lines = weigh_every_move(&game, &NEVER);
        for note in lines.iter().filter_map(|line| Note::among(game.position(), &lines, line.first)) {
            let Some(Reason::Allows(tactic) | Reason::Misses(tactic)) = note.reason else { continue };
            let (before, after) = (tactic.position, tactic.position.play(tactic.mv).unwrap());
            let attacks = |position: &Position, attack: Move| position.reach(attack.from()).contains(attack.to());
            themes.insert(tactic.theme());
            let is_true = match tactic.motif {
                Motif::Mate { moves, .. } => (moves == 1) != after.has_legal_move(),
                Motif::Capture { is_free } => {
                    before.piece_at(tactic.mv.to()).is_some()
                        && is_free == after.attackers(tactic.mv.to(), after.turn()).is_empty()
                }
                Motif::PinnedGuard { guard, .. } => {
                    attacks(&after, Move::new(guard, tactic.mv.to()))
                        && after.check(Move::new(guard, tactic.mv.to())).is_err()
                }
                Motif::Fork { targets } => {
                    targets[0] != targets[1] && tactic.attacks().iter().all(|&attack| attacks(&after, attack))
                }
                Motif::Discovery { .. } => {
                    attacks(&after, tactic.attacks()[0]) && !attacks(&before, tactic.attacks()[0])
                }
                Motif::Pin { pinner, victim, behind } => {
                    PointSet::between(pinner, behind).contains(victim)
                        || Move::new(pinner, behind).stepping_point() == Some(victim)
                }
                Motif::Combination { prize } => prize != Kind::General && !before.find(after.turn(), prize).is_empty(),
            };
            assert!(is_true && tactic.victims() - before.side(after.turn()) == PointSet::EMPTY, "{tactic:?}");
        }
    }
    assert!(Theme::ALL.iter().all(|theme| themes.contains(theme) || matches!(theme, Theme::Mate(4..))), "{themes:?}");
}

#[test]
fn a_ruinous_move_is_a_fault_even_in_a_game_that_is_decided() {
    let blacks_chariots_are_off = "1nbakabn1/9/1c5c1/2p1C1p1p/9/p6C1/P1P1P1P1P/9/9/RNBAKABNR";
    for (turn, mv, least) in [("b", "a4a3", Verdict::Blunder), ("w", "e6e8", Verdict::Inaccuracy)] {
        let game = Arbiter::new(format!("{blacks_chariots_are_off} {turn}").parse().unwrap(), Ruleset::Wxf);
        let note = Note::among(game.position(), &weigh_every_move(&game, &NEVER), mv.parse().unwrap()).unwrap();
        assert!(note.loss() < 0.06 && note.verdict >= least, "{note:?}");
    }
}

#[test]
fn a_game_is_told_to_each_player_in_three_moments() {
    let review = review(&played("b2e2 a6a5 e2e6 a5a4 h2h4 a4a3 h4e4"));
    let (winner, loser) = (review.story(Side::Red), review.story(Side::Black));
    let (place, tactic) = winner.best_move.unwrap();
    assert_eq!((place, tactic.unwrap().theme()), (6, Theme::Mate(1)));
    assert_eq!([winner.turning_point, loser.turning_point], [Some(5); 2]);
    let to_try = &review.notes[loser.thing_to_try.unwrap()];
    assert!(to_try.verdict.is_fault() && to_try.position.turn() == Side::Black);
    assert!(loser.best_move.is_none_or(|(place, _)| !review.notes[place].verdict.is_fault()));
}

#[test]
fn taking_back_in_a_trade_is_not_praised_as_a_tactic() {
    let story = review(&played("h2e2 h9g7 h0g2 i9h9 i0h0 h7i7 h0h9 g7h9")).story(Side::Black);
    assert_eq!(story.best_move.unwrap().1, None);
}
