//! The panel at a stop of the Journey: the animal's words, the goal and its stars, and what came of the try.

use bevy::prelude::{Commands, Local, Res, ResMut};
use bevy_egui::egui::{Align2, Color32, ScrollArea, Ui, vec2};
use xiangqi_cast::animal_of;
use xiangqi_coach::lessons;
use xiangqi_journey::{State, Stop};
use xiangqi_portraits::{Animal, Expression, Light, Mood};

use super::{
    exercise::{HEADING_HEIGHT, show_heading, signal, tell_moves},
    space::{Panel, TOOLS_HEIGHT},
    stars::{StarsAppearing, tell_terms},
};
use crate::{
    frame::Pacing,
    journey::{Challenge, Offer, Race, RaceRequest, Run},
    play::{Action, PossibleActions},
    profile::Profiles,
    ui::{
        navigation::{Navigate, Page},
        phrases::stops,
        theme::{ACCENT, CORNER, GOLD, HINT_TEXT, JADE, PANEL, RED_TEXT, TEXT, bold, plain},
        vocabulary::Vocabulary,
        widgets::{Button, ButtonRow, Icon, bubble, card, landscape, paragraph, portrait, row, take_bottom},
    },
};

const ROOMY_STAGE: f32 = 260.0;

/// Goes on along the road after a win, and tries again after a failure.
pub(super) fn go_on(run: &Run, commands: &mut Commands) {
    match run.trial.state() {
        State::Won => _ = commands.write_message(Navigate::ToMenu(Page::Journey)),
        State::Lost(_) => _ = commands.write_message(RaceRequest::Retry),
        _ => {}
    }
}

pub(super) fn show(
    mut panel: Panel,
    words: Res<Vocabulary>,
    race: Res<Race>,
    profiles: Res<Profiles>,
    possible: PossibleActions,
    mut appearing: Local<StarsAppearing>,
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    let Some(run @ &Run { challenge: Challenge::Stop(stop), .. }) = race.run() else { return };
    let (ui, offer) = (&panel.ui("stop"), Offer::at(stop, &profiles.active().journey));
    let mut tools = ButtonRow::new(ui, take_bottom(panel.controls(), TOOLS_HEIGHT), 3, 0.0);
    if tools.tool(Icon::Hint, words.get("action-hint"), possible.contains(Action::Hint)) {
        commands.write_message(Action::Hint);
    }
    if tools.tool(Icon::Again, words.get("practice-restart"), true) {
        commands.write_message(RaceRequest::Retry);
    }
    if tools.tool(Icon::Map, words.get("journey-map"), true) {
        commands.write_message(Navigate::ToMenu(Page::Journey));
    }
    show_heading(ui, panel.take_heading(HEADING_HEIGHT), &stops::caption(&words, stop), &words.stop_title(stop));

    // What a move comes to is told when it has landed.
    let state = if pacing.is_settled() { run.trial.state() } else { State::PlayerToMove };
    let is_won = matches!(state, State::Won);
    let is_over = is_won || matches!(state, State::Lost(_));
    if is_over {
        let name = words.get(if is_won { "journey-go-on" } else { "practice-retry" });
        if Button::answer(name).primary(true).show(ui, take_bottom(panel.controls(), 48.0)) {
            go_on(run, &mut commands);
        }
    }
    let shown_stars = appearing.advance(ui, is_won, &mut pacing);
    // The animal gives way to whatever else has to be read.
    let has_more_to_read = matches!(state, State::Lost(_)) || (offer >= Offer::Hint && !is_won);
    let stage = match panel.contents().height() - if is_won { 210.0 } else { 150.0 } {
        _ if has_more_to_read => None,
        spare if spare >= ROOMY_STAGE => Some(ROOMY_STAGE),
        spare if spare >= 70.0 || (run.trial.moves_made() == 0 && !is_won) => Some(spare.clamp(70.0, 128.0).floor()),
        _ => None,
    };
    ScrollArea::vertical().auto_shrink(false).show(&mut panel.take_contents("task"), |ui| {
        if let Some(height) = stage {
            show_animal(ui, &words, stop, state, height);
        }
        if let State::Lost(failure) = state {
            card(ui, ACCENT, |ui| {
                signal(ui, Icon::Cross, words.get("practice-wrong"), RED_TEXT);
                paragraph(ui, words.failure(failure, &run.trial), plain(14.5), TEXT);
            });
        }
        if offer >= Offer::Hint && !is_won {
            card(ui, HINT_TEXT, |ui| offer_help(ui, &words, stop, offer, &mut commands));
        }
        card(ui, if is_won { JADE } else { Color32::TRANSPARENT }, |ui| {
            if is_won {
                StarsAppearing::paint(ui, &words, run.stars(), shown_stars);
            }
            // What changes comes first, since a phone may have no room for the rest.
            if !is_won {
                tell_turn(ui, &words, stop, run);
            }
            tell_terms(ui, &words, &stop.task, if is_won { run.stars() } else { [false; 3] });
            if is_won {
                tell_moves(ui, &words, &run.trial);
            }
        });
    });
}

fn tell_turn(ui: &mut Ui, words: &Vocabulary, stop: &Stop, run: &Run) {
    if stop.is_shown && run.trial.moves_made() == 0 {
        let id = if run.is_showing() { "journey-watch" } else { "journey-your-turn" };
        paragraph(ui, words.get(id), bold(15.0), GOLD);
    } else {
        tell_moves(ui, words, &run.trial);
    }
}

/// The words stand above the face where there is the height for that, and otherwise beside it.
fn show_animal(ui: &mut Ui, words: &Vocabulary, stop: &Stop, state: State, height: f32) {
    let (area, animal) = (row(ui, height), animal_of(stop.level()));
    let light = if animal == Animal::Rat { Light::Night } else { Light::Day };
    landscape(ui.painter(), area, CORNER, light, stop.level().number().into(), PANEL);
    let mood = match state {
        State::Won => Mood::Pleased,
        State::Lost(_) => Mood::Thinking,
        _ => Mood::Calm,
    };
    let is_stacked = height >= ROOMY_STAGE;
    let size = if is_stacked { height - 122.0 } else { 0.66 * height };
    let centre = match is_stacked {
        true => area.center_bottom() - vec2(0.0, size / 2.0 + 4.0),
        false => area.left_center() + vec2(8.0 + size / 2.0, 6.0),
    };
    portrait(ui.painter(), "stage", centre, size, animal, Expression::of(mood));
    let (room, anchor) = match is_stacked {
        true => (area.shrink(8.0).with_max_y(centre.y - size / 2.0 - 22.0), Align2::CENTER_CENTER),
        false => (area.shrink(5.0).with_min_x(centre.x + size / 2.0 + 11.0), Align2::LEFT_CENTER),
    };
    bubble(ui, room, anchor, centre, &words.stop_story(stop));
}

pub(super) fn offer_help(ui: &mut Ui, words: &Vocabulary, stop: &'static Stop, offer: Offer, commands: &mut Commands) {
    paragraph(ui, words.with("journey-hint", [("hint", words.stop_hint(stop).into())]), plain(14.0), HINT_TEXT);
    let lesson = lessons().find(|lesson| lesson.id == stop.lesson).filter(|_| offer == Offer::Lesson);
    if let Some(lesson) = lesson {
        let (name, area) =
            (words.with("journey-lesson", [("title", words.lesson_title(lesson).into())]), row(ui, 38.0));
        if Button::answer(name).show(ui, area) {
            commands.write_message(RaceRequest::Learn(stop));
        }
    }
}
