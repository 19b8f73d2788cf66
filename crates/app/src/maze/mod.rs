//! White Lady's handlers: the gallery, and a maze that is played, watched and edited.

mod edit_messages;
pub mod editing;
pub mod gallery;
mod opened;
pub mod showing;
pub mod sources;
pub mod walk;
pub mod walk_judge;

podhradi_pages::message_types!(
    "maze",
    podhradi_maze::Cell,
    podhradi_maze::Direction,
    podhradi_maze::Edit,
    podhradi_maze::Walls,
    edit_messages::MazeAnswer,
    edit_messages::MazeChange,
    edit_messages::MazeLoaded,
    edit_messages::MazeChangeRequest,
    podhradi_pages::maze::measures::Measures,
    podhradi_pages::maze::sheet::Counter,
    podhradi_pages::maze::sheet::SpyView,
    podhradi_pages::maze::sheet::MazeView,
    walk_judge::WalkRequest,
    walk_judge::Walk,
);
