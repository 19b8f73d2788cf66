//! `--log` and `--save-loss`, which see each game as it is played: a bot may never play it so again.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use podhradi_arena::{Cancel, Printed, Tournament, Trace};
use serde_json::json;

use super::{Arguments, TournamentGame, check_destination};
use crate::failure::Failure;
use crate::output;

pub struct Watcher<G: TournamentGame> {
    log: Option<Log>,
    losses: Vec<Loss<G>>,
}

struct Log {
    path: PathBuf,
    file: io::Result<BufWriter<File>>,
}

struct Loss<G: TournamentGame> {
    label: String,
    entrant: usize,
    path: PathBuf,
    found: Option<Trace<G>>,
}

impl<G: TournamentGame> Watcher<G> {
    pub(super) fn new(arguments: &Arguments, labels: &[String]) -> Result<Self, Failure> {
        let loss = |pair: &[String]| {
            let (label, path) = (pair[0].clone(), PathBuf::from(&pair[1]));
            check_destination(&path)?;
            // `ada.py` is how the player was written, and `ada` what it is called.
            let stem = Path::new(&label).file_stem().unwrap_or_default();
            let entrant = (labels.iter().position(|known| *known == label))
                .or_else(|| labels.iter().position(|known| stem == known.as_str()));
            let entrant = entrant.ok_or_else(|| {
                let names = labels.join(", ");
                Failure::new(format!(
                    "--save-loss: nobody is called `{label}`; the players are {names}"
                ))
            })?;
            Ok(Loss {
                label,
                entrant,
                path,
                found: None,
            })
        };
        let losses = arguments
            .save_loss
            .chunks(2)
            .map(loss)
            .collect::<Result<_, Failure>>()?;
        let open = |path: &PathBuf| {
            check_destination(path)?;
            let file = File::create(path).map_err(|cause| cannot_write(path, &cause))?;
            let (path, file) = (path.clone(), Ok(BufWriter::new(file)));
            Ok::<_, Failure>(Log { path, file })
        };
        let log = arguments.log.as_ref().map(open).transpose()?;
        Ok(Self { log, losses })
    }

    /// Has the tournament show its games to this watcher, and stop once the log cannot be written.
    pub fn attend(
        self,
        tournament: Tournament<G>,
        cancel: Cancel,
    ) -> (Tournament<G>, Arc<Mutex<Self>>) {
        let is_needed = self.log.is_some() || !self.losses.is_empty();
        let watcher = Arc::new(Mutex::new(self));
        if !is_needed {
            return (tournament, watcher);
        }
        let shared = watcher.clone();
        let see = move |trace: &Trace<G>| {
            let mut watcher = shared.lock().unwrap_or_else(PoisonError::into_inner);
            watcher.see(trace, &cancel);
        };
        (tournament.each_game(see), watcher)
    }

    fn see(&mut self, trace: &Trace<G>, cancel: &Cancel) {
        for loss in &mut self.losses {
            if loss.found.is_none() && trace.is_lost_by(loss.entrant) {
                loss.found = Some(trace.clone());
            }
        }
        if let Some(log) = &mut self.log
            && let Ok(file) = &mut log.file
            && let Err(cause) = write_line(file, trace)
        {
            log.file = Err(cause);
            cancel.cancel();
        }
    }

    pub fn finish(&mut self) -> Result<(), Failure> {
        let mut written = self.log.take().map_or(Ok(()), |Log { path, file }| {
            let flushed = file.and_then(|mut file| file.flush());
            flushed.map_err(|cause| cannot_write(&path, &cause))
        });
        for Loss {
            label, path, found, ..
        } in &self.losses
        {
            match found {
                Some(lost) => {
                    written = written.and(output::write_file(
                        path,
                        G::write_save(&lost.save).as_bytes(),
                    ))
                }
                None => output::warning(format!("{label} lost no game, so none is saved")),
            }
        }
        written
    }
}

fn cannot_write(path: &Path, cause: &io::Error) -> Failure {
    Failure::new(format!("cannot write {}: {cause}", path.display()))
}

fn write_line<G: TournamentGame>(file: &mut impl Write, trace: &Trace<G>) -> io::Result<()> {
    let (players, record) = (&trace.save.players, &trace.save.record);
    let seats: Vec<_> = players.iter().map(|player| &player.name).collect();
    let output = trace.outputs.iter().map(|(step, printed)| {
        let lines: Vec<_> = printed.iter().map(|printed| printed.line).collect();
        json!({ "step": step, "text": Printed::join(printed), "lines": lines })
    });
    let faults = trace.faults.iter().map(|(seat, fault)| {
        let mut fields = json!(fault);
        fields["seat"] = json!(seat);
        fields
    });
    let mut line = json!({
        "game": G::NAME,
        "number": trace.number,
        "seats": seats,
        "winner": trace.winner,
        "rules": G::logged_rules(&record.setup),
        "steps": record.steps,
        "output": output.collect::<Vec<_>>(),
        "faults": faults.collect::<Vec<_>>(),
    });
    if G::IS_DEALT {
        line["setup"] = json!(record.setup);
    }
    writeln!(file, "{line}")
}
