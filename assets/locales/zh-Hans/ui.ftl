## The first start

welcome-title = 欢迎来下象棋
welcome-question = 你喜欢哪一种棋子？
faces-pictures = 图画
faces-names = 英文名称
faces-traditional = 繁体字
faces-simplified = 简体字

## The main menu

menu-continue = 继续对局
menu-computer = 人机对弈
menu-computer-detail = { $side } · { $name }，第 { $level } 级
menu-two-players = 双人对弈
menu-two-players-detail = 和朋友同屏下棋
menu-quit = 退出
page-guide = 棋子走法
page-rules = 棋规
page-unfinished = 未下完的棋局
page-settings = 设置
page-back = 返回
game-against-computer = { $name }，第 { $level } 级
game-between = { $red } 对 { $black }
game-summary = { $players } · 第 { $move } 回合
series-score = { $first } ({ $a } – { $b }) { $second }
series-reset = 重新计分

## Setting a game up

setup-start = 开始对局
setup-random = 随机
setup-name = 你的名字
setup-swap-colours = 交换红黑
setup-seating = 座位
seating-side-by-side = 并排
seating-face-to-face = 面对面
seating-turning = 自动翻转
setup-take-backs = 悔棋
takebacks-free = 随意
takebacks-by-consent = 须对方同意
takebacks-off = 不允许
setup-friendly-arbiter = 宽松裁判
setup-friendly-arbiter-detail = 出现循环时只作解释，结果由你们两人决定。
setup-clock = 计时
setup-minutes = { $count } 分钟
setup-seconds = { $count } 秒
setup-different-clocks = 双方用时不同
timing-none = 不计时
timing-sudden-death = 包干
timing-sudden-death-short = { $minutes } 分钟
timing-sudden-death-detail = 整局只有局时，用完判负。
timing-increment = 加秒
timing-increment-short = { $minutes }+{ $seconds }
timing-increment-detail = 每走一步，局时增加相应的秒数。
timing-move-limit = 步时
timing-move-limit-short = { $minutes }分/{ $seconds }秒
timing-move-limit-detail = 局时与步时同时计算，任何一项用完即判负。
timing-countdown = 读秒
timing-countdown-short = { $minutes }分→{ $seconds }秒
timing-countdown-detail = 局时用完后进入读秒，每步须在规定秒数内走完。
setup-handicap = 让子让先
setup-giver = 由谁来让
setup-first-move = 先行方
handicap-none = 不让
handicap-two-moves = 让两先
handicap-two-moves-detail = 对方开局连走两步。
handicap-three-moves = 让三先
handicap-three-moves-detail = 对方开局连走三步。
handicap-horse = 让单马
handicap-horse-detail = 让子方去掉左马，并先行。
handicap-cannon = 让单炮
handicap-cannon-detail = 让子方去掉左炮，并先行。
handicap-two-horses = 让双马
handicap-two-horses-detail = 让子方去掉双马，并先行。
handicap-chariot = 让单车
handicap-chariot-detail = 让子方去掉左车，并先行。
handicap-nine-pieces = 让九子
handicap-nine-pieces-detail = 让子方去掉五兵和全部仕相，并先行。
setup-rules = 棋规
setup-less = 少于{ $value }
setup-more = 多于{ $value }
setup-no-clock = 不计时
setup-no-handicap = 不让子
setup-opening = 练习开局
setup-opening-detail = 先摆好这个开局，对手再按谱着续走。此局不计等级分。
setup-help = 辅助
setup-engine = 引擎
rules-traditional = 传统棋规
rules-traditional-detail = 长将、长捉、长杀以及混合的长打都必须变着，否则判负。
rules-wxf = 世象联棋规
rules-wxf-detail = 世界象棋联合会的棋规：只有长将和长捉同一棋子判负。
rules-verdict = { $rules }：{ $result }

## The opponents, and ratings

opponent-name =
    { $level ->
        [1] 小白兔
        [2] 小胖猪
        [3] 山羊
        [4] 大公鸡
        [5] 阿黄
        [6] 机灵鼠
        [7] 老黄牛
        [8] 美猴王
        [9] 千里马
        [10] 青蛇
        [11] 下山虎
       *[12] 神龙
    }
