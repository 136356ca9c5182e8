//! Files: the settings, the progress, the games and the library in the data folder, and those that are opened and exported.

mod autosave;
mod dialogs;
mod disk;
mod errands;
mod export;
mod folder;
mod library;
mod opening;
mod overrides;
mod saved_game;
mod studies;
mod tables;

use std::path::PathBuf;

pub use autosave::{Resume, UnfinishedGame, UnfinishedGames};
use bevy::prelude::*;
use disk::Disk;
pub use export::{Export, Product};
use folder::Folder;
pub use library::{Catalogue, LibraryOrder, Origin};
pub use opening::{Collection, CollectionOpened, Open};
pub use overrides::Overrides;
pub(crate) use saved_game::for_sharing;
pub use saved_game::is_left_unfinished;

use crate::{
    coach::Progress,
    game::{Alarm, Notices, Pacing, Settings},
};

/// Loads the settings and the game in progress as it is built, and saves them from then on.
pub struct StoragePlugin {
    pub folder: PathBuf,
    pub overrides: Overrides,
}

impl Plugin for StoragePlugin {
    fn build(&self, app: &mut App) {
        let folder = Folder::open(self.folder.clone());
        app.insert_resource(Disk::start(app.world().resource::<Alarm>().clone()));
        tables::add::<Settings>(app, folder.settings(), |settings| self.overrides.apply(settings));
        tables::add::<Progress>(app, folder.progress(), |_| {});
        app.insert_resource(DataFolder(self.folder.clone()));
        autosave::add(app, folder);
        [errands::add, studies::add, library::add, opening::add, export::add].into_iter().for_each(|add| add(app));
        app.add_systems(Last, (report_failures, finish_writing.run_if(on_message::<AppExit>)));
    }
}

/// What the UI reads and sends, which must exist whether or not anything is stored.
pub(crate) fn requests_plugin(app: &mut App) {
    app.init_resource::<UnfinishedGames>()
        .init_resource::<Catalogue>()
        .init_resource::<Collection>()
        .add_message::<Resume>()
        .add_message::<Open>()
        .add_message::<CollectionOpened>()
        .add_message::<Export>()
        .add_message::<LibraryOrder>();
}

#[derive(Resource)]
struct DataFolder(PathBuf);

fn report_failures(disk: Res<Disk>, mut notices: ResMut<Notices>, mut pacing: ResMut<Pacing>) {
    for trouble in disk.troubles() {
        notices.report(trouble);
        pacing.keep_animating();
    }
}

/// Some platforms end the process without dropping anything.
fn finish_writing(disk: Res<Disk>) {
    disk.flush();
}
