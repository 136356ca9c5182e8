//! Saves the game or the position somewhere of the player's choosing, as a record or as a picture.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use xiangqi_pictures::{Look, animation, diagram};
use xiangqi_record::{Format, Game, NodeId, Notation};

use super::{
    names::{EXPORTS, unique_stamp},
    saved_game,
    writer::Writer,
};
use crate::{
    frame::BoardOrientation,
    modes::Draft,
    notices::{Notice, Notices, Problem, Problems},
    platform::{BackgroundTasks, Choice, Dialogs, NoDialog, Store, write_atomically},
    play::CurrentGame,
    settings::Settings,
};

const LONGEST_SUGGESTED_NAME: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Product {
    /// A record is PGN, unless the file's name asks for plain text or DhtmlXQ.
    Record,
    Diagram,
    Animation,
}

impl Product {
    /// The usual extension comes first.
    fn extensions(self) -> &'static [&'static str] {
        match self {
            Product::Record => &["pgn", "txt", "ubb"],
            Product::Diagram => &["png"],
            Product::Animation => &["gif"],
        }
    }

    /// Adds the usual extension to a name that lacks a fitting one.
    /// The dialog has not asked about replacing a file of that longer name, so a number keeps clear of it.
    fn complete(self, path: PathBuf) -> PathBuf {
        if self.extensions().iter().any(|extension| has_extension(&path, extension)) {
            return path;
        }
        let extension = self.extensions()[0];
        let mut completed = path.with_added_extension(extension);
        for number in 2.. {
            if !completed.exists() {
                break;
            }
            completed = path.with_added_extension(format!("{number}.{extension}"));
        }
        completed
    }
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

#[derive(Message, Clone, Debug)]
pub struct Export {
    pub product: Product,
    /// The player is asked if this is `None`.
    pub to: Option<PathBuf>,
}

/// All that an export needs, so that it can go on while the game changes.
struct Subject {
    product: Product,
    record: Game,
    shown: NodeId,
    end: NodeId,
    look: Look,
    notation: Notation,
}

impl Subject {
    fn suggested_name(&self) -> String {
        let tag = |name: &str| self.record.tag(name).map(str::trim).filter(|value| !value.is_empty());
        let title = match (tag("Red"), tag("Black")) {
            (Some(red), Some(black)) => format!("{red} - {black}"),
            _ => tag("Title").unwrap_or("xiangqi").into(),
        };
        let harmless = |letter: char| if letter.is_alphanumeric() || letter == ' ' { letter } else { '-' };
        let stem: String = title.chars().take(LONGEST_SUGGESTED_NAME).map(harmless).collect();
        format!("{stem}.{}", self.product.extensions()[0])
    }

    fn bytes_for(&self, path: &Path) -> anyhow::Result<Vec<u8>> {
        Ok(match self.product {
            Product::Record => {
                let mut others = [Format::Text(self.notation), Format::DhtmlXq].into_iter();
                let asked_for = others.find(|format| has_extension(path, format.extension()));
                asked_for.unwrap_or(Format::Pgn(self.notation)).write(&self.record).into_bytes()
            }
            Product::Diagram => {
                let last_move = self.record.arrival(self.shown).map(|(_, mv)| mv);
                diagram(self.record.setup(self.shown), last_move, self.look)?
            }
            Product::Animation => animation(&self.record, self.end, self.look)?,
        })
    }

    /// Returns where it went, or `None` if the player cancelled.
    fn save(&self, to: Option<PathBuf>, dialogs: &Dialogs, store: &dyn Store) -> Result<Option<PathBuf>, Problem> {
        let failure =
            |file: PathBuf| move |error: anyhow::Error| Problem::CannotExport { file, cause: error.to_string() };
        let chosen = match to {
            Some(path) => Ok(vec![path]),
            None => dialogs.ask(Choice::PlaceToSave { suggested_name: self.suggested_name() }),
        };
        match chosen {
            Ok(mut paths) => {
                let Some(path) = paths.pop().map(|path| self.product.complete(path)) else { return Ok(None) };
                let written = self.bytes_for(&path).and_then(|bytes| Ok(write_atomically(&path, &bytes)?));
                written.map_err(failure(path.clone()))?;
                Ok(Some(path))
            }
            Err(NoDialog) => {
                let name = format!("{EXPORTS}/{} {}", unique_stamp(), self.suggested_name());
                let written = self.bytes_for(name.as_ref()).and_then(|bytes| Ok(store.write(&name, &bytes)?));
                written.map_err(failure(store.locate(&name)))?;
                Err(Problem::NoDialog(Some(store.locate(&name))))
            }
        }
    }
}

pub(super) fn export(
    mut requests: MessageReader<Export>,
    game: CurrentGame,
    draft: Res<Draft>,
    settings: Res<Settings>,
    orientation: Res<BoardOrientation>,
    dialogs: Res<Dialogs>,
    writer: Res<Writer>,
    tasks: Res<BackgroundTasks>,
) {
    let rules = &game.rules;
    for Export { product, to } in requests.read().cloned() {
        let (record, shown, end) = if game.permissions.set_up {
            (Game::new(draft.setup), NodeId::START, NodeId::START)
        } else {
            (saved_game::for_sharing(rules.record()), rules.shown_node(), rules.line()[rules.last_ply()])
        };
        let look = Look { faces: settings.faces, names: settings.piece_names, near_side: orientation.near_side };
        let subject = Subject { product, record, shown, end, look, notation: settings.notation };
        let (dialogs, store) = (dialogs.clone(), writer.store.clone());
        let save = move || subject.save(to, &dialogs, &*store);
        tasks.run(save, |result, world| match result {
            Ok(None) => {}
            Ok(Some(path)) => world.resource_mut::<Notices>().say(Notice::Saved(path)),
            Err(problem) => world.resource_mut::<Problems>().report(problem),
        });
    }
}
