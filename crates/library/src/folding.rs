//! Text as people type it when they look for a name.

use std::{collections::HashMap, sync::LazyLock};

use hanconv::RawDictionary;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// It goes by single characters, so that any part of a name folds as it does within the whole.
static SIMPLIFIED: LazyLock<HashMap<char, char>> = LazyLock::new(|| {
    // As a constant, this brings none of the crate's other dictionaries into the program.
    const LINES: &str = RawDictionary::TSCharacters.text();
    let pairs = LINES.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once('\t'));
    pairs.filter_map(|(traditional, simplified)| traditional.chars().next().zip(simplified.chars().next())).collect()
});

/// In small letters with no accents, and in simplified characters.
pub fn searchable(text: &str) -> String {
    let simplified =
        |letter: char| if letter.is_ascii() { letter } else { *SIMPLIFIED.get(&letter).unwrap_or(&letter) };
    unaccented(text).chars().map(simplified).collect()
}

/// Fingerprints are made of this, so it must never change.
pub(crate) fn unaccented(text: &str) -> String {
    text.nfkd()
        .filter(|&letter| !is_combining_mark(letter))
        .flat_map(char::to_lowercase)
        .map(|letter| if letter == 'đ' { 'd' } else { letter })
        .collect()
}
