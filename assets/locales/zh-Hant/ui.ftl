## The first start

welcome-title = 歡迎來下象棋
welcome-question = 你喜歡哪一種棋子？
faces-pictures = 圖案
faces-names = 英文名稱
faces-traditional = 繁體字
faces-simplified = 簡體字

## The main menu

menu-continue = 繼續對局
menu-computer = 挑戰電腦
menu-computer-detail = { $side } · { $name }，第 { $level } 級
menu-two-players = 雙人對弈
menu-two-players-detail = 和朋友共用螢幕
menu-quit = 離開
page-guide = 棋子走法
page-rules = 棋規
page-unfinished = 未下完的棋局
page-settings = 設定
page-back = 返回
game-against-computer = { $name }，第 { $level } 級
game-between = { $red } 對 { $black }
game-summary = { $players } · 第 { $move } 回合
series-score = { $first } ({ $a } – { $b }) { $second }
series-reset = 重新計分

## Setting a game up

setup-start = 開始對局
setup-random = 隨機
setup-name = 你的名字
setup-swap-colours = 交換紅黑
setup-seating = 座位
seating-side-by-side = 並排
seating-face-to-face = 面對面
seating-turning = 自動翻轉
setup-take-backs = 悔棋
takebacks-free = 不限
takebacks-by-consent = 須對方同意
takebacks-off = 不允許
setup-friendly-arbiter = 寬鬆裁判
setup-friendly-arbiter-detail = 出現循環時只加以說明，結果由你們兩人決定。
setup-clock = 計時
setup-minutes = { $count } 分鐘
setup-seconds = { $count } 秒
setup-different-clocks = 雙方時限不同
timing-none = 不計時
timing-sudden-death = 包乾
timing-sudden-death-short = { $minutes } 分鐘
timing-sudden-death-detail = 整局只有局時，用完判負。
timing-increment = 加秒
timing-increment-short = { $minutes }+{ $seconds }
timing-increment-detail = 每走一步，局時就加上設定的秒數。
timing-move-limit = 步時
timing-move-limit-short = { $minutes }分/{ $seconds }秒
timing-move-limit-detail = 局時與步時同時計算，任何一項用完即判負。
timing-countdown = 讀秒
timing-countdown-short = { $minutes }分→{ $seconds }秒
timing-countdown-detail = 局時用完後進入讀秒，每步須在規定秒數內走完。
setup-handicap = 讓子讓先
setup-giver = 由誰來讓
setup-first-move = 先走方
handicap-none = 不讓
handicap-two-moves = 讓兩先
handicap-two-moves-detail = 對方開局連走兩步。
handicap-three-moves = 讓三先
handicap-three-moves-detail = 對方開局連走三步。
handicap-horse = 讓單馬
handicap-horse-detail = 讓子方拿掉左馬，並先走。
handicap-cannon = 讓單炮
handicap-cannon-detail = 讓子方拿掉左炮，並先走。
handicap-two-horses = 讓雙馬
handicap-two-horses-detail = 讓子方拿掉雙馬，並先走。
handicap-chariot = 讓單車
handicap-chariot-detail = 讓子方拿掉左車，並先走。
handicap-nine-pieces = 讓九子
handicap-nine-pieces-detail = 讓子方拿掉五兵和全部仕相，並先走。
setup-rules = 棋規
setup-less = 少於{ $value }
setup-more = 多於{ $value }
setup-no-clock = 不計時
setup-no-handicap = 不讓子
setup-opening = 練習開局
setup-opening-detail = 先擺好這個開局，對手再按譜著續走。此局不計等級分。
setup-help = 輔助
setup-engine = 引擎
rules-traditional = 傳統棋規
rules-traditional-detail = 長將、長捉、長殺以及混合的長打都必須變著，否則判負。
rules-wxf = 世象聯棋規
rules-wxf-detail = 世界象棋聯合會的棋規：只有長將和長捉同一棋子判負。
rules-verdict = { $rules }：{ $result }

## The opponents, and ratings

opponent-name =
    { $level ->
        [1] 小白兔
        [2] 小胖豬
        [3] 山羊
        [4] 大公雞
        [5] 阿黃
        [6] 機靈鼠
        [7] 老黃牛
        [8] 美猴王
        [9] 千里馬
        [10] 青蛇
        [11] 下山虎
       *[12] 神龍
    }
