//! The heaviest things that people can do, each repeated until it is told to stop.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use podhradi_game::{Chance, Game, History, Participant, Save, SaveFormat, Turn};
use podhradi_labyrinth::Labyrinth;
use podhradi_ludo::{Draft, Ludo, Preset};
use serde_json::json;

use crate::client::{Client, header};
use crate::socket::Socket;

/// What a job works with.
pub struct Bench {
    pub host: Client,
    pub long_save: Arc<str>,
    pub stop: Arc<AtomicBool>,
}

/// A name, how many people do it at once, and what they do. It returns its rounds.
pub type Job = (&'static str, usize, fn(Bench) -> usize);

pub const JOBS: [Job; 6] = [
    ("nothing", 0, |_| 0),
    ("two designer pages of the heaviest rules", 2, design),
    ("loading and deleting a 4 MiB save", 1, load_and_delete),
    ("dragging that save's replay slider", 1, drag_slider),
    ("four reviews of games under new rules", 4, review),
    ("a guest who sends flat out on 16 sockets", 16, flood),
];

fn repeat(stop: &AtomicBool, mut round: impl FnMut()) -> usize {
    std::iter::from_fn(|| (!stop.load(Relaxed)).then(&mut round)).count()
}

fn design(Bench { mut host, stop, .. }: Bench) -> usize {
    let die: Vec<i8> = (-12..=12).cycle().take(100).collect();
    let rules = format!(
        "track = 96\nplayers = 6\npieces = {:?}\ndie = {die:?}\nenter_on = {:?}\n\
         direction = \"choose\"\nmay_pass = true\nmax_rolls = 1000000",
        ["helicopter"; 8],
        &die[13..25],
    );
    let page = header(&host.post("/ludo/designer/open", &rules), "location").to_owned();
    let forecast = page.replacen("/designer", "/designer/forecast", 1);
    repeat(&stop, || {
        assert_eq!(host.get(&page).status(), 200);
        assert_eq!(host.get(&forecast).status(), 200);
    })
}

fn load(host: &mut Client, save: &str) -> String {
    header(&host.post("/labyrinth/load", save), "location").to_owned()
}

fn load_and_delete(mut bench: Bench) -> usize {
    repeat(&bench.stop, || {
        let host = &mut bench.host;
        let game = load(host, &bench.long_save);
        drop(Socket::join(host, &game));
        assert_eq!(host.post(&format!("{game}/delete"), "").status(), 204);
    })
}

fn drag_slider(mut bench: Bench) -> usize {
    let game = load(&mut bench.host, &bench.long_save);
    let (mut socket, mut chance) = (Socket::join(&mut bench.host, &game), Chance::new(2));
    let steps = socket.cursor as usize;
    repeat(&bench.stop, || {
        let look = json!({"type": "look", "cursor": chance.below(steps)});
        socket.command(look).unwrap();
        socket.received.clear();
    })
}

/// Each is of another wild board, which `champion` must first practise.
fn review(Bench { mut host, stop, .. }: Bench) -> usize {
    static SEED: AtomicU64 = AtomicU64::new(1);
    repeat(&stop, || {
        let seed = SEED.fetch_add(1, Relaxed);
        let setup = Draft::from(Preset::Wild).setup(seed, 4).unwrap();
        let mut history = History::<Ludo>::new(setup, seed).unwrap();
        loop {
            match history.game().turn() {
                Turn::Roll(_) => history.roll(&mut ()).unwrap(),
                Turn::Decide(_) => history.decide(0, &mut ()).unwrap(),
                Turn::Over => break,
            }
        }
        let players = ["Ada", "Bo", "Cyril", "Dana"].map(Participant::person);
        let save = Ludo::write_save(&Save::new(players.to_vec(), history.record()));
        let game = header(&host.post("/ludo/load", &save), "location").to_owned();
        assert_eq!(host.get(&format!("{game}/review")).status(), 200);
    })
}

fn flood(Bench { mut host, stop, .. }: Bench) -> usize {
    let game = host.new_game(Labyrinth::NAME, "seat0=here&seat1=free");
    // What comes from this machine is not slowed, so this comes as if through the proxy.
    host.cookies.clear();
    host.headers
        .push(("x-forwarded-for", "192.0.2.1".to_owned()));
    let mut socket = Socket::join(&mut host, &game);
    let mut looks = [json!(0), json!(null)].into_iter().cycle();
    repeat(&stop, || {
        let _ = socket.command(json!({"type": "look", "cursor": looks.next()}));
        socket.received.clear();
    })
}
