//! A shared server with its door open, and the ways in.

use tempfile::{TempDir, tempdir};
use ureq::http::Response;

use crate::client::{Client, header};
use crate::process::Server;

pub struct Household {
    pub server: Server,
    pub host: Client,
    pub data: TempDir,
}

pub fn between<'a>(text: &'a str, before: &str, after: &str) -> &'a str {
    let (_, rest) = text
        .split_once(before)
        .unwrap_or_else(|| panic!("no {before} in {text}"));
    rest.split(after).next().unwrap()
}

/// The first code on a page, as it is shown.
pub fn code_on(page: &str) -> String {
    between(page, r#"class="secret-code" translate="no">"#, "<").to_owned()
}

impl Household {
    /// Behind a proxy, so that the links do not depend on this machine's network.
    pub fn invited() -> Self {
        let data = tempdir().unwrap();
        let server = Server::start(data.path(), &["--public-url", "https://games.test"]);
        let mut host = Client::host(&server);
        assert_eq!(host.post("/people/invite", "").status(), 204);
        Self { server, host, data }
    }

    pub fn stranger(&self) -> Client {
        Client::stranger(&self.server)
    }

    /// The path of the invitation.
    pub fn link(&mut self) -> String {
        between(
            self.host.get("/people").body(),
            r#"value="https://games.test"#,
            "\"",
        )
        .to_owned()
    }

    /// The first to join is person 1, and so on.
    pub fn join(&mut self, name: &str) -> Client {
        let mut member = self.stranger();
        let joined = member.post(&self.link(), &format!("name={name}&pawn=1"));
        assert_eq!(header(&joined, "location"), "/welcome");
        member
    }

    /// Starts a group with its door open, and has the host work in it. The first is group 1.
    pub fn add_group(&mut self, name: &str) {
        let added = self.host.post("/groups", &format!("name={name}"));
        self.work_in(
            between(header(&added, "location"), "group=", "&")
                .parse()
                .unwrap(),
        );
        assert_eq!(self.host.post("/people/invite", "").status(), 204);
    }

    pub fn work_in(&mut self, group: u32) {
        self.host.headers = vec![("podhradi-group", group.to_string())];
    }

    pub fn paste(&mut self, names: &str) -> Response<String> {
        let form = serde_urlencoded::to_string([("names", names)]).unwrap();
        self.host.post("/people/list", &form)
    }

    /// Kills the server and starts it again. Other clients need its new port.
    pub fn restart(&mut self) {
        self.server.child.kill().unwrap();
        self.server.child.wait().unwrap();
        self.server = Server::start(self.data.path(), &["--public-url", "https://games.test"]);
        self.host = Client::host(&self.server);
    }

    pub fn count(&self, rows: &str) -> u32 {
        let query = format!("SELECT count(*) FROM {rows}");
        (self.database().query_one(&query, [], |row| row.get(0))).unwrap()
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.data.path().join("podhradi.sqlite")).unwrap()
    }
}
