# A step is a task, and its "why" is what a wrong try is told. docs/learning.md has the format.

## The board and the pieces

chapter-pieces = The board and the pieces

lesson-board = The board
lesson-board-1 = You play Red. Pieces stand where the lines cross. Your { -general } is in the middle of the nearest row. Click on him.
lesson-board-1-why = He stands between two others, at the very bottom.
lesson-board-2 = You win by trapping the other { -general }. Click on Black’s.
lesson-board-2-why = He is at the far end of the middle line.
lesson-board-3 = The square with the cross in it is the palace. A { -general } never leaves it. Click anywhere in your own.
lesson-board-3-why = Look for the slanting lines round your { -general }.
lesson-board-4 = The gap across the middle is the river. Click on any point beyond it.
lesson-board-4-why = That is still on your own side of the river.

lesson-characters = Reading Red’s pieces
lesson-characters-1 = 車 or 俥 is the { -chariot }. See its axle, with the cart seen from above? Find one of yours.
lesson-characters-1-why = Look for the long upright stroke through a box.
lesson-characters-2 = 馬 or 傌 is the { -horse }, with a mane on top and four legs below. Find one of yours.
lesson-characters-2-why = Look for the four dots.
lesson-characters-3 = 炮 is the { -cannon }. Its left half, 火, means fire. Find one of yours.
lesson-characters-3-why = They stand alone, just behind your front row.
lesson-characters-4 = 兵 is the { -soldier }, standing on two legs. Find one of yours.
lesson-characters-4-why = There are five of them, in front.

lesson-more-characters = Reading Black’s pieces
lesson-more-characters-1 = Black’s pieces have other characters. Red’s { -general } is 帥, and Black’s is 將. Find him.
lesson-more-characters-1-why = He is always inside his palace.
lesson-more-characters-2 = Red’s { -advisor } is 仕. Black’s is the simplest character of all: 士. Find one.
lesson-more-characters-2-why = It looks like a cross on a stand.
lesson-more-characters-3 = Red’s { -elephant } is 相. Black’s is 象, with a trunk on top and legs below. Find one.
lesson-more-characters-3-why = They stay on Black’s side of the river, outside the palace here.
lesson-more-characters-4 = Black’s { -soldier } is 卒. Find one.
lesson-more-characters-4-why = It has a cross at the bottom, and two small people above that.

lesson-chariot = The { -chariot }
lesson-chariot-1 = The { -chariot } goes as far as it likes along a line. Click on it, and then on the star.
lesson-chariot-2 = It goes forwards, backwards and sideways. Collect all the stars.
lesson-chariot-3 = It cannot jump. It captures by moving onto an enemy piece. Take both.

lesson-soldier = The { -soldier }
lesson-soldier-1 = The { -soldier } goes one step forward. March it over the river.
lesson-soldier-2 = Across the river it may also step sideways, but it never goes back. Collect both stars.
lesson-soldier-3 = It captures the same way as it moves. Take all three.

lesson-cannon = The { -cannon }
lesson-cannon-1 = The { -cannon } moves just like the { -chariot }. Collect the stars.
lesson-cannon-2 = To capture, it must jump over exactly one piece, called its screen. Line it up behind your { -elephant }, and take the { -horse }.

lesson-screen = The { -cannon }’s screen
lesson-screen-1 = An enemy piece makes just as good a screen. Take the { -chariot }.
lesson-screen-2 = With no screen there is no capture, so the { -chariot } is safe. Find a screen, and take the { -horse }.
lesson-screen-3 = Two screens are one too many. Find a place with only one, and take the { -horse }.

lesson-horse = The { -horse }
lesson-horse-1 = The { -horse } goes one step straight, and then one step slantwise, outwards. Leap to the star.
lesson-horse-2 = From the middle it has eight leaps to choose from. Collect the stars.
lesson-horse-3 = It captures where it lands. Take all three.

