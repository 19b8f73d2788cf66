//! An outside bot may tell a pass, a push and a walk by `pass`, `side` and `to` being there at all.

use serde_json::Value;

pub fn with_own_fields(mut question: Value) -> Value {
    for choice in question["moves"].as_array_mut().into_iter().flatten() {
        let foreign: &[&str] = match (choice.get("pass"), choice.get("side")) {
            (Some(Value::Bool(false)), _) => &["pass"],
            (_, Some(Value::Null)) => &["side", "line", "tile"],
            (_, Some(_)) => &["to"],
            _ => &[],
        };
        if let Value::Object(fields) = choice {
            fields.retain(|name, _| !foreign.contains(&name.as_str()));
        }
    }
    question
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_a_pass_has_pass_only_a_push_a_side_and_only_a_walk_a_cell() {
        let full = json!({ "moves": [
            { "to": 5, "upgrade": null, "pass": false },
            { "to": 0, "upgrade": null, "pass": true },
            { "side": "top", "line": 1, "tile": "─", "to": [6, 0], "reach": 6 },
            { "side": null, "line": null, "tile": null, "to": [5, 0], "reach": 1 },
        ]});
        let sent = json!({ "moves": [
            { "to": 5, "upgrade": null },
            { "to": 0, "upgrade": null, "pass": true },
            { "side": "top", "line": 1, "tile": "─", "reach": 6 },
            { "to": [5, 0], "reach": 1 },
        ]});
        assert_eq!(with_own_fields(full), sent);
    }
}
