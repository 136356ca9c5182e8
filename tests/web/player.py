"""Someone at the page. They find a control by what a screen reader is told, and use a real pointer or finger."""

import re

from playwright.sync_api import expect

DESKTOP = {"viewport": {"width": 1024, "height": 640}}
PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}
PHONE_ON_ITS_SIDE = {**PHONE, "viewport": {"width": 780, "height": 360}, "device_scale_factor": 1.5}
PATIENCE = 90_000

# Every frame of the game ends by drawing, and nothing else draws.
COUNT_DRAWING = """
window.draws = 0;
window.lastDraw = 0;
for (const name of ["drawArrays", "drawArraysInstanced", "drawElements", "drawElementsInstanced"]) {
  const draw = WebGL2RenderingContext.prototype[name];
  WebGL2RenderingContext.prototype[name] = function (...values) {
    window.draws += 1;
    window.lastDraw = performance.now();
    return draw.apply(this, values);
  };
}
"""
STORED = """async (name) => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open(`xiangqi ${location.pathname}`));
  const bytes = await done(database.transaction("blobs").objectStore("blobs").get(name));
  database.close();
  return new TextDecoder().decode(bytes);
}"""


class Player:
    def __init__(self, context, address):
        self.context, self.address, self.complaints = context, address, []
        context.set_default_timeout(PATIENCE)
        context.add_init_script(COUNT_DRAWING)
        # Bevy writes its own errors as plain lines.
        context.on("console", lambda it: (it.type == "error" or "ERROR" in it.text) and self.complaints.append(it.text))
        context.on("weberror", lambda error: self.complaints.append(str(error.error)))
        context.on("request", lambda it: address.split("/")[2] in it.url or self.complaints.append(it.url))
        self.page = context.new_page()

    def start(self, address=None):
        self.page.goto(address or self.address)
        return self.arrive()

    def arrive(self):
        self.page.locator("#curtain").wait_for(state="hidden")
        self.page.get_by_text("Use a screen reader").dispatch_event("click")
        self.page.locator("#labels [role]").first.wait_for(state="attached")
        return self.rest()

    def reload(self):
        self.page.reload()
        return self.arrive()

    def until(self, script):
        for _ in range(PATIENCE // 100):
            if self.page.evaluate(script):
                return
            self.page.wait_for_timeout(100)
        raise TimeoutError(script)

    def rest(self):
        """Waits until the browser has had frames to spare, and the game has not wanted them."""
        self.until("""async () => {
          const before = draws;
          for (let frame = 0; frame < 8; frame++) await new Promise(requestAnimationFrame);
          return draws === before;
        }""")
        return self

    def control(self, name):
        controls = self.page.locator("#labels").locator("[role=button], [role=radio], [role=checkbox], [role=textbox]")
        return controls.filter(has_text=re.compile(f"^{re.escape(name)}($|,)")).last

    def press(self, *names):
        for name in names:
            box = self.control(name).bounding_box()
            if not 0 <= box["y"] + box["height"] / 2 < self.page.viewport_size["height"] - 10:
                self.page.mouse.move(box["x"] + 5, self.page.viewport_size["height"] / 2)
                self.page.mouse.wheel(0, box["y"] - self.page.viewport_size["height"] / 2)
                box = self.rest().control(name).bounding_box()
            is_touched = self.page.evaluate("navigator.maxTouchPoints > 0")
            press = self.page.touchscreen.tap if is_touched else self.page.mouse.click
            press(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            self.rest()

    def play(self, moves):
        for move in moves.split():
            self.press(move[:2], move[2:])

    def sees(self, text):
        expect(self.page.locator("#labels")).to_contain_text(text, timeout=PATIENCE)

    def stored(self, name):
        return self.page.evaluate(STORED, name)

    def until_stored(self, name, text):
        self.until(f"async () => (await ({STORED})({name!r})).includes({text!r})")

    def go_to_menu(self):
        self.press("I play well", "To the menu")

    def choose_file(self, control, name, data):
        with self.page.expect_file_chooser() as chooser:
            self.press(control)
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})
        self.rest()

    def save_file(self, control):
        with self.page.expect_download() as download:
            self.press(control)
        return download.value.suggested_filename, download.value.path().read_bytes()

    def call(self, script, expression):
        """Evaluates an expression in which `it` is one of the page's own scripts."""
        url = f"new URL('{script}', document.querySelector('script').src)"
        return self.page.evaluate(f"async () => {{ const it = await import({url}); return {expression}; }}")
