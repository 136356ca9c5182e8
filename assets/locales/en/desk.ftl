## Results in a list

score-short =
    { $winner ->
        [red] 1–0
        [black] 0–1
       *[none] ½–½
    }
seal-win = 胜
seal-loss = 负

## The library

library-either-side = Either
library-as-red = As Red
library-as-black = As Black
library-emptied = An empty collection
library-choose = Choose several
library-chosen = { $count } chosen
library-choose-all = All
library-choose-none = None
library-export = Export…
library-delete-count =
    { $count ->
        [1] Delete 1 game
       *[other] Delete { $count } games
    }
library-deleted =
    { $count ->
        [1] 1 game has been deleted.
       *[other] { $count } games have been deleted.
    }
library-busy = One moment…

## Studying and teaching

study-previous-game = Previous game
study-next-game = Next game
study-raise = Move this variation up
study-lower = Move this variation down
study-sign = Mark this move: !, ? and others
study-mirror = Mirror
study-book = In the book
study-projector = Projector
projector-leave = Leave the projector
projector-main-line = Back to the main line
projector-keys =
    Page Down: next move
    Page Up: previous move
    Backspace: main line
    Esc: leave
editor-play-computer = Play the computer…
editor-your-side = Your side
editor-opponent = Your opponent
editor-weaker = A weaker opponent
editor-stronger = A stronger opponent
editor-kept = This record’s start is impossible, but its moves are kept. Step through them, or mend the start.
editor-replay = Replay
share-find = Find this position in the library
share-worksheet-add = Add this position to the worksheet
share-worksheet-remove = Take it off the worksheet
share-worksheet-save = Save the worksheet ({ $count })…
share-worksheet-clear = Empty the worksheet
board-saved-short = Saved as { $file }. XQF has little room for names, so some are cut short.
worksheet-title = Worksheet
worksheet-name = Name
worksheet-answers = Answers
worksheet-task =
    { $side ->
        [red] Red to move
       *[black] Black to move
    }

## Why a file cannot be used

cause-missing = it is not there
cause-forbidden = permission is denied
cause-full = the disk is full
cause-read-only = the disk takes no writes
cause-no-profile = it holds no player
cause-folder = it is a folder
cause-no-folder = a file stands where its folder should be
cause-too-large = the limit is { $count } MB
cause-too-many-problems = a worksheet takes at most { $count } positions
cause-cut-short = it has been cut short
cause-several-games = it can hold only one game
cause-too-many-pieces = XQF cannot hold more pieces than a set has
cause-bad-line = line { $line } cannot be read
limit-moves = the limit is { $count } moves
limit-depth = variations may nest { $count } deep at most
limit-tags = the limit is { $count } tags
fen-rank-count = it has { $count } ranks, and should have 10
fen-rank-length = rank { $rank } does not have 9 points
fen-piece = “{ $text }” is not a piece
fen-side = “{ $text }” is not a side: use w or b
fen-field = “{ $text }” is not a count of moves
