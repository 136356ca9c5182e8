use std::sync::atomic::AtomicBool;

use xiangqi_engine::{Engine, Level, Limits, Line, jieqi::Weights};
use xiangqi_rules::{Arbiter, Deal, Disclosure, PointSet, Ruleset, Side, Variant};

static NEVER: AtomicBool = AtomicBool::new(false);

fn nodes(count: u64) -> Limits {
    Limits { nodes: Some(count), ..Limits::default() }
}

fn best(fen: &str, only: &str) -> Line {
    let game = Arbiter::new(Variant::Jieqi.position(fen).unwrap(), Ruleset::Wxf);
    let limits = Limits { only: only.split_whitespace().map(|mv| mv.parse().unwrap()).collect(), ..nodes(30_000) };
    Engine::new(1).search(&game, &limits, &NEVER, |_| {}).unwrap()
}

fn dealt(letters: &str, disclosure: Disclosure, moves: &str) -> Arbiter {
    let mut game = Arbiter::new(Variant::Jieqi.start(), Ruleset::Wxf);
    let deal = Deal::read(game.position(), letters).unwrap();
    for mv in moves.split(' ').map(|mv| mv.parse().unwrap()) {
        game.play_finding(mv, deal.find(game.position(), mv, disclosure)).unwrap();
    }
    game
}

/// All that a search says, depth by depth.
fn whole_search(game: &Arbiter, level: Level) -> Vec<(u8, u64, Line)> {
    let (mut engine, mut reports) = (Engine::new(1), Vec::new());
    engine.set_level(level);
    engine.search(game, &nodes(20_000), &NEVER, |it| reports.push((it.depth, it.nodes, it.lines[0].clone())));
    reports
}

#[test]
fn one_visible_position_gets_one_search_under_any_deal() {
    // Red's soldier takes a horse under one deal and a chariot under the other. All else is shuffled too.
    let deals = ["rnbaabnrccpppppCPPPPPCRNBAABNR", "prppppccnnbbaarRRNNBPBAACCPPPP"];
    for level in Level::all() {
        let searches = |disclosure| deals.map(|deal| whole_search(&dealt(deal, disclosure, "b2b9"), level));
        for [first, second] in [Disclosure::Captor, Disclosure::Neither].map(searches) {
            assert!(!first.is_empty() && first == second, "level {level}");
        }
        let [first, second] = searches(Disclosure::Both);
        assert_ne!(first, second, "level {level} is told what it has lost");
    }
}

#[test]
fn a_mate_is_claimed_only_if_every_unseen_piece_gives_it() {
    let score = |pool| best(&format!("3pkp3/9/9/9/9/9/4X4/9/9/3K5 w {pool}"), "e3e4").score;
    assert_eq!(score("R2").mate_in(), Some(1));
    let [likely, unlikely] = ["R2P1", "R1P5"].map(score);
    assert!(likely.mate_in().is_none() && likely.points() > unlikely.points() + 500, "{likely:?} {unlikely:?}");
}

#[test]
fn a_face_down_piece_is_worth_what_is_unseen() {
    let taken = |pool| best(&format!("3aka3/9/9/x8/9/R6n1/9/9/4A4/3AK4 w {pool}"), "a4a6 a4h4").first.to_string();
    assert_eq!(["r2", "p5"].map(taken), ["a4a6", "a4h4"]);
}

#[test]
fn it_mates_with_a_roaming_advisor() {
    let line = best("3kp4/3p5/1A7/9/9/9/9/9/9/5K3 w", "");
    assert_eq!((line.first.to_string(), line.score.mate_in()), ("b7c8".into(), Some(1)));
}

#[test]
fn every_level_plays_whole_games_with_legal_lines_and_beats_the_rabbit() {
    let (mut rng, mut wins) = (fastrand::Rng::with_seed(1), 0);
    for level in Level::all() {
        let (mut game, mut deal) = (Arbiter::new(Variant::Jieqi.start(), Ruleset::Wxf), Deal::default());
        deal.draw(game.position(), PointSet::ALL, |bound| rng.usize(..bound));
        let mut engines = [level, Level::WEAKEST].map(|level| {
            let mut engine = Engine::new(1);
            engine.set_level(level);
            engine.set_endings(true);
            engine
        });
        while game.outcome().is_none() {
            let position = *game.position();
            let line = engines[position.turn().index()].search(&game, &nodes(5_000), &NEVER, |_| {}).unwrap();
            let turnings = line.moves().map(|mv| position.is_face_down(mv.from())).position(|turns| turns);
            assert!(turnings.is_none_or(|ply| ply == line.rest.len() || ply > 1), "{position} {line:?}");
            line.moves().try_fold(position, |position, mv| position.play(mv)).unwrap();
            game.play_finding(line.first, deal.find(&position, line.first, Disclosure::Captor)).unwrap();
        }
        wins += usize::from(game.outcome().unwrap().winner() == Some(Side::Red));
    }
    assert!(wins >= 9, "{wins}");
}

#[test]
fn weights_read_back_from_their_text_and_refuse_a_wrong_line() {
    assert_eq!(Weights::shipped().to_string().parse(), Ok(Weights::clone(&Weights::shipped())));
    assert!(["tempo", "tempo 1 2", "tempo x", "speed 1"].iter().all(|line| line.parse::<Weights>().is_err()));
}
