## The board and the pieces

chapter-pieces = 棋盤與棋子

lesson-board = 棋盤
lesson-board-1 = 你是紅方。棋子都站在交叉點上。你的帥在離你最近那一排的正中間，點一下它。
lesson-board-1-why = 它在最下面一排，左右各有一個仕。
lesson-board-2 = 捉住對方的將，你就贏了。點一下黑將。
lesson-board-2-why = 它在中間那條直線的另一頭。
lesson-board-3 = 畫有斜線的方框叫「九宮」，將帥永遠不能走出去。在你的九宮裡隨便點一下。
lesson-board-3-why = 找找看你的帥周圍的斜線。
lesson-board-4 = 棋盤中間的空白是「河界」。在河對岸隨便點一個點。
lesson-board-4-why = 那裡還在河的這一邊。

lesson-characters = 認識紅棋
lesson-characters-1 = 「車」像從上往下看的一輛小車。紅方的加上人字旁，寫成「俥」，兩個字都和「居」同音。找出你的一隻俥。
lesson-characters-1-why = 找找看：哪個字有長長的一豎穿過方框？
lesson-characters-2 = 「馬」的上面是馬鬃，下面是四條腿。紅方的寫成「傌」。找出你的一隻傌。
lesson-characters-2-why = 找下面有四個點的字。
lesson-characters-3 = 「炮」要點火才能打，所以左邊是個「火」字。找出你的一隻炮。
lesson-characters-3-why = 它們單獨站在最前排的後面。
lesson-characters-4 = 「兵」就是士兵，下面兩點像兩條腿。找出你的一隻兵。
lesson-characters-4-why = 一共有五隻，站在最前排。

lesson-more-characters = 認識黑棋
lesson-more-characters-1 = 黑棋上的字不一樣。紅方的首領是「帥」，黑方的是「將」。找出黑將。
lesson-more-characters-1-why = 它總是待在九宮裡。
lesson-more-characters-2 = 紅方的「仕」去掉人字旁，就是黑方的「士」。找出一隻士。
lesson-more-characters-2-why = 它像「十」字下面加了一短橫。
lesson-more-characters-3 = 紅方是「相」，黑方是大象的「象」，讀音一樣。找出一隻象。
lesson-more-characters-3-why = 它們不過河，現在都站在黑方的九宮外面。
lesson-more-characters-4 = 黑方的兵叫「卒」，和「足」同音。找出一隻卒。
lesson-more-characters-4-why = 它下面是「十」，中間有兩個小「人」。

lesson-chariot = 俥
lesson-chariot-1 = 俥沿直線走，想走多遠就走多遠。先點俥，再點星星。
lesson-chariot-2 = 俥可以前進、後退，也可以橫走。把星星都收集起來。
lesson-chariot-3 = 俥不能越子。走到對方棋子的位置，就能吃掉它。把兩顆都吃掉。

lesson-soldier = 兵
lesson-soldier-1 = 兵每次向前走一步。帶它過河吧。
lesson-soldier-2 = 兵過河之後還可以橫走，但永遠不能後退。收集兩顆星星。
lesson-soldier-3 = 兵怎麼走，就怎麼吃子。把三顆都吃掉。

lesson-cannon = 炮
lesson-cannon-1 = 不吃子時，炮的走法和俥一樣。收集星星吧。
lesson-cannon-2 = 炮吃子時，中間必須剛好隔一顆棋子，稱為「炮架」。把炮移到相的後面，再吃掉馬。

lesson-screen = 炮架
lesson-screen-1 = 對方的棋子也能當炮架。吃掉車。
lesson-screen-2 = 沒有炮架就不能吃子，所以吃不到車。找一個炮架，吃掉馬。
lesson-screen-3 = 隔兩顆棋子也不行。找一個只隔一顆棋子的位置，吃掉馬。

lesson-horse = 傌
lesson-horse-1 = 傌走「日」字：先直走一步，再向外斜走一步。跳到星星上。
lesson-horse-2 = 傌在中間能跳向八個點，真是「八面威風」。收集星星吧。
lesson-horse-3 = 傌跳到哪裡，就吃哪裡的子。把三顆都吃掉。

