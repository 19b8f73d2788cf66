## The gallery

maze-examples = The journey as a list
maze-drafts = Your mazes
maze-no-drafts = None yet. Mazes that you make or open are kept here.
maze-new = New maze
maze-random = Random maze
maze-create = Create
maze-open = Open a file
maze-save = Save
maze-drop-advice = You can also drop a maze file anywhere on this page.
maze-drop = Drop the maze here
maze-delete = Delete { $name }
maze-delete-confirm = Delete “{ $name }” for good?
maze-columns = Columns
maze-rows = Rows
maze-spies = Spies
maze-seed = Seed
maze-any-seed = any
maze-size-advice = Up to { $limit }×{ $limit }. The contest accepts up to 80×80.
maze-random-advice = It always has a path, and the spies always get in the way. The same numbers give the same maze.
maze-untitled = My maze
maze-random-name = Random { $seed }
maze-random-easy-name = Easy maze { $seed }
maze-random-hard-name = Hard maze { $seed }
maze-random-numbers = Choose the size and the spies
maze-copy-name = { $name } (my copy)
maze-copy-question = This maze is built in, so your change goes into a copy of your own. Stars won there do not count for the original. Make a copy?
maze-missing = There is no such maze. It may have been deleted.
maze-damaged = This maze is damaged in the database and cannot be opened. The others are not affected.
maze-shown = { $first }–{ $last } of { $total }
maze-newer = Newer
maze-older = Older
maze-quota-count = You can keep { $detail } mazes. Delete one that you no longer need.
maze-quota-size = Your mazes and their undo steps can take { $detail } MiB. Delete one that you no longer need.
maze-level-easy = Easy
maze-level-tricky = Tricky
maze-level-hard = Hard
maze-level-fiendish = Fiendish
maze-stars = { $count ->
    [one] { $count } star of 3
   *[other] { $count } stars of 3
}

## The page of a maze

maze-loading = Lighting the candles…
maze-modes = Mode
maze-mode-play = Play
maze-mode-watch = Best path
maze-mode-edit = Edit
maze-mode-patrols = Patrols
maze-board = The board
maze-controls = Controls
maze-help = Help
maze-rule = Walls
maze-rule-solid = Solid walls
maze-rule-passable = Passable walls
maze-left = Left
maze-right = Right
maze-up = Up
maze-down = Down
maze-steps = { $count ->
    [one] { $count } step
   *[other] { $count } steps
}
maze-wall-count = { $count ->
    [one] { $count } wall
   *[other] { $count } walls
}
maze-spy-count = { $count ->
    [0] no spies
    [one] { $count } spy
   *[other] { $count } spies
}
maze-best = Best path: { $cost }
maze-contest-count = The contest counts cells, one more than steps: { $cells }.
maze-number = Maze { $number } of { $total }
maze-do-more = More
maze-do-more-title = The best path, the editor, walls and files
maze-no-path = There is no path.
maze-do-zoom-in = Zoom in
maze-do-zoom-out = Zoom out
maze-do-fit = Show the whole maze
maze-say-column = Column
maze-say-row = row
maze-say-floor = floor
maze-say-wall = wall
maze-say-lady = the White Lady
maze-say-television = the television
maze-spy = a spy with the route { $route }
maze-still-spy = a spy who stands still

## Playing

maze-say-play = Lead her to the television with arrows, clicks or swipes.
maze-say-look = Tap a cell or use the arrows. Drag to look around.
maze-restarted = She is back at the start. Press Undo to get your walk back.
maze-walked-elsewhere = This walk went on in another tab. Continue from here.
maze-helped = For three stars, find the best way without help.
maze-helped-today = For three stars and the streak, play it again without help.
maze-own-stars = This is your own maze, so its stars do not count for the journey.
maze-stars-need-solid = This maze gives stars only with solid walls.
maze-stars-need-passable = This maze gives stars only with passable walls.
maze-unkept = This walk and its stars are not being kept. { $cause }
maze-walk-too-long = A walk can have { $detail } steps. Undo some, or start again.
maze-your-score = You
maze-best-score = Best
maze-best-none = no path
maze-do-take-back = Undo
maze-do-hint = Hint
maze-do-restart = Start again
maze-blocked-wall = A wall is in the way.
maze-blocked-edge = She cannot leave the maze.
maze-caught = A spy has caught her! Undo the step and try another way.
maze-caught-passing = She cannot slip past an oncoming spy! Undo the step.
maze-hopeless = This maze has no path. Change the rule for walls, or edit it.
maze-trapped = No way leads on from here. Undo a step.
maze-hint-left = Go left.
maze-hint-right = Go right.
maze-hint-up = Go up.
maze-hint-down = Go down.
maze-won = She has arrived. Can you find a better way?
maze-won-best = She has arrived, and there is no better way!
maze-victory = Just in time for her show!
maze-again = Again
maze-next = Next maze
maze-skip = Next
maze-more = More mazes

