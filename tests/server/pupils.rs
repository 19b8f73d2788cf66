//! What a pupil does in the workshop, over HTTP.

use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::client::Client;

const PATIENCE: Duration = Duration::from_secs(300);

/// Asks for `address` until `is_ready` likes the answer.
pub fn poll(client: &mut Client, address: &str, mut is_ready: impl FnMut(&str) -> bool) -> String {
    let start = Instant::now();
    loop {
        let page = client.get(address).into_body();
        if is_ready(&page) {
            return page;
        }
        assert!(start.elapsed() < PATIENCE, "{address} stays at {page}");
        sleep(Duration::from_millis(100));
    }
}

/// Presses `try` or `hand-in` for a Ludo bot. Gives the status and the answer.
pub fn press(
    pupil: &mut Client,
    button: &str,
    extension: &str,
    source: &str,
    rules: &str,
) -> (u16, String) {
    let attempt =
        json!({ "extension": extension, "source": source, "rules": rules, "opponent": "leader" });
    let answer = pupil.post_json(&format!("/class/ludo/{button}"), &attempt);
    (answer.status().as_u16(), answer.into_body())
}

pub fn result(pupil: &mut Client) -> String {
    let parts = poll(pupil, "/class/ludo/live", |card| {
        !card.contains("data-pending")
    });
    parts.split(r#"<div id="kept""#).next().unwrap().to_owned()
}
