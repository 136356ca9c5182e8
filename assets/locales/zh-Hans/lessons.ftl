## The board and the pieces

chapter-pieces = 棋盘和棋子

lesson-board = 棋盘
lesson-board-1 = 你是红方。棋子都站在交叉点上。你的帅在离你最近那一排的正中间，点一下它。
lesson-board-1-why = 它在最下面一排，左右各有一个仕。
lesson-board-2 = 捉住对方的将，你就赢了。点一下黑将。
lesson-board-2-why = 它在中间那条竖线的另一头。
lesson-board-3 = 画有斜线的方框叫“九宫”，将帅永远不能走出去。在你的九宫里随便点一下。
lesson-board-3-why = 找一找你的帅周围的斜线。
lesson-board-4 = 棋盘中间的空白是“河界”。在河对岸随便点一个点。
lesson-board-4-why = 那里还在河的这一边。

lesson-characters = 认识红棋
lesson-characters-1 = 有的棋子写的是繁体字。“車”和“俥”都是车，读 jū，像从上往下看的一辆小车。找出你的一个车。
lesson-characters-1-why = 找一找：哪个字有长长的一竖穿过方框？
lesson-characters-2 = “馬”和“傌”都是马，上面是马鬃，下面是四条腿。找出你的一个马。
lesson-characters-2-why = 找下面有四个点的字。
lesson-characters-3 = “炮”要点火才能打，所以左边是个“火”字。找出你的一个炮。
lesson-characters-3-why = 它们单独站在最前排的后面。
lesson-characters-4 = “兵”就是士兵，下面两点像两条腿。找出你的一个兵。
lesson-characters-4-why = 一共有五个，站在最前排。

lesson-more-characters = 认识黑棋
lesson-more-characters-1 = 黑棋上的字不一样。红方是“帥”（帅），黑方是“將”（将）。找出黑将。
lesson-more-characters-1-why = 它总是待在九宫里。
lesson-more-characters-2 = 红方的“仕”去掉单人旁，就是黑方的“士”。找出一个士。
lesson-more-characters-2-why = 它像“十”字下面加了一短横。
lesson-more-characters-3 = 红方是“相”，黑方是大象的“象”，读音一样。找出一个象。
lesson-more-characters-3-why = 它们不过河，现在都站在黑方的九宫外面。
lesson-more-characters-4 = 黑方的兵叫“卒”，读 zú。找出一个卒。
lesson-more-characters-4-why = 它下面是“十”，中间有两个小“人”。

lesson-chariot = 车
lesson-chariot-1 = 车沿直线走，想走多远就走多远。先点车，再点星星。
lesson-chariot-2 = 车可以前进、后退，也可以横走。把星星都收集起来。
lesson-chariot-3 = 车不能越子。走到对方棋子的位置，就能吃掉它。把两个都吃掉。

lesson-soldier = 兵
lesson-soldier-1 = 兵每次向前走一步。带它过河吧。
lesson-soldier-2 = 兵过河以后还可以横走，但永远不能后退。收集两颗星星。
lesson-soldier-3 = 兵怎么走，就怎么吃子。把三个都吃掉。

lesson-cannon = 炮
lesson-cannon-1 = 不吃子时，炮的走法和车一样。收集星星吧。
lesson-cannon-2 = 炮吃子时，中间必须恰好隔一个棋子，叫作“炮架”。把炮移到相的后面，再吃掉马。

lesson-screen = 炮架
lesson-screen-1 = 对方的棋子也能当炮架。吃掉车。
lesson-screen-2 = 没有炮架就不能吃子，所以吃不到车。找一个炮架，吃掉马。
lesson-screen-3 = 隔两个棋子也不行。找一个只隔一个棋子的位置，吃掉马。

lesson-horse = 马
lesson-horse-1 = 马走“日”字：先直走一步，再向外斜走一步。跳到星星上。
lesson-horse-2 = 马在中间能跳向八个点，真是“八面威风”。收集星星吧。
lesson-horse-3 = 马跳到哪里，就吃哪里的子。把三个都吃掉。

