//! The system's ways of asking us to stop.

use std::io;

/// Ends at Ctrl-C, TERM or a closed terminal. They are caught from this call on.
#[cfg(unix)]
pub fn stop_request() -> io::Result<impl Future<Output = ()> + Send> {
    use tokio::signal::unix::{SignalKind, signal};

    let heeds_hangups = !ignores_hangups();
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    let mut hangup = signal(SignalKind::hangup())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            _ = hangup.recv(), if heeds_hangups => {}
        }
    })
}

/// `nohup` has us ignore them, and a handler of ours would undo that.
#[cfg(unix)]
#[expect(unsafe_code, reason = "no safe call reads how a signal is handled")]
fn ignores_hangups() -> bool {
    // SAFETY: all zeroes are a valid `sigaction`, and with no new action the call only reads.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &raw mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

/// Ends at Ctrl-C, a closed window or a shutdown. They are caught from this call on.
#[cfg(windows)]
pub fn stop_request() -> io::Result<impl Future<Output = ()> + Send> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};

    let (mut interrupt, mut pause) = (ctrl_c()?, ctrl_break()?);
    let (mut close, mut shutdown) = (ctrl_close()?, ctrl_shutdown()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = pause.recv() => {}
            _ = close.recv() => {}
            _ = shutdown.recv() => {}
        }
    })
}
