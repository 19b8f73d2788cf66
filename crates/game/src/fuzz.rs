//! Damaged input for the tests of every reader.

use crate::Chance;

/// What is hard on a reader of any format, separated by `|`.
const COMMON_WORDS: &str = "0|1|-1|127|-128|255|256|32767|-32768|1e9|0.5|9223372036854775807|\
    18446744073709551615|18446744073709551616|true|null|nan|[]|{}|ž|\n|\u{feff}|\"";

/// How many mutants a test tries: `usual`, unless `PODHRADI_FUZZ_ROUNDS` says otherwise.
pub fn rounds(usual: usize) -> usize {
    let asked = std::env::var("PODHRADI_FUZZ_ROUNDS").ok();
    asked.map_or(usual, |it| it.parse().expect("a number of rounds"))
}

/// Endless copies of `sample` with up to three changes each. Most replace a word, often with one
/// of the format's own `words`, since a changed byte seldom gets past the syntax.
pub fn mutants(sample: &[u8], words: &[&str], seed: u64) -> impl Iterator<Item = Vec<u8>> {
    let (mut chance, common) = (Chance::new(seed), Vec::from_iter(COMMON_WORDS.split('|')));
    std::iter::repeat_with(move || {
        let mut bytes = sample.to_vec();
        for _ in 0..=chance.below(3) {
            let at = chance.below(bytes.len());
            let around = |is_part: fn(&&u8) -> bool| {
                let start = at - bytes[..at].iter().rev().take_while(is_part).count();
                start..at + bytes[at..].iter().take_while(is_part).count()
            };
            let word = around(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(byte));
            let line = around(|&&byte| byte != b'\n');
            let (range, new) = match chance.below(12) {
                0 => (at..at, vec![chance.bits() as u8]),
                1 => (at..bytes.len().min(at + chance.below(20)), Vec::new()),
                2 => (line, Vec::new()),
                3 => (line.end..line.end, [b"\n", &bytes[line]].concat()),
                4..=6 => (word, chance.below(45).to_string().into()),
                7..=9 if !words.is_empty() => (word, words[chance.below(words.len())].into()),
                _ => (word, common[chance.below(common.len())].into()),
            };
            bytes.splice(range, new);
        }
        bytes
    })
}
