use serde_json::json;

use super::rules;
use crate::{Direction, Draft, Kind, Preset, RuleError, Rules, Shape, Square, Switch, Warning};

fn error(toml: &str) -> RuleError {
    Draft::from_toml(toml.as_bytes())
        .and_then(|draft| draft.setup(0, 4))
        .unwrap_err()
}

#[test]
fn the_rule_file_of_version_1_opens() {
    let rules = rules(include_str!("../../tests/fixtures/rules-1.toml"));
    assert_eq!(
        (rules.shape(), rules.track(), rules.players()),
        (Shape::Ring, 24, Some(2))
    );
    assert_eq!(rules.pieces(), [Kind::Normal, Kind::Tank, Kind::Helicopter]);
    assert_eq!(
        [4, 5, 6].map(|number| rules.square(number)),
        [Square::Cesspit, Square::Teleport, Square::Plain]
    );
    assert_eq!(
        (rules.die()[0], rules.direction(), rules.max_rolls()),
        (-2, Direction::Choose, 5000)
    );
    assert!(
        rules.is_on(Switch::MustEnter)
            && rules.is_on(Switch::SafeStarts)
            && !rules.is_on(Switch::ThreeTries)
    );
}

#[test]
fn unnamed_keys_come_from_the_base_which_is_classic_by_default() {
    assert_eq!(rules("track = 40").preset(), Some(Preset::Classic));
    assert_eq!(
        rules("base = 'classroom'").preset(),
        Some(Preset::Classroom)
    );
    let short = rules("base = 'classroom'\ntrack = 12");
    assert_eq!(
        (short.shape(), short.track(), short.preset()),
        (Shape::Line, 12, None)
    );
}

#[test]
fn written_rules_read_back_the_same_from_toml_and_json() {
    for preset in Preset::ALL {
        let written = preset.rules(3, 4);
        assert!(written.to_toml().starts_with("version = 2\n"));
        assert_eq!(rules(&written.to_toml()), written);
        assert_eq!(
            serde_json::from_value::<Rules>(json!(written)).unwrap(),
            written
        );
    }
}

#[test]
fn letter_case_line_ends_encodings_and_czech_names_are_accepted() {
    let plain = rules(
        "pieces = ['helicopter']\nsquares = { 7 = 'cesspit', 8 = 'cesspit', 9 = 'bumper' }\nmay_pass = true",
    );
    let text = "Pieces = ['VRTULNÍK']\r\nMay-Pass = true\r[SQUARES]\r\n7 = 'zumpa'\r\n8 = 'Žumpa'\r\n9 = 'na\u{301}razník'";
    let marked = format!("\u{feff}{text}");
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [marked.as_bytes(), &utf16] {
        assert_eq!(Draft::from_toml(bytes).unwrap().rules(0, 4).unwrap(), plain);
    }
    let windows = Draft::from_toml(b"squares = { 7 = '\x9eumpa' }").unwrap();
    assert_eq!(windows.rules(0, 4).unwrap().square(7), Square::Cesspit);
}

#[test]
fn a_misspelt_square_gets_its_place_and_a_suggestion() {
    let error = error("# Žába\nsquares = { 7 = \"cespit\" }");
    assert_eq!(
        error.to_string(),
        "line 2, column 17: in `squares`: unknown name `cespit`; did you mean `cesspit`?"
    );
    assert_eq!(
        json!(error),
        json!({ "code": "misspelt-name", "found": "cespit", "suggestion": "cesspit", "key": "squares", "line": 2, "column": 17 })
    );
}