opponent-style =
    { $level ->
        [1] 喜欢蹦蹦跳跳到处跑，常把棋子送给你吃。适合初次下棋。
        [2] 见子就吃，很少想想为什么。
        [3] 守在家门口，能算一个回合。
        [4] 爱挺兵卒，不会放过无根子。
        [5] 乐于兑子，看得出简单的捉双和短杀。
        [6] 偏爱用炮，喜欢架中炮。
        [7] 耐心稳健，士象齐整，等你出错。
        [8] 总爱过河捣乱，很少漏看战术。
        [9] 善于用马，常下棋的人也难以取胜。
        [10] 兑子简化，在残局里步步紧逼。
        [11] 破士破象，直取将帅。
       *[12] 毫不留情。越是用心，算得越远。
    }
opponent-play = 挑战{ $name }
opponent-repertoire = 执{ $side }：{ $openings }
opponent-record = 你的战绩：{ $wins } 胜 { $draws } 和 { $losses } 负
opponent-no-record = 你们还没有正式交过手
opponent-even-match = 势均力敌
opponent-even-match-detail = 按你的棋力挑选对手：{ $grade }
opponent-even-match-later = 下完第一盘计分对局后，按你的棋力挑选对手。
opponent-openings =
    { $level ->
        [1] 开局就让炮或马独自出门。
        [2] 开局先用炮瞄准兵卒，好一口吃掉。
        [3] 开局先补士飞象。
        [4] 开局一个接一个地挺兵。
       *[12] 执红执黑，各种主流开局都会下。
    }
rating-none = 暂无等级分
rating-detail = 每位棋手各有等级分。用过提示、悔棋、分析或让子的对局不计等级分，获胜得到灰色的勾，而不是金色的。
rating-new-grade = { $name }：{ $grade }
grade-title =
    { $level ->
        [1] 新手
        [2] 初学
        [3] 棋童
        [4] 学徒
        [5] 棋友
        [6] 常客
        [7] 棋士
        [8] 棋魁
        [9] 高手
        [10] 大师
        [11] 宗师
       *[12] 传奇
    }
emblem-of = { $name }的徽章
emblem-yours = 你的徽章
emblem-name =
    { $emblem ->
        [panda] 熊猫
        [crane] 仙鹤
        [koi] 锦鲤
        [cat] 花猫
        [butterfly] 蝴蝶
        [turtle] 海龟
        [lotus] 荷花
        [plum] 梅花
        [bamboo] 翠竹
        [lantern] 灯笼
        [kite] 风筝
       *[moon] 月亮
    }
help-none = 不用辅助
help-hints = 提示
help-warnings = 提醒
help-all = 提示和提醒
help-for = { $name }的辅助
help-own-detail = 两人各选各的辅助。提醒会标出有危险的棋子，并在走出败着前问一句。
effort-with-name = { $name }（{ $effort }）
effort-name =
    { $effort ->
        [1] 轻松
        [2] 平常
       *[3] 认真
    }
effort-of-dragon =
    { $effort ->
        [1] 潜龙
        [2] 见龙
        [3] 跃龙
        [4] 腾龙
       *[5] 飞龙
    }

## Settings

settings-set = 棋具
sets-boxwood = 黄杨木
sets-jade = 玉石
sets-ink = 水墨
sets-figures = 立体兵马
settings-ui-scale = 文字和按钮大小
settings-colour-blind = 色盲友好配色
settings-faces = 棋子
settings-language = 语言
settings-names = 棋子的英文名称
names-military = Chariot, horse
names-chess = Rook, knight
settings-notation = 记谱方式
settings-view = 棋盘
view-3d = 3D
view-2d = 2D
settings-speed = 动画
speed-slow = 慢
speed-normal = 正常
speed-fast = 快
speed-instant = 关闭
settings-effects = 特效
effects-calm = 淡雅
effects-normal = 适中
effects-dramatic = 华丽
settings-quality = 画质
quality-low = 低
quality-medium = 中
quality-high = 高
settings-call-outs = 吃子和将军特效
settings-full-screen = 全屏
settings-music =
    { $percent ->
        [0] 音乐：关闭
       *[other] 音乐：{ $percent }%
    }
settings-volume =
    { $percent ->
        [0] 音效：关闭
       *[other] 音效：{ $percent }%
    }
