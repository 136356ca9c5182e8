//! How the player is asked for a file.

use std::{path::PathBuf, pin::Pin, sync::Arc};

/// What the player is asked to choose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    File,
    Files,
    Folder,
    PlaceToSave { suggested_name: String },
}

/// The system has no way to show a file dialog.
#[derive(Clone, Copy, Debug)]
pub struct NoDialog;

/// The list is empty if the player cancelled.
pub(super) type Chosen = Result<Vec<PathBuf>, NoDialog>;

pub trait FileDialogs: Send + Sync + 'static {
    /// Blocks its thread until it is answered.
    fn ask(&self, choice: Choice) -> Chosen;

    /// A browser cannot block, and so answers this way.
    fn ask_later(self: Arc<Self>, choice: Choice) -> Pin<Box<dyn Future<Output = Chosen>>> {
        Box::pin(async move { self.ask(choice) })
    }
}
