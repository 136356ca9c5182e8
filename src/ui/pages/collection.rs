//! The games of a file that has many, to replay or to solve as problems.

use bevy::prelude::{Commands, DetectChanges, Local, Res};
use bevy_egui::egui::{Align, Align2, Rect, Ui, vec2};
use xiangqi_coach::Composition;
use xiangqi_words::Words;

use super::{
    game_list::{self, GameList},
    sheet::Sheet,
};
use crate::{
    journey::{Book, RaceRequest, problem_key},
    modes::{EnterMode, Listed},
    profile::Profiles,
    storage::{Collection, LibraryOrder},
    ui::{
        phrases::{description::Description, players, stops},
        theme::{GOLD, MUTED, TEXT, bold, plain},
        vocabulary::Vocabulary,
        widgets::{Button, Control, fitted, label, name_in, row, segmented, tick, tile, write},
    },
};

/// What a row needs to know of a game.
pub(super) struct Entry {
    description: Description,
    /// The key of its position, if it can be solved as a problem.
    problem: Option<String>,
}

pub(super) fn show(
    mut sheet: Sheet,
    words: Res<Vocabulary>,
    collection: Res<Collection>,
    profiles: Res<Profiles>,
    mut list: Local<GameList<Entry>>,
    mut is_solving: Local<bool>,
    mut commands: Commands,
) {
    if collection.is_changed() || words.is_changed() {
        list.forget();
    }
    if collection.is_changed() {
        *is_solving = 2 * collection.problem_count > collection.count();
    }
    sheet.show_fixed("page-collection", |ui| {
        show_heading(ui, &words, &collection, &mut commands);
        if collection.problem_count > 0 {
            let area = row(ui, 36.0);
            let ways = [(true, words.get("collection-solve")), (false, words.get("collection-replay"))];
            segmented(
                ui,
                area.with_max_x(area.right().min(area.left() + 440.0)),
                ui.id().with("way"),
                &mut *is_solving,
                &ways,
            );
        }
        if collection.flaw_count > 0 {
            let heading = words.with("library-flaws", [("count", collection.flaw_count.into())]);
            game_list::flaws(ui, heading, collection.flaws.iter().map(|flaw| words.flaw(flaw)));
        }
        let read = |place: usize| {
            let record = collection.game(place)?;
            let problem = Composition::of(&record).map(|problem| problem_key(&problem.position));
            Some(Entry { description: Description::of(&words, &record), problem })
        };
        let height = if *is_solving { game_list::ROW_HEIGHT } else { game_list::entry_height(ui) };
        list.show(ui, collection.count(), height, read, |ui, area, place, entry| match &entry.problem {
            Some(key) if *is_solving => {
                if show_problem(ui, area, &words, place, entry, profiles.active().problems.contains(key))
                    && let Some(challenge) = Book::File.problem(place, &collection)
                {
                    commands.write_message(RaceRequest::Begin(challenge));
                }
            }
            _ => {
                if game_list::entry(ui, area, place, &entry.description, Some(&(place + 1).to_string()))
                    && let Some(record) = collection.game(place)
                {
                    commands.write_message(EnterMode::study(record).listed(Listed::InFile(place)));
                }
            }
        });
    });
}

fn show_heading(ui: &mut Ui, words: &Words, collection: &Collection, commands: &mut Commands) {
    let area = row(ui, 36.0);
    let count = words.with("library-count", [("count", collection.count().into())]);
    let heading = format!("{} · {count}", players::file_name(words, collection));
    label(
        ui,
        area.left_center(),
        Align2::LEFT_CENTER,
        name_in(ui.painter(), &heading, bold(15.0), GOLD, area.size() - vec2(230.0, 0.0), Align::Min),
    );
    if let Some(file) = &collection.file
        && Button::answer(words.get("library-add-all")).primary(true).show(ui, area.with_min_x(area.right() - 220.0))
    {
        commands.write_message(LibraryOrder::Import(vec![file.clone()]));
    }
}

/// The row tells nothing of the solution, not even its length.
fn show_problem(ui: &Ui, area: Rect, words: &Words, place: usize, entry: &Entry, is_solved: bool) -> bool {
    let title = entry.description.title.clone().unwrap_or_else(|| stops::numbered_problem(words, place));
    let name = if is_solved { format!("{title} · {}", words.get("problem-solved")) } else { title.clone() };
    let (painter, is_clicked) = (ui.painter(), tile(ui, area, ui.id().with(place), Control::button(&name)));
    painter.text(area.left_center() + vec2(32.0, 0.0), Align2::CENTER_CENTER, place + 1, plain(14.0), MUTED);
    let title = fitted(painter, &title, bold(15.0), TEXT, area.width() - 120.0);
    write(painter, area.left_center() + vec2(66.0, 0.0), Align2::LEFT_CENTER, title);
    if is_solved {
        tick(painter, area.right_center() - vec2(26.0, 0.0));
    }
    is_clicked
}
