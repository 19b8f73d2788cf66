//! The AppContainer: a user of its own, with no network, who may open only what it is granted.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use rappct::acl::{AccessMask, ResourcePath, grant_to_package};
use rappct::{
    AppContainerProfile, LaunchOptions, LaunchedIo, SecurityCapabilitiesBuilder, StdioConfig,
};
use windows_sys::Win32::Storage::FileSystem::{FILE_GENERIC_EXECUTE, FILE_GENERIC_READ};

fn profile() -> io::Result<&'static AppContainerProfile> {
    static PROFILE: LazyLock<rappct::Result<AppContainerProfile>> = LazyLock::new(|| {
        let profile = AppContainerProfile::ensure("podhradi.bots", "Podhradí", Some("Bots"))?;
        // It comes with one folder that it may write to. The self-check sees whether that is gone.
        let _ = std::fs::remove_dir_all(profile.folder_path()?);
        Ok(profile)
    });
    PROFILE.as_ref().map_err(io::Error::other)
}

pub(crate) fn own_folder() -> Option<PathBuf> {
    profile().ok()?.folder_path().ok()
}

/// Lets bots read a file or list a folder, and with `whole` read all in the folder. It lasts.
pub(super) fn grant(path: &Path, whole: bool) {
    let target = match whole && path.is_dir() {
        true => ResourcePath::Directory(path.to_owned()),
        false => ResourcePath::File(path.to_owned()),
    };
    let access = AccessMask(FILE_GENERIC_READ | FILE_GENERIC_EXECUTE);
    if let Ok(profile) = profile() {
        // It fails under Program Files, which every container may read already.
        let _ = grant_to_package(target, &profile.sid, access);
    }
}

pub(super) fn launch(
    program: &OsStr,
    arguments: &[OsString],
    mut environment: Vec<(OsString, OsString)>,
) -> io::Result<LaunchedIo> {
    let arguments = arguments.iter().map(OsString::as_os_str);
    let words: Vec<_> = [program].into_iter().chain(arguments).map(quoted).collect();
    environment.sort();
    let options = LaunchOptions {
        exe: program.into(),
        cmdline: Some(words.join(" ")),
        cwd: std::env::var_os("SYSTEMROOT").map(PathBuf::from),
        env: Some(environment),
        stdio: StdioConfig::Pipe,
        ..LaunchOptions::default()
    };
    let no_capabilities = SecurityCapabilitiesBuilder::new(&profile()?.sid).build();
    no_capabilities
        .and_then(|security| rappct::launch_in_container_with_io(&security, &options))
        .map_err(|error| io::Error::other(format!("AppContainer: {error}")))
}

/// Our words never end in a backslash, nor have one before a quote.
fn quoted(word: &OsStr) -> String {
    format!("\"{}\"", word.to_string_lossy().replace('"', "\\\""))
}
