//! Turns Bevy's picking events into presses, drags and releases on the board, or on the table round it.

use bevy::{
    ecs::system::SystemParam,
    picking::{
        events::{Move, Press, Release},
        pointer::PointerPress,
    },
    prelude::*,
};
use xiangqi_rules::{Move as Stroke, Point};

use super::{BoardPointer, Sketch};
use crate::{
    board::{
        BoardCamera, Place, Tint,
        measures::{PIECE_HEIGHT, point_near},
    },
    game::{GameSystems, Orbit, Premove, Screen, Selection, Stage},
};

/// A press that wanders no further than this many logical pixels is a click.
const DRAG_THRESHOLD: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(MeshPickingPlugin)
        .insert_resource(MeshPickingSettings { require_markers: true, ..default() })
        .register_required_components::<BoardCamera, MeshPickingCamera>()
        .init_resource::<Gesture>()
        .add_message::<TableDrag>()
        .add_observer(press)
        .add_observer(travel)
        .add_observer(release)
        .add_systems(Update, notice_lost_pointer.before(GameSystems::Request));
}

/// A drag that began on no piece, in logical pixels since the last.
#[derive(Message)]
pub(super) struct TableDrag(pub(super) Vec2);

#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum Gesture {
    #[default]
    None,
    OnBoard {
        pressed_at: Vec2,
        is_drag: bool,
    },
    OnTable {
        last_at: Vec2,
        is_drag: bool,
    },
    Sketching {
        stroke: Stroke,
        tint: Tint,
    },
}

#[derive(SystemParam)]
struct Aim<'w, 's> {
    camera: Single<'w, 's, (&'static Camera, &'static GlobalTransform), With<BoardCamera>>,
    meshes: MeshRayCast<'w, 's>,
    places: Query<'w, 's, &'static Place>,
}

impl Aim<'_, '_> {
    fn ray(&self, pixel: Vec2) -> Option<Ray3d> {
        self.camera.0.viewport_to_world(self.camera.1, pixel).ok()
    }

    fn on_plane(&self, pixel: Vec2, level: f32) -> Option<Vec2> {
        let ray = self.ray(pixel)?;
        Some(ray.get_point(ray.intersect_plane(Vec3::Y * level, InfinitePlane3d::new(Vec3::Y))?).xz())
    }

    /// An event's own hit is for where the pointer ended the frame, which in a slow frame may be far off.
    fn point(&mut self, pixel: Vec2) -> Option<Point> {
        let (ray, places) = (self.ray(pixel)?, &self.places);
        let is_piece = |entity| places.contains(entity);
        let piece =
            self.meshes.cast_ray(ray, &MeshRayCastSettings::default().with_filter(&is_piece)).first().map(|hit| hit.0);
        piece.and_then(|piece| places.get(piece).ok()?.point()).or_else(|| point_near(self.on_plane(pixel, 0.0)?))
    }

    fn hand(&self, pixel: Vec2) -> Option<Vec2> {
        self.on_plane(pixel, PIECE_HEIGHT * 0.6)
    }
}

/// An event bubbles from what was hit up to the window, and is wanted once.
fn pixel_of<E: std::fmt::Debug + Clone + Reflect>(event: &On<Pointer<E>>) -> Option<Vec2> {
    (event.entity == event.original_event_target()).then_some(event.pointer_location.position)
}

