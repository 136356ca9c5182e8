## The choice of game

variant-xiangqi = 象棋
variant-jieqi = 揭棋 · 暗子开局
jieqi-name = 揭棋
jieqi-detail = 开局时棋子打乱，背面朝上。每个暗子走第一步时翻开。
setup-disclosure = 被吃暗子谁能看
setup-disclosure-detail = 暗子还没翻开就被吃掉时，谁可以看它是什么。
disclosure-both = 双方
disclosure-captor = 吃子方
disclosure-neither = 都不能看
rating-jieqi = 揭棋：{ $grade }

## Pieces that lie face down. $side is red or black, as for the other pieces.

piece-face-down = 暗子
jieqi-moves-as = { $piece }，走法同{ $kind }
jieqi-turned-up = 翻开是{ $piece }。
jieqi-taken-was = 被吃掉的暗子是{ $piece }。
jieqi-move-turned = { $move }，翻出{ $piece }
unseen-title = 未现棋子
unseen-count = { $piece }：{ $count }
unseen-of-side = { $side }方的未现棋子。{ $pieces }
unseen-none = 无

## Why something is refused

refusal-face-down = 这个暗子翻开之前，走法同{ $piece }。{ $reason }
refusal-not-unseen = 那个暗子不可能是{ $piece }，未现棋子中没有它。
refusal-not-dealt = 棋谱没有说明这个暗子翻开后是什么。
impossible-too-few-unseen = { $side }方的暗子比未现棋子还多。
fen-face-down = { $point } 不是该方棋子的初始位置，不能放暗子
fen-pool = “{ $text }”不是未现棋子的列表；每种棋子应写一个字母和数量，如 R2A2C2P5N2B2
deal-length = 暗子排列有 { $dealt } 个字母，但棋盘上有 { $count } 个暗子。
deal-piece = 暗子排列中的“{ $text }”不是棋子。
deal-side = 暗子排列把 { $point } 上的棋子分给了另一方。
deal-too-many = 暗子排列中的{ $piece }比未现棋子中的还多。
deal-disclosure = 标签 CapturesShownTo 必须是 both、captor 或 neither。
deal-unknown = 暗子排列没有说明 { $point } 上是什么棋子。
cause-no-room-for-jieqi = 这种格式无法存放揭棋对局，请选择 PGN 或纯文本

## Luck and skill in a review. $percent is a change in the chance of winning.

luck-good = 运气好：翻出的棋子让{ $side }方的胜率上升了 { $percent }%。评价不计运气。
luck-bad = 运气差：翻出的棋子让{ $side }方的胜率下降了 { $percent }%。评价不计运气。
story-luck = 运气
story-luck-side = 总的来说，{ $side }方的运气更好。
story-luck-even = 总的来说，双方的运气差不多。
story-luck-stroke = { $whole }最大的意外出现在{ $side }方第 { $number } 回合走棋时。每步棋只按当时能知道的情况来评价。
story-luck-plain = { $whole }每步棋只按当时能知道的情况来评价。

## Lessons

chapter-jieqi = 揭棋
chapter-jieqi-about = 把棋子打乱，再一个个翻开，试试你的手气。

lesson-face-down = 翻开暗子
lesson-face-down-1 = 揭棋里背面朝上的棋子叫“暗子”，谁也不知道它是什么。暗子在谁的初始位置上，就按谁的走法走。把炮位上的一个暗子横走到中线，看看翻出什么。
lesson-face-down-1-why = 要找的是你这边第三排上仅有的两个暗子。把其中一个横走到中线。
lesson-face-down-2 = 暗子吃子，也看它在谁的初始位置上。你的暗子在马位上，吃掉车。
lesson-face-down-2-why = 你的暗子可以像马一样走“日”字，跳过去吃掉黑车。
lesson-face-down-3 = 暗子翻开就成了“明子”，是什么就按什么走。把暗子向前走一步，再用翻出的棋子吃掉马。
lesson-face-down-3-why = 先把暗子向前走一步，再让翻出的车横着走。

lesson-roaming = 仕相出击
lesson-roaming-1 = 在揭棋里，翻开的仕可以走出九宫。收集星星吧。
lesson-roaming-2 = 翻开的相也可以过河，不过塞住象眼还是不能走。收集星星吧。
lesson-roaming-3 = 所以仕和相都能进攻。用仕或相将军。

lesson-unseen = 算算还剩什么
lesson-unseen-1 = 面板上列着还没露面的“未现棋子”。黑方只剩一个车没露面。两个棋子里，吃掉更值钱的那个。
lesson-unseen-1-why = 黑方的暗子只可能是车，而车比马值钱。
lesson-unseen-2 = 你最后一个没露面的棋子是车。翻开它，将死对方。
lesson-unseen-2-why = 把你的暗子沿着黑将所在的竖线向前走一步。
