## The choice of game

variant-xiangqi = 象棋
variant-jieqi = 揭棋 · 暗子開局
jieqi-name = 揭棋
jieqi-detail = 開局時棋子洗亂，背面朝上。每顆暗子走第一步時翻開。
setup-disclosure = 被吃暗子誰能看
setup-disclosure-detail = 暗子還沒翻開就被吃掉時，誰可以看它是什麼。
disclosure-both = 雙方
disclosure-captor = 吃子方
disclosure-neither = 都不能看
rating-jieqi = 揭棋：{ $grade }

## Pieces that lie face down. $side is red or black, as for the other pieces.

piece-face-down = 暗子
jieqi-moves-as = { $piece }，走法同{ $kind }
jieqi-turned-up = 翻開是{ $piece }。
jieqi-taken-was = 被吃掉的暗子是{ $piece }。
jieqi-move-turned = { $move }，翻出{ $piece }
unseen-title = 未現棋子
unseen-count = { $piece }：{ $count }
unseen-of-side = { $side }方的未現棋子。{ $pieces }
unseen-none = 無

## Why something is refused

refusal-face-down = 這顆暗子翻開之前，走法和{ $piece }相同。{ $reason }
refusal-not-unseen = 那顆暗子不可能是{ $piece }，未現棋子中沒有它。
refusal-not-dealt = 棋譜沒有說明這顆暗子翻開後是什麼。
impossible-too-few-unseen = { $side }方的暗子比未現棋子還多。
fen-face-down = { $point } 不是該方棋子的起始位置，不能放暗子
fen-pool = 「{ $text }」不是未現棋子的清單；每種棋子應寫一個字母和數量，例如 R2A2C2P5N2B2
deal-length = 暗子排列有 { $dealt } 個字母，但棋盤上有 { $count } 顆暗子。
deal-piece = 暗子排列中的「{ $text }」不是棋子。
deal-side = 暗子排列把 { $point } 上的棋子分給了另一方。
deal-too-many = 暗子排列中的{ $piece }比未現棋子中的還多。
deal-disclosure = 標籤 CapturesShownTo 必須是 both、captor 或 neither。
deal-unknown = 暗子排列沒有說明 { $point } 上是什麼棋子。
cause-no-room-for-jieqi = 這種格式無法存放揭棋對局，請選擇 PGN 或純文字

## Luck and skill in a review. $percent is a change in the chance of winning.

luck-good = 運氣好：翻出的棋子讓{ $side }方的勝率上升了 { $percent }%。評價不計運氣。
luck-bad = 運氣差：翻出的棋子讓{ $side }方的勝率下降了 { $percent }%。評價不計運氣。
story-luck = 運氣
story-luck-side = 整體來說，{ $side }方的運氣比較好。
story-luck-even = 整體來說，雙方的運氣差不多。
story-luck-stroke = { $whole }最大的意外出現在{ $side }方第 { $number } 回合走棋時。每步棋只依當時能知道的情況來評價。
story-luck-plain = { $whole }每步棋只依當時能知道的情況來評價。

## Lessons

chapter-jieqi = 揭棋
chapter-jieqi-about = 把棋子洗亂，再一顆顆翻開，試試你的手氣。

lesson-face-down = 翻開暗子
lesson-face-down-1 = 揭棋裡背面朝上的棋子稱為「暗子」，誰也不知道它是什麼。暗子在誰的起始位置上，就照誰的走法走。把炮位上的一顆暗子橫走到中線，看看翻出什麼。
lesson-face-down-1-why = 要找的是你這邊第三排上僅有的兩顆暗子。把其中一顆橫走到中線。
lesson-face-down-2 = 暗子吃子，也看它在誰的起始位置上。你的暗子在傌位上，吃掉車。
lesson-face-down-2-why = 你的暗子可以像傌一樣走「日」字，跳過去吃掉黑車。
lesson-face-down-3 = 暗子翻開就成了「明子」，是什麼就照什麼走。把暗子向前走一步，再用翻出的棋子吃掉馬。
lesson-face-down-3-why = 先把暗子向前走一步，再讓翻出的俥橫著走。

lesson-roaming = 仕相出擊
lesson-roaming-1 = 在揭棋裡，翻開的仕可以走出九宮。收集星星吧。
lesson-roaming-2 = 翻開的相也可以過河，不過塞住象眼還是不能走。收集星星吧。
lesson-roaming-3 = 所以仕和相都能進攻。用仕或相將軍。

lesson-unseen = 算算還剩什麼
lesson-unseen-1 = 面板上列著還沒露面的「未現棋子」。黑方只剩一顆車沒露面。兩顆棋子裡，吃掉比較值錢的那顆。
lesson-unseen-1-why = 黑方的暗子只可能是車，而車比馬值錢。
lesson-unseen-2 = 你最後一顆沒露面的棋子是俥。翻開它，將死對方。
lesson-unseen-2-why = 把你的暗子沿著黑將所在的直線向前走一步。
