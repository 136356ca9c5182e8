## The first start

welcome-title = Welcome to Xiangqi
welcome-question = What would you like on your pieces?
faces-pictures = Pictures
faces-names = English names
faces-traditional = Traditional
faces-simplified = Simplified

## The main menu

menu-continue = Continue
menu-computer = Play the computer
menu-computer-detail = { $side } · { $name }, level { $level }
menu-two-players = Two players
menu-two-players-detail = With a friend, at this screen
menu-quit = Quit
page-guide = How the pieces move
page-rules = The rule book
page-unfinished = Unfinished games
page-settings = Settings
page-back = Back
game-against-computer = { $name }, level { $level }
game-between = { $red } and { $black }
game-summary = { $players } · Move { $move }
series-score = { $first } ({ $a } – { $b }) { $second }
series-reset = New series

## Setting a game up

setup-start = Start
setup-random = Either
setup-name = Your name
setup-swap-colours = Swap colours
setup-seating = Seating
seating-side-by-side = Side by side
seating-face-to-face = Face to face
seating-turning = Board turns
setup-take-backs = Take backs
takebacks-free = Free
takebacks-by-consent = By consent
takebacks-off = Off
setup-friendly-arbiter = Friendly arbiter
setup-friendly-arbiter-detail = It explains a repetition, and leaves the result to you both.
setup-clock = Clock
setup-minutes = { $count } min
setup-seconds = { $count } s
setup-different-clocks = A different time for each
timing-none = None
timing-sudden-death = Sudden death
timing-sudden-death-short = { $minutes } min
timing-sudden-death-detail = One total for the whole game.
timing-increment = Increment
timing-increment-short = { $minutes }+{ $seconds }
timing-increment-detail = The seconds are added to your total after each move.
timing-move-limit = Move limit
timing-move-limit-short = { $minutes } / { $seconds } s
timing-move-limit-detail = A total for the game, and no move may take longer than the seconds.
timing-countdown = Countdown
timing-countdown-short = { $minutes } → { $seconds } s
timing-countdown-detail = Once your total is spent, you have the seconds afresh for each move.
setup-handicap = Handicap
setup-giver = Given by
setup-first-move = First move
handicap-none = None
handicap-two-moves = 2 moves
handicap-two-moves-detail = The other player opens with two moves in a row.
handicap-three-moves = 3 moves
handicap-three-moves-detail = The other player opens with three moves in a row.
handicap-horse = 1 { -horse }
handicap-horse-detail = The giver plays without the left { -horse }, and moves first.
handicap-cannon = 1 { -cannon }
handicap-cannon-detail = The giver plays without the left { -cannon }, and moves first.
handicap-two-horses = 2 { -horse }s
handicap-two-horses-detail = The giver plays without { -horse }s, and moves first.
handicap-chariot = 1 { -chariot }
handicap-chariot-detail = The giver plays without the left { -chariot }, and moves first.
handicap-nine-pieces = 9 pieces
handicap-nine-pieces-detail = The giver has no { -soldier }s, { -advisor }s or { -elephant }s, and moves first.
setup-rules = Repetition rules
setup-less = Less than { $value }
setup-more = More than { $value }
setup-no-clock = No clock
setup-no-handicap = No handicap
setup-opening = Opening to practise
setup-opening-detail = The game begins with these moves played, and your opponent goes on by the book. It is unrated.
setup-help = Help
setup-engine = Engine
rules-traditional = Traditional
rules-traditional-detail = Whoever keeps checking, chasing or threatening mate must vary, or lose.
rules-wxf = Tournament
rules-wxf-detail = The World Xiangqi Federation’s: only perpetual check, and the perpetual chase of one piece, lose.
rules-verdict = { $rules }: { $result }

## The opponents, and ratings

opponent-name =
    { $level ->
        [1] Rabbit
        [2] Pig
        [3] Goat
        [4] Rooster
        [5] Dog
        [6] Rat
        [7] Ox
        [8] Monkey
        [9] Horse
        [10] Snake
        [11] Tiger
       *[12] Dragon
    }
