//! Getting in, coming back, and what the host does with the household.

use crate::client::{Client, header};
use crate::household::{Household, between, code_on};
use crate::process::Server;

fn with_code(home: &Household, code: &str) -> (Client, u16) {
    let mut client = home.stranger();
    let status = client.post("/join", &format!("code={code}")).status();
    (client, status.as_u16())
}

#[test]
fn a_stranger_is_asked_for_a_code_and_the_short_one_leads_to_the_invitation() {
    let mut home = Household::invited();
    let asked = home.stranger().get("/scores");
    assert!(asked.status() == 403 && asked.body().contains("enter your code"));

    let code = code_on(home.host.get("/people").body());
    for typed in [
        code.clone(),
        code.to_lowercase().replace('-', "+"),
        code.replace('I', "1"),
    ] {
        let entered = home
            .stranger()
            .post("/join?next=/scores", &format!("code={typed}"));
        assert_eq!(
            header(&entered, "location"),
            home.link() + "?next=%2Fscores"
        );
    }
    let elsewhere = home
        .stranger()
        .post("/join?next=//elsewhere.test", &format!("code={code}"));
    assert_eq!(header(&elsewhere, "location"), home.link());
}

#[test]
fn a_personal_code_brings_a_member_back_on_another_device_and_after_a_restart() {
    let mut home = Household::invited();
    let mut ada = home.join("Ada");
    let code = code_on(ada.get("/welcome").body());
    let (mut elsewhere, status) = with_code(&home, &code);
    assert!(status == 303 && elsewhere.get("/").body().contains("Ada"));

    let mut copied = elsewhere.clone();
    elsewhere.post("/me/leave", "");
    assert_eq!(copied.get("/").status(), 403);

    drop(home.server);
    let server = Server::start(home.data.path(), &["--share"]);
    ada.port = server.port;
    assert_eq!(code_on(ada.get("/me").body()), code);
}

#[test]
fn a_new_code_signs_a_member_out_and_ends_the_old_one() {
    let mut home = Household::invited();
    let mut ada = home.join("Ada");
    let old = code_on(ada.get("/me").body());
    assert_eq!(home.host.post("/people/1/renew", "").status(), 204);
    assert_eq!(ada.get("/").status(), 403);
    assert_eq!(with_code(&home, &old).1, 403);
    let page = home.host.get("/people").into_body();
    let new = code_on(between(&page, r#"id="members""#, "</ul>"));
    assert_eq!(with_code(&home, &new).1, 303);
}

#[test]
fn a_closed_door_keeps_out_newcomers_but_not_members() {
    let mut home = Household::invited();
    let (mut ada, link) = (home.join("Ada"), home.link());
    let short = code_on(home.host.get("/people").body());
    home.host.post("/people/close", "");
    assert_eq!(home.stranger().post(&link, "name=Bo").status(), 403);
    assert_eq!(with_code(&home, &short).1, 403);
    assert_eq!(header(&ada.get(&link), "location"), "/");
    assert_eq!(with_code(&home, &code_on(ada.get("/me").body())).1, 303);

    home.host.post("/people/invite", "");
    assert_ne!(home.link(), link);
}

#[test]
fn guessing_is_cut_short_even_when_the_guess_is_right() {
    let mut home = Household::invited();
    let code = code_on(home.join("Ada").get("/me").body());
    let guess = |address: &str, code: &str| {
        let mut client = home.stranger();
        client.headers.push(("x-forwarded-for", address.to_owned()));
        client.post("/join", &format!("code={code}")).status()
    };
    let answered = (0..100)
        .take_while(|_| guess("192.0.2.1", "wrong") == 403)
        .count();
    assert!((20..30).contains(&answered), "{answered}");
    assert_eq!(guess("192.0.2.1", &code), 429);
    assert_eq!(guess("192.0.2.2", &code), 303);
}

#[test]
fn names_are_needed_distinct_and_stay_text() {
    let mut home = Household::invited();
    let (link, mut member) = (home.link(), home.join("%3Cb%3E+Bo%C5%99ek"));
    for (name, cause) in [
        ("+", "Type a name"),
        ("%E2%80%8B", "Type a name"),
        ("%3Cb%3E+Bo%C5%99ek%E2%80%AE", "already called"),
        ("%3CB%3E++BO%C5%98EK+", "already called"),
        ("%3Cb%3E+Bor%CC%8Cek", "already called"),
        ("%EF%B8%8F%CD%8F%F3%A0%80%A0%E1%A0%8E", "Type a name"),
        ("hostitel", "already called"),
        (&"a".repeat(41), "40 characters"),
    ] {
        let refused = home.stranger().post(&link, &format!("name={name}"));
        assert!(refused.body().contains(cause), "{refused:?}");
    }
    assert!(member.get("/").body().contains("&lt;b&gt; Bořek"));
    home.host.post("/people/1/rename", "name=Bob&pawn=2");
    assert!(member.get("/").body().contains("Bob"));
}

#[test]
fn each_name_at_the_hosts_screen_has_its_own_games_which_go_with_it() {
    let mut home = Household::invited();
    let host = &mut home.host;
    let nameless = host.new_game("ludo", "");
    host.post("/people", "name=Ada");
    host.post("/me", "person=1");
    let adas = host.new_game("ludo", "");
    let page = host.get("/").into_body();
    assert!(page.contains(&adas) && !page.contains(&nameless));
    let all = host.get("/games?everybody=true").into_body();
    assert!(all.contains(&adas) && all.contains(&nameless));

    assert_eq!(host.post("/people/0/remove", "").status(), 404);
    assert_eq!(host.post("/people/1/remove", "").status(), 204);
    assert_eq!(host.get(&adas).status(), 404);
    assert!(host.get("/").body().contains(&nameless));
}

#[test]
fn every_game_can_be_reached_from_the_home_page() {
    let mut home = Household::invited();
    let oldest = home.host.new_game("labyrinth", "");
    let copies = "WITH RECURSIVE copy(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy WHERE n < 520)
        INSERT INTO games (id, kind, rules_version, setup, seed, seating, cursor, position, over, updated)
        SELECT n, kind, rules_version, setup, seed, seating, 0, 0, 0, updated FROM games, copy";
    home.database().execute(copies, []).unwrap();
    for list in ["/", "/labyrinth"] {
        assert!(home.host.get(list).body().contains("All 521 games"));
    }
    assert!(home.host.get("/games").body().contains("/games?page=1"));
    let last = home.host.get("/games?kind=labyrinth&page=99").into_body();
    assert!(last.contains("Page 11 of 11") && last.contains(&oldest));
}

#[test]
fn the_server_sets_the_cookies_of_preferences_for_a_year() {
    let home = Household::invited();
    let mut guest = home.stranger();
    let set = guest.post("/preferences", "name=language&value=cs");
    assert!(header(&set, "set-cookie").contains("Max-Age=31536000"));
    assert!(guest.get("/join").body().contains("Pojďte dál"));
    assert_eq!(
        guest.post("/preferences", "name=device&value=cs").status(),
        400
    );
}