settings-remarks = 对手说话
settings-tab-play = 对弈
settings-tab-sound = 声音
settings-tab-display = 显示

## How the pieces move

guide-aim-title = 怎样取胜
guide-aim = 攻击对方的将帅，使其无法解救，就是将死。轮到走棋却无棋可走，同样算输。棋子放在交叉点上，红方先行。
guide-general-title = 帅、将
guide-general = 每次沿直线走一步，不能走出画有斜线的九宫。被将军时必须立即应将。
guide-advisor-title = 仕、士
guide-advisor = 每次斜走一步，不能走出九宫，是将帅的贴身护卫。
guide-elephant-title = 相、象
guide-elephant = 走“田”字，每次斜走两步，不能过河。“田”字中心有棋子就不能走，叫作“塞象眼”。
guide-horse-title = 马
guide-horse = 走“日”字：先直走一步，再向外斜走一步。第一步上有棋子就不能朝那边走，叫作“蹩马腿”。
guide-chariot-title = 车
guide-chariot = 沿直线走，步数不限，但不能越子。车的威力最大，大约抵得上两个马。
guide-cannon-title = 炮
guide-cannon = 不吃子时走法和车相同。吃子时中间必须恰好隔一个棋子，红黑均可，叫作“炮架”。
guide-soldier-title = 兵、卒
guide-soldier = 每次向前走一步。过河以后还可以横走，但永远不能后退。
guide-facing-title = 将帅不能照面
guide-facing = 将和帅不能在同一条直线上直接相对。会造成照面的棋不能走。

## Beside the board

panel-menu = 菜单
panel-first = 回到初始局面
panel-previous = 上一步
panel-next = 下一步
panel-last = 跳到最新一步
panel-flip = 翻转棋盘
panel-pause = 暂停计时
panel-how-to-move = 先点棋子，再点落点；也可以直接拖动棋子。
panel-more = 更多
panel-fold-moves = 收起着法
panel-unfold-moves = 展开着法
player-you = 你
player-unnamed = 棋手 { $number }
player-nameless = 未命名
player-guest = 访客
players-about = 每位棋手各有自己的等级分、课程、题目和错题。请选择现在是谁在下棋。
players-carry = 棋手文件可以把等级分、旅程和课程进度带到任何一台设备上，也可作为备份。
players-save = 把这位棋手存为文件…
players-open = 打开棋手文件…
players-new = 添加棋手
players-new-name = 新棋手的名字
players-add = 添加
players-name-taken = 已经有一位叫“{ $name }”的棋手了。
players-remove = 移除{ $name }
players-remove-question = 要移除{ $name }及其等级分和课程进度吗？下过的对局仍留在棋谱库中。
players-remove-confirm = 移除
plate-your-move = 请走棋
plate-in-check = 被将军！
plate-waiting = 等待中
plate-winner = 获胜
plate-game-over = 对局结束
plate-captured = 吃子
plate-series = 积分 { $points }
clock-this-move = 步时 { $time }
clock-then = 读秒 { $time }
clock-counting-down = 读秒中
action-take-back = 悔棋
action-redo = 恢复
action-hint = 提示
action-draw = 提和
action-resign = 认输
ask-resign = 确定认输吗？
ask-resign-named = { $name }，确定认输吗？
ask-draw = { $name }提和。{ $other }，同意吗？
ask-take-back = { $name }想悔棋。{ $other }，同意吗？
ask-losing-move = { $move }会继续循环，你将因此被判负。
ask-ruling = 裁判的意见是：{ $result }。你们两位怎么决定？
ask-nobody-can-win = 双方剩下的子力都不足以取胜，这是例和残局。
ask-paused = 已暂停，双方都不计时。
ask-computer-resigns = { $name }想认输了。就此获胜，还是下到将死？
answer-allow = 同意
answer-vary = 换一步
answer-play-anyway = 坚持这样走
answer-offer-draw = 提和
answer-agree-draw = 议和
answer-resume = 继续
answer-resign = 认输
answer-play-on = 继续下
answer-accept = 同意
answer-decline = 拒绝
answer-play-it-out = 下到底
result-you-win = 你赢了！
result-rematch = 再来一局
result-new-game = 新对局
result-replay = 重演循环
finish-replay = 回放最后几着
finish-animation = 将最后几着存为 GIF 动图…
finish-picture = 将终局存为图片…
result-quote = “{ $text }”

