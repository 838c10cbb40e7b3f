//! Diagrams and worksheets.

use happy_gomoku::unstable::gfx::{Rgba, Shape, TextStyle};
use happy_gomoku::unstable::record::{Format, Loss, Overrides, losses, read};
use happy_gomoku::unstable::screens::study::{HandoutCommand, StudyCommand, StudyScreen};
use happy_gomoku::unstable::seam::{self, Effect, FileJob, FileTask, Key};
use happy_gomoku::unstable::settings::{Language, Options};
use happy_gomoku::unstable::widgets::{Action, Scene, Text, export};
use quick_xml::events::Event;

use crate::desk::Desk;
use crate::exercises::long_game;
use crate::table::{ROOMS, Room, Table};

/// After two moves, the answer is j8 and the label points at it.
const LESSON: &str = "(;GM[4]SZ[15]RU[renju];B[hh];W[hg]C[Find the win.]LB[jh:Z]TR[hh]\
    (;B[jh]TE[1]C[The key.]LB[aa:Y];W[kk];B[ih])(;B[gg]BM[2]C[Too slow.];W[]))";
const AWKWARD: &str = "</p><script>&amp;\"'\\]\\]>\u{1}\u{8}\u{ffff}棋";
const AWKWARD_AS_READ: &str = "</p><script>&amp;\"']]>棋";

/// The start of each element, and each run of text, with the names of the elements around it.
struct Xml(Vec<(String, String)>);

impl Xml {
    fn parse(file: &str) -> Xml {
        let is_allowed = |c: char| (c >= ' ' || c == '\n') && !matches!(c, '\u{fffe}' | '\u{ffff}');
        assert!(file.chars().all(is_allowed) && !file.contains("]]>"));
        let (mut reader, mut open) = (quick_xml::Reader::from_str(file), Vec::new());
        let mut parts: Vec<(String, String)> = Vec::new();
        loop {
            let event = reader.read_event().unwrap();
            let text = match &event {
                Event::Start(tag) | Event::Empty(tag) => {
                    assert!(tag.attributes().all(|attribute| attribute.is_ok()));
                    open.push(tag.split([' ', '\n']).next().unwrap().to_string());
                    parts.push((open.join("/") + "<", tag.to_string()));
                    open.pop_if(|_| matches!(event, Event::Empty(_)));
                    continue;
                }
                Event::End(_) => {
                    open.pop();
                    continue;
                }
                Event::Text(text) => text.to_string(),
                Event::GeneralRef(name) => {
                    quick_xml::escape::resolve_xml_entity(name).unwrap().to_string()
                }
                Event::DocType(_) => continue,
                Event::Eof if open.is_empty() => return Xml(parts),
                other => panic!("{other:?}"),
            };
            match parts.last_mut().filter(|last| last.0 == open.join("/")) {
                Some(last) => last.1 += &text,
                None => parts.push((open.join("/"), text)),
            }
        }
    }

    /// What lies in the elements whose paths end so. With `<`, their tags.
    fn all(&self, ending: &str) -> Vec<&str> {
        self.0.iter().filter(|part| part.0.ends_with(ending)).map(|part| &*part.1).collect()
    }

    /// The texts of a diagram on 15 lines, but for its coordinates.
    fn on_board(&self, ending: &str) -> Vec<&str> {
        self.all(ending).split_off(30)
    }
}

fn studying(test: &str, sgf: &str) -> Desk {
    let mut desk = Desk::new(test);
    desk.table.study(sgf);
    desk
}

fn run(table: &mut Table, command: HandoutCommand) {
    table.app.act(StudyCommand::Handout(command).into());
}

/// Confirms the open choices, and then the name that is proposed.
fn save(desk: &mut Desk, name: &str) -> Xml {
    desk.table.click(Action::Confirm);
    desk.serve();
    assert_eq!(desk.browser().name.text(), name);
    assert!(!desk.table.text().contains("Save the record"));
    desk.key(Key::Enter);
    assert!(!desk.table.text().contains("SGF"), "nothing is left out");
    desk.key(Key::Enter);
    let file = desk.read(name);
    std::fs::remove_file(desk.games.join(name)).unwrap();
    Xml::parse(&file)
}

fn worksheet(desk: &mut Desk) -> Xml {
    desk.table.pick(Text::MenuCollection, "Worksheet…");
    save(desk, "club-worksheet.html")
}

