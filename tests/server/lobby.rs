//! What a new game's form may ask for.

use podhradi_ludo::Ludo;
use tempfile::tempdir;

use crate::client::Client;
use crate::process::Server;

fn seats(players: usize) -> String {
    (0..players).fold(String::new(), |form, seat| {
        format!("{form}&seat{seat}=here")
    })
}

#[test]
fn a_board_that_is_too_small_says_whom_it_is_for_and_names_no_line() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), &[]);
    for (board, counts) in [
        ("tailwind", "2, 3 or 4"),
        ("english", "2, 3 or 4"),
        ("jail", "2, 3, 4 or 6"),
    ] {
        let refusal =
            Client::host(&server).post("/ludo/new", &format!("preset={board}{}", seats(5)));
        let words = format!("These rules are for {counts} players.");
        assert!(refusal.body().contains(&words), "{refusal:?}");
    }
}

#[test]
fn a_random_board_always_has_pieces_enough_for_the_offered_head_start() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), &[]);
    let mut host = Client::host(&server);
    for players in (2..=6).cycle().take(20) {
        let game = host.new_game("ludo", &format!("preset=wild&head1=3{}", seats(players)));
        assert_eq!(host.history::<Ludo>(&game).setup().head_start(1), 3);
    }
}
