home-class = Write a bot
home-class-blurb = Teach the computer your strategy, alone or in a class league.
class-name = Class
class-welcome = Write a bot
class-blurb = Teach the computer your strategy, try it over hundreds of games, and send it to the league.
class-bot-for = { $game ->
    [ludo] Ludo bot
   *[other] Labyrinth bot
}
class-bot-of = { $name }’s bot
class-write = Write
class-guide = Teacher’s guide
class-invite = Invite the class

class-dialect = Programming language
class-code = Your bot’s code
class-open = Open
class-download = Download
class-saves-itself = The draft saves itself.
class-saving = Saving…
class-saved = Saved.
class-unsaved = Not saved on the server yet.
class-keys = Ctrl+Enter tries the bot. Esc and then Tab leaves the editor.
class-opponent = Against
class-own-bot = My handed-in bot
class-rules = Rules
class-try = Try
class-duel = Play it
class-hand-in = Hand in
class-tab-data = A move
class-tab-result = Result
class-tab-tutorial = Tutorial
class-tab-versions = Versions
class-take = Put it in the editor
class-taken = It is in the editor. Your earlier code is under Versions, and Ctrl+Z brings it back.
class-not-a-bot = A bot is a file whose name ends in .py or .js.
class-too-long = The text is too long: it may have up to { $detail } KiB.
class-unknown-rules = These rules are not on offer any more. Reload the page, and choose others.
class-hand-in-first = Hand a bot in first. Then you can try your next one against it.
class-one-at-a-time = Your bot has not finished its last games yet. Wait a moment.
class-trial-gone = These games are not here any more. Try the bot again.

class-sample = This is what choose gets, in a real game.
class-another-sample = Another
class-rolled = Your bot rolled { $roll }
class-to-move = Your bot is to move
class-fields = What a move says
class-ludo-field-from = Where the piece stands, counted from your start. 0 is the yard.
class-ludo-field-to = Where it lands first.
class-ludo-field-end = Where it ends up, after any bumper, teleport or cesspit.
class-ludo-field-square = That place on the track, numbered alike for all players. 0 is off the track.
class-ludo-field-captures = The pieces that it sends back, each with its owner’s seat.
class-ludo-field-kind = What piece it is: normal, tank, helicopter or an invention.
class-ludo-field-becomes = What piece it is afterwards. An upgrade can change that.
class-ludo-field-again = Whether you roll again.
class-ludo-field-home = Whether it ends at home.
class-ludo-field-pass = Whether this is passing, which some rules allow.
class-ludo-field-after = Every player’s pieces once the move is made.
class-ludo-position = In position, “you” is your seat, “pieces” has each seat’s pieces, “lap” is the last step before home, and “rules” describes the board.
class-labyrinth-field-distance = How near to your treasure you can get, in rows and columns. 0 collects it.
class-labyrinth-field-reach = How many tiles you can walk to.
class-labyrinth-field-to = Your pawn’s row and column afterwards, from 0.
class-labyrinth-field-side = The side on which the spare goes in. A walk has none.
class-labyrinth-field-line = The row or column that slides.
class-labyrinth-field-tile = The spare, as it is turned.
class-labyrinth-position = A turn is two questions: first among pushes, then among walks. In position, “you” is your seat and “board” has the tiles, row by row.

class-ready = Ready when you are
class-ready-how = Press Try, and your bot plays a few hundred games.
class-waiting = { $place ->
    [1] You are next
   *[other] Number { $place } in the line
}
class-waiting-how = Others’ bots are playing. You can go on writing.
class-playing = Playing…
class-setting = Against: { $opponent } · Rules: { $rules }
class-checking = The check before handing in · Rules: { $rules }
class-round-setting = Round { $number } of the league · Rules: { $rules }
class-failed = The games could not be played
class-error = Your bot has a mistake
class-not-handed-in = Not handed in
class-handed-in = Handed in as version { $number }
class-handed-in-how = It passed the check, and plays in the next round.
class-too-slow = Your bot thinks too long
class-time = A game takes your bot { $time }, and the league allows { $budget }.
class-time-over = That is too slow to hand in.
class-budget = The league allows a bot { $budget } for a game.
class-stuck = The game does not come to an end
class-stuck-how = A game went on many times as long as usual, and nobody won. That is no matter of speed. Do the players only pass, or move back and forth?
class-never-asked = Your bot never had a choice
class-never-asked-how = In these games there was never more than one move, so choose was not called.
class-not-started-how = That is no mistake of yours: the computer that runs the bots has trouble. Try again, or tell your teacher.
class-replayed = A round’s games are played again for you, with the same dice. A bot that draws on chance or the clock may have moved otherwise in the round.
class-own-bot-two-seats = You can try your bot against your handed-in one only on a board for two.
class-in-function = in { $name }
class-won = Your bot won { $share }
class-stronger = It is the stronger.
class-weaker = The opponent is stronger, for now.
class-too-close = Too close to call.
class-interval = Games won: { $wins } of { $games }. The true share is probably between { $low } and { $high }.
class-cut-short = There was no time for more games.
class-opponent-faults = Games that the opponent lost by a mistake in its code: { $count }.
class-why = Why did I lose?
class-watch-loss = Watch a lost game
class-watch = Watch a game
class-lost-game = Lost game { $number } of { $count }
class-next-loss = Another lost game
class-no-mistakes = No costly decision was found in this game.
class-labyrinth-detour = Turn { $turn } could have brought the treasure within reach of the next
class-labyrinth-method = First come the turns that could have ended on the treasure. Then come those after which one more would have done, had nobody else pushed. The board is drawn after the better push.
class-printed = What your bot printed
class-printed-first = What it printed at the start of a game
class-print-more = Print your scores in choose, and they will stand here beside each decision.
class-line = Line { $line }
class-bot-did = Your bot { $fault }.
class-error-board = It happened here

