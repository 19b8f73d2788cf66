designer-settings = Settings
designer-tab-board = Board
designer-tab-die = Die
designer-tab-house-rules = Rules
designer-undo = Undo
designer-redo = Redo
designer-open = Open a rule file
designer-download = Download
designer-download-blurb = Download the rule file
designer-file-name = ludo-rules.toml
designer-play = Play it
designer-done = Done
designer-damaged = The design in this address is damaged. Perhaps only a part of the address was copied.

designer-start-from = Start from
designer-draw = Random draw
designer-seed = Seed
designer-seed-blurb = The same seed draws the same game for the same number of players.
designer-shape = Shape of the board
designer-track = Squares
designer-pieces = Each player's pieces
designer-piece-minus = { $name }: one fewer
designer-piece-plus = { $name }: one more

designer-faces = Faces
designer-faces-blurb = (pick one to remove it)
designer-remove-face = Remove the face { $face }
designer-add-faces = Other dice and faces
designer-usual-dice = Take a usual die
designer-add-face = Add a face
designer-add-face-blurb = (a negative one moves back, and a repeated one comes up more often)
designer-add-this-face = Add the face { $face }, now on the die { $count }×
designer-enter-on = A piece enters on
designer-again-on = Roll again after
designer-direction = Direction
designer-ring-only = Only on a ring.
designer-max-rolls = Rolls before a draw

designer-palette = What to place
designer-eraser = Eraser
designer-eraser-hint = Pick a square to make it plain again.
designer-place-hint = { $name }: { $blurb }
designer-first-end = Teleport: pick its first end, and then the second.
designer-second-end = Now pick the teleport's other end.
designer-plan = The board. Arrow keys move, Enter places and Delete erases.
designer-spot = Square { $number }: { $name }
designer-spot-plain = Square { $number }
designer-spot-start = Square { $number }: a start
designer-spot-teleport = Square { $number }: teleport to { $partner }
designer-repeat = Repeat for every seat
designer-even = All meet the same squares
designer-uneven = Seats meet different squares

designer-heed = There is a notice under “How it plays”.
designer-unplayable = These rules cannot be played yet.
designer-set-aside = { $count ->
    [one] One placement has no room and is set aside.
   *[other] { $count } placements have no room and are set aside.
}
designer-set-aside-blurb = A special square cannot lie on a start or beyond the track. It stays out of the game and the file, and returns when there is room.
designer-on-a-start = { $name }: square { $number } is a start
designer-off-the-track = { $name }: square { $number } is beyond the track
designer-discard = Discard

designer-forecast = How it plays
designer-waiting = Playing trial games…
designer-retry = Try again
designer-simulated = Played by
designer-tournament = Hold a tournament
designer-median = Median game
designer-tail = 1 in 100 exceeds
designer-longest = Longest seen
designer-rolls = { $count ->
    [one] roll
   *[other] rolls
}
designer-more-than = >{ $shown }
designer-rough = few games
designer-histogram = The number of games by their length in rolls
designer-minutes = About { $hours ->
    [0] { $minutes } min
   *[other] { $hours } h { $minutes } min
} at { $seconds } seconds a roll.
designer-gist = Median { $length } { $rolls } · seats win { $low } to { $high }
designer-shares = Wins by seat
designer-no-draws = No game ended in a draw.
designer-deadlock = Draws because nobody can move: { $share }
designer-roll-limit = Draws at the roll limit ({ $limit }): { $share }
designer-cut-off = Unfinished after { $limit } rolls: { $share }
designer-method = { $count ->
    [one] One game
   *[other] { $shown } games
} with { $player } in every seat. Ranges and whiskers are 95% intervals.
designer-suitable-player = Whoever suits
designer-never-upgrades = { $player } never upgrades a piece, so real games will go differently.
designer-interrupted = One more game took too long to finish and is not counted, so the lengths may be too low.
designer-too-slow = Not even one trial game ended in time with { $player } playing. Try another player, or fewer pieces.
