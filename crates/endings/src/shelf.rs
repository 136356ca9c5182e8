//! Gets tables: from memory, from the cache, or by building them.

use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use crate::{Cache, Ending, Tables, builder::Builder, cache, tables::Table};

/// The tables of other endings are dropped once they take more than this.
const SPARE_BYTES: usize = 24_000_000;

#[derive(Default)]
pub struct Shelf(Mutex<Stock>);

#[derive(Default)]
struct Stock {
    cache: Option<Arc<dyn Cache>>,
    tables: Vec<Arc<Table>>,
    /// A build that was stopped.
    unfinished: Option<Builder>,
}

impl Shelf {
    /// The one that the engine uses, so that a program builds no table twice.
    pub fn shared() -> &'static Shelf {
        static SHARED: LazyLock<Shelf> = LazyLock::new(Shelf::default);
        &SHARED
    }

    /// From now on, tables are kept there too.
    pub fn cache_with(&self, cache: impl Cache + 'static) {
        self.stock().cache = Some(Arc::new(cache));
    }

    fn stock(&self) -> MutexGuard<'_, Stock> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether the tables can be had without building one.
    pub fn has(&self, ending: Ending) -> bool {
        let stock = self.stock();
        let is_cached = |ending| stock.cache.as_ref().is_some_and(|cache| cache.has(&cache::name(ending)));
        ending.family().into_iter().all(|ending| stock.find(ending).is_some() || is_cached(ending))
    }

    /// Builds what is missing on the calling thread. `goes_on` is told the share that is done every few milliseconds.
    /// If it says no, there are no tables, and the next call for them goes on from there.
    pub fn get(&self, ending: Ending, goes_on: &mut dyn FnMut(f32) -> bool) -> Option<Tables> {
        let (family, bytes) = (ending.family(), ending.bytes());
        let (mut tables, mut bytes_done) = (Tables::default(), 0);
        self.stock().make_room_for(&family);
        for ending in family {
            let known = self.stock().find(ending);
            let table = match known {
                Some(table) => table,
                None => self.add(ending, &tables, &mut |done| goes_on((bytes_done + done) as f32 / bytes as f32))?,
            };
            bytes_done += table.entries.len();
            tables.0.push(table);
        }
        Some(tables)
    }

    fn add(&self, ending: Ending, smaller: &Tables, goes_on: &mut dyn FnMut(usize) -> bool) -> Option<Arc<Table>> {
        goes_on(0).then_some(())?;
        let cache = self.stock().cache.clone();
        let table = match cache.as_deref().and_then(|cache| cache::read(cache, ending)) {
            Some(table) => table,
            None => {
                let table = self.build(ending, smaller, goes_on)?;
                // A cache that cannot be written costs only the time to build the table again.
                let _ = cache.map(|cache| cache::write(&*cache, &table));
                table
            }
        };
        let mut stock = self.stock();
        stock.tables.retain(|other| other.ending != ending);
        Some(stock.tables.push_mut(Arc::new(table)).clone())
    }

    fn build(&self, ending: Ending, smaller: &Tables, goes_on: &mut dyn FnMut(usize) -> bool) -> Option<Table> {
        let unfinished = self.stock().unfinished.take_if(|builder| builder.ending == ending);
        let mut builder = unfinished.unwrap_or_else(|| Builder::new(ending));
        while !builder.is_finished() {
            if !goes_on(builder.progress()) {
                self.stock().unfinished = Some(builder);
                return None;
            }
            builder.step(smaller);
        }
        Table::new(ending, builder.into_entries())
    }
}

impl Stock {
    fn find(&self, ending: Ending) -> Option<Arc<Table>> {
        self.tables.iter().find(|table| table.ending == ending).cloned()
    }

    fn make_room_for(&mut self, family: &[Ending]) {
        let spare = self.tables.iter().filter(|table| !family.contains(&table.ending));
        if spare.map(|table| table.entries.len()).sum::<usize>() > SPARE_BYTES {
            self.tables.retain(|table| family.contains(&table.ending));
        }
        self.unfinished.take_if(|builder| !family.contains(&builder.ending));
    }
}
