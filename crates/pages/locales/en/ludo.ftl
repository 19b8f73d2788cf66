## Setting up

ludo-to-designer = Design a board
ludo-own-rules = Paste a rule file instead
ludo-no-preset = There are no rules called “{ $detail }”.

ludo-preset-classic-title = Classic
ludo-preset-classic = The family game. A six brings a piece in.
ludo-preset-basic-title = Basic
ludo-preset-basic = One try for a six, and entering is a must.
ludo-preset-classroom-title = Classroom
ludo-preset-classroom = One road for all, with no wait for a six.
ludo-preset-wild-title = Wild
ludo-preset-wild = A new board full of surprises every time.

## What a board can have

ludo-shape-ring-title = Ring
ludo-shape-ring = A shared loop, with a start and a home lane for each player.
ludo-shape-line-title = Line
ludo-shape-line = One road to one goal.

ludo-square-plain-title = Plain square
ludo-square-plain = Does nothing.
ludo-square-cesspit-title = Cesspit
ludo-square-cesspit = Whoever stops here goes back to the yard.
ludo-square-trampoline-title = Trampoline
ludo-square-trampoline = Stop here and you roll again.
ludo-square-bumper-title = Bumper
ludo-square-bumper = Throws you back by half of the way that you came.
ludo-square-hideout-title = Hideout
ludo-square-hideout = Has room for everyone, and nobody is captured here.
ludo-square-upgrade-title = Upgrade
ludo-square-upgrade = A pawn that stops here may become a tank or a helicopter.
ludo-square-teleport-title = Teleport
ludo-square-teleport = Sends you to its twin, whether that is ahead or behind.

ludo-kind-normal-title = Pawn
ludo-kind-normal = Moves exactly as far as the die says.
ludo-kind-tank-title = Tank
ludo-kind-tank = Captures all that it drives over, and cannot be captured.
ludo-kind-helicopter-title = Helicopter
ludo-kind-helicopter = May land sooner than the die says.

ludo-direction-forward-title = Forward
ludo-direction-forward = Pieces go forward, and back only on a negative face.
ludo-direction-odd-back-title = Odd goes back
ludo-direction-odd-back = An odd roll moves a piece backwards.
ludo-direction-choose-title = Either way
ludo-direction-choose = You choose between forward and back.

ludo-switch-must-clear-start-title = Clear the start
ludo-switch-must-clear-start = While others wait in the yard, the piece on your start moves first.
ludo-switch-must-enter-title = Entering is a must
ludo-switch-must-enter = If you can bring a piece in, you have to.
ludo-switch-must-capture-title = Capturing is a must
ludo-switch-must-capture = If you can capture an opponent, you have to.
ludo-switch-jump-in-home-title = Jumping at home
ludo-switch-jump-in-home = Your pieces may pass each other in the home lane.
ludo-switch-safe-starts-title = Safe starts
ludo-switch-safe-starts = A piece on its own start cannot be captured.
ludo-switch-capture-own-title = No mercy for your own
ludo-switch-capture-own = Landing on your own piece captures it too.
ludo-switch-tank-spares-own-title = Careful tanks
ludo-switch-tank-spares-own = A tank drives over its own side without harm.
ludo-switch-may-pass-title = Passing
ludo-switch-may-pass = You never have to move.
ludo-switch-three-tries-title = Three tries
ludo-switch-three-tries = With no piece in play, you have three rolls to bring one in.
ludo-switch-sum-sixes-title = Sixes add up
ludo-switch-sum-sixes = A six is added to the next roll, and one piece moves the total.
ludo-switch-play-on-title = Play on
ludo-switch-play-on = After the win, the others play for the remaining places.

ludo-legend-enter-title = Entering
ludo-legend-enter = A roll of { $faces } brings a piece to your start.
ludo-legend-again-title = Once more
ludo-legend-again = After { $faces } you roll again.
ludo-legend-negative-title = Dark faces
ludo-legend-negative = A dark face, such as { $faces }, moves a piece backwards.
ludo-legend-goal-title = Home
ludo-legend-goal = Bring all your pieces home first. It takes an exact roll.

## At the table