lesson-leg = 拐馬腳
lesson-leg-1 = 傌直走的第一步上有棋子，就跳不過去，稱為「拐馬腳」。你的兵擋住了路，繞過去吧。
lesson-leg-2 = 對方的棋子也會拐馬腳。換一條路去吃車。

lesson-elephant = 相
lesson-elephant-1 = 相走「田」字，每次斜走兩步。收集星星吧。
lesson-elephant-2 = 相不能過河，專門守家。把闖進來的兩顆棋子都吃掉。

lesson-eye = 塞象眼
lesson-eye-1 = 「田」字的中心叫「象眼」。黑馬塞住了象眼，只好繞遠路了。
lesson-eye-2 = 自己的棋子也會塞象眼。走到星星上。

lesson-advisor = 仕
lesson-advisor-1 = 仕每次沿斜線走一步，不能走出九宮。收集星星吧。
lesson-advisor-2 = 仕是帥的貼身護衛。吃掉闖進九宮的卒。

lesson-general = 帥
lesson-general-1 = 帥每次沿直線走一步，不能走出九宮。收集星星吧。
lesson-general-2 = 帥不能走到會被吃掉的地方。卒不能後退，繞到它背後，再吃掉它。

## Winning and losing

chapter-rules = 勝與負

lesson-check = 將軍
lesson-check-1 = 攻擊對方的將帥，稱為「將軍」。用俥將軍。
lesson-check-2 = 用炮將軍。別忘了要有炮架。
lesson-check-3 = 用傌將軍。

lesson-answers = 解將
lesson-answers-1 = 你被將軍了，必須立即解將。第一個方法是把帥躲開。
lesson-answers-2 = 最好的方法常常是吃掉將軍的棋子。吃掉它。
lesson-answers-2-why = 這樣也能解將，不過你的傌可以白吃一隻車。
lesson-answers-3 = 第三個方法是在中間墊一顆棋子。擋住它。
lesson-answers-4 = 被砲將軍時，可以拆掉炮架。試試看。
lesson-answers-4-why = 再墊一顆棋子也可以。不過這一次，請把炮架移開。
lesson-answers-5 = 被馬將軍時，可以拐馬腳。試試看。
lesson-answers-5-why = 這樣也能解將，不過你的俥可以去拐馬腳。

lesson-mate = 將死
lesson-mate-1 = 將軍時對方無法解將，就是「將死」，你就贏了。一隻俥已經擋住將的去路，用另一隻俥將死它。
lesson-mate-2 = 黑將被自己的士擋住了路。找出殺棋。

lesson-facing = 王不見王
lesson-facing-1 = 將帥在同一條直線上時，中間必須有棋子。你的哪顆棋子不能離開它所在的直線？
lesson-facing-1-why = 擋在將帥中間的不是它。
lesson-facing-2 = 所以，帥能控制面前整條空著的直線。利用這一點將死對方。

lesson-stalemate = 困斃
lesson-stalemate-1 = 無棋可走叫「困斃」，就算沒被將軍也是輸。讓黑方無棋可走。
lesson-stalemate-1-why = 黑將還能向前走一步。守住那個點。
lesson-stalemate-2 = 再用傌試一次。
lesson-stalemate-2-why = 黑將還能向前走一步。守住那個點。

lesson-perpetual-check = 長將
lesson-perpetual-check-1 = 看箭頭，同樣的棋一再重複。有一顆棋子步步將軍，是哪一顆？
lesson-perpetual-check-1-why = 順著紅色箭頭找。
lesson-perpetual-check-2 = 長將的一方必須變著，否則同一盤面出現第四次就判負。換一步棋走吧。

lesson-perpetual-chase = 長捉
lesson-perpetual-chase-1 = 一直追著沒有保護的棋子不放，叫「長捉」，也不允許。哪顆棋子正在被捉？
lesson-perpetual-chase-1-why = 就是沿著藍色箭頭來回跑的那一顆。
lesson-perpetual-chase-2 = 別再捉了，換一步棋走。如果雙方都沒犯規，盤面重複就算和棋。

