//! What other formats call the fields that PGN has as tags.

use std::borrow::Cow;

/// The tag; DhtmlXQ's name for it; then its names in CCBridge's XML and at the head of a score sheet.
const FIELDS: [(&str, &str, &[&str]); 22] = [
    ("Title", "title", &["Name", "标题", "標題", "对局名称", "對局名稱", "名称"]),
    ("Event", "event", &["Contest", "赛事", "賽事", "比赛", "比賽", "比赛名称", "Giai"]),
    ("Site", "place", &["地点", "地點", "比赛地点", "比賽地點"]),
    ("Date", "date", &["日期", "比赛日期", "比賽日期", "Ngay"]),
    ("Round", "round", &["轮次", "輪次"]),
    ("Group", "group", &["组别", "組別"]),
    ("Table", "table", &["台次", "臺次"]),
    ("Red", "red", &["White", "红方", "紅方", "Do"]),
    ("RedTeam", "redteam", &["红队", "紅隊"]),
    ("RedElo", "redrating", &["WhiteElo", "红等级分", "紅等級分"]),
    ("RedTime", "redtime", &["红方用时", "紅方用時"]),
    ("Black", "black", &["黑方", "Den"]),
    ("BlackTeam", "blackteam", &["黑队", "黑隊"]),
    ("BlackElo", "blackrating", &["黑等级分", "黑等級分"]),
    ("BlackTime", "blacktime", &["黑方用时", "黑方用時"]),
    ("TimeRule", "timerule", &["时间规则", "時間規則"]),
    ("ECCO", "ecco", &[]),
    ("Opening", "open", &["开局", "開局", "布局", "佈局"]),
    ("Annotator", "remark", &["Commentator", "解说", "解說", "评注", "評註"]),
    ("Author", "author", &["Creator", "录入", "錄入", "作者"]),
    ("Source", "refer", &["From", "来源", "來源"]),
    ("Result", "result", &["结果", "結果", "比赛结果", "比賽結果", "Ketqua"]),
];

/// The tag for a field by any of its names, in either case.
pub(crate) fn tag_for(name: &str) -> Option<&'static str> {
    let is_named = |known: &&str| known.eq_ignore_ascii_case(name);
    FIELDS
        .iter()
        .find(|(tag, dhtmlxq, others)| [*tag, dhtmlxq].iter().chain(*others).any(is_named))
        .map(|field| field.0)
}

pub(crate) fn dhtmlxq_name(tag: &str) -> Option<&'static str> {
    FIELDS.iter().find(|field| field.0 == tag).map(|field| field.1)
}

/// Programs that were made for Western chess call Red White.
pub(crate) fn for_red(tag: &str) -> Cow<'_, str> {
    tag.strip_prefix("White").map_or(tag.into(), |rest| format!("Red{rest}").into())
}