opponent-style =
    { $level ->
        [1] Hops off to explore, and leaves pieces to be taken. For your very first games.
        [2] Grabs whatever is on offer, and seldom asks why it was.
        [3] Stays close to home, and looks one move ahead.
        [4] Struts its soldiers forward, and punishes a piece left unguarded.
        [5] Happy to swap pieces. It spots simple forks and short mates.
        [6] Loves its cannons, and aims them down the middle.
        [7] Patient and solid. It keeps its guard up and waits for your mistake.
        [8] Always over the river, making mischief. It seldom misses a tactic.
        [9] Treasures its horses. A tough opponent for a regular player.
        [10] Trades down, and squeezes you in the ending.
        [11] Tears the guards away and goes for the general.
       *[12] Has no weakness put in. The greater its effort, the further it looks.
    }
opponent-play = Play { $name }
opponent-repertoire = As { $side }: { $openings }
opponent-record = You: { $wins } won, { $draws } drawn, { $losses } lost
opponent-no-record = No games between you yet
opponent-even-match = An even match
opponent-even-match-detail = The opponent follows your grade: { $grade }
opponent-even-match-later = From your first rated game on, the opponent follows your grade.
opponent-openings =
    { $level ->
        [1] Opens by sending a { -cannon } or a { -horse } off on its own.
        [2] Opens by aiming a { -cannon } at a { -soldier }, to gobble it up.
        [3] Opens by tucking its { -advisor }s and { -elephant }s in.
        [4] Opens by marching one { -soldier } after another.
       *[12] Plays every main opening, with either colour.
    }
rating-none = No rating yet
rating-detail = Each player has their own rating. A game with hints, take backs, analysis or odds is unrated, and a win in it earns a grey tick, not a gold one.
rating-new-grade = { $name }: { $grade }
grade-title =
    { $level ->
        [1] Newcomer
        [2] Beginner
        [3] Pupil
        [4] Apprentice
        [5] Amateur
        [6] Regular
        [7] Club player
        [8] Champion
        [9] Expert
        [10] Master
        [11] Sage
       *[12] Legend
    }
emblem-of = Emblem of { $name }
emblem-yours = Your emblem
emblem-name =
    { $emblem ->
        [panda] Panda
        [crane] Crane
        [koi] Koi
        [cat] Cat
        [butterfly] Butterfly
        [turtle] Turtle
        [lotus] Lotus
        [plum] Plum blossom
        [bamboo] Bamboo
        [lantern] Lantern
        [kite] Kite
       *[moon] Moon
    }
help-none = No help
help-hints = Hints
help-warnings = Warnings
help-all = Hints and warnings
help-for = Help for { $name }
help-own-detail = Each player has their own help. Warnings mark pieces in danger, and ask before a blunder.
effort-with-name = { $name } ({ $effort })
effort-name =
    { $effort ->
        [1] Gentle
        [2] Steady
       *[3] Keen
    }
effort-of-dragon =
    { $effort ->
        [1] Dozing
        [2] Stirring
        [3] Awake
        [4] Rising
       *[5] Soaring
    }

## Settings

settings-set = Set
sets-boxwood = Boxwood
sets-jade = Jade
sets-ink = Ink
sets-figures = Figures
settings-ui-scale = Size of text and buttons
settings-colour-blind = Colour-blind palette
settings-faces = Pieces
settings-language = Language
settings-names = Names of the pieces
names-military = Chariot, horse
names-chess = Rook, knight
settings-notation = Notation
settings-view = Board
view-3d = 3D
view-2d = 2D
settings-speed = Motion
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-instant = Off
settings-effects = Effects
effects-calm = Calm
effects-normal = Normal
effects-dramatic = Dramatic
settings-quality = Graphics
quality-low = Low
quality-medium = Medium
quality-high = High
settings-call-outs = Call out captures and checks
settings-full-screen = Full screen
settings-music =
    { $percent ->
        [0] Music: off
       *[other] Music: { $percent }%
    }
settings-volume =
    { $percent ->
        [0] Sound: off
       *[other] Sound: { $percent }%
    }
