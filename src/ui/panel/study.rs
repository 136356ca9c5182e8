//! The panel while a record is replayed: its tabs, and the first of them, with the variations and comments.

use bevy::prelude::Resource;
use bevy_egui::egui::{Align2, Frame, Id, Rect, RichText, ScrollArea, TextEdit, Ui, vec2};
use xiangqi_record::{GameResult, without_clock};

use super::{analysis, controls, details, explorer, move_list, review, take_bottom, take_top};
use crate::{
    coach::ReviewOrder,
    game::{Action, Edit, Screen, StartGame},
    ui::{
        Desk,
        description::{Description, score},
        pages::{self, Page},
        theme::{CORNER, GOLD, MUTED, RAISED, TEXT, bold, plain},
        widgets::{Icon, chips, columns, fitted, icon_button, region, segmented, tool_button, write},
    },
};

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(in crate::ui) enum Tab {
    #[default]
    Moves,
    Analysis,
    Review,
    Explorer,
    Details,
}

pub(super) fn show(ui: &mut Ui, mut free: Rect, desk: &mut Desk) {
    let (top, mut tab) = (take_top(&mut free, 40.0), *desk.tab);
    heading(ui, top.with_max_x(top.right() - 38.0), desk);
    if icon_button(
        ui,
        top.with_min_x(top.right() - 34.0).shrink2(vec2(0.0, 3.0)),
        Icon::Pencil,
        desk.words.get("study-details"),
        true,
    ) {
        tab = if tab == Tab::Details { Tab::Moves } else { Tab::Details };
    }
    let tabs = [
        (Tab::Moves, "study-moves"),
        (Tab::Analysis, "study-analysis"),
        (Tab::Review, "study-review"),
        (Tab::Explorer, "study-explorer"),
    ];
    segmented(
        ui,
        take_top(&mut free, 32.0),
        Id::new("tabs"),
        &mut tab,
        &tabs.map(|(tab, name)| (tab, desk.words.get(name))),
    );
    if std::mem::replace(&mut *desk.tab, tab) != tab && tab == Tab::Review && review::is_due(desk) {
        desk.send.review.write(ReviewOrder::Start);
    }
    let actions = if tab == Tab::Review { review::actions } else { actions };
    actions(ui, take_bottom(&mut free, 56.0), desk);
    controls::navigation(ui, take_bottom(&mut free, 32.0), desk);
    match tab {
        Tab::Moves => {
            let height = (0.24 * free.height()).round();
            comment(ui, take_bottom(&mut free, height), desk);
            variations(ui, &mut free, desk);
            move_list::show(&mut region(ui, "moves", free), desk);
        }
        Tab::Analysis => analysis::show(ui, free, desk),
        Tab::Review => review::show(ui, free, desk),
        Tab::Explorer => explorer::show(ui, free, desk),
        Tab::Details => {
            _ = ScrollArea::vertical()
                .auto_shrink(false)
                .show(&mut region(ui, "details", free), |ui| details::show(ui, desk))
        }
    }
}

fn heading(ui: &Ui, area: Rect, desk: &Desk) {
    let (game, painter) = (Description::of(&desk.words, desk.rules.record()), ui.painter());
    let result = (game.result != GameResult::Unfinished)
        .then(|| painter.text(area.right_top(), Align2::RIGHT_TOP, score(game.result), bold(15.0), GOLD));
    write(
        painter,
        area.left_top(),
        Align2::LEFT_TOP,
        fitted(
            painter,
            &game.heading,
            bold(15.0),
            TEXT,
            area.width() - result.map_or(0.0, |result| result.width() + 8.0),
        ),
    );
    let (line, colour) = if desk.rules.edits() > 0 {
        (desk.words.get("study-kept"), GOLD)
    } else {
        (Some(game.details.join(" · ")).filter(|details| !details.is_empty()).unwrap_or(game.length), MUTED)
    };
    write(painter, area.left_bottom(), Align2::LEFT_BOTTOM, fitted(painter, &line, plain(13.0), colour, area.width()));
}

/// The moves that can come next, where there is a choice.
fn variations(ui: &mut Ui, free: &mut Rect, desk: &mut Desk) {
    let (record, here) = (desk.rules.record(), desk.rules.shown_node());
    let written = |(place, &node)| {
        Some((Some(place), desk.words.written(desk.settings.notation, record.setup(here), record.arrival(node)?.1)))
    };
    let choices: Vec<_> = record.children(here).iter().enumerate().filter_map(written).collect();
    if choices.len() < 2 {
        return;
    }
    let area = take_bottom(free, 40.0 * (choices.len().div_ceil(3) as f32).min(2.5) - 6.0);
    let mut chosen = None;
    ScrollArea::vertical().min_scrolled_height(0.0).show(&mut region(ui, "variations", area), |ui| {
        ui.add_space(2.0);
        chips(ui, "choices", &mut chosen, &choices, 3);
    });
    chosen.into_iter().for_each(|place| desk.act(Action::Follow(place)));
}

fn comment(ui: &mut Ui, area: Rect, desk: &mut Desk) {
    let (node, whole) = (desk.rules.shown_node(), desk.rules.record().comment(desk.rules.shown_node()));
    let mut text = without_clock(whole).to_owned();
    let clock = whole[..whole.len() - text.len()].trim_end();
    ui.painter().rect_filled(area, CORNER, RAISED);
    let inside = area.shrink2(vec2(10.0, 7.0));
    let is_changed = ScrollArea::vertical().id_salt(node).auto_shrink(false).min_scrolled_height(0.0).show(
        &mut region(ui, "comment", inside),
        |ui| {
            let edit = TextEdit::multiline(&mut text)
                .id_salt(node)
                .hint_text(RichText::new(desk.words.get("study-comment")).color(MUTED));
            ui.add(
                edit.font(plain(14.0))
                    .frame(Frame::NONE)
                    .desired_rows(1)
                    .desired_width(f32::INFINITY)
                    .min_size(inside.size()),
            )
            .changed()
        },
    );
    if is_changed.inner {
        let gap = if clock.is_empty() || text.is_empty() { "" } else { " " };
        desk.send.edit.write(Edit::Comment(format!("{clock}{gap}{text}")));
    }
}

fn actions(ui: &Ui, area: Rect, desk: &mut Desk) {
    let mut cells = columns(area, 5, 0.0);
    let mut button = |desk: &Desk, icon, name, is_enabled| {
        cells.next().is_some_and(|cell| tool_button(ui, cell, icon, desk.words.get(name), is_enabled))
    };
    for (icon, name, edit) in [
        (Icon::TakeBack, "study-undo", Edit::Undo),
        (Icon::Promote, "study-promote", Edit::Promote),
        (Icon::Bin, "study-delete", Edit::Delete),
    ] {
        if button(desk, icon, name, desk.rules.allows(&edit)) {
            desk.send.edit.write(edit);
        }
    }
    if button(desk, Icon::Play, "study-play-on", desk.rules.position().has_legal_move()) {
        desk.send.start.write(StartGame::playing_on(&desk.rules, &desk.settings));
    }
    let is_from_file = pages::last_list(ui) == Some(Page::Collection);
    let (name, list) = if is_from_file { ("study-list", Page::Collection) } else { ("page-library", Page::Library) };
    if button(desk, Icon::Library, name, true) {
        desk.go_to(Screen::Menu, list);
    }
}
