use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use tempfile::TempDir;
use xiangqi_library::{Error, ImportProgress, ImportReport, Library, Query, Setback};
use xiangqi_record::{Format, GameResult, Source};
use xiangqi_rules::{Position, Side};

const GAMES: &str = r#"
[Red "Lại Lý Huynh"] [Black "王天一"] [Event "World Cup"] [Date "2023.11.20"] 1. h2e2 h9g7 2. h0g2 i9h9 3. i0h0 b9c7 1-0
[Red "许银川"] [Black "Đặng Hùng"] [Event "100% Open"] [Date "1997年5月7日"] [ECCO "D04"] 1. h2e2 h7e7 1/2-1/2
[Red "Ann"] [Black "Bo"] [Date "25-12-1997"] 1. h0g2 h9g7 2. g2h0 g7h9 3. h2e2 0-1
[Red "Cy"] [Black "Ann"] 1. c3c4 *
"#;

struct Shelf {
    folder: TempDir,
    library: Library,
}

impl Shelf {
    fn new() -> Shelf {
        let folder = tempfile::tempdir().unwrap();
        Shelf { library: Library::open(&folder.path().join("library")).unwrap(), folder }
    }

    fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path
    }

    fn import(&mut self, text: &str) -> ImportReport {
        self.library.import(&[self.write("games", text)], &ImportProgress::default()).unwrap()
    }

    fn reds(&self, query: Query) -> String {
        let red = |id| self.library.game(id).unwrap().unwrap().record.tag("Red").unwrap().to_owned();
        self.library.search(&query).unwrap().into_iter().map(red).collect::<Vec<_>>().join(",")
    }
}

fn after(moves: &str) -> Position {
    moves.split_whitespace().fold(Position::start(), |position, mv| position.play(mv.parse().unwrap()).unwrap())
}

fn explored(library: &Library, moves: &str) -> String {
    let continuations = library.continuations(&after(moves)).unwrap();
    continuations.iter().map(|next| format!("{} {} {:?} ", next.mv, next.games, next.results)).collect()
}

fn many_games(numbers: std::ops::Range<usize>) -> String {
    numbers.map(|number| format!("[Red \"{number}\"] 1. h2e2 h9g7 2. h0g2 1-0\n")).collect()
}

fn count(library: &Library) -> usize {
    let (listed, start) =
        (library.search(&Query::default()).unwrap().len(), library.continuations(&after("")).unwrap());
    let indexed = library.search(&Query { position: Some(*after("h2e2 h9g7")), ..Query::default() }).unwrap().len();
    assert_eq!([indexed, start.iter().map(|next| next.games as usize).sum()], [listed; 2]);
    listed
}

#[test]
fn games_are_found_by_player_event_date_result_opening_and_position() {
    let mut shelf = Shelf::new();
    shelf.import(GAMES);
    let any = Query::default;
    for (query, expected) in [
        (any(), "Lại Lý Huynh,Ann,许银川,Cy"),
        (Query { player: "huynh LAI".into(), ..any() }, "Lại Lý Huynh"),
        (Query { player: "dang".into(), ..any() }, "许银川"),
        (Query { player: "天一".into(), ..any() }, "Lại Lý Huynh"),
        (Query { player: "' OR 1 --".into(), ..any() }, ""),
        (Query { event: "%".into(), ..any() }, "许银川"),
        (Query { date: "1997".into(), ..any() }, "Ann,许银川"),
        (Query { date: "1997-05".into(), ..any() }, "许银川"),
        (Query { date: "1998-2023".into(), ..any() }, "Lại Lý Huynh"),
        (Query { player: "ann".into(), result: Some(GameResult::Win(Side::Black)), ..any() }, "Ann"),
        (Query { opening: "d04".into(), ..any() }, "许银川"),
        (Query { opening: "screen".into(), named_openings: vec!["opening-screen-horses"], ..any() }, "Lại Lý Huynh"),
        (Query { position: Some(*after("h2e2")), ..any() }, "Lại Lý Huynh,Ann,许银川"),
    ] {
        assert_eq!(shelf.reds(query.clone()), expected, "{query:?}");
    }
}

#[test]
fn the_explorer_counts_each_game_once_and_forgets_one_that_is_removed() {
    let mut shelf = Shelf::new();
    shelf.import(GAMES);
    assert_eq!(explored(&shelf.library, ""), "h2e2 2 [1, 1, 0] c3c4 1 [0, 0, 0] h0g2 1 [0, 0, 1] ");
    shelf.library.remove(shelf.library.search(&Query::default()).unwrap()[0]).unwrap();
    assert_eq!(explored(&shelf.library, "h2e2"), "h7e7 1 [0, 1, 0] ");
}

#[test]
fn a_game_in_another_format_is_a_duplicate_but_one_with_new_notes_or_other_players_is_not() {
    let mut shelf = Shelf::new();
    shelf.import(GAMES);
    let converted: String =
        Source::from_text(GAMES).entries().map(|entry| Format::DhtmlXq.write(&entry.whole().unwrap())).collect();
    assert_eq!(shelf.import(&converted), ImportReport { duplicates: 4, ..ImportReport::default() });
    let report = shelf.import(&(GAMES.replace("c3c4", "c3c4 {new}").replace("Bo", "Di") + GAMES));
    assert_eq!((report.added, report.duplicates), (2, 6));
}

