//! A position on a paper board.

use std::{collections::HashMap, io::Cursor};

use image::{DynamicImage, ImageFormat, ImageResult, RgbaImage};
use tiny_skia::{Color, FillRule, LineCap, Paint, PathBuilder, Pixmap, Stroke, Transform};
use xiangqi_record::Drawing;
use xiangqi_rules::{Move, Point, Setup, Side};
use xiangqi_words::PieceNames;

use crate::{Carving, Faces, drawings};

const DIAGRAM_STEP: u32 = 100;
/// In steps of the grid, as is every length here: from the picture's corner to the first point, and its size.
const MARGIN: [f32; 2] = [0.75, 1.05];
const SIZE: [f32; 2] = [9.5, 11.1];
const RADIUS: f32 = 0.44;

type Colour = [u8; 4];
const LAST_MOVE: Colour = [31, 127, 90, 255];
const BLACK: Colour = [0, 0, 0, 255];
const WHITE: Colour = [255; 4];

/// Each pair is for Red and for Black.
struct Palette {
    paper: Colour,
    ink: Colour,
    shadow: Colour,
    edge: Colour,
    disc: [Colour; 2],
    lacquer: [Colour; 2],
}

const ON_SCREEN: Palette = Palette {
    paper: [235, 209, 158, 255],
    ink: [74, 46, 22, 255],
    shadow: [60, 36, 10, 70],
    edge: [140, 102, 56, 255],
    disc: [[252, 240, 210, 255]; 2],
    lacquer: [[179, 30, 20, 255], [26, 24, 23, 255]],
};
/// As in a book, Black's pieces are white on black.
const IN_PRINT: Palette =
    Palette { paper: WHITE, ink: BLACK, shadow: [0; 4], edge: BLACK, disc: [WHITE, BLACK], lacquer: [BLACK, WHITE] };

#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub faces: Faces,
    pub names: PieceNames,
    pub near_side: Side,
}

/// As a PNG.
pub fn diagram(setup: &Setup, last: Option<Move>, look: Look) -> ImageResult<Vec<u8>> {
    marked_diagram(setup, last, &[], look)
}

/// As a PNG, with arrows and rings.
pub fn marked_diagram(setup: &Setup, last: Option<Move>, drawings: &[Drawing], look: Look) -> ImageResult<Vec<u8>> {
    png(image_of(Painter::new(look, DIAGRAM_STEP).marked_position(setup, last, drawings)))
}

pub(crate) fn printed_diagram(setup: &Setup, look: Look) -> ImageResult<Vec<u8>> {
    let picture = Painter::with_palette(look, DIAGRAM_STEP, &IN_PRINT).position(setup, None);
    png(image_of(picture).into_luma8().into())
}

fn image_of(picture: Pixmap) -> DynamicImage {
    RgbaImage::from_raw(picture.width(), picture.height(), picture.take())
        .expect("a pixmap has four bytes a pixel")
        .into()
}

fn png(image: DynamicImage) -> ImageResult<Vec<u8>> {
    let mut png = Cursor::new(Vec::new());
    image.write_to(&mut png, ImageFormat::Png)?;
    Ok(png.into_inner())
}

pub(crate) struct Painter {
    look: Look,
    palette: &'static Palette,
    step: f32,
    board: Pixmap,
    coverages: HashMap<Carving, Vec<f32>>,
}