lesson-leg = 蹩马腿
lesson-leg-1 = 马直走的第一步上有棋子，就跳不过去，叫作“蹩马腿”。你的兵挡住了路，绕过去吧。
lesson-leg-2 = 对方的棋子也会蹩马腿。换一条路去吃车。

lesson-elephant = 相
lesson-elephant-1 = 相走“田”字，每次斜走两步。收集星星吧。
lesson-elephant-2 = 相不能过河，专门守家。把闯进来的两个棋子都吃掉。

lesson-eye = 塞象眼
lesson-eye-1 = “田”字的中心叫“象眼”。黑马塞住了象眼，只好绕远路了。
lesson-eye-2 = 自己的棋子也会塞象眼。走到星星上。

lesson-advisor = 仕
lesson-advisor-1 = 仕每次沿斜线走一步，不能走出九宫。收集星星吧。
lesson-advisor-2 = 仕是帅的贴身护卫。吃掉闯进九宫的卒。

lesson-general = 帅
lesson-general-1 = 帅每次沿直线走一步，不能走出九宫。收集星星吧。
lesson-general-2 = 帅不能走到会被吃掉的地方。卒不能后退，绕到它背后，再吃掉它。

## Winning and losing

chapter-rules = 胜与负

lesson-check = 将军
lesson-check-1 = 攻击对方的将帅，叫作“将军”。用车将军。
lesson-check-2 = 用炮将军。别忘了要有炮架。
lesson-check-3 = 用马将军。

lesson-answers = 应将
lesson-answers-1 = 你被将军了，必须立即应将。第一个办法是把帅躲开。
lesson-answers-2 = 最好的办法常常是吃掉将军的棋子。吃掉它。
lesson-answers-2-why = 这样也能应将，不过你的马可以白吃一个车。
lesson-answers-3 = 第三个办法是在中间垫一个子。挡住它。
lesson-answers-4 = 被炮将军时，可以拆掉炮架。试试看。
lesson-answers-4-why = 再垫一个子也行。不过这一次，请把炮架移开。
lesson-answers-5 = 被马将军时，可以蹩马腿。试试看。
lesson-answers-5-why = 这样也能应将，不过你的车可以去蹩马腿。

lesson-mate = 将死
lesson-mate-1 = 将军时对方无法应将，就是“将死”，你就赢了。一个车已经挡住将的去路，用另一个车将死它。
lesson-mate-2 = 黑将被自己的士挡住了路。找出杀棋。

lesson-facing = 将帅不能照面
lesson-facing-1 = 将帅在同一条直线上时，中间必须有棋子。你的哪个棋子不能离开它所在的竖线？
lesson-facing-1-why = 挡在将帅中间的不是它。
lesson-facing-2 = 所以，帅能管住面前整条空着的竖线。利用这一点将死对方。

lesson-stalemate = 困毙
lesson-stalemate-1 = 无棋可走叫“困毙”，就算没被将军也是输。让黑方无棋可走。
lesson-stalemate-1-why = 黑将还能向前走一步。管住那个点。
lesson-stalemate-2 = 再用马试一次。
lesson-stalemate-2-why = 黑将还能向前走一步。管住那个点。

lesson-perpetual-check = 长将
lesson-perpetual-check-1 = 看箭头，同样的棋在不断重复。有一个棋子步步将军，是哪一个？
lesson-perpetual-check-1-why = 顺着红色箭头找。
lesson-perpetual-check-2 = 长将的一方必须变着，否则同一局面出现第四次就判负。换一步棋走吧。

lesson-perpetual-chase = 长捉
lesson-perpetual-chase-1 = 一直追着没有保护的棋子不放，叫“长捉”，也不允许。哪个棋子正在被捉？
lesson-perpetual-chase-1-why = 就是沿着蓝色箭头来回跑的那个。
lesson-perpetual-chase-2 = 别再捉了，换一步棋走。如果双方都没犯规，重复局面就算和棋。

