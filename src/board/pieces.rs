//! The one system that makes the entities mirror the view of a game, whatever changed it.

use bevy::prelude::*;
use xiangqi_rules::{Move, Point};

use super::{
    flight::Flight,
    motion::{Flights, Pose},
    piece::Piece,
    places::{self, Place},
    stance::Stance,
    turning::Showing,
    view::{Arrangement, BoardView, ShownMove},
    viewpoint::Viewpoint,
};

/// A jump of more moves than this is not acted out: every piece just glides to its place.
const MOST_ACTED_MOVES: usize = 2;

type Pieces<'w, 's> =
    Query<'w, 's, (Entity, &'static mut Piece, &'static mut Place, &'static mut Flights, &'static Pose)>;

pub(super) fn reconcile(
    view: Res<BoardView>,
    viewpoint: Res<Viewpoint>,
    mut mirrored: Local<Option<BoardView>>,
    mut pieces: Pieces,
    mut commands: Commands,
) {
    let earlier = mirrored.replace(view.clone());
    match earlier {
        _ if view.is_loose => {}
        None => deal(&view, false, &pieces, &mut commands),
        Some(earlier) if earlier.game_number != view.game_number || earlier.is_loose => {
            deal(&view, true, &pieces, &mut commands);
        }
        Some(earlier) if earlier.start != view.start => follow_new_start(&earlier, &view, &mut pieces, &mut commands),
        Some(earlier) if earlier.moves != view.moves => {
            follow_moves(&earlier.moves, &view, viewpoint.has_figures(), &mut pieces)
        }
        Some(_) => {}
    }
}

/// How long it is until every move so far has struck. Nothing waits for a victim that is on its way to a tray.
fn time_to_strike(pieces: &Pieces) -> f32 {
    let on_board = pieces.iter().filter(|(_, _, place, ..)| place.point().is_some());
    on_board.map(|(.., flights, _)| flights.time_to_strike()).fold(0.0, f32::max)
}

fn follow_moves(earlier: &[ShownMove], view: &BoardView, has_figures: bool, pieces: &mut Pieces) {
    let shown = &view.moves[..];
    let backlog = time_to_strike(pieces);
    let is_step = earlier.len().abs_diff(shown.len()) <= MOST_ACTED_MOVES && backlog < Flights::LONGEST_BACKLOG;
    if is_step && shown.starts_with(earlier) {
        for ply in earlier.len()..shown.len() {
            act_out(pieces, &view.start, &shown[..=ply], Direction::Forwards, has_figures);
        }
    } else if is_step && earlier.starts_with(shown) {
        for ply in (shown.len()..earlier.len()).rev() {
            act_out(pieces, &view.start, &earlier[..=ply], Direction::Backwards, has_figures);
        }
    }
    let places = places::after(&view.start, shown);
    for (_, mut piece, mut place, mut flights, pose) in pieces {
        let (target, face) = places[&piece.origin];
        piece.face = face;
        if place.set_if_neq(target) || (!is_step && flights.is_busy()) {
            flights.replace(Flight::glide(pose.base, target));
        }
    }
}

/// A move that is given as odds changes a game's start, and so does an exercise that goes on from where it has got to.
fn follow_new_start(earlier: &BoardView, view: &BoardView, pieces: &mut Pieces, commands: &mut Commands) {
    if earlier.moves == view.moves
        && let Some(mv) = single_move(&earlier.start, &view.start)
    {
        shift_origin(pieces, mv);
    } else if view.moves.is_empty() && earlier.faces() == view.start {
        start_from_here(pieces, commands);
    } else {
        deal(view, false, pieces, commands);
    }
}

fn single_move(before: &Arrangement, after: &Arrangement) -> Option<Move> {
    let changes = Point::all().filter(|point| before.get(point) != after.get(point)).count();
    let from = before.keys().find(|point| !after.contains_key(point))?;
    let to = after.keys().find(|point| !before.contains_key(point))?;
    (changes == 2 && before[from] == after[to]).then(|| Move::new(*from, *to))
}

