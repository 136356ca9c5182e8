use xiangqi_rules::{
    Arbiter, Deal, DealError, Disclosure, Ending, FenError, Find, Impossibility, Kind, Move, Offence, Outcome, Piece,
    Point, PointSet, Position, Refusal, Ruleset, Side, Variant,
};

use crate::{mv, plain, point, points};

const START: &str = "xxxxkxxxx/9/1x5x1/x1x1x1x1x/9/9/X1X1X1X1X/1X5X1/9/XXXXKXXXX w R2A2C2P5N2B2r2a2c2p5n2b2 0 1";
/// Red's piece on b2 is a soldier, and Black's on b9 a horse.
const DEAL: &str = "rnbaabnrccpppppCPPPPPCRNBAABNR";
const INVADED: &str = "x2xk3x/9/1A5A1/x3x2Bx/1B7/1b7/X3X2bX/1a5a1/9/X2XK3X w";

fn jieqi(fen: &str) -> Position {
    Variant::Jieqi.position(fen).unwrap_or_else(|error| panic!("{fen}: {error}"))
}

fn red(kind: Kind) -> Piece {
    Piece::new(Side::Red, kind)
}

fn game_of(fen: &str, moves: &str) -> Arbiter {
    let mut game = Arbiter::new(jieqi(fen), Ruleset::Traditional);
    moves.split_whitespace().for_each(|text| game.play(mv(text)).unwrap());
    game
}

/// The positions of seeded games, each under a deal of its own.
fn random_positions(games: u64) -> Vec<Position> {
    let game = |seed| {
        let start = jieqi(if seed % 2 == 0 { START } else { INVADED });
        let (mut rng, mut deal) = (fastrand::Rng::with_seed(seed), Deal::default());
        deal.draw(&start, PointSet::ALL, |bound| rng.usize(..bound));
        let next = move |position: &Position| {
            let mv = *rng.choice(position.legal_moves().iter())?;
            Some(position.play_finding(mv, deal.find(position, mv, Disclosure::ALL[seed as usize % 3])).unwrap())
        };
        std::iter::successors(Some(start), next).take(200)
    };
    (0..games).flat_map(game).collect()
}

#[test]
fn the_generator_and_the_refusals_agree_with_the_plain_rules() {
    let mut checks_by_roamers = 0;
    for position in random_positions(40) {
        let (mut fast, mut slow) = (position.legal_moves().to_vec(), plain::legal_moves(&position));
        fast.sort();
        slow.sort();
        assert_eq!(fast, slow, "{position}");
        for mv in
            position.side(position.turn()).into_iter().flat_map(|from| Point::all().map(move |to| Move::new(from, to)))
        {
            assert_eq!([position.check(mv).is_ok(), position.is_legal(mv)], [slow.contains(&mv); 2], "{position} {mv}");
        }
        let roamers = position.kind(Kind::Advisor) | position.kind(Kind::Elephant);
        checks_by_roamers += usize::from(!(position.checkers(position.turn()) & roamers).is_empty());
    }
    assert!(checks_by_roamers > 20, "{checks_by_roamers}");
}

#[test]
fn attacks_checks_and_keys_agree_with_the_moves() {
    for position in random_positions(15) {
        let side = position.turn();
        for target in position.side(!side) {
            let reaching = position.side(side).into_iter().filter(|&from| position.reach(from).contains(target));
            assert_eq!(position.attackers(target, side), reaching.collect(), "{position} {target}");
        }
        for &mv in position.legal_moves().iter() {
            assert_eq!(position.key_after(mv), position.play_unchecked(mv).key());
            let always = |(kind, _)| position.play_turning(mv, kind).in_check();
            match position.is_face_down(mv.from()) {
                true => assert!(!position.gives_check(mv) || position.unseen().kinds(side).all(always)),
                false => assert_eq!(position.gives_check(mv), position.play_unchecked(mv).in_check()),
            }
        }
    }
}

#[test]
fn every_position_reads_back_from_its_fen_and_from_two_mirrors() {
    assert_eq!(Variant::Jieqi.start().to_string(), START);
    for position in random_positions(15) {
        let fen = position.to_string();
        assert_eq!((Variant::of_fen(&fen), jieqi(&fen)), (Variant::Jieqi, position));
        assert_eq!(position.mirrored().mirrored(), *position);
    }
}

