## The board and the pieces

chapter-pieces = Bàn cờ và quân cờ

lesson-board = Bàn cờ
lesson-board-1 = Bạn cầm quân Đỏ. Quân đứng trên các giao điểm. Tướng của bạn ở chính giữa hàng gần bạn nhất. Hãy nhấp vào Tướng.
lesson-board-1-why = Tướng đứng giữa hai quân khác, ở hàng dưới cùng.
lesson-board-2 = Bắt được Tướng đối phương là bạn thắng. Hãy nhấp vào Tướng Đen.
lesson-board-2-why = Tướng Đen ở đầu bên kia của cột giữa.
lesson-board-3 = Ô vuông có gạch chéo gọi là cung. Tướng không bao giờ ra khỏi cung. Hãy nhấp vào một điểm trong cung của bạn.
lesson-board-3-why = Hãy tìm các đường chéo quanh Tướng của bạn.
lesson-board-4 = Khoảng trống giữa bàn cờ là sông. Hãy nhấp vào một điểm bên kia sông.
lesson-board-4-why = Chỗ đó vẫn ở bên này sông.

lesson-characters = Nhận mặt quân Đỏ
lesson-characters-1 = 車 hay 俥 là Xe. Chữ này giống cỗ xe nhìn từ trên xuống, có trục ở giữa. Hãy tìm một Xe của bạn.
lesson-characters-1-why = Tìm chữ có nét dọc dài xuyên qua một ô vuông.
lesson-characters-2 = 馬 hay 傌 là Mã, tức con ngựa: trên có bờm, dưới có bốn chân. Hãy tìm một Mã của bạn.
lesson-characters-2-why = Tìm chữ có bốn dấu chấm.
lesson-characters-3 = 炮 là Pháo. Nửa bên trái, 火, nghĩa là lửa. Hãy tìm một Pháo của bạn.
lesson-characters-3-why = Hai Pháo đứng riêng, ngay sau hàng quân đầu.
lesson-characters-4 = 兵 là Tốt, còn gọi là Binh: người lính đứng trên hai chân. Hãy tìm một Tốt của bạn.
lesson-characters-4-why = Có năm quân như thế, đứng ở hàng đầu.

lesson-more-characters = Nhận mặt quân Đen
lesson-more-characters-1 = Quân Đen mang chữ khác. Tướng Đỏ là 帥, còn Tướng Đen là 將. Hãy tìm Tướng Đen.
lesson-more-characters-1-why = Tướng luôn ở trong cung.
lesson-more-characters-2 = Sĩ Đỏ là 仕. Sĩ Đen là chữ đơn giản nhất: 士. Hãy tìm một Sĩ Đen.
lesson-more-characters-2-why = Chữ này giống dấu cộng đặt trên cái đế.
lesson-more-characters-3 = Tượng Đỏ là 相. Tượng Đen là 象, tức con voi: trên có vòi, dưới có chân. Hãy tìm một Tượng Đen.
lesson-more-characters-3-why = Hai Tượng ở phần sân của Đen, lúc này đều đứng ngoài cung.
lesson-more-characters-4 = Tốt Đen là 卒. Hãy tìm một Tốt Đen.
lesson-more-characters-4-why = Chữ này có dấu cộng ở dưới, bên trên là hai hình người nhỏ.

lesson-chariot = Quân Xe
lesson-chariot-1 = Xe đi thẳng bao xa cũng được. Hãy nhấp vào Xe, rồi nhấp vào ngôi sao.
lesson-chariot-2 = Xe tiến, lùi hay đi ngang đều được. Hãy nhặt hết các ngôi sao.
lesson-chariot-3 = Xe không nhảy qua quân khác. Muốn ăn quân, Xe đi vào chỗ của quân đó. Hãy ăn cả hai quân.

lesson-soldier = Quân Tốt
lesson-soldier-1 = Mỗi nước, Tốt tiến một bước. Hãy đưa Tốt qua sông.
lesson-soldier-2 = Qua sông rồi, Tốt còn được đi ngang, nhưng không bao giờ lùi. Hãy nhặt cả hai ngôi sao.
lesson-soldier-3 = Tốt đi thế nào thì ăn quân thế ấy. Hãy ăn cả ba quân.

lesson-cannon = Quân Pháo
lesson-cannon-1 = Pháo đi giống như Xe. Hãy nhặt các ngôi sao.
lesson-cannon-2 = Muốn ăn quân, Pháo phải nhảy qua đúng một quân, gọi là ngòi. Hãy đưa Pháo ra sau Tượng của bạn, rồi ăn Mã.