ludo-board = The board
ludo-zoom = Enlarge the board
ludo-details = Legend and rolls
ludo-legend = Legend
ludo-tally = Who rolled what
ludo-rolls-total = In all
ludo-score = { $home }/{ $all } home
ludo-place = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] { $place }th
} place
ludo-or = { $first } or { $last }
ludo-tap-again = Tap again to play it.
ludo-roll = Roll
ludo-pass = Pass
ludo-keep-six = Keep the six
ludo-first-roll = The die is waiting for its first roll.
ludo-no-move = No move: { $reason }.
ludo-total = With the { $kept } kept, that makes { $total }.
ludo-pending = The next roll is added to { $sum }.
ludo-pick-piece = { $kind ->
    [tank] Tank
    [helicopter] Helicopter
   *[normal] Pawn
} { $at ->
    [0] in the yard
   *[other] on its square { $at }
}

ludo-do-roll = Roll the die.
ludo-do-try = { $count ->
    [one] Roll the die: last try.
   *[other] Roll the die: { $count } tries left.
}
ludo-do-pick = Pick a glowing piece.
ludo-do-square = Pick the square to go to.
ludo-do-upgrade = Pick what the pawn becomes.
ludo-do-hinted = The best choice wins about { $chance } of games.

ludo-stuck-entry = it takes a roll of { $faces } to enter
ludo-stuck-zero = a zero moves nothing
ludo-stuck-far = the roll would overshoot home
ludo-stuck-back = no piece can go back so far
ludo-stuck-blocked = other pieces are in the way

ludo-player-random = Random
ludo-player-leader = Leader
ludo-player-straggler = Straggler
ludo-player-hunter = Hunter
ludo-player-finisher = Finisher
ludo-player-cautious = Cautious
ludo-player-expert = Expert
ludo-player-champion = Champion

## Deeds. The log puts a name before each, and a preview joins several with commas.

ludo-a-piece = { $kind ->
    [tank] a tank
    [helicopter] a helicopter
   *[normal] a pawn
}
ludo-distance = { $count ->
    [one] 1 square
   *[other] { $count } squares
} { $way ->
    [back] back
   *[forward] forward
}
ludo-hits = { $how ->
    [over] runs over
   *[on] captures
}
ludo-rolls = rolls { $face }
ludo-keeps-six = keeps the six, which makes { $sum } so far
ludo-enters = brings { ludo-a-piece } to the start
ludo-steps = moves { ludo-a-piece } { ludo-distance }
ludo-bounces = rebounds { ludo-distance }
ludo-teleports = teleports { ludo-distance }
ludo-captures = { ludo-hits } { ludo-a-piece } of { $victim }
ludo-captures-own = { ludo-hits } { ludo-a-piece } of their own
ludo-falls = falls into the cesspit
ludo-upgrades = upgrades to { ludo-a-piece }
ludo-reaches-home = reaches home
ludo-passes = passes
ludo-cannot-move = cannot move: { $reason }
ludo-springs = gets another roll from the trampoline
ludo-rolls-again = gets another roll
ludo-wins = wins
ludo-finishes = takes { ludo-place }
ludo-drawn-deadlock = Nobody can move on any roll, so the game stops.
ludo-drawn-limit = The limit of rolls is reached, so the game stops.

## The rules page

ludo-chapter-basics = The game
ludo-chapter-pieces = Wild pieces and dice
ludo-chapter-squares = Wild squares
ludo-rule-aim-title = Once round and home
ludo-rule-aim = Take turns to roll the die. Lead each of your pieces from the yard, round the board and into the lane of your colour. The first with all of them home wins.
ludo-rule-enter-title = A six lets you in
ludo-rule-enter = It puts a piece from your yard on your start. With no piece in play you have three tries. Every six also gives you another roll.
ludo-rule-move-title = Move one piece
ludo-rule-move = It goes as many squares as the die shows, and jumps over anyone in its way. It cannot stop on a piece of your own.
ludo-rule-capture-title = Don’t get angry
ludo-rule-capture = Land on an opponent, and their piece goes back to the yard to begin again.
ludo-rule-home-title = Safe at home
ludo-rule-home = Nobody can capture you in your lane. A piece needs a free square there, and may not overshoot the last one.
ludo-rule-line-title = The classroom road
ludo-rule-line = Everyone shares one road to the castle, and any roll sets a piece off. You may pass, and you can capture your own pieces too.
ludo-rule-dice-title = Odd dice
ludo-rule-dice = A dark face moves a piece back, and a blank one moves nothing. The legend at the table lists the house rules of each game.

## Faults of rule files and saves

ludo-at-place = Line { $line }, column { $column }: { $cause }
ludo-at-key = In “{ $key }”: { $cause }
