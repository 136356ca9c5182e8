//! The options that every game has: the clock, and either the handicap and the repetition rules or who sees what is captured.

use std::time::Duration;

use bevy_egui::egui::Ui;
use xiangqi_record::{TimeControl, Timing};
use xiangqi_rules::{Disclosure, Handicap, Ruleset};
use xiangqi_words::Words;

use super::common_choices::named_choice;
use crate::{
    settings::{GameOptions, Player},
    ui::{
        phrases::{self, options::timing_id},
        theme::{TEXT, plain},
        widgets::{chips, choice_row, columns, folding, note, paragraph, row, stepper, switch},
    },
};

const MINUTES: [u64; 15] = [1, 2, 3, 4, 5, 6, 10, 15, 20, 25, 30, 45, 50, 60, 80];
const SECONDS: [u64; 12] = [1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90, 120];

/// Each way of timing comes with its usual minutes and seconds. The second of those is chosen first.
const TIMINGS: [(Timing, [(u64, u64); 4]); 4] = [
    (Timing::SuddenDeath, [(5, 0), (10, 0), (20, 0), (30, 0)]),
    (Timing::Increment, [(3, 2), (5, 3), (10, 5), (15, 10)]),
    (Timing::MoveLimit, [(5, 60), (10, 60), (15, 90), (20, 60)]),
    (Timing::Countdown, [(5, 10), (10, 30), (20, 30), (30, 60)]),
];

/// `names` are the first player's and the second's. `disclosures` are those that the players can have.
pub(super) fn show(
    ui: &mut Ui,
    words: &Words,
    options: &mut GameOptions,
    ruleset: &mut Ruleset,
    names: &[String; 2],
    disclosures: &[Disclosure],
) {
    let clock =
        options.clock.map_or_else(|| words.get("timing-none"), |control| phrases::options::clock(words, control));
    folding(ui, &words.get("setup-clock"), &clock, |ui| choose_clock(ui, words, options, names));
    if !options.is_ordinary() {
        return choose_disclosure(ui, words, &mut options.captures_shown_to, disclosures);
    }
    let handicap =
        words.get(&options.handicap.map_or("handicap-none".into(), |handicap| format!("handicap-{handicap}")));
    folding(ui, &words.get("setup-handicap"), &handicap, |ui| choose_handicap(ui, words, options, names));
    folding(ui, &words.get("setup-rules"), &words.get(&format!("rules-{ruleset}")), |ui| {
        let rulesets =
            [Ruleset::Traditional, Ruleset::Wxf].map(|ruleset| (ruleset, words.get(&format!("rules-{ruleset}"))));
        chips(ui, "rules", ruleset, &rulesets, 2);
        note(ui, words.get(&format!("rules-{ruleset}-detail")));
    });
}

fn choose_disclosure(ui: &mut Ui, words: &Words, chosen: &mut Disclosure, offered: &[Disclosure]) {
    let name = |disclosure: Disclosure| words.get(&format!("disclosure-{disclosure}"));
    folding(ui, &words.get("setup-disclosure"), &name(*chosen), |ui| {
        let offered: Vec<_> = offered.iter().map(|&disclosure| (disclosure, name(disclosure))).collect();
        chips(ui, "disclosure", chosen, &offered, offered.len());
        note(ui, words.get("setup-disclosure-detail"));
    });
}

fn choose_clock(ui: &mut Ui, words: &Words, options: &mut GameOptions, names: &[String; 2]) {
    let mut timing = options.clock.map(|control| control.timing);
    let mut timings = vec![(None, words.get("timing-none"))];
    timings.extend(TIMINGS.map(|(timing, _)| (Some(timing), words.get(timing_id(timing)))));
    chips(ui, "timing", &mut timing, &timings, 3);
    let Some((timing, usual)) = TIMINGS.into_iter().find(|&(other, _)| Some(other) == timing) else {
        options.clock = None;
        options.second_clock = None;
        return;
    };
    let presets = usual.map(|(minutes, seconds)| TimeControl::new(minutes, timing, seconds));
    if options.clock.is_none_or(|control| control.timing != timing) {
        options.clock = Some(presets[1]);
        options.second_clock = None;
    }
    note(ui, words.get(&format!("{}-detail", timing_id(timing))));

    let Some(first) = &mut options.clock else { return };
    match &mut options.second_clock {
        None => {
            chips(
                ui,
                "presets",
                first,
                &presets.map(|preset| (preset, phrases::options::clock(words, preset))),
                presets.len(),
            );
            adjust(ui, words, first, Player::First);
        }
        Some(second) => {
            for (control, player) in [&mut *first, second].into_iter().zip(Player::BOTH) {
                paragraph(ui, &names[player as usize], plain(13.0), TEXT);
                adjust(ui, words, control, player);
            }
        }
    }
    let mut differs = options.second_clock.is_some();
    switch(ui, words.get("setup-different-clocks"), &mut differs);
    options.second_clock = differs.then(|| options.second_clock.unwrap_or(*first));
}

fn adjust(ui: &mut Ui, words: &Words, control: &mut TimeControl, player: Player) {
    let parts = [
        (&mut control.total, 60, &MINUTES[..], "setup-minutes"),
        (&mut control.per_move, 1, &SECONDS[..], "setup-seconds"),
    ];
    let count = if control.timing == Timing::SuddenDeath { 1 } else { 2 };
    for (area, (time, unit, steps, name)) in columns(row(ui, 34.0), count, 6.0).zip(parts) {
        let value = time.as_secs() / unit;
        let text = words.with(name, [("count", value.into())]);
        let names = ["setup-less", "setup-more"].map(|id| words.with(id, [("value", text.clone().into())]));
        if let Some(value) = stepper(ui, area, ui.id().with((name, player as u8)), value, steps, &text, names) {
            *time = Duration::from_secs(value * unit);
        }
    }
}

fn choose_handicap(ui: &mut Ui, words: &Words, options: &mut GameOptions, names: &[String; 2]) {
    let named = Handicap::ALL.map(|handicap| (Some(handicap), words.get(&format!("handicap-{handicap}"))));
    let handicaps: Vec<_> = [(None, words.get("handicap-none"))].into_iter().chain(named).collect();
    chips(ui, "handicap", &mut options.handicap, &handicaps, 4);
    let Some(handicap) = options.handicap else {
        ui.add_space(6.0);
        return named_choice(
            ui,
            words,
            "setup-first-move",
            &mut options.black_starts,
            [(false, "side-red"), (true, "side-black")],
        );
    };
    note(ui, words.get(&format!("handicap-{handicap}-detail")));
    choice_row(
        ui,
        words.get("setup-giver"),
        &mut options.giver,
        &Player::BOTH.map(|player| (player, names[player as usize].clone())),
    );
}
