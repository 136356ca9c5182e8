//! A move that the player makes while the computer is still thinking. It is played as soon as the computer has moved.

use bevy::prelude::*;
use xiangqi_rules::{Move, Point, PointSet, Position};

use super::{
    current_game::CurrentGame,
    moves::{MoveRequest, PendingMoves},
    rules::Rules,
    seats::Sender,
};

#[derive(Resource, Default)]
pub struct Premove(Option<Held>);

#[derive(Clone, Copy)]
struct Held {
    request: MoveRequest,
    /// How many moves had been played when it was made.
    ply: usize,
}

impl Premove {
    pub fn get(&self) -> Option<Move> {
        self.0.map(|held| held.request.mv)
    }

    pub(crate) fn cancel(&mut self) {
        self.0 = None;
    }

    /// Where the waiting side's piece might be able to go after the reply: a recapture, or any move of its shape.
    pub fn targets(position: &Position, from: Point) -> PointSet {
        let Some(piece) = position.piece_at(from) else { return PointSet::EMPTY };
        let mut alone = **position;
        (position.occupied() - from).into_iter().for_each(|other| _ = alone.remove(other));
        let is_safe = |&point: &Point| position.attackers(point, !piece.side()).is_empty();
        let staying: PointSet = position.side(piece.side()).into_iter().filter(is_safe).collect();
        alone.reach(from) - staying
    }
}

pub(super) fn hold(mut pending: ResMut<PendingMoves>, game: CurrentGame, mut premove: ResMut<Premove>) {
    let Some(side) = game.premoving_side() else { return };
    let position = game.rules.position();
    let is_early = |request: &mut MoveRequest| request.sender == Sender::Person && request.age(&game.rules) == 0;
    for request in pending.extract_if(.., is_early) {
        let (from, to) = (request.mv.from(), request.mv.to());
        let is_possible = position.side(side).contains(from) && Premove::targets(position, from).contains(to);
        premove.0 = is_possible.then_some(Held { request, ply: game.rules.moves().len() });
    }
}

/// A premove that the reply has made illegal is dropped without a word, since the player did nothing wrong.
pub(super) fn release(mut premove: ResMut<Premove>, rules: Res<Rules>, mut requests: MessageWriter<MoveRequest>) {
    let Some(Held { request, ply }) = premove.0.take_if(|held| held.request.age(&rules) > 0) else { return };
    let is_next_turn = request.age(&rules) == 1 && rules.moves().len() == ply + 1;
    if is_next_turn && rules.position().check(request.mv).is_ok() {
        requests.write(MoveRequest::by_person(request.mv, &rules));
    }
}
