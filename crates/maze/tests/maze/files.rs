use podhradi_maze::{MAX_SIDE, Maze, MazeFile, Problem, RouteError, SizeError, Warning};
use serde_json::json;

const CLEAN: &str = "4 2\r\n&X@v^.\r\n@..#\r\n";

fn read(text: impl AsRef<[u8]>) -> Maze {
    Maze::read(text.as_ref(), MAX_SIDE).unwrap()
}

/// The line, the column and the problem.
fn refusal(text: &str) -> (usize, usize, Problem) {
    let error = Maze::read(text.as_bytes(), MAX_SIDE).unwrap_err();
    (error.place.line, error.place.column, error.problem)
}

#[test]
fn written_file_is_the_contests_format() {
    assert_eq!(read(CLEAN).to_string(), CLEAN);
}

#[test]
fn every_ordinary_spelling_reads_as_the_clean_file() {
    let spellings = [
        CLEAN.replace("\r\n", "\n"),
        CLEAN.replace("\r\n", "\r"),
        CLEAN.replace("\r\n", "\r\r\n"),
        CLEAN.replace("\r\n", " \t\r\n\r\n"),
        CLEAN.trim_end().to_owned(),
        CLEAN.replace(' ', "\t"),
        CLEAN.replace(' ', "   "),
        CLEAN.replace('X', "x").replace('v', "V"),
        format!("\u{feff}{CLEAN}"),
        format!("\n\n  {CLEAN}"),
        format!("Bílá paní, č. 3\n{CLEAN}"),
        format!("# Title\n####\n\n{CLEAN}"),
        format!("2012 1\n{CLEAN}"),
        format!("2012 1\nby J. Novák\n{CLEAN}"),
    ];
    for text in spellings {
        assert_eq!(read(&text), read(CLEAN), "{text:?}");
        let marked = format!("\u{feff}{}", text.trim_start_matches('\u{feff}'));
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = marked.encode_utf16().flat_map(order).collect();
            assert_eq!(read(bytes), read(CLEAN), "{text:?} in UTF-16");
        }
    }
    assert_eq!(
        read([b"Bludi\x9at\xec\r\n", CLEAN.as_bytes()].concat()),
        read(CLEAN)
    );
}

#[test]
fn size_line_errors_say_what_the_rows_fit() {
    let (columns, rows) = (3, 2);
    let with = |size: &str| refusal(&format!("{size}\n&..\n..#"));
    assert_eq!(with("2 3"), (1, 1, Problem::SwappedSize { columns, rows }));
    assert_eq!(with("4 2"), (1, 1, Problem::WrongSize { columns, rows }));
    for size in ["3x2", "3,2", "3", "-3 2", "3 2 1"] {
        assert_eq!(with(size), (1, 1, Problem::NoSizeLine { columns, rows }));
    }
    assert_eq!(with("Title"), (2, 1, Problem::NoSizeLine { columns, rows }));
}

#[test]
fn a_size_is_offered_only_where_it_fits_every_row_of_a_maze() {
    let other_game = "type octile\nheight 3\nwidth 4\nmap\n..T.\n.@..\n....";
    assert_eq!(refusal(other_game).2, Problem::NotAMaze);
    assert_eq!(refusal("&..\n..\n..#").2, Problem::NotAMaze);
    let (columns, rows) = (4, 3);
    for mistyped in [
        "o...\n&...\n...#",
        "&...\noooo\n...#",
        "&...\n...#\n..o.\nthe end",
    ] {
        assert_eq!(refusal(mistyped).2, Problem::NoSizeLine { columns, rows });
    }
}

#[test]
fn the_route_that_is_offered_keeps_to_the_floor() {
    let closed = ">v^<".to_owned();
    assert_eq!(
        refusal("3 2\n@>v.&\nX.#").2,
        RouteError::RouteOpen { closed }.into()
    );
}