lesson-leg = The { -horse }’s leg
lesson-leg-1 = A piece on the { -horse }’s first, straight step blocks its leg. Your { -soldier } is in the way, so go round.
lesson-leg-2 = An enemy piece blocks the leg too. Find another way to the { -chariot }.

lesson-elephant = The { -elephant }
lesson-elephant-1 = The { -elephant } goes exactly two steps slantwise. Collect the stars.
lesson-elephant-2 = It never crosses the river, so its job is to guard your home. Take both invaders.

lesson-eye = The { -elephant }’s eye
lesson-eye-1 = The point that it passes over is its eye. The { -horse } stands there, so go the long way round.
lesson-eye-2 = Your own piece blocks the eye just the same. Reach the star.

lesson-advisor = The { -advisor }
lesson-advisor-1 = The { -advisor } goes one step along the slanting lines, and never leaves the palace. Collect the stars.
lesson-advisor-2 = It is the { -general }’s bodyguard. Take the { -soldier } that has broken in.

lesson-general = The { -general }
lesson-general-1 = The { -general } goes one step along a straight line, inside his palace. Collect the stars.
lesson-general-2 = He may never step where he could be taken. Get behind the { -soldier }, which cannot go back, and take it.

## Winning and losing

chapter-rules = Winning and losing

lesson-check = Check
lesson-check-1 = An attack on the { -general } is called check. Give check with your { -chariot }.
lesson-check-2 = Give check with your { -cannon }. It needs a screen.
lesson-check-3 = Give check with your { -horse }.

lesson-answers = Getting out of check
lesson-answers-1 = You are in check, and must answer it at once. One way is to step aside.
lesson-answers-2 = The best way is often to capture the attacker. Take it.
lesson-answers-2-why = That gets out of check, but your { -horse } can take the { -chariot } for nothing.
lesson-answers-3 = A third way is to put something between. Block the check.
lesson-answers-4 = Against a { -cannon }, you can take its screen away. Do that.
lesson-answers-4-why = A second screen works too. This time, move the screen itself.
lesson-answers-5 = Against a { -horse }, you can block its leg. Do that.
lesson-answers-5-why = That gets out of check, but the { -chariot } can stand on the { -horse }’s first step.

lesson-mate = Checkmate
lesson-mate-1 = A check with no answer is checkmate, and wins. One { -chariot } bars the way forward. Mate with the other.
lesson-mate-2 = Black’s own { -advisor }s are in his way. Find the mate.

lesson-facing = Facing { -general }s
lesson-facing-1 = The two { -general }s may never face each other with nothing between. Which of your pieces must stay on its line?
lesson-facing-1-why = That is not what stands between the { -general }s.
lesson-facing-2 = So your { -general } guards the whole open line in front of him. Use that to mate.

lesson-stalemate = Stalemate
lesson-stalemate-1 = A player with no legal move loses, even without check. Leave Black with no move.
lesson-stalemate-1-why = Black’s { -general } can still step forward. Guard that point.
lesson-stalemate-2 = Do the same with the { -horse }.
lesson-stalemate-2-why = Black’s { -general } can still step forward. Guard that point.

lesson-perpetual-check = Endless checks
lesson-perpetual-check-1 = The same moves keep repeating, as the arrows show. One piece gives check every time. Which?
lesson-perpetual-check-1-why = Follow the red arrows.
lesson-perpetual-check-2 = Whoever keeps checking must stop, or lose when a position comes up a fourth time. Play something else.

lesson-perpetual-chase = Endless chases
lesson-perpetual-chase-1 = You may not keep chasing an unprotected piece either. Which piece is being chased?
lesson-perpetual-chase-1-why = It is the one that runs to and fro along the blue arrows.
lesson-perpetual-chase-2 = Give up the chase. Where neither side is to blame, a repetition is a draw.

