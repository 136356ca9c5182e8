//! One piece visits some points while the other side stands still.

use std::collections::{HashSet, VecDeque};

use xiangqi_rules::{Move, Point, PointSet, Position};

/// The first move of a shortest tour that gives no check on the way; nothing if there is none.
pub(crate) fn next_step(position: &Position, piece: Point, stops: PointSet) -> Option<Move> {
    let (mut queue, mut seen) = (VecDeque::from([(*position, piece, stops, None)]), HashSet::new());
    while let Some((position, from, stops, first)) = queue.pop_front() {
        for to in position.destinations(from) {
            let (mv, left) = (Move::new(from, to), stops - to);
            let first = first.or(Some(mv));
            if left.is_empty() {
                return first;
            }
            let next = position.play_unchecked(mv).pass();
            let is_new = |next: &Position| seen.insert((next.key(), left.into_iter().collect::<Vec<_>>()));
            queue.extend(next.filter(is_new).map(|next| (next, to, left, first)));
        }
    }
    None
}
