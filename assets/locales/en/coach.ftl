## What a move does. Each follows the move in a sentence: "… H3+4, which forks the general and the chariot."

deed-mate =
    { $count ->
        [1] is mate
       *[other] forces mate within { $count } moves
    }
deed-named = { $deed } ({ $name })
deed-free = takes the unprotected { $victim }
deed-capture = wins the { $victim }
deed-pinned-guard = takes the { $victim }, since the { $piece } that protects it is pinned
deed-fork = forks the { $first } and the { $second }
deed-fork-of-twins = forks two { $victim }s
deed-pin = wins the { $victim }, since it is pinned to the { $behind }
deed-discovered-check = uncovers a check by the { $piece } and wins material
deed-discovery = uncovers the { $piece }’s attack on the { $victim } and wins material
deed-combination = starts a line that wins the { $victim }

## The same in plain words. A move is a clause: "the general steps back".

plain-motion =
    { $gait ->
        [slide] slides
        [leap] leaps
       *[step] steps
    } { $way ->
        [back] back
        [aside] sideways
        [middle] into the middle
       *[forward] forward
    }
plain-move = the { $piece } { $motion }
plain-capture = the { $piece } takes the { $victim }
plain-mate = the { $piece } { $motion }, and that is checkmate
plain-mate-soon = the { $piece } { $motion }, and checkmate follows within { $first } moves
plain-free = the { $piece } takes the { $first } for free
plain-wins = the { $piece } takes the { $first }, and comes out ahead
plain-pinned-guard = the { $piece } takes the { $first }, and the { $second } cannot take back, because it shields its { -general }
plain-fork = the { $piece } { $motion } and attacks both the { $first } and the { $second }
plain-fork-of-twins = the { $piece } { $motion } and attacks two { $first }s at once
plain-pin = the { $piece } { $motion } and wins the { $first }, which cannot run away because the { $second } stands behind it
plain-discovery = the { $piece } { $motion }, which lets the { $first } attack the { $second }
plain-combination = the { $piece } { $motion }, and the { $first } is won a few moves later
plain-answer = Then it is { $side }’s turn: { $deed }.
plain-missed = There was a chance here: { $deed }.
plain-good = A good move.
plain-better = There was a better move: { $deed }.
plain-escape = That is check, but { $deed }.
plain-heading = move { $number }: { $deed }
board-hint-plain = Try this: { $move }.
ask-losing-move-plain = If { $move }, the repetition goes on, and you lose the game by it.
ask-sure-plain = Wait! Look what happens if { $move }.
ask-blunder-answer-plain = Then it is { $side }’s turn: { $move }, and you are much worse off.
practice-task-mistake-plain = This is from your own game as { $side }. You chose the thin arrow: { $move }. Find a better move.
miss-defence-plain = { $side } has an answer: { $move }. Then there is no checkmate in time.
miss-answer-plain = { $side } has an answer: { $move }. You had something better.
analysis-threatens-plain = { $side } has a threat: { $deed }.
analysis-plans-plain = Nothing is in danger. { $side } would like this: { $move }.
settings-explanations = The coach explains moves
explain-by-level = By my level
explain-plain = In words
explain-notation = In notation

## What the rings and arrows mean

legend-can-be-lost = In danger
legend-can-be-won = Can be won
legend-doubtful = Your move
legend-answer = Their answer
legend-attack = Attack
legend-better = A better move
legend-suggested = A good move
legend-next-best = The next best
legend-runner = Move this piece
legend-target = Take this piece
legend-premove = Your next move, waiting
legend-last-move = The last move

## A review's story