#[test]
fn a_folder_is_imported_with_its_flaws_reported_and_a_cancelled_import_adds_nothing_more() {
    let mut shelf = Shelf::new();
    let flawed = shelf.write("in/deep/B.PGN", "[Red \"b\"] 1. h2e2 a0a9");
    [("in/a.txt", "[Red \"a\"] 1. c3c4"), ("in/cover.jpg", "junk"), ("in/._a.txt", "junk")]
        .into_iter()
        .for_each(|(name, text)| _ = shelf.write(name, text));
    let paths = [shelf.folder.path().join("in"), shelf.folder.path().join("absent")];
    let cancelled = ImportProgress::default();
    cancelled.cancel();
    assert_eq!(shelf.library.import(&paths, &cancelled).unwrap().added, 0);
    let report = shelf.library.import(&paths, &ImportProgress::default()).unwrap();
    assert!(
        matches!(&report.setbacks[..], [(_, Setback::CannotRead(_)), (file, Setback::Flaw(_))] if *file == flawed),
        "{report:?}"
    );
    assert_eq!(shelf.reds(Query::default()), "a,b");
}

#[test]
fn own_games_follow_their_files() {
    let mut shelf = Shelf::new();
    let follow = |shelf: &mut Shelf| {
        shelf
            .library
            .follow(shelf.folder.path(), &["games", "current.pgn"], |game| game.tag("Red") != Some("unbegun"))
            .unwrap()
    };
    let current = shelf.write("current.pgn", "[Red \"a\"] 1. h2e2");
    follow(&mut shelf);
    fs::rename(current, shelf.write("games/1.pgn", "")).unwrap();
    [("games/2.pgn", "[Red \"b\"] 1. h2e2"), ("current.pgn", "[Red \"unbegun\"]")]
        .into_iter()
        .for_each(|(name, text)| _ = shelf.write(name, text));
    (0..2).for_each(|_| follow(&mut shelf));
    assert_eq!(
        (shelf.reds(Query { only_own: true, ..Query::default() }), explored(&shelf.library, "")),
        ("b,a".into(), "h2e2 2 [0, 0, 0] ".into())
    );
}

#[test]
fn texts_are_listed_under_the_lock_and_read_again_only_when_their_stamps_change() {
    let mut shelf = Shelf::new();
    let other = rusqlite::Connection::open(shelf.folder.path().join("library")).unwrap();
    other.busy_timeout(std::time::Duration::ZERO).unwrap();
    let mut follow = |texts: &[(&str, &str)], version: u32| {
        let list = || {
            assert!(other.execute_batch("BEGIN IMMEDIATE").is_err());
            texts.iter().map(|&(name, stamp)| (name.into(), stamp.into())).collect()
        };
        let read = |name: &str| (name != "unreadable").then(|| format!("[Red \"{name}{version}\"] 1. h2e2").into());
        shelf.library.follow_texts(list, read, |_| true).unwrap();
        shelf.reds(Query { only_own: true, ..Query::default() })
    };
    assert_eq!(follow(&[("a", "1"), ("b", "1"), ("b", "1"), ("c", "1"), ("unreadable", "1")], 1), "c1,b1,a1");
    assert_eq!(follow(&[("a", "1"), ("b", "2")], 2), "b2,a1");
}

#[test]
fn two_importers_at_once_lose_nothing_and_double_nothing() {
    let shelf = Shelf::new();
    let file = shelf.folder.path().join("new library");
    let sources = [shelf.write("a", &many_games(0..9_000)), shelf.write("b", &many_games(6_000..15_000))];
    std::thread::scope(|scope| {
        for source in &sources {
            scope.spawn(|| {
                Library::open(&file).unwrap().import(std::slice::from_ref(source), &ImportProgress::default()).unwrap()
            });
        }
    });
    assert_eq!(count(&Library::open(&file).unwrap()), 15_000);
}

#[test]
fn a_kill_during_an_import_leaves_the_library_whole() {
    const VICTIM: &str = "XIANGQI_TEST_IMPORT_INTO";
    let import = |folder: &Path| {
        Library::open(&folder.join("library"))
            .unwrap()
            .import(&[folder.join("games")], &ImportProgress::default())
            .unwrap()
    };
    if let Some(folder) = std::env::var_os(VICTIM) {
        return drop(import(Path::new(&folder)));
    }
    let shelf = Shelf::new();
    shelf.write("games", &many_games(0..120_000));
    let mut kept = 0;
    for round in 0..3 {
        let mut victim = Command::new(std::env::current_exe().unwrap());
        let mut victim =
            victim.arg("a_kill_during").env(VICTIM, shelf.folder.path()).stdout(Stdio::null()).spawn().unwrap();
        while shelf.library.search(&Query::default()).unwrap().len() == kept && victim.try_wait().unwrap().is_none() {}
        std::thread::sleep(std::time::Duration::from_millis(7 * round));
        victim.kill().unwrap();
        victim.wait().unwrap();
        kept = count(&shelf.library);
    }
    let rest = import(shelf.folder.path());
    assert_eq!((rest.duplicates, count(&shelf.library)), (kept, 120_000));
}

/// The index holds positions by their keys, so a change to those would need a migration.
#[test]
fn position_keys_are_those_that_version_one_stored() {
    assert_eq!([after("").key(), after("h2e2").key()], [55_350_020_683_200_704, 13_780_573_747_740_912_779]);
}

#[test]
fn a_file_that_is_no_library_is_refused_and_left_alone() {
    let shelf = Shelf::new();
    let text = "not a database, but long enough to be mistaken for the head of one. ".repeat(4);
    let path = shelf.write("other", &text);
    assert!(matches!(Library::open(&path), Err(Error::Sqlite(_))));
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}
