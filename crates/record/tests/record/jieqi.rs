use xiangqi_record::{
    Format, Game, GameResult, MoveError, NodeId, Notation, Problem, Source, write_message, write_xqbase_pgn,
};
use xiangqi_rules::{Deal, DealError, Disclosure, FenError, Impossibility, PointSet, Refusal, Side, Variant};

const BOARD: &str = "xxxxkxxxx/9/1x5x1/x1x1x1x1x/9/9/X1X1X1X1X/1X5X1/9/XXXXKXXXX";
const DEAL: &str = "rnbaabnrccpppppCPPPPPCRNBAABNR";

fn read(text: &str) -> Game {
    Source::from_text(text).first().whole().unwrap_or_else(|flaw| panic!("{flaw}\n{text}"))
}

fn problem(text: &str) -> Problem {
    Source::from_text(text).first().whole().unwrap_err().problem
}

fn letters(game: &Game) -> String {
    game.deal().letters(game.setup(NodeId::START))
}

fn fens(game: &Game) -> Vec<String> {
    game.tree().map(|node| game.setup(node).to_string()).collect()
}

/// A seeded game with variations.
fn random_game(seed: u64) -> Game {
    let (mut rng, mut game, mut node) =
        (fastrand::Rng::with_seed(seed), Game::new(*Variant::Jieqi.start()), NodeId::START);
    game.draw(PointSet::ALL, |bound| rng.usize(..bound));
    game.set_disclosure(Disclosure::ALL[seed as usize % 3]);
    game.set_result(GameResult::Draw);
    for _ in 0..160 {
        let moves = xiangqi_rules::Position::try_from(*game.setup(node)).unwrap().legal_moves();
        let (Some(&main), Some(&other)) = (rng.choice(moves.iter()), rng.choice(moves.iter())) else { break };
        let next = game.add_move(node, main).unwrap();
        if rng.u8(..8) == 0 {
            game.follow(node, other).unwrap();
        }
        node = next;
    }
    game
}

#[test]
fn a_game_replays_exactly_from_every_format_and_notation() {
    for game in (0..30).map(random_game) {
        let writers = |it| [Format::Pgn(it).write(&game), Format::Text(it).write(&game), write_xqbase_pgn(&game, it)];
        for text in Notation::ALL.into_iter().flat_map(writers) {
            let again = read(&text);
            assert_eq!((again.deal(), again.disclosure(), fens(&again)), (game.deal(), game.disclosure(), fens(&game)));
            assert!(again.tags().eq(game.tags()), "{text}");
        }
        assert_eq!(fens(&game.mirrored().mirrored()), fens(&game));
        assert!(!Format::DhtmlXq.can_hold(&game));
    }
}

#[test]
fn a_message_reads_back_with_its_deal() {
    let game = random_game(1);
    let write = |node| game.arrival(node).map(|(parent, mv)| Notation::Chinese.write(game.setup(parent), mv)).unwrap();
    let again = read(&write_message(&game, game.main_line().last().unwrap().0, write));
    assert_eq!((again.deal(), again.main_line().count()), (game.deal(), game.main_line().count()));
    assert_eq!((again.disclosure(), game.disclosure()), (Disclosure::Captor, Disclosure::Captor));
}

#[test]
fn a_short_pool_after_a_bare_fen_is_not_taken_for_a_move() {
    for fields in ["R1 3 7", "A1B1 3 7", "R1"] {
        let fen = format!("3k5/9/9/9/9/9/9/9/9/3XK4 w {fields}");
        let game = read(&fen);
        assert_eq!((game.setup(NodeId::START), game.tags().count()), (&Variant::Jieqi.setup(&fen).unwrap(), 0));
    }
}

#[test]
fn the_middle_of_three_elephants_is_not_written_as_the_general() {
    let position = Variant::Jieqi.position("3k5/9/9/9/2B6/9/2B6/9/9/2X1K4 w").unwrap();
    for notation in Notation::ALL {
        for &mv in position.legal_moves().iter() {
            assert_eq!(notation.read(&position, &notation.write(&position, mv)), Ok(mv));
        }
    }
}

