//! Input methods, and a phone's keyboard.

use happy_gomoku::unstable::study::Study;

use crate::drivers::Browser;
use crate::tab::{Tab, Visit};
use crate::waiting::poll;

const IS_TYPING: &str = "document.activeElement.id == 'typing'";

/// The comment of the shown move, as the stored draft has it.
fn comment(tab: &Tab) -> Option<String> {
    let (_, draft) = tab.entries().into_iter().find(|(name, _)| name.starts_with("studies/"))?;
    let (study, _) = Study::of_draft(draft.as_bytes(), &[]).ok()?;
    Some(study.record().comment(study.node()))
}

#[track_caller]
fn expect_comment(tab: &Tab, text: &str) {
    poll(|| comment(tab).filter(|comment| comment == text));
    assert_eq!(comment(tab).as_deref(), Some(text));
}

/// As Android does it: the key has no name, and only the edit tells what it was.
fn edit(tab: &Tab, command: &str, text: &str) {
    tab.run(&format!(
        "document.activeElement.dispatchEvent(
            new KeyboardEvent('keydown', {{ key: 'Unidentified', keyCode: 229, bubbles: true }})),
        document.execCommand('{command}', false, '{text}')"
    ));
}

#[test]
fn an_input_method_works_only_in_a_field_and_at_its_caret() {
    let browser = Browser::start();
    let mut tab = Tab::open(&browser, &Visit::default());
    tab.keys("Ctrl+e");
    assert_eq!(tab.run(IS_TYPING), false);
    tab.keys("w a");
    expect_comment(&tab, "a");
    tab.compose("hei", false);
    tab.expect_twin("composing");
    let (x, y) = tab.twin.app.scene().caret.map(|caret| tab.place((caret.x, caret.y))).unwrap();
    tab.wait_until(&format!(
        "(({{ x, y }}) => Math.hypot(x - {x}, y - {y}) < 2)(typing.getBoundingClientRect())"
    ));
    expect_comment(&tab, "a");
    tab.compose("黑方", true);
    tab.compose("bai", false);
    tab.compose("", true);
    tab.keys("Enter b");
    expect_comment(&tab, "a黑方\nb");
    tab.expect_twin("composed");

    // A click keeps what is being composed, once and where it was.
    tab.compose("ni", false);
    tab.click("Done");
    expect_comment(&tab, "a黑方\nbni");
    assert_eq!(tab.run(IS_TYPING), false);

    // The built-in font lacks this character, so the browser draws it.
    tab.keys("w");
    tab.run("window.drawn = [], CanvasRenderingContext2D.prototype.fillText = (it) => drawn.push(it), 0");
    tab.compose("𠀀", true);
    expect_comment(&tab, "a黑方\nbni𠀀");
    tab.wait_until("drawn.includes('𠀀')");
}

#[test]
fn a_tap_brings_up_a_phones_keyboard_which_edits_without_keys_and_hides_no_caret() {
    let browser = Browser::start();
    let mut tab = Tab::open(&browser, &Visit { screen: (390, 664, 3.0), ..Visit::default() });
    tab.keys("Ctrl+e");
    tab.click("Menu");
    tab.click("Edit");
    tab.run(&format!("addEventListener('touchend', () => window.wasInTime = {IS_TYPING})"));
    tab.click("Comment");
    assert_eq!(tab.run("wasInTime"), true);

    edit(&tab, "insertText", "teh 𠀀");
    expect_comment(&tab, "teh 𠀀");
    edit(&tab, "delete", "");
    // A correction replaces a word that was typed already.
    tab.run("typing.setSelectionRange(1, 4)");
    edit(&tab, "insertText", "the");
    expect_comment(&tab, "the ");
    // Enter starts the element afresh, so that Backspace has only the game's text to take.
    tab.run(
        "typing.dispatchEvent(new InputEvent('beforeinput', { inputType: 'insertLineBreak' }))",
    );
    expect_comment(&tab, "the \n");
    (0..3).for_each(|_| edit(&tab, "delete", ""));
    expect_comment(&tab, "th");

    tab.click("Done");
    assert_eq!(tab.run(IS_TYPING), false);
    tab.keys("i");
    tab.click_at(tab.twin.app.scene().fields.last().unwrap().centre());
    let cover = |height: u32| {
        tab.run(&format!(
            "Object.defineProperty(visualViewport, 'height', {{ value: {height}, configurable: true }}),
            visualViewport.dispatchEvent(new Event('resize')),
            [picture.getBoundingClientRect().top, picture.height, typing.getBoundingClientRect().top]"
        ))
    };
    let [covered, free] =
        [200, 664].map(cover).map(|it| [0, 1, 2].map(|at| it[at].as_f64().unwrap()));
    assert!(free[0] == 0.0 && free[2] > 200.0, "{free:?}");
    assert!((0.0..180.0).contains(&covered[2]), "{covered:?}");
    // The picture has moved with the caret, and has kept its size.
    assert!((covered[2] - covered[0] - free[2]).abs() < 1.0 && covered[1] == free[1]);
}