lesson-screen = Ngòi Pháo
lesson-screen-1 = Quân đối phương cũng làm ngòi được. Hãy ăn Xe.
lesson-screen-2 = Không có ngòi thì không ăn được, nên Xe vẫn an toàn. Hãy tìm ngòi, rồi ăn Mã.
lesson-screen-3 = Hai ngòi thì lại thừa một. Hãy tìm chỗ chỉ có một ngòi, rồi ăn Mã.

lesson-horse = Quân Mã
lesson-horse-1 = Mã đi thẳng một bước, rồi chéo ra ngoài một bước. Hãy nhảy đến ngôi sao.
lesson-horse-2 = Ở giữa bàn, Mã có tới tám điểm để nhảy. Hãy nhặt các ngôi sao.
lesson-horse-3 = Mã nhảy đến đâu thì ăn quân ở đó. Hãy ăn cả ba quân.

lesson-leg = Cản chân Mã
lesson-leg-1 = Quân đứng ở bước thẳng đầu tiên sẽ cản chân Mã. Tốt của bạn đang chắn đường, hãy đi vòng.
lesson-leg-2 = Quân đối phương cũng cản chân Mã. Hãy tìm đường khác để ăn Xe.

lesson-elephant = Quân Tượng
lesson-elephant-1 = Tượng đi chéo đúng hai bước. Hãy nhặt các ngôi sao.
lesson-elephant-2 = Tượng không qua sông, chỉ lo giữ nhà. Hãy ăn cả hai quân vừa xông vào.

lesson-eye = Mắt Tượng
lesson-eye-1 = Điểm giữa đường Tượng đi gọi là mắt Tượng. Mã đang cản ở đó, nên hãy đi đường vòng.
lesson-eye-2 = Quân của bạn cũng cản mắt Tượng như vậy. Hãy đi đến ngôi sao.

lesson-advisor = Quân Sĩ
lesson-advisor-1 = Sĩ đi một bước theo đường chéo, và không ra khỏi cung. Hãy nhặt các ngôi sao.
lesson-advisor-2 = Sĩ là cận vệ của Tướng. Hãy ăn Tốt vừa lọt vào cung.

lesson-general = Quân Tướng
lesson-general-1 = Tướng đi ngang hoặc dọc một bước, chỉ ở trong cung. Hãy nhặt các ngôi sao.
lesson-general-2 = Tướng không được bước vào chỗ có thể bị ăn. Tốt không biết lùi, nên hãy vòng ra sau lưng rồi ăn nó.

## Winning and losing

chapter-rules = Thắng và thua

lesson-check = Chiếu Tướng
lesson-check-1 = Tấn công Tướng gọi là chiếu. Hãy chiếu bằng Xe.
lesson-check-2 = Hãy chiếu bằng Pháo. Nhớ là Pháo cần ngòi.
lesson-check-3 = Hãy chiếu bằng Mã.

lesson-answers = Giải chiếu
lesson-answers-1 = Bạn đang bị chiếu và phải cứu Tướng ngay. Cách thứ nhất là cho Tướng tránh sang bên.
lesson-answers-2 = Cách hay nhất thường là ăn quân đang chiếu. Hãy ăn nó.
lesson-answers-2-why = Đi vậy cũng thoát chiếu, nhưng Mã của bạn ăn được Xe mà không mất gì.
lesson-answers-3 = Cách thứ ba là đưa một quân vào giữa. Hãy chặn nước chiếu.
lesson-answers-4 = Khi bị Pháo chiếu, bạn có thể rút ngòi. Hãy thử xem.
lesson-answers-4-why = Thêm ngòi thứ hai cũng được. Nhưng lần này, hãy dời chính quân làm ngòi.
lesson-answers-5 = Khi bị Mã chiếu, bạn có thể cản chân Mã. Hãy thử xem.
lesson-answers-5-why = Đi vậy cũng thoát chiếu, nhưng Xe có thể đứng vào chân Mã.

lesson-mate = Chiếu bí
lesson-mate-1 = Chiếu mà đối phương hết cách cứu là chiếu bí, và bạn thắng. Một Xe đã chặn đường lên. Hãy chiếu bí bằng Xe kia.
lesson-mate-2 = Tướng Đen bị chính hai Sĩ của mình chắn lối. Hãy tìm nước chiếu bí.

