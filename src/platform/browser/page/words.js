// What the page must be able to say before the game runs, in English, both kinds of Chinese, and Vietnamese.

const WORDS = {
  graphics: [
    "This game needs WebGL 2, which this browser does not offer. Turn on its hardware acceleration, or try another browser.",
    "本游戏需要 WebGL 2，但此浏览器不支持。请开启硬件加速，或换一个浏览器。",
    "本遊戲需要 WebGL 2，但此瀏覽器不支援。請開啟硬體加速，或換一個瀏覽器。",
    "Trò chơi cần WebGL 2, mà trình duyệt này không có. Hãy bật tăng tốc phần cứng, hoặc thử trình duyệt khác.",
  ],
  old: [
    "This browser is too old for the game. Please update it.",
    "此浏览器版本过旧，请先更新。",
    "此瀏覽器版本過舊，請先更新。",
    "Trình duyệt này quá cũ. Hãy cập nhật nó.",
  ],
  download: [
    "The game could not be downloaded. Check your connection.",
    "游戏未能下载，请检查网络连接。",
    "遊戲未能下載，請檢查網路連線。",
    "Không tải được trò chơi. Hãy kiểm tra kết nối mạng.",
  ],
  crash: [
    "Something went wrong, and the game has stopped. It will go on from its last saved move.",
    "出了点问题，游戏已停止。重新开始后会从最后保存的一步继续。",
    "出了點問題，遊戲已停止。重新開始後會從最後儲存的一步繼續。",
    "Đã có lỗi và trò chơi đã dừng. Ván cờ sẽ tiếp tục từ nước được lưu gần nhất.",
  ],
  elsewhere: [
    "The game has moved to another tab.",
    "游戏已转到另一个标签页。",
    "遊戲已轉到另一個分頁。",
    "Trò chơi đã chuyển sang thẻ khác.",
  ],
  here: ["Play here", "在这里玩", "在這裡玩", "Chơi ở đây"],
  again: ["Try again", "重试", "重試", "Thử lại"],
  reader: ["Use a screen reader", "使用屏幕阅读器", "使用螢幕閱讀器", "Dùng trình đọc màn hình"],
};

/** @typedef {keyof typeof WORDS} Name */

/** @param {Name} name */
export function say(name) {
  const tag = navigator.language;
  const chinese = /Hant|TW|HK|MO/.test(tag) && !tag.includes("Hans") ? 2 : 1;
  return WORDS[name][tag.startsWith("zh") ? chinese : tag.startsWith("vi") ? 3 : 0];
}
