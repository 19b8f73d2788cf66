//! Makes an answer fit to store and show. A script shares its process with our code there, so it
//! can write any answer that it likes.

use podhradi_arena::{Call, FaultReason, Printed, Script, SolverRun, printable};

use super::protocol::Answer;

/// Room for any message of an interpreter.
const EXCERPT_CHARACTERS: usize = 300;
pub(crate) const MOST_FIELDS: usize = 40;
/// Of a longer chain, both ends are kept.
const MOST_CALLS: usize = 12;

/// The start of a script's text, fit for one line of a message.
pub(crate) fn excerpt(text: &str) -> String {
    shorten(text.as_bytes(), EXCERPT_CHARACTERS).replace('\n', " ")
}

pub(crate) fn shorten(bytes: &[u8], characters: usize) -> String {
    let text = printable(bytes);
    match text.char_indices().nth(characters) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}

pub(crate) fn clean(mut answer: Answer) -> Answer {
    answer.visits.truncate(SolverRun::MOST_VISITS);
    answer.visits.shrink_to_fit();
    Answer {
        result: answer.result.map_err(clean_reason),
        calls: clean_calls(answer.calls),
        output: clean_output(&answer.output),
        ..answer
    }
}

fn clean_reason(mut reason: FaultReason) -> FaultReason {
    use FaultReason::*;
    let texts = match &mut reason {
        Raised { kind, message, .. } => vec![kind, message],
        NoFunction { name: text } | NotAMove { text } | NotAScore { text, .. } => vec![text],
        UnknownField { field, known, .. } => {
            known.truncate(MOST_FIELDS);
            known.iter_mut().chain([field]).collect()
        }
        Endless { .. } | OutOfMemory { .. } | TooDeep { .. } | TooMuchOutput { .. } => Vec::new(),
        _ => return Crashed,
    };
    for text in texts {
        *text = excerpt(text);
    }
    reason
}

pub(super) fn clean_calls(mut calls: Vec<Call>) -> Vec<Call> {
    // A recursion or a comprehension stays on one line.
    calls.dedup_by_key(|call| call.line);
    if calls.len() > MOST_CALLS {
        calls.drain(MOST_CALLS / 2..calls.len() - MOST_CALLS / 2);
    }
    for call in &mut calls {
        call.function = excerpt(&call.function);
    }
    calls
}

fn clean_output(output: &[Printed]) -> Vec<Printed> {
    let (mut lines, mut room) = (Vec::new(), Script::OUTPUT_BYTES);
    for &Printed { line, ref text } in output {
        for text in printable(text.as_bytes()).split('\n') {
            if room == 0 {
                return lines;
            }
            let text = text[..text.floor_char_boundary(room - 1)].to_owned();
            room -= text.len() + 1;
            lines.push(Printed { line, text });
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use podhradi_game::fuzz::{mutants, rounds};

    use super::*;

    #[test]
    fn a_mutated_answer_is_refused_or_its_fault_and_output_fit_their_lines() {
        let sample = br#"{"result":{"Err":{"code":"raised","kind":"Error","message":"no such move","line":3}},"output":[{"line":1,"text":"hello"}]}"#;
        let mut read = 0;
        let words = ["\t", "-", "\\n", "\\u001b[2J", &"[".repeat(400)];
        for line in mutants(sample, &words, 1).take(rounds(20_000)) {
            if let Ok(answer) = serde_json::from_slice(&line).map(clean) {
                let reason = answer.result.err().map(|reason| reason.to_string());
                assert!(
                    reason
                        .iter()
                        .all(|text| text.len() < 3 * EXCERPT_CHARACTERS)
                );
                let printed = answer.output.into_iter().map(|printed| printed.text);
                assert!(
                    printed
                        .chain(reason)
                        .all(|text| !text.contains(['\n', '\x1b']))
                );
                read += 1;
            }
        }
        assert!(read > 0);
    }

    #[test]
    fn a_script_cannot_claim_that_the_fault_was_ours() {
        let (program, cause) = ("python".to_owned(), "gone".to_owned());
        let forged = FaultReason::CannotStart { program, cause };
        assert_eq!(clean_reason(forged), FaultReason::Crashed);
    }
}
