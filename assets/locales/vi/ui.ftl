## The first start

welcome-title = Chào mừng đến với Cờ tướng
welcome-question = Bạn muốn mặt quân cờ trông thế nào?
faces-pictures = Hình vẽ
faces-names = Tên tiếng Anh
faces-traditional = Phồn thể
faces-simplified = Giản thể

## The main menu

menu-continue = Chơi tiếp
menu-computer = Chơi với máy
menu-computer-detail = { $side } · { $name }, cấp { $level }
menu-two-players = Hai người
menu-two-players-detail = Với bạn bè, trên máy này
menu-quit = Thoát
page-guide = Cách đi quân
page-rules = Luật chơi
page-unfinished = Ván dang dở
page-settings = Cài đặt
page-back = Trở về
game-against-computer = { $name }, cấp { $level }
game-between = { $red } và { $black }
game-summary = { $players } · Nước { $move }
series-score = { $first } ({ $a } – { $b }) { $second }
series-reset = Loạt mới

## Setting a game up

setup-start = Bắt đầu
setup-random = Bất kỳ
setup-name = Tên của bạn
setup-swap-colours = Đổi bên
setup-seating = Chỗ ngồi
seating-side-by-side = Cạnh nhau
seating-face-to-face = Đối diện
seating-turning = Tự xoay
setup-take-backs = Đi lại
takebacks-free = Tự do
takebacks-by-consent = Phải xin
takebacks-off = Tắt
setup-friendly-arbiter = Trọng tài dễ tính
setup-friendly-arbiter-detail = Chỉ giải thích khi lặp nước, còn kết quả do hai bạn quyết định.
setup-clock = Đồng hồ
setup-minutes = { $count } phút
setup-seconds = { $count } giây
setup-different-clocks = Thời gian riêng mỗi bên
timing-none = Không
timing-sudden-death = Trọn ván
timing-sudden-death-short = { $minutes } phút
timing-sudden-death-detail = Một quỹ thời gian cho cả ván.
timing-increment = Tích lũy
timing-increment-short = { $minutes }+{ $seconds }
timing-increment-detail = Sau mỗi nước, số giây này được cộng vào thời gian của bạn.
timing-move-limit = Mỗi nước
timing-move-limit-short = { $minutes } / { $seconds } s
timing-move-limit-detail = Một quỹ thời gian cho cả ván, và mỗi nước không được quá số giây này.
timing-countdown = Đếm ngược
timing-countdown-short = { $minutes } → { $seconds } s
timing-countdown-detail = Khi hết quỹ thời gian, mỗi nước bạn lại có đủ số giây này.
setup-handicap = Chấp
setup-giver = Bên chấp
setup-first-move = Đi trước
handicap-none = Không
handicap-two-moves = 2 tiên
handicap-two-moves-detail = Bên được chấp mở đầu bằng hai nước liền.
handicap-three-moves = 3 tiên
handicap-three-moves-detail = Bên được chấp mở đầu bằng ba nước liền.
handicap-horse = 1 Mã
handicap-horse-detail = Bên chấp bỏ Mã trái và đi trước.
handicap-cannon = 1 Pháo
handicap-cannon-detail = Bên chấp bỏ Pháo trái và đi trước.
handicap-two-horses = 2 Mã
handicap-two-horses-detail = Bên chấp bỏ cả hai Mã và đi trước.
handicap-chariot = 1 Xe
handicap-chariot-detail = Bên chấp bỏ Xe trái và đi trước.
handicap-nine-pieces = 9 quân
handicap-nine-pieces-detail = Bên chấp bỏ hết Tốt, Sĩ, Tượng và đi trước.
setup-rules = Luật lặp nước
setup-less = Ít hơn { $value }
setup-more = Nhiều hơn { $value }
setup-no-clock = Không tính giờ
setup-no-handicap = Không chấp
setup-opening = Luyện khai cuộc
setup-opening-detail = Ván cờ bắt đầu sau các nước này, và đối thủ đi tiếp theo sách. Ván không tính hệ số.
setup-help = Trợ giúp
setup-engine = Máy cờ
rules-traditional = Cổ truyền
rules-traditional-detail = Bên nào liên tục chiếu, đuổi bắt hoặc dọa chiếu bí phải đổi nước, nếu không sẽ thua.
rules-wxf = Thi đấu
rules-wxf-detail = Luật của Liên đoàn Cờ tướng Thế giới: chỉ trường chiếu và trường tróc một quân mới bị xử thua.
rules-verdict = { $rules }: { $result }

