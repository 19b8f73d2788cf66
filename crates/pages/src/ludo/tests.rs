use std::collections::BTreeSet;

use podhradi_game::{Chance, Game, History, Turn};
use podhradi_ludo::{
    Colour, Direction, Draft, Event, Kind, Ludo, Pairs, Picture, Preset, Rules, SaveError, Shape,
    Square, Switch, Warning,
};

use super::army::{Army, Figure};
use super::geometry::{Geometry, distance};
use super::legend::legend;
use super::memory::Memory;
use super::names::{Named, explain_rules};
use crate::assets;
use crate::language::Language::{self, Czech, English};
use crate::motion::Timeline;
use crate::table::{Place, Scene, TableGame};

/// Every kind of piece and square on a short ring, with many decisions.
const CROWDED: &str = r#"
    track = 16
    pieces = ["normal", "normal", "normal", "tank", "helicopter"]
    die = [1, 2, 3, 4, 6, -2, 0]
    enter_on = [1, 2, 6]
    direction = "choose"
    capture_own = true
    may_pass = true
    sum_sixes = true
    teleports = [[3, 12]]
    squares = { 2 = "hideout", 4 = "upgrade", 6 = "bumper", 7 = "cesspit", 10 = "upgrade", 14 = "trampoline" }
"#;

/// Every ability and every key of the English board.
const INVENTED: &str = r#"
    base = "stars"
    track = 16
    lap = 14
    lane = 2
    pairs = "block"
    die = [1, 2, 3, 6, 6]
    enter_on = [1, 6]
    pieces = ["normal", "normal", "normal", "gunner", "Beran"]
    teleports = [[4, 16]]
    squares = { 3 = "tailwind", 5 = "hideout", 6 = "jail", 7 = "bumper", 10 = "mine", 12 = "snake" }
    square.tailwind = { move = 2, again = true }
    square.jail = { miss = 2 }
    square.snake = { to = 2 }
    square.mine = { title = "<Důl>", blast = 1, move = -12, become = ["gunner", "tank"] }
    piece.gunner = { blast = 2, stops_short = true }
    piece.Beran = { crushes = true, armoured = true, both_ways = true }
"#;

fn rules(file: &str) -> Rules {
    let setup = Draft::from_toml(file.as_bytes()).unwrap().setup(0, 2);
    setup.unwrap().rules().clone()
}

/// What the log and the pages say in some games under these rules.
fn transcript(rules: &str, games: u64, language: Language) -> (BTreeSet<String>, String) {
    let (mut lines, mut pages) = (BTreeSet::new(), String::new());
    for seed in 0..games {
        watch(rules, seed, language, |scene, events| {
            let known = lines.len();
            lines.extend(
                (events.iter())
                    .filter_map(|event| Some(Ludo::tell(event, scene)?.1.replace('\u{a0}', " "))),
            );
            if lines.len() > known || games == 1 {
                pages.extend(Ludo::regions(scene).into_iter().map(|(_, markup)| markup.0));
            }
        });
    }
    (lines, pages)
}

