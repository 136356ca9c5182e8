//! What comes of the save dialog depends on its answer, and never on how soon that comes.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use xiangqi::{
    notices::{Notice, Notices, Problem},
    platform::{Choice, Dialogs, FileDialogs, NoDialog},
    storage::{Export, Open, Product},
};

use super::{
    Table,
    saving::{files_in, text},
};

struct Scripted {
    answer: Result<Vec<PathBuf>, NoDialog>,
    delay: Duration,
}

impl FileDialogs for Scripted {
    fn ask(&self, _: Choice) -> Result<Vec<PathBuf>, NoDialog> {
        std::thread::sleep(self.delay);
        self.answer.clone()
    }
}

pub(super) fn answer_dialogs_with(table: &mut Table, path: &Path) {
    table.app.insert_resource(Dialogs(Arc::new(Scripted { answer: Ok(vec![path.into()]), delay: Duration::ZERO })));
}

fn studying_with_dialog(folder: &Path, answer: Result<Vec<PathBuf>, NoDialog>, delay: Duration) -> Table {
    let mut table = Table::in_folder(folder);
    table.app.insert_resource(Dialogs(Arc::new(Scripted { answer, delay })));
    table.study("1. h2e2");
    table
}

#[test]
fn a_name_without_a_fitting_extension_gets_one_and_replaces_no_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("taken.pgn"), "precious").unwrap();
    for (product, typed, written) in [
        (Product::Record, "game", "game.pgn"),
        (Product::Record, "round 1.2", "round 1.2.pgn"),
        (Product::Record, "notes.TXT", "notes.TXT"),
        (Product::Record, "taken", "taken.2.pgn"),
        (Product::Diagram, "board", "board.png"),
        (Product::Animation, "film.png", "film.png.gif"),
    ] {
        let [typed, written] = [typed, written].map(|name| folder.path().join(name));
        let mut table = studying_with_dialog(folder.path(), Ok(vec![typed.clone()]), Duration::ZERO);
        table.send(Export { product, to: None });
        table.step_until(|table| table.get::<Notices>().current().is_some());
        assert_eq!(table.get::<Notices>().current(), Some(&Notice::Saved(written.clone())));
        assert!(written.exists() && (typed == written || !typed.exists()));
    }
    assert_eq!(text(folder.path().join("taken.pgn")), "precious");
}

#[test]
fn a_dialog_that_is_cancelled_at_once_saves_nothing_and_says_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut table = studying_with_dialog(folder.path(), Ok(Vec::new()), Duration::ZERO);
    table.send(Export { product: Product::Record, to: None });
    // The export holds the dialogs until its work has ended.
    table.step_until(|table| Arc::strong_count(&table.get::<Dialogs>().0) == 1);
    table.wait(Duration::from_millis(200));
    assert!(table.problems().is_empty() && table.get::<Notices>().current().is_none());
    assert!(files_in(&folder.path().join("exports")).is_empty());
}

#[test]
fn with_no_dialog_the_game_goes_to_the_data_folder_however_slowly_the_system_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let mut table = studying_with_dialog(folder.path(), Err(NoDialog), Duration::from_millis(500));
    table.send(Export { product: Product::Record, to: None });
    table.step_until(|table| !table.problems().is_empty());
    let [Problem::NoDialog(Some(file))] = table.problems() else { panic!("{:?}", table.problems()) };
    assert!(file.starts_with(folder.path().join("exports")) && text(file).starts_with("[Game "));
    table.send(Open::ByDialog);
    table.step_until(|table| matches!(table.problems(), [_, Problem::NoDialog(None)]));
}
