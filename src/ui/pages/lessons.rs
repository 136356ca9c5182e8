//! Every lesson, by chapter, with how much of it is done.

use bevy_egui::egui::{
    Align2, Rect, Stroke, Ui,
    text::{LayoutJob, TextWrapping},
    vec2,
};
use xiangqi_coach::{Lesson, chapters, lessons};

use super::Page;
use crate::{
    coach::Course,
    ui::{
        Desk,
        theme::{GOLD, GROUND, TEXT, bold, plain},
        widgets::{Button, Icon, columns, paragraph, progress_bar, row, tile, write},
    },
};

const NARROWEST_TILE: f32 = 225.0;

pub(in crate::ui) fn summary(desk: &Desk) -> String {
    let Some(lesson) = desk.coach.progress.next_lesson() else { return desk.words.get("lessons-all-done") };
    let number = lessons().take_while(|other| other.id != lesson.id).count() + 1;
    desk.words.with("lessons-next", [("number", number.into()), ("title", desk.words.lesson_title(lesson).into())])
}

pub(in crate::ui) fn go_on(desk: &mut Desk) {
    match desk.coach.progress.next_lesson() {
        Some(lesson) => desk.begin(Some(Course::lesson(lesson, &desk.coach.progress))),
        None => *desk.page = Page::Lessons,
    }
}

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    let per_row = ((ui.available_width() / NARROWEST_TILE) as usize).max(1);
    let next = desk.coach.progress.next_lesson().map(|lesson| &lesson.id);
    for chapter in chapters() {
        paragraph(ui, desk.words.get(&format!("chapter-{}", chapter.id)), bold(16.0), GOLD);
        for lessons in chapter.lessons.chunks(per_row) {
            for (area, lesson) in columns(row(ui, 58.0), per_row, 8.0).zip(lessons) {
                if tile(ui, area, ui.id().with(&lesson.id), next == Some(&lesson.id)) {
                    desk.begin(Some(Course::lesson(lesson, &desk.coach.progress)));
                }
                paint_lesson(ui, area, desk, lesson);
            }
        }
        ui.add_space(8.0);
    }
    let links = [
        (Icon::Book, "page-guide", Page::Guide),
        (Icon::Scales, "page-rules", Page::Rules),
        (Icon::Star, "page-puzzles", Page::Puzzles),
    ];
    for (area, (icon, name, page)) in columns(row(ui, 42.0), links.len(), 8.0).zip(links) {
        if Button::new(desk.words.get(name)).icon(icon).show(ui, area) {
            *desk.page = page;
        }
    }
}

fn paint_lesson(ui: &Ui, area: Rect, desk: &Desk, lesson: &Lesson) {
    let (painter, emblem, done) =
        (ui.painter(), area.left_center() + vec2(30.0, 0.0), desk.coach.progress.steps_done(lesson));
    desk.disc(lesson.emblem).paint(painter, emblem, 40.0);
    let mut title = LayoutJob::simple_singleline(desk.words.lesson_title(lesson), plain(14.5), TEXT);
    title.wrap = TextWrapping { max_width: area.width() - 70.0, max_rows: 2, ..TextWrapping::default() };
    write(painter, area.left_center() + vec2(61.0, 0.0), Align2::LEFT_CENTER, painter.layout_job(title));
    if done == lesson.steps.len() {
        painter.circle(emblem + vec2(16.0, -15.0), 9.0, GOLD, Stroke::new(1.2, GROUND));
        Icon::Tick.paint(painter, emblem + vec2(16.0, -15.0), 14.0, GROUND);
    } else if done > 0 {
        let bar = Rect::from_min_max(area.left_bottom() + vec2(61.0, -9.0), area.right_bottom() - vec2(12.0, 6.0));
        progress_bar(painter, bar, done as f32 / lesson.steps.len() as f32, GOLD);
    }
}
