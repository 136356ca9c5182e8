//! Each folder of tests/fixtures is a data folder as the game left it, named for the version of its formats.

use std::{fs, path::Path};

use xiangqi::{
    coach::Progress,
    game::{Clocks, Screen, Seats, Settings},
    storage::{Catalogue, LibraryOrder, Resume, UnfinishedGames},
};
use xiangqi_library::Query;
use xiangqi_rules::{Position, Side};

use super::{Table, saving::files_in, seats};

fn copy(from: &Path, to: &Path) {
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
    fn search(&mut self, query: Query) -> usize {
        self.get_mut::<Catalogue>().query = Some(query);
        self.step_until(|table| {
            table.get::<Catalogue>().is_current()
                && table.get::<Catalogue>().game(table.get::<Catalogue>().found[0]).is_some()
        });
        self.get::<Catalogue>().found.len()
    }
}

#[test]
fn everything_that_version_1_stored_opens_whole() {
    let (fixture, folder) = (Path::new("tests/fixtures/1"), tempfile::tempdir().unwrap());
    copy(fixture, folder.path());
    let mut table = Table::in_folder(folder.path());

    let stored = |name| toml::from_str(&fs::read_to_string(fixture.join(name)).unwrap()).unwrap();
    assert!(holds(&toml::Value::try_from(table.get::<Settings>()).unwrap(), &stored("settings.toml")));
    assert!(holds(&toml::Value::try_from(table.get::<Progress>()).unwrap(), &stored("progress.toml")));
    let progress = table.get::<Progress>();
    assert_eq!((&*progress.next_lesson().unwrap().id, progress.due_mistakes(20_812).count()), ("chariot", 2));
    assert!(xiangqi_coach::puzzles().iter().any(|puzzle| progress.puzzles.contains_key(&puzzle.id())));
    assert!(table.moves() == "c3c4 g6g5 b0c2" && table.rules().is_rated());

    assert_eq!(table.search(Query::default()), 9);
    assert_eq!(
        table.search(Query { position: Some(*Position::start().play(super::mv("b2e2")).unwrap()), ..Query::default() }),
        3
    );
    assert_eq!(table.search(Query { player: "ly huynh".into(), ..Query::default() }), 1);
    table.send(LibraryOrder::Open(table.get::<Catalogue>().found[0]));
    assert_eq!(
        (table.rules().record().tree().count(), table.rules().record().comment(table.rules().line()[1])),
        (4, "A comment")
    );

    table.go_to(Screen::Menu);
    table.send(Resume(table.get::<UnfinishedGames>().0[0].clone()));
    table.step();
    assert_eq!((table.moves(), *table.get::<Seats>()), ("h2e2 b9c7".into(), seats("human", "ai:6")));
    assert_eq!(table.get::<Clocks>().read(Side::Black).unwrap().total.as_millis(), 302_900);
    assert_eq!(table.troubles(), []);
}
