//! Loads one versioned TOML file, and saves the changes to it.

use std::io;

use serde::{Serialize, de::DeserializeOwned};
use toml::{Table, Value};
use toml_edit::DocumentMut;

use super::{
    merge::apply_changes,
    salvage::{usable_lines, usable_values},
};
use crate::{
    notices::{Cause, Problem, Problems},
    platform::Store,
    storage::{
        loading::{Unusable, load, read_text},
        names,
        writer::{Change, Writer},
    },
};

const VERSION_KEY: &str = "version";
/// Two copies of the game take turns with this lock, for all their TOML files.
const LOCK: &str = "settings";

pub(in crate::storage) struct TomlFile {
    pub(in crate::storage) name: String,
    version: i64,
    may_write: bool,
    is_stored: bool,
    /// What this copy of the game would have stored alone. It stands in if the file goes missing.
    own_document: DocumentMut,
    /// The value as it last was in the game, from which the next save takes its difference.
    in_use: Table,
}

fn to_table(value: &impl Serialize) -> Table {
    Table::try_from(value).expect("these are plain keys and values")
}

pub(in crate::storage) fn stated_version(table: &Table) -> Option<i64> {
    table.get(VERSION_KEY)?.as_integer()
}

fn is_newer(text: &str, version: i64) -> bool {
    usable_lines(text).parse().is_ok_and(|table| stated_version(&table) > Some(version))
}

pub(in crate::storage) fn bad_line(text: &str, error: &toml::de::Error) -> Cause {
    let before = text.bytes().take(error.span().map_or(0, |span| span.start));
    Cause::BadLine(before.filter(|&byte| byte == b'\n').count() + 1)
}

impl TomlFile {
    /// A file that is not stored yet. It will hold only what differs from `value`.
    pub(in crate::storage) fn new(name: &str, version: i64, value: &impl Serialize) -> TomlFile {
        let own_document = DocumentMut::new();
        TomlFile {
            name: name.into(),
            version,
            may_write: true,
            is_stored: false,
            own_document,
            in_use: to_table(value),
        }
    }

    /// The value is `None` if the file is missing or cannot be used at all.
    pub(in crate::storage) fn load<T: Serialize + DeserializeOwned + Default>(
        name: &str,
        version: i64,
        writer: &Writer,
        problems: &mut Problems,
    ) -> (TomlFile, Option<T>) {
        let mut salvaged = None;
        let loaded = load(&*writer.store, name, |text| match text.parse::<Table>() {
            _ if is_newer(&text, version) => Err(Unusable::Newer),
            Ok(_) => Ok(text),
            Err(error) => {
                salvaged = Some(usable_lines(&text));
                Err(Unusable::Damaged(bad_line(&text, &error)))
            }
        });
        if let Some(problem) = loaded.problem {
            problems.report(problem);
        }
        if let Some(text) = salvaged.clone().filter(|_| loaded.may_write) {
            writer.make(Change::write(name, text));
        }
        let mut file = TomlFile { may_write: loaded.may_write, ..TomlFile::new(name, version, &T::default()) };
        let Some(text) = loaded.value.or(salvaged) else { return (file, None) };
        file.is_stored = true;
        file.own_document = text.parse().unwrap_or_default();
        let (value, refused) = usable_values::<T>(&file.table());
        if !refused.is_empty() {
            problems.report(Problem::BadValues { file: writer.store.locate(name), values: refused });
        }
        file.take_as_saved(&value);
        (file, Some(value))
    }

    /// All that the file holds, also under keys that the game does not know.
    pub(in crate::storage) fn table(&self) -> Table {
        self.own_document.to_string().parse().unwrap_or_default()
    }

    pub(in crate::storage) fn may_write(&self) -> bool {
        self.may_write
    }

    /// Later saves write only what differs from this value.
    pub(in crate::storage) fn take_as_saved(&mut self, value: &impl Serialize) {
        self.in_use = to_table(value);
    }

    pub(in crate::storage) fn save_changes(&mut self, value: &impl Serialize, writer: &Writer) {
        let now = to_table(value);
        if now != self.in_use {
            self.save(now, writer);
        }
    }

    /// Makes sure that there is a file, even if it has only its version to say.
    pub(in crate::storage) fn create(&mut self, writer: &Writer) {
        if !self.is_stored {
            self.save(self.in_use.clone(), writer);
        }
    }

    /// The changes go into the file as it is then, so that what another copy of the game has saved meanwhile stays.
    fn save(&mut self, mut now: Table, writer: &Writer) {
        let before = std::mem::replace(&mut self.in_use, now.clone());
        if !self.may_write {
            return;
        }
        now.insert(VERSION_KEY.into(), Value::Integer(self.version));
        apply_changes(self.own_document.as_table_mut(), &before, &now);
        self.is_stored = true;
        let (version, own_document) = (self.version, self.own_document.clone());
        writer.make(Change::new(&self.name, move |store, name| {
            edit_document(store, name, version, |document| {
                if document.is_empty() {
                    *document = own_document.clone();
                }
                apply_changes(document.as_table_mut(), &before, &now);
            })
        }));
    }
}

/// Rewrites a file while no other copy of the game can. A file from a newer version is left alone.
pub(in crate::storage) fn edit_document(
    store: &dyn Store,
    name: &str,
    version: i64,
    edit: impl FnOnce(&mut DocumentMut),
) -> io::Result<()> {
    let _lock = store.lock(LOCK);
    let text = read_text(store, name)?.unwrap_or_default();
    if is_newer(&text, version) {
        return Ok(());
    }
    let mut document = match text.parse() {
        Ok(document) => document,
        // Someone has spoilt the file since the game began.
        Err(_) => {
            store.write(&names::set_aside(name, "damaged"), text.as_bytes())?;
            usable_lines(&text).parse().unwrap_or_default()
        }
    };
    edit(&mut document);
    document[VERSION_KEY] = toml_edit::value(version);
    store.write(name, document.to_string().as_bytes())
}