class-advice-no-function = The game looks for a function called choose, in small letters, with two parameters: position and moves.
class-advice-no-return = The function choose ended without returning anything. Is a return missing, perhaps for the case that no condition holds?
class-advice-not-a-move = Return the whole move, such as moves[0], or its index. Not its score, and not one of its fields.
class-advice-endless = A loop probably never ends. Does anything inside it change its condition?
class-advice-memory = A list or a text keeps growing. Is something added to it in a loop that never ends?
class-advice-recursion = A function calls itself again and again. It needs a case in which it stops.
class-advice-output = Print less, or move the printing out of the loop.
class-advice-other-language = This looks like the other language. Switch between Python and JavaScript above the editor.
class-advice-quotes = These quotation marks come from a word processor. Code needs the straight ones: "
class-advice-brackets = A bracket has no partner. Look in this line and in those above it.
class-advice-declared-twice = A name gets let or const only once. After that, just assign to it.
class-advice-syntax = The computer cannot read this line. Look for a typo or a missing comma, bracket or quotation mark, here or just above.
class-advice-python-words = Python writes True, False, None, and, or, not, elif, += 1, and # before a comment.
class-advice-javascript-words = JavaScript writes true, false, null, moves.length and console.log(…).
class-advice-colon = A line that begins with if, else, for, while or def ends with a colon.
class-advice-equals = To compare, write ==. A single = stores a value.
class-advice-indent = In Python the spaces at the start of a line count. After a colon go four deeper, and keep the lines of one block level.
class-advice-import-first = Import the module first: write import and its name at the top, as in import random.
class-advice-name = This name is unknown here. Is it spelt as where you made it, capitals too? A function sees only its own variables and parameters, and a text needs quotation marks.
class-advice-unbound = The variable is used before it has a value. Give it one before the loop or the condition.
class-advice-key = There is no field of that name. Compare it with the data of the move below.
class-advice-index = The list is shorter than that. Counting starts at 0, and some lists, such as captures, are often empty.
class-advice-dot = In Python a field is reached with brackets: move["to"], not move.to.
class-advice-none = Something here is None. Does one of your functions lack a return?
class-advice-list = This is a list, so pick an item first: moves[0]["to"], or go through it with for.
class-advice-arguments = A function got more or fewer values than it has parameters. The function choose needs two: position and moves.
class-advice-compare = Python does not know which move is greater. Tell it what to compare: max(moves, key=score).
class-advice-types = These values do not go together, like a number and a list. Print them to see what they are.
class-advice-empty = The list is empty in this position, so it has no best item. Check for that first.
class-advice-zero = Nothing can be divided by zero. A piece in the yard is at 0, for one.
class-advice-import = A bot can import Python’s standard library, such as math, random and statistics. Installed packages such as numpy and your other files are not there. Or is the name misspelt?
class-advice-sealed = A bot runs sealed off: it has no files, network, threads or other programs. All that it knows is in position and moves.
class-advice-undefined = What stands before the dot does not exist. Is a field misspelt, or a list shorter than you think?
class-advice-not-a-function = What stands before the brackets is no function. Look for a typo. And moves.length takes no brackets.
class-advice-constant = A const cannot change. Make it with let.
class-advice-keyboard = A bot has no keyboard, so nobody can type it an answer. All that it knows is in position and moves.
class-advice-exit = A bot does not end the program. Use return to give your move.
class-advice-caller = The mistake may also be in line { $line }, from which this function was called. Does it get the right values there?
class-advice-nearest-field = Did you mean “{ $name }”?
class-advice-fields = The fields here are: { $names }.
class-advice-not-a-score = A score has to be a number. Is a return missing, perhaps for the case that no condition holds, or is something undefined added to it?
class-advice-over-budget = All moves of a game share this time. Is there a loop that never ends? If not, look fewer moves ahead, or work out once what stays the same.
class-advice-sleep = Waiting counts as thinking time. A bot needs no sleep, so take it out.
class-advice-invisible = This line has an invisible character, which comes with copying from a web page or a document. Delete its spaces and type them again.
class-advice-open-text = A text has no closing quotation mark. It must be of the same kind as the opening one.
class-advice-print = What you print goes in brackets: print(moves).
class-advice-outside = This line stands outside its function. Indent it, so that it belongs under the def.
class-advice-python-lists = This is a list. Python writes len(moves) and moves.append(…), and a field belongs to one item: moves[0]["to"].
class-advice-not-in-module = The module has nothing of that name. Look for a typo.
class-advice-not-an-index = An item of a list is picked by a whole number. A loop such as for move in moves gives you the move itself, and // divides without a fraction.
class-advice-unhashable = A move or a list cannot go into a set, or be a key. Use one of its numbers, or a tuple.
class-advice-not-callable = What stands before the round brackets is no function. Fields take square ones. Or has a variable taken a function’s name, such as max or score?

