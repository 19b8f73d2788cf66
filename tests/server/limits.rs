//! Each limit gives a clear refusal, and the server carries on.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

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
fn a_form_has_a_smaller_limit_than_a_save() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), &[]);
    let form = Client::host(&server).post("/labyrinth/new", &"a".repeat(3 << 20));
    assert!(
        form.status() == 413 && form.body().contains("256 KiB"),
        "{form:?}"
    );
}

#[test]
fn the_connection_beyond_the_limit_reads_its_503() {
    use std::io::Write;

    rlimit::increase_nofile_limit(8192).unwrap();
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), &[]);
    let connect = || std::net::TcpStream::connect(("127.0.0.1", server.port)).unwrap();
    let _idle: Vec<_> = (0..2048).map(|_| connect()).collect();
    let mut late = connect();
    for part in ["POST /ludo/new HTTP/1.1\r\n", "host: localhost\r\n", "\r\n"] {
        late.write_all(part.as_bytes()).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    assert!(
        std::io::read_to_string(late)
            .unwrap()
            .starts_with("HTTP/1.1 503")
    );
}

#[test]
fn a_guest_who_floods_is_refused_and_others_are_not() {
    let home = crate::household::Household::invited();
    let from = |address: &str| {
        let mut guest = home.stranger();
        guest.headers.push(("x-forwarded-for", address.to_owned()));
        guest
    };
    let refused = AtomicBool::new(false);
    std::thread::scope(|scope| {
        for _ in 0..60 {
            scope.spawn(|| {
                for _ in (0..30).take_while(|_| !refused.load(Relaxed)) {
                    refused.fetch_or(from("192.0.2.1").get("/nowhere").status() == 429, Relaxed);
                }
            });
        }
    });
    assert!(refused.into_inner());
    assert_eq!(from("192.0.2.2").get("/join").status(), 200);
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
            .refusal(json!({"type": "assign", "seat": 0}))
            .contains("malformed")
    );
    for assign in [
        json!({"type": "assign", "seat": 99, "occupant": "free"}),
        json!({"type": "assign", "seat": 99, "name": "Ada"}),
    ] {
        assert!(socket.refusal(assign).contains("not possible"));
    }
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
