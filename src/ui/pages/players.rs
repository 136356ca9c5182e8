//! The players who share this machine: switching between them, and adding, renaming and removing one.

use bevy::prelude::{Commands, Local, Res};
use bevy_egui::egui::{Align2, Key, Ui, vec2};

use super::{common_choices::choose_emblem, sheet::Sheet};
use crate::{
    notices::{Notice, Notices},
    profile::{LONGEST_NAME, Profile, ProfileId, ProfileOrder, Profiles},
    storage::{Export, Open, Product},
    ui::{
        phrases::players,
        theme::{GOLD, MUTED, RED_TEXT, TEXT, bold, plain},
        vocabulary::Vocabulary,
        widgets::{
            Button, Control, Icon, answers, committed_field, emblem, fitted, icon_button, paragraph, row, text_field,
            tile, write,
        },
    },
};

#[derive(Default)]
pub(super) struct Form {
    new_name: String,
    /// Removing takes a second click, on a button that says so.
    about_to_remove: Option<ProfileId>,
    /// The name that was refused because another player has it.
    taken_name: Option<String>,
}

pub(super) fn show(
    mut sheet: Sheet,
    words: Res<Vocabulary>,
    profiles: Res<Profiles>,
    mut form: Local<Form>,
    notices: Res<Notices>,
    mut commands: Commands,
) {
    sheet.show("page-players", |ui| {
        paragraph(ui, words.get("players-about"), plain(13.5), MUTED);
        let mut orders = Vec::new();
        for (id, profile) in profiles.by_name() {
            let is_active = id == profiles.active_id();
            orders.extend(ui.push_id(id, |ui| show_player(ui, &words, id, profile, is_active, &mut form)).inner);
        }
        ui.add_space(6.0);
        orders.extend(rename(ui, &words, &profiles, &mut form));
        ui.add_space(6.0);
        paragraph(ui, words.get("emblem-yours"), plain(13.0), MUTED);
        let picked = choose_emblem(ui, &words, profiles.active().emblem);
        orders.extend(picked.map(|emblem| ProfileOrder::SetEmblem(profiles.active_id().clone(), emblem)));
        ui.add_space(6.0);
        orders.extend(add(ui, &words, &mut form));
        for order in orders {
            form.taken_name = None;
            commands.write_message(order);
        }
        ui.add_space(6.0);
        offer_to_carry(ui, &words, &notices, &mut commands);
    });
}

fn offer_to_carry(ui: &mut Ui, words: &Vocabulary, notices: &Notices, commands: &mut Commands) {
    paragraph(ui, words.get("players-carry"), plain(13.0), MUTED);
    let area = row(ui, 42.0);
    if Button::new(words.get("players-save")).icon(Icon::Save).show(ui, area) {
        commands.write_message(Export { product: Product::Profile, to: None });
    }
    let area = row(ui, 42.0);
    if Button::new(words.get("players-open")).icon(Icon::Folder).show(ui, area) {
        commands.write_message(Open::ByDialog);
    }
    if let Some(Notice::Saved(file)) = notices.current() {
        paragraph(ui, words.with("board-saved", [("file", file.display().to_string().into())]), plain(13.0), GOLD);
    }
}

fn show_player(
    ui: &mut Ui,
    words: &Vocabulary,
    id: &ProfileId,
    profile: &Profile,
    is_active: bool,
    form: &mut Form,
) -> Option<ProfileOrder> {
    let (name, area) = (players::profile_name(words, profile), row(ui, 52.0));
    let (main, side) = area.split_left_right_at_x(area.right() - 42.0);
    let is_chosen = tile(ui, main, ui.id().with("switch"), Control::option(&name, is_active));
    let (painter, mut text) = (ui.painter(), main.shrink2(vec2(10.0, 0.0)));
    if let Some(chosen) = profile.emblem {
        emblem(painter, text.left_center() + vec2(18.0, 0.0), 38.0, chosen);
        text.min.x += 46.0;
    }
    let shown_name = fitted(painter, &name, bold(15.0), if is_active { GOLD } else { TEXT }, text.width());
    write(painter, text.left_center() - vec2(0.0, 9.0), Align2::LEFT_CENTER, shown_name);
    let rating = fitted(painter, &players::ratings(words, profile), plain(12.5), MUTED, text.width());
    write(painter, text.left_center() + vec2(0.0, 11.0), Align2::LEFT_CENTER, rating);

    let named = |message: &str| words.with(message, [("name", name.clone().into())]);
    if !is_active && icon_button(ui, side.shrink(4.0), Icon::Bin, named("players-remove"), true) {
        form.about_to_remove = Some(id.clone());
    }
    if !is_active && form.about_to_remove.as_ref() == Some(id) {
        paragraph(ui, named("players-remove-question"), plain(13.5), TEXT);
        let (area, choices) =
            (row(ui, 36.0), vec![(named("players-remove-confirm"), true), (words.get("library-cancel"), false)]);
        if let Some(is_meant) = answers(ui, area, choices, true) {
            form.about_to_remove = None;
            return is_meant.then(|| ProfileOrder::Remove(id.clone()));
        }
    }
    is_chosen.then(|| ProfileOrder::SwitchTo(id.clone()))
}

fn rename(ui: &mut Ui, words: &Vocabulary, profiles: &Profiles, form: &mut Form) -> Option<ProfileOrder> {
    paragraph(ui, words.get("setup-name"), plain(13.0), MUTED);
    let area = row(ui, 38.0);
    let typed = committed_field(ui, area, &words.get("setup-name"), &profiles.active().name, LONGEST_NAME);
    if let Some(name) = &form.taken_name {
        paragraph(ui, words.with("players-name-taken", [("name", name.into())]), plain(13.0), RED_TEXT);
    }
    let name = typed?;
    if profiles.active().name.is_empty() {
        return Some(ProfileOrder::Introduce(name));
    }
    if let Some(owner) = profiles.find(&name).and_then(|id| profiles.get(id)) {
        form.taken_name = Some(players::profile_name(words, owner));
        return None;
    }
    Some(ProfileOrder::Rename(profiles.active_id().clone(), name))
}

fn add(ui: &mut Ui, words: &Vocabulary, form: &mut Form) -> Option<ProfileOrder> {
    paragraph(ui, words.get("players-new"), plain(13.0), MUTED);
    let (area, name) = (row(ui, 38.0), words.get("players-new-name"));
    let (field, button) = area.split_left_right_at_x(area.right() - 84.0);
    let field = text_field(ui, field.with_max_x(field.right() - 6.0), &name, &name, &mut form.new_name, LONGEST_NAME);
    let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    let is_clicked = Button::answer(words.get("players-add")).show(ui, button);
    ((is_entered || is_clicked) && !form.new_name.trim().is_empty())
        .then(|| ProfileOrder::Add(std::mem::take(&mut form.new_name)))
}
