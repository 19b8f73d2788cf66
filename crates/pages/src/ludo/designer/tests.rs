use podhradi_arena::Cancel;
use podhradi_ludo::{Draft, DrawReason, Preset, RuleFault, Square};
use podhradi_model::Language::{Czech, English};
use podhradi_model::design::{
    Design, DesignEdit, Fitting, MOST_ROLLS, Misfit, SimulatedEnding, Simulation,
};
use serde_json::{Value, json};

use super::forecast::forecast;
use crate::refusal::RefusalExt;

fn fitting(file: &str) -> Fitting {
    Fitting::new(Design::from_file(file.as_bytes(), 0).unwrap()).unwrap()
}

fn edited(before: &Fitting, edit: Value) -> Fitting {
    let edit: DesignEdit = serde_json::from_value(edit).unwrap();
    Fitting::new(edit.apply(before, 0).unwrap()).unwrap()
}

fn set(before: &Fitting, key: &str, value: &str) -> Fitting {
    edited(before, json!({ "type": "set", "key": key, "value": value }))
}

fn cesspit(at: u8, repeated: bool) -> Value {
    json!({ "type": "place", "square": "cesspit", "at": at, "repeated": repeated })
}

fn specials(fitting: &Fitting) -> Vec<u8> {
    let rules = fitting.game.as_ref().unwrap().rules();
    (1..=rules.track())
        .filter(|&number| rules.square(number) != Square::Plain)
        .collect()
}

fn simulate_with(player: &str, file: &str, games: usize) -> Simulation {
    let mut left = games;
    let simulation = Simulation::new(fitting(file).game.unwrap(), player).unwrap();
    simulation.run(&Cancel::new(), || {
        left -= 1;
        left == 0
    })
}

fn simulate(file: &str, games: usize) -> Simulation {
    simulate_with("", file, games)
}

#[test]
fn a_repeated_square_is_met_by_every_seat_alike() {
    let classic = fitting("players = 4");
    let repeated = edited(&classic, cesspit(17, true));
    assert_eq!(specials(&repeated), [7, 17, 27, 37]);
    assert!(repeated.is_even());
    assert!(!edited(&classic, cesspit(17, false)).is_even());
    assert!(specials(&edited(&repeated, cesspit(7, true))).is_empty());
}

#[test]
fn three_players_on_the_board_of_four_repeat_in_the_empty_sector_too() {
    let repeated = edited(&fitting("players = 3"), cesspit(35, true));
    assert_eq!(specials(&repeated), [5, 15, 25, 35]);
    assert!(repeated.is_even());
}

#[test]
fn a_repeat_skips_a_sector_that_is_too_short() {
    // The starts are 1, 6, 12 and 18.
    let repeated = edited(&fitting("track = 23"), cesspit(11, true));
    assert_eq!(specials(&repeated), [11, 17, 23]);
    assert!(!repeated.is_even());
}

#[test]
fn repeated_teleports_wrap_round_the_ring_and_share_no_end() {
    let link = |from: u8, at: u8| {
        let edit = json!({ "type": "link", "from": from, "at": at, "repeated": true });
        edited(&fitting("players = 4"), edit).design.rules.teleports
    };
    assert_eq!(link(8, 13), [[3, 38], [8, 13], [18, 23], [28, 33]]);
    assert_eq!(link(5, 15), [[5, 15], [25, 35]]);
}

#[test]
fn a_square_placed_on_a_teleport_removes_both_its_ends() {
    let after = edited(&fitting("teleports = [[5, 17]]"), cesspit(17, false));
    assert_eq!(specials(&after), [17]);
}

