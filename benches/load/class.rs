//! A class presses Try or Hand in at once, beside a table in play.

use std::time::{Duration, Instant};
use std::{fs, thread};

use podhradi_ludo::Ludo;
use serde_json::json;

use crate::client::Client;
use crate::process::Server;
use crate::table::Table;
use crate::{data_folder, keep_moving, ms, percentile, pupils};

const PUPILS: usize = 30;
const TUTORIAL: &str = include_str!("../../crates/pages/guides/bot-tutorial.md");
const GAP: Duration = Duration::from_millis(50);

const ENDLESS: [(&str, &str); 2] = [
    (
        "in choose",
        "def choose(position, moves):\n    while True: pass",
    ),
    ("at the top level", "while True: pass"),
];

/// The resident KiB of a process and of all its descendants, and how many those are.
fn memory(process: &str) -> (u64, usize) {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let resident: Option<u64> = status.lines().find_map(|line| {
        line.strip_prefix("VmRSS:")?
            .trim()
            .strip_suffix(" kB")?
            .parse()
            .ok()
    });
    let threads = fs::read_dir(format!("/proc/{process}/task"))
        .into_iter()
        .flatten()
        .flatten();
    let children: String = threads
        .filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok())
        .collect();
    let add = |sum: (u64, usize), child: (u64, usize)| (sum.0 + child.0, sum.1 + child.1 + 1);
    (children.split_whitespace().map(memory)).fold((resident.unwrap_or(0), 0), add)
}

/// One more than the class, for the endless loop.
fn enrol(server: &Server) -> Vec<Client> {
    let mut host = Client::host(server);
    host.post("/people/invite", "");
    let page = host.get("/people").into_body();
    let link = page
        .split(r#"value="https://games.test"#)
        .nth(1)
        .unwrap()
        .split('"')
        .next()
        .unwrap();
    let join = |number| {
        let mut pupil = Client::stranger(server);
        assert_eq!(
            pupil
                .post(link, &format!("name=Pupil{number}&pawn=1"))
                .status(),
            303
        );
        pupil
    };
    (0..=PUPILS).map(join).collect()
}

/// The tutorial's last bot for a game, in Python.
fn tutorial_bot(game: &str) -> &'static str {
    let index = if game == "ludo" { 4 } else { 6 };
    let from_fence = TUTORIAL.split("```python").nth(index).unwrap();
    from_fence.split("```").next().unwrap()
}

/// `None` once the card has its result.
fn games_played(card: &str) -> Option<&str> {
    let (_, rest) = card.split_once(r#"<progress value=""#)?;
    rest.split('"').next()
}

/// What a pupil asks for.
#[derive(Clone, Copy)]
struct Press {
    game: &'static str,
    button: &'static str,
    source: &'static str,
}

/// What they saw.
struct Seen {
    first_figure: Duration,
    figures: usize,
    end: Duration,
    card: String,
}

impl Press {
    fn follow(self, mut pupil: Client) -> Seen {
        let (game, start) = (self.game, Instant::now());
        let opponent = if game == "ludo" { "leader" } else { "greedy" };
        let attempt = json!({ "extension": "py", "source": self.source, "rules": "classic", "opponent": opponent });
        let answer = pupil.post_json(&format!("/class/{game}/{}", self.button), &attempt);
        assert_eq!(answer.status(), 200, "{}", answer.body());
        let (mut card, mut figures) = (answer.into_body(), Vec::new());
        while card.contains("data-pending") {
            assert!(start.elapsed() < Duration::from_secs(300), "{card}");
            thread::sleep(Duration::from_millis(250));
            let next = pupil.get(&format!("/class/{game}/live")).into_body();
            if games_played(&next) != games_played(&card) {
                figures.push(start.elapsed());
            }
            card = next;
        }
        Seen {
            first_figure: figures.first().copied().unwrap_or(start.elapsed()),
            figures: figures.len(),
            end: start.elapsed(),
            card,
        }
    }

    async fn by(self, pupils: &[Client], beside: &str, server: &Server, sync: Duration) {
        let mut table = Some(Table::<Ludo>::open(server, "preset=classic", 40).await);
        let follow = |pupil: Client| thread::spawn(move || self.follow(pupil));
        let followers: Vec<_> = pupils.iter().cloned().map(follow).collect();
        let (mut delays, mut peak) = (Vec::new(), (0, 0));
        while delays.is_empty() || !followers.iter().all(thread::JoinHandle::is_finished) {
            let table = match table.take() {
                Some(table) => table,
                None => Table::<Ludo>::open(server, "preset=classic", 40).await,
            };
            let moving = tokio::spawn(keep_moving(table, Instant::now(), GAP, 60));
            while !moving.is_finished() {
                let process = server.child.id().to_string();
                let now = tokio::task::spawn_blocking(move || memory(&process));
                peak = peak.max(now.await.unwrap());
                tokio::time::sleep(10 * GAP).await;
            }
            delays.extend(moving.await.unwrap());
        }
        let seen: Vec<_> = (followers
            .into_iter()
            .map(|follower| follower.join().unwrap()))
        .collect();
        for Seen { card, .. } in &seen {
            assert!(
                card.contains("Your bot won") || card.contains("Handed in as"),
                "{card}"
            );
        }
        let latest =
            |time: fn(&Seen) -> Duration| seen.iter().map(time).max().unwrap().as_secs_f64();
        println!(
            "{} × {} in {}{beside}: all have seen a first figure after {:.1} s, and the last of {} or more after {:.1} s",
            pupils.len(),
            self.button,
            self.game,
            latest(|seen| seen.first_figure),
            seen.iter().map(|seen| seen.figures).min().unwrap(),
            latest(|seen| seen.end),
        );
        let [median, slow, worst] = [0.5, 0.99, 1.0].map(|part| percentile(&mut delays, part));
        println!(
            "  a table's {} moves: median {:.1} ms ({:.1} bare syncs), 99% {:.1} ms, worst {:.1} ms; peak {} MiB with {} bots running",
            delays.len(),
            ms(median),
            median.div_duration_f64(sync),
            ms(slow),
            ms(worst),
            peak.0 >> 10,
            peak.1,
        );
    }
}

pub async fn rush(sync: Duration) {
    let data = data_folder();
    let server = &Server::start(data.path(), &["--public-url", "https://games.test"]);
    let mut class = enrol(server);
    let mut looper = class.pop().unwrap();
    // The workshop is open before anybody presses a button in it.
    looper.get("/class/ludo");
    let press = |game, button| Press {
        game,
        button,
        source: tutorial_bot(game),
    };
    let (try_out, one) = (press("ludo", "try"), &class[..1]);
    try_out.by(one, "", server, sync).await;
    for (place, source) in ENDLESS {
        pupils::press(&mut looper, "try", "py", source, "classic");
        try_out
            .by(
                one,
                &format!(", beside an endless loop {place}"),
                server,
                sync,
            )
            .await;
        pupils::result(&mut looper);
    }
    for press in [try_out, press("labyrinth", "try"), press("ludo", "hand-in")] {
        press.by(&class, "", server, sync).await;
    }
    let form = "rules=classic&seats=2&games=100&player-leader=on";
    let mut host = Client::host(server);
    assert_eq!(host.post("/class/ludo/rounds", form).status(), 303);
    pupils::poll(&mut host, "/class/rounds/1", |page| page.contains("<table"));
    pupils::press(&mut looper, "try", "py", ENDLESS[1].1, "classic");
    try_out
        .by(&class, ", beside a round and an endless loop", server, sync)
        .await;
}