#[test]
fn xiangqi_still_refuses_a_face_down_piece_and_shares_no_key() {
    assert_eq!(START.parse::<Position>(), Err(FenError::UnknownPiece('x')));
    let fen = Position::start().to_string();
    assert_eq!(Variant::of_fen(&fen), Variant::Xiangqi);
    let keys = [Position::start(), jieqi(&fen), Variant::Jieqi.start()].map(|position| position.key());
    assert!(keys[0] != keys[1] && keys[1] != keys[2] && keys[0] != keys[2]);
}

#[test]
fn a_face_down_piece_moves_by_its_point_and_a_face_up_one_roams() {
    let position = jieqi("3k5/9/9/9/9/6B2/9/9/1P7/3XKA3 w");
    assert_eq!(position.destinations(point("d0")), points("e1"));
    assert_eq!(position.check(mv("d0c1")), Err(Refusal::LeavesPalace));
    assert_eq!(position.destinations(point("f0")), points("e1 g1"));
    assert_eq!(position.destinations(point("g4")), points("e2 i2 e6 i6"));
    assert_eq!(position.destinations(point("b1")), points("b2"));
}

#[test]
fn a_move_turns_its_piece_and_counts_it_as_seen() {
    let start = Variant::Jieqi.start();
    let deal = Deal::read(&start, DEAL).unwrap();
    let find = deal.find(&start, mv("b2b9"), Disclosure::Both);
    assert_eq!((find.to_string(), deal.letters(&start)), ("Pn".into(), DEAL.into()));
    assert_eq!(
        start.play_finding(mv("b2b9"), find).unwrap().to_string(),
        "xPxxkxxxx/9/1x5x1/x1x1x1x1x/9/9/X1X1X1X1X/7X1/9/XXXXKXXXX b R2A2C2P4N2B2r2a2c2p5n1b2 0 1"
    );
    assert_eq!(start.play_finding(mv("b2b9"), Find::default()), Err(Refusal::NotDealt));
    let general = Find::read("K", Side::Red).unwrap();
    assert_eq!(start.play_finding(mv("b2b9"), general), Err(Refusal::NotUnseen(red(Kind::General))));
}

#[test]
fn a_captured_piece_is_known_to_those_who_were_shown_it() {
    let start = Variant::Jieqi.start();
    let horses_unseen = |disclosure, viewer| {
        let mut game = Arbiter::new(start, Ruleset::Wxf);
        game.play_finding(mv("b2b9"), Deal::read(&start, DEAL).unwrap().find(&start, mv("b2b9"), disclosure)).unwrap();
        game.known_to(viewer).position().unseen().count(Piece::new(Side::Black, Kind::Horse))
    };
    let seen = Disclosure::ALL.map(|it| [Some(Side::Red), Some(Side::Black), None].map(|by| horses_unseen(it, by)));
    assert_eq!(seen, [[1, 1, 1], [1, 2, 2], [2, 2, 2]]);
}

#[test]
fn every_piece_is_as_likely_to_be_dealt_anywhere() {
    let (start, mut rng, mut chariots) = (Variant::Jieqi.start(), fastrand::Rng::with_seed(1), [0; Point::COUNT]);
    for _ in 0..3_000 {
        let mut deal = Deal::default();
        deal.draw(&start, PointSet::ALL, |bound| rng.usize(..bound));
        assert_eq!(Deal::read(&start, &deal.letters(&start)).and_then(|read| read.check_whole(&start)), Ok(()));
        Point::all().for_each(|at| {
            chariots[at.index()] += usize::from(deal.at(at).is_some_and(|it| it.kind() == Kind::Chariot))
        });
    }
    assert!(start.face_down().into_iter().all(|at| (330..470).contains(&chariots[at.index()])), "{chariots:?}");
}

