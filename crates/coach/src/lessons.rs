//! Reads the lessons in assets/lessons. Their texts are messages; docs/contributing.md has the format.

use std::{error::Error, str::FromStr, sync::LazyLock};

use serde::Deserialize;
use xiangqi_rules::{Arbiter, Move, Piece, Point, PointSet, Position, Ruleset, Setup, Variant};

use crate::{Exercise, Goal};

macro_rules! chapter_files {
    ($($id:literal),+) => { [$(($id, include_str!(concat!("../../../assets/lessons/", $id, ".toml")))),+] };
}

static CHAPTERS: LazyLock<Vec<Chapter>> = LazyLock::new(|| {
    let files = chapter_files!(
        "pieces",
        "rules",
        "tactics",
        "mates",
        "openings",
        "endings",
        "reading",
        "trades",
        "attack",
        "plans",
        "practical",
        "jieqi"
    );
    files.into_iter().map(|(id, text)| read(id, text).expect("the lessons are tested")).collect()
});

pub fn chapters() -> &'static [Chapter] {
    &CHAPTERS
}

/// In the order in which they are taught.
pub fn lessons() -> impl Iterator<Item = &'static Lesson> + Clone {
    CHAPTERS.iter().flat_map(|chapter| &chapter.lessons)
}

pub struct Chapter {
    pub id: &'static str,
    pub lessons: Vec<Lesson>,
}

#[derive(Debug)]
pub struct Lesson {
    pub id: String,
    /// The piece on its tile.
    pub emblem: Piece,
    /// Whether the pieces must show their characters, whatever the player has chosen.
    pub needs_characters: bool,
    pub steps: Vec<Exercise>,
}

#[derive(Deserialize)]
struct ChapterFile {
    lesson: Vec<LessonEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonEntry {
    id: String,
    emblem: char,
    #[serde(default)]
    characters: bool,
    steps: Vec<StepEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StepEntry {
    fen: Option<String>,
    #[serde(default)]
    after: String,
    goal: String,
    #[serde(default)]
    also: String,
}

type Flaw = Box<dyn Error>;

fn read(id: &'static str, text: &str) -> Result<Chapter, Flaw> {
    let lesson = |LessonEntry { id, emblem, characters, steps }| {
        let alone: Setup = format!("9/9/9/9/9/9/9/9/9/{emblem}8").parse()?;
        let emblem = alone.pieces().next().ok_or("the emblem is no piece")?.1;
        let steps = steps.iter().map(exercise).collect::<Result<_, _>>().map_err(|flaw| format!("{id}: {flaw}"))?;
        Ok(Lesson { id, emblem, needs_characters: characters, steps })
    };
    Ok(Chapter {
        id,
        lessons: toml::from_str::<ChapterFile>(text)?.lesson.into_iter().map(lesson).collect::<Result<_, Flaw>>()?,
    })
}

fn exercise(step: &StepEntry) -> Result<Exercise, Flaw> {
    let start = step.fen.as_deref().map_or(Ok(Position::start()), |fen| Variant::of_fen(fen).position(fen))?;
    let mut game = Arbiter::new(start, Ruleset::Traditional);
    list::<Move>(&step.after)?.into_iter().try_for_each(|mv| game.play(mv))?;
    let goal = match step.goal.split_once(' ').unwrap_or((&step.goal, "")) {
        ("find", points) => Goal::Find(area(points)?),
        ("tour", points) => {
            let (piece, stops) = points.split_once(':').ok_or("a tour names its piece")?;
            Goal::Tour { piece: piece.parse()?, stops: area(stops)? }
        }
        ("check", "") => Goal::Check,
        ("vary", "") => Goal::Vary,
        ("play", line) => Goal::Play { line: list(line)?, also: list(&step.also)? },
        ("mate", line) => Goal::Mate(list(line)?),
        ("win", moves) => Goal::Win(moves.parse()?),
        ("hold", moves) => Goal::Hold(moves.parse()?),
        _ => return Err(format!("{:?} is no goal", step.goal).into()),
    };
    Ok(Exercise { game, goal })
}

pub(crate) fn list<T: FromStr>(text: &str) -> Result<Vec<T>, T::Err> {
    text.split_whitespace().map(str::parse).collect()
}

/// Points, and rectangles such as `d0-f2`.
fn area(text: &str) -> Result<PointSet, Flaw> {
    text.split_whitespace().try_fold(PointSet::EMPTY, |area, part| {
        let (low, high) = part.split_once('-').unwrap_or((part, part));
        let (low, high): (Point, Point) = (low.parse()?, high.parse()?);
        let is_inside = |point: &Point| {
            (low.file()..=high.file()).contains(&point.file()) && (low.rank()..=high.rank()).contains(&point.rank())
        };
        Ok(area | Point::all().filter(is_inside).collect::<PointSet>())
    })
}
