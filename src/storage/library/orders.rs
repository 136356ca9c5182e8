//! Imports, opens and deletes the library's games.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;
use xiangqi_library::{GameId, ImportProgress, Stored};

use super::{
    catalogue::{Catalogue, Origin},
    database::{Database, Setback},
};
use crate::{
    modes::{EnterMode, StudyFile},
    notices::{Problem, Problems},
    platform::{BackgroundTasks, Choice, Dialogs, Store},
    storage::{loading::read_text, saved_game, writer::Writer},
};

#[derive(Message, Clone, Debug)]
pub enum LibraryOrder {
    ChooseFiles,
    ChooseFolder,
    Import(Vec<PathBuf>),
    Open(GameId),
    Delete(GameId),
}

pub(in crate::storage) fn take_orders(
    mut orders: MessageReader<LibraryOrder>,
    mut catalogue: ResMut<Catalogue>,
    database: Res<Database>,
    writer: Res<Writer>,
    dialogs: Res<Dialogs>,
    tasks: Res<BackgroundTasks>,
) {
    let import_chosen = |paths: Vec<PathBuf>| Some(LibraryOrder::Import(paths));
    for order in orders.read().cloned() {
        match order {
            LibraryOrder::ChooseFiles => dialogs.ask_then_send(Choice::Files, &tasks, import_chosen),
            LibraryOrder::ChooseFolder => dialogs.ask_then_send(Choice::Folder, &tasks, import_chosen),
            LibraryOrder::Import(paths) => catalogue.waiting_imports.extend(paths),
            LibraryOrder::Open(id) => open(id, &database, &writer),
            LibraryOrder::Delete(id) => delete(id, &database, &writer),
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
        move |library| library.import(&to_read, &progress),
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
            Ok(library.game(id)?.map(study))
        },
        |result, world| _ = world.write_message_batch(result.ok().flatten()),
    );
}

/// A study is read from its own file, which may be newer than the library knows.
fn study_from_own_file(stored: &Stored, store: &dyn Store) -> Option<EnterMode> {
    let name = own_name(stored).filter(|_| Origin::of(stored) == Origin::Study)?;
    let text = read_text(store, &name).ok()??;
    Some(EnterMode::Study { record: saved_game::parse(&text).ok()?, kept_in: Some(StudyFile { name, text }) })
}

fn delete(id: GameId, database: &Database, writer: &Writer) {
    let (written, store) = (writer.when_tried(), database.store.clone());
    database.run(
        move |library| {
            let _ = written.recv();
            let shelved = library.game(id)?.filter(|stored| Origin::of(stored) != Origin::Current);
            if let Some(name) = shelved.as_ref().and_then(own_name)
                && let Err(error) = store.remove(&name)
            {
                return Ok(Some(Problem::CannotWrite { file: store.locate(&name), cause: error.to_string() }));
            }
            library.remove(id).map(|()| None)
        },
        |result, world| {
            world.resource_mut::<Catalogue>().edition += 1;
            if let Ok(Some(problem)) = result {
                world.resource_mut::<Problems>().report(problem);
            }
        },
    );
}
