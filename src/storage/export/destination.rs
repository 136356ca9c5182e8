//! Asks where an export is to go, and puts it there.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;

use crate::{
    notices::{Cause, Notice, Notices, Problem, Problems},
    platform::{Choice, Dialogs, NoDialog, Store, save_file},
    storage::names::{EXPORTS, unique_stamp},
};

pub const RECORD_EXTENSIONS: [&str; 4] = ["pgn", "xqf", "txt", "ubb"];
const LONGEST_SUGGESTED_NAME: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Product {
    /// A record is PGN, unless the file's name asks for another format.
    Record,
    /// A record with one of [`RECORD_EXTENSIONS`], for where no name is asked for.
    RecordAs(&'static str),
    Diagram,
    Animation,
    /// The last position of the game, with what bars each of a beaten general's exits.
    FinishPicture,
    /// The moves that have decided the game, which end on that picture.
    FinishAnimation,
    Worksheet,
    /// The active player's profile.
    Profile,
}

impl Product {
    /// The usual extension comes first.
    fn extensions(&self) -> &[&'static str] {
        match self {
            Product::Record => &RECORD_EXTENSIONS,
            Product::RecordAs(extension) => std::slice::from_ref(extension),
            Product::Diagram | Product::FinishPicture => &["png"],
            Product::Animation | Product::FinishAnimation => &["gif"],
            Product::Worksheet => &["html", "htm"],
            Product::Profile => &["toml"],
        }
    }

    fn extension_of(self, path: &Path) -> Option<&'static str> {
        self.extensions()
            .iter()
            .copied()
            .find(|known| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(known)))
    }

    /// Adds the usual extension to a name that lacks a fitting one.
    /// The dialog has not asked about replacing a file of that longer name, so a number keeps clear of it.
    fn complete(self, path: PathBuf) -> (PathBuf, &'static str) {
        if let Some(extension) = self.extension_of(&path) {
            return (path, extension);
        }
        let extension = self.extensions()[0];
        let mut completed = path.with_added_extension(extension);
        for number in 2.. {
            if !completed.exists() {
                break;
            }
            completed = path.with_added_extension(format!("{number}.{extension}"));
        }
        (completed, extension)
    }
}

pub(in crate::storage) struct Destination {
    pub(super) product: Product,
    pub(super) to: Option<PathBuf>,
    pub(super) dialogs: Dialogs,
    pub(super) store: Arc<dyn Store>,
}

impl Destination {
    /// `make` is given the file's extension. Returns where it went, or `None` if the player cancelled.
    pub(in crate::storage) fn save(
        self,
        title: &str,
        make: impl FnOnce(&str) -> Result<Vec<u8>, Cause>,
    ) -> Result<Option<PathBuf>, Problem> {
        let harmless = |letter: char| if letter.is_alphanumeric() || letter == ' ' { letter } else { '-' };
        let stem: String = title.chars().take(LONGEST_SUGGESTED_NAME).map(harmless).collect();
        let usual = self.product.extensions()[0];
        let suggested_name = format!("{stem}.{usual}");
        let failure = |file: PathBuf| move |cause: Cause| Problem::CannotExport { file, cause };
        let chosen = match self.to {
            Some(path) => Ok(vec![path]),
            None => self.dialogs.ask(Choice::PlaceToSave { suggested_name: suggested_name.clone() }),
        };
        match chosen {
            Ok(mut paths) => {
                let Some((path, extension)) = paths.pop().map(|path| self.product.complete(path)) else {
                    return Ok(None);
                };
                make(extension).and_then(|bytes| Ok(save_file(&path, &bytes)?)).map_err(failure(path.clone()))?;
                Ok(Some(path))
            }
            Err(NoDialog) => {
                let name = format!("{EXPORTS}/{} {suggested_name}", unique_stamp());
                let written = make(usual).and_then(|bytes| Ok(self.store.write(&name, &bytes)?));
                written.map_err(failure(self.store.locate(&name)))?;
                Err(Problem::NoDialog(Some(self.store.locate(&name))))
            }
        }
    }
}

pub(in crate::storage) fn report(result: Result<Option<Notice>, Problem>, world: &mut World) {
    match result {
        Ok(None) => {}
        Ok(Some(notice)) => world.resource_mut::<Notices>().say(notice),
        Err(problem) => world.resource_mut::<Problems>().report(problem),
    }
}
