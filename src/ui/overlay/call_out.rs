//! A word written on a stroke of ink over the board, where it hides the least.

use bevy::math::{
    Vec3,
    curve::{Curve, EaseFunction},
};
use bevy::prelude::Res;
use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, Vec2, pos2, vec2};
use xiangqi_coach::name_mate;
use xiangqi_rules::{PointSet, Side};

use crate::{
    board::{CallOut, CurrentCallOut, Occasion, home_position, point_centre, when_leaning},
    frame::BoardOrientation,
    play::Rules,
    settings::Settings,
    ui::{
        canvas::Canvas,
        phrases::players,
        theme::{ACCENT, GOLD, IVORY, bold, brush, lacquer},
        vocabulary::Vocabulary,
        widgets::fitted,
    },
};

const STROKE_SECONDS: f32 = 0.16;
const FADE_SECONDS: f32 = 0.2;
const BRISTLES: u8 = 44;

pub(super) fn show(
    canvas: Res<Canvas>,
    words: Res<Vocabulary>,
    current: Res<CurrentCallOut>,
    rules: Res<Rules>,
    settings: Res<Settings>,
    orientation: Res<BoardOrientation>,
) {
    let Some(call_out) = current.get() else { return };
    let layout = &canvas.layout;
    let (name, ink, size) = match call_out.occasion {
        Occasion::Capture => ("call-capture", lacquer(Side::Black), 0.72),
        Occasion::Check => ("call-check", ACCENT, 0.8),
        Occasion::Mate => ("call-mate", ACCENT, 1.15),
        Occasion::Stalemate => ("call-stalemate", ACCENT, 1.15),
    };
    let on_screen = |spot: Vec3| {
        let spot = home_position(spot, settings.view, *orientation, layout.board_frame()) / layout.zoom;
        pos2(spot.x, spot.y)
    };
    let step = on_screen(Vec3::ZERO).distance(on_screen(Vec3::X));
    let centre = on_screen(clearest_spot(&rules, call_out));
    let centre = centre.max(layout.board.min + Vec2::splat(90.0)).min(layout.board.max - Vec2::splat(90.0));

    let mut painter = canvas.ui("brush stroke", layout.board).painter_at(layout.board);
    painter.set_opacity((call_out.time_left() / FADE_SECONDS).min(1.0).powi(2));
    let word = painter.layout_no_wrap(
        words.get(&format!("{name}-written")),
        brush((size * step).clamp(8.0, 96.0).round()),
        IVORY,
    );
    let caption =
        players::mate_name(&words, &rules).filter(|_| call_out.ends_the_game()).unwrap_or_else(|| words.get(name));
    let caption = (caption != word.text()).then(|| {
        let colour = if ink == ACCENT { IVORY } else { GOLD };
        fitted(&painter, &caption, bold((0.25 * size * step).clamp(12.0, 22.0).round()), colour, 5.0 * step)
    });
    let caption_size = caption.as_ref().map_or(Vec2::ZERO, |caption| caption.size());
    let writing =
        Rect::from_center_size(centre, vec2(word.size().x.max(caption_size.x), 0.92 * word.size().y + caption_size.y));

    let stroke = writing.expand2(vec2(0.75, 0.13) * step);
    let drawn = EaseFunction::CubicOut.sample_clamped(call_out.age / STROKE_SECONDS);
    paint_stroke(&painter, stroke, ink, drawn, call_out.point.index() as u64);
    // The word appears behind the brush.
    let painter = painter.with_clip_rect(stroke.expand(step).with_max_x(stroke.left() + drawn * stroke.width()));
    painter.galley(
        Align2::CENTER_TOP.anchor_size(writing.center_top() - vec2(0.0, 0.05 * word.size().y), word.size()).min,
        word,
        IVORY,
    );
    if let Some(caption) = caption {
        painter.galley(Align2::CENTER_BOTTOM.anchor_size(writing.center_bottom(), caption.size()).min, caption, IVORY);
    }
}

/// The spot that is furthest from the pieces that matter. While play goes on, it keeps to the river.
fn clearest_spot(rules: &Rules, call_out: CallOut) -> Vec3 {
    let mate = rules.moves().last().and_then(|&last| name_mate(rules.position(), last));
    let in_focus = mate.map_or(PointSet::EMPTY, |mate| mate.pieces) | call_out.point;
    let (rows, reach): (&[f32], f32) = if call_out.ends_the_game() { (&[-2.6, 2.6, 0.0], 2.4) } else { (&[0.0], 2.0) };
    // At a mate the camera leans in, and the pieces move under the word.
    let lean_towards = call_out.ends_the_game().then(|| point_centre(call_out.point));
    let seen_at = |point| lean_towards.map_or(point_centre(point), |mate| when_leaning(point_centre(point), mate));
    // The stroke is twice as wide as it is tall, and beyond some distance any spot will do.
    let clearance = |spot: &Vec3| {
        let gaps = in_focus.into_iter().map(|point| ((seen_at(point) - *spot) * Vec3::new(0.5, 0.0, 1.0)).length());
        gaps.fold(0.8 * reach, f32::min)
    };
    let spots = rows.iter().flat_map(|&z| [reach, -reach, 0.0].map(|x| Vec3::new(x, 0.0, z)));
    spots.max_by(|a, b| clearance(a).total_cmp(&clearance(b))).unwrap_or_default()
}

/// Paints a loaded brush that is set down at the left and runs dry at the right, with the drops that it throws.
fn paint_stroke(painter: &Painter, area: Rect, ink: Color32, drawn: f32, seed: u64) {
    let mut rng = fastrand::Rng::with_seed(seed);
    let at = |along: f32, across: f32| -> Pos2 {
        let (rise, swell) = (0.09 * (0.5 - along), 1.04 - 0.5 * (along - 0.42).powi(2));
        area.lerp_inside(vec2(along, 0.5 + rise + swell * across))
    };
    for bristle in 0..=BRISTLES {
        let across = f32::from(bristle) / f32::from(BRISTLES) - 0.5;
        let edge = (2.0 * across).powi(4);
        let start = 0.03 * rng.f32() + 0.14 * edge - 0.05 * across;
        let end = (1.1 - 0.2 * rng.f32().sqrt() - 0.22 * edge * rng.f32()).min(1.1 * drawn);
        if end > start {
            let path = (0..=8u8).map(|part| at(start + (end - start) * f32::from(part) / 8.0, across)).collect();
            painter.line(path, Stroke::new(area.height() / f32::from(BRISTLES) * (1.9 - 0.9 * edge), ink));
        }
    }
    for _ in 0..14 {
        let (along, size, side) = (1.25 * rng.f32() - 0.1, rng.f32().powi(3), if rng.bool() { 1.0 } else { -1.0 });
        let spot = at(along, side * (0.52 + 0.24 * rng.f32() * drawn));
        if along < 1.2 * drawn {
            painter.circle_filled(spot, area.height() * (0.008 + 0.035 * size), ink);
        }
    }
}
