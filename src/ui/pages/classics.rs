//! The composed mates of the old manuals, and the street endings.

use bevy::prelude::{Commands, Local, Res};
use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use xiangqi_coach::{Classic, Manual, Theme, manuals};

use super::sheet::Sheet;
use crate::{
    journey::{Book, RaceRequest, problem_key},
    profile::{Profile, Profiles},
    storage::Collection,
    ui::{
        theme::{GOLD, MUTED, TEXT, bold, plain},
        vocabulary::Vocabulary,
        widgets::{Control, fitted, grid, paragraph, progress_bar, row, tick, tile, write},
    },
};

pub(super) fn show(
    mut sheet: Sheet,
    words: Res<Vocabulary>,
    profiles: Res<Profiles>,
    file: Res<Collection>,
    mut chosen: Local<usize>,
    mut commands: Commands,
) {
    let profile = profiles.active();
    sheet.show("page-classics", |ui| {
        for (place, (area, manual)) in grid(ui, manuals().len(), 200.0, |_| 66.0).into_iter().zip(manuals()).enumerate()
        {
            if show_manual(ui, area, &words, manual, profile, place == *chosen) {
                *chosen = place;
            }
        }
        let manual = &manuals()[*chosen];
        paragraph(ui, words.manual_about(manual), plain(14.5), MUTED);
        row(ui, 0.0);
        for (place, (area, classic)) in
            grid(ui, manual.problems.len(), 250.0, |_| 56.0).into_iter().zip(&manual.problems).enumerate()
        {
            if show_classic(ui, area, &words, classic, is_solved(classic, profile))
                && let Some(challenge) = Book::Manual(manual).problem(place, &file)
            {
                commands.write_message(RaceRequest::Begin(challenge));
            }
        }
    });
}

fn is_solved(classic: &Classic, profile: &Profile) -> bool {
    profile.problems.contains(&problem_key(&classic.position))
}

fn show_manual(ui: &Ui, area: Rect, words: &Vocabulary, manual: &Manual, profile: &Profile, is_chosen: bool) -> bool {
    let (painter, title, inside) = (ui.painter(), words.manual_title(manual), area.shrink(12.0));
    let is_clicked = tile(ui, area, ui.id().with(manual.id), Control::option(&title, is_chosen));
    let title = fitted(painter, &title, bold(15.0), if is_chosen { GOLD } else { TEXT }, inside.width());
    write(painter, inside.min, Align2::LEFT_TOP, title);
    let (solved, count) = (manual.problems.iter().filter(|it| is_solved(it, profile)).count(), manual.problems.len());
    let figures = painter.text(inside.max, Align2::RIGHT_BOTTOM, format!("{solved}/{count}"), plain(12.0), MUTED);
    let bar = Rect::from_x_y_ranges(
        inside.left()..=figures.left() - 8.0,
        figures.center().y - 2.0..=figures.center().y + 2.0,
    );
    progress_bar(painter, bar, solved as f32 / count as f32, GOLD);
    is_clicked
}

fn show_classic(ui: &Ui, area: Rect, words: &Vocabulary, classic: &Classic, is_solved: bool) -> bool {
    let (painter, title, left) = (ui.painter(), words.classic_title(classic), area.left_center() + vec2(14.0, 0.0));
    let id = ui.id().with(&classic.id);
    let is_clicked = tile(ui, area, id, Control::button(&title));
    let mut details = vec![match classic.is_draw {
        true => words.get("classics-draw"),
        false => words.theme(Theme::Mate(classic.line.len().div_ceil(2) as u8)),
    }];
    details.extend(classic.number.map(|number| words.with("classics-number", [("number", number.into())])));
    details.extend(is_solved.then(|| words.get("problem-solved")));
    let (details, width) = (details.join(" · "), area.width() - 54.0);
    write(painter, left - vec2(0.0, 9.0), Align2::LEFT_CENTER, fitted(painter, &title, bold(15.0), TEXT, width));
    write(painter, left + vec2(0.0, 12.0), Align2::LEFT_CENTER, fitted(painter, &details, plain(12.5), MUTED, width));
    ui.ctx().accesskit_node_builder(id, |node| node.set_description(details));
    if is_solved {
        tick(painter, area.right_center() - vec2(22.0, 0.0));
    }
    is_clicked
}
