## The choice of game

variant-xiangqi = Xiangqi
variant-jieqi = Jieqi · face down
jieqi-name = Jieqi
jieqi-detail = The pieces start shuffled and face down. Each is turned over when it first moves.
setup-disclosure = Captures shown to
setup-disclosure-detail = Who gets to see a piece that is taken while it is still face down.
disclosure-both = Both
disclosure-captor = The captor
disclosure-neither = Nobody
rating-jieqi = Jieqi: { $grade }

## Pieces that lie face down. $side is red or black, as for the other pieces.

piece-face-down = face-down piece
jieqi-moves-as = { $piece }, which moves as the { $kind } does
jieqi-turned-up = It was the { $piece }.
jieqi-taken-was = The piece that it took was the { $piece }.
jieqi-move-turned = { $move }, turning up the { $piece }
unseen-title = Unseen
unseen-count = { $piece }: { $count }
unseen-of-side = { $side }’s unseen pieces. { $pieces }
unseen-none = None

## Why something is refused

refusal-face-down = Face down, this piece moves as the { $piece } does. { $reason }
refusal-not-unseen = That piece cannot be the { $piece }.
refusal-not-dealt = The record does not say what this face-down piece proved to be.
impossible-too-few-unseen = { $side } has more pieces face down than are unseen.
fen-face-down = no piece of that side starts on { $point }, so none can lie face down there
fen-pool = “{ $text }” does not list the unseen pieces; give a letter and a count for each, as in R2A2C2P5N2B2
deal-length = The deal has { $dealt } letters, but { $count } pieces lie face down.
deal-piece = The deal has “{ $text }”, which is not a piece.
deal-side = The deal gives the piece on { $point } to the wrong side.
deal-too-many = The deal has the { $piece } more often than it is unseen.
deal-disclosure = The tag CapturesShownTo must be both, captor or neither.
deal-unknown = The deal does not say what lies on { $point }.
cause-no-room-for-jieqi = this format cannot hold a game of Jieqi; choose PGN or text

## Luck and skill in a review. $percent is a change in the chance of winning.

luck-good = Luck: what turned up added { $percent }% to { $side }’s chances. The verdict leaves that out.
luck-bad = Bad luck: what turned up took { $percent }% from { $side }’s chances. The verdict leaves that out.
story-luck = Luck
story-luck-side = On the whole, the luck was with { $side }.
story-luck-even = On the whole, the luck was even.
story-luck-stroke = { $whole } The biggest surprise came at { $side }’s move { $number }. Moves are judged only by what could be known.
story-luck-plain = { $whole } Moves are judged only by what could be known.

## Lessons

chapter-jieqi = Jieqi, the face-down game
chapter-jieqi-about = Shuffle the pieces, turn them over, and try your luck.

lesson-face-down = Turning a piece over
lesson-face-down-1 = In Jieqi nobody knows the face-down pieces. Each moves as the piece that starts on its point. Slide one from a { -cannon }’s point to the middle line, and see what it is.
lesson-face-down-1-why = Look for the two pieces that stand alone on your third row. Slide one sideways to the middle line.
lesson-face-down-2 = A face-down piece also captures as the piece that starts on its point. Yours lies on a { -horse }’s point. Take the { -chariot }.
lesson-face-down-2-why = Leap with your face-down piece as a { -horse } would, onto Black’s { -chariot }.
lesson-face-down-3 = Once it is turned over, a piece is what it shows. Step forward with the face-down piece, and then use what you find to take the { -horse }.
lesson-face-down-3-why = Step forward with the face-down piece first. Then slide your new { -chariot } along its row.

lesson-roaming = Defenders on the loose
lesson-roaming-1 = In Jieqi, the { -advisor } may leave the palace once it is face up. Collect the stars.
lesson-roaming-2 = The { -elephant } may cross the river, too. A piece on its eye still blocks it. Collect the stars.
lesson-roaming-3 = So both can attack. Give check with your { -advisor } or your { -elephant }.

lesson-unseen = Counting what is unseen
lesson-unseen-1 = The panel counts the pieces that you have not seen yet. Black has only a { -chariot } left unseen. Take the better of the two pieces.
lesson-unseen-1-why = Black’s face-down piece can only be the { -chariot }, which is worth more than the { -horse }.
lesson-unseen-2 = Your own last unseen piece is a { -chariot }. Turn it over so that it mates.
lesson-unseen-2-why = Step forward with your face-down piece, on the line of Black’s { -general }.