lesson-notation = Reading moves
lesson-notation-1 = Each side numbers the lines 1 to 9 from its own right. C2=5 means: the { -cannon } on line 2 goes sideways to line 5. Play it.
lesson-notation-1-why = Line 2 is the second from your right, and line 5 is the middle one.
lesson-notation-2 = A plus means forwards. A piece that goes slantwise names the line where it lands. Play H2+3: H is the { -horse }.
lesson-notation-2-why = Take the { -horse } on your right forwards to line 3.
lesson-notation-3 = A piece that goes straight forwards counts its steps instead. Play R2+6: R is the { -chariot }.
lesson-notation-3-why = The { -chariot } on line 2 goes six steps forward.
lesson-notation-4 = A minus means backwards. Play R2-2.
lesson-notation-4-why = The { -chariot } on line 2 goes two steps back.
lesson-notation-5 = Now you are Black, and count from your own right. Play H8+7.
lesson-notation-5-why = Line 8 is the second from your left.

## Winning pieces

chapter-tactics = Winning pieces

lesson-values = What the pieces are worth
lesson-values-1 = A { -chariot } is worth 9 { -soldier }s, a { -cannon } 4½, a { -horse } 4, an { -advisor } or { -elephant } 2. Take the more valuable piece.
lesson-values-1-why = The { -chariot } is worth far more than anything else here.
lesson-values-2 = A { -soldier } doubles its worth over the river. Even so, which capture is better?
lesson-values-2-why = The { -cannon } is worth 4½, and that { -soldier } only 2.
lesson-values-3 = It pays to lose a piece if you get a better one for it. Make the best trade.
lesson-values-3-why = A { -horse } for a { -chariot } is 4 for 9.

lesson-protection = Protected pieces
lesson-protection-1 = Before you capture, ask whether your piece can be taken back. Take the one that is free.
lesson-protection-1-why = The { -horse } has no protector. The { -cannon } has the { -chariot }.
lesson-protection-2 = Ask the same about your own pieces before every move. Which one could Black take for nothing?
lesson-protection-2-why = Two of your pieces are attacked, but one of them is protected.

lesson-fork = The fork
lesson-fork-1 = A fork attacks two pieces at once. Give check so that you also attack the { -chariot }, and then take it.
lesson-fork-1-why = Find the point from which the { -horse } reaches both the { -general } and the corner.
lesson-fork-2 = Attack both loose pieces with one move. Black can save only one.
lesson-fork-2-why = Put the { -chariot } between the two, and take the one that stays.

lesson-pin = The pin
lesson-pin-1 = A piece is pinned if moving it would expose a better one. Which of Black’s pieces cannot move at all?
lesson-pin-1-why = Look along the line from your { -chariot } to the { -general }.
lesson-pin-2 = The { -horse } is protected, but it cannot run. Attack it with something cheap, and win it.
lesson-pin-2-why = Bring the { -soldier } beside the { -horse }, so that the pin stays, and let it capture first.

lesson-discovery = The discovered check
lesson-discovery-1 = When your { -chariot } steps aside, the { -cannon } gives check. Step aside with an attack, and win Black’s { -chariot }.
lesson-discovery-1-why = Attack Black’s { -chariot } as you uncover the check. Black must answer the check first.
lesson-discovery-2 = Now do the same with the { -horse }.
lesson-discovery-2-why = Leap to where the { -horse } attacks the { -chariot }.

## The named mates

chapter-mates = The named mates

lesson-chariot-mates = Mates with { -chariot }s
lesson-chariot-mates-1 = Double { -chariot }s: one holds a row, and the other checks on the next. Mate in one.
lesson-chariot-mates-2 = Two { -cannon }s and a { -chariot } on one wing check row after row. Mate in one.

lesson-cannon-mates = Mates with { -cannon }s
lesson-cannon-mates-1 = Double { -cannon }s: one is the other’s screen, and a block only gives the front one a screen too. Mate in one.
lesson-cannon-mates-2 = The { -horse } guards both points beside the { -general }, and makes a screen as well. Mate in one.
lesson-cannon-mates-3 = The smothered palace: Black’s own { -advisor }s shut him in, and one is your screen. Mate in one.

