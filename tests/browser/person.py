"""Someone at the table who holds a phone. They tap only what they can see, and every effort is counted."""

from dataclasses import dataclass

from tests.browser.phone import Phone

SWIPE = 0.6
"""The share of the screen that one swipe moves."""
_MOST_SWIPES = 20
_SECOND_LOOK_MS = 450

_IN_SIGHT = """(control) => {
    const {left, right, top, bottom} = control.getBoundingClientRect();
    const shows = (y) => control.contains(document.elementFromPoint((left + right) / 2, y));
    return shows(top + 6) && shows(bottom - 6);
}"""
_SWIPE_TOWARDS = """(control, share) => {
    const scrolls = (each) =>
        each.scrollHeight > each.clientHeight && /auto|scroll/.test(getComputedStyle(each).overflowY);
    let area = control.parentElement;
    while (area && !scrolls(area)) area = area.parentElement;
    const {top, height} = area?.getBoundingClientRect() ?? {top: 0, height: innerHeight};
    const way = control.getBoundingClientRect().top < top + height / 2 ? -1 : 1;
    (area ?? window).scrollBy(0, way * Math.min(share * innerHeight, height - 60));
}"""


@dataclass(frozen=True)
class Effort:
    taps: int
    swipes: int
    characters: int

    def within(self, taps, swipes, characters):
        return self.taps <= taps and self.swipes <= swipes and self.characters <= characters


class Person(Phone):
    """A `Phone` whose taps are real touches, with no scrolling done for them."""

    swipes = characters = 0
    _last_touch = (0, 0)

    @property
    def effort(self):
        return Effort(self.taps, self.swipes, self.characters)

    def can_see(self, control):
        return control.count() > 0 and control.evaluate(_IN_SIGHT)

    def look_for(self, control):
        control.wait_for()
        for _ in range(_MOST_SWIPES):
            if self.can_see(control):
                return
            control.evaluate(_SWIPE_TOWARDS, SWIPE)
            self.swipes += 1
        raise AssertionError(f"No swipe brings this into sight: {control}")

    def _touch(self, control):
        self.look_for(control)
        box = control.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        repeats = control.get_attribute("data-repeats") is not None
        if not repeats and abs(x - self._last_touch[0]) + abs(y - self._last_touch[1]) < 80:
            self.page.wait_for_timeout(_SECOND_LOOK_MS)
        self._last_touch = x, y
        self.page.touchscreen.tap(x, y)

    def type(self, label, text):
        field = self.reach.get_by_label(label).filter(visible=True).first
        self.press(field, wait=False)
        field.fill(text)
        self.characters += len(text)
        return self