#[test]
fn what_a_shorter_track_or_a_new_start_displaces_comes_back() {
    let designed = fitting("players = 2\nsquares = { 11 = 'bumper' }\nteleports = [[5, 35]]");
    let misfit = |square, number| vec![Misfit { square, number }];
    let short = set(&designed, "track", "30");
    assert_eq!(short.set_aside, misfit(Square::Teleport, 35));
    assert_eq!(specials(&short), [11]);
    assert_eq!(set(&short, "track", "40").design, designed.design);

    let crowded = set(&designed, "players", "4");
    assert_eq!(crowded.set_aside, misfit(Square::Bumper, 11));
    assert_eq!(set(&crowded, "players", "2").design, designed.design);
    let discarded = edited(&crowded, json!({ "type": "discard-set-aside" }));
    assert_eq!(specials(&set(&discarded, "players", "2")), [5, 35]);
}

#[test]
fn a_die_that_lets_nobody_enter_is_a_fault_that_keeps_the_board() {
    let designed = fitting("squares = { 7 = 'hideout' }");
    let faulty = edited(&designed, json!({ "type": "remove-face", "face": 6 }));
    let error = faulty.game.as_ref().unwrap_err();
    assert_eq!(error.fault(), &RuleFault::NoWayIn { face: 5 });
    assert_eq!(faulty.plan.rules().square(7), Square::Hideout);
}

#[test]
fn a_new_dies_top_face_takes_over_from_the_old_one() {
    let design = edited(
        &fitting("enter_on = [1, 6]"),
        json!({ "type": "die", "top": 4 }),
    )
    .design
    .rules;
    assert_eq!((design.enter_on, design.again_on), (vec![1, 4], vec![4]));
}

#[test]
fn a_number_may_be_typed_in_thousands_but_not_with_a_decimal_comma() {
    let classic = fitting("players = 4");
    for typed in ["5000", " 05000 ", "5,000", "5 000", "5\u{a0}000"] {
        assert_eq!(
            set(&classic, "max_rolls", typed).design.rules.max_rolls,
            5000
        );
    }
    let (key, value) = ("max_rolls".to_owned(), "5,5".to_owned());
    let error = DesignEdit::Set { key, value }
        .apply(&classic, 0)
        .unwrap_err();
    assert!(matches!(error.fault(), RuleFault::WrongType { .. }));
}

#[test]
fn a_design_holds_all_of_its_rules_through_the_address() {
    for (seed, players) in (0..60).zip((2..=6).cycle()) {
        let rules = Preset::Wild.rules(seed, players);
        let address = Design::of(&rules, players).to_json();
        let opened = Fitting::new(Design::from_json(&address).unwrap()).unwrap();
        assert_eq!(opened.game.unwrap().rules(), &rules, "seed {seed}");
    }
}

#[test]
fn an_address_of_version_1_opens_and_a_newer_one_is_refused() {
    let address = r#"{"version":1,"seed":7,"board":"line","track":20,"players":2,"pieces":["tank"],
        "squares":{"4":"cesspit"},"teleports":[[6,9]],"die":[1,2],"enter_on":[],"again_on":[2],
        "direction":"choose","max_rolls":900,"may_pass":true}"#;
    let opened = Fitting::new(Design::from_json(address).unwrap()).unwrap();
    assert_eq!(specials(&opened), [4, 6, 9]);
    let newer = Design::from_json(r#"{"version":99}"#).unwrap_err();
    assert!(newer.message(English).contains("version 99"));
}

#[test]
fn a_file_without_players_opens_for_a_number_that_fits_it() {
    assert_eq!(fitting("squares = { 11 = 'cesspit' }").design.players(), 2);
    let drawn = fitting("base = 'wild'\nseed = 9\nplayers = 3")
        .game
        .unwrap();
    assert_eq!(drawn, Draft::from(Preset::Wild).setup(9, 3).unwrap());
}

#[test]
fn a_race_without_luck_is_forecast_exactly() {
    // Each needs six rolls, and nobody is captured on the way.
    let race = "board = 'line'\ntrack = 11\nplayers = 2\npieces = ['normal']\ndie = [2]
        squares = { 2 = 'hideout', 4 = 'hideout', 6 = 'hideout', 8 = 'hideout', 10 = 'hideout' }";
    let simulation = simulate(race, 20);
    assert_eq!(simulation.lengths, [11; 20]);
    let first = simulation.share(SimulatedEnding::Won(0));
    assert_eq!((first.value, first.high), (1.0, 1.0));
    assert!((first.low - 0.839).abs() < 0.001, "{first:?}");
}

