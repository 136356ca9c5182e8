//! The first start's two questions: what should be on the pieces, and does the player know the game?

use bevy::prelude::{Commands, DetectChangesMut, Local, Res, ResMut};
use bevy_egui::egui::Ui;
use xiangqi_coach::lessons;

use super::first_page::FirstPage;
use crate::{
    coach::{Course, PracticeRequest},
    profile::{ProfileOrder, Profiles},
    settings::{Experience, Settings},
    ui::{
        pages::choose_faces,
        theme::{MUTED, TEXT, bold, plain},
        vocabulary::Vocabulary,
        widgets::{Button, paragraph, row, segmented},
    },
};

const HEIGHT_WITHOUT_FACES: f32 = 270.0;

pub(super) fn show(
    page: FirstPage,
    words: Res<Vocabulary>,
    mut experience: Local<Experience>,
    mut settings: ResMut<Settings>,
    profiles: Res<Profiles>,
    mut commands: Commands,
) {
    let ui = &mut page.ui("welcome", page.body());
    let mut chosen = settings.clone();
    let tile_height = ((ui.available_height() - HEIGHT_WITHOUT_FACES - 50.0) / 2.0).clamp(80.0, 122.0).floor();
    ui.add_space(((ui.available_height() - HEIGHT_WITHOUT_FACES - 2.0 * tile_height) * 0.6).max(0.0));
    paragraph(ui, words.get("welcome-title"), bold(27.0), TEXT);
    paragraph(ui, words.get("welcome-question"), plain(15.0), MUTED);
    ui.add_space(4.0);
    choose_faces(ui, &words, &mut chosen, tile_height);
    ui.add_space(4.0);
    ask_experience(ui, &words, &mut experience);
    ui.add_space(8.0);

    let (area, is_new) = (row(ui, 50.0), *experience == Experience::None);
    if Button::answer(words.get(if is_new { "welcome-learn" } else { "welcome-done" })).primary(true).show(ui, area) {
        chosen.introduce(*experience);
        commands.write_message(ProfileOrder::Bookmark(experience.first_lesson()));
        if let Some(lesson) = lessons().find(|lesson| is_new && lesson.id == experience.first_lesson()) {
            commands.write_message(PracticeRequest::Begin(Course::lesson(lesson, &profiles.active().progress)));
        }
    }
    settings.set_if_neq(chosen);
}

fn ask_experience(ui: &mut Ui, words: &Vocabulary, experience: &mut Experience) {
    let answers = [
        (Experience::None, "welcome-new"),
        (Experience::KnowsMoves, "welcome-moves"),
        (Experience::Plays, "welcome-plays"),
    ];
    paragraph(ui, words.get("welcome-experience"), plain(15.0), MUTED);
    let area = row(ui, 40.0);
    segmented(
        ui,
        area,
        ui.id().with("experience"),
        experience,
        &answers.map(|(answer, name)| (answer, words.get(name))),
    );
}
