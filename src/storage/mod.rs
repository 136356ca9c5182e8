//! What is kept in the store: settings, profiles, games and the library. Also the files that are opened and exported.

mod autosave;
mod carried_profile;
mod collection;
mod export;
mod library;
mod link;
mod loading;
mod migration;
mod names;
mod neighbours;
mod opening;
mod profile_files;
mod saved_game;
mod settings_file;
mod spare_places;
mod studies;
mod toml_file;
mod unfinished;
mod writer;

use std::sync::Arc;

use bevy::prelude::*;
pub use carried_profile::is_named_as_a_player;
pub use collection::{Collection, CollectionOpened, ProblemOpened};
pub use export::{Export, Product, RECORD_EXTENSIONS, Worksheet};
pub use library::{Catalogue, Explorer, Imported, LibraryOrder, Origin};
pub use link::{link_to_game, link_to_position};
pub use neighbours::Neighbours;
pub use opening::Open;
pub use saved_game::is_left_unfinished;
use spare_places::WithSparePlaces;
pub use unfinished::{Resume, UnfinishedGame, UnfinishedGames};
use writer::Writer;

use crate::{frame::Step, notices::Problems, platform::Store, play::StartGame, settings::Overrides};

/// Loads the settings, the profiles and the game in progress as it is built, and saves them from then on.
pub struct StoragePlugin {
    pub store: Arc<dyn Store>,
    pub overrides: Overrides,
}

/// The systems in `Last` that save what the frame has changed.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Saving;

impl Plugin for StoragePlugin {
    fn build(&self, app: &mut App) {
        let world = app.world_mut();
        let problems = world.resource::<Problems>().sender();
        let store = Arc::new(WithSparePlaces::new(self.store.clone(), problems.clone()));
        world.insert_resource(Writer::start(store, problems));
        let old_settings = settings_file::load(world, self.overrides);
        profile_files::load(world, &old_settings);
        autosave::load(world);
        library::prepare(world);

        let handle_files = (
            unfinished::list,
            unfinished::resume,
            opening::take_dropped,
            opening::open,
            library::take_orders,
            export::export,
        );
        let save = (
            settings_file::save,
            profile_files::save,
            autosave::save,
            studies::save,
            library::follow_own_games,
            library::answer_queries,
            writer::finish_before_exit,
        );
        app.init_resource::<studies::StudyFileInUse>()
            .add_observer(autosave::note_new_game)
            .add_observer(studies::note_new_study)
            .add_observer(unfinished::unrate_after_aid)
            .add_plugins(library::plugin)
            .add_systems(Update, handle_files.chain().in_set(Step::HandleFiles))
            // The outgoing game may have changed earlier in this very frame, as when its flag has fallen.
            .add_systems(Update, autosave::save.run_if(on_message::<StartGame>).in_set(Step::SaveOutgoingGame))
            .add_systems(Last, save.chain().in_set(Saving));
    }
}

/// What the screens read and send, which must exist whether or not anything is stored.
pub(crate) fn requests_plugin(app: &mut App) {
    app.init_resource::<UnfinishedGames>()
        .init_resource::<Catalogue>()
        .init_resource::<Explorer>()
        .init_resource::<Collection>()
        .init_resource::<Worksheet>()
        .add_message::<FileDragAndDrop>()
        .add_message::<Resume>()
        .add_message::<Open>()
        .add_message::<CollectionOpened>()
        .add_message::<ProblemOpened>()
        .add_message::<Export>()
        .add_message::<LibraryOrder>();
}
