//! The controls that say which games are listed.

use bevy_egui::egui::{Align2, Id, Rect, Ui, vec2};
use xiangqi_coach::{Ecco, opening_ids};
use xiangqi_library::{Filter, searchable};
use xiangqi_record::GameResult;
use xiangqi_rules::Side;
use xiangqi_words::Words;

use crate::{
    storage::Catalogue,
    ui::{
        pages::game_list::{GameList, ROW_HEIGHT},
        phrases::description::score,
        theme::{MUTED, TEXT, bold, plain},
        widgets::{Button, Control, Icon, fitted, grid, row, segmented, text_field, tile, write},
    },
};

const LONGEST_SEARCH: usize = 80;
/// From this width up, the three choices share a row.
const ONE_ROW: f32 = 900.0;

pub(super) fn show(
    ui: &mut Ui,
    words: &Words,
    catalogue: &Catalogue,
    filter: &mut Filter,
    lists_collections: &mut bool,
) {
    show_fields(ui, words, filter);
    let first = row(ui, 34.0);
    let (first, results) = match first.width() >= ONE_ROW {
        true => first.split_left_right_at_fraction(0.58),
        false => (first.with_max_x(first.right() + 6.0), row(ui, 34.0)),
    };
    let (shelf, sides) = first.with_max_x(first.right() - 6.0).split_left_right_at_fraction(0.44);
    let icon = if *lists_collections { Icon::Up } else { Icon::Down };
    let button = Button::new(shelf_name(words, catalogue, filter)).icon(icon);
    *lists_collections ^= button.show(ui, shelf.with_max_x(shelf.right() - 6.0));

    let options =
        [(None, "library-either-side"), (Some(Side::Red), "library-as-red"), (Some(Side::Black), "library-as-black")];
    segmented(ui, sides, Id::new("side"), &mut filter.side, &options.map(|(side, id)| (side, words.get(id))));
    let mut options = vec![(None, words.get("library-any-result"))];
    let decided = [GameResult::Win(Side::Red), GameResult::Draw, GameResult::Win(Side::Black)];
    options.extend(decided.map(|result| (Some(result), score(words, result))));
    options.push((Some(GameResult::Unfinished), words.get("library-unfinished")));
    segmented(ui, results, Id::new("result"), &mut filter.query.result, &options);

    if filter.query.position.is_some() {
        let area = row(ui, 32.0);
        let chip = area.with_max_x(area.right().min(area.left() + 260.0));
        filter
            .query
            .position
            .take_if(|_| Button::new(words.get("library-with-position")).icon(Icon::Cross).show(ui, chip));
    }
}

fn show_fields(ui: &mut Ui, words: &Words, filter: &mut Filter) {
    let (query, earlier_opening) = (&mut filter.query, Id::new("opening sought"));
    let fields = [
        (&mut query.player, "library-player"),
        (&mut query.event, "library-event"),
        (&mut query.date, "library-date"),
        (&mut query.opening, "library-opening"),
    ];
    // A narrow page has them two by two.
    let narrowest = if ui.available_width() < 480.0 { 0.4 * ui.available_width() } else { 100.0 };
    for (area, (text, id)) in grid(ui, fields.len(), narrowest, |_| 36.0).into_iter().zip(fields) {
        let name = words.get(id);
        text_field(ui, area, &name, &name, text, LONGEST_SEARCH);
    }
    // There are hundreds of names, so they are gone through only when the text changes.
    let sought = searchable(&query.opening);
    if ui.data(|data| data.get_temp::<String>(earlier_opening)).as_ref() != Some(&sought) {
        let is_named = |name: String| {
            let name = searchable(&name);
            !sought.trim().is_empty() && sought.split_whitespace().all(|word| name.contains(word))
        };
        query.named_openings = opening_ids().filter(|id| is_named(words.get(id))).collect();
        filter.codes = Ecco::all().filter(|&code| is_named(format!("{code} {}", words.ecco_name(code)))).collect();
        ui.data_mut(|data| data.insert_temp(earlier_opening, sought));
    }
}

fn shelf_name(words: &Words, catalogue: &Catalogue, filter: &Filter) -> String {
    match catalogue.collections.iter().find(|collection| Some(collection.id) == filter.collection) {
        Some(collection) => collection.name.clone(),
        None if filter.collection.is_some() => words.get("library-emptied"),
        None => words.get(if filter.query.only_own { "library-own" } else { "library-all" }),
    }
}

/// Returns whether one was chosen.
pub(super) fn list_collections(ui: &mut Ui, words: &Words, catalogue: &Catalogue, filter: &mut Filter) -> bool {
    let mut is_chosen = false;
    GameList::default().show(ui, catalogue.collections.len() + 2, ROW_HEIGHT, Some, |ui, area, place, _| {
        let (name, count, choice) = match place.checked_sub(2).map(|place| &catalogue.collections[place]) {
            Some(collection) => (collection.name.clone(), Some(collection.games), (Some(collection.id), false)),
            None => (words.get(["library-all", "library-own"][place]), None, (None, place == 1)),
        };
        let is_current = choice == (filter.collection, filter.query.only_own);
        if tile(ui, area, ui.id().with(("collection", place)), Control::option(&name, is_current)) {
            ((filter.collection, filter.query.only_own), is_chosen) = (choice, true);
        }
        paint_collection(ui, area, words, &name, count);
    });
    is_chosen
}

fn paint_collection(ui: &Ui, area: Rect, words: &Words, name: &str, count: Option<usize>) {
    let (painter, left) = (ui.painter(), area.left_center());
    if count.is_some() { Icon::Folder } else { Icon::Library }.paint(painter, left + vec2(28.0, 0.0), 20.0, MUTED);
    write(
        painter,
        left + vec2(56.0, 0.0),
        Align2::LEFT_CENTER,
        fitted(painter, name, bold(15.0), TEXT, area.width() - 200.0),
    );
    if let Some(count) = count {
        let count = fitted(painter, &words.with("library-count", [("count", count.into())]), plain(13.0), MUTED, 120.0);
        write(painter, area.right_center() - vec2(14.0, 0.0), Align2::RIGHT_CENTER, count);
    }
}
