//! The panel during a lesson or a puzzle: the task, and what came of the last try.

use bevy_egui::egui::{Align2, Color32, Rect, ScrollArea, Ui, vec2};
use xiangqi_coach::{Goal, Miss, Puzzle, Theme, chapters};

use super::{Tab, take_bottom, take_top};
use crate::{
    coach::{Course, Lead, Phase, Session, today},
    game::{Action, Screen},
    ui::{
        Desk,
        pages::{Page, puzzles},
        theme::{ACCENT, GOLD, GOOD_TEXT, JADE, MUTED, RED_TEXT, TEXT, bold, plain},
        widgets::{Button, Icon, card, columns, fitted, paragraph, progress_bar, region, row, tool_button, write},
    },
};

/// On to the next exercise, or back from a wrong try.
pub(in crate::ui) fn go_on(desk: &mut Desk) {
    let Some(session) = desk.coach.practice.session() else { return };
    match (session.phase, session.course.next(&desk.coach.progress)) {
        (Phase::Trying, _) => {}
        (Phase::Wrong(_), _) => _ = desk.send.lead.write(Lead::Retry),
        (Phase::Solved, None) => desk.go_to(Screen::Menu, list_of(&session.course)),
        (Phase::Solved, next) => desk.begin(next),
    }
}

fn list_of(course: &Course) -> Page {
    if matches!(course, Course::Lesson { .. }) { Page::Lessons } else { Page::Puzzles }
}

pub(super) fn show(ui: &mut Ui, mut free: Rect, desk: &mut Desk) {
    actions(ui, take_bottom(&mut free, 56.0), desk);
    let Some(session) = desk.coach.practice.session() else { return };
    heading(ui, &mut free, desk, session);
    // What a move comes to is told when it has landed.
    let phase = if desk.pacing.settled_since().is_some() { session.phase } else { Phase::Trying };
    let label = match (phase, &session.course) {
        (Phase::Trying | Phase::Wrong(Miss::NotThere(_)), _) => None,
        (Phase::Wrong(_), _) => Some("practice-retry"),
        (Phase::Solved, Course::Lesson { lesson, step }) if step + 1 == lesson.steps.len() => {
            Some("practice-next-lesson")
        }
        (Phase::Solved, _) => Some("practice-next"),
    };
    let button = take_bottom(&mut free, 48.0);
    ScrollArea::vertical().auto_shrink(false).show(&mut region(ui, "practice", free), |ui| {
        card(ui, Color32::TRANSPARENT, |ui| task(ui, desk, session));
        match phase {
            Phase::Trying => {}
            Phase::Wrong(miss) => _ = card(ui, ACCENT, |ui| objection(ui, desk, session, miss)),
            Phase::Solved => _ = card(ui, JADE, |ui| praise(ui, desk, session)),
        }
    });
    if label.is_some_and(|label| Button::answer(desk.words.get(label)).primary(true).show(ui, button)) {
        go_on(desk);
    }
}

fn heading(ui: &Ui, free: &mut Rect, desk: &Desk, session: &Session) {
    let (words, painter, area) = (&desk.words, ui.painter(), take_top(free, 46.0));
    let (above, title) = match session.course {
        Course::Lesson { lesson, step } => {
            let done = step + usize::from(session.phase == Phase::Solved);
            for (cell, place) in columns(take_top(free, 6.0), lesson.steps.len(), 4.0).zip(0..) {
                progress_bar(painter, cell, f32::from(place < done), GOLD);
            }
            let chapter = chapters().iter().find(|chapter| chapter.lessons.iter().any(|other| other.id == lesson.id));
            (
                chapter.map(|chapter| words.get(&format!("chapter-{}", chapter.id))).unwrap_or_default(),
                words.lesson_title(lesson),
            )
        }
        Course::Puzzle { theme, .. } => {
            (puzzles::rating(desk), theme.map_or_else(|| words.get("page-puzzles"), |theme| words.theme(theme)))
        }
        Course::Daily { .. } => (puzzles::rating(desk), words.get("puzzles-daily")),
        Course::Mistake { .. } => (words.get("page-puzzles"), words.get("puzzles-mistakes")),
    };
    write(painter, area.left_top(), Align2::LEFT_TOP, fitted(painter, &above, plain(13.0), MUTED, area.width()));
    write(painter, area.left_bottom(), Align2::LEFT_BOTTOM, fitted(painter, &title, bold(20.0), TEXT, area.width()));
}

