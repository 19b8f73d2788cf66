use podhradi_maze::Example;

use crate::board::cost;

#[test]
fn every_example_is_solvable_and_has_no_warning() {
    for example in Example::ALL {
        let maze = example.maze();
        assert!(cost(&maze, example.walls()).is_some(), "{}", example.id());
        assert_eq!(maze.warnings().next(), None, "{}", example.id());
    }
}