#[test]
fn a_diagram_has_what_was_chosen() {
    let mut desk = studying("diagram", LESSON);
    (0..2).for_each(|_| desk.key(Key::Right));
    desk.table.type_text("p");
    desk.table.click(Action::Pick { row: 0, option: 1 });
    let svg = save(&mut desk, "club-2.svg");
    assert_eq!(svg.on_board("svg/text"), ["2", "Z"], "the triangle takes the place of 1");
    assert!(!svg.all("radialGradient<").is_empty());

    desk.table.type_text("p");
    [1, 3, 4].into_iter().for_each(|row| desk.table.click(Action::Pick { row, option: 1 }));
    assert_eq!(save(&mut desk, "club-2.svg").all("svg/text"), ["2", "1"]);
    desk.table.type_text("p");
    desk.table.click(Action::Pick { row: 2, option: 1 });
    assert_eq!(save(&mut desk, "club-2.svg").all("svg/text"), [""; 0]);
    assert!(!desk.table.studied().document.is_changed());
}

#[test]
fn a_diagrams_numbers_start_where_the_studys_do() {
    let mut desk = studying("numbers", "(;SZ[15];B[aa];W[];B[bb];W[cc];B[dd])");
    (0..4).for_each(|_| desk.key(Key::Right));
    desk.table.app.screen_mut::<StudyScreen>().unwrap().study.number_from_here();
    desk.key(Key::End);
    desk.table.type_text("p");
    desk.table.click(Action::Pick { row: 0, option: 1 });
    assert_eq!(save(&mut desk, "club-5.svg").on_board("svg/text"), ["1", "2"]);
}

#[test]
fn a_diagram_for_print_has_no_colour_and_its_name_chooses_the_format() {
    let mut desk = studying("print", "(;SZ[15]AB[aa:da];W[hh];B[ea]BM[1]CR[gg]LB[hh:W])");
    desk.key(Key::End);
    desk.table.type_text("p");
    desk.table.click(Action::Pick { row: 1, option: 1 });
    desk.table.click(Action::Confirm);
    desk.serve();
    desk.enter("x.sgf");
    let picture = image::open(desk.games.join("x.sgf.png")).unwrap().into_rgb8();
    assert_eq!(picture.dimensions(), (1024, 1024));
    assert!(picture.pixels().all(|&image::Rgb([r, g, b])| r == g && g == b));
    desk.key(Key::Enter);
    run(&mut desk.table, HandoutCommand::SaveDiagram);
    desk.serve();
    desk.enter("x.svg");
    assert!(
        desk.read("x.svg").split('#').skip(1).all(|it| ["000000", "ffffff"].contains(&&it[..6]))
    );
}

#[test]
fn a_picture_names_only_what_it_loses() {
    for format in [Format::Png, Format::Svg] {
        let lost = |sgf: &str| losses(&read(sgf.as_bytes(), Overrides::default()).unwrap(), format);
        assert_eq!(lost("(;B[hh]LB[aa:黑棋必胜]TR[hh]TE[1])"), []);
        assert_eq!(lost("(;B[hh]LB[aa:A];W[ii])"), [Loss::Labels]);
        assert_eq!(lost("(;B[hh]LB[aa:0123456789])"), [Loss::Labels]);
        assert_eq!(lost("(;B[hh]LB[aa:A]C[Why?])"), [Loss::Comments]);
    }
}

#[test]
fn a_label_stays_text() {
    let sgf = "(;SZ[15]LB[aa:<a>][bb:\\]\\]>][cc:&\u{1}'\u{ffff}][dd:胜])";
    let records = read(sgf.as_bytes(), Overrides::default()).unwrap();
    let svg = Xml::parse(&String::from_utf8(export(&records, Format::Svg).unwrap()).unwrap());
    assert_eq!(svg.on_board("svg/text"), ["<a>", "]]>", "&'", "胜"]);
}

