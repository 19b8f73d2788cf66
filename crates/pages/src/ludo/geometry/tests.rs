use podhradi_game::Chance;
use podhradi_ludo::{Draft, Preset, Setup};
use serde_json::json;

use super::{Geometry, STEP, distance};

fn setup(board: &str, track: u8, players: usize, pieces: usize) -> Setup {
    let rules = json!({ "board": board, "track": track, "pieces": vec!["normal"; pieces] });
    Draft::from(rules).setup(0, players).unwrap()
}

/// Sorted by x, so that each spot meets only those near it.
fn assert_apart(geometry: &Geometry, case: &str) {
    let mut spots: Vec<_> = geometry.spots().collect();
    spots.sort_by(|one, other| one.centre.0.total_cmp(&other.centre.0));
    for (index, one) in spots.iter().enumerate() {
        let (x, y) = one.centre;
        let inside = x.min(y) > one.radius && x.max(y) < geometry.size - one.radius;
        assert!(inside, "{case}: {one:?} leaves the board");
        let near = spots[index + 1..]
            .iter()
            .take_while(|other| other.centre.0 - x < 1.4 * STEP);
        for other in near {
            let apart = distance(one.centre, other.centre) >= one.radius + other.radius;
            assert!(apart, "{case}: {one:?} overlaps {other:?}");
        }
    }
}

#[test]
fn no_two_places_overlap_and_none_is_tiny_on_any_board() {
    for board in ["ring", "line"] {
        for (track, players) in
            (10..=100).flat_map(|track| (2..=6).map(move |seats| (track, seats)))
        {
            for pieces in 1..=8 {
                let case = format!("{board} of {track}, {players} players, {pieces} pieces");
                let geometry = Geometry::new(&setup(board, track, players, pieces));
                assert_eq!(geometry.squares.len(), usize::from(track), "{case}");
                assert_apart(&geometry, &case);
                assert!(
                    geometry.size < 23.0 * STEP,
                    "{case}: {} across",
                    geometry.size
                );
            }
        }
    }
}

#[test]
fn each_home_lane_begins_beside_its_owners_last_square() {
    for (track, players) in [(10, 6), (23, 3), (40, 2), (40, 3), (64, 5), (100, 4)] {
        for pieces in [4, 6] {
            let setup = setup("ring", track, players, pieces);
            let geometry = Geometry::new(&setup);
            for seat in 0..players {
                let last = geometry.square(setup.square_of(seat, track).unwrap());
                let camp = &geometry.camps[seat];
                assert_eq!(camp.seat, Some(seat));
                assert!(distance(last.centre, camp.home[0].centre) < 1.2 * STEP);
            }
        }
    }
}

#[test]
fn the_classic_board_is_the_cross_of_eleven_by_eleven() {
    let geometry = Geometry::new(&Draft::from(Preset::Classic).setup(0, 4).unwrap());
    let (x, y) = geometry.castle.centre;
    let mut rows = vec![vec![' '; 11]; 11];
    for square in &geometry.squares {
        let cell = |offset: f32| (offset / STEP + 5.0).round() as usize;
        rows[cell(square.centre.1 - y)][cell(square.centre.0 - x)] = 'o';
    }
    let rows: Vec<String> = rows.into_iter().map(String::from_iter).collect();
    let upper = [
        "    ooo    ",
        "    o o    ",
        "    o o    ",
        "    o o    ",
        "ooooo ooooo",
        "o         o",
    ];
    assert_eq!(rows[..6], upper);
    assert!(rows.iter().eq(rows.iter().rev()));
}

#[test]
fn the_english_board_is_the_cross_of_fifteen_by_fifteen() {
    let geometry = Geometry::new(&Draft::from(Preset::English).setup(0, 2).unwrap());
    let (x, y) = geometry.castle.centre;
    let mut rows = vec![vec![' '; 15]; 15];
    let squares = geometry.squares.iter().map(|spot| (spot, 'o'));
    let camps = geometry.camps.iter().zip(['A', 'B', '.', '.']);
    let own = camps.flat_map(|(camp, mark)| {
        (camp.home.iter().chain([&geometry.squares[camp.start]])).map(move |spot| (spot, mark))
    });
    for (spot, mark) in squares.chain(own) {
        let cell = |offset: f32| (offset / STEP + 7.0).round() as usize;
        rows[cell(spot.centre.1 - y)][cell(spot.centre.0 - x)] = mark;
    }
    let rows: Vec<String> = rows.into_iter().map(String::from_iter).collect();
    let middle = [
        "      o.o      ",
        "oAoooo   oooooo",
        "oAAAAA   BBBBBo",
        "oooooo   ooooBo",
        "      o.o      ",
    ];
    assert_eq!(rows[5..10], middle);
    assert_eq!(rows[..2], ["      ooo      ", "      o..      "]);
}

#[test]
fn any_lane_lap_and_starts_fit_any_ring() {
    let mut chance = Chance::new(13);
    let mut within = |least: usize, most: usize| least + chance.below(most - least + 1);
    let english = (1..=8).map(|pieces| {
        (
            json!({ "base": "english", "pieces": vec!["normal"; pieces] }),
            4,
        )
    });
    let drawn = (0..3000).map(|count| {
        let (track, starts) = (within(10, 100), within(2, 6));
        let lap = [track, track - 1, within(10, track)][count % 3].max(10);
        let mut rules = json!({ "track": track, "starts": starts, "lap": lap, "pieces": vec!["normal"; within(1, 8)] });
        if count % 4 != 0 {
            rules["lane"] = within(0, 8).into();
        }
        (rules, within(2, starts))
    });
    for (rules, players) in english.chain(drawn) {
        let case = format!("{rules} for {players}");
        let setup = Draft::from(rules).setup(0, players).unwrap();
        let geometry = Geometry::new(&setup);
        assert_apart(&geometry, &case);
        assert!(
            geometry.size < 32.0 * STEP,
            "{case}: {} across",
            geometry.size
        );
        for (seat, camp) in geometry.camps.iter().enumerate().take(players) {
            let last = geometry.square(setup.square_of(seat, setup.rules().lap()).unwrap());
            assert_eq!(camp.seat, Some(seat), "{case}");
            assert!(
                camp.home
                    .iter()
                    .take(1)
                    .all(|first| distance(last.centre, first.centre) < 1.2 * STEP),
                "{case}"
            );
        }
    }
}