## The opponents, and ratings

opponent-name =
    { $level ->
        [1] Thỏ
        [2] Heo
        [3] Dê
        [4] Gà
        [5] Chó
        [6] Chuột
        [7] Trâu
        [8] Khỉ
        [9] Ngựa
        [10] Rắn
        [11] Hổ
       *[12] Rồng
    }
opponent-style =
    { $level ->
        [1] Thích nhảy đi khắp nơi và hay để mất quân. Dành cho những ván đầu tiên.
        [2] Thấy quân là ăn, ít khi tự hỏi vì sao.
        [3] Quanh quẩn gần nhà và tính trước một nước.
        [4] Thích tiến Tốt, thấy quân không ai giữ là bắt.
        [5] Sẵn lòng đổi quân. Thấy được đòn bắt đôi đơn giản và chiếu bí ít nước.
        [6] Mê dùng Pháo và thích vào Pháo đầu.
        [7] Kiên nhẫn, chắc chắn, giữ kín Sĩ Tượng và chờ bạn đi sai.
        [8] Luôn sang sông quấy phá, hiếm khi bỏ sót đòn chiến thuật.
        [9] Giỏi dùng Mã. Đối thủ khó nhằn với người chơi thường xuyên.
        [10] Đổi bớt quân rồi siết dần trong cờ tàn.
        [11] Phá Sĩ Tượng rồi đánh thẳng vào Tướng.
       *[12] Không hề nương tay. Càng dốc sức, càng tính được xa.
    }
opponent-play = Đấu với { $name }
opponent-repertoire = Cầm { $side }: { $openings }
opponent-record = Bạn: { $wins } thắng, { $draws } hòa, { $losses } thua
opponent-no-record = Hai bên chưa đấu ván nào
opponent-even-match = Vừa sức
opponent-even-match-detail = Đối thủ được chọn theo hạng của bạn: { $grade }
opponent-even-match-later = Sau ván tính hệ số đầu tiên, đối thủ được chọn theo hạng của bạn.
opponent-openings =
    { $level ->
        [1] Mới vào ván đã cho Pháo hoặc Mã đi chơi một mình.
        [2] Mới vào ván đã nhắm Pháo vào Tốt, chỉ chực ăn.
        [3] Mở đầu bằng lên Sĩ, lên Tượng.
        [4] Mở đầu bằng thúc hết Tốt này đến Tốt khác.
       *[12] Chơi mọi khai cuộc chính, đi tiên hay đi hậu đều được.
    }
rating-none = Chưa có hệ số
rating-detail = Mỗi kỳ thủ có hệ số riêng. Ván có gợi ý, đi lại, phân tích hoặc chấp quân không tính hệ số; thắng ván đó được dấu xám thay vì dấu vàng.
rating-new-grade = { $name }: { $grade }
grade-title =
    { $level ->
        [1] Nhập môn
        [2] Tập sự
        [3] Học trò
        [4] Môn sinh
        [5] Nghiệp dư
        [6] Tay cờ
        [7] Tay cờ khá
        [8] Quán quân
        [9] Cao thủ
        [10] Kiện tướng
        [11] Tông sư
       *[12] Huyền thoại
    }
emblem-of = Huy hiệu của { $name }
emblem-yours = Huy hiệu của bạn
emblem-name =
    { $emblem ->
        [panda] Gấu trúc
        [crane] Hạc
        [koi] Cá chép
        [cat] Mèo
        [butterfly] Bướm
        [turtle] Rùa
        [lotus] Hoa sen
        [plum] Hoa mai
        [bamboo] Tre
        [lantern] Đèn lồng
        [kite] Diều
       *[moon] Trăng
    }
help-none = Không trợ giúp
help-hints = Gợi ý
help-warnings = Cảnh báo
help-all = Gợi ý, cảnh báo
help-for = Trợ giúp { $name }
help-own-detail = Mỗi người có trợ giúp riêng. Cảnh báo đánh dấu quân đang gặp nguy và hỏi lại khi bạn sắp đi sai nặng.
effort-with-name = { $name } ({ $effort })
effort-name =
    { $effort ->
        [1] Nhẹ tay
        [2] Bình thường
       *[3] Hết mình
    }
effort-of-dragon =
    { $effort ->
        [1] Say ngủ
        [2] Cựa mình
        [3] Thức
        [4] Vươn lên
       *[5] Bay cao
    }