opponent-style =
    { $level ->
        [1] 喜歡蹦蹦跳跳到處跑，常把棋子送給你吃。適合初次下棋。
        [2] 見子就吃，很少想想為什麼。
        [3] 守在家門口，能算一個回合。
        [4] 愛挺兵卒，不會放過無根子。
        [5] 樂於兌子，看得出簡單的捉雙和短殺。
        [6] 偏愛用炮，喜歡架中炮。
        [7] 耐心穩健，士象齊整，等你出錯。
        [8] 總愛過河搗亂，很少漏看戰術。
        [9] 善於用馬，常下棋的人也難以取勝。
        [10] 兌子簡化，在殘局裡步步進逼。
        [11] 破士破象，直取將帥。
       *[12] 毫不留情。越是用心，算得越遠。
    }
opponent-play = 挑戰{ $name }
opponent-repertoire = 執{ $side }：{ $openings }
opponent-record = 你的戰績：{ $wins } 勝 { $draws } 和 { $losses } 負
opponent-no-record = 你們還沒有正式交過手
opponent-even-match = 勢均力敵
opponent-even-match-detail = 依你的棋力挑選對手：{ $grade }
opponent-even-match-later = 下完第一盤計分對局後，依你的棋力挑選對手。
opponent-openings =
    { $level ->
        [1] 開局就讓炮或馬獨自出門。
        [2] 開局先用炮瞄準兵卒，好一口吃掉。
        [3] 開局先補士飛象。
        [4] 開局一個接一個地挺兵。
       *[12] 執紅執黑，各種主流開局都會下。
    }
rating-none = 尚無等級分
rating-detail = 每位棋手各有等級分。用過提示、悔棋、分析或讓子的對局不計等級分，獲勝得到灰色的勾，而不是金色的。
rating-new-grade = { $name }：{ $grade }
grade-title =
    { $level ->
        [1] 新手
        [2] 初學
        [3] 棋童
        [4] 學徒
        [5] 棋友
        [6] 常客
        [7] 棋士
        [8] 棋魁
        [9] 高手
        [10] 大師
        [11] 宗師
       *[12] 傳奇
    }
emblem-of = { $name }的徽章
emblem-yours = 你的徽章
emblem-name =
    { $emblem ->
        [panda] 熊貓
        [crane] 仙鶴
        [koi] 錦鯉
        [cat] 花貓
        [butterfly] 蝴蝶
        [turtle] 海龜
        [lotus] 荷花
        [plum] 梅花
        [bamboo] 翠竹
        [lantern] 燈籠
        [kite] 風箏
       *[moon] 月亮
    }
help-none = 不用輔助
help-hints = 提示
help-warnings = 提醒
help-all = 提示和提醒
help-for = { $name }的輔助
help-own-detail = 兩人各選各的輔助。提醒會標出有危險的棋子，並在走出敗著前問一句。
effort-with-name = { $name }（{ $effort }）
effort-name =
    { $effort ->
        [1] 輕鬆
        [2] 平常
       *[3] 認真
    }
effort-of-dragon =
    { $effort ->
        [1] 潛龍
        [2] 見龍
        [3] 躍龍
        [4] 騰龍
       *[5] 飛龍
    }

## Settings

settings-set = 棋具
sets-boxwood = 黃楊木
sets-jade = 玉石
sets-ink = 水墨
sets-figures = 立體兵馬
settings-ui-scale = 文字與按鈕大小
settings-colour-blind = 色盲友善配色
settings-faces = 棋子
settings-language = 語言
settings-names = 棋子的英文名稱
names-military = Chariot, horse
names-chess = Rook, knight
settings-notation = 記譜方式
settings-view = 棋盤
view-3d = 3D
view-2d = 2D
settings-speed = 動畫
speed-slow = 慢
speed-normal = 正常
speed-fast = 快
speed-instant = 關閉
settings-effects = 特效
effects-calm = 淡雅
effects-normal = 適中
effects-dramatic = 華麗
settings-quality = 畫質
quality-low = 低
quality-medium = 中
quality-high = 高
settings-call-outs = 吃子與將軍特效
settings-full-screen = 全螢幕
settings-music =
    { $percent ->
        [0] 音樂：關閉
       *[other] 音樂：{ $percent }%
    }
settings-volume =
    { $percent ->
        [0] 音效：關閉
       *[other] 音效：{ $percent }%
    }
settings-remarks = 對手說話
settings-tab-play = 對弈
settings-tab-sound = 聲音
settings-tab-display = 顯示

