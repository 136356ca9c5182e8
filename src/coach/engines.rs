//! Adds another engine, and asks one what options it has.

use std::path::PathBuf;

use bevy::prelude::*;
use xiangqi_engine::outside::{Fault, Launch, Offer, Outside};

use crate::{
    ai::Job,
    game::{Alarm, GameSystems, Rules, Settings},
};

const LONGEST_NAME: usize = 40;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inspection>()
        .add_message::<EngineOrder>()
        .add_systems(Update, inspect.in_set(GameSystems::Request));
}

#[derive(Message, Clone, Debug)]
pub enum EngineOrder {
    Add(PathBuf),
    /// By name.
    Inspect(String),
}

/// What the engine that was last added or chosen has said of itself.
#[derive(Resource, Default)]
pub struct Inspection {
    pub name: String,
    /// Nothing while it is being asked.
    pub offers: Option<Result<Vec<Offer>, Fault>>,
    job: Option<Job<Result<Introduction, Fault>>>,
}

struct Introduction {
    /// Only for one that is new.
    launch: Option<Launch>,
    name: Option<String>,
    offers: Vec<Offer>,
}

impl Introduction {
    fn of(engine: &Outside, launch: Option<Launch>) -> Introduction {
        let name = engine.name().map(|name| name.chars().take(LONGEST_NAME).collect());
        Introduction {
            launch,
            name: name.filter(|name: &String| !name.is_empty()),
            offers: engine.offers().cloned().collect(),
        }
    }
}

fn inspect(
    mut orders: MessageReader<EngineOrder>,
    mut inspection: ResMut<Inspection>,
    mut settings: ResMut<Settings>,
    rules: Res<Rules>,
    alarm: Res<Alarm>,
) {
    match orders.read().last().cloned() {
        Some(EngineOrder::Add(program)) => {
            let name = program.file_name().unwrap_or_default().display().to_string();
            let discover = |stop: &_| {
                Outside::discover(program, stop).map(|(launch, engine)| Introduction::of(&engine, Some(launch)))
            };
            *inspection = Inspection { name, offers: None, job: Some(Job::start(&rules, &alarm, discover)) };
        }
        Some(EngineOrder::Inspect(name)) => {
            let Some((name, launch)) = settings.engines.named(Some(&name)) else { return };
            // With none of the player's options, so that one that breaks it can be put right.
            let ask = move |stop: &_| {
                Ok(Introduction::of(&Outside::start(&Launch { options: default(), ..launch }, stop)?, None))
            };
            *inspection = Inspection { name, offers: None, job: Some(Job::start(&rules, &alarm, ask)) };
        }
        None => {}
    }
    let Some(job) = inspection.job.take_if(|job| job.answer().is_some()) else { return };
    if let Some(Ok(Introduction { launch: Some(launch), name, .. })) = job.answer() {
        let wanted = name.as_ref().unwrap_or(&inspection.name);
        let mut names = (1..).map(|number| if number == 1 { wanted.clone() } else { format!("{wanted} ({number})") });
        inspection.name = names.find(|name| !settings.engines.added.contains_key(name)).unwrap_or_default();
        settings.engines.added.insert(inspection.name.clone(), launch.clone());
    }
    inspection.offers =
        job.answer().map(|answer| answer.as_ref().map(|said| said.offers.clone()).map_err(Fault::clone));
}
