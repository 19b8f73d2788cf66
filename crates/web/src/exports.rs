//! The drawings that other programs may use. They are wrapped, not re-exported, so that the pages
//! crate stays free to change and `scripts/check-interfaces` can see them.

use std::fmt;

use podhradi_arena::Standings;
use podhradi_game::Game;
use podhradi_maze::{Maze, Path, Walls};
use podhradi_pages::{maze, tournament};

/// A picture of a maze. It displays as an SVG file.
///
/// ```
/// use podhradi_maze::{Maze, Walls, solve};
/// use podhradi_web::MazePicture;
///
/// let maze = Maze::empty(4, 3)?;
/// let path = solve(&maze, Walls::Solid);
/// let picture = MazePicture::new(&maze).solution(path.as_ref(), Walls::Solid);
/// assert!(picture.animated().to_string().starts_with("<svg"));
/// # Ok::<(), podhradi_maze::SizeError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct MazePicture<'a>(maze::MazePicture<'a>);

impl<'a> MazePicture<'a> {
    /// The maze as it starts, with the spies' routes.
    pub fn new(maze: &'a Maze) -> Self {
        Self(maze::MazePicture::new(maze))
    }

    /// Adds the path that was found under the rule `walls`, or else shades where she can get to.
    pub fn solution(self, path: Option<&Path>, walls: Walls) -> Self {
        Self(self.0.solution(path, walls))
    }

    /// Lets the spies patrol and the lady walk her path, over and over.
    pub fn animated(self) -> Self {
        Self(self.0.animated())
    }
}

impl fmt::Display for MazePicture<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// A tournament's results as one HTML page with charts, which loads nothing and runs no script.
///
/// `rules` is any text that names the rules. `language` is a tag such as `en` or `cs`; one that
/// there is no translation for gives English.
pub fn tournament_report<G: Game>(rules: &str, standings: &Standings, language: &str) -> String {
    tournament::tournament_report::<G>(rules, standings, language)
}