## How the pieces move

guide-aim-title = 如何獲勝
guide-aim = 攻擊對方的將帥，使其無法解救，就是將死。輪到走棋卻無棋可走，同樣算輸。棋子放在交叉點上，紅方先走。
guide-general-title = 帥、將
guide-general = 每次沿直線走一步，不能走出畫有斜線的九宮。被將軍時必須立即解將。
guide-advisor-title = 仕、士
guide-advisor = 每次斜走一步，不能走出九宮，是將帥的貼身護衛。
guide-elephant-title = 相、象
guide-elephant = 走「田」字，每次斜走兩步，不能過河。「田」字中心有棋子就不能走，稱為「塞象眼」。
guide-horse-title = 傌、馬
guide-horse = 走「日」字：先直走一步，再向外斜走一步。第一步上有棋子就不能往那邊走，稱為「拐馬腳」。
guide-chariot-title = 俥、車
guide-chariot = 沿直線走，步數不限，但不能越子。車的威力最大，大約抵得上兩隻馬。
guide-cannon-title = 炮、砲
guide-cannon = 不吃子時走法和車相同。吃子時中間必須剛好隔一顆棋子，紅黑皆可，稱為「炮架」。
guide-soldier-title = 兵、卒
guide-soldier = 每次向前走一步。過河之後還可以橫走，但永遠不能後退。
guide-facing-title = 王不見王
guide-facing = 將和帥不能在同一條直線上直接相對。會造成照面的棋不能走。

## Beside the board

panel-menu = 選單
panel-first = 回到初始局面
panel-previous = 上一步
panel-next = 下一步
panel-last = 跳到最新一步
panel-flip = 翻轉棋盤
panel-pause = 暫停計時
panel-how-to-move = 先點棋子，再點落點；也可以直接拖曳棋子。
panel-more = 更多
panel-fold-moves = 收起著法
panel-unfold-moves = 展開著法
player-you = 你
player-unnamed = 棋手 { $number }
player-nameless = 未命名
player-guest = 訪客
players-about = 每位棋手各有自己的等級分、課程、題目和錯題。請選擇現在是誰在下棋。
players-carry = 棋手檔案可以把等級分、旅程和課程進度帶到任何一台裝置上，也可作為備份。
players-save = 把這位棋手存為檔案…
players-open = 開啟棋手檔案…
players-new = 新增棋手
players-new-name = 新棋手的名字
players-add = 新增
players-name-taken = 已經有一位叫「{ $name }」的棋手了。
players-remove = 移除{ $name }
players-remove-question = 要移除{ $name }及其等級分和課程進度嗎？下過的對局仍留在棋譜庫中。
players-remove-confirm = 移除
plate-your-move = 請走棋
plate-in-check = 被將軍！
plate-waiting = 等待中
plate-winner = 獲勝
plate-game-over = 對局結束
plate-captured = 吃子
plate-series = 積分 { $points }
clock-this-move = 步時 { $time }
clock-then = 讀秒 { $time }
clock-counting-down = 讀秒中
action-take-back = 悔棋
action-redo = 重做
action-hint = 提示
action-draw = 提和
action-resign = 認輸
ask-resign = 確定認輸嗎？
ask-resign-named = { $name }，確定認輸嗎？
ask-draw = { $name }提和。{ $other }，同意嗎？
ask-take-back = { $name }想悔棋。{ $other }，同意嗎？
ask-losing-move = { $move }會繼續循環，你將因此被判負。
ask-ruling = 裁判的意見是：{ $result }。你們兩位怎麼決定？
ask-nobody-can-win = 雙方剩下的子力都不足以取勝，這是例和殘局。
ask-paused = 已暫停，雙方都不計時。
ask-computer-resigns = { $name }想認輸了。就此獲勝，還是下到將死？
answer-allow = 同意
answer-vary = 換一步
answer-play-anyway = 仍要這樣走
answer-offer-draw = 提和
answer-agree-draw = 議和
answer-resume = 繼續
answer-resign = 認輸
answer-play-on = 繼續下
answer-accept = 同意
answer-decline = 拒絕
answer-play-it-out = 下到底
result-you-win = 你贏了！
result-rematch = 再來一局
result-new-game = 新對局
result-replay = 重播循環
finish-replay = 重播最後幾著
finish-animation = 將最後幾著存為 GIF 動畫…
finish-picture = 將終局存為圖片…
result-quote = 「{ $text }」