#[test]
fn a_quantile_is_given_only_when_the_games_can_bound_it() {
    let few = simulate("track = 12\npieces = ['normal']", 100);
    assert_eq!(few.quantile(0.99), None);
    let median = few.quantile(0.5).unwrap();
    let by_rank = [50, 41, 61].map(|rank| few.lengths[rank - 1]);
    assert_eq!([median.value, median.low, median.high], by_rank);
}

#[test]
fn an_endless_game_is_cut_off_and_not_called_a_draw() {
    let endless = "board = 'line'\ndie = [1]\nsquares = { 1 = 'cesspit' }\nmax_rolls = ";
    let cut = simulate(&format!("{endless}1000000"), 2);
    assert_eq!(cut.lengths, [MOST_ROLLS + 1; 2]);
    assert_eq!(cut.share(SimulatedEnding::CutOff).value, 1.0);
    let shown = forecast(&cut, Czech).into_string();
    assert!(shown.contains("Nedohráno ani po 20\u{a0}000 hodech: 100,0\u{a0}%"));

    let drawn = simulate(&format!("{endless}50"), 2);
    let at_the_limit = drawn.share(SimulatedEnding::Drawn(DrawReason::RollLimit));
    assert_eq!((at_the_limit.value, drawn.lengths), (1.0, vec![50; 2]));
}

#[test]
fn a_forecast_makes_use_of_upgrades_or_says_that_it_does_not() {
    let upgrades = "base = 'classroom'\ntrack = 12\nsquares = { 2 = 'upgrade' }";
    let shown = |player, file| forecast(&simulate_with(player, file, 2), English).into_string();
    assert_eq!(simulate(upgrades, 1).player, "expert");
    assert!(!shown("", upgrades).contains("never upgrades"));
    assert!(shown("hunter", upgrades).contains("never upgrades"));
    assert!(!shown("hunter", "track = 12").contains("never upgrades"));
}

#[test]
fn a_forecast_that_is_stopped_in_its_first_game_gives_no_figures() {
    let cancel = Cancel::new();
    cancel.cancel();
    let simulation = Simulation::new(fitting("track = 40").game.unwrap(), "expert").unwrap();
    let shown = forecast(&simulation.run(&cancel, || false), English).into_string();
    assert!(shown.contains("Not even one") && !shown.contains('%'));
}

#[test]
fn emptying_the_seed_keeps_the_design() {
    let seed = |before, value| edited(before, json!({ "type": "seed", "value": value }));
    let classic = fitting("players = 4");
    let drawn = seed(&classic, "7");
    assert_eq!(drawn.design.rules, *Preset::Wild.rules(7, 4));
    let emptied = seed(&drawn, " ").design;
    assert_eq!((emptied.seed, &emptied.rules), (None, &drawn.design.rules));
}

fn invention(group: &str, name: &str) -> Value {
    json!({ "group": group, "name": name })
}

