//! Puts news from the host, and the game's own particulars, into dialogs.

use crate::collect::CollectVec;
use crate::gfx::TextStyle;
use crate::record::{Format, Loss};
use crate::screens::General;
use crate::seam::{
    Alert, ImportTrouble, Imported, Notice, PageTask, Platform, StorageNews, Trouble,
};
use crate::settings::{Language, Unusable};
use crate::study::Document;
use crate::widgets::{Action, MAX_QUOTED_LINES, Sheet, Text, say_remark, shortened};

const RELEASE_DATE: &str = "2026-12-25";
const MAX_QUOTED_CHARACTERS: usize = 40;

pub fn about(language: Language) -> Sheet {
    let version = Text::AboutVersion.fill(language, &[&env!("CARGO_PKG_VERSION"), &RELEASE_DATE]);
    let [origin, licences] =
        [Text::AboutOrigin, Text::AboutLicences].map(|text| text.say(language));
    Sheet::message(Text::Title, vec![version, origin, licences], language)
}

/// Asks which format a page is to save in.
pub fn formats(language: Language, save_as: fn(Format) -> Action) -> Sheet {
    let labels =
        [Text::AsSgf, Text::AsLibrary, Text::AsPsq, Text::AsText, Text::AsPicture, Text::AsSvg];
    let actions = Format::ALL.map(save_as);
    let buttons = labels.into_iter().zip(actions).chain([(Text::Cancel, Action::Cancel)]);
    Sheet {
        buttons: buttons.collect_vec(),
        ..Sheet::saying(Text::SaveTitle, Text::AskFormat, language)
    }
}

pub fn of_storage(news: StorageNews, platform: Platform) -> Option<Notice> {
    Some(match news {
        StorageNews::SavingAgain => return None,
        StorageNews::SetAside { file, kept_as, why } => {
            Notice::SetAside { file: file.name().into(), kept_as, newer: why == Unusable::Newer }
        }
        StorageNews::CannotSave if platform == Platform::Page => Notice::NoStorage,
        StorageNews::SecondCopy if platform == Platform::Page => Notice::SecondTab,
        StorageNews::CannotSave => Notice::CannotSave,
        StorageNews::SecondCopy => Notice::SecondCopy,
    })
}

pub fn name_of(document: &Document, language: Language) -> String {
    match &*document.name {
        "" => Text::ThisMatch.say(language),
        name => shortened(name, TextStyle::regular(16), 660),
    }
}

pub fn of_notice(notice: &Notice, language: Language) -> Sheet {
    let plain = |text: Text| (Text::NoticeTitle, vec![text.say(language)]);
    let (title, paragraphs) = match notice {
        Notice::File(alert) => return of_alert(alert, language),
        Notice::SetAside { file, kept_as, newer } => {
            let text = if *newer { Text::FileIsNewer } else { Text::FileIsDamaged };
            (Text::NoticeTitle, vec![text.fill(language, &[file, kept_as])])
        }
        Notice::CannotSave => plain(Text::CannotSave),
        Notice::SecondCopy => plain(Text::SecondCopy),
        Notice::NoStorage => plain(Text::NoStorage),
        Notice::SecondTab => plain(Text::SecondTab),
        Notice::NoKeptGames => (Text::MyGames, vec![Text::NoKeptGames.say(language)]),
        Notice::Downloading(name) => return ask_about_download(name, language),
        Notice::Imported(imported) => (Text::Imported, list_imported(imported, language)),
        Notice::NotImported(why) => {
            let (text, name) = match why {
                ImportTrouble::NotABackup => (Text::NotABackup, ""),
                ImportTrouble::Damaged(name) => (Text::BackupIsDamaged, name.as_str()),
                ImportTrouble::Newer => (Text::BackupIsNewer, ""),
                ImportTrouble::NoRoom => (Text::NoRoomToImport, ""),
            };
            let mut paragraphs = vec![text.say(language)];
            if !name.is_empty() {
                paragraphs.push(shortened(name, TextStyle::regular(16), 660));
            }
            (Text::NotImported, paragraphs)
        }
        Notice::WebVersion(None) => (Text::WebVersion, Text::WebVersionMissing.lines(language)),
        Notice::WebVersion(Some(path)) => {
            let path = path.replace(char::is_control, "?");
            (Text::WebVersion, vec![Text::WebVersionOpens.say(language), path])
        }
        Notice::BadSettings(lines) => {
            let mut paragraphs = vec![Text::BadSettings.fill(language, &[&lines.len()])];
            for (number, line) in lines.iter().take(MAX_QUOTED_LINES) {
                let printable = line.chars().map(|c| if c.is_control() { ' ' } else { c });
                let line: String = printable.take(MAX_QUOTED_CHARACTERS).collect();
                paragraphs.push(Text::QuotedLine.fill(language, &[number, &line]));
            }
            (Text::NoticeTitle, paragraphs)
        }
    };
    Sheet::message(title, paragraphs, language)
}

