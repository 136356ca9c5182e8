//! Starts the game in the page that has loaded it.

use std::{process::ExitCode, sync::Arc};

use bevy::{prelude::*, render::error_handler::RenderErrorHandler};
use xiangqi::{platform::BrowserStore, storage::StoragePlugin, window::GameWindowPlugin};

/// This returns at once, and the browser calls the game from then on.
pub fn start() -> ExitCode {
    App::new()
        .add_plugins((GameWindowPlugin { size: None, log: None }, xiangqi::logic, xiangqi::presentation))
        .add_plugins(StoragePlugin { store: Arc::new(BrowserStore::open()), overrides: default() })
        // The page offers a reload after a panic.
        .insert_resource(RenderErrorHandler(|error, _, _| panic!("the graphics have failed: {}", error.description)))
        .run();
    ExitCode::SUCCESS
}
