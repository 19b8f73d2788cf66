//! Each limit gives a clear refusal, and the server carries on.

use serde_json::json;
use tempfile::tempdir;

use crate::client::Client;
use crate::process::Server;
use crate::socket::Socket;

#[test]
fn an_upload_or_a_name_beyond_its_limit_is_refused_with_the_limit() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), &[]);
    let mut host = Client::host(&server);
    let upload = host.post("/ludo/load", &" ".repeat((4 << 20) + 1));
    assert!(
        upload.status() == 413 && upload.body().contains("4 MiB"),
        "{upload:?}"
    );
    let long_name = host.post(
        "/ludo/new",
        &format!("seat0=here&seat1=here&name0={}", "a".repeat(41)),
    );
    assert!(long_name.status() == 422 && long_name.body().contains("40 characters"));
    assert!(
        host.post("/ludo/new", "seat0=here&seat1=none")
            .body()
            .contains("two players")
    );
}

#[test]
fn a_malformed_or_oversized_message_is_refused() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), &[]);
    let mut host = Client::host(&server);
    let game = host.new_game("ludo", "");
    let mut socket = Socket::join(&mut host, &game);
    assert!(
        socket
            .refusal(json!({"type": "dance"}))
            .contains("malformed")
    );
    assert!(
        socket
            .refusal(json!({"type": "choose", "choice": -1}))
            .contains("malformed")
    );
    assert!(
        socket
            .refusal(json!({"type": "assign", "seat": 99}))
            .contains("not possible")
    );
    assert!(
        socket
            .command(json!({"type": "roll", "padding": " ".repeat(5000)}))
            .is_err()
    );
    assert_eq!(Socket::join(&mut host, &game).cursor, 0);
}

#[test]
fn watchers_fill_a_table_without_crowding_out_its_players() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), &["--share"]);
    let (mut host, mut guest) = (Client::host(&server), Client::stranger(&server));
    let game = host.new_game("ludo", "seat0=here&seat1=free");
    Socket::join(&mut guest, &game).sit(1, "Bára");
    let mut watcher = Client::stranger(&server);
    let crowd: Vec<_> = (0..70)
        .map_while(|_| Socket::connect(&watcher, &game).ok())
        .collect();
    assert!((63..=64).contains(&crowd.len()), "{} got in", crowd.len());
    assert!(watcher.get(&game).body().contains("Too many people"));
    assert!(Socket::connect(&guest, &game).is_ok() && Socket::connect(&host, &game).is_ok());
}
