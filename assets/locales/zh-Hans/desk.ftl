## Results in a list

score-short =
    { $winner ->
        [red] 红胜
        [black] 黑胜
       *[none] 和
    }
seal-win = 胜
seal-loss = 负

## The library

library-either-side = 不限
library-as-red = 执红
library-as-black = 执黑
library-emptied = 空的棋谱集
library-choose = 多选
library-chosen = 已选 { $count } 局
library-choose-all = 全选
library-choose-none = 全不选
library-export = 导出…
library-delete-count = 删除 { $count } 局
library-deleted = 已删除 { $count } 局。
library-busy = 请稍候…

## Studying and teaching

study-previous-game = 上一局
study-next-game = 下一局
study-raise = 变着上移
study-lower = 变着下移
study-sign = 标注此着：!、? 等
study-mirror = 左右镜像
study-book = 谱着
study-projector = 投影模式
projector-leave = 退出投影
projector-main-line = 回到主变
projector-keys =
    Page Down：下一着
    Page Up：上一着
    Backspace：回到主变
    Esc：退出
editor-play-computer = 与电脑对弈…
editor-your-side = 你执
editor-opponent = 对手
editor-weaker = 较弱的对手
editor-stronger = 较强的对手
editor-kept = 这份棋谱的起始局面不合棋规，着法已保留。可逐着查看，也可先改正局面。
editor-replay = 打谱
share-find = 在棋谱库中搜索此局面
share-worksheet-add = 把此局面加入练习卷
share-worksheet-remove = 从练习卷中移除
share-worksheet-save = 保存练习卷（{ $count } 题）…
share-worksheet-clear = 清空练习卷
board-saved-short = 已存为 { $file }。XQF 的名称栏很短，部分名称被截断。
worksheet-title = 练习卷
worksheet-name = 姓名
worksheet-answers = 答案
worksheet-task =
    { $side ->
        [red] 红先
       *[black] 黑先
    }

## Why a file cannot be used

cause-missing = 文件不存在
cause-forbidden = 没有权限
cause-full = 磁盘已满
cause-read-only = 磁盘为只读
cause-no-profile = 其中没有棋手资料
cause-folder = 这是一个文件夹
cause-no-folder = 路径中有一项不是文件夹
cause-too-large = 上限为 { $count } MB
cause-too-many-problems = 练习卷最多 { $count } 题
cause-cut-short = 内容不完整
cause-several-games = 只能存放一局
cause-too-many-pieces = XQF 无法存放多于一副棋的棋子
cause-bad-line = 第 { $line } 行无法读取
limit-moves = 上限为 { $count } 着
limit-depth = 变着最多嵌套 { $count } 层
limit-tags = 上限为 { $count } 个标签
fen-rank-count = 应有 10 行，实有 { $count } 行
fen-rank-length = 第 { $rank } 行不是 9 个点
fen-piece = “{ $text }”不是棋子
fen-side = “{ $text }”不是行棋方，应为 w 或 b
fen-field = “{ $text }”不是回合数
