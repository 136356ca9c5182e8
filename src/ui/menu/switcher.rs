//! Who is playing: one click switches to another profile. Someone who plays alone never sees it.

use bevy::prelude::{Commands, Res};
use bevy_egui::egui::{Align2, Rect, vec2};

use super::first_page::FirstPage;
use crate::{
    profile::{ProfileOrder, Profiles},
    ui::{
        navigation::{Navigate, Page},
        phrases::players,
        theme::{GOLD, TEXT, bold},
        vocabulary::Vocabulary,
        widgets::{Button, Control, Icon, fitted, tile, write},
    },
};

const HEIGHT: f32 = 44.0;
const GAP: f32 = 6.0;
const WIDEST_NAME: f32 = 130.0;
/// Any more players are on their own page.
const MOST_SHOWN: usize = 12;

pub(super) fn show(page: FirstPage, words: Res<Vocabulary>, profiles: Res<Profiles>, mut commands: Commands) {
    if profiles.count() < 2 {
        return;
    }
    let ui = page.ui("switcher", page.beside());
    let area = ui.max_rect();
    let manage = Align2::RIGHT_TOP.anchor_size(area.right_top(), vec2(HEIGHT, HEIGHT));

    let mut shown = profiles.by_name();
    let mut others = 0;
    shown.retain(|&(id, _)| {
        others += usize::from(id != profiles.active_id());
        id == profiles.active_id() || others < MOST_SHOWN
    });
    // The names fill each row from the right, so they are placed last first.
    let mut corner = manage.left_top() - vec2(GAP, 0.0);
    for (id, profile) in shown.into_iter().rev() {
        let (name, is_active) = (players::profile_name(&words, profile), id == profiles.active_id());
        let text = fitted(ui.painter(), &name, bold(14.0), if is_active { GOLD } else { TEXT }, WIDEST_NAME);
        let size = vec2((text.size().x + 30.0).round(), HEIGHT);
        if corner.x - size.x < area.left() {
            corner = (area.right(), corner.y + HEIGHT + GAP).into();
        }
        let chip: Rect = Align2::RIGHT_TOP.anchor_size(corner, size);
        if chip.bottom() > area.bottom() + 1.0 {
            break;
        }
        if tile(&ui, chip, ui.id().with(id), Control::option(&name, is_active)) {
            commands.write_message(ProfileOrder::SwitchTo(id.clone()));
        }
        write(ui.painter(), chip.center(), Align2::CENTER_CENTER, text);
        corner.x = chip.left() - GAP;
    }
    if Button::new(words.get("page-players")).only_icon(Icon::Players).show(&ui, manage) {
        commands.write_message(Navigate::Open(Page::Players));
    }
}
