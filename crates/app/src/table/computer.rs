//! The task that plays for computer players, and plays forced moves, while anybody is present.

use std::collections::HashMap;
use std::io::{Write, stderr};
use std::sync::Arc;
use std::time::Duration;

use podhradi_arena::{Bot, Cancel, NewGame, Script, ScriptLanguage};
use podhradi_game::{Chance, Seat, Turn};
use podhradi_model::table::ScriptSource;
use podhradi_model::{Refusal, Refused};
use podhradi_pages::table::{Snapshot, TableGame};

use super::play::illegal;
use super::sandboxes::SandboxKey;
use super::tables::{OpenTable, Tables};
use crate::shell::runtime::{Instant, sleep, sleep_until, spawn_blocking};
use crate::token::seed;

/// Time to take in what has happened before the next thing does.
const PAUSE_BEATS: f32 = 1.5;
const RETRY: Duration = Duration::from_secs(3);

/// Who takes the next step, where no person does.
enum NextMover {
    Computer(Seat, String),
    ForcedMove,
}

fn mover<G: TableGame>(snapshot: &Snapshot<G>) -> Option<NextMover> {
    let game = &snapshot.rendered.game;
    let seat = game
        .turn()
        .seat()
        .filter(|_| !snapshot.awaits_consent() && !snapshot.deleted && !snapshot.is_too_long())?;
    let place = &snapshot.seating.places[seat];
    let forced =
        snapshot.seating.plays_forced_moves && !snapshot.rewound && game.decisions().len() == 1;
    match place.computer() {
        Some(name) => Some(NextMover::Computer(seat, name.to_owned())),
        None => (forced && place.player().is_some()).then_some(NextMover::ForcedMove),
    }
}

fn pause<G: TableGame>(snapshot: &Snapshot<G>) -> Duration {
    let beat = Duration::from_millis(snapshot.seating.pace.beat_ms().into());
    beat.mul_f32(snapshot.rendered.timeline.beats() + PAUSE_BEATS)
}

/// The running outside bots, by seat and name.
type RunningBots = HashMap<(Seat, String), Box<dyn Bot>>;

pub async fn attend<G: TableGame>(tables: Tables, table: OpenTable<G>) {
    let mut snapshots = table.snapshots.subscribe();
    let mut bots = RunningBots::new();
    let mut shown = (table.snapshot().position, Instant::now());
    loop {
        let deserted = table.snapshots.send_if_modified(|snapshot| {
            snapshot.attended = !snapshot.present.is_empty();
            !snapshot.attended
        });
        if deserted {
            spawn_blocking(move || {
                drop(bots);
                tables.sandboxes.end_at(&table.id);
            });
            return;
        }
        let snapshot = snapshots.borrow_and_update().clone();
        if snapshot.present.is_empty() {
            continue;
        }
        if snapshot.position != shown.0 {
            shown = (snapshot.position, Instant::now());
        }
        let mover = mover(&snapshot);
        tokio::select! {
            _ = snapshots.changed() => {}
            () = sleep_until(shown.1 + pause(&snapshot)), if mover.is_some() => {
                if let Err(refusal) = step(&tables, &table, &snapshot, mover, &mut bots).await {
                    table.snapshots.send_modify(|snapshot| snapshot.trouble = Some(refusal));
                    sleep(RETRY).await;
                    table.snapshots.send_modify(|snapshot| snapshot.trouble = None);
                }
            }
        }
    }
}

