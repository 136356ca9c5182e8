//! One atlas of everything that is cut into the set, as signed distances, so that it is sharp at any size.
//!
//! Rows 0 to 4 hold the faces of each style, in the order of `Piece::index`; the board's lettering follows, and then the two backs.
//! crates/pictures/src/carvings.rs reads this layout.

mod backs;
mod canvas;
mod icon;
mod lettering;
mod pictograms;

use std::path::Path;

use anyhow::{Context, Result};
use canvas::{CELL_PIXELS, Canvas, Tool};
use image::{GenericImage, GrayImage, RgbaImage};
use kurbo::{Affine, Circle, Rect, Shape};
use lettering::Typeface;
use xiangqi_rules::{Kind, Piece, Side};

const COLUMNS: u32 = 14;
const FACE_ROWS: u32 = 5;
const LETTERING: &str = "一二三四五六七八九楚河漢界0123456789abcdefghi";
/// Red's back is in this cell, and Black's in the next. The shader takes the even cells for Red's.
const BACKS: u32 = 104;

const TRADITIONAL: [[&str; 7]; 2] =
    [["帥", "仕", "相", "傌", "俥", "炮", "兵"], ["將", "士", "象", "馬", "車", "砲", "卒"]];
const SIMPLIFIED: [[&str; 7]; 2] =
    [["帅", "仕", "相", "马", "车", "炮", "兵"], ["将", "士", "象", "马", "车", "炮", "卒"]];
const MILITARY_NAMES: [&str; 7] = ["General", "Advisor", "Elephant", "Horse", "Chariot", "Cannon", "Soldier"];
const CHESS_NAMES: [&str; 7] = ["King", "Guard", "Bishop", "Knight", "Rook", "Cannon", "Pawn"];

const RING_RADIUS: f64 = 43.0;

fn read_font(fonts: &Path, name: &str) -> Result<Vec<u8>> {
    std::fs::read(fonts.join(name)).with_context(|| format!("cannot read the font {name}"))
}

/// Windows wants the icon at each size that it shows.
pub(crate) fn icon_for_windows(icon: &RgbaImage) -> Result<Vec<u8>> {
    let (mut sizes, mut file) = (ico::IconDir::new(ico::ResourceType::Icon), Vec::new());
    for pixels in [16, 24, 32, 48, 64, 256] {
        let picture = image::imageops::thumbnail(icon, pixels, pixels).into_raw();
        sizes.add_entry(ico::IconDirEntry::encode(&ico::IconImage::from_rgba_data(pixels, pixels, picture))?);
    }
    sizes.write(&mut file)?;
    Ok(file)
}

pub(crate) fn icon(fonts: &Path) -> Result<RgbaImage> {
    icon::draw(&Typeface::new(&read_font(fonts, "kai-bold.ttf")?)?)
}

pub(crate) fn atlas(fonts: &Path) -> Result<GrayImage> {
    let (kai, sans) = (read_font(fonts, "kai-bold.ttf")?, read_font(fonts, "sans-bold.otf")?);
    let (kai, sans) = (Typeface::new(&kai)?, Typeface::new(&sans)?);

    let rows = FACE_ROWS + (LETTERING.chars().count() as u32).div_ceil(COLUMNS);
    let mut atlas = GrayImage::new(COLUMNS * CELL_PIXELS, rows * CELL_PIXELS);
    let mut place = |cell: u32, canvas: Canvas| {
        atlas.copy_from(&canvas.distance_field(), cell % COLUMNS * CELL_PIXELS, cell / COLUMNS * CELL_PIXELS)
    };
    for piece in Side::ALL.into_iter().flat_map(|side| Kind::ALL.map(|kind| Piece::new(side, kind))) {
        let (side, kind) = (piece.side().index(), piece.kind().index());
        let faces = [
            character_face(&kai, TRADITIONAL[side][kind], Side::Red)?,
            character_face(&kai, SIMPLIFIED[side][kind], piece.side())?,
            picture_face(piece)?,
            name_face(&sans, piece, MILITARY_NAMES[kind])?,
            name_face(&sans, piece, CHESS_NAMES[kind])?,
        ];
        for (row, face) in (0..).zip(faces) {
            place(row * COLUMNS + piece.index() as u32, face)?;
        }
    }
    for (cell, letter) in (FACE_ROWS * COLUMNS..).zip(LETTERING.chars()) {
        let mut canvas = Canvas::new();
        let outline = if letter.is_ascii() {
            sans.outline(&letter.to_string(), 66.0)?
        } else {
            kai.outline(&letter.to_string(), 80.0)?
        };
        let centre = outline.bounding_box().center();
        let baseline = if letter.is_ascii() { 73.0 } else { 50.0 - centre.y };
        canvas.draw(Tool::Fill, &(Affine::translate((50.0 - centre.x, baseline)) * outline));
        place(cell, canvas)?;
    }
    for side in Side::ALL {
        place(BACKS + side.index() as u32, backs::back(side))?;
    }
    Ok(atlas)
}

/// Where both sides share a drawing, Black's ring is doubled, so that colour is not the only difference.
fn ringed(side: Side) -> Canvas {
    let mut canvas = Canvas::new();
    let ring = |radius| Circle::new((50.0, 50.0), radius).to_path(0.01);
    match side {
        Side::Red => canvas.draw(Tool::Line(2.3), &ring(RING_RADIUS)),
        Side::Black => {
            [1.5, -2.3].into_iter().for_each(|offset| canvas.draw(Tool::Line(1.7), &ring(RING_RADIUS + offset)))
        }
    }
    canvas
}

fn character_face(kai: &Typeface, character: &str, ring: Side) -> Result<Canvas> {
    let outline = kai.outline(character, 64.0)?;
    let outline = Affine::translate(kurbo::Point::new(50.0, 49.5) - outline.bounding_box().center()) * outline;
    let mut canvas = ringed(ring);
    canvas.draw(Tool::Fill, &outline);
    // A chisel cuts a broader stroke than a pen.
    canvas.draw(Tool::Line(0.9), &outline);
    Ok(canvas)
}

/// Black's pictures stand pale in a field of lacquer, which a child tells from Red's at a glance.
fn field(side: Side) -> Canvas {
    if side == Side::Red {
        return ringed(side);
    }
    let mut canvas = Canvas::new();
    canvas.draw(Tool::Fill, &Circle::new((50.0, 50.0), RING_RADIUS + 1.2).to_path(0.01));
    canvas.invert_tools();
    canvas
}

fn picture_face(piece: Piece) -> Result<Canvas> {
    let mut canvas = field(piece.side());
    pictograms::draw(&mut canvas, piece.kind(), Rect::new(13.0, 12.5, 87.0, 86.5))?;
    Ok(canvas)
}

fn name_face(sans: &Typeface, piece: Piece, name: &str) -> Result<Canvas> {
    const WIDEST: f64 = 73.0;
    let mut canvas = field(piece.side());
    pictograms::draw(&mut canvas, piece.kind(), Rect::new(32.0, 11.0, 68.0, 47.0))?;
    let outline = sans.outline(name, 23.0)?;
    let outline = Affine::scale_non_uniform((WIDEST / outline.bounding_box().width()).min(1.0), 1.0) * outline;
    canvas.draw(Tool::Fill, &(Affine::translate((50.0 - outline.bounding_box().center().x, 66.0)) * outline));
    Ok(canvas)
}
