//! The first start: what the game is, whether the player knows it, and what should be on the pieces.

use bevy::prelude::{Commands, DetectChangesMut, Local, Res, ResMut};
use bevy_egui::egui::Ui;
use xiangqi_words::Language;

use super::first_page::FirstPage;
use crate::{
    play::StartGame,
    profile::ProfileOrder,
    settings::{Experience, Faces, Settings},
    ui::{
        navigation::{Navigate, Page},
        pages::choose_faces_or_figures,
        theme::{MUTED, TEXT, bold, plain},
        vocabulary::Vocabulary,
        widgets::{answers, paragraph, row, segmented},
    },
};

const HEIGHT_WITHOUT_FACES: f32 = 350.0;

#[derive(Default)]
pub(super) struct Answers {
    experience: Experience,
    has_chosen_faces: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Greeting,
    Choices,
}

#[derive(Clone, Copy)]
enum Way {
    Race,
    Game,
    Menu,
}

pub(super) fn show(
    page: FirstPage,
    words: Res<Vocabulary>,
    mut given: Local<Answers>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    let mut chosen = settings.clone();
    let height_besides_faces = if page.is_halved() { 120.0 } else { HEIGHT_WITHOUT_FACES };
    let tile_height = ((page.body().height() - height_besides_faces - 30.0) / 2.0).clamp(76.0, 116.0).floor();
    let spare = page.body().height() - height_besides_faces - 2.0 * tile_height;
    let mut way = None;
    page.show(
        &[Part::Greeting, Part::Choices],
        |part| part == Part::Choices,
        |ui, part| {
            if part == Part::Greeting || page.is_halved() {
                ui.add_space((spare * 0.6).max(8.0));
            }
            if part == Part::Greeting {
                paragraph(ui, words.get("welcome-title"), bold(27.0), TEXT);
                paragraph(ui, words.get("welcome-about"), plain(15.0), TEXT);
                ui.add_space(4.0);
                ask_experience(ui, &words, &mut given.experience);
                return ui.add_space(4.0);
            }
            paragraph(ui, words.get("welcome-question"), plain(14.0), MUTED);
            if !given.has_chosen_faces {
                chosen.faces = usual_faces(chosen.language, given.experience);
            }
            given.has_chosen_faces |= choose_faces_or_figures(ui, &words, &mut chosen, tile_height);
            ui.add_space(if page.is_halved() { 0.0 } else { 8.0 });
            let ways = match given.experience {
                Experience::Plays => [("welcome-play", Way::Game), ("welcome-menu", Way::Menu)],
                _ => [("welcome-race", Way::Race), ("welcome-play", Way::Game)],
            };
            let area = row(ui, 50.0);
            way = answers(ui, area, ways.map(|(id, way)| (words.get(id), way)).into(), true);
        },
    );
    if let Some(way) = way {
        chosen.introduce(given.experience);
        commands.write_message(ProfileOrder::BeginAs(given.experience));
        match way {
            Way::Race => _ = commands.write_message(Navigate::Open(Page::Journey)),
            Way::Game => _ = commands.write_message(StartGame::against_computer(&chosen)),
            Way::Menu => {}
        }
    }
    settings.set_if_neq(chosen);
}

fn usual_faces(language: Language, experience: Experience) -> Faces {
    let reads_chinese = matches!(language, Language::SimplifiedChinese | Language::TraditionalChinese);
    if reads_chinese || experience != Experience::None { Faces::Traditional } else { Faces::Pictures }
}

fn ask_experience(ui: &mut Ui, words: &Vocabulary, experience: &mut Experience) {
    let answers = [
        (Experience::None, "welcome-new"),
        (Experience::KnowsMoves, "welcome-moves"),
        (Experience::Plays, "welcome-plays"),
    ];
    paragraph(ui, words.get("welcome-experience"), plain(14.0), MUTED);
    let area = row(ui, 40.0);
    segmented(
        ui,
        area,
        ui.id().with("experience"),
        experience,
        &answers.map(|(answer, name)| (answer, words.get(name))),
    );
}
