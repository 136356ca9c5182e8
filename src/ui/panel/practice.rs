//! The panel during a lesson or a puzzle: the task, and what came of the last try.

use bevy::prelude::{Commands, Res};
use bevy_egui::egui::{Color32, Rect, ScrollArea, Ui};
use xiangqi_coach::{Goal, Miss, Progress, Theme, chapters};

use super::{
    exercise::{self, signal},
    space::{Panel, TOOLS_HEIGHT},
};
use crate::{
    coach::{Course, Phase, Practice, PracticeRequest, Session, today},
    frame::Pacing,
    journey::{Challenge, Race, RaceRequest},
    play::{Action, PossibleActions, Rules},
    profile::{Profile, Profiles},
    ui::{
        navigation::{Navigate, Page, Tab},
        phrases::{explanations, players},
        theme::{ACCENT, GOLD, GOOD_TEXT, JADE, RED_TEXT, TEXT, bold, plain},
        vocabulary::Vocabulary,
        widgets::{Button, ButtonRow, Icon, card, columns, paragraph, progress_bar, take_bottom, take_top},
    },
};

/// Goes on to the next exercise, or back from a wrong try. A lesson that a stop has offered leads back to it.
pub(super) fn go_on(session: &Session, progress: &Progress, race: &Race, commands: &mut Commands) {
    match (session.phase, session.course.next(progress)) {
        (Phase::Solved, _) if let Some(stop) = race.detour_from().filter(|_| ends_lesson(&session.course)) => {
            commands.write_message(RaceRequest::Begin(Challenge::Stop(stop)));
        }
        (Phase::Trying, _) => {}
        (Phase::Wrong(_), _) => _ = commands.write_message(PracticeRequest::Retry),
        (Phase::Solved, Some(next)) => _ = commands.write_message(PracticeRequest::Begin(next)),
        (Phase::Solved, None) => _ = commands.write_message(Navigate::ToMenu(list_of(&session.course).0)),
    }
}

/// The page that lists this course, and the id of its title.
fn list_of(course: &Course) -> (Page, &'static str) {
    match course {
        Course::Lesson { .. } => (Page::Lessons, "page-lessons"),
        _ => (Page::Puzzles, "page-puzzles"),
    }
}

fn ends_lesson(course: &Course) -> bool {
    matches!(course, Course::Lesson { lesson, step } if step + 1 == lesson.steps.len())
}

pub(super) fn show(
    mut panel: Panel,
    words: Res<Vocabulary>,
    practice: Res<Practice>,
    race: Res<Race>,
    rules: Res<Rules>,
    profiles: Res<Profiles>,
    possible: PossibleActions,
    pacing: Res<Pacing>,
    mut commands: Commands,
) {
    let Some(session) = practice.session() else { return };
    let (ui, profile) = (&panel.ui("practice"), profiles.active());
    let area = take_bottom(panel.controls(), TOOLS_HEIGHT);
    show_actions(ui, area, &words, session, possible.contains(Action::Hint), &mut commands);
    show_heading(ui, &mut panel, &words, session, profile);

    // What a move comes to is told when it has landed.
    let phase = if pacing.is_settled() { session.phase } else { Phase::Trying };
    // A phone cannot keep the button's place free for it.
    let has_button = !matches!(phase, Phase::Trying | Phase::Wrong(Miss::NotThere(_)));
    let button = if has_button || !panel.layout().is_phone { take_bottom(panel.controls(), 48.0) } else { Rect::ZERO };
    // A phone may have room for only one card, which must then be the newer.
    let is_task_first = !panel.layout().is_phone;
    ScrollArea::vertical().auto_shrink(false).show(&mut panel.take_contents("task"), |ui| {
        let show_task = |ui: &mut Ui| card(ui, Color32::TRANSPARENT, |ui| tell_task(ui, &words, &rules, session));
        if is_task_first {
            show_task(ui);
        }
        match phase {
            Phase::Trying => {}
            Phase::Wrong(miss) => _ = card(ui, ACCENT, |ui| tell_miss(ui, &words, &rules, session, miss)),
            Phase::Solved => _ = card(ui, JADE, |ui| praise(ui, &words, &rules, session, profile)),
        }
        if !is_task_first {
            show_task(ui);
        }
    });
    let way_on = match phase {
        Phase::Trying | Phase::Wrong(Miss::NotThere(_)) => return,
        Phase::Wrong(_) => "practice-retry",
        Phase::Solved if ends_lesson(&session.course) && race.detour_from().is_some() => "journey-return",
        Phase::Solved if ends_lesson(&session.course) => "practice-next-lesson",
        Phase::Solved => "practice-next",
    };
    if Button::answer(words.get(way_on)).primary(true).show(ui, button) {
        go_on(session, &profile.progress, &race, &mut commands);
    }
}

