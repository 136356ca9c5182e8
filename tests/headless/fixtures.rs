//! Each folder of tests/fixtures is a data folder as the game left it, named for the version of its settings.

use std::{fs, path::Path, sync::Arc};

use tempfile::TempDir;
use xiangqi::{
    frame::Screen,
    platform::{MemoryStore, Store},
    play::{Clocks, Question, Seats},
    profile::{Profiles, Series},
    settings::Settings,
    storage::{Catalogue, Resume, UnfinishedGames},
};
use xiangqi_library::{Library, Query};
use xiangqi_rules::{Position, Side};

use super::{
    Table,
    saving::{files_in, files_named, text},
    seats,
};

pub(super) fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for path in files_in(from) {
        let target = to.join(path.file_name().unwrap());
        if path.is_dir() { copy(&path, &target) } else { _ = fs::copy(path, target).unwrap() }
    }
}

fn holds(whole: &toml::Value, part: &toml::Value) -> bool {
    match part.as_table() {
        Some(table) => {
            table.iter().all(|(key, part)| key == "version" || whole.get(key).is_some_and(|whole| holds(whole, part)))
        }
        None => whole == part,
    }
}

impl Table {
    pub(super) fn search(&mut self, query: Query) -> usize {
        self.get_mut::<Catalogue>().filter = Some(query.into());
        self.step_until(|table| {
            table.get::<Catalogue>().is_current()
                && table.get::<Catalogue>().game(table.get::<Catalogue>().found[0]).is_some()
        });
        self.get::<Catalogue>().found.len()
    }
}

fn stored(path: impl AsRef<Path>) -> toml::Value {
    toml::from_str(&fs::read_to_string(path).unwrap()).unwrap()
}

pub(super) fn opened_copy_of(fixture: &str) -> (TempDir, Table) {
    let folder = tempfile::tempdir().unwrap();
    copy(fixture.as_ref(), folder.path());
    let table = Table::in_folder(folder.path());
    (folder, table)
}

/// Every value of version 1's two files is in the settings, a profile or the series.
fn assert_has_settings_and_progress_of_version_1(table: &Table) {
    let mut old = stored("tests/fixtures/1/settings.toml");
    let standings = old.as_table_mut().unwrap().remove("standings").unwrap();
    let series = old["friends"].as_table_mut().unwrap().remove("series").unwrap();
    let (settings, profiles) = (table.get::<Settings>(), table.get::<Profiles>());
    assert!(holds(&toml::Value::try_from(settings).unwrap(), &old));
    for (name, standing) in standings.as_table().unwrap() {
        assert!(holds(&toml::Value::try_from(table.standing(name)).unwrap(), standing), "{name}");
    }
    let half_points = table.get::<Series>().between_friends(&settings.friends, profiles);
    assert_eq!(toml::Value::try_from(half_points).unwrap(), series["half-points"]);
    assert!(holds(&toml::Value::try_from(table.progress()).unwrap(), &stored("tests/fixtures/1/progress.toml")));
    assert_eq!((profiles.count(), &*profiles.active().name, profiles.active().standing.rating), (3, "", Some(1_570)));
    assert_eq!(table.problems(), []);
}

#[test]
fn version_1_is_migrated_once_and_its_files_are_kept_as_they_were() {
    let (folder, table) = opened_copy_of("tests/fixtures/1");
    drop(table);
    assert_has_settings_and_progress_of_version_1(&Table::in_folder(folder.path()));
    assert_eq!(files_in(&folder.path().join("profiles")).len(), 3);
    let settings = stored(folder.path().join("settings.toml"));
    assert!(settings.get("standings").is_none() && settings["version"].as_integer() == Some(2));
    for name in ["settings.toml", "progress.toml"] {
        let [backup] = &files_named(folder.path(), &format!("{name}.version-1"))[..] else { panic!("one {name}") };
        assert_eq!(fs::read(backup).unwrap(), fs::read(Path::new("tests/fixtures/1").join(name)).unwrap());
    }
}

