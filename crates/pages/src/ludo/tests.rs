use std::collections::BTreeSet;

use podhradi_game::{Chance, Game, History, Turn};
use podhradi_ludo::{
    Direction, Draft, Event, Kind, Ludo, Preset, SaveError, Shape, Square, Switch, Warning,
};

use super::army::{Army, Figure};
use super::geometry::{Geometry, distance};
use super::memory::Memory;
use super::names::{Named, explain_rules};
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
    for (rules, seed) in games.chain([(CROWDED, 1), (CROWDED, 2), ("base = 'classroom'", 3)]) {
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
fn the_tally_counts_every_roll_once() {
    watch(CROWDED, 3, English, |scene, _| {
        assert_eq!(scene.memory.rolls.iter().sum::<u32>(), scene.view.rolls());
    });
}

#[test]
fn a_hideout_has_one_pile_for_each_owner_and_kind() {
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
    let legend = super::legend::legend(setup.rules(), English).0;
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