fn press(
    event: On<Pointer<Press>>,
    mut aim: Aim,
    mut gesture: ResMut<Gesture>,
    mut stage: ResMut<Stage>,
    selection: Res<Selection>,
    premove: Res<Premove>,
    keys: Res<ButtonInput<KeyCode>>,
    screen: Res<State<Screen>>,
    mut board: MessageWriter<BoardPointer>,
) {
    let Some(pixel) = pixel_of(&event).filter(|&pixel| *screen == Screen::Game && stage.takes_pointer_at(pixel)) else {
        return;
    };
    let point = aim.point(pixel);
    let is_on_piece = aim.places.iter().any(|place| place.point().is_some() && place.point() == point);
    let is_play = is_on_piece || (selection.held.is_some() && point.is_some());
    *gesture = match event.button {
        PointerButton::Primary if is_play => Gesture::OnBoard { pressed_at: pixel, is_drag: false },
        // The same button first puts down what is in hand.
        PointerButton::Secondary => {
            point.filter(|_| selection.held.is_none() && premove.get().is_none()).map_or(Gesture::None, |point| {
                Gesture::Sketching { stroke: Stroke::new(point, point), tint: tint_of(&keys) }
            })
        }
        _ => Gesture::OnTable { last_at: pixel, is_drag: false },
    };
    match event.button {
        PointerButton::Primary => _ = board.write(BoardPointer::Press(point)),
        PointerButton::Secondary => _ = board.write(BoardPointer::Cancel),
        PointerButton::Middle => {}
    }
    if event.count == 2 && point.is_none() {
        stage.orbit = Orbit::default();
    }
}

fn tint_of(keys: &ButtonInput<KeyCode>) -> Tint {
    use KeyCode::{AltLeft, AltRight, ControlLeft, ControlRight, ShiftLeft, ShiftRight};
    match (keys.any_pressed([ShiftLeft, ShiftRight, ControlLeft, ControlRight]), keys.any_pressed([AltLeft, AltRight]))
    {
        (false, false) => Tint::Jade,
        (true, false) => Tint::Red,
        (false, true) => Tint::Blue,
        (true, true) => Tint::Gold,
    }
}

fn travel(
    event: On<Pointer<Move>>,
    mut aim: Aim,
    mut gesture: ResMut<Gesture>,
    stage: Res<Stage>,
    screen: Res<State<Screen>>,
    mut board: MessageWriter<BoardPointer>,
    mut table: MessageWriter<TableDrag>,
    mut sketches: MessageWriter<Sketch>,
) {
    let Some(pixel) = pixel_of(&event).filter(|_| *screen == Screen::Game) else { return };
    match &mut *gesture {
        Gesture::None => {
            board.write(BoardPointer::Hover(aim.point(pixel).filter(|_| stage.takes_pointer_at(pixel))));
        }
        Gesture::OnBoard { pressed_at, is_drag } => {
            *is_drag |= pressed_at.distance(pixel) > DRAG_THRESHOLD;
            board.write_batch(aim.hand(pixel).filter(|_| *is_drag).map(BoardPointer::Drag));
        }
        Gesture::Sketching { stroke, tint } => {
            *stroke = Stroke::new(stroke.from(), aim.point(pixel).unwrap_or(stroke.to()));
            sketches.write(Sketch { stroke: *stroke, tint: *tint, is_finished: false });
        }
        Gesture::OnTable { last_at, is_drag } => {
            *is_drag |= last_at.distance(pixel) > DRAG_THRESHOLD;
            if *is_drag {
                table.write(TableDrag(pixel - std::mem::replace(last_at, pixel)));
            }
        }
    }
}

fn release(
    event: On<Pointer<Release>>,
    mut gesture: ResMut<Gesture>,
    mut board: MessageWriter<BoardPointer>,
    mut sketches: MessageWriter<Sketch>,
) {
    match pixel_of(&event).map(|_| std::mem::take(&mut *gesture)) {
        Some(Gesture::OnBoard { .. }) => _ = board.write(BoardPointer::Release),
        Some(Gesture::Sketching { stroke, tint }) => _ = sketches.write(Sketch { stroke, tint, is_finished: true }),
        _ => {}
    }
}

/// A button that is let go outside the window releases over nothing, so no event says so.
fn notice_lost_pointer(
    pointers: Query<&PointerPress>,
    mut left: MessageReader<CursorLeft>,
    mut gesture: ResMut<Gesture>,
    mut board: MessageWriter<BoardPointer>,
) {
    if *gesture != Gesture::None && !pointers.iter().any(PointerPress::is_any_pressed) {
        *gesture = Gesture::None;
        board.write(BoardPointer::Release);
    }
    if left.read().count() > 0 && *gesture == Gesture::None {
        board.write(BoardPointer::Hover(None));
    }
}
