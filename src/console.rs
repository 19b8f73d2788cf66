//! The window that Windows opens for a double click. Whoever sees it may never have used a terminal.

use podhradi_model::Language;
use podhradi_pages::t;

use crate::output;

/// Whether the console is ours alone, and so closes when we end.
#[cfg(windows)]
#[expect(unsafe_code, reason = "no safe call counts a console's processes")]
fn is_own_window() -> bool {
    use std::io::IsTerminal;
    use windows_sys::Win32::System::Console::GetConsoleProcessList;

    let mut processes = [0; 2];
    // SAFETY: the list is as long as we say.
    let count = unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) };
    count == 1 && std::io::stdin().is_terminal() && std::io::stdout().is_terminal()
}

#[cfg(not(windows))]
fn is_own_window() -> bool {
    false
}

/// The user's language, if they started us by a double click.
pub fn language() -> Option<Language> {
    let preferred = || sys_locale::get_locales().find_map(|tag| Language::preferred(&tag));
    is_own_window().then(|| preferred().unwrap_or_default())
}

/// Keeps an error on the screen until it has been read.
pub fn hold_open() {
    if let Some(language) = language() {
        let _ = output::line(format!("\n{}", t!(language, "console-failed")));
        let _ = std::io::stdin().read_line(&mut String::new());
    }
}
