//! The usual beginners' mistakes, told from the fault and the line that it names.

use podhradi_arena::{FaultReason, ScriptLanguage};

use super::Code;

/// The end of the key `class-advice-…` that explains the fault, if it is the pupil's.
pub fn advice(reason: &FaultReason, code: &Code) -> Option<&'static str> {
    let line = reason
        .line()
        .and_then(|number| code.source.lines().nth(number.checked_sub(1)? as usize));
    let line = line.unwrap_or_default().trim();
    Some(match reason {
        FaultReason::Raised { kind, message, .. } if kind == "SyntaxError" => {
            syntax(code, message, line)
        }
        FaultReason::Raised { kind, message, .. } if code.dialect == ScriptLanguage::Python => {
            python(kind, message)?
        }
        FaultReason::Raised { kind, message, .. } => javascript(kind, message)?,
        FaultReason::NoFunction { .. } => "no-function",
        FaultReason::NotAMove { text }
            if ["None", "undefined", "null"].contains(&text.as_str()) =>
        {
            "no-return"
        }
        FaultReason::NotAMove { .. } => "not-a-move",
        FaultReason::Endless { .. } | FaultReason::TimedOut { .. } => "endless",
        FaultReason::OutOfMemory { .. } => "memory",
        FaultReason::TooDeep { .. } => "recursion",
        FaultReason::TooMuchOutput { .. } => "output",
        _ => return None,
    })
}

fn syntax(code: &Code, message: &str, line: &str) -> &'static str {
    let is_python = code.dialect == ScriptLanguage::Python;
    let first_word = line
        .split(|letter: char| !letter.is_alphabetic())
        .next()
        .unwrap_or_default();
    let count = |brackets: [char; 3]| code.source.matches(brackets).count();
    let opens_block = ["if", "elif", "else", "for", "while", "def"].contains(&first_word);
    if code.source.contains(if is_python {
        "function choose"
    } else {
        "def choose"
    }) {
        "other-language"
    } else if line.contains(['„', '“', '”', '‚', '‘', '’']) {
        "quotes"
    } else if count(['(', '[', '{']) != count([')', ']', '}']) {
        "brackets"
    } else if !is_python {
        if message.contains("redefinition") {
            "declared-twice"
        } else {
            "syntax"
        }
    } else if line.starts_with("else if")
        || line.contains("&&")
        || line.contains("||")
        || line.ends_with("++")
    {
        "python-words"
    } else if opens_block && !line.contains(':') {
        "colon"
    } else if opens_block && line.contains(" = ") {
        "equals"
    } else if message.contains("indent") {
        "indent"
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

fn python(kind: &str, message: &str) -> Option<&'static str> {
    const ROWS: &[(&str, &str, &str)] = &[
        ("IndentationError", "", "indent"),
        ("TabError", "", "indent"),
        ("NameError", "'true'", "python-words"),
        ("NameError", "'false'", "python-words"),
        ("NameError", "'null'", "python-words"),
        ("NameError", "'random'", "import-first"),
        ("NameError", "'math'", "import-first"),
        ("NameError", "", "name"),
        ("UnboundLocalError", "", "unbound"),
        ("KeyError", "", "key"),
        ("IndexError", "", "index"),
        ("AttributeError", "'dict'", "dot"),
        ("AttributeError", "NoneType", "none"),
        ("TypeError", "NoneType", "none"),
        ("TypeError", "indices", "list"),
        ("TypeError", "positional argument", "arguments"),
        ("TypeError", "'dict' and 'dict'", "compare"),
        ("TypeError", "", "types"),
        ("ValueError", "empty", "empty"),
        ("ZeroDivisionError", "", "zero"),
        ("ModuleNotFoundError", "", "import"),
        ("ImportError", "", "import"),
        ("PermissionError", "", "sealed"),
    ];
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
        ("ReferenceError", "prompt is", "sealed"),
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