#[test]
fn moves_that_carry_what_they_showed_need_no_deal() {
    let pool = "R2A2C2P5N2B2r2a2c2p5n2b2";
    for text in [
        "[Variant \"Jieqi\"]\n1. b2b9Pn a9b9r *".into(),
        "[Variant \"揭棋\"]\r\n\r\n1. b2b9nP {lucky} a9b9r *".into(),
        "[Game \"Jieqi\"]\n1. B2-B9Pn\nA9-B9r\n1-0".into(),
        "[Deal \"rnxxxxxxxxxxxxx XXXXXPXXXXXXXXX\"]\n1. b2b9 a9b9 *".into(),
        "Variant: Jieqi\n\n1. b2b9Pn what luck a9b9r".into(),
        format!("position fen {BOARD} w {pool} 0 1 moves b2b9Pn a9b9r"),
        format!("{BOARD} w\nb2b9Pn a9b9rP"),
    ] {
        assert_eq!(letters(&read(&text)), "rnxxxxxxxxxxxxxXXXXXPXXXXXXXXX", "{text}");
    }
}

#[test]
fn words_among_the_moves_are_kept_and_the_pieces_move_as_they_were_turned() {
    let game = read("[Variant \"Jieqi\"]\n1. a3a4R a6a5p a chariot! 2. a4e4 c6c5n *");
    assert_eq!((game.main_line().count(), game.comment(game.main_line().nth(1).unwrap().0)), (4, "a chariot!"));
}

#[test]
fn what_does_not_fit_is_refused_with_its_cause() {
    let with = |deal: &str, moves: &str| format!("[Variant \"Jieqi\"]\n[Deal \"{deal}\"]\n1. {moves} *");
    let refusal = |text: &str| match problem(text) {
        Problem::Move { error: MoveError::Illegal(_, refusal), .. } => refusal,
        other => panic!("{other}"),
    };
    assert_eq!(
        problem(&with("rn", "b2b9")),
        Problem::Fen(FenError::Deal(DealError::Length { dealt: 2, face_down: 30 }))
    );
    assert_eq!(
        problem("[Variant \"Jieqi\"]\n[CapturesShownTo \"captors\"]\n*").to_string(),
        "the tag CapturesShownTo must be both, captor or neither"
    );
    assert!(matches!(refusal(&with(DEAL, "b2b9R")), Refusal::NotUnseen(_)));
    assert!(matches!(refusal(&with("", "a3a4R a6a5p c3c4R c6c5p e3e4R")), Refusal::NotUnseen(_)));
    assert!(matches!(refusal(&with("", "a3a4Rp")), Refusal::NotUnseen(_)));
    assert_eq!(refusal(&with("", "b2b9")), Refusal::NotDealt);
    let short = problem(&format!("[FEN \"{BOARD} w R2A2 0 1\"]\n*"));
    assert_eq!(short, Problem::Fen(Impossibility::TooFewUnseen(Side::Red).into()));
    assert!(matches!(problem("[Event \"x\"]\n1. h2e2P *"), Problem::Move { error: MoveError::Unreadable, .. }));
}

#[test]
fn a_record_of_xiangqi_keeps_tags_of_those_names() {
    let game = read("[Variant \"xiangqi\"]\n[Deal \"done\"]\n1. h2e2 *");
    assert_eq!(
        (game.variant(), game.tag("Variant"), game.tag("Deal")),
        (Variant::Xiangqi, Some("xiangqi"), Some("done"))
    );
}

#[test]
fn forgetting_leaves_only_what_the_viewer_was_shown() {
    let start = *Variant::Jieqi.start();
    let known = |disclosure, viewer| {
        let mut game = Game::dealt(start, Deal::read(&start, DEAL).unwrap());
        game.set_disclosure(disclosure);
        game.add_move(NodeId::START, "b2b9".parse().unwrap()).unwrap();
        game.forget_unseen(viewer);
        letters(&read(&Format::Pgn(Notation::Iccs).write(&game))).replace(['x', 'X'], "")
    };
    let seen = Disclosure::ALL.map(|it| [Some(Side::Red), Some(Side::Black), None].map(|by| known(it, by)));
    assert_eq!(seen, [["nP", "nP", "nP"], ["nP", "P", "P"], ["P", "P", "P"]]);
}
