//! Reading what a bot wrote.

use podhradi_arena::FaultReason;

use crate::script::cleaning::shorten;

/// An index has a few digits, so more than this without a line end is a flood.
const MAX_REPLY_BYTES: usize = 1024;
const EXCERPT_CHARACTERS: usize = 60;

/// The index that `output` gives among `moves` moves, or `None` while its line is unfinished.
pub(super) fn parse(output: &[u8], moves: usize) -> Option<Result<usize, FaultReason>> {
    let end = output.iter().position(|&byte| byte == b'\n');
    if output.len() > MAX_REPLY_BYTES {
        return Some(Err(flood(output)));
    }
    let (line, rest) = output.split_at(end? + 1);
    // .NET and PowerShell may open their output with a byte order mark.
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    let line = line.trim_ascii();
    let index = str::from_utf8(line).ok().and_then(|text| text.parse().ok());
    Some(match index {
        Some(index) if index < moves && rest.is_empty() => Ok(index),
        Some(index) if index < moves => Err(flood(output)),
        _ => Err(FaultReason::Nonsense {
            text: excerpt(line),
            last: moves.saturating_sub(1),
        }),
    })
}

pub(super) fn flood(output: &[u8]) -> FaultReason {
    FaultReason::Flooded {
        text: excerpt(output),
    }
}

fn excerpt(bytes: &[u8]) -> String {
    shorten(bytes, EXCERPT_CHARACTERS)
}

#[cfg(test)]
mod tests {
    use podhradi_game::Chance;
    use podhradi_game::fuzz::{mutants, rounds};

    use super::*;

    #[test]
    fn an_index_may_have_spaces_a_mark_and_a_windows_line_end() {
        for reply in ["2\n", " 2 \r\n", "\u{feff}2\n"] {
            assert_eq!(parse(reply.as_bytes(), 3), Some(Ok(2)));
        }
    }

    #[test]
    fn an_unfinished_line_is_waited_for() {
        assert_eq!(parse(b"1", 30), None);
    }

    #[test]
    fn anything_but_an_index_of_a_move_is_nonsense() {
        for text in ["3", "-1", "1.0", "", "one", "99999999999999999999999"] {
            let nonsense = FaultReason::Nonsense {
                text: text.to_owned(),
                last: 2,
            };
            let reply = format!("{text}\n");
            assert_eq!(parse(reply.as_bytes(), 3), Some(Err(nonsense)));
        }
    }

    #[test]
    fn a_second_line_or_an_endless_one_is_a_flood() {
        for reply in [&b"0\n0\n"[..], &[b'0'; 2000]] {
            let parsed = parse(reply, 3);
            assert!(matches!(parsed, Some(Err(FaultReason::Flooded { .. }))));
        }
    }

    #[test]
    fn mutated_replies_give_a_legal_index_or_a_short_printable_reason() {
        let words = ["\r\n", "-", " ", "\x1b[2J", &"9".repeat(600)];
        let mut chance = Chance::new(2);
        for reply in mutants(b"12\n", &words, 1).take(rounds(20_000)) {
            let moves = 1 + chance.below(40);
            match parse(&reply, moves) {
                Some(Ok(index)) => assert!(index < moves, "{reply:?}"),
                Some(Err(reason)) => {
                    let message = reason.to_string();
                    assert!(message.len() < 800, "{reply:?}");
                    assert!(!message.contains(char::is_control), "{reply:?}");
                }
                None => assert!(!reply.contains(&b'\n') && reply.len() <= MAX_REPLY_BYTES),
            }
        }
    }
}