lesson-notation = 学看棋谱
lesson-notation-1 = 红方从右往左，把竖线叫作一路到九路。“平”是横走，“炮二平五”就是二路的炮横走到五路。走走看。
lesson-notation-1-why = 二路是你右边第二条竖线，五路在正中间。
lesson-notation-2 = “进”是向前走。斜着走的棋子，最后的数字表示落在哪一路。请走“马二进三”。
lesson-notation-2-why = 把你右边的马向前跳到三路。
lesson-notation-3 = 直着向前走的棋子，最后的数字表示走几步。请走“车二进六”。
lesson-notation-3-why = 二路的车向前走六步。
lesson-notation-4 = “退”是向后走。请走“车二退二”。
lesson-notation-4-why = 二路的车向后退两步。
lesson-notation-5 = 现在你是黑方。黑方也从自己的右边数起，但写成 1 到 9。请走“马8进7”。
lesson-notation-5-why = 8 路是你左边第二条竖线。

## Winning pieces

chapter-tactics = 得子战术

lesson-values = 棋子的价值
lesson-values-1 = 兵算 1 分，车就是 9 分，炮 4 分半，马 4 分，仕和相各 2 分。吃掉更值钱的那个棋子。
lesson-values-1-why = 车比这里别的棋子值钱得多。
lesson-values-2 = 兵卒过了河，价值就翻一倍。即使这样，吃哪个更划算？
lesson-values-2-why = 炮值 4 分半，那个卒只值 2 分。
lesson-values-3 = 能换来更值钱的棋子，丢一个子也划算。找出最划算的换法。
lesson-values-3-why = 用马换车，就是用 4 分换 9 分。

lesson-protection = 有根和无根
lesson-protection-1 = 吃子之前，先想想会不会被吃回去。没有保护的棋子叫“无根子”，吃掉它。
lesson-protection-1-why = 马没有保护，炮却有车保护。
lesson-protection-2 = 每走一步之前，也要看看自己的棋子。哪一个会被黑方白吃？
lesson-protection-2-why = 你有两个棋子受到攻击，但其中一个有保护。

lesson-fork = 捉双
lesson-fork-1 = 同时攻击两个棋子，叫作“捉双”。一边将军一边捉车，然后吃掉车。
lesson-fork-1-why = 找一个点，让马既能将军，又能踩到角上的车。
lesson-fork-2 = 一步棋同时捉住两个无根子，黑方只能救一个。
lesson-fork-2-why = 把车走到它们中间，哪个不逃就吃哪个。

lesson-pin = 牵制
lesson-pin-1 = 一个棋子走开就会露出更重要的棋子，它就被“牵制”了。黑方哪个棋子完全不能动？
lesson-pin-1-why = 顺着你的车和黑将之间的那条线看。
lesson-pin-2 = 马虽然有保护，却跑不掉。用不值钱的棋子捉它，再吃掉它。
lesson-pin-2-why = 把兵走到马的旁边，别挡住车的牵制，然后先用兵吃马。

lesson-discovery = 抽将
lesson-discovery-1 = 你的车一闪开，炮就将军了。闪开的同时捉住黑车，再吃掉它，这叫“抽将”。
lesson-discovery-1-why = 露出炮将军的同时捉黑车。黑方只能先应将。
lesson-discovery-2 = 再用马试一次。
lesson-discovery-2-why = 把马跳到能捉车的位置。

## The named mates

chapter-mates = 基本杀法

lesson-chariot-mates = 车的杀法
lesson-chariot-mates-1 = 双车错：一个车管住一条横线，另一个车在相邻的横线上将军。一步将死。
lesson-chariot-mates-2 = 夹车炮：双炮和车聚在一侧，在相邻的横线上轮流将军。一步将死。

lesson-cannon-mates = 炮的杀法
lesson-cannon-mates-1 = 重炮：前炮给后炮当炮架，对方一垫子，又成了前炮的炮架。一步将死。
lesson-cannon-mates-2 = 马后炮：马管住将左右两个点，还能当炮架。一步将死。
lesson-cannon-mates-3 = 闷宫：黑将被自己的士堵住，其中一个士正好给你当炮架。一步将死。

