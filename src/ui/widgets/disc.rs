//! A piece as a small picture, with the same face as on the board.

use bevy_egui::egui::{
    Color32, ColorImage, Context, Id, Painter, Pos2, Rect, Stroke, TextureHandle, TextureOptions, Vec2,
    emath::GuiRounding, pos2,
};
use xiangqi_pictures::Carving;
use xiangqi_words::PieceNames;

use crate::{
    board::Face,
    settings::Faces,
    ui::theme::{IVORY, IVORY_EDGE, lacquer},
};

/// Below this diameter a name cannot be read, and its picture stands in.
const SMALLEST_WITH_NAME: f32 = 40.0;

#[derive(Clone, Copy)]
pub(in crate::ui) struct Disc {
    face: Face,
    faces: Faces,
    names: PieceNames,
}

impl Disc {
    pub(in crate::ui) fn new(face: impl Into<Face>, faces: Faces, names: PieceNames) -> Disc {
        Disc { face: face.into(), faces, names }
    }

    pub(in crate::ui) fn paint(self, painter: &Painter, centre: Pos2, diameter: f32) {
        self.paint_in(painter, centre, diameter, [IVORY, lacquer(self.face.side())]);
    }

    pub(in crate::ui) fn paint_in(
        self,
        painter: &Painter,
        centre: Pos2,
        diameter: f32,
        [body, face_colour]: [Color32; 2],
    ) {
        let faces =
            if self.faces == Faces::Names && diameter < SMALLEST_WITH_NAME { Faces::Pictures } else { self.faces };
        let scale = painter.pixels_per_point();
        let pixels = (diameter * scale / 2.0).round() * 2.0;
        let area = Rect::from_center_size(centre.round_to_pixels(scale), Vec2::splat(pixels / scale));
        painter.circle(area.center(), diameter / 2.0, body, Stroke::new((diameter / 40.0).max(0.8), IVORY_EDGE));
        let carving = match self.face {
            Face::Up(piece) => Carving::face(piece, faces, self.names),
            Face::Down(side) => Carving::back(side),
        };
        let face = texture(painter.ctx(), carving, pixels as usize);
        painter.image(face.id(), area, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), face_colour);
    }
}

/// A face is drawn once for each size, pixel for pixel, so that it is sharp at any scale factor.
fn texture(ctx: &Context, carving: Carving, pixels: usize) -> TextureHandle {
    let id = Id::new((carving, pixels));
    ctx.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        // Blending is linear, in which a half-covered pixel of dark on pale looks too pale.
        let white = carving
            .coverage(pixels)
            .into_iter()
            .map(|share| Color32::from_white_alpha((share * (1.6 - 0.6 * share) * 255.0) as u8));
        let texture = ctx.load_texture("face", ColorImage::new([pixels; 2], white.collect()), TextureOptions::LINEAR);
        ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    })
}
