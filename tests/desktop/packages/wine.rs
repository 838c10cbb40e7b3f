//! A fresh Windows of the test's own.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use super::given;
use crate::harness::{Desktop, Process, wait_until};

const USER: &str = "player";

pub struct Wine<'a> {
    pub desktop: &'a Desktop,
    /// The working folder of every program.
    pub home: PathBuf,
    _server: Process,
}

impl<'a> Wine<'a> {
    pub fn start(desktop: &'a Desktop) -> Self {
        let home = desktop.data_dir().with_file_name("");
        fs::create_dir(home.join(".wine")).unwrap();
        // Wine takes its language from the name of a locale, which need not be a true one.
        symlink("/usr/lib/locale/C.utf8", home.join("zh_CN.UTF-8")).unwrap();
        // Debian's Wine picks a folder for its socket on first use. Two programs that start
        // together would pick one each and never meet, so this one goes first, alone.
        assert!(!has_server(desktop));
        let server = Process::spawn(desktop.command("wineserver").args(["-f", "-p"]));
        let wine = Wine { desktop, home, _server: server };
        // A program that finds no server would start one of its own.
        wait_until("Wine", || has_server(desktop));
        wine.run(wine.command("wineboot").arg("--init"));

        // Rust's library needs this part of Windows 10, which Wine 8 lacks.
        let library = wine.home.join(".wine/drive_c/windows/system32/bcryptprimitives.dll");
        if !library.exists() {
            fs::copy(given("BCRYPTPRIMITIVES"), library).unwrap();
        }
        wine
    }

    /// A path in the user's own Windows folder.
    pub fn user_path(&self, path: &str) -> PathBuf {
        self.home.join(".wine/drive_c/users").join(USER).join(path)
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        self.through("wine", program)
    }

    /// `runner` with `argument`, in the environment that Wine needs.
    pub fn through(&self, runner: &str, argument: impl AsRef<OsStr>) -> Command {
        let mut command = self.desktop.command(runner);
        command.arg(argument).env("USER", USER).env("WINEDEBUG", "-all,err+all");
        // The first two would offer downloads, and the last would write the Linux desktop's menus.
        command.env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=");
        command.stderr(Stdio::null());
        command
    }

    pub fn in_chinese<'c>(&self, command: &'c mut Command) -> &'c mut Command {
        command.env("LOCPATH", &self.home).env("LANG", "zh_CN.UTF-8")
    }

    /// Its exit status and standard output. That goes through a file, since Wine's own services
    /// would hold a pipe open. Its errors are shown if the test fails.
    pub fn outcome(&self, command: &mut Command) -> (Option<i32>, String) {
        let create = |name| File::create(self.home.join(name)).unwrap();
        let read = |name| fs::read(self.home.join(name)).unwrap();
        let (status, _) =
            Process::spawn(command.stdout(create("output")).stderr(create("errors"))).finish();
        eprint!("{}", String::from_utf8_lossy(&read("errors")));
        (status.code(), String::from_utf8_lossy(&read("output")).into())
    }

    #[track_caller]
    pub fn run(&self, command: &mut Command) -> String {
        let (status, output) = self.outcome(command);
        assert_eq!(status, Some(0), "{command:?}: {output}");
        output
    }
}

fn has_server(desktop: &Desktop) -> bool {
    // Signal 0 only asks whether it is there.
    desktop.try_run("wineserver", "-k0").is_some()
}

impl Drop for Wine<'_> {
    fn drop(&mut self) {
        // Ends the programs of this Windows, and of no other.
        self.desktop.try_run("wineserver", "-k");
    }
}