#[test]
fn a_migration_that_could_not_be_written_loses_nothing_and_is_made_at_the_next_start() {
    let store = Arc::new(MemoryStore::default());
    for name in ["settings.toml", "progress.toml"] {
        store.write(name, &fs::read(Path::new("tests/fixtures/1").join(name)).unwrap()).unwrap();
    }
    store.set_full(true);
    drop(Table::in_store(&store));
    store.set_full(false);
    drop(Table::in_store(&store));
    assert_eq!(store.read("progress.toml").unwrap(), None);
    assert_has_settings_and_progress_of_version_1(&Table::in_store(&store));
}

#[test]
fn the_progress_of_version_1_goes_to_the_player_whom_the_settings_named() {
    let folder = tempfile::tempdir().unwrap();
    copy("tests/fixtures/1".as_ref(), folder.path());
    let settings = folder.path().join("settings.toml");
    fs::write(&settings, format!("name = \"Minh\"\n{}", text(&settings))).unwrap();
    drop(Table::in_folder(folder.path()));
    let table = Table::in_folder(folder.path());
    let active = table.get::<Profiles>().active();
    assert_eq!((&*active.name, active.standing.rating, active.progress.mistakes.len()), ("Minh", Some(920), 3));
}

#[test]
fn everything_that_version_1_stored_opens_whole() {
    let (_folder, mut table) = opened_copy_of("tests/fixtures/1");
    assert_has_settings_and_progress_of_version_1(&table);
    let progress = table.progress();
    assert_eq!((&*progress.next_lesson().unwrap().id, progress.due_mistakes(20_812).count()), ("chariot", 2));
    assert!(xiangqi_coach::puzzles().iter().any(|puzzle| progress.puzzles.contains_key(&puzzle.id())));
    assert!(table.moves() == "c3c4 g6g5 b0c2" && table.rules().is_rated());

    assert_eq!(table.search(Query::default()), 9);
    assert_eq!(
        table.search(Query { position: Some(*Position::start().play(super::mv("b2e2")).unwrap()), ..Query::default() }),
        3
    );
    assert_eq!(table.search(Query { player: "ly huynh".into(), ..Query::default() }), 1);
    table.open_from_library(table.get::<Catalogue>().found[0]);
    assert_eq!(
        (table.rules().record().tree().count(), table.rules().record().comment(table.rules().line()[1])),
        (4, "A comment")
    );

    table.go_to(Screen::Menu);
    table.send(Resume(table.get::<UnfinishedGames>().0[0].clone()));
    table.step();
    assert_eq!((table.moves(), *table.get::<Seats>()), ("h2e2 b9c7".into(), seats("human", "ai:6")));
    assert_eq!(table.get::<Clocks>().read(Side::Black).unwrap().total.as_millis(), 302_900);
    assert_eq!(table.problems(), []);
}

fn assert_has_settings_and_profiles_of(fixture: &str, table: &Table) {
    let (fixture, settings) = (Path::new(fixture), table.get::<Settings>());
    assert!(holds(&toml::Value::try_from(settings).unwrap(), &stored(fixture.join("settings.toml"))));
    for file in files_in(&fixture.join("profiles")) {
        let profile = table.get::<Profiles>().get(&file.file_stem().unwrap().to_str().unwrap().into()).unwrap();
        assert!(holds(&toml::Value::try_from(profile).unwrap(), &stored(&file)), "{file:?}");
    }
}

#[test]
fn stored_efforts_emblems_rivals_and_a_practised_opening_open_whole() {
    let (_folder, mut table) = opened_copy_of("tests/fixtures/2-cast");
    assert_has_settings_and_profiles_of("tests/fixtures/2-cast", &table);
    table.go_to(Screen::Game);
    assert_eq!((table.moves(), *table.get::<Seats>()), ("h2e2 h7e7".into(), seats("human", "ai:5.1")));
    assert!(!table.rules().is_rated() && table.problems().is_empty());
}

