//! The usual beginners' mistakes, told from the fault and the line that it names.

use podhradi_arena::{FaultReason, ScriptLanguage};
use podhradi_model::Language;
use podhradi_model::class::Code;

/// How alike a misspelt field and a real one must be, from 0 to 1.
const ALIKE: f64 = 0.7;

/// What to do about the fault, if it is the pupil's.
pub fn advice(reason: &FaultReason, code: &Code, language: Language) -> Option<String> {
    if let FaultReason::UnknownField { field, known, .. } = reason {
        return Some(match nearest(field, known) {
            Some(name) => t!(language, "class-advice-nearest-field", name = name),
            None => t!(language, "class-advice-fields", names = known.join(", ")),
        });
    }
    Some(t!(
        language,
        &format!("class-advice-{}", key(reason, code)?)
    ))
}

/// The same for a maze solver, which has no `choose` and no moves.
pub fn solver_advice(reason: &FaultReason, code: &Code, language: Language) -> Option<String> {
    const OWN: &str = "no-function endless memory recursion key index dot list arguments compare \
        unhashable sealed keyboard exit empty";
    const FOR_BOTS: &str = "zero python-lists not-an-index";
    if matches!(reason, FaultReason::Raised { message, .. } if message.contains("___")) {
        return Some(t!(language, "solver-advice-gap"));
    }
    let key = key(reason, code)?;
    let is_in = |keys: &str| keys.split(' ').any(|known| known == key);
    let words = if is_in(OWN) { "solver" } else { "class" };
    (!is_in(FOR_BOTS)).then(|| t!(language, &format!("{words}-advice-{key}")))
}

fn nearest<'a>(field: &str, known: &'a [String]) -> Option<&'a str> {
    let field = field.to_lowercase();
    let scored = (known.iter()).map(|name| (strsim::jaro_winkler(&field, name), name));
    let (likeness, name) = scored.max_by(|first, second| first.0.total_cmp(&second.0))?;
    (likeness >= ALIKE).then_some(name)
}

fn key(reason: &FaultReason, code: &Code) -> Option<&'static str> {
    let line = reason.line().map_or("", |number| code.line(number));
    let is_python = code.script_language == ScriptLanguage::Python;
    Some(match reason {
        FaultReason::Raised { kind, message, .. } => match (kind.as_str(), is_python) {
            ("SyntaxError", true) => python_syntax(code, message, line),
            ("SyntaxError", false) => javascript_syntax(code, message, line),
            (_, true) => python(kind, message)?,
            (_, false) => javascript(kind, message)?,
        },
        FaultReason::NoFunction { .. } => "no-function",
        FaultReason::NotAMove { text }
            if ["None", "undefined", "null"].contains(&text.as_str()) =>
        {
            "no-return"
        }
        FaultReason::NotAMove { .. } => "not-a-move",
        FaultReason::NotAScore { .. } => "not-a-score",
        FaultReason::Endless { .. }
        | FaultReason::TimedOut { .. }
        | FaultReason::OverBudget { .. }
            if line.contains("sleep(") =>
        {
            "sleep"
        }
        FaultReason::Endless { .. } | FaultReason::TimedOut { .. } => "endless",
        FaultReason::OverBudget { .. } => "over-budget",
        FaultReason::OutOfMemory { .. } => "memory",
        FaultReason::TooDeep { .. } => "recursion",
        FaultReason::TooMuchOutput { .. } => "output",
        _ => return None,
    })
}

fn defines(code: &Code, keyword: &str) -> bool {
    (["choose", "solve"].iter()).any(|name| code.source.contains(&format!("{keyword} {name}")))
}

fn has_curly_quotes(line: &str) -> bool {
    line.contains(['„', '“', '”', '‚', '‘', '’'])
}

fn python_syntax(code: &Code, message: &str, line: &str) -> &'static str {
    const ROWS: &[(&str, &str)] = &[
        ("non-printable character", "invisible"),
        ("was never closed", "brackets"),
        ("unmatched '", "brackets"),
        ("closing parenthesis", "brackets"),
        ("unterminated", "open-text"),
        ("expected ':'", "colon"),
        ("Maybe you meant '=='", "equals"),
        ("call to 'print'", "print"),
        ("outside function", "outside"),
    ];
    let is_foreign = line.starts_with("else if")
        || line.starts_with("//")
        || line.contains("&&")
        || line.contains("||")
        || line.ends_with("++");
    if defines(code, "function") {
        "other-language"
    } else if has_curly_quotes(line) && message.contains("invalid character") {
        "quotes"
    } else if line.contains(['\u{200b}', '\u{2060}', '\u{feff}']) {
        // After a digit, CPython takes it for a part of the number.
        "invisible"
    } else if is_foreign {
        "python-words"
    } else {
        let row = ROWS.iter().find(|row| message.contains(row.0));
        row.map_or("syntax", |row| row.1)
    }
}

