level-1 = Chick
level-2 = Rabbit
level-3 = Fox
level-4 = Owl
level-5 = Dragon
ludo-player-level-1 = { level-1 }
ludo-player-level-2 = { level-2 }
ludo-player-level-3 = { level-3 }
ludo-player-level-4 = { level-4 }
ludo-player-level-5 = { level-5 }
labyrinth-player-level-1 = { level-1 }
labyrinth-player-level-2 = { level-2 }
labyrinth-player-level-3 = { level-3 }
labyrinth-player-level-4 = { level-4 }
labyrinth-player-level-5 = { level-5 }

level-pick = Who will you play against?
level-strength = level { $level } of 5
level-promotion = { $wins } wins against { $beaten ->
    [1] the Chick
   *[2] the Rabbit
    [3] the Fox
    [4] the Owl
}! Ready for { $next ->
    [2] the Rabbit
   *[3] the Fox
    [4] the Owl
    [5] the Dragon
}?
