//! The library's collections and choices, the tree, drawings, the projector and the worksheet.

use std::fs;

use xiangqi::{
    board::{OwnMarks, Shape, ShownMarks, Tint},
    frame::Projector,
    input::Sketch,
    modes::Mode,
    notices::{Notice, Notices},
    play::Edit,
    storage::{Catalogue, Export, LibraryOrder, Open, Product},
};
use xiangqi_record::{Format, Notation, Source};
use xiangqi_words::Language;

use super::{Player, study::studying};
use crate::headless::{QUICK_MATE, mv, saving::leave_a_game};

const MATCH: &str = "[Red \"許銀川\"] [Black \"Lan\"] 1. h2e2 h9g7 1-0\n[Red \"Lan\"] [Black \"许银川\"] 1. c3c4 0-1\n\
    [Red \"Minh\"] [Black \"Lại\"] 1. g0e2 *\n";

impl Player {
    fn in_library_of(text: &str) -> Player {
        let folder = tempfile::tempdir().unwrap();
        [QUICK_MATE, "a3a4"].into_iter().for_each(|moves| leave_a_game(folder.path(), moves));
        let (file, mut player) = (folder.path().join("match.pgn"), Player::returning_to(folder));
        fs::write(&file, text).unwrap();
        player.set_up(|table| table.send(LibraryOrder::Import(vec![file])));
        player.wait_for("5 games");
        player
    }

    fn movetext(&self) -> String {
        let pgn = Format::Pgn(Notation::Iccs).write(self.table().rules().record());
        pgn.split_once("\n\n").unwrap().1.trim().replace('\n', " ")
    }

    fn saved(
        &mut self,
        name: &str,
        send: impl FnOnce(&mut crate::headless::Table, Option<std::path::PathBuf>),
    ) -> Vec<u8> {
        let path = self.folder.path().join(name);
        self.set_up(|table| send(table, Some(path.clone())));
        self.wait_until(|player| player.table().get::<Notices>().current() == Some(&Notice::Saved(path.clone())));
        fs::read(path).unwrap()
    }

    fn exported(&mut self, product: Product, name: &str) -> Vec<u8> {
        self.saved(name, |table, to| table.send(Export { product, to }))
    }
}

#[test]
fn a_collection_is_filtered_by_name_and_side_and_gone_through_from_inside_a_replay() {
    let mut player = Player::in_library_of(MATCH);
    player.press(&["All games", "match.pgn"]);
    player.wait_for("3 games");
    player.type_into("Player", "许银川");
    player.wait_for("2 games");
    player.press(&["As Black"]);
    player.wait_for("E00");
    player.wait_until(|player| !player.sees("B05"));
    player.press(&["Either"]);
    player.wait_for("B05");
    player.press(&["許銀川*"]);
    player.wait_for("Next game");
    player.press(&["Next game"]);
    player.wait_until(|player| player.movetext() == "1. c3c4 0-1");
    player.press(&["Previous game"]);
    player.wait_until(|player| player.movetext() == "1. h2e2 h9g7 1-0");
}

#[test]
fn the_games_of_a_pasted_text_follow_each_other_too() {
    let mut player = Player::new();
    player.set_up(|table| table.send(Open::Pasted(MATCH.into())));
    player.wait_for("3 games");
    player.press(&["Lan*", "Next game"]);
    assert_eq!(player.movetext(), "1. g0e2 *");
}

#[test]
fn many_games_are_exported_and_deleted_at_once_and_all_come_back() {
    let mut player = Player::in_library_of(MATCH);
    let ids: std::sync::Arc<[_]> = player.table().get::<Catalogue>().found.clone().into();
    let file = player
        .saved("all.pgn", |table, to| table.send(LibraryOrder::Export(ids, Export { product: Product::Record, to })));
    let read = Source::read(&file[..], None).unwrap();
    let blacks: Vec<_> = read.entries().map(|entry| entry.whole().unwrap().tag("Black").map(String::from)).collect();
    assert!(blacks.len() == 5 && blacks.contains(&Some("Lại".into())) && blacks.contains(&Some("许银川".into())));

    player.press(&["Choose several", "All", "Minh  –  Lại", "Delete", "Delete 4 games"]);
    player.wait_for("3 games have been deleted.");
    player.wait_for("2 games");
    assert_eq!(fs::read_dir(player.folder.path().join("games")).unwrap().count(), 0);
    player.press(&["Undo"]);
    player.wait_for("5 games");
    assert_eq!(fs::read_dir(player.folder.path().join("games")).unwrap().count(), 1);
}

#[test]
fn the_explorer_of_an_empty_library_offers_the_book() {
    let mut player = Player::new();
    player.press(&["Analysis board", "Explorer"]);
    player.wait_for("C2=5, In the book");
    player.click("C2=5, In the book");
    player.wait_for("B00");
    player.wait_for("H8+7, In the book");
}

#[test]
fn a_variation_is_reached_in_the_tree_reordered_marked_and_mirrored() {
    let mut player = studying("1. h2e2 h9g7 (1... h7e7 2. h0g2) (1... b9c7 2. h0g2 {[%cal Gh0g2]}) 2. c3c4");
    player.press(&["2. H2+3", "Move this variation up", "Mark this move*", "Mark this move*"]);
    assert_eq!(player.movetext(), "1. h2e2 h9g7 (1... b9c7 2. h0g2? {[%cal Gh0g2]}) (1... h7e7 2. h0g2) 2. c3c4 *");
    player.press(&["Mirror"]);
    assert_eq!(player.movetext(), "1. b2e2 b9c7 (1... h9g7 2. b0c2? {[%cal Gb0c2]}) (1... b7e7 2. b0c2) 2. g3g4 *");
    assert_eq!(player.table().moves(), "b2e2 h9g7 b0c2");
    player.press(&["Undo"]);
    assert_eq!(player.table().moves(), "h2e2 b9c7 h0g2");
}