## Under the board

board-typing = { $text }　按 Enter 走棋，按 Esc 清除
board-check = 將軍！請解將。
board-hint-wanted = 正在尋找好棋…
board-hint = 試試走{ $piece }：{ $move }
board-draw-considered = 電腦正在考慮你的提和…
board-draw-declined = { $name }不同意和棋。
board-take-back-declined = { $name }不同意悔棋。
board-odds =
    { $count ->
        [1] 這是讓先的最後一步。
       *[other] 你可以連走 { $count } 步。
    }
board-move-limit = 再過 { $count } 個回合不吃子即判和。
odds-attack = 讓先的著法不能吃子或將軍。
odds-same-piece = 讓先的每一步必須走不同的棋子。
odds-crosses-river = 讓三先時棋子不能過河。
board-looking-back = 這是先前的局面。點一下棋盤即可回到對局。
board-reset-view = 重設視角

## Trouble with files

trouble-set-aside = { $file } 已損毀（{ $cause }），已另存為 { $kept }。
trouble-newer = { $file } 來自較新版本的遊戲，檔案未更動。
trouble-cannot-read = 無法讀取 { $file }（{ $cause }），檔案未更動。
trouble-cannot-write = 無法儲存 { $file }（{ $cause }）。你可以繼續下棋，稍後會再嘗試儲存。
trouble-unplayable = 這局棋無法進行：{ $cause }。
trouble-dismiss = 知道了

## Call-outs: what the brush writes, and its caption

call-capture-written = 吃
call-capture = 吃
call-check-written = 將軍
call-check = 將軍
call-mate-written = 絕殺
call-mate = 絕殺
call-stalemate-written = 困斃
call-stalemate = 困斃

## Keys

page-shortcuts = 快速鍵
keys-cursor = 叫出游標，然後拿起或放下棋子
keys-arrows = 移動游標；沒有游標時逐步檢視棋局
keys-type = 走輸入的著法
keys-escape = 放下、拒絕或返回
keys-names = 按住查看英文名稱
keys-tab = 在按鈕之間切換
keys-scroll = 捲動頁面
keys-view = 切換 3D 與 2D

## Opening and sharing

menu-open = 開啟…
menu-editor = 擺棋
menu-options = { $game }：選項
page-share = 儲存與分享
share-replay = 打譜與註解
share-edit = 編輯目前局面
share-link-game = 複製本局的連結
share-link-position = 複製此局面的連結
share-save-formats = 預設存為其他象棋軟體可讀的 PGN。也可存為象棋演播室格式、純文字或東萍格式：
share-copy-fen = 複製局面（FEN）
share-copy-moves = 複製棋譜
share-diagram = 局面存為 PNG 圖片…
share-animation = 對局存為 GIF 動畫…
share-save = 另存新檔…
share-save-detail = 預設存為其他象棋軟體可讀的 PGN。檔名以 .xqf 結尾則存為象棋演播室格式，.txt 為純文字，.ubb 為東萍格式。
board-copied = 已複製。
board-saved = 已儲存為 { $file }
board-no-longer-rated = 你開啟了分析棋盤、棋譜庫或擺棋，所以正在下的對局不再計等級分。
board-name = 棋盤
board-point-held = 已拿起
board-point-reachable = 可以走到這裡
board-last-move = { $piece }從 { $from } 走到 { $to }。
board-last-capture = { $piece }從 { $from } 走到 { $to }，吃掉{ $victim }。
keys-paste = 開啟剪貼簿中的棋譜或局面
keys-delete = 打譜時刪除此著及其後著法
keys-pause = 暫停計時，或自動播放棋譜
trouble-cannot-export = 無法儲存 { $file }（{ $cause }）。
trouble-library = 棋譜庫 { $file } 無法使用（{ $cause }）。你可以繼續下棋，已儲存的對局在恢復後即可列出。
trouble-pasted = 貼上的文字
trouble-flawed =
    { $file }：{ $flaw }{ $more ->
        [0] {""}
       *[other] （另有 { $more } 處。）
    }
