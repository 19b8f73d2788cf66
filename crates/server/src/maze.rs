//! Putting a maze into a data folder from outside the browser.

use std::path::Path;

use podhradi_app::Store;
use podhradi_maze::Maze;

use crate::database::DatabaseFile;
use crate::start_error::StartError;

/// Keeps the maze of a file among the drafts in a data folder, and returns the path of its page.
/// A server may be running on that folder.
pub fn store_maze(folder: &Path, file_name: &str, maze: &Maze) -> Result<String, StartError> {
    let data_error = |cause| StartError::data(folder, cause);
    let database = DatabaseFile::open(folder).map_err(data_error)?;
    let store = Store::new(database.clone());
    let runtime = tokio::runtime::Builder::new_current_thread().build();
    let kept = podhradi_app::store_maze(&store, file_name, maze);
    let page = runtime.map_err(StartError::Threads)?.block_on(kept);
    database.close();
    page.map_err(data_error)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_maze_too_large_for_the_page_is_not_stored() {
        let folder = tempfile::tempdir().unwrap();
        let store = |width| store_maze(folder.path(), "wide.txt", &Maze::empty(width, 1).unwrap());
        assert!(store(256).unwrap().starts_with("/maze/"));
        assert!(store(257).unwrap_err().to_string().contains("at most 256"));
    }
}