lesson-notation = 學看棋譜
lesson-notation-1 = 紅方從右往左，把直線稱為一路到九路。「平」是橫走，「炮二平五」就是二路的炮橫走到五路。走走看。
lesson-notation-1-why = 二路是你右邊第二條直線，五路在正中間。
lesson-notation-2 = 「進」是向前走。斜著走的棋子，最後的數字表示落在哪一路。請走「馬二進三」，這裡的馬就是你的傌。
lesson-notation-2-why = 把你右邊的傌向前跳到三路。
lesson-notation-3 = 直著向前走的棋子，最後的數字表示走幾步。請走「車二進六」，這裡的車就是你的俥。
lesson-notation-3-why = 二路的俥向前走六步。
lesson-notation-4 = 「退」是向後走。請走「車二退二」。
lesson-notation-4-why = 二路的俥向後退兩步。
lesson-notation-5 = 現在你是黑方。黑方也從自己的右邊數起，但寫成 1 到 9。請走「馬8進7」。
lesson-notation-5-why = 8 路是你左邊第二條直線。

## Winning pieces

chapter-tactics = 得子戰術

lesson-values = 棋子的價值
lesson-values-1 = 兵算 1 分，車就是 9 分，炮 4 分半，馬 4 分，士和象各 2 分。吃掉比較值錢的那顆棋子。
lesson-values-1-why = 車比這裡其他的棋子值錢得多。
lesson-values-2 = 兵卒過了河，價值就加倍。即使這樣，吃哪一顆比較划算？
lesson-values-2-why = 砲值 4 分半，那隻卒只值 2 分。
lesson-values-3 = 能換到更值錢的棋子，丟一顆子也划算。找出最划算的換法。
lesson-values-3-why = 用傌換車，就是用 4 分換 9 分。

lesson-protection = 有根與無根
lesson-protection-1 = 吃子之前，先想想會不會被吃回去。沒有保護的棋子叫「無根子」，吃掉它。
lesson-protection-1-why = 馬沒有保護，砲卻有車保護。
lesson-protection-2 = 每走一步之前，也要看看自己的棋子。哪一顆會被黑方白吃？
lesson-protection-2-why = 你有兩顆棋子受到攻擊，但其中一顆有保護。

lesson-fork = 捉雙
lesson-fork-1 = 同時攻擊兩顆棋子，稱為「捉雙」。一邊將軍一邊捉車，然後吃掉車。
lesson-fork-1-why = 找一個點，讓傌既能將軍，又能踩到角落的車。
lesson-fork-2 = 一步棋同時捉住兩顆無根子，黑方只能救一顆。
lesson-fork-2-why = 把俥走到它們中間，哪一顆不逃就吃哪一顆。

lesson-pin = 牽制
lesson-pin-1 = 一顆棋子走開就會露出更重要的棋子，它就被「牽制」了。黑方哪顆棋子完全不能動？
lesson-pin-1-why = 順著你的俥和黑將之間的那條線看。
lesson-pin-2 = 馬雖然有保護，卻跑不掉。用不值錢的棋子捉它，再吃掉它。
lesson-pin-2-why = 把兵走到馬的旁邊，別擋住俥的牽制，然後先用兵吃馬。

lesson-discovery = 抽將
lesson-discovery-1 = 你的俥一閃開，炮就將軍了。閃開的同時捉住黑車，再吃掉它，這叫「抽將」。
lesson-discovery-1-why = 露出炮將軍的同時捉黑車。黑方只能先解將。
lesson-discovery-2 = 再用傌試一次。
lesson-discovery-2-why = 把傌跳到能捉車的位置。

## The named mates

chapter-mates = 基本殺法

lesson-chariot-mates = 俥的殺法
lesson-chariot-mates-1 = 雙車錯：一隻俥守住一條橫線，另一隻俥在相鄰的橫線上將軍。一步將死。
lesson-chariot-mates-2 = 夾車炮：雙炮和俥聚在一側，在相鄰的橫線上輪流將軍。一步將死。

lesson-cannon-mates = 炮的殺法
lesson-cannon-mates-1 = 重炮：前炮當後炮的炮架，對方一墊子，又成了前炮的炮架。一步將死。
lesson-cannon-mates-2 = 馬後炮：傌守住將左右兩個點，還能當炮架。一步將死。
lesson-cannon-mates-3 = 悶宮：黑將被自己的士堵住，其中一隻士正好當你的炮架。一步將死。