## Watching

maze-say-shaded = She can get only to the blue cells.
maze-say-patrols = Watch the spies’ patrols step by step.
maze-say-no-spies = This maze has no spies. Add some in the editor.
maze-step = Step
maze-round = The spies' round:
maze-of-total = of { $total }
maze-do-first = To the start
maze-do-back = Step back
maze-do-run = Run
maze-do-pause = Pause
maze-do-forward = Step forwards
maze-do-last = To the end
maze-do-export = Save as an animation
maze-legend-ahead = Her next steps
maze-legend-visits = How often she comes to a cell
maze-legend-passed = A wall that she passes
maze-legend-heading = Where a spy steps next
maze-speed = Speed
maze-per-second = { $count ->
    [one] { $count } step a second
   *[other] { $count } steps a second
}

## Editing

maze-rename = The maze's name
maze-tools = Tools
maze-tool-brush = Wall
maze-tool-brush-advice = Drag to build walls, or drag a figure to move it.
maze-tool-eraser = Eraser
maze-tool-eraser-advice = Drag to erase walls, or click a spy to delete him.
maze-tool-line = Line
maze-tool-line-advice = Drag from one end of the line to the other.
maze-tool-rectangle = Rectangle
maze-tool-rectangle-advice = Drag from one corner to the opposite one.
maze-tool-fill = Fill
maze-tool-fill-advice = Click an area to fill it.
maze-tool-move = Move
maze-tool-move-advice = Drag the lady, the television, a spy or the board.
maze-tool-spy = Spy
maze-tool-spy-advice = Click to add a spy. Keep dragging to draw his route.
maze-tool-route = Route
maze-tool-route-advice = Drag from a spy and back to him, or click cell by cell.
maze-say-put-down = Choose the new cell. Esc cancels.
maze-say-second-corner = Move to the other end and press Enter.
maze-say-draw-route = Walk the route with the arrows and press Enter.
maze-strays = { $count ->
    [one] { $count } route has a warning
   *[other] { $count } routes have a warning
}
maze-erases = Erase
maze-filled = Filled
maze-shows-path = Show the best path
maze-do-undo = Undo
maze-do-redo = Redo
maze-resize = Resize
maze-do-resize = Resize
maze-do-new = New
maze-route = The spy's route
maze-no-route = stands still
maze-set-route = Set the route
maze-do-shorten = Remove the last move
maze-do-close-route = Close it
maze-do-cancel = Done with this spy
maze-route-shut = The route does not return to its start, and cannot be closed within 8 moves without crossing a wall.
maze-say-route-unfinished = That route is not finished, so the spy keeps his earlier one. Choose him again to finish it.
maze-say-save-old-route = The route on the screen is not valid, so the file would have the spy's earlier route. Save anyway?
maze-do-delete-spy = Delete the spy
maze-cut-walls = { $count ->
    [one] { $count } wall will be cut off.
   *[other] { $count } walls will be cut off.
}
maze-cut-spies = { $count ->
    [one] { $count } spy will be cut off.
   *[other] { $count } spies will be cut off.
}
maze-cut-lady = The lady will move to the nearest free cell.
maze-cut-television = The television will move to the nearest free cell.
maze-cut-question = Resize anyway?
maze-stale = This maze was changed in another tab, and you now see that version. Your last change was not made, so make it again if you still want it.

## Help. Each line has keys, a colon and their effect

maze-keys-board =
    1, 2, 3, 4: Switch the mode
    +, −, wheel, pinch: Zoom
    0: Show the whole maze
    Ctrl + arrows, drag: Pan (in the editor with Space held, the middle button or two fingers)
    Ctrl + S: Save as a file
maze-keys-play =
    Arrows, W A S D: Take a step
    Z, Backspace: Undo
    H: Hint
    R: Start again
maze-keys-watch =
    Left, right: One step, or ten with Shift
    Up, down: Speed
    Space: Run or pause
    Home, End: To the start or the end