## Under the board

board-typing = { $text }　按回车走棋，按 Esc 清除
board-check = 将军！请应将。
board-hint-wanted = 正在寻找好棋…
board-hint = 试试走{ $piece }：{ $move }
board-draw-considered = 电脑正在考虑你的提和…
board-draw-declined = { $name }不同意和棋。
board-take-back-declined = { $name }不同意悔棋。
board-odds =
    { $count ->
        [1] 这是让先的最后一步。
       *[other] 你可以连走 { $count } 步。
    }
board-move-limit = 再过 { $count } 个回合不吃子即判和。
odds-attack = 让先的着法不能吃子或将军。
odds-same-piece = 让先的每一步必须走不同的棋子。
odds-crosses-river = 让三先时棋子不能过河。
board-looking-back = 这是之前的局面。点击棋盘即可回到对局。
board-reset-view = 恢复视角

## Trouble with files

trouble-set-aside = { $file } 已损坏（{ $cause }），已另存为 { $kept }。
trouble-newer = { $file } 来自较新版本的游戏，已保持原样。
trouble-cannot-read = 无法读取 { $file }（{ $cause }），已保持原样。
trouble-cannot-write = 无法保存 { $file }（{ $cause }）。你可以继续下棋，稍后会再次尝试保存。
trouble-unplayable = 这局棋无法进行：{ $cause }。
trouble-dismiss = 知道了

## Call-outs: what the brush writes, and its caption

call-capture-written = 吃
call-capture = 吃
call-check-written = 将军
call-check = 将军
call-mate-written = 绝杀
call-mate = 绝杀
call-stalemate-written = 困毙
call-stalemate = 困毙

## Keys

page-shortcuts = 快捷键
keys-cursor = 调出光标，然后拿起或放下棋子
keys-arrows = 移动光标；没有光标时逐步查看棋局
keys-type = 走输入的着法
keys-escape = 放下、拒绝或返回
keys-names = 按住查看英文名称
keys-tab = 在按钮之间切换
keys-scroll = 滚动页面
keys-view = 切换 3D 和 2D

## Opening and sharing

menu-open = 打开…
menu-editor = 摆棋
menu-options = { $game }：选项
page-share = 保存与分享
share-replay = 打谱与注解
share-edit = 编辑当前局面
share-link-game = 复制本局的链接
share-link-position = 复制此局面的链接
share-save-formats = 默认存为其他象棋软件可读的 PGN。也可存为象棋演播室格式、纯文本或东萍格式：
share-copy-fen = 复制局面（FEN）
share-copy-moves = 复制棋谱
share-diagram = 局面存为 PNG 图片…
share-animation = 对局存为 GIF 动图…
share-save = 另存为…
share-save-detail = 默认存为其他象棋软件可读的 PGN。文件名以 .xqf 结尾则存为象棋演播室格式，.txt 为纯文本，.ubb 为东萍格式。
board-copied = 已复制。
board-saved = 已保存为 { $file }
board-no-longer-rated = 你打开了分析棋盘、棋谱库或摆棋，所以正在下的对局不再计等级分。
board-name = 棋盘
board-point-held = 已拿起
board-point-reachable = 可以走到这里
board-last-move = { $piece }从 { $from } 走到 { $to }。
board-last-capture = { $piece }从 { $from } 走到 { $to }，吃掉{ $victim }。
keys-paste = 打开剪贴板中的棋谱或局面
keys-delete = 打谱时删除此着及其后着法
keys-pause = 暂停计时，或自动播放棋谱
trouble-cannot-export = 无法保存 { $file }（{ $cause }）。
trouble-library = 棋谱库 { $file } 无法使用（{ $cause }）。你可以继续下棋，已保存的对局在恢复后即可列出。
trouble-pasted = 粘贴的文本
trouble-flawed =
    { $file }：{ $flaw }{ $more ->
        [0] {""}
       *[other] （另有 { $more } 处。）
    }
