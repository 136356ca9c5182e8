use xiangqi_coach::{name_mate, name_opening};
use xiangqi_rules::{Move, Piece, Point, PointSet, Position, Setup, Side};

/// The name, Red's pieces, Black's pieces, and the mating move. Pieces are FEN letters on points.
const MATES: [(&str, &str, &str, &str); 17] = [
    ("facing-generals", "Ke1 Ri3", "kf8", "i3f3"),
    ("double-chariots", "Kf0 Ri8 Rg2", "ke9", "g2g9"),
    ("double-cannons", "Kf0 Ce1 Ch6", "ke9 ad9 af9", "h6e6"),
    ("horse-and-cannon", "Ke0 Nf8 Ci3", "kd8", "i3i8"),
    ("smothered-cannon", "Kf1 Ca2", "ke9 ad9 ae8", "a2a9"),
    ("smothered", "Kf0 Cb1", "ke9 ad9 af9 ce8", "b1b9"),
    ("elbow-horse", "Kd0 Nh6 Rf2", "ke9 ad9 ae8", "h6g8"),
    ("palcorner-horse", "Kf0 Nb6 Ri8", "ke9 ad9 af9", "b6d7"),
    ("octagonal-horse", "Kd0 Nd7 Ri2", "kf9", "i2f2"),
    ("angler-horse", "Kf0 Nc7 Rd1", "ke9 af9", "d1d9"),
    ("high-angler", "Kf0 Nc6 Ra3", "kd9 ae8", "a3a9"),
    ("spring-horse", "Kf0 Ng8 Rf8", "ke9 ad9 af9", "f8d8"),
    ("iron-bolt", "Kf0 Ce2 Rf3", "ke9 ad9 ae8 be7", "f3f9"),
    ("heaven-and-earth", "Kd0 Ce2 Ci9 Rd3", "ke9 af9 ae8 be7 bg9", "d3d9"),
    ("cannons-and-chariot", "Kf0 Ci9 Ch2 Rg8", "ke9", "h2h9"),
    ("two-ghosts", "Kd0 Pd8 Pf8", "ke9 ad9", "d8d9"),
    ("centre-soldier", "Kd0 Pe8 Ri1", "kf9", "i1f1"),
];

fn point(text: &str) -> Point {
    text.parse().unwrap()
}

fn mated(pieces: &str, mv: Move, winner: Side, is_mirrored: bool) -> (Position, Move) {
    let place = |point: Point| {
        Point::new(if is_mirrored { 8 - point.file() } else { point.file() }, point.rank()).unwrap().seen_by(winner)
    };
    let mut setup = Setup::empty();
    for text in pieces.split(' ') {
        let alone: Setup = format!("9/9/9/9/9/9/9/9/9/{}8", &text[..1]).parse().unwrap();
        let piece = alone.piece_at(point("a0")).unwrap();
        setup.put(
            place(point(&text[1..])),
            Piece::new(if piece.side() == Side::Red { winner } else { !winner }, piece.kind()),
        );
    }
    setup.set_turn(winner);
    let mv = Move::new(place(mv.from()), place(mv.to()));
    (Position::try_from(setup.play(mv).unwrap()).unwrap(), mv)
}

#[test]
fn each_mate_is_named_for_either_side_and_either_wing() {
    for (name, red, black, mv) in MATES {
        for (winner, is_mirrored) in Side::ALL.into_iter().flat_map(|side| [(side, false), (side, true)]) {
            let (position, mv) = mated(&format!("{red} {black}"), mv.parse().unwrap(), winner, is_mirrored);
            assert_eq!(
                name_mate(&position, mv).map(|mate| mate.id),
                Some(Some(&*format!("mate-{name}"))),
                "{position}"
            );
        }
    }
}

#[test]
fn only_the_pieces_of_the_pattern_light_up_and_only_at_mate() {
    let (position, mv) = mated("Kf0 Ce1 Ch6 Ra0 ke9 ad9 af9", "h6e6".parse().unwrap(), Side::Red, false);
    assert_eq!(name_mate(&position, mv).unwrap().pieces, PointSet::from(point("e1")) | point("e6"));
    let (position, mv) = mated("Kf0 Ce1 Ch6 ke9", "h6e6".parse().unwrap(), Side::Red, false);
    assert_eq!(name_mate(&position, mv), None);
}

#[test]
fn an_opening_is_named_through_transposition_and_mirroring_and_keeps_its_name() {
    let name = |moves: &str| {
        let mut positions = vec![Position::start()];
        moves
            .split_whitespace()
            .for_each(|mv| positions.push(positions.last().unwrap().play(mv.parse().unwrap()).unwrap()));
        name_opening(&positions)
    };
    assert_eq!([name(""), name("a3a4")], [None; 2]);
    assert_eq!(name("b2e2"), Some("opening-central-cannon"));
    assert_eq!(name("h2e2 b9c7 h0g2 h9g7 i0h0 i9h9 a3a4 a6a5"), Some("opening-screen-horses"));
}
