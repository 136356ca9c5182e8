//! The ways into the puzzles: by rating, by day, by theme, and the player's own mistakes.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use xiangqi_coach::{Theme, puzzles};

use crate::{
    coach::{Course, today},
    ui::{
        Desk,
        theme::{GOLD, MUTED, TEXT, plain},
        widgets::{Button, Icon, columns, fitted, paragraph, progress_bar, row, tile, write},
    },
};

pub(in crate::ui) fn rating(desk: &Desk) -> String {
    desk.words.with("puzzles-rating", [("rating", desk.coach.progress.rating().to_string().into())])
}

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    let (words, progress, day) = (&desk.words, &desk.coach.progress, today());
    let daily = match progress.daily_streak(day) {
        0 => words.get("puzzles-daily-detail"),
        days => words.with("puzzles-streak", [("count", days.into())]),
    };
    let mistakes = match progress.due_mistakes(day).count() {
        0 => words.get("puzzles-no-mistakes"),
        count => words.with("puzzles-due", [("count", count.into())]),
    };
    let daily_icon = if progress.has_solved_daily(day) { Icon::Tick } else { Icon::Shelf };
    let ways: [(Button, fn(&Desk) -> Option<Course>); 3] = [
        (Button::new(words.get("puzzles-rated")).detail(rating(desk)).primary(true), |desk| {
            Course::puzzles(None, &desk.coach.progress)
        }),
        (Button::new(words.get("puzzles-daily")).detail(daily).icon(daily_icon), |_| {
            Some(Course::Daily { day: today() })
        }),
        (Button::new(words.get("puzzles-mistakes")).detail(mistakes).icon(Icon::Again), |desk| {
            Course::mistakes(&desk.coach.progress)
        }),
    ];
    for (button, course) in ways {
        let area = row(ui, 58.0);
        if button.show(ui, area) {
            desk.begin(course(desk));
        }
    }
    ui.add_space(4.0);
    paragraph(ui, desk.words.get("puzzles-themes"), plain(13.0), MUTED);
    let (mates, tactics) = Theme::ALL.split_at(Theme::ALL.len() / 2);
    for (&mate, &tactic) in mates.iter().zip(tactics) {
        for (area, theme) in columns(row(ui, 48.0), 2, 8.0).zip([mate, tactic]) {
            if tile(ui, area, ui.id().with(theme.to_string()), false) {
                desk.begin(Course::puzzles(Some(theme), &desk.coach.progress));
            }
            paint_theme(ui, area.shrink2(vec2(12.0, 8.0)), desk, theme);
        }
    }
}

fn paint_theme(ui: &Ui, area: Rect, desk: &Desk, theme: Theme) {
    let (painter, all) = (ui.painter(), puzzles().iter().filter(|puzzle| puzzle.theme == theme));
    let (count, tried) =
        (all.clone().count(), all.filter(|puzzle| desk.coach.progress.puzzles.contains_key(&puzzle.id())).count());
    write(
        painter,
        area.left_top(),
        Align2::LEFT_TOP,
        fitted(painter, &desk.words.theme(theme), plain(14.0), TEXT, area.width()),
    );
    let figures = painter.text(
        area.right_bottom() + vec2(0.0, 2.0),
        Align2::RIGHT_BOTTOM,
        format!("{tried}/{count}"),
        plain(12.0),
        MUTED,
    );
    let bar =
        Rect::from_x_y_ranges(area.left()..=area.right() - 44.0, figures.center().y - 2.0..=figures.center().y + 2.0);
    progress_bar(painter, bar, tried as f32 / count as f32, GOLD);
}
