//! Sound first moves to choose among, so that games differ from the start.

use std::{
    collections::HashMap,
    str::FromStr,
    sync::{Arc, LazyLock},
};

use xiangqi_rules::{Move, Point, Position};

/// As text, each line is the moves that lead to a position, a colon, and its choices as `MOVE*WEIGHT`.
/// Every line stands for its mirror image too.
#[derive(Debug, Default)]
pub struct Book(HashMap<u64, Vec<(Move, u32)>>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {0} of the book is not legal moves, a colon, and legal choices as MOVE*WEIGHT")]
pub struct BookError(usize);

impl Book {
    /// The book that the engine plays from.
    pub fn shipped() -> Arc<Book> {
        static SHIPPED: LazyLock<Arc<Book>> = LazyLock::new(|| {
            Arc::new(include_str!("../../../assets/engine/book.txt").parse().expect("the embedded book is sound"))
        });
        SHIPPED.clone()
    }

    pub(crate) fn choose(&self, position: &Position, seed: u64) -> Option<Move> {
        let choices = self.0.get(&position.key())?;
        let total: u32 = choices.iter().map(|choice| choice.1).sum();
        let mut luck = fastrand::Rng::with_seed(seed ^ position.key()).u32(..total.max(1));
        choices
            .iter()
            .find(|choice| luck.checked_sub(choice.1).map(|left| luck = left).is_none())
            .map(|choice| choice.0)
    }

    fn add(&mut self, line: &str, is_mirrored: bool) -> Option<()> {
        let legal = |text: &str, position: &Position| {
            let mv: Move = text.parse().ok()?;
            let image =
                |point: Point| if is_mirrored { Point::new(8 - point.file(), point.rank()) } else { Some(point) };
            Some(Move::new(image(mv.from())?, image(mv.to())?)).filter(|&mv| position.is_legal(mv))
        };
        let (moves, choices) = line.split_once(':')?;
        let play = |position: Position, text| Some(position.play_unchecked(legal(text, &position)?));
        let position = moves.split_whitespace().try_fold(Position::start(), play)?;
        for choice in choices.split_whitespace() {
            let (mv, weight) = choice.split_once('*')?;
            self.0.entry(position.key()).or_default().push((legal(mv, &position)?, weight.parse::<u8>().ok()?.into()));
        }
        Some(())
    }
}

impl FromStr for Book {
    type Err = BookError;

    fn from_str(text: &str) -> Result<Book, BookError> {
        let mut book = Book::default();
        for (number, line) in (1..).zip(text.lines()) {
            book.add(line, false).and_then(|()| book.add(line, true)).ok_or(BookError(number))?;
        }
        Ok(book)
    }
}