## Settings

settings-set = Bộ cờ
sets-boxwood = Gỗ
sets-jade = Ngọc
sets-ink = Thủy mặc
sets-figures = Mô hình
settings-ui-scale = Cỡ chữ và nút
settings-colour-blind = Màu cho người mù màu
settings-faces = Quân cờ
settings-language = Ngôn ngữ
settings-names = Tên quân tiếng Anh
names-military = Chariot, horse
names-chess = Rook, knight
settings-notation = Cách ghi
settings-view = Bàn cờ
view-3d = 3D
view-2d = 2D
settings-speed = Hoạt ảnh
speed-slow = Chậm
speed-normal = Vừa
speed-fast = Nhanh
speed-instant = Tắt
settings-effects = Hiệu ứng
effects-calm = Nhẹ
effects-normal = Bình thường
effects-dramatic = Kịch tính
settings-quality = Đồ họa
quality-low = Thấp
quality-medium = Vừa
quality-high = Cao
settings-call-outs = Hiệu ứng ăn quân và chiếu
settings-full-screen = Toàn màn hình
settings-music =
    { $percent ->
        [0] Nhạc: tắt
       *[other] Nhạc: { $percent }%
    }
settings-volume =
    { $percent ->
        [0] Âm thanh: tắt
       *[other] Âm thanh: { $percent }%
    }
settings-remarks = Lời của đối thủ
settings-tab-play = Chơi
settings-tab-sound = Âm thanh
settings-tab-display = Hiển thị

## How the pieces move

guide-aim-title = Mục tiêu
guide-aim = Tấn công Tướng đối phương đến mức không còn cách cứu: đó là chiếu bí. Bên hết nước đi hợp lệ cũng thua. Quân đứng trên các giao điểm, và Đỏ đi trước.
guide-general-title = Tướng
guide-general = Đi ngang hoặc dọc một bước, không ra khỏi cung: chín điểm trong ô có gạch chéo. Khi Tướng bị chiếu, bạn phải cứu ngay.
guide-advisor-title = Sĩ
guide-advisor = Đi chéo một bước, không ra khỏi cung. Hai Sĩ che chắn cho Tướng.
guide-elephant-title = Tượng
guide-elephant = Đi chéo đúng hai bước, không qua sông. Nếu có quân đứng giữa đường, ở “mắt Tượng”, thì Tượng bị cản.
guide-horse-title = Mã
guide-horse = Đi thẳng một bước, rồi chéo ra ngoài một bước. Mã không nhảy qua quân: quân đứng ở bước đầu, “chân Mã”, cản cả hai nước về hướng đó.
guide-chariot-title = Xe
guide-chariot = Đi ngang hoặc dọc bao xa cũng được, đến khi gặp quân cản. Đây là quân mạnh nhất, bằng khoảng hai Mã.
guide-cannon-title = Pháo
guide-cannon = Đi như Xe. Muốn ăn quân, Pháo phải nhảy qua đúng một quân của bất kỳ bên nào, gọi là ngòi.
guide-soldier-title = Tốt
guide-soldier = Tiến một bước. Khi đã qua sông, Tốt còn được đi ngang. Tốt không bao giờ lùi.
guide-facing-title = Lộ mặt Tướng
guide-facing = Hai Tướng không được đứng cùng một lộ (đường dọc) mà không có quân nào ở giữa. Nước đi dẫn đến thế đó là không hợp lệ.

## Beside the board

