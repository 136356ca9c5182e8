//! What must hold on every screen.

use bevy::prelude::*;
use bevy_egui::egui::{
    Shape,
    accesskit::{Action, Role},
};
use egui_kittest::kittest::NodeT;
use strum::VariantArray;
use xiangqi::{
    board::CurrentCallOut,
    coach::{ReviewOrder, Reviewing},
    frame::Pacing,
    journey::{Book, Challenge, RaceRequest},
    modes::EnterMode,
    notices::{Problem, Problems},
    play::{self, StartGame},
    settings::{Seating, Settings, Speed},
    storage::{Catalogue, Collection, Open},
    ui::{Navigate, Page, Tab},
};
use xiangqi_coach::{Ecco, manuals};
use xiangqi_journey::stops;
use xiangqi_rules::{Position, Variant};
use xiangqi_words::Language;

use super::Player;
use crate::headless::{QUICK_MATE, Table, fixtures::copy, practice::lesson};

/// Calls `look` at every page on both screens, at every tab, and in every mode, with something to show in each.
fn tour(look: impl Fn(&mut Player, &str)) {
    look(&mut Player::starting_in(tempfile::tempdir().unwrap()), "the welcome");
    let folder = tempfile::tempdir().unwrap();
    copy("tests/fixtures/1".as_ref(), folder.path());
    let mut player = Player::returning_to(folder);
    let mut visit = |name: &str, go_there: &dyn Fn(&mut Table)| {
        player.set_up(go_there);
        look(&mut player, name);
    };
    visit("a collection", &|table| {
        table.send(Open::Pasted("1. h2e2 *\n1. c3c4 oops *".into()));
        table.get_mut::<Catalogue>().filter = Some(default());
        table.step_until(|table| table.get::<Collection>().count() == 2 && table.get::<Catalogue>().is_current());
    });
    for &page in Page::VARIANTS {
        visit(&format!("{page:?} on the menu"), &|table| table.send(Navigate::ToMenu(page)));
    }
    visit("a game", &|table| {
        table.change_settings(|settings| {
            settings.friends.options.clock = "600m60".parse().ok();
            settings.friends.seating = Seating::FaceToFace;
        });
        table.send(StartGame::between_friends(table.get()));
        table.play(&QUICK_MATE[..QUICK_MATE.len() - 5]);
    });
    for page in [Page::Settings, Page::Players, Page::Engines, Page::Guide, Page::Rules, Page::Shortcuts, Page::Share] {
        visit(&format!("{page:?} over a game"), &|table| table.send(Navigate::OpenOverGame(page)));
    }
    visit("a question", &|table| {
        table.send(Navigate::Back);
        table.act(play::Action::Resign);
    });
    visit("a result and a problem", &|table| {
        table.play("h4e4");
        table.get_mut::<Problems>().report(Problem::Internal);
    });
    visit("a review", &|table| {
        table.send(Navigate::Study(Tab::Review));
        table.step_until(|table| table.get::<Reviewing>().review().is_some());
        table.send(ReviewOrder::Show(6));
    });
    visit("a review's details", &|table| table.send(ReviewOrder::ShowDetails(true)));
    for &tab in Tab::VARIANTS {
        visit(&format!("{tab:?}"), &|table| table.send(Navigate::ShowTab(tab)));
    }
    visit("a game of Jieqi", &|table| {
        table.send(crate::headless::jieqi::start(crate::headless::jieqi::DEALS[0], "human", Default::default()));
        table.play("b2b9");
    });
    visit("the editor", &|table| table.send(EnterMode::Editor((*Position::start()).into())));
    visit("a lesson", &|table| table.begin(lesson("chariot", 0)));
    visit("a solved lesson", &Table::solve);
    visit("a stop", &|table| table.take_on(Challenge::Stop(&stops()[0])));
    visit("a stop that is won", &Table::follow_line);
    visit("a classic", &|table| table.take_on(Book::Manual(&manuals()[0]).problem(0, table.get()).unwrap()));
    visit("the end of an animal's game", &|table| {
        table.send(RaceRequest::Begin(Challenge::Stop(&stops()[5])));
        table.win_game_at(&stops()[5]);
    });
    visit("a repetition", &|table| {
        table.start("human", "human");
        table.play(&"h0g2 h9g7 g2h0 g7h9 ".repeat(3));
    });
}

#[test]
fn every_control_has_a_name() {
    tour(|player, screen| {
        assert!(player.controls().count() > 0, "{screen}");
        for node in player.nodes().map(|node| node.accesskit_node()) {
            let takes_input = [Action::Click, Action::Focus].iter().any(|&action| node.data().supports_action(action));
            let has_name = node.label().is_some_and(|name| !name.trim().is_empty());
            // A reader says the text of a label, and knows a scroll bar by its role.
            let needs_no_name =
                node.role() == Role::ScrollBar || (node.role() == Role::Label && node.value().is_some());
            assert!(!takes_input || has_name || needs_no_name, "{screen} has {:?}", node.data());
        }
    });
}

