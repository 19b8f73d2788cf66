//! Where the figures are drawn.

use podhradi_game::History;
use podhradi_ludo::{Draft, Kind, Ludo, Preset};
use podhradi_model::Language::English;

use super::{CROWDED, INVENTED, watch};
use crate::ludo::army::{Army, Figure};
use crate::ludo::geometry::{Geometry, distance};
use crate::review::Reviewed;
use crate::table::{RenderedPosition, TableGame};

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
    use podhradi_game::Game;

    use crate::ludo::memory::LudoMemory;
    use crate::motion::Timeline;

    let mut game = Ludo::new(&Draft::from(Preset::Classroom).setup(0, 2).unwrap());
    let mut memory = LudoMemory::new(&game);
    game.roll(3, &mut ()).unwrap();
    game.decide(0, &mut ()).unwrap();
    memory.follow(&game, &[], &mut Timeline::default());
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
fn steps_that_are_skimmed_lead_to_the_same_picture_and_motion() {
    let setup = Draft::from_toml(CROWDED.as_bytes()).unwrap().setup(0, 2);
    let mut history = History::<Ludo>::new(setup.unwrap(), 1).unwrap();
    let mut stepped = RenderedPosition::first(history.start().clone());
    let seen = |it: &RenderedPosition<Ludo>| {
        let picture = Ludo::still(&&it.game, &it.memory).0;
        let motion = serde_json::json!(it.timeline);
        (
            picture,
            motion,
            it.memory.places.clone(),
            it.memory.rolls.clone(),
        )
    };
    for step in 0..60 {
        (history.roll(&mut ()).map(drop))
            .or_else(|_| history.decide(0, &mut ()))
            .unwrap();
        stepped.advance(&history.steps()[step]).unwrap();
        let skimmed = RenderedPosition::replay(history.start().clone(), history.steps()).unwrap();
        assert!(seen(&skimmed) == seen(&stepped), "step {step}");
    }
}
