//! What a study's panel has on every tab: its heading, the tabs, and the buttons that change the record.

use bevy::prelude::{Commands, DetectChanges, Local, Res, ResMut};
use bevy_egui::egui::{Align2, Id, vec2};
use xiangqi_record::GameResult;

use super::{
    more::{MoreMenu, Tools},
    space::{Panel, TOOLS_HEIGHT},
};
use crate::{
    coach::{ReviewOrder, Reviewing},
    journey::{Race, RaceRequest},
    play::{Edit, Rules, StartGame},
    settings::Settings,
    storage::Neighbours,
    ui::{
        navigation::{LastList, Navigate, Page, Tab},
        phrases::description::Description,
        theme::{GOLD, MUTED, TEXT, bold, plain},
        vocabulary::Vocabulary,
        widgets::{ButtonRow, Icon, control_height, fitted, icon_button, label, segmented, take_bottom, take_top},
    },
};

const TABS: [(Tab, &str); 4] = [
    (Tab::Moves, "study-moves"),
    (Tab::Analysis, "study-analysis"),
    (Tab::Review, "study-review"),
    (Tab::Explorer, "study-explorer"),
];
const EDITS: [(Icon, &str, Edit); 3] = [
    (Icon::TakeBack, "study-undo", Edit::Undo),
    (Icon::Promote, "study-promote", Edit::Promote),
    (Icon::Bin, "study-delete", Edit::Delete),
];

pub(super) fn show_heading(
    mut panel: Panel,
    words: Res<Vocabulary>,
    rules: Res<Rules>,
    tab: Res<Tab>,
    mut neighbours: Neighbours,
    mut more: ResMut<MoreMenu>,
    mut description: Local<Option<Description>>,
    mut commands: Commands,
) {
    description.take_if(|_| rules.is_changed() || words.is_changed());
    let game = description.get_or_insert_with(|| Description::of(&words, rules.record()));
    let (ui, top) = (&panel.ui("heading"), panel.take_heading(40.0));
    let (is_phone, button_width) = (panel.layout().is_phone, control_height(ui, 28.0));
    let (painter, mut area) = (ui.painter(), top.with_max_x(top.right() - if is_phone { 0.0 } else { 38.0 }));
    if let Some((place, count)) = neighbours.place().filter(|&(_, count)| count > 1) {
        let mut buttons =
            ButtonRow::new(ui, area.with_min_x(area.right() - 2.0 * button_width).shrink2(vec2(0.0, 3.0)), 2, 0.0);
        let steps =
            [(Icon::Up, "study-previous-game", place.checked_sub(1)), (Icon::Down, "study-next-game", Some(place + 1))];
        for (icon, name, other) in steps {
            let other = other.filter(|&other| other < count);
            if let (true, Some(other)) = (buttons.icon(icon, words.get(name), other.is_some()), other) {
                neighbours.open(other, &mut commands);
            }
        }
        area.max.x -= 2.0 * button_width + 4.0;
    }

    let mut width = area.width();
    if game.result != GameResult::Unfinished {
        let result = painter.layout_no_wrap(game.score.clone(), bold(15.0), GOLD);
        width -= label(ui, area.right_top(), Align2::RIGHT_TOP, result).width() + 8.0;
    }
    label(ui, area.left_top(), Align2::LEFT_TOP, fitted(painter, &game.heading, bold(15.0), TEXT, width));
    let (line, colour) = match rules.edits() {
        0 if game.details.is_empty() => (game.length.clone(), MUTED),
        0 => (game.details.join(" · "), MUTED),
        _ => (words.get("study-kept"), GOLD),
    };
    label(ui, area.left_bottom(), Align2::LEFT_BOTTOM, fitted(painter, &line, plain(13.0), colour, area.width()));

    let button = top.with_min_x(top.right() - 34.0).shrink2(vec2(0.0, 3.0));
    let name = words.get("study-details");
    let is_asked_for =
        if is_phone { more.offer(Icon::Pencil, name, true) } else { icon_button(ui, button, Icon::Pencil, name, true) };
    if is_asked_for {
        commands.write_message(Navigate::ShowTab(if *tab == Tab::Details { Tab::Moves } else { Tab::Details }));
    }
}

pub(super) fn show_tabs(
    mut panel: Panel,
    words: Res<Vocabulary>,
    rules: Res<Rules>,
    reviewing: Res<Reviewing>,
    tab: Res<Tab>,
    mut commands: Commands,
) {
    let (ui, mut chosen) = (panel.ui("tabs"), *tab);
    segmented(
        &ui,
        take_top(panel.controls(), control_height(&ui, 32.0)),
        Id::new("tab"),
        &mut chosen,
        &TABS.map(|(tab, name)| (tab, words.get(name))),
    );
    if chosen != *tab {
        commands.write_message(Navigate::ShowTab(chosen));
        if chosen == Tab::Review && reviewing.is_due(&rules) {
            commands.write_message(ReviewOrder::Start);
        }
    }
}

pub(super) fn show_actions(
    mut panel: Panel,
    words: Res<Vocabulary>,
    rules: Res<Rules>,
    settings: Res<Settings>,
    last_list: Res<LastList>,
    race: Res<Race>,
    mut more: ResMut<MoreMenu>,
    mut commands: Commands,
) {
    let ui = panel.ui("actions");
    let mut tools = Tools::new(panel.layout().is_phone, &mut more, || {
        ButtonRow::new(&ui, take_bottom(panel.controls(), TOOLS_HEIGHT), EDITS.len() + 2, 0.0)
    });
    for (icon, name, edit) in EDITS {
        if tools.offer(icon, words.get(name), rules.can_apply(&edit)) {
            commands.write_message(edit);
        }
    }
    if tools.offer(Icon::Play, words.get("study-play-on"), rules.position().has_legal_move()) {
        commands.write_message(StartGame::playing_on(&rules, &settings));
    }
    if let Some(problem) = race.studied() {
        if tools.offer(Icon::Again, words.get("problem-return"), true) {
            commands.write_message(RaceRequest::Begin(problem.clone()));
        }
        return;
    }
    let name = if last_list.0 == Page::Collection { "study-list" } else { "page-library" };
    if tools.offer(Icon::Library, words.get(name), true) {
        commands.write_message(Navigate::ToMenu(last_list.0));
    }
}
