//! Tells when two pieces of work are the same but for comments, layout and names. It is stored.

use std::collections::HashMap;

use podhradi_arena::ScriptLanguage;
use sha2::{Digest, Sha256};

use super::{Code, Work};

/// Words of either language that a copier cannot rename.
const FIXED: &str = "and or not in is if elif else for while def return break continue lambda \
    import from True False None max min sum abs len any all range sorted reversed enumerate \
    function of new true false null undefined Math Map Set";

impl Work {
    /// Stands for the fingerprint of a bot of rule cards, since equal cards are no sign of copying.
    pub const OF_CARDS: i64 = 0;

    pub fn fingerprint(&self) -> i64 {
        let gist = self.code().map(|code| gist(&code));
        let hash = Sha256::digest(gist.as_ref().unwrap_or(&self.source));
        i64::from_le_bytes(std::array::from_fn(|index| hash[index]))
    }
}

/// The code's tokens, with each name as the order of its first use.
fn gist(code: &Code) -> String {
    let is_python = code.script_language == ScriptLanguage::Python;
    let is_of_a_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let (mut rest, mut gist, mut names) = (code.source.as_str(), String::new(), HashMap::new());
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        let past = |text, end| str::split_once(text, end).unwrap_or((text, ""));
        rest = if rest.starts_with(if is_python { "#" } else { "//" }) {
            past(after, "\n").1
        } else if rest.starts_with("/*") && !is_python {
            past(after, "*/").1
        } else if let Some(docstring) = rest.strip_prefix("\"\"\"") {
            past(docstring, "\"\"\"").1
        } else if first == '"' || first == '\'' {
            let (text, after) = past(after, &rest[..1]);
            gist += &format!("'{text}'");
            after
        } else if is_of_a_word(first) {
            let (word, after) =
                rest.split_at(rest.find(|it| !is_of_a_word(it)).unwrap_or(rest.len()));
            let is_fixed = FIXED.split(' ').any(|fixed| fixed == word);
            if is_fixed || first.is_numeric() || gist.ends_with('.') {
                gist += &format!(" {word} ");
            } else if !["let", "const", "var"].contains(&word) {
                let next = names.len();
                gist += &format!(" ${} ", names.entry(word).or_insert(next));
            }
            after
        } else {
            gist.extend((!first.is_whitespace() && first != ';').then_some(first));
            after
        };
    }
    gist
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(extension: &str, source: &str) -> i64 {
        Work::from(Code::new(extension, source.to_owned()).unwrap()).fingerprint()
    }

    #[test]
    fn comments_layout_and_names_hide_no_copy() {
        assert_eq!(
            of("py", "def f(move):\n    return move['to'] // 2"),
            of(
                "py",
                "# Mé\ndef skóre( tah ):\r\n\t\"\"\"Mine.\"\"\"\n\treturn tah[\"to\"]//2 # !"
            )
        );
        assert_eq!(
            of("js", "let best = moves[0].to;"),
            of("js", "/* mine */ const x=tahy[0].to // all mine")
        );
    }

    #[test]
    fn another_number_field_or_function_is_other_work() {
        let all = [
            "max(m.to, 1)",
            "min(m.to, 1)",
            "max(m.end, 1)",
            "max(m.to, 2)",
            "max(m['#a'])",
            "max(m['#b'])",
        ];
        let prints: std::collections::HashSet<_> = all.map(|source| of("py", source)).into();
        assert_eq!(prints.len(), all.len());
    }
}
