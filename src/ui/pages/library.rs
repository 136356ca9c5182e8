//! The library: searching it, importing into it, and the list of what is found.

use std::{path::PathBuf, time::Duration};

use bevy::prelude::{Commands, DetectChanges, Local, Res, ResMut};
use bevy_egui::egui::{Align2, Id, Rect, Ui, UiBuilder, vec2};
use xiangqi_coach::opening_ids;
use xiangqi_library::{GameId, ImportProgress, ImportReport, Query, Setback, searchable};
use xiangqi_record::GameResult;
use xiangqi_rules::Side;
use xiangqi_words::Words;

use super::{
    game_list::{self, GameList},
    sheet::Sheet,
};
use crate::{
    frame::Pacing,
    storage::{Catalogue, LibraryOrder, Origin},
    ui::{
        phrases::description::{Description, score},
        theme::{GOLD, MUTED, TEXT, bold, plain},
        vocabulary::Vocabulary,
        widgets::{
            Button, Icon, answers, columns, fitted, icon_button, label, paragraph, progress_bar, row, segmented,
            text_field,
        },
    },
};

const LONGEST_SEARCH: usize = 80;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(150);

#[derive(Default)]
pub(super) struct FoundGames {
    list: GameList<(Description, Origin)>,
    /// The search that the list was read for.
    search: u64,
    /// Deleting takes a second click, on a button that says so.
    about_to_delete: Option<GameId>,
}

pub(super) fn show(
    mut sheet: Sheet,
    words: Res<Vocabulary>,
    mut catalogue: ResMut<Catalogue>,
    mut found: Local<FoundGames>,
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    if found.search != catalogue.searches() || words.is_changed() {
        *found = FoundGames { search: catalogue.searches(), ..FoundGames::default() };
    }
    let mut query = catalogue.query.clone().unwrap_or_default();
    let mut order = None;
    sheet.show_fixed("page-library", |ui| {
        search_fields(ui, &words, &mut query);
        let area = row(ui, 36.0);
        if let Some(import) = &catalogue.import {
            show_import(ui, area, &words, import);
            let next_look = pacing.now() + PROGRESS_INTERVAL;
            pacing.wake_at(next_look);
        } else {
            let (status, buttons) = area.split_left_right_at_x(area.right() - 330.0);
            tell_count(ui, status, &words, catalogue.found.len(), &mut query);
            let imports = vec![
                (words.get("library-import-files"), LibraryOrder::ChooseFiles),
                (words.get("library-import-folder"), LibraryOrder::ChooseFolder),
            ];
            order = answers(ui, buttons, imports, false);
        }
        catalogue.report.take_if(|report| tell_report(ui, &words, report));
        if catalogue.found.is_empty() && catalogue.is_current() {
            advise(ui, words.get(if query == Query::default() { "library-empty" } else { "library-nothing-found" }));
        } else if let Some(asked) = found.show(ui, &words, &mut catalogue) {
            order = Some(asked);
        }
    });
    catalogue.query = Some(query);
    if let Some(order) = order {
        commands.write_message(order);
    }
}

fn search_fields(ui: &mut Ui, words: &Words, query: &mut Query) {
    let fields = [
        (&mut query.player, "library-player"),
        (&mut query.event, "library-event"),
        (&mut query.date, "library-date"),
        (&mut query.opening, "library-opening"),
    ];
    for (area, (text, id)) in columns(row(ui, 36.0), fields.len(), 6.0).zip(fields) {
        let name = words.get(id);
        text_field(ui, area, &name, &name, text, LONGEST_SEARCH);
    }
    let sought = searchable(query.opening.trim());
    query.named_openings =
        opening_ids().filter(|id| !sought.is_empty() && searchable(&words.get(id)).contains(&sought)).collect();

    let (whose, results) = row(ui, 34.0).split_left_right_at_fraction(0.36);
    let owners = [(false, words.get("library-all")), (true, words.get("library-own"))];
    segmented(ui, whose.with_max_x(whose.right() - 6.0), Id::new("whose"), &mut query.only_own, &owners);
    let mut options = vec![(None, words.get("library-any-result"))];
    options.extend(
        [GameResult::Win(Side::Red), GameResult::Draw, GameResult::Win(Side::Black)]
            .map(|result| (Some(result), score(result).into())),
    );
    options.push((Some(GameResult::Unfinished), words.get("library-unfinished")));
    segmented(ui, results, Id::new("result"), &mut query.result, &options);
}

