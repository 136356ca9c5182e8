//! What takes a player or a game from one copy to another: a profile's file and a link. Also a library with no file.

use std::{fs, path::Path, sync::Arc};

use xiangqi::{
    modes::Mode,
    notices::{Cause, Notices, Problem},
    platform::{MemoryStore, PageEvent, Store},
    profile::{Profile, ProfileOrder, Profiles},
    storage::{Catalogue, Export, LibraryOrder, Open, Product, link_to_game, link_to_position},
};

use super::{Table, jieqi};

const SITE: &str = "https://example.org/xiangqi/";

fn elsewhere() -> Table {
    Table::in_store(&Arc::default())
}

fn save_player(name: &str, rating: i32, file: &Path) -> Profile {
    let mut table = elsewhere();
    table.send(ProfileOrder::Add(name.into()));
    let mut profiles = table.get_mut::<Profiles>();
    let profile = profiles.active_mut();
    (profile.standing.rating, profile.jieqi.rating) = (Some(rating), Some(700));
    profile.album.mates.insert("double-cannons".into());
    table.send(Export { product: Product::Profile, to: Some(file.into()) });
    table.step_until(|table| table.get::<Notices>().current().is_some());
    table.get::<Profiles>().active().clone()
}

fn open_player(table: &mut Table, file: &Path, rating: i32) {
    table.send(Open::Paths(vec![file.into()]));
    table.step_until(|table| table.get::<Profiles>().active().standing.rating == Some(rating));
}

fn names(table: &Table) -> Vec<&str> {
    table.get::<Profiles>().by_name().into_iter().map(|(_, profile)| profile.name.as_str()).collect()
}

#[test]
fn a_players_file_opens_whole_on_another_copy_and_replaces_nobody() {
    let folder = tempfile::tempdir().unwrap();
    let [earlier, later] = ["a.toml", "b.toml"].map(|name| folder.path().join(name));
    let saved = save_player("小\"明\"\\", 900, &earlier);
    save_player("小\"明\"\\", 1_100, &later);

    let store = Arc::default();
    let mut table = Table::in_store(&store);
    for (file, rating) in [(&earlier, 900), (&later, 1_100), (&earlier, 900)] {
        open_player(&mut table, file, rating);
    }
    drop(table);
    let table = Table::in_store(&store);
    assert_eq!(names(&table), ["", "小\"明\"\\", "小\"明\"\\ 2"]);
    assert_eq!(*table.get::<Profiles>().active(), saved);
}

#[test]
fn a_players_file_opens_as_a_phone_or_notepad_has_saved_it() {
    let folder = tempfile::tempdir().unwrap();
    let (file, resaved) = (folder.path().join("Lan.toml"), folder.path().join("Lan (1).TOML.txt"));
    let saved = save_player("Lân", 900, &file);
    let text = format!("\u{feff}{}", fs::read_to_string(file).unwrap().replace('\n', "\r\n"));
    for bytes in [text.clone().into_bytes(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        fs::write(&resaved, bytes).unwrap();
        let mut table = elsewhere();
        open_player(&mut table, &resaved, 900);
        assert_eq!((table.get::<Profiles>().active(), table.problems()), (&saved, &[][..]));
    }
}

#[test]
fn a_file_that_holds_no_player_is_refused_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("other.toml");
    let because = |cause| Problem::CannotRead { file: file.clone(), cause };
    for (text, problem) in [
        ("".into(), because(Cause::NoProfile)),
        ("version = 2\nvolume = 30".into(), Problem::Newer { file: file.clone() }),
        ("version = 1\nvolume = 30".into(), because(Cause::NoProfile)),
        ("version = 1\nname = \"cut".into(), because(Cause::BadLine(2))),
        ("#".repeat(5 << 20), because(Cause::TooLarge { megabytes: 4 })),
    ] {
        fs::write(&file, text).unwrap();
        let mut table = elsewhere();
        table.send(Open::Paths(vec![file.clone()]));
        table.step_until(|table| !table.problems().is_empty());
        assert_eq!((table.problems(), names(&table)), (&[problem][..], vec![""]));
    }
}

fn following(link: String) -> Table {
    let mut table = elsewhere();
    table.send(PageEvent::Pasted(link));
    table.step_until(|table| table.mode() == Mode::Study || !table.problems().is_empty());
    table
}

