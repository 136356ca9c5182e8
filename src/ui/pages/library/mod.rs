//! The library: searching it, importing into it, and the list of what is found.

mod choosing;
mod filters;
mod found;
mod importing;
mod status;

use std::time::Duration;

use bevy::prelude::{Commands, DetectChanges, Local, Res, ResMut};
use bevy_egui::egui::{Rect, Ui};
use found::FoundGames;
use status::{say, split_row};
use xiangqi_library::Filter;
use xiangqi_words::Words;

use super::sheet::Sheet;
use crate::{
    frame::Pacing,
    notices::{Notice, Notices},
    platform::IN_BROWSER,
    storage::{Catalogue, LibraryOrder},
    ui::{
        theme::{MUTED, plain},
        vocabulary::Vocabulary,
        widgets::{Button, Icon, answers, paragraph, region, row},
    },
};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(150);

#[derive(Default)]
pub(super) struct State {
    found: FoundGames,
    lists_collections: bool,
}

pub(super) fn show(
    mut sheet: Sheet,
    words: Res<Vocabulary>,
    mut catalogue: ResMut<Catalogue>,
    mut state: Local<State>,
    mut notices: ResMut<Notices>,
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    let State { found, lists_collections } = &mut *state;
    found.follow(&catalogue, words.is_changed());
    let mut filter = catalogue.filter.clone().unwrap_or_default();
    let mut orders = Vec::new();
    let is_low = sheet.layout().is_low();
    sheet.show_fixed("page-library", |ui| {
        // A low window has the filters beside the list.
        let whole = ui.max_rect();
        let (left, right) = whole.split_left_right_at_fraction(0.45);
        let place = &mut region(ui, "filters", if is_low { left.with_max_x(left.right() - 12.0) } else { whole });
        filters::show(place, &words, &catalogue, &mut filter, lists_collections);
        let ui = &mut region(ui, "games", if is_low { right } else { whole.with_min_y(place.cursor().top()) });
        let area = row(ui, 36.0);
        if let Some(import) = &catalogue.import {
            importing::show_progress(ui, area, &words, import);
            let next_look = pacing.now() + PROGRESS_INTERVAL;
            pacing.wake_at(next_look);
        } else if catalogue.is_busy {
            say(ui, area, &words.get("library-busy"));
        } else if found.choice.is_some() {
            orders.extend(choosing::show_actions(ui, area, &words, &catalogue.found, &mut found.choice));
        } else {
            orders.extend(show_actions(ui, area, &words, catalogue.found.len(), found));
        }
        catalogue.report.take_if(|report| importing::tell_report(ui, &words, report));
        orders.extend(offer_undo(ui, &words, &catalogue));
        if let Some(Notice::Saved(file)) = notices.current() {
            let (area, text) =
                (row(ui, 28.0), words.with("board-saved", [("file", file.display().to_string().into())]));
            if importing::dismissible(ui, area, &words, &text) {
                notices.clear();
            }
        }
        if *lists_collections {
            *lists_collections = !filters::list_collections(ui, &words, &catalogue, &mut filter);
        } else if catalogue.found.is_empty() && catalogue.is_current() {
            let advice: &[&str] = match filter == Filter::default() {
                true if IN_BROWSER => &["library-empty"],
                true => &["library-empty", "library-drop"],
                false => &["library-nothing-found"],
            };
            advise(ui, &words, advice);
        } else {
            orders.extend(found.show(ui, &words, &mut catalogue));
        }
    });
    catalogue.filter = Some(filter);
    for order in orders {
        commands.write_message(order);
    }
}

fn show_actions(ui: &Ui, area: Rect, words: &Words, count: usize, found: &mut FoundGames) -> Option<LibraryOrder> {
    let buttons = split_row(ui, area, &words.with("library-count", [("count", count.into())]));
    let (choose, imports) = buttons.split_left_right_at_x(buttons.left() + 46.0);
    let choose = choose.with_max_x(choose.right() - 6.0);
    if count > 0 && Button::answer(words.get("library-choose")).only_icon(Icon::Checklist).show(ui, choose) {
        found.choice = Some(choosing::Choice::default());
    }
    let mut choices = vec![(words.get("library-import-files"), LibraryOrder::ChooseFiles)];
    choices.extend((!IN_BROWSER).then(|| (words.get("library-import-folder"), LibraryOrder::ChooseFolder)));
    answers(ui, imports, choices, false)
}

fn offer_undo(ui: &mut Ui, words: &Words, catalogue: &Catalogue) -> Option<LibraryOrder> {
    let (games, area) = (catalogue.deletion.as_ref()?.games, row(ui, 32.0));
    let (status, button) = area.split_left_right_at_x(area.right() - 130.0);
    say(ui, status, &words.with("library-deleted", [("count", games.into())]));
    Button::answer(words.get("study-undo")).primary(true).show(ui, button).then_some(LibraryOrder::UndoDeletion)
}

fn advise(ui: &mut Ui, words: &Words, advice: &[&str]) {
    ui.add_space(60.0);
    ui.vertical_centered(|ui| {
        ui.set_max_width(ui.available_width().min(440.0));
        advice.iter().for_each(|id| paragraph(ui, words.get(id), plain(15.0), MUTED));
    });
}
