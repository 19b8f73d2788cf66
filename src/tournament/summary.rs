//! A tournament's results as tables and sentences.

use anstyle::{AnsiColor, Style};
use indicatif::HumanCount;
use podhradi_arena::{Call, Ending, Fault, Standings, Verdict};

use super::TournamentGame;
use crate::wording::{counted, percent};

const BOLD: Style = Style::new().bold();
const BAR: Style = AnsiColor::Yellow.on_default();
const BAR_WIDTH: f64 = 20.0;
/// More columns than this would wrap. The report has them all.
const MAX_CROSS_TABLE: usize = 16;
const STDERR_LINES: usize = 20;

pub fn summary<G: TournamentGame>(rules: &str, standings: &Standings) -> String {
    let mut parts = vec![heading::<G>(rules, standings)];
    if standings.games > 0 {
        parts.push(ranking(standings));
        if (3..=MAX_CROSS_TABLE).contains(&standings.placed().len()) && !standings.is_gauntlet {
            parts.push(cross_table(standings));
        }
        parts.push(verdict(standings));
        parts.push(lengths::<G>(standings));
    }
    parts.extend(troubles(standings, true));
    parts.join("\n\n")
}

fn heading<G: TournamentGame>(rules: &str, standings: &Standings) -> String {
    let (title, seats, seed) = (G::TITLE, standings.seats(), standings.seed);
    let is_round_robin = standings.players.len() > seats;
    let tables = if standings.is_gauntlet {
        "in a gauntlet at tables"
    } else if is_round_robin {
        "in a round robin at tables"
    } else {
        "at one table"
    };
    let played = games(standings.games);
    let mut heading =
        format!("{BOLD}{title}, {rules}{BOLD:#}: {played} {tables} of {seats}, seed {seed}");
    if standings.ending == Some(Ending::Cancelled) {
        heading += &format!(
            "\nInterrupted; {} were planned.",
            HumanCount(standings.planned_games)
        );
    }
    if is_round_robin && standings.games < standings.games_in_round {
        let round = games(standings.games_in_round);
        heading += &format!("\nNot every possible table has played: that takes {round}.");
    }
    heading
}

fn ranking(standings: &Standings) -> String {
    let head = [
        "",
        "Player",
        "Games",
        "Wins",
        "Faults",
        "Share",
        "95% interval",
    ];
    let mut rows = vec![head.map(String::from).to_vec()];
    let mut bars = vec![String::new()];
    for entrant in standings.ranking() {
        let player = &standings.players[entrant];
        let if_played = |text: String| {
            if player.games > 0 {
                text
            } else {
                "·".to_owned()
            }
        };
        rows.push(vec![
            if_played(standings.place(entrant).to_string()),
            player.label.clone(),
            HumanCount(player.games).to_string(),
            HumanCount(player.wins).to_string(),
            HumanCount(player.faults).to_string(),
            if_played(percent(player.share)),
            if_played(format!(
                "{} to {:>5}",
                percent(player.low),
                percent(player.high)
            )),
        ]);
        let bar = "█".repeat((player.share * BAR_WIDTH).round() as usize);
        bars.push(format!("  {BAR}{bar}{BAR:#}"));
    }
    if standings
        .players
        .iter()
        .any(|player| player.seconds.is_some())
    {
        rows[0].push("Time a game".to_owned());
        for (row, entrant) in rows[1..].iter_mut().zip(standings.ranking()) {
            let time = standings.players[entrant].time_a_game();
            row.push(time.map_or("·".to_owned(), |time| {
                format!("{:.1} ms", 1e3 * time.as_secs_f64())
            }));
        }
    }
    let lines = align(&rows).into_iter().zip(bars);
    let lines: Vec<_> = lines.map(|(line, bar)| line + &bar).collect();
    lines.join("\n")
}

fn cross_table(standings: &Standings) -> String {
    let ranking = standings.placed();
    let letter = |rank: usize| char::from(b'A' + rank as u8).to_string();
    let head = ["", "Who beats whom"].map(String::from).into_iter();
    let mut rows = vec![head.chain((0..ranking.len()).map(letter)).collect()];
    for (rank, &entrant) in ranking.iter().enumerate() {
        let mut row = vec![letter(rank), standings.players[entrant].label.clone()];
        row.extend(ranking.iter().map(|&other| {
            let share = standings.head_to_head(entrant, other);
            share.map_or("·".to_owned(), |share| format!("{:.0}%", 100.0 * share))
        }));
        rows.push(row);
    }
    align(&rows).join("\n")
        + "\nOf the games that one of the two won when they met, the row's part."
}