panel-menu = Menu
panel-first = Về đầu ván
panel-previous = Nước trước
panel-next = Nước sau
panel-last = Đến nước mới nhất
panel-flip = Xoay bàn cờ
panel-pause = Tạm dừng đồng hồ
panel-how-to-move = Nhấp vào quân rồi nhấp điểm muốn đến, hoặc kéo quân tới đó.
panel-more = Thêm
panel-fold-moves = Thu gọn kỳ phổ
panel-unfold-moves = Xem cả kỳ phổ
player-you = Bạn
player-unnamed = Kỳ thủ { $number }
player-nameless = Chưa đặt tên
player-guest = Khách
players-about = Mỗi kỳ thủ có hệ số, bài học, bài tập và lỗi sai riêng. Hãy chọn người đang chơi.
players-carry = Tệp kỳ thủ mang hệ số, hành trình và bài học sang bất kỳ máy nào khác. Nó cũng là bản sao lưu.
players-save = Lưu kỳ thủ này thành tệp…
players-open = Mở tệp kỳ thủ…
players-new = Thêm kỳ thủ
players-new-name = Tên kỳ thủ mới
players-add = Thêm
players-name-taken = Đã có kỳ thủ tên “{ $name }”.
players-remove = Xóa { $name }
players-remove-question = Xóa { $name } cùng hệ số và bài học? Các ván đã chơi vẫn còn trong thư viện.
players-remove-confirm = Xóa
plate-your-move = Lượt bạn
plate-in-check = Bị chiếu!
plate-waiting = Đang chờ
plate-winner = Thắng
plate-game-over = Hết ván
plate-captured = Đã ăn
plate-series = Tỉ số { $points }
clock-this-move = Nước { $time }
clock-then = rồi { $time }
clock-counting-down = Đếm ngược
action-take-back = Đi lại
action-redo = Đi tiếp
action-hint = Gợi ý
action-draw = Xin hòa
action-resign = Xin thua
ask-resign = Xin thua ván này?
ask-resign-named = { $name }, bạn muốn xin thua?
ask-draw = { $name } xin hòa. { $other }, bạn có đồng ý không?
ask-take-back = { $name } xin đi lại một nước. { $other }, bạn có cho phép không?
ask-losing-move = Đi { $move } là tiếp tục lặp nước, và bạn sẽ bị xử thua.
ask-ruling = Theo luật, trọng tài sẽ xử: { $result }. Ý hai bạn thế nào?
ask-nobody-can-win = Không bên nào còn đủ quân để thắng nếu đối phương thủ đúng.
ask-paused = Tạm dừng. Cả hai đồng hồ đã ngừng chạy.
ask-computer-resigns = { $name } xin thua. Bạn nhận thắng, hay đánh tới chiếu bí?
answer-allow = Cho phép
answer-vary = Đổi nước
answer-play-anyway = Vẫn đi
answer-offer-draw = Xin hòa
answer-agree-draw = Hòa
answer-resume = Tiếp tục
answer-resign = Xin thua
answer-play-on = Chơi tiếp
answer-accept = Đồng ý
answer-decline = Từ chối
answer-play-it-out = Đánh tiếp
result-you-win = Bạn thắng!
result-rematch = Đấu lại
result-new-game = Ván mới
result-replay = Xem lại vòng lặp
finish-replay = Xem lại đoạn kết
finish-animation = Lưu đoạn kết thành ảnh GIF…
finish-picture = Lưu thế cờ cuối thành ảnh…
result-quote = “{ $text }”

## Under the board

board-typing = { $text }   –   Enter để đi, Esc để xóa
board-check = Chiếu! Hãy cứu Tướng của bạn.
board-hint-wanted = Đang tìm nước hay…
board-hint = Thử đi { $piece }: { $move }
board-draw-considered = Máy đang cân nhắc lời xin hòa của bạn…
board-draw-declined = { $name } từ chối hòa.
board-take-back-declined = { $name } không cho đi lại.
board-odds =
    { $count ->
        [1] Đây là nước cuối bạn được chấp.
       *[other] Bạn được đi { $count } nước liền.
    }
board-move-limit =
    { $count ->
        [1] Nếu nước này không ăn quân, ván cờ sẽ hòa.
       *[other] Nếu không có quân nào bị ăn trong { $count } nước nữa, ván cờ sẽ hòa.
    }
odds-attack = Nước được chấp không được ăn quân hay chiếu.
odds-same-piece = Mỗi nước được chấp phải đi một quân khác nhau.
odds-crosses-river = Khi được chấp ba tiên, bạn chưa được đưa quân qua sông.
board-looking-back = Đây là một thế cờ trước đó. Nhấp vào bàn cờ để trở lại ván đấu.
board-reset-view = Đặt lại góc nhìn

## Trouble with files

trouble-set-aside = { $file } bị hỏng ({ $cause }). Tệp đã được giữ lại với tên { $kept }.
trouble-newer = { $file } thuộc phiên bản mới hơn của trò chơi, nên được để nguyên.
trouble-cannot-read = Không đọc được { $file } ({ $cause }), nên tệp được để nguyên.
trouble-cannot-write = Không lưu được { $file } ({ $cause }). Bạn vẫn có thể chơi tiếp, trò chơi sẽ thử lưu lại sau.
trouble-unplayable = Không thể chơi ván đó: { $cause }.
trouble-dismiss = OK

## Call-outs: what the brush writes, and its caption

