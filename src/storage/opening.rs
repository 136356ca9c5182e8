//! Opens games from elsewhere: a file that is chosen, dropped or named, or a text or a link that is pasted.

use std::path::PathBuf;

use bevy::prelude::*;
use xiangqi_record::Source;

use super::{
    carried_profile::{self, Carried},
    collection::Collection,
    library::LibraryOrder,
    link,
};
use crate::{
    notices::{Problem, Problems},
    platform::{BackgroundTasks, Choice, Dialogs, PageEvent, open_file},
};

#[derive(Message, Clone, Debug)]
pub enum Open {
    ByDialog,
    /// Several files, or a folder, are imported into the library instead.
    Paths(Vec<PathBuf>),
    Pasted(String),
}

pub(super) fn take_dropped(
    mut drops: MessageReader<FileDragAndDrop>,
    mut events: MessageReader<PageEvent>,
    mut requests: MessageWriter<Open>,
) {
    requests.write_batch(events.read().filter_map(|event| match event {
        PageEvent::Dropped(names) => Some(Open::Paths(names.clone())),
        PageEvent::Pasted(text) => Some(Open::Pasted(text.clone())),
        _ => None,
    }));
    let mut paths = Vec::new();
    for event in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = event {
            paths.push(path_buf.clone());
        }
    }
    if !paths.is_empty() {
        requests.write(Open::Paths(paths));
    }
}

pub(super) fn open(
    mut requests: MessageReader<Open>,
    dialogs: Res<Dialogs>,
    tasks: Res<BackgroundTasks>,
    mut orders: MessageWriter<LibraryOrder>,
) {
    for request in requests.read().cloned() {
        match request {
            Open::ByDialog => dialogs.ask_then_send(Choice::Files, &tasks, |paths| Some(Open::Paths(paths))),
            Open::Pasted(text) => {
                let read = || Ok(Collection::read(&Source::from_text(link::unfolded(text)?), None));
                tasks.run(read, or_report(Collection::show));
            }
            Open::Paths(paths) => match &paths[..] {
                [] => {}
                [file] if !file.is_dir() => open_one(file.clone(), &tasks),
                _ => _ = orders.write(LibraryOrder::Import(paths)),
            },
        }
    }
}

fn open_one(file: PathBuf, tasks: &BackgroundTasks) {
    if carried_profile::is_named_as_a_player(&file) {
        return tasks.run(|| Carried::read(file), or_report(Carried::adopt));
    }
    let read = move || match open_file(&file).and_then(|opened| Source::read(opened, None)) {
        Ok(source) => Ok(Collection::read(&source, Some(file))),
        Err(error) => Err(Problem::CannotRead { file, cause: error.into() }),
    };
    tasks.run(read, or_report(Collection::show));
}

fn or_report<T>(take: fn(T, &mut World)) -> impl FnOnce(Result<T, Problem>, &mut World) + Send {
    move |result, world| match result {
        Ok(value) => take(value, world),
        Err(problem) => world.resource_mut::<Problems>().report(problem),
    }
}
