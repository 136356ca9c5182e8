//! Line numbers, which are counted only when something has to be reported.

pub(crate) struct Lines<'a> {
    text: &'a [u8],
    counted_to: usize,
    line: usize,
}

impl<'a> Lines<'a> {
    pub(crate) fn new(text: &'a str) -> Lines<'a> {
        Lines { text: text.as_bytes(), counted_to: 0, line: 1 }
    }

    pub(crate) fn at(&mut self, offset: usize) -> usize {
        let offset = offset.min(self.text.len());
        let ends_line =
            |&at: &usize| self.text[at] == b'\n' || (self.text[at] == b'\r' && self.text.get(at + 1) != Some(&b'\n'));
        self.line = self.line + (self.counted_to..offset).filter(ends_line).count()
            - (offset..self.counted_to).filter(ends_line).count();
        self.counted_to = offset;
        self.line
    }
}

/// The rest of the line, and what follows it from its line break on.
pub(super) fn split_line(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(text.len()))
}

/// As much of the line as could matter in telling what sort of line it is.
pub(super) fn line_start(text: &str) -> &str {
    split_line(&text[..text.floor_char_boundary(400)]).0
}
