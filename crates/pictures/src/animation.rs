//! A line of moves as an animated GIF.

use std::collections::HashMap;

use color_quant::NeuQuant;
use gif::{Encoder, EncodingError, Frame, Repeat};
use tiny_skia::Pixmap;
use xiangqi_record::{Drawing, Game, NodeId};

use crate::{Look, diagram::Painter};

const STEP: u32 = 60;
/// How far a piece has got in each frame of its slide.
const SLIDE: [f32; 4] = [0.1, 0.35, 0.65, 0.9];
/// In hundredths of a second.
const SLIDE_DELAY: u16 = 4;
const MOVE_DELAY: u16 = 85;
const END_DELAY: u16 = 350;

/// The moves that lead from the start to `end`.
pub fn animation(game: &Game, end: NodeId, look: Look) -> Result<Vec<u8>, EncodingError> {
    animation_of_finish(game, NodeId::START, end, &[], look)
}

/// The moves that lead from `first` to `end`, where `closing` is drawn too. If `first` is not on the way, all of them.
pub fn animation_of_finish(
    game: &Game,
    first: NodeId,
    end: NodeId,
    closing: &[Drawing],
    look: Look,
) -> Result<Vec<u8>, EncodingError> {
    let (mut painter, mut line) = (Painter::new(look, STEP), game.path_to(end));
    let skipped = line.iter().position(|&(node, _)| node == first).map_or(0, |place| place + 1);
    let first = line.drain(..skipped).next_back().map_or(NodeId::START, |(node, _)| node);
    let drawings = |node: NodeId| [&game.drawings(node)[..], if node == end { closing } else { &[] }].concat();
    let start = painter.marked_position(game.setup(first), None, &drawings(first));
    // The palette is made from a picture that has every colour of the film.
    let mut all_drawings: Vec<_> = line.iter().flat_map(|&(node, _)| drawings(node)).collect();
    all_drawings.extend(drawings(first));
    let first_move = line.first().map(|&(_, mv)| mv);
    let mut film = Film::new(&painter.marked_position(game.setup(first), first_move, &all_drawings))?;
    film.add(start, MOVE_DELAY)?;
    let mut before = *game.setup(first);
    for (node, mv) in line {
        let (mut others, from, to) = (before, painter.spot(mv.from()), painter.spot(mv.to()));
        others.remove(mv.from());
        let still = painter.position(&others, None);
        for share in SLIDE {
            let mut picture = still.clone();
            let spot = [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis]));
            painter.piece(&mut picture, &before, mv.from(), spot);
            film.add(picture, SLIDE_DELAY)?;
        }
        before = *game.setup(node);
        let picture = painter.marked_position(&before, Some(mv), &drawings(node));
        film.add(picture, if node == end { END_DELAY } else { MOVE_DELAY })?;
    }
    film.encoder.into_inner()
}

/// Keeps one palette, and stores of each frame only the rectangle that has changed.
struct Film {
    encoder: Encoder<Vec<u8>>,
    palette: NeuQuant,
    indices: HashMap<[u8; 4], u8>,
    last: Vec<[u8; 4]>,
}

impl Film {
    fn new(sample: &Pixmap) -> Result<Film, EncodingError> {
        // Each colour once for each run of it, or the paper would take the whole palette.
        let mut colours = sample.data().as_chunks::<4>().0.to_vec();
        colours.dedup();
        let palette = NeuQuant::new(1, 256, colours.as_flattened());
        let mut encoder =
            Encoder::new(Vec::new(), sample.width() as u16, sample.height() as u16, &palette.color_map_rgb())?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Film { encoder, palette, indices: HashMap::new(), last: Vec::new() })
    }

    fn add(&mut self, picture: Pixmap, delay: u16) -> Result<(), EncodingError> {
        let (width, pixels) = (picture.width() as usize, picture.data().as_chunks::<4>().0);
        let changed =
            (0..pixels.len()).filter(|&at| self.last.get(at) != Some(&pixels[at])).map(|at| (at % width, at / width));
        let widen = |[left, top, right, bottom]: [usize; 4], (x, y): (usize, usize)| {
            [left.min(x), top.min(y), right.max(x), bottom.max(y)]
        };
        let [left, top, right, bottom] = changed.fold([usize::MAX, usize::MAX, 0, 0], widen);
        let (left, top) = (left.min(right), top.min(bottom));
        let colours = (top..=bottom).flat_map(|y| &pixels[y * width..][left..=right]);
        let index =
            |colour: &[u8; 4]| *self.indices.entry(*colour).or_insert_with(|| self.palette.index_of(colour) as u8);
        let frame = Frame::from_indexed_pixels(
            (right - left + 1) as u16,
            (bottom - top + 1) as u16,
            colours.map(index).collect::<Vec<_>>(),
            None,
        );
        self.last = pixels.to_vec();
        self.encoder.write_frame(&Frame { left: left as u16, top: top as u16, delay, ..frame })
    }
}
