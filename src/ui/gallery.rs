//! The scroll's paintings as textures. Each is painted in the background when it is needed, and dropped when it is not.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::{Res, ResMut, Resource, World};
use bevy_egui::egui::{
    Color32, ColorImage, Mesh, Painter, Pos2, Rect, TextureHandle, TextureOptions, emath::GuiRounding, epaint::Vertex,
    pos2,
};
use xiangqi_scroll::HEIGHT;

use super::{
    canvas::Canvas,
    opaque,
    theme::{faded, hex},
};
use crate::{
    frame::Pacing,
    platform::{BackgroundTasks, paint_scroll},
};

const SILK: Color32 = hex(0xe7d2a0);
/// A taller painting than this is stretched, since it would cost too much time and memory.
const MOST_PIXELS: f32 = 1_000.0;
const PAINTERS: usize = 2;
const FADE_SECONDS: f32 = 0.15;
/// In the scroll's units, the colour fades over twice the first length, and its edge wanders by the second.
const FLOOD_EDGE: (f32, f32) = (55.0, 50.0);
const FLOOD_ROWS: u32 = 44;
const FLOOD_COLUMNS: u32 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Finish {
    Ink,
    Colour,
}

struct Hung {
    texture: TextureHandle,
    height: u32,
    opacity: f32,
}

#[derive(Clone, Copy)]
struct Wish {
    height: u32,
    is_in_sight: bool,
}

#[derive(Resource, Default)]
pub struct Gallery {
    hung: BTreeMap<(usize, Finish), Hung>,
    /// What the screens have asked for in this frame.
    wishes: BTreeMap<(usize, Finish), Wish>,
    being_painted: BTreeSet<usize>,
    is_waited_for: bool,
}

impl Gallery {
    /// Whether a painting that is in sight has yet to arrive.
    pub fn is_waited_for(&self) -> bool {
        self.is_waited_for
    }

    /// Paints a stretch into `frame`, in colour as far as the x of `front`, and in ink from there on.
    pub(super) fn paint(&mut self, painter: &Painter, stretch: usize, frame: Rect, front: f32) {
        let frame = frame.round_to_pixels(painter.pixels_per_point());
        let (painter, reach) = (painter.with_clip_rect(frame), flood_reach(frame));
        let finishes = self.wish(&painter, stretch, frame, front, true);
        let hung: Vec<_> =
            finishes.iter().filter_map(|&finish| Some((finish, self.hung.get(&(stretch, finish))?))).collect();
        if hung.len() < finishes.len() || hung.iter().any(|(_, hung)| hung.opacity < 1.0) {
            painter.rect_filled(frame, 0.0, SILK);
        }
        for (finish, hung) in hung {
            // Ink that lies under the colour is left out: on a processor, every pixel counts.
            let edge = (front - reach).clamp(frame.left(), frame.right()).round_to_pixels(painter.pixels_per_point());
            let (behind, ahead) = frame.split_left_right_at_x(edge);
            let (area, texture) = (if finish == Finish::Ink { ahead } else { behind }, hung.texture.id());
            if hung.opacity * painter.opacity() == 1.0 {
                opaque::paint(&painter, texture, frame, area);
            } else {
                let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
                painter.with_clip_rect(area).image(texture, frame, whole, faded(Color32::WHITE, hung.opacity));
            }
            if finish == Finish::Colour && ahead.is_positive() {
                let mut mesh = Mesh::with_texture(texture);
                add_flood(&mut mesh, frame, front, hung.opacity);
                painter.with_clip_rect(ahead).add(mesh);
            }
        }
    }

    /// Has a stretch painted that is about to come into sight.
    pub(super) fn prepare(&mut self, painter: &Painter, stretch: usize, frame: Rect, front: f32) {
        self.wish(painter, stretch, frame.round_to_pixels(painter.pixels_per_point()), front, false);
    }

    fn wish(&mut self, painter: &Painter, stretch: usize, frame: Rect, front: f32, is_in_sight: bool) -> Vec<Finish> {
        let height = (frame.height() * painter.pixels_per_point()).clamp(1.0, MOST_PIXELS).round() as u32;
        let reach = flood_reach(frame);
        let finishes = [(Finish::Ink, front - reach < frame.right()), (Finish::Colour, front + reach > frame.left())];
        let finishes: Vec<Finish> =
            finishes.into_iter().filter_map(|(finish, shows)| shows.then_some(finish)).collect();
        self.wishes.extend(finishes.iter().map(|&finish| ((stretch, finish), Wish { height, is_in_sight })));
        finishes
    }
}

fn flood_reach(frame: Rect) -> f32 {
    (FLOOD_EDGE.0 + FLOOD_EDGE.1) * frame.height() / HEIGHT
}

