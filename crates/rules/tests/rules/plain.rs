//! A slow generator written straight from the rules, sharing nothing with the fast one.

use xiangqi_rules::{Kind, Move, Piece, Point, Position, Side, Variant};

/// Each piece comes with whether it roams, as Jieqi's do once they are face up.
type Board = [[Option<(Piece, bool)>; 10]; 9];
type Square = (i8, i8);

fn at(board: &Board, (file, rank): Square) -> Option<Piece> {
    board[file as usize][rank as usize].map(|(piece, _)| piece)
}

fn squares() -> impl Iterator<Item = Square> {
    (0..10).flat_map(|rank| (0..9).map(move |file| (file, rank)))
}

fn pieces_between(board: &Board, from: Square, to: Square) -> usize {
    let step = ((to.0 - from.0).signum(), (to.1 - from.1).signum());
    let distance = (to.0 - from.0).abs().max((to.1 - from.1).abs());
    (1..distance).filter(|n| at(board, (from.0 + step.0 * n, from.1 + step.1 * n)).is_some()).count()
}

fn can_move(board: &Board, from: Square, to: Square) -> bool {
    let Some(piece) = at(board, from) else { return false };
    if at(board, to).is_some_and(|target| target.side() == piece.side()) {
        return false;
    }
    let own_rank = |rank: i8| if piece.side() == Side::Red { rank } else { 9 - rank };
    let (across, along) = ((to.0 - from.0).abs(), (to.1 - from.1).abs());
    let in_palace = (3..=5).contains(&to.0) && own_rank(to.1) <= 2;
    let roams = board[from.0 as usize][from.1 as usize].is_some_and(|(_, roams)| roams);
    let straight = across == 0 || along == 0;
    let advance = own_rank(to.1) - own_rank(from.1);
    match piece.kind() {
        Kind::General => across + along == 1 && in_palace,
        Kind::Advisor => across == 1 && along == 1 && (in_palace || roams),
        Kind::Elephant => {
            across == 2 && along == 2 && (own_rank(to.1) <= 4 || roams) && pieces_between(board, from, to) == 0
        }
        Kind::Horse if across == 2 && along == 1 => at(board, ((from.0 + to.0) / 2, from.1)).is_none(),
        Kind::Horse if across == 1 && along == 2 => at(board, (from.0, (from.1 + to.1) / 2)).is_none(),
        Kind::Horse => false,
        Kind::Chariot => straight && pieces_between(board, from, to) == 0,
        Kind::Cannon => straight && pieces_between(board, from, to) == usize::from(at(board, to).is_some()),
        Kind::Soldier => (across == 0 && advance == 1) || (across == 1 && advance == 0 && own_rank(from.1) >= 5),
    }
}

fn general_is_safe(board: &Board, side: Side) -> bool {
    let general = |side| squares().find(|&square| at(board, square) == Some(Piece::new(side, Kind::General))).unwrap();
    let (own, other) = (general(side), general(!side));
    let facing = own.0 == other.0 && pieces_between(board, own, other) == 0;
    !facing && !squares().any(|from| can_move(board, from, own))
}

pub fn legal_moves(position: &Position) -> Vec<Move> {
    let point = |(file, rank): Square| Point::new(file, rank).unwrap();
    let on = |point| {
        Some((position.piece_at(point)?, position.variant() == Variant::Jieqi && !position.is_face_down(point)))
    };
    let board: Board = std::array::from_fn(|file| std::array::from_fn(|rank| on(point((file as i8, rank as i8)))));
    let mut moves = Vec::new();
    for from in squares().filter(|&from| at(&board, from).is_some_and(|piece| piece.side() == position.turn())) {
        for to in squares().filter(|&to| can_move(&board, from, to)) {
            let mut after = board;
            after[to.0 as usize][to.1 as usize] = after[from.0 as usize][from.1 as usize].take();
            if general_is_safe(&after, position.turn()) {
                moves.push(Move::new(point(from), point(to)));
            }
        }
    }
    moves
}