fn tell_count(ui: &Ui, area: Rect, words: &Words, count: usize, query: &mut Query) {
    let count = fitted(ui.painter(), &words.with("library-count", [("count", count.into())]), bold(14.0), GOLD, 150.0);
    let count = label(ui, area.left_center(), Align2::LEFT_CENTER, count);
    let chip = area.with_min_x(count.right() + 12.0).with_max_x((count.right() + 250.0).min(area.right() - 8.0));
    if query.position.is_some() && Button::new(words.get("library-with-position")).icon(Icon::Cross).show(ui, chip) {
        query.position = None;
    }
}

fn show_import(ui: &Ui, area: Rect, words: &Words, import: &ImportProgress) {
    let (status, cancel) = area.split_left_right_at_x(area.right() - 120.0);
    let text = words.with("library-importing", [("count", import.games().into())]);
    label(ui, status.left_top(), Align2::LEFT_TOP, fitted(ui.painter(), &text, plain(14.0), TEXT, status.width()));
    let bar = Rect::from_min_size(status.left_bottom() - vec2(0.0, 8.0), vec2(status.width() - 16.0, 6.0));
    progress_bar(ui.painter(), bar, import.share(), GOLD);
    if Button::answer(words.get("library-cancel")).show(ui, cancel) {
        import.cancel();
    }
}

/// Returns whether the report was dismissed.
fn tell_report(ui: &mut Ui, words: &Words, report: &ImportReport) -> bool {
    let area = row(ui, 28.0);
    let text = words.with("library-imported", [("added", report.added.into()), ("known", report.duplicates.into())]);
    label(
        ui,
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
        let heading = words.with("library-flaws", [("count", report.setback_count.into())]);
        game_list::flaws(ui, heading, report.setbacks.iter().map(describe));
    }
    icon_button(ui, area.with_min_x(area.right() - 28.0), Icon::Cross, words.get("trouble-dismiss"), true)
}

fn advise(ui: &mut Ui, advice: String) {
    ui.add_space(60.0);
    ui.vertical_centered(|ui| {
        ui.set_max_width(440.0);
        paragraph(ui, advice, plain(15.0), MUTED);
    });
}

impl FoundGames {
    fn show(&mut self, ui: &mut Ui, words: &Words, catalogue: &mut Catalogue) -> Option<LibraryOrder> {
        let describe = |place: usize| {
            let stored = catalogue.game(catalogue.found[place])?;
            Some((Description::of(words, &stored.record), Origin::of(stored)))
        };
        let mut order = None;
        catalogue.on_show = self.list.show(ui, catalogue.found.len(), describe, |ui, area, place, (game, origin)| {
            let (id, ui) = (catalogue.found[place], &ui.new_child(UiBuilder::new().id_salt(place)));
            let is_about_to_go = self.about_to_delete == Some(id);
            let (entry, side) = area.split_left_right_at_x(area.right() - if is_about_to_go { 150.0 } else { 42.0 });
            if game_list::entry(ui, entry, place, game, remark(words, game, *origin).as_deref()) {
                order = Some(LibraryOrder::Open(id));
            }
            let side = side.shrink2(vec2(4.0, 8.0));
            if is_about_to_go {
                let (confirm, keep) = side.split_left_right_at_x(side.right() - 34.0);
                if Button::answer(words.get("study-delete")).primary(true).show(ui, confirm) {
                    order = Some(LibraryOrder::Delete(id));
                }
                if icon_button(ui, keep, Icon::Cross, words.get("library-cancel"), true) {
                    self.about_to_delete = None;
                }
            } else if *origin != Origin::Current && icon_button(ui, side, Icon::Bin, words.get("study-delete"), true) {
                self.about_to_delete = Some(id);
            }
        });
        order
    }
}

fn remark(words: &Words, game: &Description, origin: Origin) -> Option<String> {
    match origin {
        Origin::Imported | Origin::Finished => None,
        Origin::Current | Origin::Unfinished => {
            (game.result == GameResult::Unfinished).then(|| words.get("library-unfinished"))
        }
        Origin::Study => Some(words.get("library-study")),
    }
}
