#![no_main]

use happy_gomoku::unstable::settings::{Found, Preferences, Setting, Settings, SettingsChange};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let found = Found::Bytes(bytes.to_vec());
    let Ok(Settings { preferences, .. }) = Settings::read(&found) else { return };
    let read = |file| Settings::read(&Found::Bytes(file)).expect("our own file").preferences;
    let fresh = SettingsChange::between(&Preferences::default(), &preferences).new_file();
    assert_eq!(read(fresh), preferences);
    let changed = preferences.with(Setting::Size(9)).with(Setting::Music(!preferences.music));
    let edited = SettingsChange::between(&preferences, &changed).apply_to(&found);
    assert_eq!(read(edited.expect("it was read before")), changed);
});
