//! The library: searching it, importing into it, and the list of what is found.

use std::{path::PathBuf, time::Duration};

use bevy_egui::egui::{Align2, Id, Rect, Ui, UiBuilder, vec2};
use xiangqi_coach::opening_ids;
use xiangqi_library::{GameId, Query, Setback, searchable};
use xiangqi_record::GameResult;
use xiangqi_rules::Side;

use super::game_list;
use crate::{
    storage::{LibraryOrder, Origin},
    ui::{
        Desk,
        description::{Description, score},
        theme::{GOLD, HOVERED, MUTED, TEXT, bold, plain},
        widgets::{Button, Icon, columns, fitted, icon_button, paragraph, row, segmented, text_field, write},
    },
};

const LONGEST_SEARCH: usize = 80;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(150);

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    let mut query = desk.catalogue.query.clone().unwrap_or_default();
    search_fields(ui, desk, &mut query);
    let area = row(ui, 36.0);
    let (status, buttons) = area.split_left_right_at_x(area.right() - 330.0);
    if !show_import(ui, area, desk) {
        tell_count(ui, status, desk, &mut query);
        for (area, (name, order)) in columns(buttons, 2, 6.0).zip([
            ("library-import-files", LibraryOrder::ChooseFiles),
            ("library-import-folder", LibraryOrder::ChooseFolder),
        ]) {
            desk.send.library.write_batch(Button::answer(desk.words.get(name)).show(ui, area).then_some(order));
        }
    }
    tell_report(ui, desk);
    if desk.catalogue.found.is_empty() && desk.catalogue.is_current() {
        ui.add_space(60.0);
        let advice = desk.words.get(if query == Query::default() { "library-empty" } else { "library-nothing-found" });
        ui.vertical_centered(|ui| {
            ui.set_max_width(440.0);
            paragraph(ui, advice, plain(15.0), MUTED)
        });
    } else {
        list(ui, desk);
    }
    if desk.catalogue.query.replace(query.clone()) != Some(query) {
        desk.pacing.keep_animating();
    }
}

fn search_fields(ui: &mut Ui, desk: &Desk, query: &mut Query) {
    let words = &desk.words;
    let fields = [
        (&mut query.player, "library-player"),
        (&mut query.event, "library-event"),
        (&mut query.date, "library-date"),
        (&mut query.opening, "library-opening"),
    ];
    for (area, (text, name)) in columns(row(ui, 36.0), fields.len(), 6.0).zip(fields) {
        text_field(ui, area, text, words.get(name), LONGEST_SEARCH);
    }
    let sought = searchable(query.opening.trim());
    query.named_openings =
        opening_ids().filter(|id| !sought.is_empty() && searchable(&words.get(id)).contains(&sought)).collect();

    let area = row(ui, 34.0);
    let (whose, results) = area.split_left_right_at_fraction(0.36);
    let owners = [(false, words.get("library-all")), (true, words.get("library-own"))];
    segmented(ui, whose.with_max_x(whose.right() - 6.0), Id::new("whose"), &mut query.only_own, &owners);
    let decided = [GameResult::Win(Side::Red), GameResult::Draw, GameResult::Win(Side::Black)]
        .map(|result| (Some(result), score(result).into()));
    let options = [
        &[(None, words.get("library-any-result"))],
        &decided[..],
        &[(Some(GameResult::Unfinished), words.get("library-unfinished"))],
    ]
    .concat();
    segmented(ui, results, Id::new("result"), &mut query.result, &options);
}

fn tell_count(ui: &Ui, area: Rect, desk: &Desk, query: &mut Query) {
    let count = desk.words.with("library-count", [("count", desk.catalogue.found.len().into())]);
    let count = write(
        ui.painter(),
        area.left_center(),
        Align2::LEFT_CENTER,
        fitted(ui.painter(), &count, bold(14.0), GOLD, 150.0),
    );
    let chip =
        Rect::from_x_y_ranges(count.right() + 12.0..=(count.right() + 250.0).min(area.right() - 8.0), area.y_range());
    if query.position.is_some() && Button::new(desk.words.get("library-with-position")).icon(Icon::Cross).show(ui, chip)
    {
        query.position = None;
    }
}

