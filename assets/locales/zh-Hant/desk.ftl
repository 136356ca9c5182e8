## Results in a list

score-short =
    { $winner ->
        [red] 紅勝
        [black] 黑勝
       *[none] 和
    }
seal-win = 勝
seal-loss = 負

## The library

library-either-side = 不限
library-as-red = 執紅
library-as-black = 執黑
library-emptied = 空的棋譜集
library-choose = 多選
library-chosen = 已選 { $count } 局
library-choose-all = 全選
library-choose-none = 全不選
library-export = 匯出…
library-delete-count = 刪除 { $count } 局
library-deleted = 已刪除 { $count } 局。
library-busy = 請稍候…

## Studying and teaching

study-previous-game = 上一局
study-next-game = 下一局
study-raise = 變著上移
study-lower = 變著下移
study-sign = 標註此著：!、? 等
study-mirror = 左右鏡像
study-book = 譜著
study-projector = 投影模式
projector-leave = 離開投影
projector-main-line = 回到主變
projector-keys =
    Page Down：下一著
    Page Up：上一著
    Backspace：回到主變
    Esc：離開
editor-play-computer = 與電腦對弈…
editor-your-side = 你執
editor-opponent = 對手
editor-weaker = 較弱的對手
editor-stronger = 較強的對手
editor-kept = 這份棋譜的起始局面不合棋規，著法已保留。可逐著查看，也可先改正局面。
editor-replay = 打譜
share-find = 在棋譜庫中搜尋此局面
share-worksheet-add = 把此局面加入練習卷
share-worksheet-remove = 從練習卷中移除
share-worksheet-save = 儲存練習卷（{ $count } 題）…
share-worksheet-clear = 清空練習卷
board-saved-short = 已存為 { $file }。XQF 的名稱欄很短，部分名稱被截斷。
worksheet-title = 練習卷
worksheet-name = 姓名
worksheet-answers = 答案
worksheet-task =
    { $side ->
        [red] 紅先
       *[black] 黑先
    }

## Why a file cannot be used

cause-missing = 檔案不存在
cause-forbidden = 沒有權限
cause-full = 磁碟已滿
cause-read-only = 磁碟為唯讀
cause-no-profile = 其中沒有棋手資料
cause-folder = 這是一個資料夾
cause-no-folder = 路徑中有一項不是資料夾
cause-too-large = 上限為 { $count } MB
cause-too-many-problems = 練習卷最多 { $count } 題
cause-cut-short = 內容不完整
cause-several-games = 只能存放一局
cause-too-many-pieces = XQF 無法存放多於一副棋的棋子
cause-bad-line = 第 { $line } 行無法讀取
limit-moves = 上限為 { $count } 著
limit-depth = 變著最多 { $count } 層
limit-tags = 上限為 { $count } 個標籤
fen-rank-count = 應有 10 條橫線，實有 { $count } 條
fen-rank-length = 第 { $rank } 條橫線不是 9 個點
fen-piece = 「{ $text }」不是棋子
fen-side = 「{ $text }」不是行棋方，應為 w 或 b
fen-field = 「{ $text }」不是回合數
