//! Gets all that can be used out of a text that someone has edited badly.

use serde::de::DeserializeOwned;
use toml::{Table, Value};

/// A text with more bad lines than this is taken to be something else altogether.
const MOST_BAD_LINES: usize = 100;

/// The text without the lines that are not TOML. A bad heading takes its section with it.
pub(super) fn usable_lines(text: &str) -> String {
    let mut text = text.to_owned();
    for _ in 0..=MOST_BAD_LINES {
        let Err(error) = text.parse::<Table>() else { return text };
        // An error at the very end is about the last line.
        let last_character = text.trim_end().len().saturating_sub(1);
        let at = text.floor_char_boundary(error.span().map_or(0, |span| span.start).min(last_character));
        // A bracket or a quote that is left open is noticed only on a later line.
        let mut line_starts = text[..at].rmatch_indices('\n').map(|(newline, _)| newline + 1);
        let start = line_starts.find(|&start| text[..start].parse::<Table>().is_ok()).unwrap_or(0);
        let ends_before = if text[start..].starts_with('[') { "\n[" } else { "\n" };
        let end = text[start..].find(ends_before).map_or(text.len(), |found| start + found + 1);
        text.replace_range(start..end, "");
    }
    String::new()
}

/// Reads what `T` accepts. Also returns the rest, each as `key = value`.
pub(in crate::storage) fn usable_values<T: DeserializeOwned + Default>(table: &Table) -> (T, Vec<String>) {
    if let Ok(value) = table.clone().try_into() {
        return (value, Vec::new());
    }
    let mut refused = Vec::new();
    let usable = sift::<T>(table, &[], &mut refused);
    (usable.try_into().unwrap_or_default(), refused)
}

/// Tries each value alone, in its place. `path` leads from the top to `table`.
fn sift<T: DeserializeOwned>(table: &Table, path: &[&str], refused: &mut Vec<String>) -> Table {
    let mut usable = Table::new();
    for (key, value) in table {
        let path = [path, &[key.as_str()]].concat();
        let is_accepted = |value: &Value| {
            let nest = |inner: Value, key: &&str| Value::Table(Table::from_iter([(key.to_string(), inner)]));
            path.iter().rev().fold(value.clone(), nest).try_into::<T>().is_ok()
        };
        match value {
            _ if is_accepted(value) => _ = usable.insert(key.clone(), value.clone()),
            Value::Table(inner) if is_accepted(&Table::new().into()) => {
                usable.insert(key.clone(), sift::<T>(inner, &path, refused).into());
            }
            _ => refused.push(format!("{} = {value}", path.join("."))),
        }
    }
    usable
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_bad_lines_go() {
        for (text, usable) in [
            ("a = 1\nb = \nc = 3\n", "a = 1\nc = 3\n"),
            ("a = 1\r\nb = 红\r\nc = 3", "a = 1\r\nc = 3"),
            ("a = 1\na = 2\n", "a = 1\n"),
            ("a = 1\nb = \"cut", "a = 1\n"),
            ("a = 1\n[bad\nb = 2\n[good]\nc = 3\n", "a = 1\n[good]\nc = 3\n"),
            ("a = 1\nb = [1, 2\nc = 3\n[d]\ne = [4]\n", "a = 1\nc = 3\n[d]\ne = [4]\n"),
            ("b = { x = 1\nc = 3\n", "c = 3\n"),
            ("a = 1\nb = \"\"\"open\nc = 3\nd = 4", "a = 1\nc = 3\nd = 4"),
            ("\0\0\0", ""),
        ] {
            assert_eq!(usable_lines(text), usable, "{text:?}");
        }
    }
}