fn ask_about_download(name: &str, language: Language) -> Sheet {
    let answer = |has_arrived| General::AskPage(PageTask::SettleDownload { has_arrived }).into();
    let paragraphs =
        vec![shortened(name, TextStyle::regular(16), 660), Text::AskDownloaded.say(language)];
    Sheet {
        buttons: vec![(Text::ItIsSaved, answer(true)), (Text::NotYet, Action::Cancel)],
        cancel: Some(answer(false)),
        // So that Enter loses nothing.
        focus: 1,
        ..Sheet::message(Text::Downloading, paragraphs, language)
    }
}

fn list_imported(imported: &Imported, language: Language) -> Vec<String> {
    let mut lines = Vec::new();
    for (text, count) in [
        (Text::ImportedMatch, usize::from(imported.has_match)),
        (Text::ImportedGames, imported.games),
        (Text::ImportedStudies, imported.studies),
        (Text::ImportedPuzzles, imported.puzzles),
        (Text::ImportedProgress, usize::from(imported.has_progress)),
        (Text::ImportedSettings, usize::from(imported.has_settings)),
        (Text::NothingNew, usize::from(*imported == Imported::default())),
    ] {
        if count > 0 {
            lines.push(text.fill(language, &[&count]));
        }
    }
    lines
}

pub fn of_alert(alert: &Alert, language: Language) -> Sheet {
    let name = |path| shortened(path, TextStyle::regular(16), 660);
    let (title, paragraphs) = match alert {
        Alert::Replace(path) => {
            (Text::ReplaceFile, vec![name(path), Text::AskReplace.say(language)])
        }
        Alert::Saved { path, losses } if losses.is_empty() => (Text::FileSaved, vec![name(path)]),
        Alert::Saved { path, losses } => {
            (Text::FileSaved, vec![name(path), left_out(losses, language)])
        }
        Alert::CannotOpen(path, why) => (Text::NotOpened, vec![name(path), cause(why, language)]),
        Alert::CannotSave(path, why) => (Text::NotSaved, vec![name(path), cause(why, language)]),
        Alert::CannotPaste(why) => {
            (Text::NotPasted, vec![cause(why, language), Text::PasteHint.say(language)])
        }
    };
    Sheet::message(title, paragraphs, language)
}

fn left_out(losses: &[Loss], language: Language) -> String {
    let names = Text::LossNames.get(language).split('*').collect_vec();
    let names = losses.iter().map(|&loss| names[loss as usize]).collect_vec();
    Text::SavedInPart.fill(language, &[&names.join(Text::LossSeparator.get(language))])
}

fn cause(trouble: &Trouble, language: Language) -> String {
    let quoted = |cause: &str| shortened(cause, TextStyle::regular(16), 2000);
    let (text, detail) = match trouble {
        Trouble::Missing => (Text::TroubleMissing, String::new()),
        Trouble::Denied => (Text::TroubleDenied, String::new()),
        Trouble::DiskFull => (Text::TroubleDiskFull, String::new()),
        Trouble::TooLarge(bytes) => (Text::TroubleTooLarge, (bytes >> 20).to_string()),
        Trouble::NotAFile => (Text::TroubleNotAFile, String::new()),
        Trouble::NoText => (Text::TroubleNoText, String::new()),
        Trouble::ClipboardRefused => (Text::TroubleClipboardRefused, String::new()),
        Trouble::NoMoves => (Text::TroubleNoMoves, String::new()),
        Trouble::NeedsLibrarySize => (Text::TroubleNeedsLibrarySize, String::new()),
        Trouble::NoRoomToMerge => (Text::TooLargeToMerge, String::new()),
        Trouble::NeedsSgf => (Text::TroubleNeedsSgf, String::new()),
        Trouble::NotARecord(cause) => {
            (Text::TroubleNotARecord, quoted(&say_remark(&cause.0, language)))
        }
        Trouble::Other(cause) => (Text::TroubleOther, quoted(cause)),
    };
    text.fill(language, &[&detail])
}
