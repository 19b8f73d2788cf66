//! Showing a page of the server in the user's browser.

use podhradi_server::Links;

use crate::output;

/// Without a desktop, a text browser would take over the terminal.
pub fn is_available() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "BROWSER", "WSL_DISTRO_NAME"]
            .into_iter()
            .any(is_set)
}

/// Opens `page` as the host.
pub fn open(links: &Links, page: &str) {
    let link = links.for_host(page);
    // On macOS and Windows, other users cannot see what a browser is asked to open.
    #[cfg(all(unix, not(target_os = "macos")))]
    let link = match links.private.is_some().then(|| leading_to(&link)) {
        None => link,
        Some(Ok(file)) => file,
        Some(Err(cause)) => {
            return output::warning(format!(
                "cannot write to your home folder ({cause}); open the private link yourself"
            ));
        }
    };
    if webbrowser::open(&link).is_err() {
        output::warning("no browser would open; open the address yourself");
    }
}

/// The path of a private page that leads to `link`, since every user can read a browser's arguments.
///
/// It is in the home folder, and not hidden, because a snap's browser can read nothing else.
#[cfg(all(unix, not(target_os = "macos")))]
fn leading_to(link: &str) -> std::io::Result<String> {
    use std::io::{ErrorKind, Write};
    use std::os::unix::process::CommandExt;
    use std::process::{Command, Stdio};

    let mut file = tempfile::Builder::new()
        .prefix("podhradi-")
        .suffix(".html")
        .tempfile_in(std::env::home_dir().ok_or(ErrorKind::NotFound)?)
        .map_err(|error| error.kind())?;
    let link = serde_json::json!(link);
    write!(
        file,
        "<!doctype html><meta charset=utf-8><title>Podhradí</title><script>location.replace({link})</script>"
    )?;
    let path = (file.path().to_str().ok_or(ErrorKind::InvalidFilename)?).to_owned();
    // A process of its own deletes it, since ours may end before a slow browser has started.
    let mut deleter = Command::new("/bin/sh")
        .args(["-c", r#"sleep 60; rm -f -- "$0""#, &path])
        .current_dir("/")
        .process_group(0)
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    std::thread::spawn(move || deleter.wait());
    file.keep()?;
    Ok(path)
}
