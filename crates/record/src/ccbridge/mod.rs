//! CCBridge's formats: a record (CBR), a library of them (CBL) and its older packed form, and XML (CBF).

mod library;
mod old_library;
mod record;
mod xml;

pub(crate) use library::read_library;
pub(crate) use old_library::{read_old_library, unpack};
pub(crate) use record::read_record;
pub(crate) use xml::{is_xml_record, read_xml};

pub(crate) const RECORD_SIGNATURE: &[u8] = b"CCBridge Record\0";
pub(crate) const LIBRARY_SIGNATURE: &[u8] = b"CCBridgeLibrary\0";
pub(crate) const OLD_LIBRARY_SIGNATURE: &[u8] = b"CCBridge\x15\0\0\0";
