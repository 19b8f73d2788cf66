//! What JavaScript prints, and what each game starts with.

use podhradi_arena::{NewGame, Printed};
use podhradi_game::Chance;

use super::{AMPLE, choose, decision, javascript, seated};

fn printed(statements: &str) -> Vec<Printed> {
    let source = format!("function run() {{\n{statements}\n}}");
    let reply = javascript(&source).call("run", &[], 1, AMPLE);
    reply.unwrap().output
}

/// After each line that starts with `>` stands what it prints in Node 20.
#[test]
fn the_console_prints_as_node_does() {
    let cases = include_str!("javascript_console.txt").replace('\r', "");
    let mut lines = cases.lines().peekable();
    while let Some(case) = lines.next() {
        let expected = std::iter::from_fn(|| lines.next_if(|line| !line.starts_with('>')));
        let expected: String = expected.flat_map(|line| [line, "\n"]).collect();
        assert_eq!(Printed::join(&printed(&case[1..])), expected, "{case}");
    }
}

#[test]
fn each_printed_line_has_the_line_that_printed_it() {
    let output = printed(
        "const say = (text) => console.log(text);\nsay('a\\nb');\n[[]].forEach(console.assert.bind(null, false, ''));\nconsole.log(new Error('c'));",
    );
    let lines: Vec<_> = output.iter().map(|printed| printed.line.unwrap()).collect();
    assert_eq!(lines, [2, 2, 4, 5, 5]);
    assert_eq!(output[3].text, "Error: c");
    assert!(output[4].text.starts_with("    at run (bot:5:"));
}

/// What the bot prints at its first decision in each of three games.
fn three_games(source: &str) -> [String; 3] {
    let mut bot = seated(&javascript(source), AMPLE);
    [1, 2, 3].map(|seed| {
        let mut game = NewGame::default();
        (game.seed, game.time.per_move) = (seed, AMPLE);
        bot.begin(game);
        assert_eq!(choose(&mut *bot, &decision()), Ok(0));
        Printed::join(bot.output())
    })
}

#[test]
fn nothing_that_a_bot_changes_outlasts_its_game() {
    let vandal = "let games = 0;
        const table = Array.from({ length: 3000 }, (_, at) => ({ at }));
        function choose(position, moves) {
          console.count();
          console.log(++games, table.length, typeof leaked, [].note, Math.abs(-1), position.rules.track);
          console.group();
          leaked = Array.prototype.note = position.rules.track = structuredClone(1);
          for (let i = 0; i < 9000; i++) table.push([table, Symbol.for(`${i}`)]);
          Promise.resolve().then(choose);
          Object.setPrototypeOf(Object.getPrototypeOf(position), null);
          delete Math.abs, delete globalThis.console, delete globalThis.structuredClone;
          return 0;
        }";
    // A top level that draws has to run again. Any other is restored from a copy.
    for top in ["", "Math.random();"] {
        let expected = "default: 1\n1 3000 undefined undefined 1 40\n";
        assert_eq!(three_games(&format!("{top}{vandal}")), [expected; 3]);
    }
}

#[test]
fn the_top_level_prints_and_draws_anew_in_each_game() {
    assert_eq!(
        three_games("console.log('top'); const choose = () => 0;"),
        ["top\n"; 3]
    );
    let drawn = three_games("const luck = Math.random(), choose = () => console.log(luck) ?? 0;");
    let expected = [1, 2, 3].map(|seed| format!("{}\n", Chance::new(seed).fraction()));
    assert_eq!(drawn, expected);
}

#[test]
fn the_rest_of_the_console_is_harmless() {
    let output = printed(
        "console.time('a'); console.timeLog('a'); console.timeEnd('a'); console.clear();
        console.count(); console.countReset(); console.count();
        console.groupCollapsed(); console.trace('at', 1); console.groupEnd(); console.trace();",
    );
    let expected = "default: 1\ndefault: 1\n  Trace: at 1\nTrace\n";
    assert_eq!(Printed::join(&output), expected);
}

#[test]
fn what_a_bot_changes_in_a_position_is_not_in_the_next() {
    for change in [
        "position.starts.splice(position.you, 1)",
        "position.starts.reverse()",
        "Object.values(position).filter(Array.isArray).forEach((list) => list.pop())",
        "position.rules.track++",
        "delete position.rules.track",
        "position.rules.piece.note = 1",
    ] {
        let source = format!(
            "function choose(position) {{ console.log(JSON.stringify(position)); {change}; return 0; }}"
        );
        let mut bot = seated(&javascript(&source), AMPLE);
        let [first, second, third] = [(); 3].map(|()| {
            assert_eq!(choose(&mut *bot, &decision()), Ok(0));
            Printed::join(bot.output())
        });
        assert_eq!([&second, &third], [&first; 2], "{change}");
    }
}