/// Plays at random, and shows each position with the events that led to it.
fn watch(
    rules: &str,
    seed: u64,
    language: Language,
    mut look: impl FnMut(&Scene<'_, Ludo>, &[Event]),
) {
    let setup = Draft::from_toml(rules.as_bytes())
        .unwrap()
        .setup(seed, 2)
        .unwrap();
    let place: Place = serde_json::from_str(r#"{ "name": "", "occupant": "free" }"#).unwrap();
    let places = [place.clone(), place];
    let mut memory = Memory::new(&Ludo::new(&setup));
    let (mut history, mut chance) = (
        History::<Ludo>::new(setup, seed).unwrap(),
        Chance::new(seed),
    );
    for _ in 0..400 {
        let mut events = Vec::new();
        match history.game().turn() {
            Turn::Roll(_) => history.roll(&mut events).unwrap(),
            Turn::Decide(_) => history
                .decide(chance.below(history.game().decisions().len()), &mut events)
                .unwrap(),
            Turn::Over => return,
        }
        let game = history.game();
        memory.follow(game, &events, &mut Timeline::default());
        let scene = Scene {
            view: game,
            memory: &memory,
            turn: game.turn(),
            may_act: true,
            decisions: game.decisions(),
            me: game.turn().seat(),
            shared_screen: true,
            hint: None,
            places: &places,
            language,
        };
        look(&scene, &events);
    }
}

#[test]
fn the_drawn_figures_stand_where_the_game_has_its_pieces() {
    let games = (0..12).map(|seed| ("base = 'wild'", seed));
    for (rules, seed) in games.chain([
        (CROWDED, 1),
        (CROWDED, 2),
        (INVENTED, 1),
        (INVENTED, 2),
        ("base = 'english'", 1),
        ("base = 'classroom'", 3),
    ]) {
        watch(rules, seed, English, |scene, events| {
            // An event that the story does not know stops a debug build.
            events
                .iter()
                .for_each(|event| drop(Ludo::tell(event, scene)));
            for seat in 0..2 {
                let figures = scene
                    .memory
                    .army
                    .0
                    .iter()
                    .filter(|figure| figure.seat == seat);
                let mut drawn: Vec<_> = figures.map(|figure| (figure.at, figure.kind)).collect();
                drawn.sort_unstable();
                let pieces = scene.view.pieces(seat).iter();
                assert_eq!(
                    drawn,
                    pieces
                        .map(|piece| (piece.at, piece.kind))
                        .collect::<Vec<_>>()
                );
            }
        });
    }
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "left the figures at")]
fn a_move_that_the_figures_do_not_follow_is_noticed() {
    let mut game = Ludo::new(&Draft::from(Preset::Classroom).setup(0, 2).unwrap());
    let mut memory = Memory::new(&game);
    game.roll(3, &mut ()).unwrap();
    game.decide(0, &mut ()).unwrap();
    memory.follow(&game, &[], &mut Timeline::default());
}

#[test]
fn every_decision_can_be_picked_and_every_event_is_told_in_both_languages() {
    for language in [English, Czech] {
        let mut lines = BTreeSet::new();
        watch(CROWDED, 5, language, |scene, events| {
            let page: String = Ludo::regions(scene)
                .into_iter()
                .map(|(_, markup)| markup.0)
                .collect();
            let picks = page.split("data-choice=\"").skip(1);
            let picks: BTreeSet<usize> = picks
                .map(|rest| rest.split('"').next().unwrap().parse().unwrap())
                .collect();
            assert!(picks.into_iter().eq(0..scene.decisions.len()));
            lines.extend(
                events
                    .iter()
                    .filter_map(|event| Some(Ludo::tell(event, scene)?.1)),
            );
        });
        let expected = match language {
            English => [
                "Red rolls −2.",
                "Blue falls into the cesspit.",
                "Red moves a tank 1 square forward.",
            ],
            Czech => [
                "Červená hází −2.",
                "Modrá padá do žumpy.",
                "Červená posouvá tank o\u{a0}1 políčko vpřed.",
            ],
        };
        assert!(
            expected.iter().all(|&line| lines.contains(line)),
            "{lines:#?}"
        );
    }
}

#[test]
fn inventions_and_the_english_rules_are_told_and_drawn() {
    let (lines, pages) = transcript(INVENTED, 6, English);
    for line in [
        "Red brings the Gunner to the start.",
        "Red is carried 2 squares forward by the Tailwind.",
        "Red gets another roll from the square.",
        "Red gets another roll for the capture.",
        "Red blasts every opponent within 2 squares.",
        "Red must miss 2 turns.",
        "Red misses a turn, with 1 more to miss.",
        "Red misses a turn.",
        "Red may not play this 6: the third in a row ends the turn.",
        "Red stays on the <Důl> because it would leave the board.",
        "Red stays on the teleport because it leads beyond their way home.",
        "Red turns into the safe lane.",
    ] {
        assert!(lines.contains(line), "{line} is not among {lines:#?}");
    }
    assert!(
        lines
            .iter()
            .any(|line| line.contains("held up by a blockade"))
    );
    for part in [
        "#ludo-blockade",
        "#inventions-gunner",
        "#inventions-bulldozer",
        "#ludo-burst",
        "no-entry",
        "&lt;Důl&gt;",
    ] {
        assert!(pages.contains(part), "no {part}");
    }
    assert!(!pages.contains("<Důl>"));
    let (lines, _) = transcript(INVENTED, 6, Czech);
    assert!(
        lines.contains("Červená putuje z políčka „Vítr v zádech“ o 2 políčka vpřed."),
        "{lines:#?}"
    );
}

#[test]
fn a_teleport_whose_far_end_is_taken_says_why_it_does_nothing() {
    let file = "base = 'classroom'\ncapture_own = false\ndie = [3]\npieces = ['normal', 'tank']\nteleports = [[3, 10]]";
    let why =
        "stays on the teleport because a piece that cannot be captured stands where it leads.";
    let (lines, _) = transcript(file, 8, English);
    assert!(lines.contains(&format!("Blue {why}")), "{lines:#?}");
    assert!(
        legend(&rules(file), English)
            .0
            .contains("If you may not land there, you stay.")
    );
    assert!(
        legend(&rules(file), English)
            .0
            .contains("nobody may land on it")
    );
}

#[test]
fn the_legend_composes_an_inventions_sentence_in_both_languages() {
    let rules = rules(INVENTED);
    let says = |language, sentence| {
        legend(&rules, language)
            .0
            .replace('\u{a0}', " ")
            .contains(sentence)
    };
    assert!(says(
        English,
        "Stop here, and you capture every opponent within 1 square. Carries you 12 squares back, if you may land there. A pawn may change here into: "
    ));
    assert!(says(
        English,
        "<strong>Beran</strong> Captures all that it drives over. It cannot be captured, so nobody may land on it. May go forward or back."
    ));
    assert!(says(
        Czech,
        "<strong>Vězení</strong> Tah končí a 2 kola nehrajete."
    ));
}

#[test]
fn the_legend_names_no_face_that_the_die_lacks() {
    let file =
        "die = [1, 2, 3]\nenter_on = [1, 6]\nagain_on = [6]\nsum_sixes = true\nthree_sixes = true";
    let legend = legend(&rules(file), English).0;
    assert!(legend.contains("A roll of 1 brings"));
    assert!(
        ["or 6", "Once more", "six", "third"]
            .iter()
            .all(|stale| !legend.contains(stale))
    );
}

#[test]
fn every_picture_and_colour_of_an_invention_exists() {
    for picture in Picture::ALL {
        assert!(
            assets::text(&format!("art/inventions/{}.svg", picture.name())).starts_with("<svg")
        );
        assert_ne!(t!(Czech, &picture.key()), picture.key());
    }
    let theme = assets::text("css/theme.css");
    assert!((Colour::ALL.iter()).all(|colour| theme.contains(&format!(".hue-{} ", colour.name()))));
}

#[test]
fn the_tally_counts_every_roll_once() {
    watch(CROWDED, 3, English, |scene, _| {
        assert_eq!(scene.memory.rolls.iter().sum::<u32>(), scene.view.rolls());
    });
}

#[test]
fn a_crowded_hideout_has_one_pile_for_each_owner_and_kind() {
    let setup = Draft::from_toml(CROWDED.as_bytes())
        .unwrap()
        .setup(0, 2)
        .unwrap();
    let hiding = |seat, kind| Figure {
        seat,
        kind,
        at: setup.position_of(seat, 2).unwrap(),
    };
    let army = Army(vec![
        hiding(0, Kind::Normal),
        hiding(0, Kind::Normal),
        hiding(0, Kind::Tank),
        hiding(1, Kind::Normal),
        hiding(1, Kind::Normal),
    ]);
    let places = army.places(&setup, &Geometry::new(&setup));
    assert_eq!(places[0], places[1]);
    for (one, other) in [(1, 2), (1, 3), (2, 3)] {
        assert!(distance(places[one].centre, places[other].centre) > 1.5 * places[one].radius);
    }
}

#[test]
fn each_piece_has_a_stand_of_its_own_in_the_goal_of_a_line() {
    let setup = Draft::from(Preset::Classroom).setup(0, 6).unwrap();
    let mut army = Army::new(&setup);
    army.0.iter_mut().for_each(|figure| figure.at = 39);
    let places = army.places(&setup, &Geometry::new(&setup));
    for (index, one) in places.iter().enumerate() {
        assert!(
            (places[..index].iter())
                .all(|other| distance(one.centre, other.centre) >= 2.0 * one.radius)
        );
    }
}

#[test]
fn the_legend_names_only_what_is_in_this_game() {
    let setup = Draft::from_toml(b"squares = { 4 = 'upgrade' }")
        .unwrap()
        .setup(0, 2)
        .unwrap();
    let legend = legend(setup.rules(), English).0;
    let has = |title: &str| legend.contains(&format!("<strong>{title}<"));
    assert!(
        ["Upgrade", "Tank", "Helicopter", "Three tries"]
            .into_iter()
            .all(has)
    );
    assert!(
        !["Cesspit", "Teleport", "Passing", "Dark faces"]
            .into_iter()
            .any(has)
    );
}

#[test]
fn everything_in_a_rule_file_has_a_name_and_a_description() {
    fn check(things: &[impl Named]) {
        for (thing, language) in things
            .iter()
            .flat_map(|thing| [(thing, English), (thing, Czech)])
        {
            assert!(!thing.title(language).starts_with("ludo-"));
            assert!(thing.description(language).ends_with('.'));
        }
    }
    check(Preset::ALL);
    check(Shape::ALL);
    check(Pairs::ALL);
    check(Square::PLACEABLE);
    check(&[Square::Plain, Square::Teleport]);
    check(Kind::ALL);
    check(Direction::ALL);
    check(Switch::ALL);
}

#[test]
fn each_fault_warning_and_save_error_is_translated() {
    let files = [
        "track =",
        "",
        "version = 99",
        "trak = 20",
        "zzzzzzzz = 1",
        "board = 'rink'",
        "board = 'zzzzzzzz'",
        "[squares]\ntrack = 20",
        "track = 20\nTrack = 20",
        "track = true",
        "track = 5",
        "pieces = []",
        "teleports = [[4, 6]]\nsquares = { 4 = 'bumper' }",
        "squares = { 4 = 'teleport' }",
        "squares = { 1 = 'bumper' }",
        "die = [1, 2]",
        "base = 'classroom'\ndie = [-1]",
    ];
    let setup = |file: &str, players| {
        Draft::from_toml(file.as_bytes()).and_then(|draft| draft.setup(0, players))
    };
    let errors = files.map(|file| setup(file, 2).unwrap_err());
    for language in [English, Czech] {
        let mut texts: BTreeSet<_> = errors
            .iter()
            .map(|error| explain_rules(error, language))
            .collect();
        texts.insert(explain_rules(
            &setup("track = 20", 7).unwrap_err(),
            language,
        ));
        let warnings = [
            Warning::NoStepOfOne,
            Warning::HomeCanJam,
            Warning::HomeOutOfReach,
            Warning::EndlessTurn,
        ];
        texts.extend(warnings.map(|warning| language.explain("ludo-warning", &warning)));
        let saves = [
            SaveError::NotASave,
            SaveError::Damaged {
                line: 1,
                column: 2,
                detail: String::new(),
            },
            SaveError::NewerVersion { found: 2, known: 1 },
            SaveError::PlayerCount { found: 2, seats: 3 },
            SaveError::IllegalStep { step: 4 },
        ];
        texts.extend(saves.map(|error| Ludo::explain_save(&error, language)));
        assert_eq!(texts.len(), files.len() + 10);
    }
    assert_eq!(
        explain_rules(&errors[3], Czech),
        "Řádek 1, sloupec 1: Klíč „trak“ neexistuje. Nemá to být „track“?"
    );
}
