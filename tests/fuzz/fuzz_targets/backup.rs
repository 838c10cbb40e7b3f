#![no_main]

// The page's crate exports nothing to Rust, so its reader is compiled in.
#[path = "../../../web/src/backup/mod.rs"]
mod backup;

mod storage {
    pub type Entries = std::collections::BTreeMap<String, String>;
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(mut entries) = backup::read(bytes) else { return };
    // Writing renames these.
    entries.retain(|name, _| !name.contains(':'));
    assert_eq!(backup::read(&backup::write(&entries).expect("an archive")), Ok(entries));
});
