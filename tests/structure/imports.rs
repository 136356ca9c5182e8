//! Imports point one way: between the folders of `src`, and between the files of each folder.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use syn::{UseTree, visit::Visit};

/// A folder may import from its own layer and from those before it.
const LAYERS: [&[&str]; 9] = [
    &["frame", "notices", "settings", "platform"],
    &["play"],
    &["modes", "profile"],
    &["ai", "storage", "board"],
    &["coach", "audio", "input"],
    &["cast", "journey"],
    &["ui"],
    &["window"],
    &["launch"],
];

/// A path from the crate's root, such as `["play", "rules"]`.
type Name = Vec<String>;

/// What one file refers to.
#[derive(Default)]
struct Module {
    /// The paths of its `use` items as they are written, by the name that each brings in.
    uses: BTreeMap<String, Name>,
    paths: Vec<Name>,
    text: String,
}

impl Module {
    fn add_use(&mut self, mut path: Name, tree: &UseTree) {
        let (last, name) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_use(path, &step.tree);
            }
            UseTree::Group(group) => return group.items.iter().for_each(|tree| self.add_use(path.clone(), tree)),
            UseTree::Glob(_) => return self.paths.push(path),
            UseTree::Name(leaf) => (&leaf.ident, &leaf.ident),
            UseTree::Rename(leaf) => (&leaf.ident, &leaf.rename),
        };
        let name = if name == "self" { path[path.len() - 1].clone() } else { name.to_string() };
        path.push(last.to_string());
        self.uses.insert(name, path.clone());
        self.paths.push(path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(Name::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        syn::visit::visit_path(self, path);
    }

    /// The only modules inside a file are its tests.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}

    /// `pub(in crate::ui)` imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

#[derive(Default)]
struct Source(BTreeMap<Name, Module>);

impl Source {
    fn of_game() -> Source {
        let mut source = Source::default();
        LAYERS.concat().iter().for_each(|folder| source.read(&Path::new("src").join(folder)));
        source
    }

    fn read(&mut self, path: &Path) {
        match fs::read_dir(path) {
            Ok(entries) => entries.for_each(|entry| self.read(&entry.unwrap().path())),
            Err(_) if path.extension().is_some_and(|extension| extension == "rs") => {
                self.add(path.strip_prefix("src").unwrap(), fs::read_to_string(path).unwrap());
            }
            Err(_) => {}
        }
    }

    fn add(&mut self, path: impl AsRef<Path>, text: String) {
        let mut module = Module::default();
        module.visit_file(&syn::parse_file(&text).unwrap());
        let parts = path.as_ref().with_extension("");
        let name = parts.iter().map(|part| part.display().to_string()).filter(|part| part != "mod");
        self.0.insert(name.collect(), Module { text, ..module });
    }

    /// The file that defines what this path names. A re-export is followed to its source.
    fn resolve(&self, from: &Name, path: &[String]) -> Name {
        let mut at = from.clone();
        for (place, step) in path.iter().enumerate() {
            let child = [&at[..], std::slice::from_ref(step)].concat();
            match step.as_str() {
                "crate" => at.clear(),
                "super" => _ = at.pop(),
                "self" => {}
                _ if self.0.contains_key(&child) => at = child,
                _ => {
                    let used = self.0.get(&at).and_then(|module| module.uses.get(step));
                    let Some(used) = used.filter(|used| used[0] != *step) else { break };
                    return self.resolve(&at, &[used, &path[place + 1..]].concat());
                }
            }
        }
        at
    }

    /// Each import, as one between the two files or folders that stand side by side where its ends part.
    fn imports(&self) -> BTreeSet<[String; 2]> {
        let mut imports = BTreeSet::new();
        for (from, module) in &self.0 {
            for to in module.paths.iter().map(|path| self.resolve(from, path)).filter(|to| to != from) {
                let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
                imports.insert([from, &to].map(|name| match name.get(..=shared) {
                    Some(sibling) => sibling.join("/"),
                    None => format!("{}/mod", name.join("/")),
                }));
            }
        }
        imports
    }

    /// What is left once every import that cannot be part of a cycle has been taken away.
    fn cycles(&self) -> BTreeSet<[String; 2]> {
        let mut imports = self.imports();
        loop {
            let all = imports.clone();
            imports.retain(|[from, to]| all.iter().any(|it| it[0] == *to) && all.iter().any(|it| it[1] == *from));
            if imports == all {
                return imports;
            }
        }
    }
}

#[test]
fn no_files_or_folders_import_each_other_in_a_ring() {
    assert_eq!(Source::of_game().cycles(), BTreeSet::new());
}

#[test]
fn a_ring_is_found_even_through_a_re_export() {
    let mut source = Source::default();
    source.add("a/mod.rs", "mod x; mod y; pub use x::X; pub use y::Y;".into());
    source.add("a/x.rs", "use crate::a::Y; pub struct X(Y);".into());
    source.add("a/y.rs", "pub struct Y(Box<super::X>);".into());
    assert_eq!(source.cycles(), [["a/x", "a/y"], ["a/y", "a/x"]].map(|ends| ends.map(String::from)).into());
}

#[test]
fn every_folder_has_a_layer_and_imports_from_no_later_one() {
    let layer = |folder: &str| LAYERS.iter().position(|layer| layer.contains(&folder));
    for folder in fs::read_dir("src").unwrap().map(Result::unwrap).filter(|entry| entry.path().is_dir()) {
        assert!(layer(folder.file_name().to_str().unwrap()).is_some(), "{folder:?}");
    }
    let imports = Source::of_game().imports();
    assert!(imports.contains(&["ui".into(), "play".into()]));
    assert_eq!(Vec::from_iter(imports.iter().filter(|[from, to]| layer(to) > layer(from))), [&[""; 2]; 0]);
}

#[test]
fn only_play_and_modes_can_change_the_rules_resource() {
    let can_change = |text: &str| ["Mut<Rules>", "Mut<'w, Rules>", "_mut::<Rules>"].iter().any(|it| text.contains(it));
    let source = Source::of_game();
    let folders = source.0.iter().filter(|(_, module)| can_change(&module.text)).map(|(name, _)| name[0].as_str());
    assert_eq!(BTreeSet::from_iter(folders), ["modes", "play"].into());
}
