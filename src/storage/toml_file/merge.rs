//! Carries the difference between two tables over to a document, whose comments and unknown keys stay.

use serde::Serialize;
use toml::{Table, Value};
use toml_edit::{DocumentMut, Item, TableLike, ser::ValueSerializer};

pub(super) fn apply_changes(stored: &mut dyn TableLike, before: &Table, now: &Table) {
    let value_keys = stored.iter().filter(|(_, item)| item.is_value()).map(|(key, _)| key);
    let was_sorted = value_keys.is_sorted();
    for gone in before.keys().filter(|key| !now.contains_key(*key)) {
        stored.remove(gone);
    }
    for (key, value) in now.iter().filter(|&(key, value)| before.get(key) != Some(value)) {
        match value {
            Value::Table(inner) => {
                let nothing = Table::new();
                apply_changes(
                    table_at(stored, key),
                    before.get(key).and_then(Value::as_table).unwrap_or(&nothing),
                    inner,
                );
            }
            _ => set_value(stored, key, value),
        }
    }
    // An order that someone has chosen is left as it is.
    if was_sorted {
        stored.sort_values();
    }
}

/// The text, with the values that only the other has. Returns `None` unless both are TOML.
pub(in crate::storage) fn with_missing_values(text: &str, other: &str) -> Option<String> {
    let mut document: DocumentMut = text.parse().ok()?;
    apply_changes(document.as_table_mut(), &Table::new(), &without(other.parse().ok()?, &text.parse().ok()?));
    Some(document.to_string())
}

fn without(table: Table, present: &Table) -> Table {
    let keep = |(key, value): (String, Value)| match (value, present.get(&key)) {
        (Value::Table(inner), Some(Value::Table(present))) => Some((key, without(inner, present).into())),
        (value, present) => present.is_none().then_some((key, value)),
    };
    table.into_iter().filter_map(keep).collect()
}

/// A value that stands where the table should be is replaced.
fn table_at<'a>(stored: &'a mut dyn TableLike, key: &str) -> &'a mut dyn TableLike {
    if !stored.get(key).is_some_and(Item::is_table_like) {
        let mut table = toml_edit::Table::new();
        table.set_implicit(true);
        stored.insert(key, table.into());
    }
    stored.get_mut(key).and_then(Item::as_table_like_mut).expect("the table is there, or has just been put there")
}

fn set_value(stored: &mut dyn TableLike, key: &str, value: &Value) {
    let mut new = value.serialize(ValueSerializer::new()).expect("a TOML value can be written as TOML");
    match stored.get_mut(key).and_then(Item::as_value_mut) {
        Some(old) => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        None => _ = stored.insert(key, new.into()),
    }
}