story-best = Your best move
story-best-tactic = At move { $number }, { $deed }. Well seen!
story-best-quiet = At move { $number }, { $deed }. That was just what the position needed.
story-best-none = The game was over before you had a good chance to shine.
story-turn = The turning point
story-turn-own = The game turned at your move { $number }. { $why }
story-turn-theirs = The game turned when { $side } slipped at move { $number }. { $why }
story-turn-none = Neither side made a real mistake.
story-try = One thing to try
story-try-at = { $habit } Choose this card to try it at move { $number }.
story-try-none = You made no real mistake. Try a stronger opponent!
story-habit-guard = Before you move, look at every check that could come next.
story-habit-look = Before you move, ask: which of my pieces could be taken then?
story-habit-threats = Before you move, ask: what could the other side attack next?
story-habit-checks = On every turn, look at all your checks first.
story-habit-captures = On every turn, look at what you can take or attack.
story-habit-compare = When you have found a move, look for one more, and compare the two.
review-details = Graph and details
review-story = Story
review-move = Move { $number }

## Verdicts

verdict-best = Best
verdict-good = Good
verdict-inaccuracy = Inaccuracy
verdict-mistake = Mistake
verdict-blunder = Blunder
note-allows = This allows { $move }, which { $deed }.
note-allows-with-best = { $allowed } { $best } was better.
note-misses = This misses { $move }, which { $deed }.
note-best = That is the best move.
note-good = A sound move. The computer slightly prefers { $best }.
note-better = Better was { $line }.
note-remark = { $verdict }. { $explanation }
note-accuracies = Accuracy: Red { $red }, Black { $black }.

## Themes of puzzles

theme-mate = mate in { $count }
theme-capture = hanging piece
theme-fork = fork
theme-pin = pin
theme-discovery = discovered attack
theme-combination = combination

## Hints

idea-mate =
    { $count ->
        [1] You can mate at once.
       *[other] You can force mate within { $count } moves.
    }
idea-win-piece = You can win a piece.
idea-fork = Look for a move that attacks two things at once.
idea-pin = Look for a piece that cannot move away.
idea-discovery = Move one piece so that another attacks.
idea-combination = A run of forcing moves wins a piece.
idea-answer-check = Look at every way out of check.
idea-stop-mate = Mate is threatened. Stop it.
idea-rescue = One of your pieces is in danger.
idea-capture = Look at your captures.
idea-check = Look at your checks.
idea-develop = Bring another piece into play.
idea-advance = A { -soldier } can do something useful.
idea-guard = See to your palace.
idea-improve = One of your pieces has a better place.
board-hint-idea = { $idea } Ask again for the piece.
board-hint-piece = Look at your { $piece }. Ask again for the move.

## Help during a game

settings-hints = Hints
hints-off = Off
hints-in-steps = In steps
hints-at-once = At once
settings-hanging = Mark pieces that hang
settings-blunders = Ask before a blunder
settings-help-detail = Using any of this help makes a game unrated.
ask-sure = Are you sure about { $move }?
ask-blunder-answer = { $side } answers { $move }, and your position is much worse.
ask-sure-misses = You would miss a chance. { $idea }
ask-blunder-costs = It makes your position much worse.
answer-look-again = Look again

## The first start

welcome-experience = Do you know the game?
welcome-new = Not yet
welcome-moves = The moves
welcome-plays = I play well
welcome-about = Xiangqi is Chinese chess. Two armies face each other across a river, and you win by trapping the other { -general }.
welcome-race = Teach me
welcome-play = Just play
welcome-menu = To the menu

## Lessons and puzzles

page-lessons = Lessons
page-puzzles = Puzzles
lessons-go-on = Go on learning
keys-next = Go on in a lesson, a puzzle or a stop
practice-right = Well done!
practice-lesson-done = Lesson done!
practice-wrong = Not quite
practice-go-on = Right! Keep going.
practice-retry = Try again
practice-next = Next
practice-next-lesson = Next lesson
practice-restart = Restart
practice-moves = Moves: { $made } of { $count }
practice-task-mate =
    { $count ->
        [1] You are { $side }. Mate in one move.
       *[other] You are { $side }. Mate in { $count } moves.
    }