/// The colour's edge is ragged, like a wash that is still spreading.
fn add_flood(mesh: &mut Mesh, frame: Rect, front: f32, opacity: f32) {
    let scale = frame.height() / HEIGHT;
    for row in 0..=FLOOD_ROWS {
        let down = row as f32 / FLOOD_ROWS as f32;
        let wander = 0.55 * (7.0 * down + 1.0).sin() + 0.28 * (23.0 * down).sin() + 0.17 * (61.0 * down).sin();
        let (edge, fade) = (front + FLOOD_EDGE.1 * scale * wander, FLOOD_EDGE.0 * scale);
        for column in 0..FLOOD_COLUMNS {
            // The first column of vertices is where the solid colour ends, and the rest share the fade.
            let share = column.saturating_sub(1) as f32 / (FLOOD_COLUMNS - 2) as f32;
            let x = edge + fade * (2.0 * share - 1.0);
            let x = if column == 0 { front - flood_reach(frame) - 1.0 } else { x };
            let color = faded(Color32::WHITE, opacity * (1.0 - share).powi(2));
            let (pos, uv) =
                (pos2(x, frame.top() + down * frame.height()), pos2((x - frame.left()) / frame.width(), down));
            mesh.vertices.push(Vertex { pos, uv, color });
            if row > 0 && column > 0 {
                let (corner, above) = (row * FLOOD_COLUMNS + column, (row - 1) * FLOOD_COLUMNS + column);
                mesh.indices.extend([above - 1, above, corner - 1, corner - 1, above, corner]);
            }
        }
    }
}

/// What was last in sight is kept after its page has closed, so that the map is there at once after a stop.
pub(super) fn tend(
    mut gallery: ResMut<Gallery>,
    canvas: Res<Canvas>,
    tasks: Res<BackgroundTasks>,
    mut pacing: ResMut<Pacing>,
) {
    let wishes = std::mem::take(&mut gallery.wishes);
    if !wishes.is_empty() {
        gallery.hung.retain(|key, _| wishes.contains_key(key));
    }
    for hung in gallery.hung.values_mut().filter(|hung| hung.opacity < 1.0 && canvas.ctx.current_pass_index() == 0) {
        hung.opacity = (hung.opacity + pacing.step() / FADE_SECONDS).min(1.0);
        pacing.keep_animating();
    }
    let is_unmet =
        |(key, wish): &(&(usize, Finish), &Wish)| gallery.hung.get(key).is_none_or(|hung| hung.height != wish.height);
    let mut unmet: Vec<(usize, Wish)> = wishes.iter().filter(is_unmet).map(|(key, wish)| (key.0, *wish)).collect();
    gallery.is_waited_for = unmet.iter().any(|(_, wish)| wish.is_in_sight);
    // What is only near waits for what is in sight, and leaves a core to the drawing.
    let painters = if gallery.is_waited_for { PAINTERS } else { 1 };
    unmet.retain(|(_, wish)| wish.is_in_sight == gallery.is_waited_for);
    for (stretch, wish) in unmet {
        if gallery.being_painted.len() < painters && gallery.being_painted.insert(stretch) {
            let finishes: Vec<Finish> = wishes.keys().filter(|key| key.0 == stretch).map(|key| key.1).collect();
            let paint = async move || Some(images(paint_scroll(stretch, wish.height).await?, wish.height, &finishes));
            // A painting that has failed stays among those being painted, and so is not asked for again and again.
            tasks.run_async(paint, move |images, world| _ = images.map(|images| hang(world, stretch, wish, images)));
        }
    }
}

fn images([ink, colour]: [Vec<u8>; 2], height: u32, finishes: &[Finish]) -> Vec<(Finish, ColorImage)> {
    let size = [ink.len() / size_of::<Color32>() / height as usize, height as usize];
    let pixels = |finish| if finish == Finish::Ink { &ink } else { &colour };
    finishes.iter().map(|&finish| (finish, ColorImage::from_rgba_premultiplied(size, pixels(finish)))).collect()
}

fn hang(world: &mut World, stretch: usize, wish: Wish, images: Vec<(Finish, ColorImage)>) {
    let ctx = world.resource::<Canvas>().ctx.clone();
    let mut gallery = world.resource_mut::<Gallery>();
    gallery.being_painted.remove(&stretch);
    for (finish, image) in images {
        let is_first_sight = wish.is_in_sight && !gallery.hung.contains_key(&(stretch, finish));
        // A painting that has a texel for each pixel needs no filtering, which a processor is slow at.
        let options = if (wish.height as f32) < MOST_PIXELS { TextureOptions::NEAREST } else { TextureOptions::LINEAR };
        let texture = ctx.load_texture("painting", image, options);
        gallery
            .hung
            .insert((stretch, finish), Hung { texture, height: wish.height, opacity: f32::from(!is_first_sight) });
    }
}
