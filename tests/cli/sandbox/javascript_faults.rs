//! How JavaScript's mistakes are named and placed, and what is no mistake.

use std::time::Duration;

use podhradi_arena::{Fault, FaultReason};

use super::{calls, choose, decision, javascript, seated};

fn ask(source: &str) -> Result<usize, Fault> {
    super::ask(javascript(source))
}

fn ask_hastily(source: &str) -> Result<usize, Fault> {
    let time = Duration::from_millis(100);
    choose(&mut *seated(&javascript(source), time), &decision())
}

/// The statements start in line 2.
fn body(statements: &str) -> String {
    format!("function choose(position, moves) {{\n{statements}\nreturn 0;\n}}")
}

/// Such as `choose:5 worth:2`.
fn chain(fault: &Fault) -> String {
    let calls = calls(fault).into_iter();
    let calls = calls.map(|(function, line)| format!("{function}:{line}"));
    calls.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_fault_has_the_calls_within_the_file_and_no_others() {
    let cases = [
        (
            "function worth(piece) {\n  return piece.at;\n}\nfunction choose(_, moves) {\n  return moves.map(() =>\n    worth());\n}",
            "choose:5 <anonymous>:6 worth:2",
        ),
        ("const fail = () => mvoe;\nfail();", ":2 fail:1"),
        ("function choose() {\n  throw 'no';\n}", "choose:2"),
        ("function choose() {\n  throw null;\n}", "choose:2"),
        (
            "function choose() {\n  structuredClone(choose);\n}",
            "choose:2",
        ),
        (
            "function choose() {\n  const { to } = undefined;\n}",
            "choose:2",
        ),
        ("\n\nfunction choose( {{", ""),
    ];
    for (source, expected) in cases {
        let fault = ask(source).unwrap_err();
        assert!(
            matches!(fault.reason, FaultReason::Raised { .. }),
            "{fault}"
        );
        assert_eq!(chain(&fault), expected, "{source}");
    }
}

#[test]
fn an_endless_loop_is_blamed_on_a_line_inside_it() {
    // These are in lines 1 to 3.
    let helpers = "function ends() { for (let i = 0; i < 999; i++); }\n\
        function never() { let i = 0; while (true) {} }\n\
        function matches() { return /(a*)*b/.test('a'.repeat(99)); }\n";
    // Each starts in line 6.
    let cases = [
        ("while (true) {}", 6..=6),
        ("for (;;);", 6..=6),
        ("do {\n  n++;\n} while (n > 0);", 6..=8),
        ("while (n < 5) {\n  if (n > 9)\n    n--;\n}\nn++;", 6..=9),
        (
            "all:\nwhile (n) {\n  for (let j = 0; j < 999; j++)\n    if (j > 997) continue all;\n}",
            7..=7,
        ),
        (
            "for (const move of moves) {\n  n = move.to;\n  while (n) {\n  }\n}",
            8..=9,
        ),
        (
            "try {\n  while (true) {\n    try { ends(); } catch {}\n  }\n} catch {}",
            7..=9,
        ),
        ("while (true) {\n  ends();\n}", 6..=8),
        ("for (const move of moves) never();", 2..=2),
        ("for (const move of moves) matches();", 3..=3),
        // With rounds so slow that QuickJS would look up too late.
        (
            "const all = Array(300000).fill(1);\nwhile (n) all.lastIndexOf(2);",
            7..=7,
        ),
        (
            "const all = Array(300000).fill(1);\nfor (;n < 5; n--) all.indexOf(2);",
            7..=7,
        ),
        (
            "const all = Array(1e6).fill(1), copy = () => all.slice(), twice = () => [copy(), copy()];\nfor (let i = 0; i < 5; i--) twice();",
            7..=7,
        ),
        (
            "const all = Array(1e5).fill(1);\nfor (let i = 0; i < 5; i--) Array.from(all);",
            7..=7,
        ),
    ];
    for (statement, lines) in cases {
        let source = helpers.to_owned() + &body(&format!("let n = Math.abs(1);\n{statement}"));
        let fault = ask_hastily(&source).unwrap_err();
        let FaultReason::Endless {
            line: Some(line), ..
        } = fault.reason
        else {
            panic!("{statement}: {fault}");
        };
        assert!(lines.contains(&line), "{statement}: {line}");
        assert_eq!(fault.calls.last().unwrap().line, line);
    }
}

#[test]
fn an_endless_loop_at_the_top_level_has_its_line_too() {
    let fault = ask_hastily("\u{feff}Math.abs(1);\r\nwhile (true) {}\r\n").unwrap_err();
    assert!(
        matches!(fault.reason, FaultReason::Endless { .. }),
        "{fault}"
    );
    assert_eq!(chain(&fault), ":2");
}

#[test]
fn an_unknown_field_is_named_with_the_known_ones() {
    let cases = [
        ("moves[0].too", "too", "to"),
        ("position.rol", "rol", "roll"),
        (
            "moves.filter((move) => move.capture)[0] || moves[0]",
            "capture",
            "captures",
        ),
        ("position.lane", "lane", "lap"),
        ("position.rules.bord", "bord", "board"),
        ("moves[0].after[0][0].squre", "squre", "square"),
        ("moves[0].captures[0].set", "set", "seat"),
        (
            "moves.filter((move) => move.capture)",
            "capture",
            "captures",
        ),
        ("moves[0].captures.lenght", "lenght", "length"),
        ("const { too } = moves[0]", "too", "to"),
        ("const key = 'too'; moves[0][key]", "too", "to"),
        ("if (moves[0].hom) return 1", "hom", "home"),
        (
            "const seen = {}, all = Array(2).fill(0); seen[1] = all[0] = 1; moves[0].too",
            "too",
            "to",
        ),
    ];
    for (statement, misspelt, meant) in cases {
        let fault = ask(&body(statement)).unwrap_err();
        let FaultReason::UnknownField { field, known, line } = fault.reason else {
            panic!("{statement}: {fault}");
        };
        assert_eq!((&*field, line), (misspelt, Some(2)));
        assert!(known.iter().any(|name| name == meant), "{known:?}");
    }
}

#[test]
fn correct_uses_of_the_data_are_no_unknown_field() {
    let truths = [
        "JSON.parse(JSON.stringify(position)).roll === 3",
        "({ ...move }).to === 8 && Object.assign({}, move).to === 8",
        "!('too' in move) && !('too' in moves) && 'to' in move && !move.hasOwnProperty('too')",
        "((keys) => { for (const key in move) keys.shift(); for (const key in moves) keys.push(key); return keys.join() === '0,1,2'; })(Object.keys(move))",
        "(async () => await move)() && Promise.resolve(move)",
        "move[Symbol.iterator] !== 1 && `${move}` === '[object Object]' && Array.from(move).length === 0",
        "move instanceof Object && move.constructor === Object && Array.isArray(moves) && moves instanceof Array",
        "(move.score = 1) && move.score === 1 && !moves[1].score",
        "(move.seen ||= 2) === 2",
        "(move.bonus ?? 1) + (move.malus || 1) === 2",
        "move.bonus === undefined && typeof move.malus === 'undefined' && !move.notes?.length",
        "(({ bonus = 1 }) => bonus)(move)",
        "(() => { const bonus = move.bonus; return bonus === undefined; })()",
        "['to', 'bonus'].every((key) => (move[key] ?? 1) > 0)",
        "[...moves, { isFake: true }].filter((each) => !each.isFake).length === 3",
        "!position.rules.lane && !position.rules.squares[5] && !position.rules.piece.gunner",
        "!moves[9] && !moves[-1] && moves.push(move) === 4 && moves[3] === move",
        "Object.defineProperty(Array.prototype, 'last', { get() { return this.at(-1); } }) && moves.last.pass",
        "Object.assign(move, { bonus: 5 }) && moves.filter((each) => each.bonus === 5).length === 1",
        "Object.defineProperty(move, 'bonus', { value: 5 }) && moves[1].bonus !== 5",
        "(move['is_' + move.kind] = true) && move.is_normal && !move.is_home",
        "Object.assign(move, { [move.kind]: 1 }) && move.gunner !== 1",
        "([move.low, move.high] = [1, 2]) && moves[1].low !== 1",
        "[{ first: true }, move].filter((best) => best.first === true).length === 1",
        "position.board === void 0 && (position.phase ? false : true)",
        "((weights) => { for (const key in weights) if (move[key]) return false; return true; })({ safe: 1 })",
        "!['safe', 'home'].some((key) => move[key])",
        "(() => { try { return move.too; } catch { return true; } })()",
    ];
    for truth in truths {
        let source = body(&format!(
            "const move = moves[0];\nif (!({truth})) throw 'false';"
        ));
        assert_eq!(ask(&source), Ok(0), "{truth}");
    }
}

#[test]
fn a_score_that_is_missing_or_nan_is_named_with_its_line() {
    let cases = [
        (
            "function score(move) {\n  move.to;\n}",
            "score(move) > 1",
            "undefined",
            1,
        ),
        (
            "const score = (move) => { move.to } // Far.",
            "moves.map(score).length",
            "undefined",
            1,
        ),
        (
            "let score = function (move) {\n  if (move.to > 99) return 1}",
            "-score(move)",
            "undefined",
            1,
        ),
        (
            "function score(move) {\n  return\n    move.to;\n}",
            "1 + score(move)",
            "undefined",
            2,
        ),
        (
            "function score(move) {\n  if (move) return; else return 1;\n}",
            "1 + score(move)",
            "undefined",
            2,
        ),
        (
            "const bot = { score(move) {} };",
            "bot.score(move) > 1",
            "undefined",
            1,
        ),
        (
            "",
            "(() => { const score = () => {}; return score() > 1; })()",
            "undefined",
            3,
        ),
        (
            "function worth() {}\nfunction score() {\n  return 1 + worth();\n}",
            "score() > 1",
            "NaN",
            3,
        ),
        (
            "\nconst score = (move) => move.to * move.kind // Far.",
            "score(move) > 1",
            "NaN",
            2,
        ),
        (
            "const score = (move) => move.to + move.captures;",
            "score(move) > 1",
            "\"8[object Object]\"",
            1,
        ),
        (
            "function score(move) { let points = 0; if (move.home) points += 9; }",
            "moves.map((each) => score(each)); used.indexOf(Math.max(...used))",
            "undefined",
            1,
        ),
        (
            "function score(move) { move.to }",
            "score(move); let best; if (!best || used > best) best = used",
            "undefined",
            1,
        ),
    ];
    for (definition, usage, text, line) in cases {
        let usage = body(&format!("const move = moves[0], used = {usage};"));
        let (text, line) = (text.to_owned(), Some(line));
        let fault = ask(&format!("{definition}\n{usage}")).unwrap_err();
        assert_eq!(
            fault.reason,
            FaultReason::NotAScore { text, line },
            "{definition}"
        );
    }
}

#[test]
fn a_missing_return_is_suspected() {
    let forgetful = [
        "function choose() {}",
        "function score() {}\nconst choose = () => +score();",
    ];
    for source in forgetful {
        let fault = ask(source).unwrap_err().to_string();
        assert!(fault.contains("is a `return` missing?"), "{fault}");
    }
}

#[test]
fn a_score_may_be_something_else_on_purpose() {
    let cases = [
        ("return [move.to, 1]", "score(move)[0]"),
        ("return { far: move.to }", "score(move).far"),
        ("return move.home", "score(move) > 0"),
        ("return -Infinity", "score(move) > 0"),
        ("moves.forEach(() => {}); return null", "score(move) > 0"),
        (
            "move.points = 1",
            "moves.forEach(score); moves.forEach((each) => score(each)); score(move)",
        ),
        ("if (move.home) return 1", "const worth = score(move) ?? 0"),
        (
            "if (move.home) return 1",
            "const worth = score(move); if (worth === undefined) return 0",
        ),
        ("return `${move.to}`.padStart(3)", "score(move) > ''"),
        (
            "if (move.home) return 1",
            "const s = score(move); if (s) return 1",
        ),
        (
            "if (move.home) return 1",
            "for (const m of moves) { const s = score(m); if (!s) continue; }",
        ),
        (
            "if (move.home) return 1",
            "moves.filter(score).sort((a, b) => score(b) - score(a))",
        ),
        (
            "if (move.home) return 1",
            "Math.max(...moves.map(score).filter(Boolean))",
        ),
        (
            "if (move.home) return 1",
            "const all = moves.map(score); if (all[0]) return 1",
        ),
        (
            "if (move.home) return 1",
            "const rated = { worth: score(move) }; if (rated.worth) return 1",
        ),
        (
            "move.points = 1",
            "moves.forEach(score); { const score = move.points; console.log(score); }",
        ),
        (
            "move.points = 1",
            "const rated = moves.map((each) => (score(each), each))",
        ),
    ];
    for (inside, usage) in cases {
        let source = body(&format!(
            "const move = moves[0];\nfunction score(move) {{ {inside} }}\n{usage}"
        ));
        assert_eq!(ask(&source), Ok(0), "{source}");
    }
}

#[test]
fn the_hooks_in_a_loop_leave_its_meaning_alone() {
    let statements = "let n = 0
        if (!moves) while (true) n--; else n++
        if (moves) for (;;) if (Math.abs(n++) > 1) break; else continue; else n--
        one: while (n < 9) { do n += Math.abs(1); while (n < 5); continue one }
        while(n<10)n+=Math.abs(1) // Last.
        const [first] = [n]
        if (first !== 10) throw n";
    assert_eq!(ask(&body(statements)), Ok(0));
}
