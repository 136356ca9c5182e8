//! Other engines: adding one, its part and its options.

use bevy_egui::egui::{Id, Key, Ui};
use xiangqi_engine::outside::{Launch, Offer, OfferKind, Protocol};

use crate::{
    coach::EngineOrder,
    game::Engines,
    storage::Open,
    ui::{
        Desk,
        theme::{GOLD, MUTED, RED_TEXT, bold, plain},
        widgets::{Button, Icon, chips, choice_row, columns, note, paragraph, region, row, switch, text_field},
    },
};

const LONGEST_PATH: usize = 1_000;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    paragraph(ui, desk.words.get("engines-about"), plain(13.5), MUTED);
    add(ui, desk);
    let inspection = &desk.coach.inspection;
    let mut chosen = &inspection.name;
    let names: Vec<_> = desk.settings.engines.added.keys().map(|name| (name, name.clone())).collect();
    ui.add_space(4.0);
    chips(ui, "engines", &mut chosen, &names, 1);
    desk.send.engine.write_batch((*chosen != inspection.name).then(|| EngineOrder::Inspect(chosen.clone())));
    match &inspection.offers {
        None if !inspection.name.is_empty() => paragraph(ui, desk.words.get("engines-asking"), plain(13.5), GOLD),
        Some(Err(fault)) => paragraph(ui, desk.words.engine_fault(&inspection.name, fault), plain(13.5), RED_TEXT),
        _ => {}
    }
    desk.edit_settings(|desk, settings| describe(ui, desk, &mut settings.engines));
}

fn add(ui: &mut Ui, desk: &mut Desk) {
    let (mut path, area): (String, _) =
        (ui.data(|data| data.get_temp(Id::new("program"))).unwrap_or_default(), row(ui, 38.0));
    let field = text_field(ui, area, &mut path, desk.words.get("engines-program"), LONGEST_PATH);
    let mut cells = columns(row(ui, 36.0), 2, 8.0);
    let mut button = |name| cells.next().is_some_and(|cell| Button::answer(desk.words.get(name)).show(ui, cell));
    let is_entered = button("engines-add") || (field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)));
    if button("engines-browse") {
        desk.send.open.write(Open::EngineByDialog);
    }
    if is_entered && !path.trim().is_empty() {
        // Windows copies a path with quotes round it.
        desk.send.engine.write(EngineOrder::Add(path.trim().trim_matches('"').into()));
    }
    ui.data_mut(|data| data.insert_temp(Id::new("program"), path));
}

fn describe(ui: &mut Ui, desk: &Desk, engines: &mut Engines) {
    let (words, name) = (&desk.words, &desk.coach.inspection.name);
    let Some(launch) = engines.added.get_mut(name) else { return };
    ui.add_space(4.0);
    note(ui, launch.program.display().to_string());
    for (label, part) in [("engines-opponent", &mut engines.opponent), ("engines-analyst", &mut engines.analyst)] {
        let mut has_it = part.as_ref() == Some(name);
        switch(ui, words.get(label), &mut has_it);
        *part = if has_it { Some(name.clone()) } else { part.take().filter(|other| other != name) };
    }
    choice_row(
        ui,
        words.get("engines-protocol"),
        &mut launch.protocol,
        &[(Protocol::Uci, "UCI".into()), (Protocol::Ucci, "UCCI".into())],
    );
    let area = row(ui, 38.0);
    let is_removed = Button::new(words.get("engines-remove")).icon(Icon::Bin).show(ui, area);
    if let Some(Ok(offers)) = &desk.coach.inspection.offers {
        paragraph(ui, words.get("engines-options"), bold(14.0), GOLD);
        offers.iter().for_each(|offer| option(ui, offer, launch));
    }
    if is_removed {
        engines.added.remove(name);
        [&mut engines.opponent, &mut engines.analyst]
            .into_iter()
            .for_each(|part| _ = part.take_if(|other| other == name));
    }
}

/// An empty field leaves the option as the engine has it.
fn option(ui: &mut Ui, Offer { name, kind, default }: &Offer, launch: &mut Launch) {
    let mut value = launch.options.get(name).cloned().unwrap_or_default();
    let current = if value.is_empty() { default.clone() } else { value.clone() };
    match kind {
        OfferKind::Switch => {
            let mut is_on = current == "true";
            switch(ui, name.clone(), &mut is_on);
            value = Some(is_on.to_string()).filter(|value| value != default).unwrap_or_default();
        }
        OfferKind::Choice(choices) => {
            let mut chosen = &current;
            paragraph(ui, name, plain(13.0), MUTED);
            chips(ui, name, &mut chosen, &choices.iter().map(|choice| (choice, choice.clone())).collect::<Vec<_>>(), 2);
            value = Some(chosen.clone()).filter(|value| value != default).unwrap_or_default();
        }
        OfferKind::Number { .. } | OfferKind::Text => {
            let range = if let OfferKind::Number { least, most } = kind {
                format!("  ({least} – {most})")
            } else {
                String::new()
            };
            paragraph(ui, format!("{name}{range}"), plain(13.0), MUTED);
            ui.add_space(-4.0);
            let area = row(ui, 32.0);
            text_field(&mut region(ui, name, area), area, &mut value, default.clone(), LONGEST_PATH);
            value.retain(|letter| *kind == OfferKind::Text || letter.is_ascii_digit() || letter == '-');
        }
    }
    if value.is_empty() {
        launch.options.remove(name)
    } else {
        launch.options.insert(name.clone(), value)
    };
}
