//! The languages that the game speaks.

use std::{fmt, str::FromStr};

macro_rules! locale_files {
    ($folder:literal) => {
        locale_files!($folder: "rules", "ui", "coach", "lessons", "journey", "stops", "classics", "ecco", "desk", "endings", "jieqi", "retired",
            "cast/rabbit", "cast/pig", "cast/goat", "cast/rooster", "cast/dog", "cast/rat", "cast/ox", "cast/monkey",
            "cast/horse", "cast/snake", "cast/tiger", "cast/dragon")
    };
    ($folder:literal: $($file:literal),+) => {
        [$(include_str!(concat!("../../../assets/locales/", $folder, "/", $file, ".ftl"))),+]
    };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    #[default]
    English,
    SimplifiedChinese,
    TraditionalChinese,
    Vietnamese,
}

impl Language {
    pub const ALL: [Language; 4] =
        [Language::English, Language::SimplifiedChinese, Language::TraditionalChinese, Language::Vietnamese];

    /// The nearest to a system locale such as `zh-CN`.
    pub fn for_locale(locale: &str) -> Language {
        match locale.split(['-', '_', '.']).collect::<Vec<_>>()[..] {
            ["zh", "Hant" | "TW" | "HK" | "MO", ..] => Language::TraditionalChinese,
            ["zh", ..] => Language::SimplifiedChinese,
            ["vi", ..] => Language::Vietnamese,
            _ => Language::English,
        }
    }

    /// What its speakers call it.
    pub fn own_name(self) -> &'static str {
        match self {
            Language::English => "English",
            Language::SimplifiedChinese => "简体中文",
            Language::TraditionalChinese => "繁體中文",
            Language::Vietnamese => "Tiếng Việt",
        }
    }

    /// The player's rule book, in Markdown.
    pub fn rule_book(self) -> &'static str {
        match self {
            Language::English => include_str!("../../../docs/rules.md"),
            Language::SimplifiedChinese => include_str!("../../../docs/rules.zh-Hans.md"),
            Language::TraditionalChinese => include_str!("../../../docs/rules.zh-Hant.md"),
            Language::Vietnamese => include_str!("../../../docs/rules.vi.md"),
        }
    }

    /// The Fluent sources of its messages.
    pub fn sources(self) -> impl Iterator<Item = &'static str> {
        match self {
            Language::English => locale_files!("en"),
            Language::SimplifiedChinese => locale_files!("zh-Hans"),
            Language::TraditionalChinese => locale_files!("zh-Hant"),
            Language::Vietnamese => locale_files!("vi"),
        }
        .into_iter()
    }
}

/// As a BCP 47 tag.
impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Language::English => "en",
            Language::SimplifiedChinese => "zh-Hans",
            Language::TraditionalChinese => "zh-Hant",
            Language::Vietnamese => "vi",
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not one of the game's languages: use en, zh-Hans, zh-Hant or vi")]
pub struct UnknownLanguage(String);

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(tag: &str) -> Result<Language, UnknownLanguage> {
        let has_tag = |language: &Language| language.to_string().eq_ignore_ascii_case(tag);
        Language::ALL.into_iter().find(has_tag).ok_or_else(|| UnknownLanguage(tag.into()))
    }
}
