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
ask-blunder = Are you sure about { $move }? { $reason }
ask-blunder-allows = It allows { $move }, which { $deed }.
ask-blunder-misses = You have a much stronger move.
ask-blunder-costs = It makes your position much worse.
answer-look-again = Look again

## The first start

welcome-experience = Do you know the game?
welcome-new = Not yet
welcome-moves = The moves
welcome-plays = I play well
welcome-learn = Teach me

## Lessons and puzzles

menu-learn = Learn
page-lessons = Lessons
page-puzzles = Puzzles
lessons-next = Lesson { $number } · { $title }
lessons-all-done = Every lesson is done
keys-next = Go on in a lesson or a puzzle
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

miss-not-that = That is the { $piece }.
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
review-how = Click the graph or a turning point, or step through the moves.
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