maze-keys-edit =
    B, E, L, R, F: Wall, eraser, line, rectangle, fill
    M, S, T: Move, spy, route
    Arrows: Move the cursor, and paint with Shift
    Enter: Use the tool, pick up or put down
    Right button: Erase
    X: Switch shapes between building and erasing
    Backspace: Remove the last move of a route
    Delete: Delete the spy
    Esc: Cancel
    Ctrl + Z, Ctrl + Y: Undo, redo

## The rules

maze-rules-lady = The lady
maze-rules-spies = The spies
maze-rules-goal-title = To the television
maze-rules-goal = Each step takes her one cell left, right, up or down. The fewer steps, the better. The contest counts cells, so its number is one more than ours.
maze-rules-pace-title = No standing still
maze-rules-pace = She has to move in every step. To let a spy by, she paces to and fro.
maze-rules-walls-title = Through walls
maze-rules-walls = Where walls are passable, each step into one counts. Any detour is better than one more wall.
maze-rules-patrol-title = Round and round
maze-rules-patrol = When she takes a step, so does every spy. Each repeats a route of at most eight moves, and an arrowhead shows where he goes next.
maze-rules-caught-title = Caught
maze-rules-caught = She must not end a step on a spy's cell or trade cells with him. Neither a wall nor the television hides her.
maze-rules-heels-title = On his heels
maze-rules-heels = Spies see no further than their own cell, so she can follow right behind one.

## Faults of files, edits and the generator

maze-error-title = This file cannot be opened
maze-error-place = { $file }, line { $line }, column { $column }
maze-error-number = “{ $field }” needs a whole number, 0 or more.
maze-error-empty-file = The file is empty.
maze-error-not-a-maze = This is not a maze file. One begins with its columns and rows, such as 7 5.
maze-error-no-size-line = The rows need a size line of two numbers above them. They fit { $columns } { $rows }.
maze-error-swapped-size = The size line gives columns first. These rows fit { $columns } { $rows }.
maze-error-wrong-size = The size line does not match the rows. They fit { $columns } { $rows }.
maze-error-row-length = The size line gives a width of { $expected }, but this row has { $found }. A spy with his route is one cell.
maze-error-missing-rows = The size line gives a height of { $expected }, but the file ends after { $found }.
maze-error-extra-rows = The size line gives a height of { $expected }, but the file goes on.
maze-error-unknown-symbol = “{ $symbol }” is not a cell. Use . for floor, X for a wall, & for the lady, # for the television and @ for a spy.
maze-error-space-in-row = A row has no spaces before or between its cells. A free cell is a full stop.
maze-error-move-without-spy = The move { $symbol } belongs to no spy. A route comes straight after its @.
maze-error-no-lady = The maze has no lady. Mark her cell with &.
maze-error-no-television = The maze has no television. Mark its cell with #.
maze-error-second-lady = This is a second lady. The first is on line { $first }.
maze-error-second-television = This is a second television. The first is on line { $first }. A wall is X, not #.
maze-error-too-small = A maze needs at least two cells, for the lady and the television.
maze-error-too-large = The page takes mazes up to { $limit }×{ $limit }. The command line solves larger ones.
maze-error-route-symbol = “{ $symbol }” is not a move. A route is made of < > ^ v.
maze-error-route-too-long = The route has { $moves } moves, and at most 8 are allowed.
maze-error-route-open = The route does not return to its start, but { $closed } would.
maze-error-route-too-far = The route does not return to its start, and would need { $moves } moves to. At most 8 are allowed.
maze-error-off-board = That cell is outside the maze.
maze-error-taken-by-lady = The lady starts on that cell.
maze-error-taken-by-television = The television stands on that cell.
maze-error-taken-by-spy = A spy starts on that cell.
maze-error-no-spy = No spy starts on that cell.
maze-error-no-room = At that size the spies leave no cell for the lady and the television.
maze-error-too-many-spies = That is too many spies. The most at this size is { $most }.
maze-error-too-cramped = At this size the spies cannot both delay the lady and let her by. Try a larger maze.
maze-warning-beyond-contest = The contest would not accept { $columns }×{ $rows }. Its limit is 80×80.
maze-warning-route-crosses-wall = Move { $step } of this route ends in a wall.
maze-warning-route-crosses-television = Move { $step } of this route ends on the television.
maze-warning-route-crosses-edge = Move { $step } of this route leaves the maze.