/// Returns whether one is under way.
fn show_import(ui: &Ui, area: Rect, desk: &mut Desk) -> bool {
    let Some(import) = desk.catalogue.import.clone() else { return false };
    let (status, cancel) = area.split_left_right_at_x(area.right() - 120.0);
    let bar = Rect::from_min_size(status.left_bottom() - vec2(0.0, 8.0), vec2(status.width() - 16.0, 6.0));
    ui.painter().text(
        status.left_top(),
        Align2::LEFT_TOP,
        desk.words.with("library-importing", [("count", import.games().into())]),
        plain(14.0),
        TEXT,
    );
    ui.painter().rect_filled(bar, 3.0, HOVERED);
    ui.painter().rect_filled(bar.with_max_x(bar.left() + import.share() * bar.width()), 3.0, GOLD);
    if Button::answer(desk.words.get("library-cancel")).show(ui, cancel) {
        import.cancel();
    }
    let next_look = desk.pacing.now() + PROGRESS_INTERVAL;
    desk.pacing.has_reached(next_look);
    true
}

fn tell_report(ui: &mut Ui, desk: &mut Desk) {
    let (words, Some(report)) = (&desk.words, &desk.catalogue.report) else { return };
    let area = row(ui, 28.0);
    let text = words.with("library-imported", [("added", report.added.into()), ("known", report.duplicates.into())]);
    write(
        ui.painter(),
        area.left_center(),
        Align2::LEFT_CENTER,
        fitted(ui.painter(), &text, plain(14.0), TEXT, area.width() - 40.0),
    );
    if report.setback_count > 0 {
        let describe = |(file, setback): &(PathBuf, Setback)| {
            let cause = match setback {
                Setback::Flaw(flaw) => words.flaw(flaw),
                Setback::CannotRead(cause) => cause.clone(),
            };
            format!("{} · {cause}", file.file_name().unwrap_or_default().display())
        };
        game_list::flaws(
            ui,
            words.with("library-flaws", [("count", report.setback_count.into())]),
            report.setbacks.iter().map(describe),
        );
    }
    if icon_button(ui, area.with_min_x(area.right() - 28.0), Icon::Cross, words.get("trouble-dismiss"), true) {
        desk.catalogue.report = None;
    }
}

/// Deleting takes a second click, on a button that says so.
fn list(ui: &mut Ui, desk: &mut Desk) {
    let (words, catalogue) = (&desk.words, &desk.catalogue);
    let mut doomed: Option<GameId> = ui.data(|data| data.get_temp(Id::new("doomed"))).flatten();
    let describe = |place: usize| {
        let stored = catalogue.game(catalogue.found[place])?;
        Some((Description::of(words, &stored.record), Origin::of(&stored)))
    };
    let contents = (catalogue.searches(), desk.settings.language.own_name());
    game_list::show(ui, catalogue.found.len(), contents, describe, |ui, area, place, (game, origin)| {
        let (id, ui) = (catalogue.found[place], &mut ui.new_child(UiBuilder::new().id_salt(place)));
        let label = match origin {
            Origin::Imported | Origin::Finished => None,
            Origin::Current | Origin::Unfinished => {
                (game.result == GameResult::Unfinished).then(|| words.get("library-unfinished"))
            }
            Origin::Study => Some(words.get("library-study")),
        };
        let (entry, side) = area.split_left_right_at_x(area.right() - if doomed == Some(id) { 150.0 } else { 42.0 });
        if game_list::entry(ui, entry, place, game, label.as_deref()) {
            desk.send.library.write(LibraryOrder::Open(id));
        }
        let side = side.shrink2(vec2(4.0, 8.0));
        if doomed == Some(id) {
            let (confirm, keep) = side.split_left_right_at_x(side.right() - 34.0);
            desk.send.library.write_batch(
                Button::answer(words.get("study-delete"))
                    .primary(true)
                    .show(ui, confirm)
                    .then_some(LibraryOrder::Delete(id)),
            );
            doomed = doomed.filter(|_| !icon_button(ui, keep, Icon::Cross, words.get("library-cancel"), true));
        } else if *origin != Origin::Current && icon_button(ui, side, Icon::Bin, words.get("study-delete"), true) {
            doomed = Some(id);
        }
    });
    ui.data_mut(|data| data.insert_temp(Id::new("doomed"), doomed));
}