#[test]
fn an_invention_is_made_shaped_placed_and_renamed() {
    let of = invention("square", "b");
    let mut design = edited(
        &fitting("squares = { 3 = 'c' }\n[square.c]"),
        json!({ "type": "invent", "of": of }),
    );
    for (key, value) in [
        ("to", "9"),
        ("miss", "2"),
        ("miss", "0"),
        ("again", "true"),
        ("picture", "rocket"),
    ] {
        design = edited(
            &design,
            json!({ "type": "alter", "of": of, "key": key, "value": value }),
        );
    }
    design = edited(
        &design,
        json!({ "type": "offer", "of": of, "kind": "tank", "is_offered": true }),
    );
    design = edited(
        &design,
        json!({ "type": "place", "square": "b", "at": 5, "repeated": false }),
    );
    let rename = |name| json!({ "type": "alter", "of": of, "key": "name", "value": name });
    let file = edited(&design, rename("Žebřík"))
        .game
        .unwrap()
        .rules()
        .to_toml();
    assert!(
        file.contains(r#"squares = { 3 = "c", 5 = "Žebřík" }"#),
        "{file}"
    );
    assert!(
        file.contains(
            r#"square."Žebřík" = { to = 9, become = ["tank"], again = true, picture = "rocket","#
        ),
        "{file}"
    );
    for taken in ["c", "Cesspit", " "] {
        let edit: DesignEdit = serde_json::from_value(rename(taken)).unwrap();
        assert!(edit.apply(&design, 0).is_err(), "{taken}");
    }
}

#[test]
fn removing_an_invention_leaves_the_others_where_they_are() {
    let designed = fitting(
        "pieces = ['a', 'b']\nsquares = { 3 = 'x', 4 = 'y' }
        piece = { a = {}, b = {} }\nsquare = { x = {}, y = { become = ['a', 'b'] } }",
    );
    let forget = |before, group, name| {
        edited(
            before,
            json!({ "type": "forget", "of": invention(group, name) }),
        )
    };
    let without_piece = forget(&designed, "piece", "a");
    let keys = json!(forget(&without_piece, "square", "x").design);
    assert_eq!(
        [&keys["pieces"], &keys["squares"]],
        [&json!(["normal", "b"]), &json!({ "4": "y" })]
    );
    assert_eq!(keys["square"], json!({ "y": { "become": ["b"] } }));
}

#[test]
fn a_target_beyond_a_shortened_track_is_a_fault_that_keeps_the_design() {
    let designed = fitting("squares = { 3 = 'x' }\nsquare.x = { to = 35 }");
    let short = set(&designed, "track", "20");
    assert!(
        super::workbench::notices(&short, English)
            .into_string()
            .contains("to square 35")
    );
    assert_eq!(set(&short, "track", "40").design, designed.design);
}

#[test]
fn the_lap_follows_the_track_and_the_starts_their_players() {
    let stars = edited(
        &fitting("players = 6"),
        json!({ "type": "start", "preset": "stars", "value": "" }),
    );
    assert_eq!(
        (
            stars.plan.players(),
            specials(&stars).len(),
            stars.is_even()
        ),
        (4, 8, true)
    );
    let changed = set(&set(&stars, "track", "30"), "players", "5");
    let rules = changed.game.as_ref().unwrap().rules();
    assert_eq!((rules.lap(), rules.starts()), (29, Some(5)));
    assert_eq!(set(&changed, "lane", "").design.rules.lane, None);
}

#[test]
fn only_a_shelter_can_be_placed_on_a_start() {
    let classic = fitting("players = 4");
    let hideout = json!({ "type": "place", "square": "hideout", "at": 11, "repeated": true });
    assert_eq!(specials(&edited(&classic, hideout)), [1, 11, 21, 31]);
    let edit: DesignEdit = serde_json::from_value(cesspit(11, true)).unwrap();
    assert!(edit.apply(&classic, 0).is_err());
}

#[test]
fn every_board_of_the_gallery_is_fair_and_ends_well_in_an_evening() {
    for (name, file) in crate::ludo::gallery::BOARDS {
        let board = fitting(file);
        assert!(board.is_even() && board.set_aside.is_empty(), "{name}");
        assert_eq!(board.game.unwrap().rules().warnings(), [], "{name}");
        let games = simulate_with("leader", file, 50);
        assert!(
            games.length_at(0.5) < 450 && games.length_at(1.0) < 2000,
            "{name}: {:?}",
            games.lengths
        );
    }
    for language in [English, Czech] {
        let page = super::boards(&podhradi_model::Visitor::host(language), &[], None);
        assert_eq!(page.into_string().matches("#play-it").count(), 8);
    }
}