lesson-horse-mates = 傌的殺法
lesson-horse-mates-1 = 臥槽馬：傌跳到黑象老家的正前方將軍。一步將死。
lesson-horse-mates-2 = 掛角馬：傌跳到九宮前面的角上將軍。一步將死。
lesson-horse-mates-3 = 拔簧馬：你的俥正拐著自己的馬腳。把俥移開，將死對方。

lesson-keeper-mates = 傌來守門
lesson-keeper-mates-1 = 釣魚馬守住九宮的中心和一個底角。用俥將死對方。
lesson-keeper-mates-2 = 高釣馬比釣魚馬退後一步，讓黑將上不來。一步將死。
lesson-keeper-mates-3 = 八角馬站在將的對角，守住它的兩條出路。怎麼將軍都是殺棋。

lesson-pinning-mates = 牽制殺法
lesson-pinning-mates-1 = 鐵門栓：中炮牽制住士和象，你的帥替俥撐腰。一步將死。
lesson-pinning-mates-2 = 天地炮：一隻炮牽制中路，另一隻炮牽制底線。一步將死。

lesson-soldier-mates = 兵的殺法
lesson-soldier-mates-1 = 二鬼拍門：兩隻兵逼到門口，其中一隻有帥撐腰。一步將死。
lesson-soldier-mates-2 = 小鬼坐龍廷：兵占住九宮中心，把將關在角落。一步將死。

## First openings

chapter-openings = 開局入門

lesson-central-cannon = 中炮
lesson-central-cannon-1 = 最常見的第一步是架中炮，瞄準中卒和它身後的將。走走看。
lesson-central-cannon-1-why = 把一隻炮橫走到中路。
lesson-central-cannon-2 = 接著跳傌，保護自己的中兵。
lesson-central-cannon-2-why = 往中間跳。傌在邊上作用不大。
lesson-central-cannon-3 = 俥最厲害，要早點出動。把俥走到炮讓出來的那條直線上。
lesson-central-cannon-3-why = 把右邊的俥橫走一步。

lesson-screen-horses = 屏風馬
lesson-screen-horses-1 = 你是黑方，紅炮正瞄著你的中卒。跳馬保護它。
lesson-screen-horses-1-why = 馬要往中間跳，才能保護中卒。
lesson-screen-horses-2 = 出動同一側的車，走到砲的後面。
lesson-screen-horses-2-why = 把車橫走一步，走到馬原來的位置。
lesson-screen-horses-3 = 再跳另一隻馬。兩隻馬像屏風一樣擋在九宮前面。
lesson-screen-horses-3-why = 往中間跳，和第一隻馬對稱。

lesson-quiet-openings = 穩健的開局
lesson-quiet-openings-1 = 「仙人指路」先試探黑方的打算。哪隻兵會擋住傌前進的路？把它往前挺一步。
lesson-quiet-openings-1-why = 你的傌會跳到從兩邊數來第三條直線上。挺那裡的兵。
lesson-quiet-openings-2 = 黑砲瞄準了這隻兵。把相飛到中路保護它。
lesson-quiet-openings-2-why = 相在中路，既能保護那隻兵，又能保護另一隻相。

## Basic endings

chapter-endings = 基礎殘局

lesson-chariot-ending = 單俥勝雙士
lesson-chariot-ending-1 = 打敗電腦。先在中路牽制住一隻士，吃掉它，再讓帥幫忙將死對方。

lesson-soldier-ending = 單兵擒王
lesson-soldier-ending-1 = 打敗電腦。用帥占住中路，兵步步進逼，直到黑方無棋可走。兵別走到底線。

lesson-horse-ending = 單傌擒王
lesson-horse-ending-1 = 打敗電腦。用帥占住中路，再用傌守住黑將最後能走的點。

lesson-full-guard = 仕相全守和單車
lesson-full-guard-1 = 仕相齊全就能守和單車。讓雙仕、雙相互相保護，撐過十二個回合不丟子。