settings-remarks = Opponents’ remarks
settings-tab-play = Play
settings-tab-sound = Sound
settings-tab-display = Display

## How the pieces move

guide-aim-title = The aim
guide-aim = Attack the enemy { -general } so that nothing can save him: checkmate. A player with no legal move loses too. Pieces stand where the lines cross, and Red moves first.
guide-general-title = { -general }
guide-general = One step along a line, never out of the palace: the nine points marked with a cross. When he is attacked, you must save him at once.
guide-advisor-title = { -advisor }
guide-advisor = One step diagonally, never out of the palace. The two of them shield the { -general }.
guide-elephant-title = { -elephant }
guide-elephant = Exactly two points diagonally, and never across the river. A piece halfway, in its “eye”, blocks it.
guide-horse-title = { -horse }
guide-horse = One step straight, then one diagonally outward. It cannot jump: a piece on the first step, its “leg”, blocks both moves that way.
guide-chariot-title = { -chariot }
guide-chariot = Any distance in a straight line, until something is in the way. It is the strongest piece, worth about two { -horse }s.
guide-cannon-title = { -cannon }
guide-cannon = Moves like the { -chariot }. To capture, it must jump over exactly one piece of either colour, called its screen.
guide-soldier-title = { -soldier }
guide-soldier = One step forward. Once across the river, it may also step sideways. It never moves back.
guide-facing-title = Facing { -general }s
guide-facing = The two { -general }s may never stand on one file with nothing between them. A move that would allow it is illegal.

## Beside the board

panel-menu = Menu
panel-first = Go to the start
panel-previous = Previous move
panel-next = Next move
panel-last = Go to the latest move
panel-flip = Flip the board
panel-pause = Pause the clocks
panel-how-to-move = Pick a piece and then where it should go, or drag it there.
panel-more = More
panel-fold-moves = Hide the moves
panel-unfold-moves = Show all the moves
player-you = You
player-unnamed = Player { $number }
player-nameless = No name
player-guest = Guest
players-about = Each player has their own rating, lessons, puzzles and mistakes. Choose who is playing.
players-carry = A player’s file takes their rating, journey and lessons to any other copy of the game. It is also a backup.
players-save = Save this player as a file…
players-open = Open a player’s file…
players-new = Add a player
players-new-name = New player’s name
players-add = Add
players-name-taken = There is already a player called “{ $name }”.
players-remove = Remove { $name }
players-remove-question = Remove { $name }, with their rating and lessons? Their games stay in the library.
players-remove-confirm = Remove
plate-your-move = Your move
plate-in-check = In check!
plate-waiting = Waiting
plate-winner = Winner
plate-game-over = Game over
plate-captured = Captured
plate-series = Series { $points }
clock-this-move = Move { $time }
clock-then = then { $time }
clock-counting-down = Countdown
action-take-back = Take back
action-redo = Redo
action-hint = Hint
action-draw = Draw
action-resign = Resign
ask-resign = Give up this game?
ask-resign-named = { $name }, do you resign?
ask-draw = { $name } offers a draw. { $other }, do you accept?
ask-take-back = { $name } would like to take a move back. { $other }, do you allow it?
ask-losing-move = { $move } goes on with the repetition, and you would lose the game by it.
ask-ruling = The arbiter would rule: { $result }. What do you both say?
ask-nobody-can-win = Neither side has enough left to win against good defence.
ask-paused = Paused. Both clocks are stopped.
ask-computer-resigns = { $name } offers to resign. Take the win, or play the mate out?
answer-allow = Allow
answer-vary = Choose again
answer-play-anyway = Play it
answer-offer-draw = Offer a draw
answer-agree-draw = Draw
answer-resume = Resume
answer-resign = Resign
answer-play-on = Play on
answer-accept = Accept
answer-decline = Decline
answer-play-it-out = Play it out
result-you-win = You win!
result-rematch = Rematch
result-new-game = New game
result-replay = Replay the cycle
finish-replay = Replay the finish
finish-animation = Save the finish as a GIF…
finish-picture = Save the final position as a picture…
result-quote = “{ $text }”