practice-task-material = You are { $side }. Find the move that wins material.
practice-task-mistake = In your own game you played { $move } here, as { $side }. Find a better move.
practice-puzzle = { $theme } · difficulty { $rating }
practice-rating-rose = Your puzzle rating: { $rating } ({ $change })
practice-rating-fell = Only a first try with no hint counts for your puzzle rating, which is now { $rating } ({ $change }).
puzzles-solved = Solved at the first try: { $count }
puzzles-rated = Solve puzzles
puzzles-rating = Your puzzle rating: { $rating }
puzzles-daily = Today’s puzzle
puzzles-daily-detail = A new one every day
puzzles-streak =
    { $count ->
        [1] Solved on one day
       *[other] Solved on { $count } days in a row
    }
puzzles-mistakes = Your own mistakes
puzzles-no-mistakes = None is due. Review a game to collect them.
puzzles-due = { $count } to put right
puzzles-themes = By theme

## Why a try is wrong

miss-not-that = You chose the { $piece }.
miss-other-piece = That is another piece. Use the one that glows.
miss-out-of-reach = From there it can no longer reach them all.
miss-disturbs = That attacks Black’s { -general }. Leave him alone for now.
miss-no-check = That does not attack the { -general }.
miss-captured = That is check, but the { $piece } captures: { $move }.
miss-runs = That is check, but the { -general } gets away: { $move }.
miss-blocked = That is check, but the { $piece } stops it: { $move }.
miss-forfeits = That goes round once more, and loses by the rules.
miss-too-slow = You have used up your moves.
miss-lost-piece = You have lost a piece.
miss-inferior = There is a better move.
miss-defence = { $side } answers { $move }, and there is no mate in time.
miss-answer = { $side } answers { $move }. You had something better.

## Analysis and review

menu-analysis = Analysis board
study-analysis = Analysis
study-review = Review
analysis-depth = { $name } · depth { $depth }
analysis-threat = Show the threat
analysis-threatens = { $side } threatens { $move }, which { $deed }.
analysis-plans = No tactic is threatened. { $side } would like to play { $move }.
review-invitation = The coach goes through the game, and explains its mistakes.
review-no-moves = There are no moves to review.
review-start = Review the game
review-progress = Reviewing… { $percent }%
review-cancel = Cancel
review-accuracy = { $side } { $percent }% accurate
review-done = The review is ready
review-how = Pick a place on the graph or a turning point, or step through the moves.
review-variation = A variation
review-off-line = This position is not in the reviewed game.
review-back = Back to game
review-this-line = Review this
review-better-line = Better line
review-find = Find a better move
review-find-detail = { $side } is to move. Play your answer on the board.
review-good-too = That is a good move too.
review-previous = Last mistake
review-next = Next mistake
review-save = Save notes
review-graph = Winning chances through the game

## Other engines

page-engines = Other engines
engines-about = Any program that speaks UCI or UCCI, such as Pikafish, can be your opponent or your analyst.
engines-program = The program’s path
engines-add = Add
engines-browse = Browse…
engines-asking = Starting the engine…
engines-own = Built-in engine
engines-opponent = Play against it
engines-analyst = Analyse with it
engines-protocol = Protocol
engines-options = Options
engines-remove = Remove
menu-engine-detail = { $side } · { $name }
fault-cannot-start = { $name } cannot be started: { $detail }.
fault-crashed = { $name } has stopped running.
fault-silent = { $name } does not answer.
fault-other-game = { $name } does not play Xiangqi.
fault-illegal-move = { $name } played “{ $detail }”, which is no legal move.
trouble-engine = { $fault } The built-in engine has taken over.

## Who has judged a game, and what deserves praise

review-deepening = First impressions. Looking deeper… { $percent }%
review-judge-own = Judged by the built-in engine
review-judge = Judged by { $name }
review-judges = Judged by { $name } and the built-in engine
review-sound = Sound
review-hard = Well found!
review-hard-detail = That was hard to see, and no other move comes close.
story-best-easy = At move { $number }, { $deed }.

## How long another engine thinks

engines-thought = Its time or depth for a move
engines-usual-time = Usual
engines-seconds = { $count } s
engines-depth = Depth { $count }
