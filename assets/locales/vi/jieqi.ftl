## The choice of game

variant-xiangqi = Cờ tướng
variant-jieqi = Cờ úp
jieqi-name = Cờ úp
jieqi-detail = Đầu ván, các quân được xáo trộn và úp mặt. Mỗi quân được lật lên khi đi nước đầu tiên.
setup-disclosure = Ai xem quân bị ăn
setup-disclosure-detail = Ai được xem một quân bị ăn khi còn đang úp.
disclosure-both = Cả hai
disclosure-captor = Bên ăn
disclosure-neither = Không ai
rating-jieqi = Cờ úp: { $grade }

## Pieces that lie face down. $side is red or black, as for the other pieces.

# With a capital, like the other pieces' names, since it may begin a sentence.
piece-face-down = Quân úp
jieqi-moves-as = { $piece }, đi như { $kind }
jieqi-turned-up = Lật lên là { $piece }.
jieqi-taken-was = Quân vừa bị ăn là { $piece }.
jieqi-move-turned = { $move }, lật ra { $piece }
unseen-title = Chưa lộ
unseen-count = { $piece }: { $count }
unseen-of-side = Các quân chưa lộ của { $side }. { $pieces }
unseen-none = Không còn

## Why something is refused

refusal-face-down = Khi còn úp, quân này đi như { $piece }. { $reason }
refusal-not-unseen = Không có { $piece } nào chưa lộ có thể nằm ở đó.
refusal-not-dealt = Kỳ phổ không ghi quân úp này lật ra quân gì.
impossible-too-few-unseen = Bên { $side } có nhiều quân úp hơn số quân chưa lộ.
fen-face-down = bên đó không có quân nào xuất phát ở { $point }, nên không thể có quân úp ở đấy
fen-pool = “{ $text }” không phải danh sách quân chưa lộ; hãy ghi chữ cái và số lượng của từng loại, như R2A2C2P5N2B2
deal-length = Cách xếp quân úp có { $dealt } chữ cái, nhưng trên bàn có { $count } quân úp.
deal-piece = “{ $text }” trong cách xếp quân úp không phải quân cờ.
deal-side = Cách xếp quân úp chia quân ở { $point } cho nhầm bên.
deal-too-many = Cách xếp quân úp có nhiều { $piece } hơn số chưa lộ.
deal-disclosure = Thẻ CapturesShownTo phải là both, captor hoặc neither.
deal-unknown = Cách xếp quân úp không ghi quân nào nằm ở { $point }.
cause-no-room-for-jieqi = định dạng này không chứa được ván cờ úp; hãy chọn PGN hoặc văn bản thường

## Luck and skill in a review. $percent is a change in the chance of winning.

luck-good = May mắn: quân lật ra làm cơ hội thắng của { $side } tăng { $percent }%. Phần này không tính khi chấm nước đi.
luck-bad = Không may: quân lật ra làm cơ hội thắng của { $side } giảm { $percent }%. Phần này không tính khi chấm nước đi.
story-luck = May rủi
story-luck-side = Nhìn chung, { $side } may mắn hơn.
story-luck-even = Nhìn chung, hai bên may rủi ngang nhau.
story-luck-stroke = { $whole } Bất ngờ lớn nhất đến ở nước { $number } của { $side }. Mỗi nước chỉ được chấm theo những gì có thể biết lúc đó.
story-luck-plain = { $whole } Mỗi nước chỉ được chấm theo những gì có thể biết lúc đó.

## Lessons

chapter-jieqi = Cờ úp
chapter-jieqi-about = Xáo quân, lật từng quân lên, và thử vận may.

lesson-face-down = Lật quân
lesson-face-down-1 = Trong cờ úp, không ai biết quân úp là quân gì. Quân úp nằm ở chỗ của quân nào thì đi như quân ấy. Hãy đưa một quân úp ở chỗ Pháo vào trung lộ, xem lật ra quân gì.
lesson-face-down-1-why = Hãy tìm hai quân đứng riêng ở hàng thứ ba bên bạn. Cho một quân đi ngang vào trung lộ.
lesson-face-down-2 = Quân úp nằm ở chỗ của quân nào thì cũng ăn như quân ấy. Quân úp của bạn đang ở chỗ Mã. Hãy ăn Xe.
lesson-face-down-2-why = Hãy cho quân úp của bạn nhảy như Mã, vào chỗ Xe Đen.
lesson-face-down-3 = Lật ra quân gì thì từ đó đi như quân ấy. Hãy tiến quân úp một bước, rồi dùng quân vừa lật để ăn Mã.
lesson-face-down-3-why = Hãy tiến quân úp một bước trước đã. Sau đó cho Xe vừa lật đi ngang.

lesson-roaming = Sĩ Tượng ra trận
lesson-roaming-1 = Trong cờ úp, Sĩ đã lật được ra khỏi cung. Hãy nhặt các ngôi sao.
lesson-roaming-2 = Tượng đã lật cũng được qua sông, nhưng vẫn bị cản mắt như thường. Hãy nhặt các ngôi sao.
lesson-roaming-3 = Vậy là cả hai đều tấn công được. Hãy chiếu bằng Sĩ hoặc Tượng.

lesson-unseen = Đếm quân chưa lộ
lesson-unseen-1 = Trên bảng có đếm những quân chưa ai thấy. Đen chỉ còn một Xe chưa lộ. Trong hai quân, hãy ăn quân đáng giá hơn.
lesson-unseen-1-why = Quân úp của Đen chỉ có thể là Xe, mà Xe đáng giá hơn Mã.
lesson-unseen-2 = Quân chưa lộ cuối cùng của bạn là Xe. Hãy lật quân ấy để chiếu bí.
lesson-unseen-2-why = Hãy tiến quân úp của bạn một bước, trên lộ có Tướng Đen.