#[test]
fn everything_that_version_2_stored_opens_whole() {
    let (_folder, mut table) = opened_copy_of("tests/fixtures/2");
    assert_has_settings_and_profiles_of("tests/fixtures/2", &table);
    let (settings, profiles) = (table.get::<Settings>(), table.get::<Profiles>());
    assert_eq!((profiles.count(), &*profiles.active().name), (3, "Lan"));
    assert_eq!(table.get::<Series>().between_friends(&settings.friends, profiles), [6, 2]);

    table.go_to(Screen::Game);
    assert_eq!((table.moves(), table.question()), ("h2e2 b9c7".into(), Some(Question::Paused)));
    assert_eq!(table.get::<Clocks>().read(Side::Red).unwrap().total.as_millis(), 300_000 - 4_653);
    assert_eq!(table.problems(), []);
}

#[test]
fn a_journey_a_marked_study_and_a_library_of_version_2_open_whole() {
    let (folder, mut table) = opened_copy_of("tests/fixtures/2-desk");
    assert_has_settings_and_profiles_of("tests/fixtures/2-desk", &table);
    table.go_to(Screen::Game);
    let tags = ["JourneyStop", "Helped"].map(|tag| table.rules().record().tag(tag));
    assert_eq!(tags, [Some("rabbit"), Some("yes")]);

    assert_eq!(table.search(Query { player: "许银川".into(), ..Query::default() }), 2);
    assert_eq!(table.search(Query { player: "Teacher".into(), ..Query::default() }), 1);
    table.open_from_library(table.get::<Catalogue>().found[0]);
    let (study, first) = (table.rules().record(), table.rules().line()[1]);
    assert_eq!((study.glyphs(first)[0].to_string(), study.drawings(first).len()), ("!".into(), 2));
    assert_eq!(table.problems(), []);

    drop(table);
    let mut library = Library::open(&folder.path().join("library.sqlite")).unwrap();
    library.undo_deletion().unwrap();
    let collections: Vec<_> = library.collections().unwrap().into_iter().map(|it| (it.name, it.games)).collect();
    assert_eq!(collections, [("new.pgn".into(), 2), ("old.pgn".into(), 2)]);
}

#[test]
fn games_of_jieqi_their_rating_and_their_options_open_whole() {
    let (_folder, mut table) = opened_copy_of("tests/fixtures/2-jieqi");
    assert_has_settings_and_profiles_of("tests/fixtures/2-jieqi", &table);
    table.go_to(Screen::Game);
    table.play("a3a4");
    let board = "1pxxkxxxx/9/1x5x1/x1x1x1x1x/9/R8/2X1X1X1X/7X1/9/XXXXKXXXX b R1A2C2P4N2B2r1a2c2p4n2b2";
    assert!(table.rules().arbiter().positions()[3].to_string().starts_with(board) && table.rules().is_rated());

    assert_eq!(table.search(Query { opening: "co up".into(), ..Query::default() }), 2);
    assert_eq!(table.problems(), []);
}

#[test]
fn an_outside_engine_keeps_the_depth_that_was_chosen_for_it() {
    let (_folder, table) = opened_copy_of("tests/fixtures/2-engines");
    let settings = table.get::<Settings>();
    assert!(holds(&toml::Value::try_from(settings).unwrap(), &stored("tests/fixtures/2-engines/settings.toml")));
    assert_eq!(settings.engines.thoughts["Fairy-Stockfish"], xiangqi_jobs::Thought::Depth(6));
    assert_eq!(table.problems(), []);
}

#[test]
fn the_figures_their_effects_and_silenced_music_stay_chosen() {
    let (_folder, table) = opened_copy_of("tests/fixtures/2-figures");
    let settings = toml::Value::try_from(table.get::<Settings>()).unwrap();
    assert!(holds(&settings, &stored("tests/fixtures/2-figures/settings.toml")));
    assert_eq!(table.problems(), []);
}
