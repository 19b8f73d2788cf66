//! The data folder. Its files hold the host's key and everybody's work, so only their owner may read them.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use podhradi_app::StoreError;
use podhradi_app::shell::Copies;

pub const DATABASE: &str = "podhradi.sqlite";
/// What SQLite puts after a database's name for the files that go with it.
pub const SUFFIXES: [&str; 3] = ["", "-wal", "-shm"];

pub struct Folder(PathBuf);

impl Folder {
    /// One that exists keeps its permissions, since it may hold more than our files.
    pub fn make(path: &Path) -> io::Result<Self> {
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(path)?;
        // SQLite would take a name that begins with `file:` for an address.
        std::path::absolute(path).map(Self)
    }

    /// Opens a file to add to. It is made if need be, and made private.
    pub fn open(&self, name: &str) -> io::Result<File> {
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        self.make_private(name);
        (options.create(true).append(true).read(true)).open(self.path(name))
    }

    /// Some disks, such as a USB stick's, have no permissions, so this may come to nothing.
    pub fn make_private(&self, _name: &str) {
        #[cfg(unix)]
        if let Ok(found) = self.path(_name).metadata() {
            use std::os::unix::fs::PermissionsExt;
            let owners = fs::Permissions::from_mode(found.permissions().mode() & 0o700);
            let _ = fs::set_permissions(self.path(_name), owners);
        }
    }
}

impl Copies for Folder {
    fn names(&self) -> Result<Vec<String>, StoreError> {
        let names =
            fs::read_dir(&self.0)?.map(|entry| Ok(entry?.file_name().display().to_string()));
        names.collect()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    fn create(&self, name: &str) -> Result<(), StoreError> {
        Ok(self.open(name).map(drop)?)
    }

    fn delete(&self, name: &str) -> Result<(), StoreError> {
        for suffix in SUFFIXES {
            match fs::remove_file(self.path(&format!("{name}{suffix}"))) {
                Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error.into()),
                _ => {}
            }
        }
        Ok(())
    }
}