const SIZES: [[f32; 2]; 9] = [
    [0.0, 0.0],
    [1.0, 1.0],
    [1280.0, 40.0],
    [40.0, 800.0],
    [300.0, 300.0],
    [390.0, 844.0],
    [8192.0, 1.0],
    [8192.0, 8192.0],
    [1280.0, 800.0],
];

#[test]
fn every_screen_is_drawn_with_its_controls_in_a_window_of_any_size() {
    tour(|player, screen| {
        for size in SIZES {
            player.resize(size.into());
            player.harness.run_steps(2);
            let is_sound = |node: egui_kittest::Node| node.rect().is_finite();
            assert!(player.controls().count() > 0 && player.controls().all(is_sound), "{screen} at {size:?}");
        }
    });
}

/// Ninety points and twelve animals in a row are as wide as the screen allows, and a text is no control.
#[test]
fn on_a_phone_every_control_is_large_enough_for_a_finger_and_none_lies_on_another() {
    let faults = std::cell::RefCell::new(Vec::new());
    let words = xiangqi_words::Words::new(Language::English, default());
    let is_exempt = |name: &str| {
        name.split(',').next().unwrap().parse::<xiangqi_rules::Point>().is_ok()
            || (0..12).any(|stretch| words.stretch_name(stretch) == name)
    };
    tour(|player, screen| {
        for size in [[390.0, 844.0], [360.0, 640.0], [844.0, 390.0], [667.0, 375.0]] {
            player.resize(size.into());
            player.harness.run_steps(4);
            player.resize(size.into());
            player.harness.run_steps(2);
            let ctx = player.harness.ctx.clone();
            let widgets: Vec<_> =
                ctx.viewport(|viewport| viewport.prev_pass.widgets.layers().flat_map(|(_, it)| it.to_vec()).collect());
            let controls = player.controls().filter_map(|node| {
                let node = node.accesskit_node();
                let widget = widgets.iter().find(|widget| widget.id.accesskit_id() == node.locate().0)?;
                Some((node.label()?, widget.rect * ctx.zoom_factor(), widget.interact_rect * ctx.zoom_factor()))
            });
            let controls: Vec<_> = controls.filter(|control| !is_exempt(&control.0)).collect();
            for (place, (name, whole, seen)) in controls.iter().enumerate() {
                let complain = |what: String| faults.borrow_mut().push(format!("{screen} at {size:?}: {name} {what}"));
                if whole.size().min_elem() < 43.5 {
                    complain(format!("is {}", whole.size()));
                }
                for (other, _, _) in
                    controls[..place].iter().filter(|other| other.2.intersect(*seen).size().min_elem() > 4.0)
                {
                    complain(format!("lies on {other}"));
                }
            }
        }
    });
    assert!(faults.borrow().is_empty(), "{}", faults.borrow().join("\n"));
}

/// Only the line that tells of a game's opening may be too long.
#[test]
fn on_a_phone_no_text_is_cut_short_in_any_language() {
    let faults = std::cell::RefCell::new(std::collections::BTreeMap::new());
    tour(|player, screen| {
        for language in Language::ALL.into_iter().chain([Language::English]) {
            player.harness.state_mut().get_mut::<Settings>().language = language;
            for size in [[360.0, 640.0], [780.0, 360.0]] {
                for _ in 0..2 {
                    player.resize(size.into());
                    player.harness.run_steps(3);
                }
                for clipped in &player.harness.output().shapes {
                    if let Shape::Text(text) = &clipped.shape
                        && (text.galley.elided || text.galley.size().x > size[0])
                        && !Ecco::all().any(|code| text.galley.text().starts_with(&code.to_string()))
                    {
                        faults.borrow_mut().insert((text.galley.text().to_owned(), size[0] as u32), screen.to_owned());
                    }
                }
            }
        }
    });
    assert!(faults.borrow().is_empty(), "{:?}", faults.borrow());
}

#[test]
fn a_short_phone_shows_the_moves_of_a_timed_game_of_jieqi_beside_both_clocks() {
    let mut player = Player::new();
    player.resize(Vec2::new(360.0, 640.0));
    player.set_up(|table| {
        table.change_settings(|settings| {
            settings.friends.options.clock = "600m60".parse().ok();
            settings.friends.options.variant = Variant::Jieqi;
        });
        table.send(StartGame::between_friends(table.get()));
        table.play("b2b9");
    });
    player.press(&["More", "Show all the moves"]);
    player.assert_sees("Go to the start");
    player.assert_sees("Player 1");
    player.assert_sees("Player 2");
}

#[test]
fn every_call_out_runs_its_course_in_a_window_of_any_size() {
    let mut player = Player::new();
    player.set_up(|table| table.get_mut::<Settings>().speed = Speed::Fast);
    for size in SIZES {
        player.resize(size.into());
        // These are a capture, a check and a mate.
        for moves in ["h2h9", "h2h4 a6a5 h4e4", QUICK_MATE] {
            let table = player.harness.state_mut();
            table.start("human", "human");
            let (first_moves, last_move) = moves.split_at(moves.len() - 4);
            table.play(first_moves);
            table.settle();
            table.play(last_move);
            player.wait_until(|player| player.table().get::<CurrentCallOut>().get().is_some());
            player.wait_until(|player| !player.table().get::<Pacing>().is_animating());
        }
    }
}
