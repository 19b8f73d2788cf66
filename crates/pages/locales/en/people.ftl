people-title = People
people-host = Host
people-host-explained = Games played at this screen without picking a name belong to the host.
people-who = Who is playing?
people-who-explained = Pick your name to keep your own games, stars, mazes and wins. You can also play without a name.
people-me = My code
people-household = Family or class
people-add = Add a name
people-name = Name
people-pawn = Pawn
people-save = Save
people-code = Personal code
people-code-explained = Your personal code signs you in on any device. Write it down and keep it to yourself.
people-code-show = Show my code
people-leave = Sign out of this device
people-leave-confirm = Your games and work stay here, and you can sign in again with your personal code. Sign out?
people-renew = New code
people-renew-confirm = { $name } will be signed out everywhere, and only the new code will work. Go on?
people-remove = Remove
people-remove-confirm = Remove { $name } for good, with all their games, stars, mazes, designs and bots? The others keep their places and points. Backups that you made earlier will still have them.

people-invitation = Invitation
people-invite = Invite
people-invite-explained = Invite your family or class once. Each of them can then play every game on their own device and keep their own games and stars, with no account. This opens Podhradí to your network.
people-invite-how = Scan the QR code, or open this address and type the code:
people-close = End the invitation
people-closed = There is no open invitation, so nobody new can join. Personal codes still work.
people-invite-lapses = An invitation expires after { $hours } hours. Personal codes do not expire.
people-invite-anew = New invitation

join-title = Come in
join-code = Code
join-code-explained = Type the code from the host's screen, or your personal code if you have been here before.
join-own-device = This device is my own: keep me signed in
join-enter = Enter
join-returning = I already have a personal code
join-forgotten = If you have forgotten your personal code, the host can find it under People.
join-host-hint = To join just one game, ask for its link. If you are the host, open the private link that the program printed.
join-guests = Did you play here as a guest?
join-guests-explained = A guest has played in this browser. If that was you, you keep the seats and the wins.
join-guest-nameless = No name
join-guest-games = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
join-guest-claim = That was me
join-guest-other = That was somebody else
join-welcome = Welcome!
join-continue = Continue

scores-title = Scoreboard
scores-explained = Finished games count for players who picked their name. The result stays even if the game is deleted.
scores-none = { $game ->
    [maze] Nobody has won a star yet.
   *[other] Nobody has finished a game yet.
}
scores-stars = { $count ->
    [one] { $count } star
   *[other] { $count } stars
}
scores-wins = { $count ->
    [one] { $count } win
   *[other] { $count } wins
}
scores-games = { $count ->
    [one] in { $count } game
   *[other] in { $count } games
}
scores-beaten = Has beaten:
scores-others = and { $count } more

refused-members-only = Only the host and invited people can do that. Reload the page and enter your code.
refused-wrong-code = That code is not right. An invitation's code has 6 characters and a personal one 8. The host can show you either.
refused-another-person = Somebody else has signed in to this browser since this page was opened. Reload it.
refused-door-closed = This invitation is no longer open. Ask the host for a new one, or enter your personal code.
refused-guessing = There have been too many wrong codes. Wait a few seconds, or scan the invitation's QR code.
refused-no-name = Type a name.
refused-name-taken = Somebody here is already called “{ $detail }”. If that is you, enter your personal code; if not, add a letter or two.
refused-no-person = That person is no longer here.
refused-household-full = There is room for at most { $detail } people. The host can remove some.
refused-quota-games = You can keep at most { $detail } games. Delete one to start another.
refused-quota-steps = Your games can have at most { $detail } steps in all. Delete a long one first.