call-capture-written = 吃
call-capture = Ăn quân
call-check-written = 將軍
call-check = Chiếu Tướng
call-mate-written = 絕殺
call-mate = Chiếu bí
call-stalemate-written = 困斃
call-stalemate = Hết nước đi

## Keys

page-shortcuts = Phím tắt
keys-cursor = Hiện con trỏ, rồi nhấc hoặc đặt quân
keys-arrows = Di chuyển con trỏ, hoặc xem từng nước khi không có con trỏ
keys-type = Đi nước vừa gõ
keys-escape = Đặt xuống, từ chối hoặc quay lại
keys-names = Giữ để xem tên tiếng Anh
keys-tab = Chuyển giữa các nút
keys-scroll = Cuộn trang
keys-view = Chuyển giữa 3D và 2D

## Opening and sharing

menu-open = Mở…
menu-editor = Xếp thế cờ
menu-options = { $game }: tùy chọn
page-share = Lưu và chia sẻ
share-replay = Xem lại và bình chú
share-edit = Sửa thế cờ này
share-link-game = Chép liên kết tới ván này
share-link-position = Chép liên kết tới thế cờ này
share-save-formats = Ván cờ được lưu dạng PGN mà các phần mềm cờ tướng khác đọc được. Cũng có thể lưu dạng XQF, văn bản thường hoặc DhtmlXQ:
share-copy-fen = Chép FEN
share-copy-moves = Chép kỳ phổ
share-diagram = Lưu thế cờ thành PNG…
share-animation = Lưu ván cờ thành GIF…
share-save = Lưu thành…
share-save-detail = Ván cờ được lưu dạng PGN mà các phần mềm cờ tướng khác đọc được. Đặt đuôi .xqf để lưu XQF, .txt để lưu văn bản thường, hoặc .ubb để lưu DhtmlXQ.
board-copied = Đã chép.
board-saved = Đã lưu thành { $file }
board-no-longer-rated = Ván đang chơi không còn tính hệ số, vì bạn đã mở bàn phân tích, thư viện hoặc bàn xếp thế cờ.
board-name = Bàn cờ
board-point-held = Đang cầm
board-point-reachable = Có thể đi tới đây
board-last-move = { $piece } đi từ { $from } tới { $to }.
board-last-capture = { $piece } từ { $from } ăn { $victim } ở { $to }.
keys-paste = Mở ván cờ hoặc thế cờ vừa chép
keys-delete = Khi xem lại, xóa nước này và các nước sau
keys-pause = Dừng đồng hồ, hoặc tự chạy ván đang xem
trouble-cannot-export = Không lưu được { $file } ({ $cause }).
trouble-library = Không dùng được thư viện { $file } ({ $cause }). Bạn vẫn có thể chơi tiếp, các ván đã lưu sẽ hiện ra khi dùng lại được.
trouble-pasted = Văn bản vừa dán
trouble-flawed =
    { $file }: { $flaw }{ $more ->
        [0] {""}
       *[other] {" "}(Còn { $more } lỗi nữa.)
    }
trouble-browser-full = Trình duyệt đã hết chỗ nên các nước đi mới nhất chưa được lưu. Hãy xóa bớt ván cờ trong thư viện, hoặc dọn bớt dung lượng trên máy.
trouble-browser-refuses = Trình duyệt này không cho trò chơi lưu gì cả, nên mọi thứ sẽ mất khi đóng thẻ. Bạn có thể lưu ván cờ hoặc kỳ thủ thành tệp.
trouble-broken-link = Liên kết này đã bị cắt ngắn hoặc bị sửa. Hãy xin gửi lại.
trouble-no-dialog = Máy này không có hộp chọn tệp. Hãy kéo tệp hoặc thư mục vào cửa sổ, hoặc cài zenity.
trouble-no-dialog-saved = Máy này không có hộp chọn tệp, nên đã lưu thành { $file }.
trouble-bad-values = Trong { $file }, các giá trị sau không dùng được nên đã lấy mặc định: { $values }
trouble-folder-blocked = Không lưu được gì vào { $file } ({ $cause }). Các tệp tạm được giữ bên cạnh, và sẽ được chuyển vào khi có thể.
trouble-library-rebuilt = Thư viện bị hỏng và đã được dựng lại với mọi ván của bạn. Số ván đã nhập được khôi phục: { $count }. Tệp hỏng được giữ lại với tên { $kept }.
trouble-restarted = Đã có lỗi, và trò chơi đã khởi động lại. Các nước đi của bạn đã được lưu. Chi tiết có trong { $log }.
trouble-graphics-failed = Thiết bị đồ họa gặp lỗi, và trò chơi đã khởi động lại. Các nước đi của bạn đã được lưu. Chi tiết có trong { $log }.
trouble-closed = Đã có lỗi, và trò chơi phải đóng. Các nước đi của bạn đã được lưu. Chi tiết có trong { $log }.
trouble-internal = Một việc chạy nền gặp lỗi và chưa hoàn tất. Chi tiết có trong log.txt ở thư mục dữ liệu.

