//! The list of the games that a search has found.

use bevy_egui::egui::{Rect, Ui, UiBuilder, vec2};
use xiangqi_library::GameId;
use xiangqi_record::GameResult;
use xiangqi_words::Words;

use super::choosing::Choice;
use crate::{
    storage::{Catalogue, LibraryOrder, Origin},
    ui::{
        pages::game_list::{self, GameList},
        phrases::description::Description,
        theme::{GOLD, MUTED},
        widgets::{Button, Control, Icon, icon_button, tile},
    },
};

#[derive(Default)]
pub(super) struct FoundGames {
    list: GameList<(Description, Origin)>,
    /// The search that the list was read for.
    search: u64,
    /// Deleting takes a second click, on a button that says so.
    about_to_delete: Option<GameId>,
    /// While games are being ticked, a click does that.
    pub(super) choice: Option<Choice>,
}

impl FoundGames {
    /// A new search unticks everything, so that no game out of sight is acted on.
    pub(super) fn follow(&mut self, catalogue: &Catalogue, has_new_words: bool) {
        if self.search != catalogue.searches() || has_new_words {
            let choice = self.choice.as_ref().map(|_| Choice::default());
            *self = FoundGames { search: catalogue.searches(), choice, ..FoundGames::default() };
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, words: &Words, catalogue: &mut Catalogue) -> Option<LibraryOrder> {
        let describe = |place: usize| {
            let stored = catalogue.game(catalogue.found[place])?;
            Some((Description::of(words, &stored.record), Origin::of(stored)))
        };
        let mut order = None;
        let (count, height) = (catalogue.found.len(), game_list::entry_height(ui));
        catalogue.on_show = self.list.show(ui, count, height, describe, |ui, area, place, (game, origin)| {
            let (id, ui) = (catalogue.found[place], &ui.new_child(UiBuilder::new().id_salt(place)));
            let is_about_to_go = self.about_to_delete == Some(id) && self.choice.is_none();
            let (entry, side) = area.split_left_right_at_x(area.right() - if is_about_to_go { 150.0 } else { 42.0 });
            let is_clicked = game_list::entry(ui, entry, place, game, remark(words, game, *origin).as_deref());
            let side = side.shrink2(vec2(4.0, 8.0));
            if let Some(choice) = &mut self.choice {
                if tick_box(ui, side, &game.heading, choice.has(id)) || is_clicked {
                    choice.toggle(id);
                }
            } else if is_clicked {
                order = Some(LibraryOrder::Open(id));
            } else if is_about_to_go {
                let (confirm, keep) = side.split_left_right_at_x(side.right() - 34.0);
                if Button::answer(words.get("study-delete")).primary(true).show(ui, confirm) {
                    order = Some(LibraryOrder::Delete([id].into()));
                }
                self.about_to_delete.take_if(|_| icon_button(ui, keep, Icon::Cross, words.get("library-cancel"), true));
            } else if *origin != Origin::Current && icon_button(ui, side, Icon::Bin, words.get("study-delete"), true) {
                self.about_to_delete = Some(id);
            }
        });
        order
    }
}

fn tick_box(ui: &Ui, area: Rect, name: &str, is_ticked: bool) -> bool {
    let is_clicked = tile(ui, area, ui.id().with("tick"), Control::switch(name, is_ticked));
    let (icon, colour) = if is_ticked { (Icon::Tick, GOLD) } else { (Icon::EmptyBox, MUTED) };
    icon.paint(ui.painter(), area.center(), 18.0, colour);
    is_clicked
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
