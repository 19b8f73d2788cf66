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