#[test]
fn a_drawing_is_saved_with_its_move_and_shows_in_a_picture() {
    let mut player = studying("1. h2e2 {Central} h9g7");
    player.press(&["Next move"]);
    let bare = player.exported(Product::Diagram, "bare.png");
    for (stroke, tint) in [("e2e6", Tint::Red), ("e6e6", Tint::Gold)] {
        player.set_up(|table| table.send(Sketch { stroke: mv(stroke), tint, is_finished: true }));
    }
    assert_eq!(player.movetext(), "1. h2e2 {[%csl Ye6] [%cal Re2e6] Central} 1... h9g7 *");
    assert!(!player.sees("%cal") && player.exported(Product::Diagram, "drawn.png") != bare);
    let marks = |player: &Player| player.table().get::<OwnMarks>().0.len();
    player.press(&["Next move"]);
    assert_eq!(marks(&player), 0);
    player.press(&["Previous move"]);
    assert_eq!(marks(&player), 2);
}

#[test]
fn the_projector_hides_what_is_coming_and_leads_back_to_the_main_line() {
    let mut player = studying("1. h2e2 h9g7 (1... h7e7 2. h0g2) 2. c3c4");
    player.press(&["Next move"]);
    let has_lanes = |player: &Player| player.table().get::<ShownMarks>().0.iter().any(|mark| mark.shape == Shape::Lane);
    assert!(has_lanes(&player) && player.sees("H8+7"));
    player.press(&["Projector"]);
    assert!(!has_lanes(&player) && !player.sees("H8+7") && player.sees("C2=5"));
    player.set_up(|table| table.send(Edit::Reach { line: ["h2e2", "h7e7", "h0g2"].map(mv).into(), ply: 3 }));
    player.press(&["Back to the main line"]);
    assert_eq!((&*player.table().moves(), player.table().rules().last_ply()), ("h2e2", 3));
    assert!(player.table().rules().way_back_to_main_line().is_none());
    player.press(&["Leave the projector"]);
    assert!(!player.table().get::<Projector>().0 && player.sees("H8+7"));
}

#[test]
fn chosen_positions_make_a_worksheet() {
    let mut player = studying("[Title \"<b>Trap\"] 1. h2e2 h9g7 2. h0g2");
    player.press(&["Save and share", "Add this position to the worksheet", "Back", "Next move"]);
    player.press(&["Save and share", "Add this position to the worksheet"]);
    player.assert_sees("Save the worksheet (2)…");
    let page = String::from_utf8(player.exported(Product::Worksheet, "sheet.html")).unwrap();
    let (problems, answers) = page.split_once("Answers").unwrap();
    assert!(problems.contains("2. Black to move") && problems.contains("&lt;b&gt;Trap") && !problems.contains("H8+7"));
    assert!(answers.contains("<li><span>1. … H8+7</span> <span>2. H2+3</span></li>"), "{answers}");
}

#[test]
fn a_record_with_an_impossible_start_keeps_its_moves_until_that_is_mended() {
    let mut player = studying("[Red \"Lan\"] [FEN \"3k5/9/9/9/9/9/9/9/R8/9 w\"] 1. a1a8 {Cut off} d9e9");
    assert_eq!(player.table().mode(), Mode::Editor);
    player.press(&["Next move"]);
    player.assert_sees("Cut off");
    assert!(String::from_utf8(player.exported(Product::Record, "kept.txt")).unwrap().contains("K4=5"));
    player.press(&["Previous move", "Red general", "f0", "Replay"]);
    assert_eq!(
        (&*player.movetext(), player.table().rules().record().tag("Red")),
        ("1. a1a8 {Cut off} 1... d9e9 *", Some("Lan"))
    );
}

#[test]
fn a_cause_is_in_the_players_language() {
    let mut player = Player::new();
    let absent = player.folder.path().join("absent.pgn");
    player.set_up(|table| table.change_settings(|settings| settings.language = Language::SimplifiedChinese));
    player.set_up(|table| table.send(Open::Paths(vec![absent])));
    player.wait_for("文件不存在");
    player.set_up(|table| {
        let problem = table.problems()[0].clone();
        table.get_mut::<xiangqi::notices::Problems>().dismiss(&problem);
        table.send(Open::Pasted("3k5/9/9/9/9/9/9/9/4K4 w".into()));
    });
    player.wait_for("应有 10 行，实有 9 行");
}

#[test]
fn on_a_phone_a_row_of_the_library_has_room_for_the_openings_name() {
    let mut player = Player::new();
    let file = player.folder.path().join("game.pgn");
    fs::write(&file, "1. h2e2 h9g7 2. h0g2 b9c7 1-0").unwrap();
    player.resize([360.0, 640.0].into());
    player.settle();
    player.press(&["Library"]);
    player.set_up(|table| table.send(LibraryOrder::Import(vec![file])));
    player.wait_for("Screen Horses");
    player.settle();
    let details = player.harness.output().shapes.iter().find_map(|clipped| match &clipped.shape {
        bevy_egui::egui::Shape::Text(text) if text.galley.text().ends_with("Screen Horses · 2\u{a0}moves") => {
            Some(&text.galley)
        }
        _ => None,
    });
    assert!(!details.unwrap().elided);
}
