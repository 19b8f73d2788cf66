seat-colour = { $seat ->
   *[0] Red
    [1] Blue
    [2] Green
    [3] Yellow
    [4] Purple
    [5] Teal
}
seat-name = Name of player { $number }
seat-who = Who plays seat { $number }
seat-add = Another player?
seat-nobody = Nobody
seat-here = At this screen
seat-free = On another device
seat-guest = Taken by a guest
seat-computers = Computer players
seat-computer = Computer: { $name }

table-players = Players
table-seats = Who sits where
table-the-host = The host
table-wins = { $name } wins!
table-draw = A draw
table-is-playing = is playing…
table-in-replay = was next to play
table-awaits-guest = This seat is waiting for a guest.
table-awaits-return = has lost the connection.
table-you = you
table-free = free
table-away = away
table-connected = connected
table-undo = Undo
table-redo = Redo
table-hint = Hint
table-replay = Replay
table-replay-back = One step back
table-replay-forward = One step forward
table-replay-play = Play or pause the replay
table-replay-close = Back to the game
table-log = What has happened
table-log-empty = The story of the game will appear here.
table-offline = The connection is lost. Trying again…
table-rematch = Rematch
table-rematch-ready = A rematch is ready.
table-rematch-join = Go there
table-request = { $kind ->
    [redo] { $name } asks to redo the moves that were taken back.
   *[undo] { $name } asks to take back their last move.
}
table-request-accept = Allow
table-request-decline = Decline
table-request-waiting = Waiting for an answer from { $names }…
table-request-withdraw = Withdraw
table-request-declined = { $name } declined.
table-your-name = Your name
table-sit = Play as { $name }
table-take-seat = Take a seat
table-watch = Just watch
table-invite = Invite phones
table-settings = Settings
table-save = Save
table-load = Load
table-kept = Every move is kept by itself. Save makes a file that you can take elsewhere.
table-pace = Speed
table-pace-name = { $pace ->
    [slow] Slow
   *[normal] Normal
    [fast] Fast
    [instant] Instant
}
table-forced = Play a move at once when it is the only one

invite-explained = Let phones and other computers on your network join. They need only a game's link: no account and nothing to install.
invite-start = Start sharing
invite-stop = Stop sharing
invite-how = Scan the code or open the link. A guest can take any seat that is set to “On another device”, or watch.
invite-code = QR code of the guest link
invite-link = Guest link
invite-copy = Copy the link
invite-copied = The link is copied.
