## Results in a list

score-short =
    { $winner ->
        [red] 1–0
        [black] 0–1
       *[none] ½–½
    }
seal-win = 勝
seal-loss = 負

## The library

library-either-side = Cả hai
library-as-red = Cầm Đỏ
library-as-black = Cầm Đen
library-emptied = Bộ sưu tập trống
library-choose = Chọn nhiều ván
library-chosen = Đã chọn { $count }
library-choose-all = Tất cả
library-choose-none = Bỏ chọn
library-export = Xuất…
library-delete-count = Xóa { $count } ván
library-deleted = Đã xóa { $count } ván.
library-busy = Chờ một chút…

## Studying and teaching

study-previous-game = Ván trước
study-next-game = Ván sau
study-raise = Đưa biến này lên
study-lower = Đưa biến này xuống
study-sign = Đánh dấu nước này: !, ? và các dấu khác
study-mirror = Đảo cánh
study-book = Nước sách
study-projector = Trình chiếu
projector-leave = Thoát trình chiếu
projector-main-line = Về biến chính
projector-keys =
    Page Down: nước sau
    Page Up: nước trước
    Backspace: về biến chính
    Esc: thoát
editor-play-computer = Chơi với máy…
editor-your-side = Bạn cầm quân
editor-opponent = Đối thủ
editor-weaker = Đối thủ yếu hơn
editor-stronger = Đối thủ mạnh hơn
editor-kept = Thế mở đầu của kỳ phổ này không hợp lệ, nhưng các nước đi vẫn được giữ. Hãy xem từng nước, hoặc sửa thế cờ.
editor-replay = Xem lại
share-find = Tìm thế này trong thư viện
share-worksheet-add = Thêm thế này vào phiếu bài tập
share-worksheet-remove = Bỏ khỏi phiếu bài tập
share-worksheet-save = Lưu phiếu bài tập ({ $count })…
share-worksheet-clear = Xóa hết phiếu bài tập
board-saved-short = Đã lưu thành { $file }. XQF có ít chỗ cho tên, nên vài tên bị cắt ngắn.
worksheet-title = Bài tập
worksheet-name = Họ tên
worksheet-answers = Đáp án
worksheet-task =
    { $side ->
        [red] Đỏ đi trước
       *[black] Đen đi trước
    }

## Why a file cannot be used

cause-missing = không tìm thấy
cause-forbidden = không có quyền truy cập
cause-full = đĩa đã đầy
cause-read-only = đĩa chỉ cho đọc
cause-no-profile = trong đó không có kỳ thủ nào
cause-folder = đây là một thư mục
cause-no-folder = đường dẫn có phần không phải thư mục
cause-too-large = giới hạn là { $count } MB
cause-too-many-problems = phiếu bài tập có tối đa { $count } thế
cause-cut-short = nội dung bị cắt dở
cause-several-games = chỉ chứa được một ván
cause-too-many-pieces = XQF không chứa được nhiều quân hơn một bộ cờ
cause-bad-line = không đọc được dòng { $line }
limit-moves = giới hạn là { $count } nước
limit-depth = biến chỉ được lồng tối đa { $count } tầng
limit-tags = giới hạn là { $count } thẻ
fen-rank-count = có { $count } hàng, trong khi phải có 10
fen-rank-length = hàng { $rank } không đúng 9 điểm
fen-piece = “{ $text }” không phải quân cờ
fen-side = “{ $text }” không phải bên đi: hãy dùng w hoặc b
fen-field = “{ $text }” không phải số nước
