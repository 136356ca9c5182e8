//! What can be done with a position once it is possible.

use bevy::prelude::Commands;
use bevy_egui::egui::{Id, Ui};
use xiangqi_engine::Strength;
use xiangqi_rules::{Position, Side};

use crate::{
    modes::{Draft, EnterMode, KeptMoves},
    play::{Seat, Seats, StartGame},
    settings::Settings,
    ui::{
        phrases::opponents,
        theme::{MUTED, plain},
        vocabulary::Vocabulary,
        widgets::{answers, choice_row, paragraph, row, stepper},
    },
};

/// A game against the computer that is being agreed on.
#[derive(Clone, Copy)]
pub(in crate::ui::panel) struct Match {
    side: Side,
    opponent: Strength,
}

#[derive(Clone, Copy)]
enum Use {
    Computer,
    TwoPlayers,
    Study,
}

/// Returns a match to begin from, if one was asked for.
pub(super) fn offer(
    ui: &mut Ui,
    words: &Vocabulary,
    settings: &Settings,
    position: Position,
    (kept, draft): (&KeptMoves, &Draft),
    is_in_one_row: bool,
    commands: &mut Commands,
) -> Option<Match> {
    let study = if kept.last_ply() > 0 { "editor-replay" } else { "editor-study" };
    let named = [("editor-play-computer", Use::Computer), ("menu-two-players", Use::TwoPlayers), (study, Use::Study)];
    let mut first_row = named.map(|(id, choice)| (words.get(id), choice)).to_vec();
    let area = row(ui, 40.0);
    let chosen = if is_in_one_row {
        answers(ui, area, first_row, true)
    } else {
        let (second_area, second_row) = (row(ui, 36.0), first_row.split_off(1));
        answers(ui, area, first_row, true).or(answers(ui, second_area, second_row, false))
    };
    match chosen? {
        Use::Computer => return Some(Match { side: position.turn(), opponent: settings.strength() }),
        Use::TwoPlayers => _ = commands.write_message(StartGame::new(position, Seats::default(), settings.rules)),
        Use::Study => _ = commands.write_message(EnterMode::study(kept.with_start_of(draft))),
    }
    None
}

pub(super) fn ask_for_match(
    ui: &mut Ui,
    words: &Vocabulary,
    settings: &Settings,
    position: Position,
    asked: &mut Option<Match>,
    commands: &mut Commands,
) {
    let Some(Match { side, opponent }) = asked else { return };
    choice_row(ui, words.get("editor-your-side"), side, &Side::ALL.map(|side| (side, words.side(side))));
    paragraph(ui, words.get("editor-opponent"), plain(13.0), MUTED);
    let (area, level) = (row(ui, 36.0), opponent.level());
    let name = words.with(
        "game-against-computer",
        [("name", opponents::name(words, level).into()), ("level", level.number().into())],
    );
    let levels: Vec<u64> = xiangqi_engine::Level::all().map(|level| level.number().into()).collect();
    let arrows = ["editor-weaker", "editor-stronger"].map(|id| words.get(id));
    let chosen = stepper(ui, area, Id::new("opponent"), level.number().into(), &levels, &name, arrows);
    if let Some(level) = xiangqi_engine::Level::all().find(|level| Some(level.number().into()) == chosen) {
        *opponent = level.into();
    }
    let (area, seats) = (row(ui, 40.0), Seats::person_against(*side, Seat::Engine(*opponent)));
    let answer = answers(ui, area, vec![(words.get("setup-start"), true), (words.get("library-cancel"), false)], true);
    if answer == Some(true) {
        commands.write_message(StartGame::new(position, seats, settings.rules));
    }
    asked.take_if(|_| answer.is_some());
}
