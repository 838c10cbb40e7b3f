//! The music, switched through the Sound menu.

use super::*;

fn switch_music(game: &Game) {
    // With no window manager, keys go to the window under the pointer.
    game.hover((9, 9));
    game.keys("alt+s Down Return");
}

fn wait_for_music(server: &SoundServer) {
    wait_until("the music", || server.listen(server.now(), 3).never_pauses());
}

#[test]
fn music_plays_under_the_stones_and_off_means_silence_and_sleep() {
    let (desktop, folder) = (Desktop::new(), TempDir::new());
    let server = SoundServer::start(&desktop, &folder);
    let game = launch(&desktop, &folder, NO_LIMITS);
    assert!(server.listen(0, 1).is_silent());

    switch_music(&game);
    wait_for_music(&server);
    play_until_heard(&game, &server, &mut (0..));
    wait_for_music(&server);

    switch_music(&game);
    wait_until("the music to stop", || server.listen(server.now(), 1).is_silent());
    let stopped = server.now();
    wait_for_rest(&game, 3);
    assert!(server.listen(stopped, 0).is_silent());

    switch_music(&game);
    wait_for_music(&server);
    assert_ends_quietly(game);
}

#[test]
fn music_without_a_device_sleeps_and_starts_at_a_sound_once_there_is_one() {
    let (desktop, folder) = (Desktop::new(), TempDir::new());
    let game = launch(&desktop, &folder, NO_LIMITS);
    switch_music(&game);
    for number in 0..2 {
        wait_for_rest(&game, 2);
        let server = SoundServer::start(&desktop, &folder);
        place(&game, number);
        wait_for_music(&server);
        assert!(server.process.signal("KILL"));
    }
    wait_for_rest(&game, 2);
    assert_ends_quietly(game);
}