lesson-facing = Lộ mặt Tướng
lesson-facing-1 = Hai Tướng không được đối mặt mà không có quân nào ở giữa. Quân nào của bạn không được rời cột đang đứng?
lesson-facing-1-why = Đó không phải quân đứng giữa hai Tướng.
lesson-facing-2 = Vì thế Tướng của bạn giữ cả cột trống trước mặt. Hãy nhờ đó mà chiếu bí.

lesson-stalemate = Hết nước đi
lesson-stalemate-1 = Bên nào hết nước hợp lệ thì thua, dù không bị chiếu. Hãy làm Đen hết nước đi.
lesson-stalemate-1-why = Tướng Đen vẫn còn tiến lên được. Hãy khống chế điểm đó.
lesson-stalemate-2 = Hãy làm như vậy bằng Mã.
lesson-stalemate-2-why = Tướng Đen vẫn còn tiến lên được. Hãy khống chế điểm đó.

lesson-perpetual-check = Chiếu dai
lesson-perpetual-check-1 = Các nước cứ lặp lại theo những mũi tên. Có một quân nước nào cũng chiếu. Đó là quân nào?
lesson-perpetual-check-1-why = Hãy nhìn theo các mũi tên đỏ.
lesson-perpetual-check-2 = Bên chiếu dai phải đổi nước, nếu không sẽ thua khi một thế cờ xuất hiện lần thứ tư. Hãy đi nước khác.

lesson-perpetual-chase = Đuổi dai
lesson-perpetual-chase-1 = Bạn cũng không được đuổi mãi một quân không được bảo vệ. Quân nào đang bị đuổi?
lesson-perpetual-chase-1-why = Đó là quân chạy qua chạy lại theo các mũi tên xanh dương.
lesson-perpetual-chase-2 = Hãy thôi đuổi. Nếu lặp nước mà không bên nào có lỗi thì ván cờ hòa.

lesson-notation = Đọc nước đi
lesson-notation-1 = Mỗi bên đếm cột 1 đến 9 từ bên phải của mình. Dấu gạch ngang là bình, tức đi ngang. P2-5 là Pháo ở cột 2 sang cột 5. Hãy đi nước đó.
lesson-notation-1-why = Cột 2 là cột thứ hai từ bên phải bạn, còn cột 5 là cột giữa.
lesson-notation-2 = Dấu chấm là tấn, tức tiến lên. Với quân đi chéo, số cuối là cột nó đến. Hãy đi M2.3: M là Mã.
lesson-notation-2-why = Hãy đưa Mã bên phải của bạn lên cột 3.
lesson-notation-3 = Với quân tiến thẳng, số cuối là số bước. Hãy đi X2.6: X là Xe.
lesson-notation-3-why = Xe ở cột 2 tiến sáu bước.
lesson-notation-4 = Dấu gạch chéo là thoái, tức lùi lại. Hãy đi X2/2.
lesson-notation-4-why = Xe ở cột 2 lùi hai bước.
lesson-notation-5 = Giờ bạn cầm quân Đen, và đếm từ bên phải của mình. Hãy đi M8.7.
lesson-notation-5-why = Cột 8 là cột thứ hai từ bên trái bạn.

## Winning pieces

chapter-tactics = Các đòn bắt quân

lesson-values = Giá trị các quân
lesson-values-1 = Xe bằng 9 Tốt, Pháo bằng 4 rưỡi, Mã bằng 4, Sĩ hoặc Tượng bằng 2. Hãy ăn quân đáng giá hơn.
lesson-values-1-why = Xe đáng giá hơn hẳn mọi quân khác ở đây.
lesson-values-2 = Tốt qua sông thì giá trị gấp đôi. Dù vậy, ăn quân nào lợi hơn?
lesson-values-2-why = Pháo đáng 4 rưỡi, còn Tốt kia chỉ đáng 2.
lesson-values-3 = Mất một quân mà đổi được quân mạnh hơn thì vẫn lời. Hãy đổi quân sao cho lời nhất.
lesson-values-3-why = Đổi Mã lấy Xe là đổi 4 lấy 9.

