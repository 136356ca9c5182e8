//! Every lesson, by chapter, with how much of it is done.

use bevy::prelude::{Commands, Res};
use bevy_egui::egui::{Align2, Painter, Rect, Stroke, vec2};
use xiangqi_coach::{Lesson, chapters};

use super::sheet::Sheet;
use crate::{
    coach::{Course, PracticeRequest},
    profile::Profiles,
    ui::{
        navigation::{Navigate, Page},
        theme::{GOLD, GROUND, TEXT, bold, plain},
        vocabulary::Vocabulary,
        widgets::{Button, Control, Icon, columns, paragraph, progress_bar, row, tile, two_lines, write},
    },
};

const NARROWEST_TILE: f32 = 225.0;
const LINKS: [(Icon, &str, Page); 3] = [
    (Icon::Book, "page-guide", Page::Guide),
    (Icon::Scales, "page-rules", Page::Rules),
    (Icon::Star, "page-puzzles", Page::Puzzles),
];

pub(super) fn show(mut sheet: Sheet, words: Res<Vocabulary>, profiles: Res<Profiles>, mut commands: Commands) {
    let progress = &profiles.active().progress;
    let next = progress.next_lesson().map(|lesson| &lesson.id);
    sheet.show("page-lessons", |ui| {
        let per_row = ((ui.available_width() / NARROWEST_TILE) as usize).max(1);
        for chapter in chapters() {
            paragraph(ui, words.get(&format!("chapter-{}", chapter.id)), bold(16.0), GOLD);
            for lessons in chapter.lessons.chunks(per_row) {
                for (area, lesson) in columns(row(ui, 58.0), per_row, 8.0).zip(lessons) {
                    let title = words.lesson_title(lesson);
                    if tile(ui, area, ui.id().with(&lesson.id), Control::option(&title, next == Some(&lesson.id))) {
                        commands.write_message(PracticeRequest::Begin(Course::lesson(lesson, progress)));
                    }
                    paint_lesson(ui.painter(), area, &words, lesson, progress.steps_done(lesson));
                }
            }
            ui.add_space(8.0);
        }
        for (area, (icon, name, page)) in columns(row(ui, 42.0), LINKS.len(), 8.0).zip(LINKS) {
            if Button::new(words.get(name)).icon(icon).show(ui, area) {
                commands.write_message(Navigate::Open(page));
            }
        }
    });
}

fn paint_lesson(painter: &Painter, area: Rect, words: &Vocabulary, lesson: &Lesson, steps_done: usize) {
    let emblem = area.left_center() + vec2(30.0, 0.0);
    words.disc(lesson.emblem).paint(painter, emblem, 40.0);
    let title = two_lines(painter, &words.lesson_title(lesson), plain(14.5), TEXT, area.width() - 70.0);
    write(painter, area.left_center() + vec2(61.0, 0.0), Align2::LEFT_CENTER, title);
    if steps_done == lesson.steps.len() {
        painter.circle(emblem + vec2(16.0, -15.0), 9.0, GOLD, Stroke::new(1.2, GROUND));
        Icon::Tick.paint(painter, emblem + vec2(16.0, -15.0), 14.0, GROUND);
    } else if steps_done > 0 {
        let bar = Rect::from_min_max(area.left_bottom() + vec2(61.0, -9.0), area.right_bottom() - vec2(12.0, 6.0));
        progress_bar(painter, bar, steps_done as f32 / lesson.steps.len() as f32, GOLD);
    }
}
