//! Files that the player has chosen. The page reads them beforehand, and knows them by their names alone.

use std::{
    io::{self, Cursor, ErrorKind, Read},
    path::{Path, PathBuf},
    pin::Pin,
    sync::Arc,
};

use wasm_bindgen_futures::{JsFuture, js_sys::Array};

use super::host;
use crate::platform::choosing::{Choice, Chosen, FileDialogs, NoDialog};

pub(crate) fn open_file(path: &Path) -> io::Result<impl Read + use<>> {
    host::chosen_file(&path.to_string_lossy()).map(Cursor::new).ok_or(ErrorKind::NotFound.into())
}

pub(crate) fn save_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    host::download(&path.to_string_lossy(), bytes);
    Ok(())
}

pub(in crate::platform) struct SystemDialogs;

impl FileDialogs for SystemDialogs {
    /// The browser decides where a download goes.
    fn ask(&self, choice: Choice) -> Chosen {
        let Choice::PlaceToSave { suggested_name } = choice else { return Err(NoDialog) };
        Ok(vec![suggested_name.into()])
    }

    fn ask_later(self: Arc<Self>, _: Choice) -> Pin<Box<dyn Future<Output = Chosen>>> {
        Box::pin(async {
            let names = JsFuture::from(host::choose_files()).await.map_err(|_| NoDialog)?;
            Ok(Array::from(&names).iter().filter_map(|name| name.as_string()).map(PathBuf::from).collect())
        })
    }
}