fn javascript_syntax(code: &Code, message: &str, line: &str) -> &'static str {
    let count = |brackets: [char; 3]| code.source.matches(brackets).count();
    if defines(code, "def") {
        "other-language"
    } else if has_curly_quotes(line) {
        "quotes"
    } else if count(['(', '[', '{']) != count([')', ']', '}']) {
        "brackets"
    } else if message.contains("redefinition") {
        "declared-twice"
    } else {
        "syntax"
    }
}

/// The first row that has this kind, and whose words are in the message.
fn look_up(rows: &[(&str, &str, &'static str)], kind: &str, message: &str) -> Option<&'static str> {
    rows.iter()
        .find(|row| row.0 == kind && message.contains(row.1))
        .map(|row| row.2)
}

/// Each row has the words that CPython 3.10 to 3.14 have in common.
fn python(kind: &str, message: &str) -> Option<&'static str> {
    const MODULES: &str =
        "collections copy functools heapq itertools json math random re statistics sys time";
    const ROWS: &[(&str, &str, &str)] = &[
        ("IndentationError", "", "indent"),
        ("TabError", "", "indent"),
        ("NameError", "name 'true'", "python-words"),
        ("NameError", "name 'false'", "python-words"),
        ("NameError", "name 'null'", "python-words"),
        ("NameError", "name 'exit'", "exit"),
        ("NameError", "name 'quit'", "exit"),
        ("NameError", "", "name"),
        ("UnboundLocalError", "", "unbound"),
        ("KeyError", "", "key"),
        ("IndexError", "empty", "empty"),
        ("IndexError", "", "index"),
        ("AttributeError", "'dict' object", "dot"),
        ("AttributeError", "'list' object", "python-lists"),
        ("AttributeError", "NoneType", "none"),
        ("AttributeError", "module '", "not-in-module"),
        ("TypeError", "NoneType", "none"),
        ("TypeError", "slices, not str", "list"),
        ("TypeError", "slices, not ", "not-an-index"),
        ("TypeError", "positional argument", "arguments"),
        ("TypeError", "'dict' and 'dict'", "compare"),
        ("TypeError", "unhashable type", "unhashable"),
        ("TypeError", "is not callable", "not-callable"),
        ("TypeError", "", "types"),
        ("ValueError", "empty", "empty"),
        ("ZeroDivisionError", "", "zero"),
        ("ModuleNotFoundError", "", "import"),
        ("ImportError", "cannot import name", "not-in-module"),
        ("ImportError", "", "import"),
        ("SystemExit", "", "exit"),
        ("EOFError", "", "keyboard"),
        ("RuntimeError", "sys.stdin", "keyboard"),
        ("RuntimeError", "start new thread", "sealed"),
        ("PermissionError", "", "sealed"),
        ("FileNotFoundError", "", "sealed"),
        ("URLError", "", "sealed"),
        ("gaierror", "", "sealed"),
        ("OSError", "", "sealed"),
    ];
    let is_unknown = |module| message.starts_with(&format!("name '{module}'"));
    if kind == "NameError" && MODULES.split(' ').any(is_unknown) {
        return Some("import-first");
    }
    look_up(ROWS, kind, message)
}

fn javascript(kind: &str, message: &str) -> Option<&'static str> {
    const ROWS: &[(&str, &str, &str)] = &[
        ("ReferenceError", "True is", "javascript-words"),
        ("ReferenceError", "False is", "javascript-words"),
        ("ReferenceError", "None is", "javascript-words"),
        ("ReferenceError", "len is", "javascript-words"),
        ("ReferenceError", "print is", "javascript-words"),
        ("ReferenceError", "require is", "sealed"),
        ("ReferenceError", "fetch is", "sealed"),
        ("ReferenceError", "prompt is", "keyboard"),
        ("ReferenceError", "alert is", "sealed"),
        ("ReferenceError", "", "name"),
        ("TypeError", "of undefined", "undefined"),
        ("TypeError", "of null", "undefined"),
        ("TypeError", "not a function", "not-a-function"),
        ("TypeError", "read-only", "constant"),
        ("TypeError", "empty array", "empty"),
    ];
    look_up(ROWS, kind, message)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn older_and_newer_wordings_of_cpython_get_the_same_advice() {
        for (kind, message, advice) in [
            ("ValueError", "max() arg is an empty sequence", "empty"),
            ("ValueError", "max() iterable argument is empty", "empty"),
            ("TypeError", "unhashable type: 'dict'", "unhashable"),
            (
                "TypeError",
                "cannot use 'dict' as a set element (unhashable type: 'dict')",
                "unhashable",
            ),
            (
                "NameError",
                "name 'tru' is not defined. Did you mean: 'true'?",
                "name",
            ),
            (
                "NameError",
                "name 'math' is not defined. Did you forget to import 'math'?",
                "import-first",
            ),
        ] {
            assert_eq!(python(kind, message), Some(advice), "{message}");
        }
    }

    #[test]
    fn a_field_is_suggested_only_if_it_is_near() {
        let known = ["from", "to", "captures"].map(String::from);
        let found = ["too", "Capture", "speed"].map(|field| nearest(field, &known));
        assert_eq!(found, [Some("to"), Some("captures"), None]);
    }
}