lesson-protection = Quân được bảo vệ
lesson-protection-1 = Trước khi ăn quân, hãy xem mình có bị ăn lại không. Hãy ăn quân không được bảo vệ.
lesson-protection-1-why = Mã không có quân nào bảo vệ. Pháo thì có Xe giữ.
lesson-protection-2 = Trước mỗi nước, hãy xem cả quân của mình nữa. Đen có thể ăn quân nào mà không mất gì?
lesson-protection-2-why = Hai quân của bạn đang bị dọa bắt, nhưng một quân đã được bảo vệ.

lesson-fork = Đòn bắt đôi
lesson-fork-1 = Bắt đôi là tấn công hai quân cùng lúc. Hãy vừa chiếu vừa dọa bắt Xe, rồi ăn Xe.
lesson-fork-1-why = Hãy tìm điểm mà từ đó Mã vừa chiếu Tướng, vừa nhắm tới góc bàn.
lesson-fork-2 = Hãy đi một nước dọa bắt cả hai quân không được bảo vệ. Đen chỉ cứu được một.
lesson-fork-2-why = Đưa Xe vào giữa hai quân, rồi ăn quân nào ở lại.

lesson-pin = Đòn ghim
lesson-pin-1 = Một quân bị ghim khi nó rời đi sẽ để lộ quân quý hơn. Quân Đen nào hoàn toàn không đi được?
lesson-pin-1-why = Hãy nhìn dọc theo cột từ Xe của bạn đến Tướng Đen.
lesson-pin-2 = Mã được bảo vệ nhưng không chạy được. Hãy dùng một quân nhỏ dọa bắt, rồi ăn Mã.
lesson-pin-2-why = Đưa Tốt đến bên cạnh Mã để Xe vẫn ghim, rồi cho Tốt ăn trước.

lesson-discovery = Đòn chiếu rút
lesson-discovery-1 = Xe của bạn tránh sang bên là Pháo chiếu. Hãy vừa tránh vừa dọa bắt, rồi ăn Xe Đen.
lesson-discovery-1-why = Hãy dọa bắt Xe Đen ngay khi mở đường chiếu. Đen phải lo giải chiếu trước.
lesson-discovery-2 = Giờ hãy làm như vậy bằng Mã.
lesson-discovery-2-why = Hãy nhảy đến điểm mà Mã dọa bắt Xe.

## The named mates

chapter-mates = Các thế chiếu bí

lesson-chariot-mates = Chiếu bí bằng Xe
lesson-chariot-mates-1 = Song xa thác: một Xe giữ một hàng, Xe kia chiếu ở hàng bên cạnh. Hãy chiếu bí trong một nước.
lesson-chariot-mates-2 = Giáp xa pháo: hai Pháo và một Xe ở cùng một cánh, chiếu hết hàng này đến hàng khác. Hãy chiếu bí trong một nước.

lesson-cannon-mates = Chiếu bí bằng Pháo
lesson-cannon-mates-1 = Trùng pháo: Pháo trước làm ngòi cho Pháo sau, quân nào vào chặn lại thành ngòi cho Pháo trước. Hãy chiếu bí trong một nước.
lesson-cannon-mates-2 = Mã hậu pháo: Mã giữ hai điểm bên cạnh Tướng, lại còn làm ngòi. Hãy chiếu bí trong một nước.
lesson-cannon-mates-3 = Muộn cung: Tướng Đen bị chính hai Sĩ bít lối, và một Sĩ làm ngòi cho bạn. Hãy chiếu bí trong một nước.

lesson-horse-mates = Chiếu bí bằng Mã
lesson-horse-mates-1 = Ngọa tào mã: Mã chiếu từ ngay trước chỗ đứng ban đầu của Tượng. Hãy chiếu bí trong một nước.
lesson-horse-mates-2 = Quải giác mã: Mã chiếu từ một góc trước của cung. Hãy chiếu bí trong một nước.
lesson-horse-mates-3 = Bạt hoàng mã: Xe của bạn đang cản chân Mã. Hãy dời Xe đi để chiếu bí.

lesson-keeper-mates = Mã giữ cửa
lesson-keeper-mates-1 = Điếu ngư mã: Mã giữ tâm cung và một góc đáy của cung. Hãy chiếu bí bằng Xe.
lesson-keeper-mates-2 = Cao điếu mã: Mã đứng lùi lại một bước, không cho Tướng đi lên. Hãy chiếu bí trong một nước.
lesson-keeper-mates-3 = Bát giác mã: từ góc cung đối diện, Mã giữ cả hai lối thoát của Tướng. Chiếu cách nào cũng bí.

