//! Stores a setting as the text that the command line or a record has for it.

use std::{fmt::Display, str::FromStr};

use serde::{Deserialize, Deserializer, Serializer, de::Error};
use serde_with::{DeserializeAs, SerializeAs};

/// It differs from `DisplayFromStr` in that it also reads `level = 3`, as someone who edits the file will write it.
pub(super) struct AsText;

impl<T: Display> SerializeAs<T> for AsText {
    fn serialize_as<S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(value)
    }
}

impl<'de, T: FromStr<Err: Display>> DeserializeAs<'de, T> for AsText {
    fn deserialize_as<D: Deserializer<'de>>(source: D) -> Result<T, D::Error> {
        let text = match toml::Value::deserialize(source)? {
            toml::Value::String(text) => text,
            unquoted => unquoted.to_string(),
        };
        text.parse().map_err(D::Error::custom)
    }
}
