//! Many tables on loopback: how long a move takes to reach the other players.
//!
//! `cargo bench --bench load` runs the whole series, `-- TABLES MOVES_A_SECOND SECONDS` one load,
//! and `-- heavy` one table beside each of the heaviest jobs.
//! `-- class` has a class press Try and Hand in beside a table, an endless loop and a round.
//! The players run in this process, so they share the machine with the server.

mod class;
#[path = "../../tests/server/client.rs"]
mod client;
mod heavy;
mod long_save;
#[path = "../../tests/server/process.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod process;
#[path = "../../tests/server/pupils.rs"]
mod pupils;
#[path = "../../tests/server/socket.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod socket;
mod table;
#[path = "../../tests/support/waiting.rs"]
mod waiting;

use std::io::Write;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use podhradi_game::{Chance, SaveFormat};
use podhradi_labyrinth::Labyrinth;
use podhradi_ludo::Ludo;
use tokio::task::JoinSet;

use client::Client;
use process::Server;
use table::Table;

const TARGET: Duration = Duration::from_millis(50);

fn percentile(times: &mut [Duration], part: f64) -> Duration {
    times.sort();
    times[((times.len() - 1) as f64 * part) as usize]
}

fn ms(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

/// On the disk that the build is on, since a temporary folder may be memory that never syncs.
fn data_folder() -> tempfile::TempDir {
    tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
}

/// The peer: the least that a durable move could cost here.
fn bare_sync(folder: &Path) -> Duration {
    let mut file = tempfile::tempfile_in(folder).unwrap();
    let mut times: Vec<_> = (0..200)
        .map(|_| {
            let start = Instant::now();
            file.write_all(&[0; 4096])
                .and_then(|()| file.sync_data())
                .unwrap();
            start.elapsed()
        })
        .collect();
    percentile(&mut times, 0.5)
}

fn peak_memory(server: &Server) -> String {
    let status =
        std::fs::read_to_string(format!("/proc/{}/status", server.child.id())).unwrap_or_default();
    let kib = status.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?
            .trim()
            .strip_suffix(" kB")?
            .parse::<u64>()
            .ok()
    });
    kib.map_or("unknown".to_owned(), |kib| format!("{} MiB", kib >> 10))
}

/// Each move's delay counts from when it was due, so a server that falls behind cannot hide it.
async fn keep_moving<G: SaveFormat>(
    mut table: Table<G>,
    first: Instant,
    gap: Duration,
    moves: u32,
) -> Vec<Duration> {
    let mut delays = Vec::new();
    for due in (0..moves).map(|count| first + gap * count) {
        tokio::time::sleep_until(due.into()).await;
        if !table.step().await {
            break;
        }
        delays.push(due.elapsed());
    }
    // Leaving is an event too, and it should not fall into another table's measurement.
    tokio::time::sleep(gap).await;
    delays
}

/// Returns the 99th percentile.
async fn load(tables: usize, rate: u32, seconds: u32, sync: Duration) -> Duration {
    let data = data_folder();
    let server = Server::start(data.path(), &["--share"]);
    let (mut ludo, mut labyrinth) = (Vec::new(), Vec::new());
    for _ in 0..tables / 2 {
        ludo.push(Table::<Ludo>::open(&server, "preset=classic", 40).await);
        labyrinth.push(Table::<Labyrinth>::open(&server, "rules=classic", 0).await);
    }
    let (start, gap) = (Instant::now(), Duration::from_secs(1) / rate);
    let mut chance = Chance::new(1);
    let mut first = || start + gap.mul_f64(chance.fraction());
    let mut running = JoinSet::new();
    for (ludo, labyrinth) in ludo.into_iter().zip(labyrinth) {
        running.spawn(keep_moving(ludo, first(), gap, rate * seconds));
        running.spawn(keep_moving(labyrinth, first(), gap, rate * seconds));
    }
    let mut delays = running.join_all().await.concat();
    let [median, slow, worst] = [0.5, 0.99, 1.0].map(|part| percentile(&mut delays, part));
    println!(
        "{tables} tables, {rate} a second, {} moves: median {:.1} ms ({:.1} bare syncs), 99% {:.1} ms, worst {:.1} ms, server peak {}",
        delays.len(),
        ms(median),
        median.div_duration_f64(sync),
        ms(slow),
        ms(worst),
        peak_memory(&server),
    );
    slow
}

async fn long_game() {
    let data = data_folder();
    let server = Server::start(data.path(), &["--share"]);
    let mut table = Table::<Labyrinth>::open(&server, "rules=classic", 0).await;
    let mut times = Vec::new();
    let mut start = Instant::now();
    while times.len() < 5000 && table.step().await {
        times.push(std::mem::replace(&mut start, Instant::now()).elapsed());
    }
    let steps = times.len();
    let (early, late) = (
        percentile(&mut times[..300], 0.5),
        percentile(&mut times[steps - 300..], 0.5),
    );
    println!(
        "one game of {steps} moves: median {:.2} ms in its first 300, {:.2} ms in its last",
        ms(early),
        ms(late)
    );
}

async fn beside_heavy_jobs() {
    let data = data_folder();
    let server = Server::start(data.path(), &["--public-url", "https://games.test"]);
    let mut host = Client::host(&server);
    let long_save = Arc::<str>::from(long_save::long_save(&mut host));
    let mut quiet = None;
    for (name, people, job) in heavy::JOBS {
        let table = Table::<Labyrinth>::open(&server, "rules=classic", 0).await;
        let stop = Arc::new(AtomicBool::new(false));
        let start = |_| {
            let bench = heavy::Bench {
                host: host.clone(),
                long_save: long_save.clone(),
                stop: stop.clone(),
            };
            std::thread::spawn(move || job(bench))
        };
        let workers: Vec<_> = (0..people).map(start).collect();
        let mut delays = keep_moving(table, Instant::now(), Duration::from_millis(50), 300).await;
        stop.store(true, Ordering::Relaxed);
        let rounds: usize = workers
            .into_iter()
            .map(|worker| worker.join().unwrap())
            .sum();
        let [median, slow, worst] = [0.5, 0.99, 1.0].map(|part| percentile(&mut delays, part));
        println!(
            "beside {name} ({rounds} times): median {:.1} ms ({:.1} of a quiet move), 99% {:.1} ms, worst {:.1} ms, server peak {}",
            ms(median),
            median.div_duration_f64(*quiet.get_or_insert(median)),
            ms(slow),
            ms(worst),
            peak_memory(&server),
        );
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(16_384).unwrap();
    let sync = bare_sync(data_folder().path());
    println!("a bare 4 KiB write and sync: median {:.2} ms", ms(sync));
    if std::env::args().any(|word| word == "class") {
        return class::rush(sync).await;
    }
    let numbers: Vec<u32> = std::env::args()
        .filter_map(|word| word.parse().ok())
        .collect();
    if let [tables, rate, seconds] = numbers[..] {
        load(tables as usize, rate, seconds, sync).await;
        return;
    }
    beside_heavy_jobs().await;
    if std::env::args().any(|word| word == "heavy") {
        return;
    }
    long_game().await;
    load(50, 1, 20, sync).await;
    load(500, 1, 30, sync).await;
    for rate in 2..=10 {
        if load(500, rate, 8, sync).await > TARGET {
            break;
        }
    }
}
