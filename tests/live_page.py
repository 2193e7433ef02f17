"""A table's page in a real browser, played by clicks or taps."""

import json

SIZES = {"phone": (390, 720), "tablet": (820, 1100), "laptop": (1366, 768)}
# Longer than the page takes for the second half of a double click.
_A_PAUSE_MS = 370
_OVERHEAR = """
window.overheard = [];
window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    this.addEventListener("message", ({ data }) => overheard.push(data));
  }
};
"""


class Page:
    """All else is passed on to Playwright's page."""

    def __init__(self, browser, address, size="laptop", troubles=None):
        width, height = SIZES[size]
        # A stock Firefox cannot be sent touches.
        self.is_touch, self._last = size != "laptop" and browser.browser_type.name == "chromium", (-99, -99)
        touch = {"has_touch": True, "is_mobile": True} if self.is_touch else {}
        self.page = page = browser.new_page(viewport={"width": width, "height": height}, **touch)
        self._heard = []
        troubles = self.troubles = [] if troubles is None else troubles
        page.set_default_timeout(60_000)
        # Firefox counts a server that is down as a fault of the page.
        page.on("pageerror", lambda error: "establish a connection" in str(error) or troubles.append(error))
        page.on("request", lambda request: request.url.startswith("http://127.0.0.1:") or troubles.append(request.url))
        page.add_init_script(_OVERHEAR)
        page.goto(address)

    def __getattr__(self, name):
        return getattr(self.page, name)

    @property
    def messages(self):
        """What the server has sent. A reload loses those that had not been asked for."""
        self._heard += json.loads(self.evaluate("() => `[${overheard.splice(0)}]`"))
        return self._heard

    @property
    def tables(self):
        return [each for each in self.messages if each["type"] == "table"]

    @property
    def moment(self):
        body = self.wait_for_selector("body[data-turn]")
        return body.get_attribute("data-turn"), body.get_attribute("data-depth")

    def wait_past(self, moment):
        self.wait_for_selector('body:not([data-turn="{}"][data-depth="{}"])'.format(*moment))

    def middle_of(self, what):
        locator = self.locator(what).first if isinstance(what, str) else what
        # A button in a dialog is there before the dialog opens, and until then lies at the page's corner.
        locator.wait_for(state="attached" if locator.evaluate("it => it instanceof SVGElement") else "visible")
        box = locator.evaluate(
            """it => { if (!it.closest('.frame')) it.scrollIntoView({block: 'nearest', inline: 'nearest'});
            return it.getBoundingClientRect().toJSON() }"""
        )
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def press(self, what):
        """At its middle, whatever lies there."""
        x, y = self.middle_of(what)
        if abs(x - self._last[0]) + abs(y - self._last[1]) < 30:
            self.wait_for_timeout(_A_PAUSE_MS)
        self._last = x, y
        self.touchscreen.tap(x, y) if self.is_touch else self.mouse.click(x, y)

    def press_twice(self, what):
        x, y = self._last = self.middle_of(what)
        self.wait_for_timeout(_A_PAUSE_MS)
        for count in (1, 2):
            self.touchscreen.tap(x, y) if self.is_touch else self.mouse.click(x, y, click_count=count)
            self.wait_for_timeout(40)

    def _touch(self, start, end):
        session = self.context.new_cdp_session(self.page)
        for type, points in (("touchStart", start), ("touchMove", end), ("touchEnd", [])):
            fingers = [{"x": x, "y": y, "id": at} for at, (x, y) in enumerate(points)]
            session.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": fingers})
            self.wait_for_timeout(120)

    def pinch(self, x, y):
        self._touch([(x - 20, y), (x + 20, y)], [(x - 55, y), (x + 55, y)])

    def drag(self, start, end):
        if self.is_touch:
            return self._touch([start], [end])
        self.mouse.move(*start)
        self.mouse.down()
        self.mouse.move(*end, steps=3)
        self.mouse.up()

    def key(self, key):
        """The button for an action or an option."""
        return self.locator(f"#decision [data-key={json.dumps(key)}]")

    def from_the_menu(self, what):
        self.press("#more")
        self.press(what)

    def hurry_the_bots(self):
        self.press("#more")
        self.select_option("#pace", "fast")
        self.press("#menu .close")

    def decide(self):
        """Takes one step: by a thing on the table if one is outlined, and otherwise by the last button."""
        self.wait_for_selector("#decision.mine")
        before = self.moment
        ways = (
            "#inspector[open] .options button",
            "#inspector[open] .close",
            "#choices .primary",
            ":is(#hand, .frame) .target:visible",
            "#choices .options button:visible",
            "#choices summary",
            ".actions button:not([aria-disabled])",
        )
        missed = False
        while self.locator('body[data-turn="{}"][data-depth="{}"] [aria-busy="false"]'.format(*before)).count():
            way = next((each for each in ways if self.locator(each).count() and not (missed and "target" in each)), "")
            missed |= "close" in way
            if way:
                self.press(self.locator(way).last)
        self.wait_past(before)

    def is_in_view(self, selector):
        """Whether it is wholly on the screen, with nothing over its middle."""
        return self.locator(selector).first.evaluate(
            """it => { const { left, top, right, bottom } = it.getBoundingClientRect();
            const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
            return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight && it.contains(hit) }"""
        )