/// What was captured leaves the tray.
fn start_from_here(pieces: &mut Pieces, commands: &mut Commands) {
    for (entity, mut piece, place, ..) in pieces {
        match place.point() {
            Some(point) => piece.origin = point,
            None => lift_away(commands, entity),
        }
    }
}

fn shift_origin(pieces: &mut Pieces, mv: Move) {
    if let Some((_, mut piece, mut place, mut flights, _)) =
        pieces.iter_mut().find(|(_, piece, ..)| piece.origin == mv.from())
    {
        piece.origin = mv.to();
        *place = Place::Board(mv.to());
        flights.push(Flight::of_odds_move(mv), 0.0);
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    Forwards,
    Backwards,
}

/// Plays the last move of `line`, once the moves before it have landed.
fn act_out(pieces: &mut Pieces, start: &Arrangement, line: &[ShownMove], direction: Direction, has_figures: bool) {
    let Some((&last, leading)) = line.split_last() else { return };
    let places = places::after(start, if direction == Direction::Forwards { line } else { leading });
    let delay = time_to_strike(pieces);
    let is_dragged =
        pieces.iter().any(|(_, _, place, _, pose)| place.point() == Some(last.mv.from()) && pose.is_in_hand);
    let (mover, aftermath) = match direction {
        Direction::Forwards if last.turned.is_some() => (Flight::of_turning(last), None),
        Direction::Forwards if is_dragged => (Flight::from_hand(last), None),
        Direction::Forwards if has_figures && last.victim.is_some() => Flight::of_attack(last),
        Direction::Forwards => (Flight::of_move(last), None),
        Direction::Backwards => (Flight::of_take_back(last), None),
    };
    let taken = |from, to| if has_figures { Flight::knocked_flying(to) } else { Flight::tumble(from, to) };
    for (_, mut piece, mut place, mut flights, _) in pieces {
        let (from, (to, face)) = (*place, places[&piece.origin]);
        let earlier = Some(std::mem::replace(&mut piece.face, face)).filter(|&earlier| earlier != face);
        match (from, to) {
            _ if from == to => continue,
            (Place::Board(_), Place::Board(_)) => {
                flights.push(mover.turning_from(earlier), if is_dragged { 0.0 } else { delay });
                aftermath.into_iter().for_each(|flight| flights.push(flight, 0.0));
            }
            (Place::Board(_), _) => {
                flights.push(taken(from, to).turning_from(earlier), delay + mover.time_to_contact())
            }
            _ => flights.push(Flight::glide(from.base(), to).turning_from(earlier), delay + 0.05),
        }
        *place = to;
    }
}

/// Replaces every piece. The new ones may drop in, from each general outwards.
fn deal(view: &BoardView, is_animated: bool, pieces: &Pieces, commands: &mut Commands) {
    for (entity, ..) in pieces {
        lift_away(commands, entity);
    }
    let places = places::after(&view.start, &view.moves);
    for &origin in view.start.keys() {
        let (place, face) = places[&origin];
        let from_palace = place.base().xz().abs().distance(Vec2::new(0.0, 4.5));
        spawn(commands, Piece::new(face, origin), place, is_animated.then_some(0.1 + 0.11 * from_palace));
    }
}

/// With a delay, the piece drops onto its place after that many seconds.
pub(super) fn spawn(commands: &mut Commands, piece: Piece, place: Place, delay: Option<f32>) {
    let mut flights = Flights::default();
    if let Some(delay) = delay {
        flights.push(Flight::deal(place), delay);
    }
    commands.spawn((
        piece,
        place,
        flights,
        Pose::resting(place, delay.is_none()),
        Stance::default(),
        Showing::at_rest(piece.face),
    ));
}

/// A piece with no place rises and fades, and is then despawned.
pub(super) fn lift_away(commands: &mut Commands, piece: Entity) {
    commands.entity(piece).remove::<(Place, Flights, Pickable)>();
}