lesson-pinning-mates = Chiếu bí nhờ ghim
lesson-pinning-mates-1 = Thiết môn thuyên: Pháo đầu ghim cả Sĩ lẫn Tượng, còn Tướng của bạn bảo vệ Xe. Hãy chiếu bí trong một nước.
lesson-pinning-mates-2 = Thiên địa pháo: một Pháo ghim cột giữa, Pháo kia ghim hàng đáy. Hãy chiếu bí trong một nước.

lesson-soldier-mates = Chiếu bí bằng Tốt
lesson-soldier-mates-1 = Nhị quỷ phách môn: hai Tốt đến gõ cửa, một Tốt có Tướng của bạn yểm trợ. Hãy chiếu bí trong một nước.
lesson-soldier-mates-2 = Tốt nhập cung: Tốt đứng giữa cung, nhốt Tướng vào góc. Hãy chiếu bí trong một nước.

## First openings

chapter-openings = Khai cuộc vỡ lòng

lesson-central-cannon = Pháo đầu
lesson-central-cannon-1 = Nước mở đầu phổ biến nhất là đưa Pháo nhắm vào Tốt đầu và Tướng ở phía sau. Hãy đi nước đó.
lesson-central-cannon-1-why = Hãy đưa một Pháo đi ngang vào cột giữa.
lesson-central-cannon-2 = Tiếp theo, hãy lên Mã để giữ Tốt đầu của bạn, tức Tốt ở cột giữa.
lesson-central-cannon-2-why = Hãy nhảy về phía giữa. Mã ở biên không làm được mấy.
lesson-central-cannon-3 = Xe là quân mạnh nhất, nên phải ra sớm. Hãy đưa Xe vào cột mà Pháo vừa rời đi.
lesson-central-cannon-3-why = Hãy đưa Xe bên phải đi ngang một bước.

lesson-screen-horses = Bình phong mã
lesson-screen-horses-1 = Bạn cầm quân Đen, và Pháo đang dọa bắt Tốt đầu của bạn. Hãy lên Mã giữ Tốt.
lesson-screen-horses-1-why = Mã phải nhảy về phía giữa mới giữ được Tốt.
lesson-screen-horses-2 = Hãy ra Xe ở cùng cánh, đứng sau Pháo của bạn.
lesson-screen-horses-2-why = Cho Xe đi ngang một bước, vào chỗ cũ của Mã.
lesson-screen-horses-3 = Giờ đến Mã còn lại. Hai Mã đứng như tấm bình phong trước cung.
lesson-screen-horses-3-why = Hãy nhảy về phía giữa, cho cân với Mã kia.

lesson-quiet-openings = Khai cuộc chắc chắn
lesson-quiet-openings-1 = Tiên nhân chỉ lộ là cách mở đầu để dò ý Đen. Tốt nào sẽ chắn đường lên của Mã? Hãy tiến Tốt đó.
lesson-quiet-openings-1-why = Hai Mã của bạn sẽ lên cột thứ ba tính từ mỗi biên. Hãy tiến Tốt ở cột đó.
lesson-quiet-openings-2 = Đen đưa Pháo nhắm vào Tốt ấy. Hãy lên Tượng vào giữa để giữ Tốt.
lesson-quiet-openings-2-why = Ở giữa, Tượng giữ được cả Tốt ấy lẫn Tượng còn lại.

## Basic endings

chapter-endings = Cờ tàn cơ bản

lesson-chariot-ending = Xe thắng hai Sĩ
lesson-chariot-ending-1 = Hãy thắng máy. Ghim một Sĩ ở cột giữa, ăn nó, rồi chiếu bí với Tướng của bạn trợ sức.

lesson-soldier-ending = Tốt bắt Tướng
lesson-soldier-ending-1 = Hãy thắng máy. Đưa Tướng chiếm cột giữa, rồi cho Tốt áp sát đến khi Đen hết nước đi. Đừng để Tốt xuống hàng đáy.

lesson-horse-ending = Mã bắt Tướng
lesson-horse-ending-1 = Hãy thắng máy. Đưa Tướng chiếm cột giữa, rồi dùng Mã chặn nốt điểm cuối cùng Tướng Đen còn đi được.

lesson-full-guard = Thủ hòa trước Xe
lesson-full-guard-1 = Đủ Sĩ Tượng thì thủ hòa được một Xe. Hãy để từng cặp giữ lẫn nhau, và không mất quân nào trong mười hai nước.