fn show_heading(ui: &Ui, panel: &mut Panel, words: &Vocabulary, session: &Session, profile: &Profile) {
    let (painter, area) = (ui.painter(), panel.take_heading(exercise::HEADING_HEIGHT));
    let (above, title) = match session.course {
        Course::Lesson { lesson, step } => {
            let done = step + usize::from(session.phase == Phase::Solved);
            for (cell, place) in columns(take_top(panel.controls(), 6.0), lesson.steps.len(), 4.0).zip(0..) {
                progress_bar(painter, cell, f32::from(place < done), GOLD);
            }
            let chapter = chapters().iter().find(|chapter| chapter.lessons.iter().any(|other| other.id == lesson.id));
            let chapter = chapter.map(|chapter| words.get(&format!("chapter-{}", chapter.id)));
            (chapter.unwrap_or_default(), words.lesson_title(lesson))
        }
        Course::Puzzle { theme: Some(theme), .. } => (players::puzzle_standing(words, profile), words.theme(theme)),
        Course::Puzzle { theme: None, .. } => (players::puzzle_standing(words, profile), words.get("page-puzzles")),
        Course::Daily { .. } => (players::puzzle_standing(words, profile), words.get("puzzles-daily")),
        Course::Mistake { .. } => (words.get("page-puzzles"), words.get("puzzles-mistakes")),
    };
    exercise::show_heading(ui, area, &above, &title);
}

fn tell_task(ui: &mut Ui, words: &Vocabulary, rules: &Rules, session: &Session) {
    let side = ("side", words.side(session.attempt.learner()).into());
    let text = match (&session.course, session.course.puzzle().map(|puzzle| puzzle.theme)) {
        (&Course::Lesson { lesson, step }, _) => words.lesson_task(lesson, step),
        (&Course::Mistake { played, .. }, _) => {
            explanations::about_move(words, "practice-task-mistake", rules.start(), played)
        }
        (_, Some(Theme::Mate(moves))) => words.with("practice-task-mate", [side, ("count", moves.into())]),
        _ => words.with("practice-task-material", [side]),
    };
    paragraph(ui, text, plain(15.5), TEXT);
    let made = session.attempt.moves_made(rules.arbiter());
    match *session.attempt.goal() {
        Goal::Win(moves) | Goal::Hold(moves) => {
            paragraph(
                ui,
                words.with("practice-moves", [("made", made.into()), ("count", moves.into())]),
                plain(13.5),
                GOLD,
            );
        }
        Goal::Play { .. } | Goal::Mate(_) if made > 0 && session.phase == Phase::Trying => {
            paragraph(ui, words.get("practice-go-on"), bold(14.0), GOOD_TEXT);
        }
        _ => {}
    }
}

fn tell_miss(ui: &mut Ui, words: &Vocabulary, rules: &Rules, session: &Session, miss: Miss) {
    let position = rules.position();
    let lessons_reason = match session.course {
        Course::Lesson { lesson, step } => words.lesson_why(lesson, step),
        _ => None,
    };
    let rebuttal = || match session.rebuttal()? {
        (_, Some(tactic)) => Some(explanations::allowed(words, tactic)),
        (_, None) if lessons_reason.is_some() => None,
        (line, None) => {
            let id = if matches!(session.attempt.goal(), Goal::Mate(_)) { "miss-defence" } else { "miss-answer" };
            Some(explanations::about_move(words, id, position, line.first))
        }
    };
    let objection = explanations::of_miss(words, position, miss).or_else(rebuttal);
    signal(ui, Icon::Cross, words.get("practice-wrong"), RED_TEXT);
    for text in objection.into_iter().chain(lessons_reason) {
        paragraph(ui, text, plain(14.5), TEXT);
    }
}

fn praise(ui: &mut Ui, words: &Vocabulary, rules: &Rules, session: &Session, profile: &Profile) {
    let title = if ends_lesson(&session.course) { "practice-lesson-done" } else { "practice-right" };
    signal(ui, Icon::Tick, words.get(title), GOOD_TEXT);
    let mut lines = Vec::from_iter(players::mate_name(words, rules));
    if let Some(puzzle) = session.course.puzzle().filter(|_| !profile.is_beginner()) {
        let about = [("theme", words.theme(puzzle.theme).into()), ("rating", puzzle.rating.to_string().into())];
        lines.push(words.with("practice-puzzle", about));
    }
    if let Some(change) = session.rating_change.filter(|_| !profile.is_beginner()) {
        let id = if change < 0 { "practice-rating-fell" } else { "practice-rating-rose" };
        let rating = profile.progress.rating().to_string();
        lines.push(words.with(id, [("rating", rating.into()), ("change", players::signed(change).into())]));
    }
    if let Course::Daily { .. } = session.course {
        lines.push(words.with("puzzles-streak", [("count", profile.progress.daily_streak(today()).into())]));
    }
    for line in lines {
        paragraph(ui, line, plain(14.0), TEXT);
    }
}

fn show_actions(ui: &Ui, area: Rect, words: &Vocabulary, session: &Session, has_hint: bool, commands: &mut Commands) {
    let mut buttons = ButtonRow::new(ui, area, 4, 0.0);
    if buttons.tool(Icon::Hint, words.get("action-hint"), session.phase == Phase::Trying && has_hint) {
        commands.write_message(Action::Hint);
    }
    if buttons.tool(Icon::Again, words.get("practice-restart"), true) {
        commands.write_message(PracticeRequest::Begin(session.course.clone()));
    }
    if buttons.tool(Icon::Magnifier, words.get("study-analysis"), session.phase == Phase::Solved) {
        commands.write_message(Navigate::Study(Tab::Analysis));
    }
    let (list, title) = list_of(&session.course);
    if buttons.tool(Icon::Book, words.get(title), true) {
        commands.write_message(Navigate::ToMenu(list));
    }
}