#[test]
fn row_errors_point_at_the_character() {
    let with = |row: &str| refusal(&format!("3 2\r\n&.#\r\n\r\n{row}\r\n"));
    let length = |found| Problem::RowLength { expected: 3, found };
    let closed = "><".to_owned();
    assert_eq!(with("@><."), (4, 5, length(2)));
    assert_eq!(with("@><...."), (4, 6, length(5)));
    assert_eq!(with(".č."), (4, 2, Problem::UnknownSymbol { symbol: 'č' }));
    assert_eq!(with(". . ."), (4, 2, Problem::SpaceInRow));
    assert_eq!(
        with("...>"),
        (4, 4, Problem::MoveWithoutSpy { symbol: '>' })
    );
    assert_eq!(
        with(".@>."),
        (4, 2, RouteError::RouteOpen { closed }.into())
    );
    assert_eq!(with("..&"), (4, 3, Problem::SecondLady { first: 2 }));
    assert_eq!(with("#.."), (4, 1, Problem::SecondTelevision { first: 2 }));
}

#[test]
fn file_holds_one_whole_maze() {
    let (expected, found) = (2, 1);
    assert_eq!(refusal(" \n"), (1, 1, Problem::EmptyFile));
    assert_eq!(refusal("Dear diary"), (1, 1, Problem::NotAMaze));
    assert_eq!(
        refusal("2 2\n&#"),
        (2, 3, Problem::MissingRows { expected, found })
    );
    assert_eq!(
        refusal("2 1\n&#\n2 1\n#&"),
        (3, 1, Problem::ExtraRows { expected: 1 })
    );
    assert_eq!(refusal("2 1\n.#"), (1, 1, Problem::NoLady));
    assert_eq!(refusal("2 1\n&."), (1, 1, Problem::NoTelevision));
}

#[test]
fn size_is_refused_before_any_row_is_read() {
    let too_large = |limit| Problem::Size(SizeError::TooLarge { limit });
    assert_eq!(refusal("2049 1").2, too_large(2048));
    assert_eq!(refusal("1 99999999999999999999999").2, too_large(2048));
    assert_eq!(refusal("0 5").2, SizeError::TooSmall.into());
    assert_eq!(
        Maze::read(b"257 1", 256).unwrap_err().problem,
        too_large(256)
    );
    assert_eq!(
        Maze::read(b"4000 1", usize::MAX).unwrap_err().problem,
        too_large(2048)
    );
}

#[test]
fn error_serialises_flat_for_translation() {
    let error = Maze::read(b"3 1\n&#@v", MAX_SIDE).unwrap_err();
    let flat = json!({
        "code": "route-open", "closed": "v^", "line": 2, "column": 3, "length": 2, "text": "&#@v",
    });
    assert_eq!(serde_json::to_value(error).unwrap(), flat);
}

#[test]
fn warning_points_at_the_move_that_strays() {
    let file = MazeFile::read(b"Title\n3 2\n\n&X#\n.@^>v<@<>><", MAX_SIDE).unwrap();
    let placed = |warning| {
        let place = file.place(&warning).unwrap();
        (place.line, place.column, warning)
    };
    let expected = [
        (
            5,
            3,
            Warning::RouteCrossesWall {
                x: 1,
                y: 1,
                step: 1,
            },
        ),
        (
            5,
            4,
            Warning::RouteCrossesTelevision {
                x: 1,
                y: 1,
                step: 2,
            },
        ),
        (
            5,
            10,
            Warning::RouteCrossesEdge {
                x: 2,
                y: 1,
                step: 3,
            },
        ),
    ];
    assert_eq!(
        file.maze().warnings().map(placed).collect::<Vec<_>>(),
        expected
    );
}

#[test]
fn contest_accepts_eighty_cells_a_side() {
    let warning = |width| Maze::empty(width, 80).unwrap().warnings().next();
    assert_eq!(warning(80), None);
    assert_eq!(
        warning(81),
        Some(Warning::BeyondContest {
            columns: 81,
            rows: 80
        })
    );
}

#[test]
fn place_in_an_endless_line_lies_within_the_part_that_is_quoted() {
    let text = format!("3 1\n&#{}?", ".".repeat(50_000));
    let place = Maze::read(text.as_bytes(), MAX_SIDE).unwrap_err().place;
    assert_eq!(place.column, 4);
    assert!(place.text.len() < 20_000);
    assert_eq!(place.column + place.length, place.text.len() + 1);
}
