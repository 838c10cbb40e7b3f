//! No files of the library import each other in a circle, and its modules import only downwards.
//!
//! An import is a path in a `use` or in code. It leads, through re-exports, to the file that
//! defines the item. Comments, tests, method calls and `mod` import nothing, nor does a `pub use`
//! of a name that its file has no other use for.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A module may import only from those before it.
const LAYERS: &str = "collect game contest record engine coach lesson puzzle study gfx audio settings seam \
    widgets screens app host cli";
/// The layers that are crates of their own. They are read as if they were modules.
const CRATES: [&str; 4] = ["game", "engine", "gfx", "audio"];

/// What each module, such as `crate::game::board`, mentions.
type Sources = BTreeMap<String, Vec<Mention>>;
/// Pairs of a module and one that it imports.
type Imports = BTreeSet<(String, String)>;

struct Mention {
    path: String,
    /// What a `use` calls it. A path in code has no name.
    name: Option<String>,
    is_public: bool,
}

fn read_sources(folder: &Path, module: &str, sources: &mut Sources) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let is_root = name == "mod" || name == "lib" && module != "crate";
        let child = if is_root { module.to_owned() } else { format!("{module}::{name}") };
        if ["crate::bin", "crate::lib", "crate::main"].contains(&&*child) || name == "tests" {
            continue;
        } else if path.is_dir() {
            read_sources(&path, &child, sources);
        } else if path.extension() == Some("rs".as_ref()) {
            let mut text = fs::read_to_string(&path).unwrap();
            if let Some(own) = CRATES.iter().find(|&&it| module.split("::").nth(1) == Some(it)) {
                text = text.replace("crate::", &format!("crate::{own}::"));
            }
            sources.insert(child, mentions(&text));
        }
    }
}

/// Each path and lone word in `text`, with the braces of a `use` multiplied out.
fn mentions(text: &str) -> Vec<Mention> {
    let ends_path = |c: char| !c.is_alphanumeric() && !"_:".contains(c);
    let (mut found, mut groups) = (Vec::<Mention>::new(), Vec::new());
    let (mut in_use, mut is_public, mut previous) = (false, false, "");
    let lines = text.lines().take_while(|line| *line != "mod tests {").map(str::trim);
    for line in lines.filter(|line| !line.starts_with("//")) {
        for piece in line.split_inclusive(ends_path) {
            let word = if piece.ends_with("::*") { piece } else { piece.trim_matches(ends_path) };
            if word == "use" && (line.starts_with("use ") || line.starts_with("pub")) {
                (in_use, is_public) = (true, line.starts_with("pub"));
            } else if piece.ends_with("::{") {
                groups.push(word);
            } else if in_use && previous == "as" {
                found.last_mut().unwrap().name = Some(word.into());
            } else if !["", "as"].contains(&word) && previous != "mod" {
                let path = (groups.concat() + word.trim_end_matches(':')).replace("::self", "");
                let name = path.rsplit("::").next().filter(|_| in_use).map(String::from);
                found.push(Mention { path, name, is_public });
            }
            previous = word;
            match piece.chars().last() {
                Some('}') => _ = groups.pop(),
                Some(';') => (in_use, is_public) = (false, false),
                _ => {}
            }
        }
    }
    found
}

fn code_has(mentions: &[Mention], word: &str) -> bool {
    mentions.iter().any(|it| it.name.is_none() && it.path.split("::").next() == Some(word))
}

/// The module that defines what `path` names in `module`, unless that is `module` or another crate.
fn resolve(sources: &Sources, module: &str, path: &str) -> Option<String> {
    let (first, rest) = path.split_once("::").unwrap_or((path, ""));
    let child = format!("{module}::{first}");
    let next = match first {
        "crate" => "crate",
        "self" => module,
        "super" => module.rsplit_once("::")?.0,
        _ if sources.contains_key(&child) => &child,
        _ => return resolve_used(sources, module, first, rest),
    };
    resolve(sources, next, rest).or_else(|| Some(next.to_owned()))
}

