//! On every address, a member gets no byte of another's things or the host's, and changes none.

use std::collections::BTreeSet;

use podhradi_app::{Audience, addresses};
use rusqlite::Connection;
use serde_json::json;

use crate::belongings::{MARK, make_class_work, make_things};
use crate::client::{Client, header};
use crate::household::{Household, between, code_on};

/// Every row of every table, as text.
pub fn rows(database: &Connection) -> BTreeSet<String> {
    let tables = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'";
    let mut tables = database.prepare(tables).unwrap();
    let mut rows = BTreeSet::new();
    for table in tables
        .query_map([], |row| row.get::<_, String>(0))
        .unwrap()
        .map(Result::unwrap)
    {
        let mut all = database.prepare(&format!("SELECT * FROM {table}")).unwrap();
        let texts = all
            .query_map([], |row| Ok(format!("{table} {row:?}")))
            .unwrap();
        rows.extend(texts.map(Result::unwrap));
    }
    rows
}

/// `address` with `id` in place of each parameter.
fn filled(address: &str, id: &str) -> String {
    let parts = address
        .split('/')
        .map(|part| if part.starts_with('{') { id } else { part });
    parts.collect::<Vec<_>>().join("/")
}

/// Asks in each way that some handler understands, and follows where that leads.
fn answers(client: &Client, path: &str, id: &str) -> Vec<(u16, String)> {
    let fields =
        format!("id={id}&person={id}&owner={id}&design={id}&everybody=true&cursor=0&name=Bob");
    let json = json!({
        "revision": 0, "walls": "solid", "change": {"rename": "Bob"}, "moves": ">", "hint": false,
    });
    let responses = [
        client.clone().get(path),
        client.clone().get(&format!("{path}?{fields}")),
        client.clone().post(path, &fields),
        client.clone().post_json(path, &json),
    ];
    let bytes = |response: ureq::http::Response<String>| {
        let mut sent = format!("{:?}{}", response.headers(), response.body());
        if response.status().is_redirection() {
            sent += client.clone().get(header(&response, "location")).body();
        }
        (response.status().as_u16(), sent)
    };
    responses.map(bytes).into()
}

fn walk_every_address(is_member: bool) {
    let mut home = Household::invited();
    let mut ada = home.join("Ada");
    let mut ids = [make_things(&mut home.host), make_things(&mut ada)].concat();
    make_class_work(&mut home.host, &mut ada);
    let mut secrets = ids.clone();
    secrets.extend([
        MARK.to_owned(),
        home.server.key().unwrap().to_owned(),
        home.link().replace("/join/", ""),
        code_on(home.host.get("/people").body()),
        code_on(ada.get("/me").body()),
    ]);
    let cookies = ada
        .cookies
        .iter()
        .map(|cookie| between(cookie, "=", ";").to_owned());
    secrets.extend(cookies);
    // People, and whatever else is numbered.
    ids.extend(["0", "1", "2"].map(str::to_owned));
    let before = rows(&home.database());
    let asker = if is_member {
        home.join("Bob")
    } else {
        home.stranger()
    };

    let addresses = addresses();
    let is_open_to = |audience: Audience| {
        audience == Audience::Everyone || is_member && audience == Audience::Members
    };
    for (address, audience) in addresses
        .iter()
        .filter(|(address, _)| address != "/me/leave")
    {
        let is_open =
            (addresses.iter()).any(|(same, audience)| same == address && is_open_to(*audience));
        // A game's address is the link that its players hand out. `secrets.rs` watches its cards.
        let is_link = *audience == Audience::Everyone && address.contains("/game/{id}");
        let tried = if address.contains('{') && is_open {
            &ids[..]
        } else {
            &ids[ids.len() - 2..][..1]
        };
        for id in tried {
            let path = filled(address, id);
            for (status, sent) in answers(&asker, &path, id) {
                assert!(is_open || status == 403, "{path} answers {status}");
                assert!(status < 500, "{path} fails with {sent}");
                let is_known = |secret: &&String| *secret == id || is_link && *secret == MARK;
                for secret in secrets.iter().filter(|secret| !is_known(secret)) {
                    assert!(!sent.contains(secret), "{path} gives away {secret}");
                }
            }
        }
    }
    let after = rows(&home.database());
    let changed: Vec<_> = before.difference(&after).collect();
    assert!(changed.is_empty(), "{changed:?}");
    assert_eq!(asker.clone().get("/").status().is_success(), is_member);
}

#[test]
fn a_member_reaches_nothing_of_anothers_or_the_hosts() {
    walk_every_address(true);
}

#[test]
fn a_guest_reaches_nothing_but_a_game_by_its_link() {
    walk_every_address(false);
}
