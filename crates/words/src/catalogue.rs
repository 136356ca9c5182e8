//! Looks messages up and fills them in.

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use crate::Language;

const CHESS_NAMES: &str = include_str!("../../../assets/locales/en/chess-names.ftl");

/// Which English words name the pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PieceNames {
    /// General, chariot, soldier.
    #[default]
    Military,
    /// King, rook, pawn.
    Chess,
}

/// Text or a number to put into a message.
pub type Argument<'a> = FluentValue<'a>;

/// Every message, in one language.
pub struct Words {
    pub(crate) language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    pub fn new(language: Language, names: PieceNames) -> Words {
        let mut bundle = FluentBundle::new_concurrent(language.to_string().parse().into_iter().collect());
        // egui would draw the marks that isolate an argument's direction as boxes.
        bundle.set_use_isolating(false);
        for source in language.sources().chain((names == PieceNames::Chess).then_some(CHESS_NAMES)) {
            bundle.add_resource_overriding(FluentResource::try_new(source.into()).expect("the locales are tested"));
        }
        Words { language, bundle }
    }

    pub fn get(&self, id: &str) -> String {
        self.with(id, [])
    }

    pub fn has(&self, id: &str) -> bool {
        self.bundle.has_message(id)
    }

    /// A message that is missing shows as its id.
    pub fn with<const N: usize>(&self, id: &str, arguments: [(&str, Argument); N]) -> String {
        let Some(pattern) = self.bundle.get_message(id).and_then(|message| message.value()) else { return id.into() };
        let arguments: FluentArgs = arguments.into_iter().collect();
        self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }
}
