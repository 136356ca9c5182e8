//! The one system that makes the entities mirror the position on show, whatever changed it.

use bevy::{platform::collections::HashMap, prelude::*};
use xiangqi_rules::{Move, Point, Position};

use super::{
    BoardSystems, Place,
    flight::Flight,
    motion::{Flights, Pose},
    places,
};
use crate::game::{Mode, Rules};

/// A jump of more moves than this is not acted out: every piece just glides to its place.
const MOST_ACTED_MOVES: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        reconcile
            .run_if(resource_changed::<Rules>)
            .run_if(not(resource_equals(Mode::Edit)))
            .in_set(BoardSystems::Reconcile),
    );
}

#[derive(Component, Clone, Copy, Debug)]
#[require(Transform, Flights)]
pub struct Piece {
    pub piece: xiangqi_rules::Piece,
    /// Where it started, which tells it from its twin.
    pub(super) origin: Point,
    /// Chooses its grain, and how far off true it lies.
    pub(super) seed: u8,
}

/// The game, and the line of it, that the entities show.
#[derive(Default)]
struct Mirrored {
    game_number: Option<u64>,
    start: Option<Position>,
    moves: Vec<Move>,
}

type Pieces<'w, 's> =
    Query<'w, 's, (Entity, &'static mut Piece, &'static mut Place, &'static mut Flights, &'static Pose)>;

fn reconcile(rules: Res<Rules>, mut mirrored: Local<Mirrored>, mut pieces: Pieces, mut commands: Commands) {
    let (positions, shown) = (rules.arbiter().positions(), rules.shown_moves());
    let start = &positions[0];
    let places = places::after(start, shown);
    let earlier = std::mem::replace(&mut mirrored.moves, shown.to_vec());
    let previous_game = mirrored.game_number.replace(rules.game_number());
    let earlier_start = mirrored.start.replace(*start);
    let is_new_game = previous_game != Some(rules.game_number());
    if is_new_game || earlier_start != Some(*start) {
        // A move that is given as odds changes the start itself.
        let odds_move =
            earlier_start.filter(|_| !is_new_game && earlier == shown).and_then(|earlier| single_move(&earlier, start));
        if let Some(mv) = odds_move {
            return shift_origin(&mut pieces, mv);
        }
        let reached =
            earlier_start.map(|start| earlier.iter().fold(start, |position, &mv| position.play_unchecked(mv)));
        if !is_new_game && shown.is_empty() && reached.is_some_and(|reached| reached.pieces().eq(start.pieces())) {
            return start_from_here(&mut pieces, &mut commands);
        }
        pieces.iter().for_each(|(entity, ..)| lift_away(&mut commands, entity));
        return spawn(&mut commands, start, &places, is_new_game && previous_game.is_some());
    }
    if earlier == shown {
        return;
    }

    let backlog = pieces.iter().map(|(.., flights, _)| flights.time_left()).fold(0.0, f32::max);
    let is_step = earlier.len().abs_diff(shown.len()) <= MOST_ACTED_MOVES && backlog < Flights::LONGEST_BACKLOG;
    if is_step && shown.starts_with(&earlier) {
        (earlier.len()..shown.len()).for_each(|ply| act_out(&mut pieces, start, &shown[..=ply], true));
    } else if is_step && earlier.starts_with(shown) {
        (shown.len()..earlier.len()).rev().for_each(|ply| act_out(&mut pieces, start, &earlier[..=ply], false));
    }
    for (_, piece, mut place, mut flights, pose) in &mut pieces {
        let target = places[&piece.origin];
        if place.set_if_neq(target) || (!is_step && flights.is_busy()) {
            flights.replace(Flight::glide(pose.base, target));
        }
    }
}

fn single_move(before: &Position, after: &Position) -> Option<Move> {
    let changes = Point::all().filter(|&point| before.piece_at(point) != after.piece_at(point)).count();
    let (from, to) = (before.occupied() - after.occupied(), after.occupied() - before.occupied());
    Some(Move::new(from.first()?, to.first()?)).filter(|_| changes == 2)
}

/// An exercise goes on from the position that it has reached, and what was captured leaves the tray.
fn start_from_here(pieces: &mut Pieces, commands: &mut Commands) {
    for (entity, mut piece, place, ..) in pieces {
        match place.point() {
            Some(point) => piece.origin = point,
            None => lift_away(commands, entity),
        }
    }
}

fn shift_origin(pieces: &mut Pieces, mv: Move) {
    for (_, mut piece, mut place, mut flights, _) in
        pieces.iter_mut().filter(|(_, piece, ..)| piece.origin == mv.from())
    {
        (piece.origin, *place) = (mv.to(), Place::Board(mv.to()));
        flights.push(Flight::of_odds_move(mv), 0.0);
    }
}

/// Plays the last move of `line`, forwards or backwards, once the moves before it have landed.
fn act_out(pieces: &mut Pieces, start: &Position, line: &[Move], forwards: bool) {
    let Some((&mv, leading)) = line.split_last() else { return };
    let before = leading.iter().fold(*start, |position, &mv| position.play_unchecked(mv));
    let places = places::after(start, if forwards { line } else { leading });
    let on_board = pieces.iter().filter(|(_, _, place, ..)| place.point().is_some());
    let delay = on_board.map(|(.., flights, _)| flights.time_left()).fold(0.0, f32::max);
    let is_dragged = pieces.iter().any(|(_, _, place, _, pose)| place.point() == Some(mv.from()) && pose.is_in_hand);
    let mover = match (forwards, is_dragged) {
        (true, true) => Flight::from_hand(&before, mv),
        (true, false) => Flight::of_move(&before, mv),
        (false, _) => Flight::of_take_back(&before, mv),
    };
    for (_, piece, mut place, mut flights, _) in pieces {
        let (from, to) = (*place, places[&piece.origin]);
        match (from, to) {
            _ if from == to => continue,
            (Place::Board(_), Place::Board(_)) => flights.push(mover, if is_dragged { 0.0 } else { delay }),
            (Place::Board(_), _) => flights.push(Flight::tumble(from, to), delay + mover.time_to_contact()),
            _ => flights.push(Flight::glide(from.base(), to), delay + 0.05),
        }
        *place = to;
    }
}

fn spawn(commands: &mut Commands, start: &Position, places: &HashMap<Point, Place>, is_dealt: bool) {
    for (origin, piece) in start.pieces() {
        let place = places[&origin];
        // From each general outwards.
        let from_palace = place.base().xz().abs().distance(Vec2::new(0.0, 4.5));
        spawn_one(commands, piece, origin, place, is_dealt.then_some(0.1 + 0.11 * from_palace));
    }
}

/// With a delay, it drops onto its place after that many seconds.
pub(super) fn spawn_one(
    commands: &mut Commands,
    piece: xiangqi_rules::Piece,
    origin: Point,
    place: Place,
    delay: Option<f32>,
) {
    let mut flights = Flights::default();
    delay.into_iter().for_each(|delay| flights.push(Flight::deal(place), delay));
    let seed = (origin.index() as u8).wrapping_mul(167).wrapping_add(13);
    commands.spawn((Piece { piece, origin, seed }, place, flights, Pose::resting(place, delay.is_none())));
}

/// A piece with no place rises and fades, and is then despawned.
pub(super) fn lift_away(commands: &mut Commands, piece: Entity) {
    commands.entity(piece).remove::<(Place, Flights, Pickable)>();
}