class-version = Version { $number }
class-version-plays = Your version { $number } is in the league.
class-put-aside = Draft put aside
class-draft = The present draft
class-in-league = in the league
class-no-versions = Nothing handed in yet.
class-restore = To the editor
class-delete = Delete
class-delete-question = Delete “{ $name }” for good?
class-too-many-versions = You have handed in { $detail } versions, which is the limit. Delete an old one under Versions.
class-all-code = All the code
class-download-all = Download all

class-boards = Boards handed in
class-no-boards = Invent a Ludo board in the designer, and hand it in there.
class-design = Designer
class-open-rules = From a file
class-nameless-board = Board without a name
class-board-endless = A class cannot play on this board, because its games do not end: after { $rolls } rolls nobody had won. Is there an obstacle that no roll gets over, such as a row of cesspits? Mend it in the designer, or choose other rules.
class-board-drawn = A class cannot play on this board, because most of its games end in a draw, one of them after { $rolls } { $count ->
    [one] roll
   *[other] rolls
}. Is max_rolls too low, or do the pieces get stuck? Mend it in the designer, or choose other rules.
class-offer = Offer to the class
class-offered = for the whole class
class-too-many-boards = You have handed in { $detail } boards, which is the limit. Delete an old one first.

class-pupils = Pupils
class-pupil = Pupil
class-no-pupils = Nobody has joined yet. Invite the class, and show the code on the projector.
class-head-count = Joined: { $joined } · Handed in: { $handed }
class-gone = Former pupil
class-new-round = A new round
class-game = Game
class-yardsticks = Yardsticks
class-more = More settings
class-games-a-pair = Games a pair
class-seats = Seats at a table
class-leave-out = Leave out
class-start-round = Start the round
class-terms = Each bot has { $budget } for a game. A pair plays { $games } games, or fewer if the round could then last over { $minutes } minutes.
class-up-to = up to { $games }
class-round-too-large = With { $budget } for a game, this round could last over { $minutes } minutes. { $most ->
    [0] Leave some pupils out, or choose shorter rules.
   *[other] Play at most { $most } games a pair.
}
class-cannot-run = These pupils’ bots cannot run here: { $names }. { $cause } Or leave them out, under More settings.
class-round-waits = The round waits, with nothing lost, and goes on once Podhradí is started again and can run its bots.
class-bots-not-started = The round does not count, because this computer could not start a bot: { $cause }
class-on-trial = Now playing:
class-set-aside-slow = is set aside, since the bot takes too long.
class-shown-game = Game { $number } played again with the same dice, so it may go otherwise than in the round
class-nobody-handed-in = No pupil who is to play has handed in a bot for this game yet.
class-round-is-running = A round is still running. Wait for it, or open it and stop it.
class-entry-missing = The round could not go on: one of its pupils was removed, or the program was started without one of its bots.
class-too-few-work = Too few bots work to fill a table.
class-league = League
class-round = Round { $number }
class-running = running
class-trial-games = First each bot plays a few trial games.
class-stopped = stopped, does not count
class-round-failed = not played to its end
class-stop = Stop
class-stop-question = Stop this round? It will not count.
class-delete-round = Delete this round, and its points with it?
class-my-games = My bot’s games
class-set-aside = is set aside, since the bot does not work.
class-set-aside-for = is set aside: the bot { $fault }
class-details = Details
class-season = Season { $number }
class-no-rounds = No round has been played in this season yet.
class-place = Place
class-total = Points
class-points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
class-progress = Progress
class-export = Export as CSV
class-new-season = New season
class-new-season-question = Begin a new season? Points start from zero, and this season stays to be looked at.
class-earlier-season = The season before

class-projector = Projector
class-view-joining = Joining
class-view-round = Round
class-view-season = Season
class-join = Join the class
class-show = A game from this round
