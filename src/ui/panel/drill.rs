//! The panel of the ending trainer.

use bevy::prelude::{Commands, Res};
use bevy_egui::egui::{Color32, ScrollArea, Ui};
use xiangqi_journey::{Drill, Failure, Slip, State, Trial};

use super::{
    exercise::{HEADING_HEIGHT, show_heading, signal, tell_moves},
    space::{Panel, TOOLS_HEIGHT},
};
use crate::{
    frame::Pacing,
    journey::{Challenge, DrillRequest, Race, RaceRequest, Run},
    play::{Action, PossibleActions},
    ui::{
        navigation::{Navigate, Page},
        theme::{ACCENT, GOOD_TEXT, JADE, MUTED, RED_TEXT, TEXT, plain},
        vocabulary::Vocabulary,
        widgets::{Button, ButtonRow, Icon, card, paragraph, take_bottom},
    },
};

/// What the main button says and does, once a try is over.
fn way_on(state: State, drill: Drill) -> Option<(&'static str, DrillRequest)> {
    match state {
        State::Lost(Failure::LetWinGo(_)) => Some(("drill-go-back", DrillRequest::GoBack)),
        State::Won | State::Lost(_) => Some(("drill-another", DrillRequest::Deal(drill))),
        _ => None,
    }
}

pub(super) fn go_on(run: &Run, drill: Drill, commands: &mut Commands) {
    if let Some((_, request)) = way_on(run.trial.state(), drill) {
        commands.write_message(request);
    }
}

pub(super) fn show(
    mut panel: Panel,
    words: Res<Vocabulary>,
    race: Res<Race>,
    possible: PossibleActions,
    pacing: Res<Pacing>,
    mut commands: Commands,
) {
    let Some(run @ Run { challenge: Challenge::Drill(dealt), trial, .. }) = race.run() else { return };
    let ui = &panel.ui("drill");
    let mut tools = ButtonRow::new(ui, take_bottom(panel.controls(), TOOLS_HEIGHT), 4, 0.0);
    if tools.tool(Icon::Hint, words.get("action-hint"), possible.contains(Action::Hint)) {
        commands.write_message(Action::Hint);
    }
    if tools.tool(Icon::Again, words.get("practice-restart"), true) {
        commands.write_message(RaceRequest::Retry);
    }
    if tools.tool(Icon::Next, words.get("drill-new"), true) {
        commands.write_message(DrillRequest::Deal(dealt.drill));
    }
    if tools.tool(Icon::Library, words.get("drill-list"), true) {
        commands.write_message(Navigate::ToMenu(Page::Endings));
    }
    show_heading(ui, panel.take_heading(HEADING_HEIGHT), &words.get("page-endings"), &words.drill_title(dealt.drill));

    // What a move comes to is told when it has landed.
    let state = if pacing.is_settled() { trial.state() } else { State::PlayerToMove };
    if let Some((name, _)) = way_on(state, dealt.drill)
        && Button::answer(words.get(name)).primary(true).show(ui, take_bottom(panel.controls(), 48.0))
    {
        go_on(run, dealt.drill, &mut commands);
    }
    ScrollArea::vertical().auto_shrink(false).show(&mut panel.take_contents("task"), |ui| {
        tell_result(ui, &words, state, trial);
        card(ui, Color32::TRANSPARENT, |ui| {
            paragraph(ui, words.get("drill-task"), plain(15.5), TEXT);
            if !dealt.line.is_empty() {
                paragraph(
                    ui,
                    words.with("drill-length", [("count", dealt.line.len().div_ceil(2).into())]),
                    plain(13.5),
                    MUTED,
                );
            }
            tell_moves(ui, &words, trial);
        });
    });
}

fn tell_result(ui: &mut Ui, words: &Vocabulary, state: State, trial: &Trial) {
    match state {
        State::Won => _ = card(ui, JADE, |ui| signal(ui, Icon::Tick, words.get("practice-right"), GOOD_TEXT)),
        State::Lost(failure) => {
            let (title, text) = match failure {
                Failure::LetWinGo(slip) => ("drill-slip", explain(words, slip, trial)),
                _ => ("practice-wrong", words.failure(failure, trial)),
            };
            card(ui, ACCENT, |ui| {
                signal(ui, Icon::Cross, words.get(title), RED_TEXT);
                paragraph(ui, text, plain(14.5), TEXT);
            });
        }
        _ => {}
    }
}

fn explain(words: &Vocabulary, slip: Slip, trial: &Trial) -> String {
    let Some([before, _]) = trial.game().positions().last_chunk() else { return String::new() };
    let arguments = [("number", trial.moves_made().into()), ("count", slip.mate_in.into())];
    let moves = match words.is_plain {
        true => [slip.played, slip.better].map(|mv| words.plain_move(before, mv)),
        false => [slip.played, slip.better].map(|mv| words.move_text(before, mv)),
    };
    let ([number, count], [played, better]) = (arguments, moves);
    words.with("drill-slip-detail", [number, count, ("played", played.into()), ("better", better.into())])
}
