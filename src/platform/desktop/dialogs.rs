//! The system's dialogs. Each blocks its thread until it is answered.

use std::path::PathBuf;

use bevy::tasks::block_on;
use rfd::{AsyncFileDialog, FileHandle, MessageDialog, MessageLevel};

use crate::platform::choosing::{Choice, Chosen, FileDialogs, NoDialog};

pub(in crate::platform) struct SystemDialogs;

impl FileDialogs for SystemDialogs {
    fn ask(&self, choice: Choice) -> Chosen {
        // rfd answers alike for a cancelled dialog and for none, so the system is asked first.
        if !has_file_dialog() {
            return Err(NoDialog);
        }
        // There is no filter, since a game's format is told from its contents.
        let dialog = AsyncFileDialog::new();
        let chosen: Vec<FileHandle> = match choice {
            Choice::File => Vec::from_iter(block_on(dialog.pick_file())),
            Choice::Files => block_on(dialog.pick_files()).unwrap_or_default(),
            Choice::Folder => Vec::from_iter(block_on(dialog.pick_folder())),
            Choice::PlaceToSave { suggested_name } => {
                Vec::from_iter(block_on(dialog.set_file_name(suggested_name).save_file()))
            }
        };
        Ok(chosen.into_iter().map(PathBuf::from).collect())
    }
}

/// Shows a message outside the game's window, and returns whether the system had a way to.
pub fn show_system_message(text: &str) -> bool {
    let can_show = has_message_dialog();
    if can_show {
        MessageDialog::new().set_level(MessageLevel::Error).set_title("Xiangqi").set_description(text).show();
    }
    can_show
}

#[cfg(not(target_os = "linux"))]
fn has_message_dialog() -> bool {
    true
}

#[cfg(not(target_os = "linux"))]
fn has_file_dialog() -> bool {
    true
}

#[cfg(target_os = "linux")]
fn has_message_dialog() -> bool {
    which::which("zenity").is_ok()
}

/// rfd uses the desktop portal's file chooser, or else zenity.
#[cfg(target_os = "linux")]
fn has_file_dialog() -> bool {
    let portal_version = async {
        let bus = zbus::Connection::session().await?;
        let (service, object) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
        let chooser = zbus::Proxy::new(&bus, service, object, "org.freedesktop.portal.FileChooser").await?;
        chooser.get_property::<u32>("version").await
    };
    has_message_dialog() || block_on(portal_version).is_ok()
}