#[test]
fn a_problem_gives_nothing_away_and_its_answer_tells_all() {
    let mut desk = studying("worksheet", LESSON);
    (0..2).for_each(|_| desk.key(Key::Right));
    let html = worksheet(&mut desk);
    assert_eq!(html.all("figure/h2"), ["Black to play "]);
    assert_eq!(html.all("figure/p"), ["Find the win."]);
    assert_eq!(html.on_board("figure/svg/text"), [""; 0]);
    assert_eq!(
        html.all("figure/svg/circle<").len(),
        5 + 2 * 2 + 1,
        "stars, stones with rims, last move"
    );
    assert_eq!(html.on_board("article/svg/text"), ["3", "1", "2"]);
    assert_eq!(html.all("article/b"), ["1. j8!", "2. k5", "3. i8"]);
    assert_eq!(html.all("article/span"), ["The key. [Y = a15]"]);
    assert_eq!(html.all("aside/b"), ["1. g9??", "2. pass"]);
    assert_eq!(html.all("aside/span"), ["Too slow."]);

    run(&mut desk.table, HandoutCommand::Worksheet);
    [1, 2].into_iter().for_each(|row| desk.table.click(Action::Pick { row, option: 1 }));
    let html = save(&mut desk, "club-worksheet.html");
    assert_eq!((html.all("figure/p"), html.on_board("figure/svg/text")), (vec![], vec!["Z"]));
    assert_eq!(html.all("article/span")[0], "Find the win. [Z = j8]");
}

#[test]
fn a_line_that_was_kept_beside_the_games_end_is_an_answer() {
    let mut desk = studying("kept-answer", "(;SZ[15]AB[hh](;)(;W[ii];B[jj];AB[aa];W[bb]))");
    assert_eq!(worksheet(&mut desk).all("article/b"), ["1. i7", "2. j6"]);
}

#[test]
fn an_answer_ends_where_the_puzzle_does() {
    assert_eq!(worksheet(&mut studying("game", &long_game(""))).all("article/b"), ["1. a15"]);
    let html = worksheet(&mut studying("judged-game", &long_game("TE[1]")));
    assert_eq!(html.all("article/b"), ["1. a15", "2. b15", "3. c15!"]);
}

#[test]
fn only_a_right_variation_is_offered_as_another_answer() {
    let sgf = "(;SZ[15]AB[fh:hh]PL[W](;W[ih])(;W[ao];B[ih];W[jh];B[eh])(;W[eh]TE[1]))";
    assert_eq!(
        worksheet(&mut studying("or-if", sgf)).all("aside").concat().replace(' ', ""),
        "IfOr"
    );
    let html = worksheet(&mut studying("all-bad", "(;SZ[15];B[hh]BM[1])"));
    assert_eq!((html.all("article/b"), html.all("aside/b")), (vec![], vec!["1. h8?"]));
}

#[test]
fn a_judgement_leaves_its_stones_number_whole() {
    let middle_of_stone = |judgement: &str| {
        let records = read(
            format!("(;SZ[15];B[aa];W[oo];B[hh]{judgement})").as_bytes(),
            Overrides::default(),
        );
        let file = export(&records.unwrap(), Format::Png).unwrap();
        image::load_from_memory(&file).unwrap().crop_imm(514, 482, 32, 24).into_rgb8()
    };
    assert!(middle_of_stone("BM[1]") == middle_of_stone(""));
}

#[test]
fn a_coachs_words_stay_text() {
    let word = "棋".repeat(20_000);
    let sgf = format!("(;SZ[15]C[{AWKWARD}];B[hh]C[{AWKWARD}]LB[aa:<i>];W[ii]C[{word}];B[aa])");
    let html = worksheet(&mut studying("awkward", &sgf));
    assert_eq!(html.all("figure/p"), [AWKWARD_AS_READ]);
    let cut_short = word[..30_000].to_string() + "…";
    assert_eq!(html.all("span"), [format!("{AWKWARD_AS_READ} [<i> = a15]"), cut_short]);
    assert_eq!(html.all("script<"), [""; 0]);
}

#[test]
fn problems_keep_their_order_through_a_kill_and_go_with_their_moves() {
    let mut desk = studying("problems", "(;SZ[15]C[a];B[hh]C[b];W[ii]C[c])(;SZ[15]C[d])");
    desk.table.type_text("]q[");
    desk.key(Key::End);
    desk.table.type_text("q");
    desk.key(Key::Home);
    desk.table.pick(Text::MenuCollection, "Add to worksheet");
    desk.table.expect("Problem 3 of 3 on the worksheet");
    desk.restart();
    desk.table.expect("Problem 3 of 3 on the worksheet");
    assert_eq!(worksheet(&mut desk).all("figure/p"), ["d", "c", "a"]);

    run(&mut desk.table, HandoutCommand::NextProblem);
    desk.table.expect("Problem 1 of 3 on the worksheet");
    desk.table.type_text("q");
    assert!(!desk.table.text().contains("worksheet"));
    run(&mut desk.table, HandoutCommand::NextProblem);
    desk.table.expect("Problem 1 of 2 on the worksheet");
    desk.key(Key::Left);
    desk.table.app.act(StudyCommand::DeleteAnyway.into());
    assert_eq!(worksheet(&mut desk).all("figure/p"), ["a"]);
    desk.table.type_text("]q");
    run(&mut desk.table, HandoutCommand::ClearProblems);
    assert!(!desk.table.sgf().contains("HGSHEET") && desk.table.studied().game() == 1);
    desk.ctrl('z');
    desk.table.expect("Problem 2 of 2 on the worksheet");
}

