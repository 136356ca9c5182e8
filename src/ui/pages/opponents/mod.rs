//! The choice of opponent: one of the twelve on show, and all of them to choose from.

mod choosing;
mod introduction;

use bevy::prelude::{Commands, DetectChangesMut, Res, ResMut};
use bevy_egui::egui::{Align2, vec2};
use xiangqi_portraits::Light;

use super::{
    sheet::{Sheet, scroll_bare},
    starting,
};
use crate::{
    play::StartGame,
    profile::Profiles,
    settings::Settings,
    ui::{
        navigation::Page,
        phrases::options,
        theme::{CORNER, GROUND, PANEL},
        vocabulary::Vocabulary,
        widgets::{region, row},
    },
};

const WIDEST: f32 = 1080.0;
const TALLEST: f32 = 800.0;
const WIDEST_COLUMN: f32 = 560.0;

pub(super) fn show(
    mut sheet: Sheet,
    words: Res<Vocabulary>,
    profiles: Res<Profiles>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    let (ui, mut chosen, profile) = (&mut sheet.place(), settings.clone(), profiles.active());
    let (level, whole, has_openings) = (chosen.level, ui.max_rect(), chosen.against_computer.is_ordinary());
    let foot = if sheet.layout().is_tall() {
        let column = Align2::CENTER_TOP.align_size_within_rect(whole.size().min(vec2(WIDEST_COLUMN, f32::MAX)), whole);
        let (body, foot) = column.split_top_bottom_at_y(column.bottom() - starting::HEIGHT - 22.0);
        let scenery_height = (body.height() - 515.0).clamp(132.0, 300.0);
        scroll_bare(ui, body, Page::Computer, |ui| {
            let scenery = row(ui, scenery_height);
            introduction::paint_portrait(ui, scenery, 0.0, Light::Day, level, PANEL);
            sheet.header_over(ui, scenery, "page-opponents", GROUND);
            starting::inset(ui, |ui| {
                introduction::name(ui, &words, chosen.strength());
                introduction::tell_style(ui, &words, level);
                let tile_height = ((body.height() - scenery_height - 182.0) / 3.0).clamp(70.0, 116.0).floor();
                choosing::show(ui, &words, profile, &mut chosen, tile_height);
                introduction::tell_story(ui, &words, profile, level, has_openings);
            });
        });
        foot.shrink2(vec2(12.0, 0.0)).with_min_y(foot.top() + 8.0)
    } else if sheet.layout().is_low() {
        let (left, right) = whole.split_left_right_at_fraction(0.55);
        let choices = sheet.header(ui, left, "page-opponents");
        scroll_bare(ui, choices, "choices", |ui| {
            starting::inset(ui, |ui| choosing::show(ui, &words, profile, &mut chosen, 70.0));
        });
        let (text, foot) = right.shrink(8.0).split_top_bottom_at_y(right.bottom() - starting::HEIGHT - 8.0);
        scroll_bare(&mut region(ui, "story", text), text.with_max_y(text.bottom() - 6.0), Page::Computer, |ui| {
            introduction::name(ui, &words, chosen.strength());
            introduction::tell_style(ui, &words, level);
            introduction::tell_story(ui, &words, profile, level, has_openings);
        });
        foot
    } else {
        let area = Align2::CENTER_CENTER.align_size_within_rect(whole.size().min(vec2(WIDEST, TALLEST)), whole);
        let body = sheet.header(ui, area, "page-opponents").shrink2(vec2(18.0, 0.0)).with_max_y(area.bottom() - 18.0);
        let (left, right) = body.split_left_right_at_fraction(0.47);
        let (scenery, text) = left.split_top_bottom_at_y(left.top() + (left.height() - 340.0).clamp(170.0, 380.0));
        introduction::paint_portrait(ui, scenery, CORNER, Light::Day, level, PANEL);
        scroll_bare(ui, text.with_min_y(text.top() + 8.0), Page::Computer, |ui| {
            introduction::name(ui, &words, chosen.strength());
            introduction::tell_style(ui, &words, level);
            introduction::tell_story(ui, &words, profile, level, has_openings);
        });
        let (choices, foot) =
            right.with_min_x(right.left() + 28.0).split_top_bottom_at_y(right.bottom() - starting::HEIGHT);
        let tile_height = ((choices.height() - choosing::HEIGHT_BESIDES_TILES) / 3.0).min(150.0).floor();
        choosing::show(&mut region(ui, "choices", choices), &words, profile, &mut chosen, tile_height);
        foot
    };
    let play = words.with("opponent-play", [("name", options::opponent_name(&words, &chosen).into())]);
    let summary = options::terms_against_computer(&words, &chosen);
    let variant = &mut chosen.against_computer.variant;
    if starting::show(ui, foot, &words, variant, (summary, Page::ComputerOptions), play, &mut commands) {
        commands.write_message(StartGame::against_computer(&chosen));
    }
    settings.set_if_neq(chosen);
}
