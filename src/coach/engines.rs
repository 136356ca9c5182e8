//! Adds an outside engine, and asks one what options it has.

use std::path::PathBuf;

use bevy::prelude::*;
use xiangqi_engine::outside::{Fault, Offer};
use xiangqi_jobs::{Answer, Request};

use crate::{
    ai::{Search, Searches},
    platform::{BackgroundTasks, Choice, Dialogs},
    settings::Settings,
};

#[derive(Message, Clone, Debug)]
pub enum EngineOrder {
    /// Lets the player choose a program to add.
    Browse,
    Add(PathBuf),
    /// Asks the engine that has this name for its options.
    Inspect(String),
}

/// What the engine that was last added or chosen has said of itself.
#[derive(Resource, Default)]
pub struct Inspection {
    pub name: String,
    /// This is `None` while the engine is being asked.
    pub offers: Option<Result<Vec<Offer>, Fault>>,
    search: Option<Search>,
}

pub(super) fn take_orders(
    mut orders: MessageReader<EngineOrder>,
    mut inspection: ResMut<Inspection>,
    settings: Res<Settings>,
    searches: Searches,
    dialogs: Res<Dialogs>,
    tasks: Res<BackgroundTasks>,
) {
    let Some(order) = orders.read().last().cloned() else { return };
    let (name, request) = match order {
        EngineOrder::Browse => {
            return dialogs.ask_then_send(Choice::File, &tasks, |mut chosen| chosen.pop().map(EngineOrder::Add));
        }
        EngineOrder::Add(program) if program.to_str().is_none() => {
            let fault = Fault::CannotStart("its path is not Unicode, so the settings cannot hold it".into());
            *inspection = Inspection { name: program.display().to_string(), offers: Some(Err(fault)), search: None };
            return;
        }
        EngineOrder::Add(program) => {
            (program.file_name().unwrap_or_default().display().to_string(), Request::DiscoverEngine { program })
        }
        EngineOrder::Inspect(name) => {
            let Some(engine) = settings.engines.named(Some(&name)) else { return };
            (name, Request::InspectEngine { launch: engine.launch })
        }
    };
    *inspection = Inspection { name, offers: None, search: Some(searches.start(request)) };
}

pub(super) fn collect(mut inspection: ResMut<Inspection>, mut settings: ResMut<Settings>) {
    let Some(search) = inspection.search.take_if(|search| search.answer().is_some()) else { return };
    let Some(Answer::Engine(result)) = search.answer() else { return };
    if let Ok(introduction) = result
        && let Some(launch) = &introduction.launch
    {
        let wanted_name = introduction.name.as_ref().unwrap_or(&inspection.name);
        inspection.name = settings.engines.add(wanted_name, launch.clone());
    }
    inspection.offers = Some(result.clone().map(|introduction| introduction.offers));
}