trouble-browser-full = 瀏覽器的儲存空間已滿，最近的著法未能儲存。請在棋譜庫中刪除一些棋局，或清理裝置空間。
trouble-browser-refuses = 此瀏覽器不允許遊戲儲存資料，關閉分頁後內容將全部遺失。你可以把棋局或棋手存為檔案。
trouble-broken-link = 這個連結不完整或已被改動，請對方重新傳送。
trouble-no-dialog = 系統沒有檔案對話框。請把檔案或資料夾拖到視窗裡，或安裝 zenity。
trouble-no-dialog-saved = 系統沒有檔案對話框，已儲存為 { $file }。
trouble-bad-values = { $file } 中以下內容無法使用，已改用預設值：{ $values }
trouble-folder-blocked = 無法儲存到 { $file }（{ $cause }）。檔案暫時存放在它旁邊，恢復後會自動移回。
trouble-library-rebuilt = 棋譜庫已損毀，現已重建，你自己的對局都在。找回匯入的棋譜 { $count } 局。損毀的檔案已另存為 { $kept }。
trouble-restarted = 遊戲出了問題，已重新啟動。走過的棋已儲存。詳情見 { $log }。
trouble-graphics-failed = 顯示卡出了問題，遊戲已重新啟動。走過的棋已儲存。詳情見 { $log }。
trouble-closed = 遊戲出了問題，只好關閉。走過的棋已儲存。詳情見 { $log }。
trouble-internal = 有一項背景工作出錯，未能完成。詳情見遊戲資料夾中的 log.txt。

## Replaying

study-moves = 棋譜
study-explorer = 開局庫
study-details = 資訊
study-comment = 加入註解…
study-kept = 你的修改已存入棋譜庫。
study-autoplay = 自動播放
study-undo = 復原
study-promote = 設為主變
study-delete = 刪除
study-play-on = 續弈
study-list = 清單
study-title = 標題
study-place = 地點
study-date = 日期
study-explorer-empty = 棋譜庫中沒有對局在前 15 回合內走到這個局面。匯入棋譜即可查看前人著法。
study-explorer-games = 查看這些對局
study-comment-long = 這則註解太長，無法在這裡完整顯示或編輯。全文會照樣儲存，開頭如下：

## The editor

editor-how = 選一個棋子再點棋盤，或直接拖上去。拖出棋盤即可拿掉。
editor-turn = 先走方
editor-not-yet = 這個局面還不能開始。
editor-study = 輸入著法
editor-clear = 清空
editor-start = 初始局面
editor-flip = 翻轉
editor-share = 分享
editor-hand = 移動棋子
editor-eraser = 拿走棋子
impossible-no-general = { $side }方缺少將帥。
impossible-too-many = { $piece }太多了，每方最多 { $most } 個。
impossible-misplaced = { $piece }不可能走到那個位置。
impossible-check = { $side }方正被將軍，應輪到{ $side }方走。
impossible-facing = 將帥照面，中間沒有棋子。

## The library

page-library = 棋譜庫
page-collection = 檔案中的棋譜
page-players = 棋手
page-opponents = 選擇對手
page-options = 對局選項
library-player = 棋手
library-event = 賽事
library-date = 日期 1990-1999
library-opening = 開局
library-all = 全部
library-own = 我的對局
library-any-result = 不限結果
library-unfinished = 未完
library-study = 我的修改
library-with-position = 只看此局面
library-count = { $count } 局
library-moves =
    { $count ->
        [0] 僅局面
       *[other] { $count } 回合
    }
library-import-files = 匯入檔案…
library-import-folder = 匯入資料夾…
library-add-all = 全部加入棋譜庫
library-importing = 正在匯入…已讀 { $count } 局
library-cancel = 取消
library-imported = 新增 { $added } 局，{ $known } 局已存在。
library-flaws = 有 { $count } 處無法讀取，此前的著法均已保留。
library-empty = 你下的每一局都會列在這裡。要加入自己的棋譜，請匯入。
library-drop = 也可以把資料夾拖到視窗裡。
library-nothing-found = 沒有符合條件的對局。

## What is wrong in a file

flaw-at =
    第 { $game } 局{ $line ->
        [0] {""}
       *[other] ，第 { $line } 行
    }：{ $cause }
flaw-no-game = 這裡沒有棋譜或局面。
flaw-move = 第 { $number } 回合「{ $text }」。{ $reason }
flaw-tag = 標籤沒有結束。
flaw-comment = 註解沒有結束。
flaw-variation = 變著沒有結束，或不屬於任何著法。
flaw-fen = FEN 有誤（{ $cause }）。
flaw-damaged = 檔案已損毀或不完整。
flaw-version = 不支援此格式的第 { $version } 版。
flaw-limit = 超出限制（{ $cause }）。