#[test]
fn a_large_collection_of_positions_is_handed_out_from_the_shown_one_on() {
    let games: String = (1..=250).map(|game| format!("(;SZ[5]AB[cc]C[{game}])")).collect();
    let mut desk = studying("positions", &games);
    desk.key(Key::Escape);
    desk.table.type_text("]]");
    let html = worksheet(&mut desk);
    let tasks = html.all("figure/p");
    assert_eq!((tasks.len(), tasks[0], tasks[199]), (200, "3", "202"));
}

/// Saves a worksheet in a page, where it goes straight to the browser.
fn download(table: &mut Table) -> (String, String) {
    run(table, HandoutCommand::Worksheet);
    table.app.act(Action::Confirm);
    table.send(seam::Event::Tick);
    let target = table.effects.iter().rev().find_map(|effect| match effect {
        Effect::File(FileJob { task: FileTask::Save(target, _), .. }) => Some(target),
        _ => None,
    });
    let target = target.expect("a download");
    let file = (target.handout.as_ref().unwrap().make)(target.format);
    (target.name.to_string_lossy().into(), String::from_utf8(file).unwrap())
}

#[test]
fn a_page_downloads_a_worksheet_in_its_language() {
    let options = Options { language: Some(Language::Traditional), ..Options::default() };
    let mut table = Table::in_page(options, ROOMS[0]);
    table.study(LESSON);
    let (name, file) = download(&mut table);
    assert_eq!((&*name, Xml::parse(&file).all("title")), ("club-習題.html", vec!["五子棋習題"]));
    assert!(file.contains("lang='zh-TW'") && !table.has_dialog());
}

pub fn scenes(language: Language, room: Room) -> Vec<Scene> {
    use HandoutCommand::*;
    let options = || Options { language: Some(language), ..Options::default() };
    let (positions, full) =
        ("(;AB[aa])".repeat(201), format!("(;){}", "(;HGSHEET[1])".repeat(200)));
    let mut scenes = Vec::new();
    let visits: [(&str, &[HandoutCommand]); 5] = [
        (LESSON, &[Diagram]),
        (LESSON, &[Worksheet]),
        (LESSON, &[ToggleProblem, Worksheet]),
        (&positions, &[Worksheet]),
        (&full, &[ToggleProblem]),
    ];
    for (sgf, commands) in visits {
        let mut table = Table::on_panel(options(), room);
        table.study(sgf);
        for &command in commands {
            run(&mut table, command);
            table.send(seam::Event::Tick);
            for page in 0..table.app.scene().pages.max(1) {
                table.app.act(Action::Page(page));
                scenes.push(table.app.scene());
            }
        }
        // A row that is too narrow for its options shows one at a time.
        for (row, option) in (0..5).flat_map(|row| (0..3).map(move |option| (row, option))) {
            table.app.act(Action::Pick { row, option });
            scenes.push(table.app.scene());
        }
    }
    let mut table = Table::on_panel(options(), room);
    table.study(LESSON);
    table.app.act(Action::OpenMenu(Table::menu_index(Text::MenuCollection)));
    scenes.push(table.app.scene());
    // Some words are shown only in the file.
    let mut table = Table::in_page(options(), room);
    let branches: String = "abcdefgh".chars().map(|x| format!("(;B[{x}a];W[])")).collect();
    let branches = branches.replace("B[ba]", "B[ba]TE[1]");
    table.study(&format!("(;HGSHEET[1]{branches})(;PL[W]HGSHEET[2])"));
    let (name, file) = download(&mut table);
    let (text, style) = ((name + &file).into(), TextStyle::regular(16));
    let mut printed = Scene::default();
    printed.drawing.push(Shape::Text { origin: (0, 0), text, style, colour: Rgba::CLEAR });
    scenes.push(printed);
    scenes
}