fn paint([red, green, blue, alpha]: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

impl Painter {
    pub(crate) fn new(look: Look, step: u32) -> Painter {
        Painter::with_palette(look, step, &ON_SCREEN)
    }

    fn with_palette(look: Look, step: u32, palette: &'static Palette) -> Painter {
        let [width, height] = SIZE.map(|steps| (steps * step as f32) as u32);
        let mut board = Pixmap::new(width, height).expect("the size is not zero");
        let [red, green, blue, alpha] = palette.paper;
        board.fill(Color::from_rgba8(red, green, blue, alpha));
        let mut painter = Painter { look, palette, step: step as f32, board: board.clone(), coverages: HashMap::new() };
        painter.rule(&mut board);
        painter.letter(&mut board);
        Painter { board, ..painter }
    }

    pub(crate) fn position(&mut self, setup: &Setup, last: Option<Move>) -> Pixmap {
        let mut picture = self.board.clone();
        if let Some(last) = last {
            self.circle(&mut picture, self.spot(last.from()), 0.13, LAST_MOVE);
            self.circle(&mut picture, self.spot(last.to()), RADIUS + 0.06, LAST_MOVE);
        }
        setup.occupied().into_iter().for_each(|point| self.piece(&mut picture, setup, point, self.spot(point)));
        picture
    }

    pub(crate) fn marked_position(&mut self, setup: &Setup, last: Option<Move>, marks: &[Drawing]) -> Pixmap {
        let mut picture = self.position(setup, last);
        for &drawing in marks {
            let outline = drawings::outline(self.spot(drawing.from), self.spot(drawing.to));
            if let Some(outline) = outline.and_then(|outline| outline.transform(self.placing())) {
                let colour = paint(drawings::colour(drawing.pen));
                picture.fill_path(&outline, &colour, FillRule::EvenOdd, Transform::identity(), None);
            }
        }
        picture
    }

    pub(crate) fn spot(&self, point: Point) -> [f32; 2] {
        let seen = point.seen_by(self.look.near_side);
        [seen.file(), 9 - seen.rank()].map(f32::from)
    }

    /// Draws the piece that stands on `point`, wherever `spot` is.
    pub(crate) fn piece(&mut self, picture: &mut Pixmap, setup: &Setup, point: Point, spot: [f32; 2]) {
        let Some(piece) = setup.piece_at(point) else { return };
        let carving = match setup.is_face_down(point) {
            true => Carving::back(piece.side()),
            false => Carving::face(piece, self.look.faces, self.look.names),
        };
        self.circle(picture, [spot[0] + 0.01, spot[1] + 0.04], RADIUS, self.palette.shadow);
        self.circle(picture, spot, RADIUS, self.palette.edge);
        self.circle(picture, spot, RADIUS - 0.02, self.palette.disc[piece.side().index()]);
        self.carve(picture, carving, spot, 0.86, self.palette.lacquer[piece.side().index()]);
    }

    fn placing(&self) -> Transform {
        Transform::from_scale(self.step, self.step).pre_translate(MARGIN[0], MARGIN[1])
    }

    fn circle(&self, picture: &mut Pixmap, [x, y]: [f32; 2], radius: f32, colour: Colour) {
        if let Some(circle) = PathBuilder::from_circle(x, y, radius).and_then(|circle| circle.transform(self.placing()))
        {
            picture.fill_path(&circle, &paint(colour), FillRule::Winding, Transform::identity(), None);
        }
    }

    fn rule(&self, picture: &mut Pixmap) {
        let mut lines: Vec<[f32; 4]> = (0..10u8).map(f32::from).map(|y| [0.0, y, 8.0, y]).collect();
        lines.extend((0..9u8).map(f32::from).flat_map(|x| [[x, 0.0, x, 4.0], [x, 5.0, x, 9.0]]));
        lines.extend([0.0, 7.0].into_iter().flat_map(|y| [[3.0, y, 5.0, y + 2.0], [5.0, y, 3.0, y + 2.0]]));
        lines.extend(
            [0.0, 8.0, -0.1, 8.1].map(|x: f32| if x.fract() == 0.0 { [x, 4.0, x, 5.0] } else { [x, -0.1, x, 9.1] }),
        );
        lines.extend([-0.1, 9.1].map(|y| [-0.1, y, 8.1, y]));
        let mut path = PathBuilder::new();
        for [x, y, to_x, to_y] in lines {
            path.move_to(x, y);
            path.line_to(to_x, to_y);
        }
        if let Some(path) = path.finish().and_then(|path| path.transform(self.placing())) {
            let stroke = Stroke { width: 2.0, line_cap: LineCap::Square, ..Stroke::default() };
            picture.stroke_path(&path, &paint(self.palette.ink), &stroke, Transform::identity(), None);
        }
    }

    /// The river's name, and each side's numbers for the files, from its own right.
    fn letter(&mut self, picture: &mut Pixmap) {
        let river = "楚河漢界".chars().zip([1.5, 2.5, 5.5, 6.5]).map(|(letter, x)| (letter, [x, 4.5], 0.8));
        let numerals = if matches!(self.look.faces, Faces::Pictures | Faces::Names) {
            "123456789"
        } else {
            "一二三四五六七八九"
        };
        let near_side = self.look.near_side;
        let files = Side::ALL.into_iter().zip([numerals, "123456789"]).flat_map(|(side, numbers)| {
            let place =
                move |from_right: f32| if side == near_side { [8.0 - from_right, 9.76] } else { [from_right, -0.76] };
            numbers.chars().zip(0u8..).map(move |(letter, number)| (letter, place(number.into()), 0.42))
        });
        for (letter, spot, size) in river.chain(files) {
            Carving::letter(letter)
                .into_iter()
                .for_each(|carving| self.carve(picture, carving, spot, size, self.palette.ink));
        }
    }

    /// A carving has one size in a picture, and lies wholly inside it.
    fn carve(&mut self, picture: &mut Pixmap, carving: Carving, spot: [f32; 2], size: f32, colour: Colour) {
        let (pixels, width) = ((size * self.step / 2.0).round() as usize * 2, picture.width() as usize);
        let [left, top] = [0, 1].map(|axis| ((spot[axis] + MARGIN[axis]) * self.step).round() as usize - pixels / 2);
        let data = picture.data_mut().as_chunks_mut::<4>().0;
        for (at, &share) in self.coverages.entry(carving).or_insert_with(|| carving.coverage(pixels)).iter().enumerate()
        {
            let pixel = &mut data[(top + at / pixels) * width + left + at % pixels];
            *pixel = [0, 1, 2, 3]
                .map(|part| (f32::from(pixel[part]) * (1.0 - share) + f32::from(colour[part]) * share).round() as u8);
        }
    }
}