## Under the board

board-typing = { $text }   –   Enter plays it, Esc clears it
board-check = Check! Save your { -general }.
board-hint-wanted = Looking for a good move…
board-hint = Try your { $piece }: { $move }
board-draw-considered = The computer is considering your offer…
board-draw-declined = { $name } declines the draw.
board-take-back-declined = { $name } does not allow the take back.
board-odds =
    { $count ->
        [1] This is the last of your opening moves.
       *[other] You have { $count } moves in a row.
    }
board-move-limit =
    { $count ->
        [1] Unless a piece is captured now, the game is drawn.
       *[other] Unless a piece is captured within { $count } moves, the game is drawn.
    }
odds-attack = A move given as odds may not capture or give check.
odds-same-piece = Each move given as odds must be with a different piece.
odds-crosses-river = With three moves given, no piece may cross the river.
board-looking-back = This is an earlier position. Press the board to return to the game.
board-reset-view = Reset the view

## Trouble with files

trouble-set-aside = { $file } is damaged ({ $cause }). It has been kept as { $kept }.
trouble-newer = { $file } is from a newer version of the game, and has been left as it is.
trouble-cannot-read = { $file } cannot be read ({ $cause }), and has been left as it is.
trouble-cannot-write = { $file } cannot be saved ({ $cause }). You can play on, and saving will be tried again.
trouble-unplayable = That game cannot be played: { $cause }.
trouble-dismiss = OK

## Call-outs: what the brush writes, and its caption

call-capture-written = 吃
call-capture = Capture
call-check-written = 将军
call-check = Check
call-mate-written = 绝杀
call-mate = Checkmate
call-stalemate-written = 困毙
call-stalemate = Stalemate

## Keys

page-shortcuts = Keys
keys-cursor = Bring out the cursor; then pick up or put down a piece
keys-arrows = Move the cursor or, without it, step through the game
keys-type = Play a typed move
keys-escape = Put down, say no, or go back
keys-names = Hold to see the English names
keys-tab = Go from button to button
keys-scroll = Scroll a page
keys-view = Switch between 3D and 2D

## Opening and sharing

menu-open = Open…
menu-editor = Set up a position
menu-options = { $game }: options
page-share = Save and share
share-replay = Replay and annotate
share-edit = Edit this position
share-link-game = Copy a link to this game
share-link-position = Copy a link to this position
share-save-formats = A game is saved as PGN, which other Xiangqi programs read. These are XQStudio’s format, plain text and DhtmlXQ:
share-copy-fen = Copy the FEN
share-copy-moves = Copy the moves
share-diagram = Position as a PNG…
share-animation = Game as an animated GIF…
share-save = Save as…
share-save-detail = A game is saved as PGN that other Xiangqi programs read. End the name with .xqf for XQStudio’s format, .txt for plain text or .ubb for DhtmlXQ.
board-copied = Copied.
board-saved = Saved as { $file }
board-no-longer-rated = Your game is no longer rated, because you have opened the analysis board, the library or the editor.
board-name = Board
board-point-held = Picked up
board-point-reachable = The piece can move here
board-last-move = { $piece } from { $from } to { $to }.
board-last-capture = { $piece } from { $from } takes { $victim } on { $to }.
keys-paste = Open a game or a position from the clipboard
keys-delete = In a replay, delete this move and what follows
keys-pause = Pause the clocks, or play a replay through
trouble-cannot-export = { $file } cannot be saved ({ $cause }).
trouble-library = The library, { $file }, cannot be used ({ $cause }). You can play on, and your saved games will be listed once it can.
trouble-pasted = Pasted text
trouble-flawed =
    { $file }: { $flaw }{ $more ->
        [0] {""}
       *[other] {" "}({ $more } more.)
    }