async fn step<G: TableGame>(
    tables: &Tables,
    table: &OpenTable<G>,
    seen: &Snapshot<G>,
    mover: Option<NextMover>,
    bots: &mut RunningBots,
) -> Result<(), Refusal> {
    let choice = match (seen.rendered.game.turn(), mover) {
        (Turn::Decide(_), Some(NextMover::Computer(seat, name))) => {
            Some(match &seen.seating.places[seat].script {
                Some(source) => ask_script(tables, table, seen, seat, &name, source).await?,
                None => think(tables, table, seen, seat, name, bots).await?,
            })
        }
        (Turn::Decide(_), _) => Some(0),
        _ => None,
    };
    let mut overtaken = false;
    let played = table.play(choice, |now| {
        overtaken = now.position != seen.position
            || !Arc::ptr_eq(&now.seating, &seen.seating)
            || self::mover(now).is_none();
        if overtaken { Err(illegal()) } else { Ok(()) }
    });
    played
        .await
        .or_else(|refusal| if overtaken { Ok(()) } else { Err(refusal) })
}

/// Thinks on a thread of its own, with no lock held, so that no other move waits for it.
async fn think<G: TableGame>(
    tables: &Tables,
    table: &OpenTable<G>,
    seen: &Snapshot<G>,
    seat: Seat,
    name: String,
    bots: &mut RunningBots,
) -> Result<usize, Refusal> {
    let rendered = seen.rendered.clone();
    if let Some(mut player) = G::built_in(&name) {
        if G::PRACTISED_PLAYERS.contains(&name.as_str()) && rendered.game.decisions().len() > 1 {
            tables.practise(table).await?;
        }
        let choose = move || {
            player.choose(
                &rendered.game.view(Some(seat)),
                rendered.game.decisions(),
                &mut Chance::new(seed()),
            )
        };
        return crate::jobs::blocking(choose).await;
    }
    let command = (tables.bots.get(&name))
        .ok_or_else(|| Refusal::new(Refused::Conflict, "refused-bot-missing").detail(&name))?;
    let running = bots.remove(&(seat, name.clone()));
    let mut bot = running.unwrap_or_else(|| command.create());
    let (answer, bot) = crate::jobs::blocking(move || {
        (
            bot.choose(&rendered.game, &mut Chance::new(seed()), &Cancel::new()),
            bot,
        )
    })
    .await?;
    bots.insert((seat, name.clone()), bot);
    // Unlike in a tournament, a fault forfeits nothing here: its author wants to go on looking.
    Ok(answer.unwrap_or_else(|fault| {
        let _ = writeln!(
            stderr(),
            "warning: the bot {name} failed: {fault}\n{}",
            fault.stderr
        );
        let trouble = Refusal::new(Refused::Conflict, "refused-bot-fault").detail(&name);
        table
            .snapshots
            .send_modify(|snapshot| snapshot.trouble = Some(trouble));
        0
    }))
}

/// It takes its turn in the job queue, since anybody's code may run for as long as it is let.
async fn ask_script<G: TableGame>(
    tables: &Tables,
    table: &OpenTable<G>,
    seen: &Snapshot<G>,
    seat: Seat,
    file: &str,
    ScriptSource(source): &ScriptSource,
) -> Result<usize, Refusal> {
    let missing = || Refusal::new(Refused::Conflict, "refused-bot-missing").detail(file);
    let script = Script::new(ScriptLanguage::of_path(file).ok_or_else(missing)?, source)?;
    let chair = SandboxKey {
        owner: seen.owner,
        table: table.id.clone(),
        seat,
    };
    let (rendered, sandboxes) = (seen.rendered.clone(), tables.sandboxes.clone());
    let sandbox = tables.bots.sandbox;
    let ask = move || {
        let factory = sandbox.load(script)?;
        let mut bot = sandboxes.take(&chair).unwrap_or_else(|| {
            let mut bot = factory.create();
            bot.begin(NewGame {
                seed: seed(),
                ..NewGame::default()
            });
            bot
        });
        let answer = bot.choose(&rendered.game, &mut Chance::new(seed()), &Cancel::new());
        sandboxes.keep(chair, bot);
        Ok::<_, Refusal>(answer)
    };
    let answer = tables.jobs.run(ask).await??;
    Ok(answer.unwrap_or_else(|fault| {
        let fault = Some((seat, Arc::new(fault.reason)));
        table
            .snapshots
            .send_modify(|snapshot| snapshot.script_fault = fault);
        0
    }))
}
