//! The real screens over the real plugins, driven by the names that a screen reader is given.

mod cast;
mod desk;
mod endings;
mod everywhere;
mod game;
mod jieqi;
mod journey;
mod menu;
mod problems;
mod study;

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, accesskit::Role},
};
use egui_kittest::{
    Harness, Node,
    kittest::{NodeT, Queryable},
};
use tempfile::TempDir;
use xiangqi::{
    frame::Pacing,
    settings::{Overrides, Settings, Speed},
    ui::{Canvas, Page, screens_plugin},
};
use xiangqi_words::Language;

use super::Table;

/// A click takes a frame to become a request, and a few more to be shown.
const FRAMES_TO_SETTLE: usize = 6;

struct Player {
    harness: Harness<'static, Table>,
    folder: TempDir,
}

impl Player {
    /// Someone at the menu, who has answered the first start's questions.
    fn new() -> Player {
        Player::returning_to(tempfile::tempdir().unwrap())
    }

    fn returning_to(folder: TempDir) -> Player {
        let mut player = Player::starting_in(folder);
        player.set_up(|table| table.get_mut::<Settings>().introduced = true);
        player
    }

    fn starting_in(folder: TempDir) -> Player {
        let overrides = Overrides { language: Some(Language::English), ..default() };
        let storage = crate::headless::storage_in(folder.path().into(), overrides);
        let mut table = Table::with_plugins(|app| _ = app.add_plugins((storage, screens_plugin)));
        table.get_mut::<Settings>().speed = Speed::Instant;
        let mut is_attached = false;
        let frame = move |ui: &mut egui::Ui, table: &mut Table| {
            // The game's fonts arrive in the pass after this one.
            if !is_attached {
                is_attached = true;
                return table.get_mut::<Canvas>().attach(ui.ctx());
            }
            if ui.ctx().current_pass_index() == 0 {
                table.step();
            }
            table.app.world_mut().run_schedule(EguiPrimaryContextPass);
        };
        let harness = Harness::builder().with_size([1280.0, 800.0]).build_ui_state(frame, table);
        let mut player = Player { harness, folder };
        player.settle();
        player
    }

    fn table(&self) -> &Table {
        self.harness.state()
    }

    fn settings(&self) -> &Settings {
        self.table().get()
    }

    fn page(&self) -> Page {
        *self.table().get()
    }

    /// Does what is not the subject of the test, without the screens.
    fn set_up(&mut self, change: impl FnOnce(&mut Table)) {
        change(self.harness.state_mut());
        self.settle();
    }

    fn settle(&mut self) {
        self.harness.run_steps(FRAMES_TO_SETTLE);
        self.wait_until(|player| !player.table().get::<Pacing>().is_animating());
    }

    /// The limit only keeps a failure from hanging.
    fn wait_until(&mut self, is_so: impl Fn(&Player) -> bool) {
        let started = Instant::now();
        while !is_so(self) {
            assert!(started.elapsed() < Duration::from_secs(60), "stuck at {:#?}", self.texts());
            self.harness.step();
            std::thread::yield_now();
        }
    }

    fn wait_for(&mut self, text: &str) {
        self.wait_until(|player| player.sees(text));
    }

    fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.harness.query_all_by(|_| true)
    }

    fn controls(&self) -> impl Iterator<Item = Node<'_>> {
        use Role::{Button, CheckBox, MultilineTextInput, RadioButton, Slider, TextInput};
        let is_control =
            |role| matches!(role, Button | CheckBox | MultilineTextInput | RadioButton | Slider | TextInput);
        self.nodes().filter(move |node| is_control(node.accesskit_node().role()))
    }

    /// All that a screen reader could say.
    fn texts(&self) -> Vec<String> {
        let nodes = self.nodes().map(|node| node.accesskit_node());
        nodes.flat_map(|node| [node.label(), node.value(), node.description()]).flatten().collect()
    }

    fn sees(&self, text: &str) -> bool {
        self.texts().iter().any(|seen| seen.contains(text))
    }

    #[track_caller]
    fn assert_sees(&self, text: &str) {
        assert!(self.sees(text), "{text:?} is not in {:#?}", self.texts());
    }

    /// A name that ends in `*` stands for any that begins so. Of several, the last is taken, which is on a card.
    #[track_caller]
    fn control(&self, name: &str) -> Node<'_> {
        let is_named = |label: String| name.strip_suffix('*').map_or(label == name, |start| label.starts_with(start));
        let control = self.controls().filter(|node| node.accesskit_node().label().is_some_and(is_named)).last();
        control.unwrap_or_else(|| panic!("no control is called {name:?} in {:#?}", self.texts()))
    }

    /// Presses the controls in turn, as a screen reader does.
    #[track_caller]
    fn press(&mut self, names: &[&str]) {
        for name in names {
            let control = self.control(name);
            assert!(!control.accesskit_node().is_disabled(), "{name} is disabled");
            control.click_accesskit();
            self.settle();
        }
    }

    /// Clicks with the pointer, so the control must be in sight and under nothing else.
    #[track_caller]
    fn click(&mut self, name: &str) {
        self.control(name).click();
        self.settle();
    }

    #[track_caller]
    fn type_into(&mut self, name: &str, text: &str) {
        self.control(name).focus();
        self.settle();
        self.control(name).type_text(text);
        self.settle();
    }

    fn press_key(&mut self, key: egui::Key) {
        self.harness.key_press(key);
        self.settle();
    }

    /// Plays moves on the board's own controls.
    fn play(&mut self, moves: &str) {
        for mv in moves.split(' ') {
            self.press(&[&format!("{}*", &mv[..2]), &format!("{}*", &mv[2..])]);
        }
    }

    fn resize(&mut self, size: Vec2) {
        self.harness.state_mut().get_mut::<Canvas>().window_size = size;
        self.harness.set_size(egui::vec2(size.x, size.y) / self.harness.ctx.zoom_factor());
    }
}