trouble-browser-full = 浏览器的存储空间已满，最近的着法未能保存。请在棋谱库中删除一些棋局，或清理设备空间。
trouble-browser-refuses = 此浏览器不允许游戏保存数据，关闭标签页后内容将全部丢失。你可以把棋局或棋手存为文件。
trouble-broken-link = 这个链接不完整或已被改动，请对方重新发送。
trouble-no-dialog = 系统没有文件对话框。请把文件或文件夹拖到窗口里，或安装 zenity。
trouble-no-dialog-saved = 系统没有文件对话框，已保存为 { $file }。
trouble-bad-values = { $file } 中以下内容无法使用，已改用默认值：{ $values }
trouble-folder-blocked = 无法保存到 { $file }（{ $cause }）。文件暂时存放在它旁边，恢复后会自动移回。
trouble-library-rebuilt = 棋谱库已损坏，现已重建，你自己的对局都在。找回导入的棋谱 { $count } 局。损坏的文件已另存为 { $kept }。
trouble-restarted = 游戏出了问题，已重新启动。走过的棋已保存。详情见 { $log }。
trouble-graphics-failed = 显卡出了问题，游戏已重新启动。走过的棋已保存。详情见 { $log }。
trouble-closed = 游戏出了问题，只好关闭。走过的棋已保存。详情见 { $log }。
trouble-internal = 后台有一项工作出错，未能完成。详情见数据文件夹中的 log.txt。

## Replaying

study-moves = 棋谱
study-explorer = 开局库
study-details = 信息
study-comment = 添加注解…
study-kept = 你的修改已存入棋谱库。
study-autoplay = 自动播放
study-undo = 撤销
study-promote = 设为主变
study-delete = 删除
study-play-on = 续弈
study-list = 列表
study-title = 标题
study-place = 地点
study-date = 日期
study-explorer-empty = 棋谱库中没有对局在前 15 回合内走到这个局面。导入棋谱即可查看前人着法。
study-explorer-games = 查看这些对局
study-comment-long = 这条注解太长，无法在这里完整显示或编辑。全文会照样保存，开头如下：

## The editor

editor-how = 选一个棋子再点棋盘，或直接拖上去。拖出棋盘即可拿掉。
editor-turn = 先行方
editor-not-yet = 这个局面还不能开始。
editor-study = 录入着法
editor-clear = 清空
editor-start = 初始局面
editor-flip = 翻转
editor-share = 分享
editor-hand = 移动棋子
editor-eraser = 拿走棋子
impossible-no-general = { $side }方缺少将帅。
impossible-too-many = { $piece }太多了，每方最多 { $most } 个。
impossible-misplaced = { $piece }不可能走到那个位置。
impossible-check = { $side }方正被将军，应轮到{ $side }方走。
impossible-facing = 将帅照面，中间没有棋子。

## The library

page-library = 棋谱库
page-collection = 文件中的棋谱
page-players = 棋手
page-opponents = 选择对手
page-options = 对局选项
library-player = 棋手
library-event = 赛事
library-date = 日期 1990-1999
library-opening = 开局
library-all = 全部
library-own = 我的对局
library-any-result = 不限结果
library-unfinished = 未完
library-study = 我的修改
library-with-position = 只看此局面
library-count = { $count } 局
library-moves =
    { $count ->
        [0] 仅局面
       *[other] { $count } 回合
    }
library-import-files = 导入文件…
library-import-folder = 导入文件夹…
library-add-all = 全部加入棋谱库
library-importing = 正在导入…已读 { $count } 局
library-cancel = 取消
library-imported = 新增 { $added } 局，{ $known } 局已存在。
library-flaws = 有 { $count } 处无法读取，此前的着法均已保留。
library-empty = 你下的每一局都会列在这里。要加入自己的棋谱，请导入。
library-drop = 也可以把文件夹拖到窗口里。
library-nothing-found = 没有符合条件的对局。

## What is wrong in a file

flaw-at =
    第 { $game } 局{ $line ->
        [0] {""}
       *[other] ，第 { $line } 行
    }：{ $cause }
flaw-no-game = 这里没有棋谱或局面。
flaw-move = 第 { $number } 回合“{ $text }”。{ $reason }
flaw-tag = 标签没有结束。
flaw-comment = 注解没有结束。
flaw-variation = 变着没有结束，或不属于任何着法。
flaw-fen = FEN 有误（{ $cause }）。
flaw-damaged = 文件已损坏或不完整。
flaw-version = 不支持此格式的第 { $version } 版。
flaw-limit = 超出限制（{ $cause }）。
