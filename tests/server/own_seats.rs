//! A seat belongs to a person, not to a screen.

use serde_json::{Value, json};

use crate::client::{Client, header};
use crate::household::{Household, between, code_on};
use crate::results::{SURE_WIN, finish, record};
use crate::socket::Socket;

const SECRET_CARDS: &str = "cards=secret";

pub fn assign(seat: usize, occupant: &str) -> Value {
    json!({"type": "assign", "seat": seat, "occupant": occupant})
}

fn names(socket: &Socket) -> Vec<&str> {
    let names = socket.regions["players"].split(r#"class="name">"#).skip(1);
    names.map(|name| name.split('<').next().unwrap()).collect()
}

fn may_move(client: &mut Client, game: &str) -> bool {
    Socket::join(client, game).regions["status"].contains("mine")
}

#[test]
fn a_child_plays_her_seat_on_her_phone_and_on_the_laptop_wherever_the_game_began() {
    let mut home = Household::invited();
    let (mut ada, mut bara) = (home.join("Ada"), home.join("Bára"));
    let laptop = &mut home.host;
    let typed = laptop.new_game("labyrinth", "seat0=here&name0=ada&seat1=here&name1=Bára");
    assert!(may_move(laptop, &typed) && may_move(&mut ada, &typed));
    assert!(!may_move(&mut bara, &typed));

    let hers = ada.new_game("labyrinth", "");
    assert!(!may_move(laptop, &hers));
    let status = &Socket::join(laptop, &hers).regions["status"];
    assert!(!status.contains("lost the connection"), "{status}");
    laptop.post("/me", "person=1");
    let picked = laptop.new_game("labyrinth", "");
    for game in [hers, picked] {
        let first = json!({"type": "choose", "choice": 0});
        for device in [&mut *laptop, &mut ada] {
            Socket::join(device, &game).command(first.clone()).unwrap();
        }
    }
}

#[test]
fn a_seat_on_a_members_own_device_shows_no_card_on_the_laptop() {
    let mut home = Household::invited();
    let mut ada = home.join("Ada");
    let form = format!("seat0=member:1&seat1=computer:easy&{SECRET_CARDS}");
    let game = home.host.new_game("labyrinth", &form);
    let shows_card = |client| Socket::join(client, &game).regions["controls"].contains("data-card");
    assert!(shows_card(&mut ada) && !shows_card(&mut home.host));
}

#[test]
fn a_guest_who_joins_or_signs_in_keeps_their_seats_and_their_wins() {
    let mut home = Household::invited();
    let code = code_on(home.join("Cyril").get("/me").body());
    for (way_in, form, name) in [
        (home.link(), "name=Ada&pawn=0".to_owned(), "Ada"),
        ("/join".to_owned(), format!("code={code}"), "Cyril"),
    ] {
        let seats = format!("seat0=free&seat1=computer:level-1&{SURE_WIN}");
        let [won, open] = [(); 2].map(|()| home.host.new_game("ludo", &seats));
        let mut phone = home.stranger();
        let [_, mut tab] = [&won, &open].map(|game| {
            let mut socket = Socket::join(&mut phone, game);
            socket.sit(0, &name.to_lowercase());
            socket
        });
        let instant = json!({"type": "adjust", "pace": "instant"});
        Socket::join(&mut home.host, &won).command(instant).unwrap();
        finish(&mut phone, &won);

        assert_eq!(phone.post(&way_in, &form).status(), 303);
        assert!(!phone.get("/me").body().contains("/me/guest-games"));
        while tab.next().unwrap()["type"] != "gone" {}
        assert!(phone.get("/").body().contains(&open) && may_move(&mut phone, &open));
        assert_eq!(names(&Socket::join(&mut phone, &open)), [name, "Chick"]);
        assert_eq!(record(&home, &won), format!("{name} won, level-1"));
    }
}

#[test]
fn whoever_signs_in_after_a_guest_gets_only_the_games_that_they_call_their_own() {
    let mut home = Household::invited();
    let mut computer = home.stranger();
    let seats = format!("seat0=free&seat1=computer:level-1&{SURE_WIN}");
    let [won, open, deleted, bos] = ["Ada", "ADA", "Ada", "Bo"].map(|name| {
        let game = home.host.new_game("ludo", &seats);
        let instant = json!({"type": "adjust", "pace": "instant"});
        Socket::join(&mut home.host, &game)
            .command(instant)
            .unwrap();
        Socket::join(&mut computer, &game).sit(0, name);
        game
    });
    finish(&mut computer, &won);
    finish(&mut computer, &deleted);
    home.host.post(&format!("{deleted}/delete"), "");

    let link = format!("{}?next={open}", home.link());
    let joined = computer.post(&link, "name=Adéla&pawn=0");
    let welcome = computer.get(header(&joined, "location")).into_body();
    let question = between(&welcome, r#"button primary large" href=""#, "\"");
    let page = computer.get(question).into_body();
    for shown in ["2 games", "Bo", "No name"] {
        assert!(page.contains(shown), "{shown}");
    }
    assert!(!may_move(&mut computer, &open) && home.count("results WHERE person = 1") == 0);
    assert!(computer.get("/me").body().contains("/me/guest-games"));

    computer.post(question, "name=Ada");
    assert!(may_move(&mut computer, &open) && !may_move(&mut computer, &bos));
    assert_eq!(record(&home, &won), "Adéla won, level-1");
    assert_eq!(home.count("results WHERE person = 1"), 1);
    computer.post(question, "name=");
    assert_eq!(home.count("results WHERE person = 1"), 2);

    computer.post(question, "name=Bo");
    assert_eq!(header(&computer.get(question), "location"), open);
}

#[test]
fn a_removed_persons_seat_is_free_at_once_and_in_the_rematch() {
    let mut home = Household::invited();
    home.join("Ada");
    let game = home.host.new_game("ludo", "seat0=member:1&seat1=here");
    let mut socket = Socket::join(&mut home.host, &game);
    home.host.post("/people/1/remove", "");
    socket.wait_for("status", "waiting for a guest");
    let rematch = home.host.post(&format!("{game}/rematch"), "");
    for game in [&game, header(&rematch, "location")] {
        assert!(!home.host.get(game).body().contains("Ada"));
        Socket::join(&mut home.stranger(), game).sit(0, "Eva");
    }
}

#[test]
fn a_seat_goes_by_its_persons_present_name_and_chosen_colour() {
    let mut home = Household::invited();
    let (mut ada, host) = (home.join("Ada"), &mut home.host);
    host.post("/people", "name=Bo&pawn=4");
    let game = host.new_game("ludo", "seat0=member:1&name0=Bo&seat1=here&name1=Eva");
    let page = host.get(&game).into_body();
    assert!(
        page.contains(r#"class="seat-0-is-1 seat-1-is-0""#),
        "Ada chose blue"
    );
    let mut socket = Socket::join(host, &game);
    assert_eq!(names(&socket), ["Ada", "Eva"]);

    host.post("/people/1/rename", "name=Adéla&pawn=1");
    socket.wait_for("players", "Adéla");
    assert!(ada.get("/").body().contains("Adéla") && !ada.get("/").body().contains("Ada<"));
    socket.command(assign(1, "member:2")).unwrap();
    assert_eq!(names(&socket), ["Adéla", "Bo"]);
    assert!(host.get(&game).body().contains("seat-1-is-4"));
    assert!(
        socket
            .refusal(assign(0, "member:2"))
            .contains("already has a seat")
    );
    socket.command(assign(0, "computer:level-3")).unwrap();
    assert_eq!(names(&socket), ["Fox", "Bo"]);
}

#[test]
fn whoever_runs_a_table_has_no_way_to_a_siblings_card() {
    let mut home = Household::invited();
    let (mut ada, mut bara) = (home.join("Ada"), home.join("Bára"));
    let game = ada.new_game(
        "labyrinth",
        &format!("seat0=here&seat1=free&{SECRET_CARDS}"),
    );
    Socket::join(&mut bara, &game).sit(1, "Bára");
    let mut runner = Socket::join(&mut ada, &game);
    let rename = json!({"type": "assign", "seat": 1, "name": "Ada"});
    assert!(runner.refusal(rename).contains("cannot rename"));
    for stand_in in ["computer:easy", "computer:greedy", "computer:easy"] {
        for way in ["here", "free"] {
            assert!(runner.refusal(assign(1, way)).contains("cards stay secret"));
        }
        assert_eq!(ada.get(&format!("{game}/save")).status(), 403);
        assert_eq!(
            ada.post(&format!("{game}/branch"), "cursor=0").status(),
            403
        );
        runner.command(assign(1, stand_in)).unwrap();
        let _ = Socket::join(&mut bara, &game).command(json!({"type": "acknowledge", "seat": 1}));
    }
    let mut host = Socket::join(&mut home.host, &game);
    host.command(assign(1, "member:2")).unwrap();
    assert!(Socket::join(&mut bara, &game).regions["controls"].contains("data-card"));
}

#[test]
fn without_secret_cards_whoever_runs_a_table_can_free_or_take_any_seat() {
    let mut home = Household::invited();
    let (mut ada, mut bara) = (home.join("Ada"), home.join("Bára"));
    for (kind, cards) in [("ludo", ""), ("labyrinth", "&cards=open")] {
        let game = ada.new_game(kind, &format!("seat0=here&seat1=free{cards}"));
        Socket::join(&mut home.stranger(), &game).sit(1, "Eva");
        let mut runner = Socket::join(&mut ada, &game);
        let seats = &runner.regions["seats"];
        assert!(!seats.contains("secret") && seats.matches(r#"value="free""#).count() == 2);
        runner.command(assign(1, "free")).unwrap();
        let mut sibling = Socket::join(&mut bara, &game);
        sibling.sit(1, "Bára");
        runner.command(assign(1, "here")).unwrap();
        sibling.wait_for("notice", "given to someone else");
        assert!(!names(&runner).contains(&"Bára"));
    }
}

#[test]
fn computer_players_go_by_their_own_names_also_through_a_save() {
    let mut home = Household::invited();
    let host = &mut home.host;
    let form = "seat0=here&seat1=computer:level-2&seat2=computer:level-3&seat3=computer:level-2";
    let game = host.new_game("ludo", form);
    let save = host.get(&format!("{game}/save")).into_body();
    let loaded = header(&host.post("/ludo/load", &save), "location").to_owned();
    for game in [game, loaded] {
        let mut socket = Socket::join(host, &game);
        assert_eq!(names(&socket), ["Red", "Rabbit 1", "Fox", "Rabbit 2"]);
        socket.command(assign(1, "computer:hunter")).unwrap();
        assert_eq!(names(&socket), ["Red", "Hunter", "Fox", "Rabbit"]);
    }
    let game = host.new_game(
        "ludo",
        &format!("seat0=computer:level-3&seat1=here&{SURE_WIN}"),
    );
    assert!(finish(host, &game).regions["status"].contains("Fox wins!"));
    assert!(host.get("/").body().contains("won by Fox"));
}

#[test]
fn each_game_lists_the_animals_first_and_explains_the_other_computer_players() {
    let mut home = Household::invited();
    for (game, dragon) in [("ludo", "champion"), ("labyrinth", "expert")] {
        for language in ["en", "cs"] {
            let host = &mut home.host;
            host.post("/preferences", &format!("name=language&value={language}"));
            let page = host.get(&format!("/{game}")).into_body();
            let list = crate::household::between(&page, r#"<select name="seat1""#, "</select>");
            let options: Vec<_> = list.split(r#"value="computer:"#).skip(1).collect();
            let (animals, others) = options.split_at(5);
            assert!(animals.iter().all(|option| option.starts_with("level-")));
            assert!(
                others
                    .iter()
                    .all(|it| it.contains(": ") && !it.starts_with(dragon))
            );
        }
    }
}
