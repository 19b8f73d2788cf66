//! Thirty pupils press Try at once, beside a table in play.

use std::time::{Duration, Instant};
use std::{fs, thread};

use podhradi_ludo::Ludo;

use crate::client::Client;
use crate::process::Server;
use crate::table::Table;
use crate::{data_folder, keep_moving, ms, percentile, pupils};

const PUPILS: usize = 30;
const TUTORIAL: &str = include_str!("../../crates/pages/guides/bot-tutorial.md");
const GAP: Duration = Duration::from_millis(50);

/// The resident KiB of a process and of all its descendants.
fn memory(process: &str) -> u64 {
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
    resident.unwrap_or(0) + children.split_whitespace().map(memory).sum::<u64>()
}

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
    (0..PUPILS).map(join).collect()
}

/// Follows a Try as the page does. Gives the places in the line that were shown, and when it ended.
fn follow(mut pupil: Client, first_card: &str) -> (Vec<usize>, Instant) {
    let mut places = Vec::new();
    let mut card = first_card.to_owned();
    while card.contains("data-pending") {
        let number: Option<usize> = card
            .split("Number ")
            .nth(1)
            .and_then(|rest| rest.split(' ').next()?.parse().ok());
        places.extend(number.or(card.contains("You are next").then_some(1)));
        thread::sleep(Duration::from_millis(300));
        card = pupil.get("/class/ludo/live").into_body();
    }
    assert!(
        pupils::result(&mut pupil).contains("Your bot won"),
        "{card}"
    );
    (places, Instant::now())
}

/// Each runs the tutorial's last Ludo bot, in Python.
pub async fn rush(sync: Duration) {
    let (fence, extension) = ("```python", "py");
    let source = TUTORIAL
        .split(fence)
        .nth(4)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    let data = data_folder();
    let server = Server::start(data.path(), &["--public-url", "https://games.test"]);
    let (class, start) = (enrol(&server), Instant::now());
    let press = |mut pupil: Client| {
        let (status, card) = pupils::press(&mut pupil, "try", extension, source, "classic");
        assert_eq!(status, 200, "{card}");
        thread::spawn(move || follow(pupil, &card))
    };
    let followers: Vec<_> = class.into_iter().map(press).collect();
    let (mut delays, mut peak) = (Vec::new(), 0);
    while !followers.iter().all(thread::JoinHandle::is_finished) {
        let table = Table::<Ludo>::open(&server, "preset=classic", 40).await;
        let moving = tokio::spawn(keep_moving(table, Instant::now(), GAP, 100));
        while !moving.is_finished() {
            peak = peak.max(memory(&server.child.id().to_string()));
            tokio::time::sleep(GAP).await;
        }
        delays.extend(moving.await.unwrap());
    }
    let (places, ends): (Vec<_>, Vec<_>) = followers
        .into_iter()
        .map(|follower| follower.join().unwrap())
        .unzip();
    assert!(
        places
            .iter()
            .all(|seen| seen.is_sorted_by(|earlier, later| earlier >= later)),
        "somebody fell back: {places:?}"
    );
    let [median, slow] = [0.5, 0.99].map(|part| percentile(&mut delays, part));
    println!(
        "{PUPILS} pupils try a .{extension} bot at once: the first is served after {:.1} s, and the last, from place {}, after {:.1} s",
        (ends[0] - start).as_secs_f64(),
        places[PUPILS - 1][0],
        (ends[PUPILS - 1] - start).as_secs_f64(),
    );
    println!(
        "a table's {} moves meanwhile: median {:.1} ms ({:.1} bare syncs), 99% {:.1} ms; all processes peak at {} MiB",
        delays.len(),
        ms(median),
        median.div_duration_f64(sync),
        ms(slow),
        peak >> 10,
    );
}
