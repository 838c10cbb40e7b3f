//! The licences of everything inside a build, as one plain text for its package.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::Outcome;

const OWN_LICENCE: &str = include_str!("../../LICENSE");
const FONT_LICENCE: &str = include_str!("../../assets/font/OFL.txt");
const APACHE_END: &str = "END OF TERMS AND CONDITIONS";

struct Crate {
    /// With its version.
    name: String,
    /// An SPDX expression.
    terms: String,
    licences: Vec<String>,
    notices: Vec<String>,
}

/// Takes a target triple. Further arguments choose a package or features, as for `cargo build`.
pub fn run(args: &[String]) -> Outcome {
    let Some((target, choice)) = args.split_first() else {
        return Err("usage: licences TARGET [--package NAME] [--no-default-features]".into());
    };
    let text = compose(&crates_in(target, choice)?)?;
    Ok(io::stdout().write_all(text.as_bytes())?)
}

fn cargo<'a>(args: impl IntoIterator<Item = &'a str>) -> Result<String, Box<dyn Error>> {
    let output = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
        .current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."))
        .args(args)
        .args(["--locked", "--quiet"])
        .stderr(Stdio::inherit())
        .output()?;
    if !output.status.success() {
        return Err("Cargo could not list the crates".into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

/// Macros and build scripts are left out, since they do not end up in the program.
fn crates_in(target: &str, choice: &[String]) -> Result<Vec<Crate>, Box<dyn Error>> {
    let tree = "tree --edges normal,no-proc-macro --prefix none --format {p}|{l} --target";
    let tree = cargo(tree.split(' ').chain([target]).chain(choice.iter().map(String::as_str)))?;
    let metadata = cargo(["metadata", "--format-version=1", "--filter-platform", target])?;
    let manifests = metadata.split(r#""manifest_path":""#).skip(1);
    let folders: Vec<_> =
        manifests.filter_map(|rest| Path::new(rest.split('"').next()?).parent()).collect();

    let lines = tree.lines().filter_map(|line| line.trim_end_matches(" (*)").split_once('|'));
    // The project's own packages are followed by their folder.
    let lines: BTreeSet<_> = lines.filter(|(package, _)| !package.ends_with(')')).collect();
    let read = |(package, terms): (&str, &str)| {
        let name = package.replacen(" v", " ", 1);
        let folder = folders.iter().find(|folder| folder.ends_with(name.replace(' ', "-")));
        let folder = folder.ok_or(format!("the source of {name} is missing"))?;
        let licences = texts_in(folder, &["licen", "copying", "unlicense"])?;
        Ok(Crate { name, terms: terms.into(), licences, notices: texts_in(folder, &["notice"])? })
    };
    lines.into_iter().map(read).collect()
}

/// The files whose names begin in one of these ways.
fn texts_in(folder: &Path, beginnings: &[&str]) -> io::Result<Vec<String>> {
    let mut files = BTreeSet::<PathBuf>::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if beginnings.iter().any(|start| name.starts_with(start)) && entry.path().is_file() {
            files.insert(entry.path());
        }
    }
    files.iter().map(|file| Ok(fs::read_to_string(file)?.replace('\r', ""))).collect()
}

/// Whether the Apache licence alone is enough. One copy of it then serves all such crates.
fn offers_apache(terms: &str) -> bool {
    terms.replace('/', " OR ").split(" OR ").any(|choice| choice == "Apache-2.0")
        && !terms.contains(" AND ")
}

fn compose(crates: &[Crate]) -> Result<String, String> {
    let mut licences = crates.iter().flat_map(|one| &one.licences);
    let apache = licences.find_map(|text| {
        let terms = &text[..text.find(APACHE_END)? + APACHE_END.len()];
        terms.trim_start().starts_with("Apache License").then_some(terms)
    });
    let apache = apache.ok_or("no crate carries the text of the Apache licence")?;

    let mut users = BTreeMap::from([(apache, vec!["The Rust standard library"])]);
    for one in crates {
        let mut texts: Vec<_> = one.licences.iter().map(String::as_str).collect();
        if offers_apache(&one.terms) {
            texts = vec![apache];
        } else if texts.is_empty() {
            return Err(format!("{} ({}) carries no licence file", one.name, one.terms));
        }
        for text in texts.into_iter().chain(one.notices.iter().map(String::as_str)) {
            users.entry(text).or_default().push(&one.name);
        }
    }

    let own = [
        (OWN_LICENCE, vec!["Happy Gomoku: its code, pictures and sounds"]),
        (FONT_LICENCE, vec!["The font, a renamed subset of LXGW WenKai"]),
    ];
    let rule = "=".repeat(78);
    let sections = own.into_iter().chain(users).map(|(text, names)| {
        format!("{rule}\n{}\n{rule}\n\n{}\n", names.join("\n"), text.trim_matches('\n'))
    });
    Ok(sections.collect::<Vec<_>>().join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn apache_serves_only_where_it_is_enough_alone() {
        assert!(
            ["Apache-2.0", "MIT OR Apache-2.0", "Apache-2.0/MIT"].into_iter().all(offers_apache)
        );
        let others = ["MIT", "", "(MIT OR Apache-2.0) AND Unicode-3.0", "Apache-2.0 OR MIT AND X"];
        assert!(!others.into_iter().any(offers_apache));
    }

    #[test]
    fn a_build_lists_its_own_crates_and_no_others() {
        let text = compose(&crates_in("x86_64-unknown-linux-gnu", &[]).unwrap()).unwrap();
        for wanted in ["SIL OPEN FONT LICENSE", "\nminifb 0.", "\nx11-dl 2.", "\ndasp_sample 0."] {
            assert!(text.contains(wanted), "{wanted}");
        }
        // The tables of encoding_rs come under terms of their own.
        assert!(text.contains("\nchardetng 1.") && text.contains("Copyright © WHATWG"));
        assert!(!text.contains("\nproptest ") && !text.contains("\nwinapi "));
        let sharing = text.split(&"=".repeat(78)).find(|names| names.contains("\nminifb 0."));
        assert!(sharing.unwrap().contains("\ncpal 0."));
    }

    #[test]
    fn a_crate_with_no_text_for_its_terms_stops_the_package() {
        let with = |terms: &str, licences| Crate {
            name: "odd 1.0".into(),
            terms: terms.into(),
            licences,
            notices: Vec::new(),
        };
        let apache = with("Apache-2.0", vec![format!("Apache License {APACHE_END}")]);
        let error = compose(&[apache, with("MIT", Vec::new())]).unwrap_err();
        assert_eq!(error, "odd 1.0 (MIT) carries no licence file");
    }
}