#[test]
fn a_link_opens_its_game_or_its_position_even_after_a_chat_has_handled_it() {
    let mut table = elsewhere();
    table.study("[Red \"<b>黄#1</b>\"]\n1. h2e2 {a=b & c} (1. c3c4) h9g7 *");
    let (record, position) = (table.rules().record(), table.rules().position());
    let link = link_to_game(SITE, record);
    for link in [link.clone(), format!(" {link}.\n"), format!("看这局：{link}。好棋"), link.replace('=', "%3D")]
    {
        let opened = following(link);
        let opened = opened.rules().record();
        assert_eq!((opened.tag("Red"), opened.main_line().count()), (Some("<b>黄#1</b>"), 2));
        assert_eq!(opened.comment(opened.main_line().next().unwrap().0), "a=b & c");
    }
    let link = link_to_position(SITE, position);
    for link in [link.clone(), link.replace('_', "%20"), format!("Red wins (see <{link}>).")] {
        assert_eq!(following(link).rules().position(), position);
    }
}

/// People keep the links that they were sent, so these two never change.
#[test]
fn links_in_the_documented_format_open() {
    let fen = "rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR_w_-_-_2_2";
    let game = following(format!("{SITE}#game=eNqLDkpNUVB6ubtFKZYr2i2_KDexREHJ09k5GMjnMtRTyDBKNVLIsEw359LiAgA_0Qxy"));
    let record = game.rules().record();
    let moves: Vec<_> = record.main_line().map(|(_, mv)| mv.to_string()).collect();
    assert_eq!((record.tag("Red"), moves.join(" ").as_str()), (Some("黄"), "h2e2 h9g7"));
    assert_eq!(following(format!("{SITE}#fen={fen}")).rules().position().to_string(), fen.replace('_', " "));
}

#[test]
fn a_record_that_mentions_a_link_opens_as_itself() {
    let table = following(format!("1. h2e2 {{ From {SITE}#game=cut }} h9g7 *"));
    assert_eq!(table.rules().record().main_line().count(), 2);
}

#[test]
fn a_link_to_a_game_of_jieqi_in_play_holds_no_secret() {
    let links = jieqi::DEALS.map(|deal| {
        let table = Table::starting(jieqi::start(deal, "human", Default::default()));
        link_to_game(SITE, table.rules().record())
    });
    assert_eq!(links[0], links[1]);
}

#[test]
fn a_link_that_is_cut_short_or_unfolds_without_end_is_refused() {
    let mut table = elsewhere();
    table.study("1. h2e2 h9g7 2. h0g2 i9h9");
    let link = link_to_game(SITE, table.rules().record());
    let mut huge = table.rules().record().clone();
    huge.set_tag("Event", "a".repeat(2 << 20));
    for link in [link[..link.len() - 8].into(), format!("{SITE}#game=<script>"), link_to_game(SITE, &huge)] {
        assert_eq!(following(link).problems(), [Problem::BrokenLink]);
    }
}

fn games_in_library(table: &mut Table) -> usize {
    table.get_mut::<Catalogue>().filter = Some(Default::default());
    table.step_until(|table| table.get::<Catalogue>().is_current() && table.get::<Catalogue>().import.is_none());
    table.get::<Catalogue>().found.len()
}

#[test]
fn a_store_with_no_files_keeps_a_library_and_sets_a_damaged_one_aside() {
    let (folder, store) = (tempfile::tempdir().unwrap(), Arc::new(MemoryStore::default()));
    let file = folder.path().join("two.pgn");
    fs::write(&file, "1. h2e2 h9g7 *\n\n1. c3c4 *").unwrap();
    let mut table = Table::in_store(&store);
    table.send(LibraryOrder::Import(vec![file]));
    table.step_until(|table| table.get::<Catalogue>().report.is_some());
    drop(table);
    assert_eq!(games_in_library(&mut Table::in_store(&store)), 2);

    store.write("library.sqlite", &[7; 4096]).unwrap();
    let mut table = Table::in_store(&store);
    assert_eq!(games_in_library(&mut table), 0);
    let [Problem::LibraryRebuilt { moved_to, .. }] = table.problems() else { panic!("{:?}", table.problems()) };
    assert_eq!(store.read(moved_to.to_str().unwrap()).unwrap(), Some(vec![7; 4096]));
}

#[test]
fn a_library_that_was_a_file_opens_in_a_store_with_no_files() {
    let store = Arc::new(MemoryStore::default());
    store.write("library.sqlite", &fs::read("tests/fixtures/1/library.sqlite").unwrap()).unwrap();
    let mut table = Table::in_store(&store);
    assert!(games_in_library(&mut table) > 0);
    assert_eq!(table.problems(), []);
}