/// The same for a path whose `first` word a `use` may have brought in.
fn resolve_used(sources: &Sources, module: &str, first: &str, rest: &str) -> Option<String> {
    sources.get(module)?.iter().find_map(|Mention { path, name, is_public }| {
        if let Some(all_of) = path.strip_suffix("::*").filter(|_| *is_public) {
            let child = format!("{module}::{all_of}");
            code_has(sources.get(&child)?, first).then_some(child)
        } else if name.as_deref() == Some(first) && path.split("::").next() != Some(first) {
            resolve(sources, module, &format!("{path}::{rest}"))
        } else {
            None
        }
    })
}

fn imports(sources: &Sources) -> Imports {
    let mut imports = Imports::new();
    for (module, mentions) in sources {
        let is_import = |it: &&Mention| match &it.name {
            Some(name) => !it.is_public || code_has(mentions, name),
            None => it.path.contains("::"),
        };
        let paths = mentions.iter().filter(is_import);
        let targets = paths.filter_map(|it| resolve(sources, module, &it.path));
        imports.extend(targets.filter(|to| to != module).map(|to| (module.clone(), to)));
    }
    imports
}

fn faults(imports: &Imports) -> Vec<String> {
    let layer = |module: &str| {
        let layer = LAYERS.split(' ').position(|name| module.split("::").nth(1) == Some(name));
        layer.unwrap_or_else(|| panic!("{module} is in none of the layers"))
    };
    let leads = |start: &String, goal: &String| {
        let (mut seen, mut open) = (BTreeSet::new(), vec![start]);
        while let Some(module) = open.pop() {
            let later = imports.range((module.clone(), String::new())..);
            let targets = later.take_while(|(from, _)| from == module).map(|(_, to)| to);
            open.extend(targets.filter(|&to| seen.insert(to)));
        }
        seen.contains(goal)
    };
    let fault = |(from, to): &(String, String)| {
        if layer(from) < layer(to) {
            Some(format!("{from} imports {to}, upwards"))
        } else {
            leads(to, from).then(|| format!("{from} imports {to}, in a circle"))
        }
    };
    imports.iter().filter_map(fault).collect()
}

#[test]
fn imports_lead_downwards_and_never_back() {
    let (root, mut sources) = (Path::new(env!("CARGO_MANIFEST_DIR")), Sources::new());
    read_sources(&root.join("src"), "crate", &mut sources);
    for name in CRATES {
        let (folder, module) = (root.join(format!("crates/{name}/src")), format!("crate::{name}"));
        read_sources(&folder, &module, &mut sources);
    }
    let imports = imports(&sources);
    assert!(imports.contains(&("crate::record::read".into(), "crate::record::sgf::reader".into())));
    assert!(imports.contains(&("crate::gfx::span::x86".into(), "crate::gfx::rgba".into())));
    let faults = faults(&imports);
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn faults_are_found_behind_re_exports() {
    let faults_with = |board: &str| {
        let files = [
            (
                "game",
                "mod board;\npub use board::Board;\npub use rule::Rule as Law;\npub use point::*;",
            ),
            ("game::rule", "use super::{point::{self, Point}};"),
            ("game::point", "struct Point;\nfn f() { crate::game::Board::new() }"),
            ("game::board", board),
            ("cli", "pub fn run() {}"),
        ];
        faults(&imports(
            &files.map(|(name, text)| (format!("crate::{name}"), mentions(text))).into(),
        ))
    };
    assert!(faults_with("// super::Law\nuse std::fmt;\nmod tests {\nuse crate::cli;").is_empty());
    assert_eq!(faults_with("use super::Law;").len(), 3);
    assert_eq!(faults_with("use crate::game;\nfn f(_: game::Law) {}").len(), 3);
    assert_eq!(faults_with("use super::Point;").len(), 2);
    assert_eq!(
        faults_with("use crate::cli::run;"),
        ["crate::game::board imports crate::cli, upwards"]
    );
}