lesson-horse-mates = 马的杀法
lesson-horse-mates-1 = 卧槽马：马跳到黑象老家的正前方将军。一步将死。
lesson-horse-mates-2 = 挂角马：马跳到九宫前面的角上将军。一步将死。
lesson-horse-mates-3 = 拔簧马：你的车正蹩着自己的马腿。把车移开，将死对方。

lesson-keeper-mates = 马来把门
lesson-keeper-mates-1 = 钓鱼马管住九宫的中心和一个底角。用车将死对方。
lesson-keeper-mates-2 = 高钓马比钓鱼马靠后一步，让黑将上不来。一步将死。
lesson-keeper-mates-3 = 八角马站在将的对角，管住它的两条出路。怎么将军都是杀棋。

lesson-pinning-mates = 牵制杀法
lesson-pinning-mates-1 = 铁门栓：中炮牵制住士和象，你的帅给车撑腰。一步将死。
lesson-pinning-mates-2 = 天地炮：一个炮牵制中路，另一个炮牵制底线。一步将死。

lesson-soldier-mates = 兵的杀法
lesson-soldier-mates-1 = 二鬼拍门：两个兵逼到门口，其中一个有帅撑腰。一步将死。
lesson-soldier-mates-2 = 小鬼坐龙廷：兵占住九宫中心，把将关在角上。一步将死。

## First openings

chapter-openings = 开局入门

lesson-central-cannon = 中炮
lesson-central-cannon-1 = 最常见的第一步是架中炮，瞄准中卒和它身后的将。走走看。
lesson-central-cannon-1-why = 把一个炮横走到中路。
lesson-central-cannon-2 = 接着跳马，保护自己的中兵。
lesson-central-cannon-2-why = 朝中间跳。马在边上作用不大。
lesson-central-cannon-3 = 车最厉害，要早点出动。把车走到炮让出来的那条竖线上。
lesson-central-cannon-3-why = 把右边的车横走一步。

lesson-screen-horses = 屏风马
lesson-screen-horses-1 = 你是黑方，红炮正瞄着你的中卒。跳马保护它。
lesson-screen-horses-1-why = 马要朝中间跳，才能保护中卒。
lesson-screen-horses-2 = 出动同一侧的车，走到炮的后面。
lesson-screen-horses-2-why = 把车横走一步，走到马原来的位置。
lesson-screen-horses-3 = 再跳另一个马。两个马像屏风一样挡在九宫前面。
lesson-screen-horses-3-why = 朝中间跳，和第一个马对称。

lesson-quiet-openings = 稳健的开局
lesson-quiet-openings-1 = “仙人指路”先试探黑方的打算。哪个兵会挡住马前进的路？把它挺起来。
lesson-quiet-openings-1-why = 你的马会跳到从两边数的第三条竖线上。挺那里的兵。
lesson-quiet-openings-2 = 黑炮瞄准了这个兵。把相飞到中路保护它。
lesson-quiet-openings-2-why = 相在中路，既能保护那个兵，又能保护另一个相。

## Basic endings

chapter-endings = 基础残局

lesson-chariot-ending = 单车胜双士
lesson-chariot-ending-1 = 战胜电脑。先在中路牵制住一个士，吃掉它，再让帅帮忙将死对方。

lesson-soldier-ending = 单兵擒王
lesson-soldier-ending-1 = 战胜电脑。用帅占住中路，兵步步逼近，直到黑方无棋可走。兵别走到底线。

lesson-horse-ending = 单马擒王
lesson-horse-ending-1 = 战胜电脑。用帅占住中路，再用马管住黑将最后能走的点。

lesson-full-guard = 仕相全守和单车
lesson-full-guard-1 = 仕相齐全就能守和单车。让双仕、双相互相保护，坚持十二个回合不丢子。
