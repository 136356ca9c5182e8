//! Asks an outside engine for its name and its options.

use std::{collections::BTreeMap, path::PathBuf, sync::atomic::AtomicBool};

use serde::{Deserialize, Serialize};
use xiangqi_engine::outside::{Fault, Launch, Offer, Outside};

const LONGEST_NAME: usize = 40;

/// What an outside engine says of itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Introduction {
    /// Only an engine that has just been discovered has this.
    pub launch: Option<Launch>,
    pub name: Option<String>,
    pub offers: Vec<Offer>,
}

pub(crate) fn discover(program: PathBuf, stop: &AtomicBool) -> Result<Introduction, Fault> {
    let (launch, engine) = Outside::discover(program, stop)?;
    Ok(introduce(&engine, Some(launch)))
}

pub(crate) fn inspect(launch: Launch, stop: &AtomicBool) -> Result<Introduction, Fault> {
    // The player's options are left out, so that one that breaks the engine can be put right.
    let engine = Outside::start(&Launch { options: BTreeMap::new(), ..launch }, stop)?;
    Ok(introduce(&engine, None))
}

fn introduce(engine: &Outside, launch: Option<Launch>) -> Introduction {
    let name = engine.name().filter(|name| !name.is_empty());
    Introduction {
        launch,
        name: name.map(|name| name.chars().take(LONGEST_NAME).collect()),
        offers: engine.offers().cloned().collect(),
    }
}
