//! A TOML file that people may edit. A bad line or value costs only itself, and a save rewrites only what has changed.

mod file;
mod merge;
mod salvage;

pub(super) use file::{TomlFile, bad_line, edit_document, stated_version};
pub(super) use merge::with_missing_values;
pub(super) use salvage::usable_values;
