//! The channels of pages that follow the class.

use crate::household::Household;
use crate::league::{finished, start};
use crate::socket::Socket;
use crate::workshop::{LAST, hand_in};

fn markup(socket: &mut Socket) -> String {
    socket.news()["markup"].as_str().unwrap().to_owned()
}

#[test]
fn a_channel_tells_a_pupil_of_a_board_only_once_it_is_offered() {
    let mut home = Household::invited();
    let [mut ada, bo] = ["Ada", "Bo"].map(|name| home.join(name));
    let mut sockets = ["/class/live", "/class/ludo/live"].map(|it| Socket::open(&bo, it).unwrap());
    ada.post("/class/boards", "name=hush&rules=track%3D20");
    for socket in &mut sockets {
        socket.catch_up();
        assert!(socket.received.contains("markup") && !socket.received.contains("hush"));
    }
    home.host.post("/class/boards/1/offer", "");
    for socket in &mut sockets {
        assert!(markup(socket).contains("hush"));
    }
}

#[test]
fn a_channel_is_refused_to_whom_its_page_is() {
    let mut home = Household::invited();
    let ada = home.join("Ada");
    for address in [
        "/class/ludo/desk/live",
        "/class/projector/live",
        "/class/rounds/1/show",
        "/people/live",
        "/tournament/1/live",
    ] {
        assert_eq!(Socket::open(&ada, address).err(), Some(403), "{address}");
    }
    assert_eq!(
        Socket::open(&home.stranger(), "/class/live").err(),
        Some(403)
    );
}

#[test]
fn a_channel_ends_when_its_member_is_no_longer_at_that_browser() {
    let mut home = Household::invited();
    let mut pupils = ["Ada", "Bo", "Cy"].map(|name| home.join(name));
    let mut for_another = Socket::open(&pupils[0], "/class/ludo/live?person=2").unwrap();
    assert_eq!(for_another.news()["type"], "gone");

    let mut sockets = (pupils.each_ref()).map(|it| Socket::open(it, "/class/ludo/live").unwrap());
    sockets.iter_mut().for_each(Socket::catch_up);
    home.host.post("/people/1/remove", "");
    home.host.post("/people/2/renew", "");
    pupils[2].post("/me/leave", "");
    for socket in &mut sockets {
        assert_eq!(socket.news()["type"], "gone");
        assert_eq!(socket.next(), None);
    }
}

#[test]
fn a_table_takes_no_move_from_a_member_who_is_no_longer_at_that_browser() {
    let mut home = Household::invited();
    for (name, address) in [
        ("Ada", "/people/1/remove"),
        ("Bo", "/people/2/renew"),
        ("Cy", "/me/leave"),
    ] {
        let mut pupil = home.join(name);
        let game = pupil.new_game("ludo", "seat0=here&seat1=here");
        let mut table = Socket::join(&mut pupil, &game);
        let asker = if name == "Cy" {
            &mut pupil
        } else {
            &mut home.host
        };
        asker.post(address, "");
        let roll = serde_json::json!({ "type": "roll" });
        assert!(matches!(
            table.command(roll),
            Err(crate::socket::Undone::Closed)
        ));
    }
}

#[test]
fn a_deleted_rounds_channel_ends() {
    let mut home = Household::invited();
    let mut ada = home.join("Ada");
    hand_in(&mut ada, LAST);
    start(&mut home.host, "rules=basic&games=2&player-leader=on");
    finished(&mut home.host, 1);
    let mut socket = Socket::open(&ada, "/class/rounds/1/live").unwrap();
    assert!(markup(&mut socket).contains("Ada"));
    home.host.post("/class/rounds/1/delete", "");
    assert_eq!(socket.news()["type"], "gone");
}

#[test]
fn every_tab_of_a_whole_class_hears_of_a_board() {
    let mut home = Household::invited();
    let pupils: Vec<_> = (0..30)
        .map(|it| home.join(&format!("Pupil {it}")))
        .collect();
    let tabs = ["/class/live", "/class/ludo/live"].repeat(3);
    let mut sockets: Vec<_> = (pupils.iter())
        .flat_map(|pupil| tabs.iter().map(|tab| Socket::open(pupil, tab).unwrap()))
        .collect();
    sockets.iter_mut().for_each(Socket::catch_up);
    home.host
        .post("/class/boards", "name=Moat&rules=track%3D20");
    home.host.post("/class/boards/1/offer", "");
    for socket in &mut sockets {
        assert!(markup(socket).contains("Moat"));
    }
}
