//! Imports, opens and exports the library's games.

use std::{
    cell::RefCell,
    collections::HashMap,
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;
use xiangqi_library::{GameId, ImportProgress, Stored};

use super::{
    catalogue::{Catalogue, Imported, Origin},
    database::{Database, Setback},
    deleting,
};
use crate::{
    modes::{EnterMode, Listed, StudyFile, StudyOrigin},
    notices::{Cause, Notice},
    platform::{BackgroundTasks, Choice, Dialogs, IN_BROWSER, Store, open_file},
    storage::{
        export::{Export, Exporting, MOST_PROBLEMS, Product, report, write_records, write_worksheet},
        loading::read_text,
        saved_game,
        writer::Writer,
    },
};

#[derive(Message, Clone, Debug)]
pub enum LibraryOrder {
    ChooseFiles,
    ChooseFolder,
    Import(Vec<PathBuf>),
    Open(GameId),
    Delete(Arc<[GameId]>),
    UndoDeletion,
    Export(Arc<[GameId]>, Export),
}

pub(in crate::storage) fn take_orders(
    mut orders: MessageReader<LibraryOrder>,
    mut catalogue: ResMut<Catalogue>,
    database: Res<Database>,
    writer: Res<Writer>,
    dialogs: Res<Dialogs>,
    exporting: Exporting,
    tasks: Res<BackgroundTasks>,
) {
    let import_chosen = |paths: Vec<PathBuf>| Some(LibraryOrder::Import(paths));
    for order in orders.read().cloned() {
        match order {
            LibraryOrder::ChooseFiles => dialogs.ask_then_send(Choice::Files, &tasks, import_chosen),
            LibraryOrder::ChooseFolder => dialogs.ask_then_send(Choice::Folder, &tasks, import_chosen),
            LibraryOrder::Import(paths) => catalogue.waiting_imports.extend(paths),
            LibraryOrder::Open(id) => open(id, &database, &writer),
            LibraryOrder::Delete(ids) => deleting::delete(ids, &mut catalogue, &database, &writer),
            LibraryOrder::UndoDeletion => deleting::undo(&mut catalogue, &database),
            LibraryOrder::Export(ids, request) => {
                catalogue.is_busy = true;
                export(ids, request, &exporting, &database);
            }
        }
    }
    if catalogue.import.is_none() && !catalogue.waiting_imports.is_empty() {
        import(&mut catalogue, &database);
    }
}

fn import(catalogue: &mut Catalogue, database: &Database) {
    let paths = std::mem::take(&mut catalogue.waiting_imports);
    let progress = Arc::<ImportProgress>::default();
    catalogue.import = Some(progress.clone());
    catalogue.report = None;
    let to_read = paths.clone();
    database.run(
        move |library| {
            let mut causes = HashMap::new();
            let note = |file: &Path, error: &io::Error| _ = causes.insert(file.into(), error.into());
            let report = if IN_BROWSER {
                library.import_named(&to_read, open_file, &progress, note)?
            } else {
                library.import_telling(&to_read, &progress, note)?
            };
            Ok(Imported { report, causes })
        },
        |result, world| {
            let mut catalogue = world.resource_mut::<Catalogue>();
            if matches!(result, Err(Setback::Rebuilt)) {
                catalogue.waiting_imports.extend(paths);
            }
            catalogue.import = None;
            catalogue.report = result.ok();
            catalogue.edition += 1;
        },
    );
}

/// The name in the store of one of the player's own games.
fn own_name(stored: &Stored) -> Option<String> {
    Some(stored.file.as_ref()?.to_str()?.replace('\\', "/"))
}

fn open(id: GameId, database: &Database, writer: &Writer) {
    let (written, store) = (writer.when_tried(), database.store.clone());
    database.run(
        move |library| {
            let _ = written.recv();
            let study =
                |stored: Stored| study_from_own_file(&stored, &*store).unwrap_or(EnterMode::study(stored.record));
            Ok(library.game(id)?.map(|stored| study(stored).listed(Listed::InLibrary(id))))
        },
        |result, world| _ = world.write_message_batch(result.ok().flatten()),
    );
}

/// A study is read from its own file, which may be newer than the library knows.
fn study_from_own_file(stored: &Stored, store: &dyn Store) -> Option<EnterMode> {
    let name = own_name(stored).filter(|_| Origin::of(stored) == Origin::Study)?;
    let text = read_text(store, &name).ok()??;
    let record = saved_game::parse(&text).ok()?;
    Some(EnterMode::Study { record, origin: StudyOrigin { file: Some(StudyFile { name, text }), listed: None } })
}

fn export(ids: Arc<[GameId]>, request: Export, exporting: &Exporting, database: &Database) {
    let (product, style, destination) = (request.product, exporting.style(), exporting.destination(request));
    database.run(
        move |library| {
            let failure = RefCell::new(None);
            let games = || {
                let read =
                    ids.iter().map_while(|&id| library.game(id).map_err(|error| failure.replace(Some(error))).ok());
                read.flatten().map(|stored| saved_game::for_sharing(&stored.record))
            };
            let saved = destination.save("xiangqi", |extension| {
                let bytes = match product {
                    Product::Worksheet => write_worksheet(&games().take(MOST_PROBLEMS + 1).collect::<Vec<_>>(), style),
                    _ => write_records(games, extension, style.notation),
                };
                // A file that lacked some of the games would pass for a whole one.
                failure.take().map_or(bytes, |error| Err(Cause::other(error)))
            });
            Ok(saved.map(|path| path.map(Notice::Saved)))
        },
        |result, world| {
            world.resource_mut::<Catalogue>().is_busy = false;
            report(result.unwrap_or(Ok(None)), world);
        },
    );
}