lesson-horse-mates = Mates with the { -horse }
lesson-horse-mates-1 = The elbow { -horse } checks from just in front of the { -elephant }’s home. Mate in one.
lesson-horse-mates-2 = This { -horse } checks from a front corner of the palace. Mate in one.
lesson-horse-mates-3 = The spring { -horse }: your { -chariot } stands on its leg. Release it, and mate.

lesson-keeper-mates = The { -horse } holds the door
lesson-keeper-mates-1 = The angler { -horse } guards the palace’s middle and one back corner. Mate with the { -chariot }.
lesson-keeper-mates-2 = The high angler stands one step further back, and keeps the { -general } from coming up. Mate in one.
lesson-keeper-mates-3 = From the opposite corner, the octagonal { -horse } guards both his exits. Any check is mate.

lesson-pinning-mates = Mates by a pin
lesson-pinning-mates-1 = The iron bolt: the middle { -cannon } pins both guards, and your { -general } protects the { -chariot }. Mate in one.
lesson-pinning-mates-2 = Heaven and earth: one { -cannon } pins the middle, and the other the back row. Mate in one.

lesson-soldier-mates = Mates with { -soldier }s
lesson-soldier-mates-1 = Two ghosts knock at the door. One of them has your { -general } behind it. Mate in one.
lesson-soldier-mates-2 = A { -soldier } in the middle of the palace shuts the { -general } in his corner. Mate in one.

## First openings

chapter-openings = First openings

lesson-central-cannon = The central { -cannon }
lesson-central-cannon-1 = The most popular first move aims a { -cannon } at the middle { -soldier }, with the { -general } behind it. Play it.
lesson-central-cannon-1-why = Slide a { -cannon } sideways to the middle line.
lesson-central-cannon-2 = Next, bring out a { -horse } so that it protects your own middle { -soldier }.
lesson-central-cannon-2-why = Leap towards the middle. On the edge a { -horse } does little.
lesson-central-cannon-3 = Your { -chariot }s are your best pieces, so free one early. Put it on the line that your { -cannon } has left.
lesson-central-cannon-3-why = Move the right { -chariot } one step sideways.

lesson-screen-horses = The screen { -horse }s
lesson-screen-horses-1 = You are Black, and the { -cannon } threatens your middle { -soldier }. Protect it with a { -horse }.
lesson-screen-horses-1-why = Only a { -horse } that leaps towards the middle protects it.
lesson-screen-horses-2 = Bring out the { -chariot } on the same side, behind your { -cannon }.
lesson-screen-horses-2-why = Move it one step sideways, to where the { -horse } stood.
lesson-screen-horses-3 = Now the other { -horse }. Together they stand like a screen before the palace.
lesson-screen-horses-3-why = Leap towards the middle, to match the first.

lesson-quiet-openings = Quiet openings
lesson-quiet-openings-1 = This opening waits to see Black’s plan. Push a { -soldier } that would block a { -horse }’s way forward.
lesson-quiet-openings-1-why = Your { -horse }s will come to the third line from each edge. Push a { -soldier } there.
lesson-quiet-openings-2 = Black aims a { -cannon } at it. Protect it with an { -elephant }, from the middle.
lesson-quiet-openings-2-why = In the middle, the { -elephant } guards that { -soldier } and its own partner.

## Basic endings

chapter-endings = Basic endings

lesson-chariot-ending = { -chariot } against two { -advisor }s
lesson-chariot-ending-1 = Beat the computer. Pin an { -advisor } on the middle line, win it, and then mate with your { -general }’s help.

lesson-soldier-ending = { -soldier } against the { -general }
lesson-soldier-ending-1 = Beat the computer. Take the middle line with your { -general }, and close in until Black has no move. Keep off the last row.

lesson-horse-ending = { -horse } against the { -general }
lesson-horse-ending-1 = Beat the computer. Take the middle line with your { -general }, and the last free point with the { -horse }.

lesson-full-guard = Holding off a { -chariot }
lesson-full-guard-1 = A full guard draws against a { -chariot }. Keep the pairs protecting each other, and lose nothing for twelve moves.
