//! Accents are typed as in any other program.

use std::fs;

use crate::harness::{Desktop, Game, assert_becomes};

#[test]
fn dead_keys_compose_in_any_locale_and_with_a_missing_input_method() {
    for (locale, method) in [("C.UTF-8", ""), ("C", "@im=fcitx"), ("xx_YY.none", "@im=ibus")] {
        let desktop = Desktop::new();
        let mut remap = desktop.command("xmodmap");
        remap.args(["-e", "keycode 248 = dead_acute dead_caron", "-e", "keycode 247 = Multi_key"]);
        assert!(remap.status().unwrap().success());
        fs::write(desktop.data_dir().with_file_name("ééŠßx.txt"), "a1").unwrap();
        let mut command = desktop.game_command("--mute");
        let game = Game::start(&desktop, command.env("LANG", locale).env("XMODIFIERS", method));
        // Without a window manager, keys go to the window under the pointer.
        game.hover((0, 0));
        game.keys("ctrl+o asciitilde slash 248 e 248 e dead_caron S 247 s s x period t x t Return");
        let studied = || {
            game.keys("End ctrl+c");
            desktop.try_run("xclip", "-selection clipboard -o")
        };
        assert_becomes(studied, Some("a1".into()));
    }
}
