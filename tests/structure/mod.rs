//! The rules of docs/architecture.md that a compiler does not check.

mod imports;
mod schedule;