fn verdict(standings: &Standings) -> String {
    let names = |entrants: &[usize]| {
        let label = |&entrant: &usize| standings.players[entrant].label.as_str();
        let labels: Vec<_> = entrants.iter().map(label).collect();
        match labels.split_last() {
            Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
            _ => labels.concat(),
        }
    };
    let claims = |claims: &[(&str, Vec<usize>)]| {
        let claims = claims.iter().filter(|(_, others)| !others.is_empty());
        let claims = claims.map(|(claim, others)| format!("{claim} {}", names(others)));
        claims.collect::<Vec<_>>().join("; ")
    };
    let unproven = format!("{BOLD}No difference is proven{BOLD:#}: luck could explain every gap.");
    let verdict = match standings.verdict() {
        Verdict::Strongest(leader) if standings.duel.is_some() => {
            format!(
                "{} is stronger than {}",
                names(&[leader]),
                names(&[1 - leader])
            )
        }
        Verdict::Even { share } => {
            format!(
                "they are even: neither scores as much as {}",
                percent(share)
            )
        }
        _ if standings.duel.is_some() => "the duel is not decided yet".to_owned(),
        Verdict::Strongest(leader) => format!("{} is the strongest", names(&[leader])),
        Verdict::Tied(first) => format!("{} are tied", names(&first)),
        Verdict::Ahead { leader, .. } => {
            format!("{} is ahead, which could be luck", names(&[leader]))
        }
        Verdict::Gauntlet {
            beats,
            loses_to,
            close,
        } => {
            let told = [
                ("stronger than", beats),
                ("weaker than", loses_to),
                ("too close to call against", close),
            ];
            return format!(
                "{BOLD}Verdict{BOLD:#}: {} is {}.",
                names(&[0]),
                claims(&told)
            );
        }
        _ => return unproven,
    };
    let verdict = format!("{BOLD}Verdict{BOLD:#}: {verdict}");
    if let Some(duel) = standings.duel {
        let (llr, lower, upper) = (duel.llr, duel.lower_bound, duel.upper_bound);
        return format!("{verdict} (LLR {llr:.2}, bounds {lower:.2} and {upper:.2}).");
    }
    if !standings.has_real_difference() {
        return format!("{verdict}.\n{unproven}");
    }
    let mut lines = vec![format!(
        "{verdict}.\n\n{BOLD}Which differences are real{BOLD:#}"
    )];
    for entrant in standings.ranking() {
        let (weaker, close) = standings.below(entrant);
        let claims = claims(&[
            ("stronger than", weaker),
            ("too close to call against", close),
        ]);
        if !claims.is_empty() {
            lines.push(format!("{} is {claims}.", names(&[entrant])));
        }
    }
    lines.join("\n")
}

fn lengths<G: TournamentGame>(standings: &Standings) -> String {
    let (mean, unit) = (standings.mean_length(), G::LENGTH_UNIT);
    let mut line = format!("A game took {mean:.1} {unit} on average");
    if let (Some(shortest), Some(longest)) = (standings.lengths.shortest, standings.lengths.longest)
    {
        line += &format!(
            ", from {} (game {}) to {} (game {})",
            shortest.length, shortest.game, longest.length, longest.game
        );
    }
    line + &format!(". Draws: {}.", HumanCount(standings.draws))
}

/// A paragraph for each bot that was set aside, and for each kind of fault of the others.
/// A question is long, so each is shown once, and none beside JSON, which has them all.
pub fn troubles(standings: &Standings, shows_questions: bool) -> impl Iterator<Item = String> {
    let faults = standings.players.iter().flat_map(|player| {
        let label = &player.label;
        let aside = player.set_aside.iter().map(move |fault| {
            (
                format!("{BOLD}{label} is set aside{BOLD:#}. In its trial games"),
                fault,
            )
        });
        aside.chain(player.fault_reasons.iter().map(move |kind| {
            let (count, game) = (games(kind.count), kind.first_game);
            (
                format!("{BOLD}{label} forfeited {count}{BOLD:#}. In game {game}"),
                &kind.first,
            )
        }))
    });
    let mut shown = std::collections::HashSet::new();
    faults.map(move |(opening, fault)| {
        let question = match fault.question.as_ref().filter(|_| shows_questions) {
            Some(question) if shown.insert(question) => format!("\nThe question:\n{question}"),
            Some(_) => "\nThe question is shown above.".to_owned(),
            None => String::new(),
        };
        format!("{opening}: {}{question}", details(fault))
    })
}

fn details(fault: &Fault) -> String {
    let mut text = fault.to_string().trim_end_matches([':', ' ']).to_owned();
    if !text.ends_with(['.', '?', '!']) {
        text.push('.');
    }
    if fault.calls.len() > 1 {
        text += "\nThe calls that led there:";
        for Call { function, line } in &fault.calls {
            let place = if function.is_empty() {
                "the top level"
            } else {
                function
            };
            text += &format!("\n  line {line}, in {place}");
        }
    }
    let lines = fault.printed();
    if !lines.is_empty() {
        text += "\nThe last that it wrote:";
    }
    for line in &lines[lines.len().saturating_sub(STDERR_LINES)..] {
        text += &format!("\n  | {line}");
    }
    text
}

pub fn games(count: u64) -> String {
    counted(HumanCount(count), "game", "games")
}

/// The first row is the head, and the second column holds names.
fn align(rows: &[Vec<String>]) -> Vec<String> {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let line = |row: &Vec<String>| {
        let cells = row.iter().enumerate().map(|(column, cell)| {
            let width = width(column).unwrap_or_default();
            match column {
                1 => format!("{cell:<width$}"),
                _ => format!("{cell:>width$}"),
            }
        });
        cells.collect::<Vec<_>>().join("  ")
    };
    let mut lines: Vec<String> = rows.iter().map(line).collect();
    lines[0] = format!("{BOLD}{}{BOLD:#}", lines[0]);
    lines
}