#[test]
fn an_impossible_pool_is_refused_with_its_cause() {
    let error = |fen: &str| Variant::Jieqi.position(fen).unwrap_err();
    let too_many = FenError::Impossible(Impossibility::TooMany(red(Kind::Chariot)));
    assert_eq!(error("3k5/9/9/9/9/9/9/9/9/X3K4 w R3"), too_many);
    assert_eq!(error("3k5/9/9/9/9/9/9/9/R8/X3K4 w R2"), too_many);
    assert_eq!(error("3k5/9/9/9/9/9/9/9/RRR6/4K4 w"), too_many);
    assert_eq!(error("3k5/9/9/9/9/9/9/9/9/XX2K4 w R1p5"), Impossibility::TooFewUnseen(Side::Red).into());
    assert_eq!(error("3k5/9/9/9/9/9/9/9/X8/4K4 w"), FenError::MisplacedFaceDown(point("a1")));
    assert_eq!(error("3k5/9/9/9/9/9/9/9/9/x3K4 w"), FenError::MisplacedFaceDown(point("a0")));
    for pool in ["R", "K1", "Q1", "R1P", "RR", "车1"] {
        assert_eq!(error(&format!("3k5/9/9/9/9/9/9/9/9/X3K4 w {pool}")), FenError::MalformedPool(pool.into()));
    }
}

#[test]
fn an_impossible_deal_is_refused_with_its_cause() {
    let start = jieqi("x2k5/9/9/9/9/9/9/9/9/XX2K4 w R1P2r1");
    let read = |letters| Deal::read(&start, letters).and_then(|deal| deal.check_whole(&start));
    assert_eq!([read("rRP"), read(" rPP\n")], [Ok(()); 2]);
    assert_eq!(read("rR"), Err(DealError::Length { dealt: 2, face_down: 3 }));
    assert_eq!(read("rRQ"), Err(DealError::UnknownPiece('Q')));
    assert_eq!(read("RrP"), Err(DealError::WrongSide(red(Kind::Chariot), point("a9"))));
    assert_eq!(read("rRR"), Err(DealError::TooMany(red(Kind::Chariot))));
    assert_eq!(read("rRK"), Err(DealError::TooMany(red(Kind::General))));
    assert_eq!(read("rRX"), Err(DealError::Unknown(point("b0"))));
}

#[test]
fn a_crowd_of_face_down_chariots_and_cannons_has_all_its_moves() {
    let crowd = jieqi("3k5/9/5R3/2R6/6C2/8C/9/1X5X1/4K4/X7X w P5A2");
    assert_eq!(crowd.legal_moves().len(), plain::legal_moves(&crowd).len());
    assert!(crowd.legal_moves().len() > 110);
}

#[test]
fn perpetual_check_and_chase_lose_and_an_advisors_check_on_every_other_move_draws() {
    let ruling = |fen, cycle: &str| game_of(fen, &cycle.repeat(3)).outcome();
    let loss = |offence| Some(Outcome::new(Some(Side::Black), Ending::Perpetual(offence)));
    assert_eq!(ruling("5k3/7R1/9/9/9/9/r8/9/9/4K4 w", "h8h9 f9f8 h9h8 f8f9 "), loss(Offence::Check));
    assert_eq!(ruling("3k5/9/9/9/c8/9/1R7/9/9/4K4 w", "b3a3 a5b5 a3b3 b5a5 "), loss(Offence::Chase));
    assert_eq!(
        ruling("3k5/9/3A5/9/9/9/9/9/9/5K3 w", "d7c8 d9e9 c8d7 e9d9 "),
        Some(Outcome::new(None, Ending::Repetition))
    );
}

#[test]
fn eighty_quiet_plies_draw_and_so_do_two_bare_generals_but_not_an_advisor() {
    let after = |quiet| game_of(&format!("3k5/9/9/9/9/9/9/9/9/X3K4 w R1 {quiet} 50"), "a0a1").outcome();
    assert_eq!([after(78), after(79)], [None, Some(Outcome::new(None, Ending::MoveLimit))]);
    assert_eq!(game_of("3k5/9/9/9/9/9/9/9/9/4KA3 w", "").outcome(), None);
    assert_eq!(game_of("3k5/9/9/9/9/9/9/9/9/4K4 w", "").outcome(), Some(Outcome::new(None, Ending::DeadMaterial)));
}
