//! A table as bytes: a line with the version and the ending, then its entries, in gzip. Its checksum shows any damage.

use std::io::{self, Read, Write};

use flate2::{Compression, bufread::GzDecoder, write::GzEncoder};

use crate::{Ending, layout::Layout, tables::Table};

/// A place that keeps tables under their names. One that loses or damages a table costs only the time to build it again.
pub trait Cache: Send + Sync {
    fn has(&self, name: &str) -> bool;

    fn read(&self, name: &str) -> Option<Vec<u8>>;

    fn write(&self, name: &str, bytes: &[u8]);
}

pub(crate) fn name(ending: Ending) -> String {
    format!("{ending}.gz")
}

/// A change to the order of the entries, or to their meaning, needs a new version.
fn heading(ending: Ending) -> String {
    format!("xiangqi ending 1 {ending}\n")
}

/// Nothing if the table is missing, damaged or of another version.
pub(crate) fn read(cache: &dyn Cache, ending: Ending) -> Option<Table> {
    let bytes = cache.read(&name(ending))?;
    let mut file = GzDecoder::new(bytes.as_slice());
    let (mut found, mut entries) = (vec![0; heading(ending).len()], vec![0; Layout::new(ending).size()]);
    file.read_exact(&mut found).and_then(|()| file.read_exact(&mut entries)).ok()?;
    // The checksum is compared when the end is read.
    let is_whole = found == heading(ending).as_bytes() && file.read(&mut [0]).ok()? == 0;
    Table::new(ending, entries).filter(|_| is_whole)
}

pub(crate) fn write(cache: &dyn Cache, table: &Table) -> io::Result<()> {
    let mut file = GzEncoder::new(Vec::new(), Compression::fast());
    file.write_all(heading(table.ending).as_bytes())?;
    file.write_all(&table.entries)?;
    cache.write(&name(table.ending), &file.finish()?);
    Ok(())
}
