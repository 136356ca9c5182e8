//! The first start's two questions: what should be on the pieces, and does the player know the game?

use bevy_egui::egui::{Id, Ui};

use crate::{
    coach::Course,
    game::Experience,
    ui::{
        Desk,
        pages::choose_faces,
        theme::{MUTED, TEXT, bold, plain},
        widgets::{Button, paragraph, row, segmented},
    },
};

/// Without the tiles of faces.
const HEIGHT: f32 = 270.0;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    let tile_height = ((ui.available_height() - HEIGHT - 50.0) / 2.0).clamp(80.0, 122.0).floor();
    ui.add_space(((ui.available_height() - HEIGHT - 2.0 * tile_height) * 0.6).max(0.0));
    paragraph(ui, desk.words.get("welcome-title"), bold(27.0), TEXT);
    paragraph(ui, desk.words.get("welcome-question"), plain(15.0), MUTED);
    ui.add_space(4.0);
    desk.edit_settings(|desk, settings| choose_faces(ui, &desk.words, settings, tile_height));
    ui.add_space(4.0);
    let experience = ask_experience(ui, desk);
    ui.add_space(8.0);
    let (area, is_new) = (row(ui, 50.0), experience == Experience::None);
    if Button::answer(desk.words.get(if is_new { "welcome-learn" } else { "welcome-done" }))
        .primary(true)
        .show(ui, area)
    {
        desk.settings.introduce(experience);
        desk.coach.progress.bookmark = experience.first_lesson().into();
        let first = desk.coach.progress.next_lesson().filter(|_| is_new);
        desk.begin(first.map(|lesson| Course::lesson(lesson, &desk.coach.progress)));
    }
}

fn ask_experience(ui: &mut Ui, desk: &Desk) -> Experience {
    let id = Id::new("experience");
    let mut experience = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let answers = [
        (Experience::None, "welcome-new"),
        (Experience::KnowsMoves, "welcome-moves"),
        (Experience::Plays, "welcome-plays"),
    ];
    paragraph(ui, desk.words.get("welcome-experience"), plain(15.0), MUTED);
    let area = row(ui, 40.0);
    segmented(ui, area, id, &mut experience, &answers.map(|(answer, name)| (answer, desk.words.get(name))));
    ui.data_mut(|data| data.insert_temp(id, experience));
    experience
}