trouble-browser-full = The browser has no room left, so your latest moves are not being kept. Delete some games in the library, or free some space on this device.
trouble-browser-refuses = This browser does not let the game keep anything, so it will all be gone when the tab closes. You can save a game or a player as a file.
trouble-broken-link = This link has been cut short or changed. Ask for it again.
trouble-no-dialog = This system has no file dialog. Drop a file or a folder on the window, or install zenity.
trouble-no-dialog-saved = This system has no file dialog, so it was saved as { $file }.
trouble-bad-values =
    { $count ->
        [one] In { $file }, this value cannot be used, so its default stands in: { $values }
       *[other] In { $file }, these values cannot be used, so their defaults stand in: { $values }
    }
trouble-folder-blocked = Nothing can be saved in { $file } ({ $cause }). Its files are being kept beside it, and will be moved there once they can.
trouble-library-rebuilt = The library was damaged, and has been rebuilt with all your own games. Imported games recovered: { $count }. The damaged file has been kept as { $kept }.
trouble-restarted = Something went wrong, and the game has started again. Your moves were saved. The details are in { $log }.
trouble-graphics-failed = The graphics device failed, and the game has started again. Your moves were saved. The details are in { $log }.
trouble-closed = Something went wrong, and the game had to close. Your moves were saved. The details are in { $log }.
trouble-internal = Something went wrong in the background, and was not finished. The details are in log.txt in the data folder.

## Replaying

study-moves = Moves
study-explorer = Explorer
study-details = Details
study-comment = Add a comment…
study-kept = Your version is kept in the library.
study-autoplay = Play through
study-undo = Undo
study-promote = Main line
study-delete = Delete
study-play-on = Play on
study-list = List
study-title = Title
study-place = Place
study-date = Date
study-explorer-empty = No game in the library goes on from this position within its first 15 moves. Import games to see what has been played.
study-explorer-games = Show these games
study-comment-long = This comment is too long to show or edit here. It is saved whole, and begins:

## The editor

editor-how = Pick a piece and then its points, or drag it on. Drag a piece off the board to remove it.
editor-turn = To move
editor-not-yet = This position cannot be played yet.
editor-study = Enter moves
editor-clear = Clear
editor-start = Full set
editor-flip = Flip
editor-share = Share
editor-hand = Move pieces
editor-eraser = Remove pieces
impossible-no-general = { $side } needs a { -general }.
impossible-too-many = Too many { $piece }s: a side has at most { $most }.
impossible-misplaced = The { $piece } could never reach that point.
impossible-check = { $side } is in check, so it must be { $side } to move.
impossible-facing = The { -general }s face each other with nothing between them.

## The library

page-library = Library
page-collection = Games in the file
page-players = Players
page-opponents = Choose your opponent
page-options = Options
library-player = Player
library-event = Event
library-date = Date, or 1990-1999
library-opening = Opening
library-all = All games
library-own = My games
library-any-result = Any result
library-unfinished = Unfinished
library-study = Your version
library-with-position = Only with that position
library-count =
    { $count ->
        [1] 1 game
       *[other] { $count } games
    }
library-moves =
    { $count ->
        [0] A position
        [1] 1 move
       *[other] { $count } moves
    }
library-import-files = Import files…
library-import-folder = Import a folder…
library-add-all = Add them to the library
library-importing = Importing… { $count } read
library-cancel = Cancel
library-imported = Added: { $added }. Already here: { $known }.
library-flaws =
    { $count ->
        [1] One thing could not be read. The moves before it are kept.
       *[other] { $count } things could not be read. The moves before each are kept.
    }
library-empty = Every game that you play will be listed here. To add your own collection, import it.
library-drop = You can also drop its folder on this window.
library-nothing-found = No game matches.

## What is wrong in a file

flaw-at =
    Game { $game }{ $line ->
        [0] {""}
       *[other] , line { $line }
    }: { $cause }
flaw-no-game = There is no game or position here.
flaw-move = move { $number }, “{ $text }”. { $reason }
flaw-tag = a tag is not closed.
flaw-comment = a comment is not closed.
flaw-variation = a variation is not closed, or belongs to no move.
flaw-fen = the FEN is wrong ({ $cause }).
flaw-damaged = the file is damaged or cut short.
flaw-version = version { $version } of this format is not known.
flaw-limit = it is too large ({ $cause }).