fn task(ui: &mut Ui, desk: &Desk, session: &Session) {
    let (words, side) = (&desk.words, ("side", desk.words.side(session.attempt.learner()).into()));
    let text = match (&session.course, session.course.puzzle().map(|puzzle| puzzle.theme)) {
        (&Course::Lesson { lesson, step }, _) => words.lesson_task(lesson, step),
        (&Course::Mistake { played, .. }, _) => {
            let written = words.written(desk.settings.notation, &desk.rules.arbiter().positions()[0], played);
            words.with("practice-task-mistake", [side, ("move", written.into())])
        }
        (_, Some(Theme::Mate(moves))) => words.with("practice-task-mate", [side, ("count", moves.into())]),
        _ => words.with("practice-task-material", [side]),
    };
    paragraph(ui, text, plain(15.5), TEXT);
    let made = session.attempt.moves_made(desk.rules.arbiter());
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

fn objection(ui: &mut Ui, desk: &Desk, session: &Session, miss: Miss) {
    let (words, notation, position) = (&desk.words, desk.settings.notation, desk.rules.position());
    let why = if let Course::Lesson { lesson, step } = session.course { words.lesson_why(lesson, step) } else { None };
    let shown = words.miss(notation, position, miss).or_else(|| match session.rebuttal()? {
        (_, Some(tactic)) => Some(words.tactic("note-allows", notation, tactic)),
        (_, None) if why.is_some() => None,
        (line, None) => {
            let answer = [
                ("side", words.side(position.turn()).into()),
                ("move", words.written(notation, position, line.first).into()),
            ];
            Some(words.with(
                if matches!(session.attempt.goal(), Goal::Mate(_)) { "miss-defence" } else { "miss-answer" },
                answer,
            ))
        }
    });
    signal(ui, Icon::Cross, words.get("practice-wrong"), RED_TEXT);
    shown.into_iter().chain(why).for_each(|text| paragraph(ui, text, plain(14.5), TEXT));
}

fn praise(ui: &mut Ui, desk: &Desk, session: &Session) {
    let (words, progress) = (&desk.words, &desk.coach.progress);
    let is_last = matches!(session.course, Course::Lesson { lesson, step } if step + 1 == lesson.steps.len());
    signal(ui, Icon::Tick, words.get(if is_last { "practice-lesson-done" } else { "practice-right" }), GOOD_TEXT);
    let about = |puzzle: &Puzzle| {
        words.with(
            "practice-puzzle",
            [("theme", words.theme(puzzle.theme).into()), ("rating", puzzle.rating.to_string().into())],
        )
    };
    let change = |change: i32| format!("{} ({})", puzzles::rating(desk), format!("{change:+}").replace('-', "−"));
    let is_daily = matches!(session.course, Course::Daily { .. });
    let streak = is_daily.then(|| words.with("puzzles-streak", [("count", progress.daily_streak(today()).into())]));
    for text in [desk.mate_name(), session.course.puzzle().map(about), session.rating_change.map(change), streak]
        .into_iter()
        .flatten()
    {
        paragraph(ui, text, plain(14.0), TEXT);
    }
}

fn signal(ui: &mut Ui, icon: Icon, text: String, colour: Color32) {
    let area = row(ui, 24.0);
    icon.paint(ui.painter(), area.left_center() + vec2(10.0, 0.0), 24.0, colour);
    let text = fitted(ui.painter(), &text, bold(17.0), colour, area.width() - 30.0);
    write(ui.painter(), area.left_center() + vec2(30.0, 0.0), Align2::LEFT_CENTER, text);
}

fn actions(ui: &Ui, area: Rect, desk: &mut Desk) {
    let Some(session) = desk.coach.practice.session() else { return };
    let (course, phase, mut cells) = (session.course.clone(), session.phase, columns(area, 4, 0.0));
    let mut button = |desk: &Desk, icon, name, is_enabled| {
        cells.next().is_some_and(|cell| tool_button(ui, cell, icon, desk.words.get(name), is_enabled))
    };
    if button(desk, Icon::Hint, "action-hint", phase == Phase::Trying && desk.can(Action::Hint)) {
        desk.act(Action::Hint);
    }
    if button(desk, Icon::Again, "practice-restart", true) {
        desk.begin(Some(course.clone()));
    }
    if button(desk, Icon::Magnifier, "study-analysis", phase == Phase::Solved) {
        desk.study_in(Tab::Analysis);
    }
    if button(desk, Icon::Book, if list_of(&course) == Page::Lessons { "page-lessons" } else { "page-puzzles" }, true) {
        desk.go_to(Screen::Menu, list_of(&course));
    }
}