#[test]
fn every_fault_has_its_place_its_cause_and_a_way_out() {
    for (toml, place, message) in [
        ("trak = 20", (1, 1), "did you mean `track`?"),
        ("colour = 1", (1, 1), "the keys are version, base"),
        ("Track = 20\ntrack = 21", (2, 1), "given twice"),
        ("TRACK = 9", (1, 9), "choose from 10 to 100"),
        ("track = '20'", (1, 9), "write something like 10"),
        ("board = ring", (1, 9), "this is not TOML"),
        (
            "base = 'chess'",
            (1, 8),
            "choose from classic, basic, classroom, wild",
        ),
        ("players = 7", (1, 11), "choose from 2 to 6"),
        ("pieces = []", (1, 10), "give it 1 to 8"),
        (
            "pieces = ['tank',\n 'tnak']",
            (2, 2),
            "did you mean `tank`?",
        ),
        ("die = [1, 21]", (1, 11), "choose from -20 to 20"),
        ("may_pass = 'yes'", (1, 12), "write something like true"),
        ("[squares]\n41 = 'bumper'", (2, 1), "choose from 1 to 40"),
        (
            "[squares]\n7 = 'bumper'\ntrack = 20",
            (3, 1),
            "move it above `[squares]`",
        ),
        (
            "squares = { 7 = 'teleport' }",
            (1, 17),
            "teleports come in pairs",
        ),
        (
            "squares = { 1 = 'bumper' }",
            (1, 13),
            "a start must be plain",
        ),
        (
            "squares = { 11 = 'bumper' }",
            (1, 13),
            "a start in a game of 4",
        ),
        ("teleports = [[5, 31]]", (1, 18), "a start in a game of 4"),
        ("teleports = [[5, 5]]", (1, 18), "square 5 has two roles"),
        (
            "teleports = [[5, 7]]\nsquares = { 5 = 'bumper' }",
            (1, 15),
            "square 5 has two roles",
        ),
        ("teleports = [[5]]", (1, 14), "write something like [5, 17]"),
        ("die = [1, 2, 3]", (1, 7), "add one, such as 3"),
        ("die = [-6, 0]", (1, 7), "no face moves a piece forward"),
        ("novelty = 1\nversion = 3", (2, 11), "update Podhradí"),
    ] {
        let error = error(toml);
        assert!(
            error.place() == Some(place) && error.to_string().contains(message),
            "{toml}: {error}"
        );
    }
}

#[test]
fn an_empty_file_and_a_table_of_seven_are_refused() {
    assert!(error(" \n").to_string().contains("no rules here"));
    assert!(
        Draft::from(Preset::Classic)
            .setup(0, 7)
            .unwrap_err()
            .to_string()
            .contains("seat 2 to 6")
    );
}

#[test]
fn rules_that_can_strand_a_piece_are_accepted_with_a_warning() {
    for (toml, warnings) in [
        ("track = 40", &[][..]),
        ("die = [2, 3, 6]", &[Warning::NoStepOfOne]),
        (
            "direction = 'odd_back'\njump_in_home = false",
            &[Warning::HomeCanJam],
        ),
        ("die = [2, 3, 6]\npieces = ['helicopter']", &[]),
        (
            "die = [1, 2]\nenter_on = [1]\nsquares = { 7 = 'cesspit', 8 = 'cesspit' }",
            &[Warning::HomeOutOfReach],
        ),
        ("again_on = [1, 2, 3, 4, 5, 6]", &[Warning::EndlessTurn]),
    ] {
        assert_eq!(rules(toml).warnings(), warnings, "{toml}");
    }
}

#[test]
fn a_written_file_has_a_line_for_each_key_and_its_squares_in_order() {
    let odd = r#"square."a.b 'č'" = { title = "\\ \"x\" 'y'" }"#;
    let read = rules(&format!(
        "squares = {{ 12 = 'bumper', 7 = 'cesspit' }}\n{odd}"
    ));
    let written = read.to_toml();
    assert!(written.contains("\nsquares = { 7 = \"cesspit\", 12 = \"bumper\" }\n"));
    assert!(
        written.lines().all(|line| line.contains(" = ")),
        "{written}"
    );
    assert_eq!(rules(&written), read);
}

#[test]
fn non_breaking_spaces_may_stand_between_words_and_stay_in_a_title() {
    assert_eq!(rules("\u{a0}track\u{a0}=\u{a0}20"), rules("track = 20"));
    let titled = rules("square.wind = { title = 'v\u{a0}zádech' }");
    assert_eq!(titled.invented_squares[0].title(), "v\u{a0}zádech");
}

#[test]
fn an_invention_that_never_comes_into_play_is_warned_of() {
    let inventions = "piece.ogre = { crushes = true }\nsquare.cave = { become = ['ogre'] }";
    let warnings = |keys: &str| rules(&format!("{keys}\n{inventions}")).warnings();
    let ogre = Warning::UnusedPiece {
        name: "ogre".into(),
    };
    let cave = Warning::UnusedSquare {
        name: "cave".into(),
    };
    assert_eq!(warnings(""), [ogre.clone(), cave.clone()]);
    assert_eq!(warnings("pieces = ['ogre']"), [cave]);
    assert_eq!(warnings("squares = { 5 = 'cave' }"), []);
    assert_eq!(
        warnings("squares = { 5 = 'cave' }\npieces = ['tank']"),
        [ogre]
    );
}
