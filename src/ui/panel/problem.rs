//! The panel during a problem from one of the old manuals, or from a file. Its solution is hidden until it is asked for.

use bevy::prelude::{Commands, Res};
use bevy_egui::egui::{Color32, ScrollArea, Ui};
use xiangqi_journey::State;

use super::{
    exercise::{HEADING_HEIGHT, show_heading, signal, tell_moves},
    space::{Panel, TOOLS_HEIGHT},
};
use crate::{
    frame::Pacing,
    journey::{Book, Challenge, Problem, Race, RaceRequest, Run, problem_key},
    play::{Action, PossibleActions, Rules},
    profile::Profiles,
    storage::Collection,
    ui::{
        navigation::{Navigate, Page, Tab},
        phrases::{players, stops},
        theme::{ACCENT, GOOD_TEXT, JADE, MUTED, RED_TEXT, TEXT, plain},
        vocabulary::Vocabulary,
        widgets::{Button, ButtonRow, Icon, card, control_height, paragraph, take_bottom},
    },
};

fn list_of(book: Book) -> Page {
    if matches!(book, Book::File) { Page::Collection } else { Page::Classics }
}

/// Goes on to the next problem after a win, and tries again after a failure.
pub(super) fn go_on(run: &Run, problem: &Problem, file: &Collection, commands: &mut Commands) {
    match (run.trial.state(), problem.next(file)) {
        (State::Won, Some(next)) => _ = commands.write_message(RaceRequest::Begin(next)),
        (State::Won, None) => _ = commands.write_message(Navigate::ToMenu(list_of(problem.book))),
        (State::Lost(_), _) => _ = commands.write_message(RaceRequest::Retry),
        _ => {}
    }
}

pub(super) fn show(
    mut panel: Panel,
    words: Res<Vocabulary>,
    race: Res<Race>,
    rules: Res<Rules>,
    file: Res<Collection>,
    profiles: Res<Profiles>,
    possible: PossibleActions,
    pacing: Res<Pacing>,
    mut commands: Commands,
) {
    let Some(run @ Run { challenge: Challenge::Problem(problem), .. }) = race.run() else { return };
    let (ui, count) = (&panel.ui("problem"), problem.book.count(&file));
    let mut tools = ButtonRow::new(ui, take_bottom(panel.controls(), TOOLS_HEIGHT), 3, 0.0);
    if tools.tool(Icon::Hint, words.get("action-hint"), possible.contains(Action::Hint)) {
        commands.write_message(Action::Hint);
    }
    if tools.tool(Icon::Again, words.get("practice-restart"), true) {
        commands.write_message(RaceRequest::Retry);
    }
    if tools.tool(Icon::Magnifier, words.get("problem-solution"), true) {
        commands.write_message(RaceRequest::ShowSolution);
        commands.write_message(Navigate::ShowTab(if problem.line.is_empty() { Tab::Analysis } else { Tab::Moves }));
    }
    // What a move comes to is told when it has landed.
    let state = if pacing.is_settled() { run.trial.state() } else { State::PlayerToMove };
    let is_over = matches!(state, State::Won | State::Lost(_));
    // A phone needs this row for the button that goes on.
    if !(is_over && panel.layout().is_phone) {
        let area = take_bottom(panel.controls(), control_height(ui, 40.0));
        turn_pages(ButtonRow::new(ui, area, 3, 4.0), &words, problem, &file, &mut commands);
    }
    let book = match problem.book {
        Book::Manual(manual) => words.manual_title(manual),
        Book::File => players::file_name(&words, &file),
    };
    let above = words.with(
        "problem-place",
        [("book", book.into()), ("number", (problem.place + 1).into()), ("count", count.into())],
    );
    show_heading(ui, panel.take_heading(HEADING_HEIGHT), &above, &stops::problem_title(&words, problem));

    if is_over {
        let name = words.get(if matches!(state, State::Won) { "practice-next" } else { "practice-retry" });
        if Button::answer(name).primary(true).show(ui, take_bottom(panel.controls(), 48.0)) {
            go_on(run, problem, &file, &mut commands);
        }
    }
    let was_solved = profiles.active().problems.contains(&problem_key(&problem.task.start));
    ScrollArea::vertical().auto_shrink(false).show(&mut panel.take_contents("task"), |ui| {
        match state {
            State::Won => {
                _ = card(ui, JADE, |ui| {
                    signal(ui, Icon::Tick, words.get("practice-right"), GOOD_TEXT);
                    if let Some(name) = players::mate_name(&words, &rules) {
                        paragraph(ui, name, plain(14.0), TEXT);
                    }
                })
            }
            State::Lost(failure) => {
                _ = card(ui, ACCENT, |ui| {
                    signal(ui, Icon::Cross, words.get("practice-wrong"), RED_TEXT);
                    paragraph(ui, words.failure(failure, &run.trial), plain(14.5), TEXT);
                })
            }
            _ => {}
        }
        card(ui, Color32::TRANSPARENT, |ui| tell_task(ui, &words, run, problem, was_solved && !run.is_over()));
    });
}

fn tell_task(ui: &mut Ui, words: &Vocabulary, run: &Run, problem: &Problem, was_solved: bool) {
    let arguments = [("side", words.side(run.trial.player()).into()), ("goal", words.goal(&problem.task).into())];
    paragraph(ui, words.with("problem-task", arguments), plain(15.5), TEXT);
    if let Book::Manual(manual) = problem.book {
        let classic = &manual.problems[problem.place];
        let length = || words.with("problem-length", [("count", classic.line.len().div_ceil(2).into())]);
        paragraph(ui, words.classic_note(classic).unwrap_or_else(length), plain(13.5), MUTED);
    }
    tell_moves(ui, words, &run.trial);
    if was_solved {
        paragraph(ui, words.get("problem-solved-before"), plain(13.5), GOOD_TEXT);
    }
}

fn turn_pages(
    mut buttons: ButtonRow,
    words: &Vocabulary,
    problem: &Problem,
    file: &Collection,
    commands: &mut Commands,
) {
    let mut wanted = None;
    if buttons.icon(Icon::Previous, words.get("problem-previous"), problem.place > 0) {
        wanted = problem.previous(file);
    }
    if buttons.icon(Icon::Library, words.get("problem-list"), true) {
        commands.write_message(Navigate::ToMenu(list_of(problem.book)));
    }
    if buttons.icon(Icon::Next, words.get("problem-next"), problem.place + 1 < problem.book.count(file)) {
        wanted = problem.next(file);
    }
    if let Some(challenge) = wanted {
        commands.write_message(RaceRequest::Begin(challenge));
    }
}
