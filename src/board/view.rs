//! What the board is to show: faces on points, and the moves that have brought them there.

use std::collections::BTreeMap;

use bevy::prelude::*;
use xiangqi_rules::{Arbiter, Kind, Move, Piece, Point, PointSet, Setup};

use super::{exits::beaten_general, face::Face};
use crate::{modes::Draft, play::CurrentGame};

pub(super) type Arrangement = BTreeMap<Point, Face>;

/// All that the board needs to know in order to act a move out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ShownMove {
    pub(crate) mv: Move,
    /// The kind of piece whose way of moving it has.
    pub(crate) moves_as: Option<Kind>,
    /// What the piece proves to be, if it sets off face down.
    pub(crate) turned: Option<Face>,
    /// As it will lie in the tray.
    pub(crate) victim: Option<Face>,
    /// A mate does not count as a check.
    pub(super) checks: bool,
}

impl ShownMove {
    /// How big the move should feel: 0 if it takes nothing, and 1 if it takes a chariot.
    pub(crate) fn weight(self) -> f32 {
        self.victim.map_or(0.0, Face::weight)
    }
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct BoardView {
    /// The pieces are dealt afresh when this changes.
    pub(super) game_number: u64,
    pub(super) start: Arrangement,
    pub(super) moves: Vec<ShownMove>,
    /// Whether the pieces are being set out by hand, so that no move leads from one view to the next.
    pub(super) is_loose: bool,
    /// The point of a general who has no move left.
    pub(super) beaten: Option<Point>,
    /// The points of the pieces that can be picked up.
    pub movable: PointSet,
    /// What stands on the board once the moves are made, for those who put it into words.
    pub(crate) setup: Option<Setup>,
}

impl BoardView {
    /// The faces on the board once the moves are made.
    pub fn faces(&self) -> BTreeMap<Point, Face> {
        let mut faces = self.start.clone();
        for ShownMove { mv, turned, .. } in &self.moves {
            if let Some(face) = faces.remove(&mv.from()) {
                faces.insert(mv.to(), turned.unwrap_or(face));
            }
        }
        faces
    }

    /// What has been taken in the first so many moves.
    pub(crate) fn victims(&self, plies: usize) -> impl Iterator<Item = Face> {
        self.moves.iter().take(plies).filter_map(|shown| shown.victim)
    }
}

fn arrangement(setup: &Setup) -> Arrangement {
    setup.occupied().into_iter().filter_map(|point| Some((point, Face::on(setup, point)?))).collect()
}

fn shown_move(game: &Arbiter, ply: usize) -> ShownMove {
    let (mv, find, before, after) =
        (game.moves()[ply], game.finds()[ply], &game.positions()[ply], &game.positions()[ply + 1]);
    ShownMove {
        mv,
        moves_as: before.piece_at(mv.from()).map(Piece::kind),
        turned: find.turned().map(Face::Up),
        victim: find.taken().map(Face::Up).or(Face::on(before, mv.to())),
        checks: after.in_check() && after.has_legal_move(),
    }
}

pub(super) fn update(mut view: ResMut<BoardView>, game: CurrentGame, draft: Res<Draft>) {
    let rules = &game.rules;
    if !(rules.is_changed() || game.seats.is_changed() || game.permissions.is_changed() || draft.is_changed()) {
        return;
    }
    let game_number = rules.game_number();
    view.set_if_neq(if game.permissions.set_up {
        let (start, movable) = (arrangement(&draft.setup), draft.setup.occupied());
        BoardView {
            game_number,
            start,
            moves: Vec::new(),
            is_loose: true,
            beaten: None,
            movable,
            setup: Some(draft.setup),
        }
    } else {
        BoardView {
            game_number,
            start: arrangement(rules.start()),
            moves: (0..rules.shown_ply()).map(|ply| shown_move(rules.arbiter(), ply)).collect(),
            is_loose: false,
            beaten: beaten_general(rules.shown_position()),
            movable: game.handling_side().map_or(PointSet::EMPTY, |side| rules.position().side(side)),
            setup: Some(**rules.shown_position()),
        }
    });
}
