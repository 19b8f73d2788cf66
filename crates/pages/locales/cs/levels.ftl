level-1 = Kuře
level-2 = Zajíc
level-3 = Liška
level-4 = Sova
level-5 = Drak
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

level-pick = S kým si zahrajete?
level-strength = úroveň { $level } z 5
level-promotion = { $wins ->
    [few] { $wins } výhry
   *[other] { $wins } výher
} nad { $beaten ->
    [1] Kuřetem
   *[2] Zajícem
    [3] Liškou
    [4] Sovou
}! Troufnete si na { $next ->
    [2] Zajíce
   *[3] Lišku
    [4] Sovu
    [5] Draka
}?
