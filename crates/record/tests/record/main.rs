mod annotated;
mod annotations;
mod binary;
mod clocks;
mod jieqi;
mod limits;
mod markup;
mod notation;
mod pasted;
mod reference_data;
mod round_trips;
mod servers;
mod text;
mod writing;

use xiangqi_record::{Entry, Flaw, Format, Game, Notation, Source};

const FORMATS: [Format; 9] = [
    Format::Pgn(Notation::Iccs),
    Format::Pgn(Notation::Wxf),
    Format::Pgn(Notation::Chinese),
    Format::Pgn(Notation::Vietnamese),
    Format::Text(Notation::Iccs),
    Format::Text(Notation::Wxf),
    Format::Text(Notation::Chinese),
    Format::Text(Notation::Vietnamese),
    Format::DhtmlXq,
];

fn entries(file: impl AsRef<[u8]>) -> Vec<Entry> {
    Source::read(file.as_ref(), None).unwrap().entries().collect()
}

#[track_caller]
fn game(file: impl AsRef<[u8]>) -> Game {
    let text = String::from_utf8_lossy(file.as_ref()).into_owned();
    let [entry] = <[Entry; 1]>::try_from(entries(file)).unwrap_or_else(|all| panic!("{} games in {text}", all.len()));
    entry.whole().unwrap_or_else(|flaw| panic!("{flaw} in {text}"))
}

fn flaws(file: impl AsRef<[u8]>) -> Vec<Flaw> {
    entries(file).into_iter().flat_map(|entry| entry.flaws).collect()
}

fn moves(game: &Game) -> String {
    game.main_line().map(|(_, mv)| mv.to_string()).collect::<Vec<_>>().join(" ")
}

fn pgn(game: &Game) -> String {
    Format::Pgn(Notation::Iccs).write(game)
}

/// The moves, comments and variations on one line.
fn movetext(game: &Game) -> String {
    pgn(game).split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}