## Replaying

study-moves = Kỳ phổ
study-explorer = Khai cuộc
study-details = Thông tin
study-comment = Thêm lời bình…
study-kept = Bản của bạn đã lưu trong thư viện.
study-autoplay = Tự chạy
study-undo = Hoàn tác
study-promote = Biến chính
study-delete = Xóa
study-play-on = Chơi tiếp
study-list = Các ván
study-title = Tiêu đề
study-place = Nơi đấu
study-date = Ngày
study-explorer-empty = Không ván nào trong thư viện đi tiếp từ thế này trong 15 nước đầu. Hãy nhập thêm ván để xem người ta đã đi gì.
study-explorer-games = Xem các ván này
study-comment-long = Lời bình này quá dài để hiện hết hay sửa ở đây. Nó vẫn được lưu đầy đủ, và mở đầu như sau:

## The editor

editor-how = Chọn quân rồi nhấp lên bàn, hoặc kéo vào. Kéo quân ra ngoài để bỏ.
editor-turn = Bên đi trước
editor-not-yet = Thế cờ này chưa chơi được.
editor-study = Nhập nước đi
editor-clear = Xóa hết
editor-start = Đủ quân
editor-flip = Xoay bàn
editor-share = Chia sẻ
editor-hand = Di chuyển quân
editor-eraser = Bỏ quân
impossible-no-general = Bên { $side } chưa có Tướng.
impossible-too-many = Quá nhiều { $piece }: mỗi bên có tối đa { $most }.
impossible-misplaced = { $piece } không bao giờ đến được điểm đó.
impossible-check = Bên { $side } đang bị chiếu, nên phải là bên { $side } đi.
impossible-facing = Lộ mặt Tướng: giữa hai Tướng không có quân nào.

## The library

page-library = Thư viện
page-collection = Các ván trong tệp
page-players = Kỳ thủ
page-opponents = Chọn đối thủ
page-options = Tùy chọn
library-player = Kỳ thủ
library-event = Giải
library-date = Ngày, 1990-1999
library-opening = Khai cuộc
library-all = Tất cả
library-own = Ván của tôi
library-any-result = Mọi kết quả
library-unfinished = Chưa xong
library-study = Bản của bạn
library-with-position = Chỉ ván có thế đó
library-count = { $count } ván
library-moves =
    { $count ->
        [0] Thế cờ
       *[other] { $count } nước
    }
library-import-files = Nhập tệp…
library-import-folder = Nhập thư mục…
library-add-all = Thêm vào thư viện
library-importing = Đang nhập… đã đọc { $count } ván
library-cancel = Hủy
library-imported = Đã thêm { $added } ván. Đã có sẵn { $known } ván.
library-flaws = Có { $count } chỗ không đọc được. Các nước trước đó vẫn được giữ.
library-empty = Mọi ván bạn chơi sẽ hiện ở đây. Để thêm bộ sưu tập của bạn, hãy nhập nó.
library-drop = Bạn cũng có thể kéo thư mục vào cửa sổ này.
library-nothing-found = Không có ván nào phù hợp.

## What is wrong in a file

flaw-at =
    Ván { $game }{ $line ->
        [0] {""}
       *[other] , dòng { $line }
    }: { $cause }
flaw-no-game = Không có ván cờ hay thế cờ nào ở đây.
flaw-move = nước { $number }, “{ $text }”. { $reason }
flaw-tag = có thẻ chưa được đóng.
flaw-comment = có lời bình chưa được đóng.
flaw-variation = có biến chưa được đóng, hoặc không thuộc nước nào.
flaw-fen = FEN bị sai ({ $cause }).
flaw-damaged = tệp bị hỏng hoặc bị cắt.
flaw-version = chưa hỗ trợ phiên bản { $version } của định dạng này.
flaw-limit = quá lớn ({ $cause }).
