//! When being on this machine is enough to be the host, and when it takes the private link.

use tempfile::tempdir;

use crate::client::Client;
use crate::household::{Household, code_on};
use crate::process::{PROGRAM, Server};
use crate::socket::Socket;
use crate::waiting::PATIENCE;

#[test]
fn names_at_the_hosts_screen_need_no_link() {
    let data = tempdir().unwrap();
    Client::host(&Server::start(data.path(), &[])).post("/people", "name=Ada");
    let server = Server::start(data.path(), &[]);
    assert_eq!(server.key(), None);
    assert_eq!(Client::stranger(&server).get("/people").status(), 200);
}

#[test]
fn once_somebody_has_joined_it_takes_the_link_whose_cookie_outlasts_a_change_of_port() {
    let mut home = Household::invited();
    let mut ada = home.join("Ada");
    let code = code_on(ada.get("/me").body());
    ada.post("/me/leave", "");
    drop(home.server);

    let server = Server::start(home.data.path(), &[]);
    let mut pupil = Client::stranger(&server);
    assert_eq!(pupil.get("/people").status(), 403);
    assert_eq!(Client::host(&server).get("/people").status(), 200);
    home.host.port = server.port;
    assert_eq!(home.host.get("/people").status(), 200);

    pupil.post("/join", &format!("code={code}"));
    let game = pupil.new_game("ludo", "");
    Socket::join(&mut pupil, &game);
    assert_eq!(pupil.get("/people").status(), 403);
}

#[test]
fn a_new_key_shuts_out_whoever_had_the_old_one() {
    let mut home = Household::invited();
    home.join("Ada");
    let mut beside = assert_cmd::Command::new(PROGRAM);
    beside
        .args(["--new-key", "--no-open", "--data"])
        .arg(home.data.path());
    beside.timeout(PATIENCE).assert().failure();
    drop(home.server);

    let server = Server::start(home.data.path(), &["--new-key"]);
    home.host.port = server.port;
    assert_eq!(home.host.get("/people").status(), 403);
    let mut host = Client::host(&server);
    drop(server);
    let server = Server::start(home.data.path(), &[]);
    host.port = server.port;
    assert_eq!(host.get("/people").status(), 200);
}

#[test]
fn maze_open_beside_a_running_server_prints_a_link_that_works() {
    let mut home = Household::invited();
    home.join("Ada");
    drop(home.server);
    let server = Server::start(home.data.path(), &[]);
    let run = assert_cmd::Command::new(PROGRAM)
        .args(["maze", "open", "-", "--no-open", "--data"])
        .arg(home.data.path())
        .write_stdin("2 1\n&#")
        .timeout(PATIENCE)
        .assert()
        .success();
    let printed = String::from_utf8_lossy(&run.get_output().stdout);
    let link = &printed[printed.find("/host?").unwrap()..];
    let mut browser = Client::stranger(&server);
    let arrival = browser.get(link.trim());
    let page = crate::client::header(&arrival, "location");
    assert!(page.starts_with("/maze/"), "{page}");
    assert_eq!(browser.get(page).status(), 200);
}
