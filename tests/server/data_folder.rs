//! What the files in the data folder hold, and who can read them.

use std::fs;

use rusqlite::Connection;
use tempfile::tempdir;

use crate::backups::{contents, copies, has, run};
use crate::client::Client;
use crate::process::Server;
use crate::stopping::eventually;

const RELEASED: &str = "tests/fixtures/database-7/podhradi.sqlite";

#[test]
fn soon_after_a_change_the_one_file_has_it_even_while_more_keep_coming() {
    let (data, copy) = (tempdir().unwrap(), tempdir().unwrap());
    let database = data.path().join("podhradi.sqlite");
    let server = Server::start(data.path(), &[]);
    let mut host = Client::host(&server);
    host.post("/people", "name=Adelaide");
    assert!(eventually(|| {
        host.post("/people/1/renew", "");
        has(&fs::read(&database).unwrap(), "Adelaide")
    }));
    let game = host.new_game("ludo", "");
    let log = data.path().join("podhradi.sqlite-wal");
    assert!(eventually(|| log.metadata().unwrap().len() == 0));
    drop(server);

    fs::copy(database, copy.path().join("podhradi.sqlite")).unwrap();
    let server = Server::start(copy.path(), &[]);
    assert_eq!(Client::host(&server).get(&game).status(), 200);
}

#[test]
fn a_backup_that_is_copied_over_the_file_of_a_killed_server_opens_whole() {
    let data = tempdir().unwrap();
    let [database, backup] = ["podhradi.sqlite", "june"].map(|name| data.path().join(name));
    let server = Server::start(data.path(), &[]);
    let mut host = Client::host(&server);
    host.post("/people", "name=Ada");
    run("backup", &backup, data.path()).success();
    host.post("/people", "name=Bo");
    host.new_game("ludo", "");
    drop(server);

    fs::copy(&backup, &database).unwrap();
    drop(Server::start(data.path(), &[]));
    assert_eq!(contents(&database), contents(&backup));

    // The file may still end in the backup's checksum, which no longer holds.
    run("restore", &database, tempdir().unwrap().path()).success();
}

#[test]
fn a_copy_is_kept_before_a_migration_and_only_then() {
    let data = tempdir().unwrap();
    fs::copy(RELEASED, data.path().join("podhradi.sqlite")).unwrap();
    for _ in 0..2 {
        drop(Server::start(data.path(), &[]));
    }
    let [copy] = &copies(data.path())[..] else {
        panic!("one copy is kept");
    };
    assert_eq!(contents(copy), contents(RELEASED.as_ref()));
    let copy = Connection::open(copy).unwrap();
    let version = copy.pragma_query_value(None, "user_version", |row| row.get(0));
    assert_eq!(version, Ok(7));
}

#[cfg(unix)]
#[test]
fn in_a_folder_that_all_can_read_every_file_of_ours_is_private() {
    use std::os::unix::fs::PermissionsExt;

    for earlier in [&[][..], &["podhradi.sqlite", "server-address.txt"]] {
        let data = tempdir().unwrap();
        let open_to_all = || fs::Permissions::from_mode(0o755);
        fs::set_permissions(&data, open_to_all()).unwrap();
        for name in earlier {
            fs::copy(RELEASED, data.path().join(name)).unwrap();
            fs::set_permissions(data.path().join(name), open_to_all()).unwrap();
        }
        let _server = Server::start(data.path(), &["--public-url", "https://games.test"]);
        run("backup", &data.path().join("june"), data.path()).success();
        for file in fs::read_dir(&data).unwrap().map(Result::unwrap) {
            let mode = file.metadata().unwrap().permissions().mode();
            assert_eq!(mode & 0o077, 0, "{file:?}");
        }
    }
}
