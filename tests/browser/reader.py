"""Someone who reads no English, at a narrow phone."""

import re
from functools import cache

from scripts import messages
from tests.browser.friend import Friend

NARROW = {"width": 360, "height": 700}
# All that can be seen or is read out, but for what is the same in every language.
SHOWN = """() => {
    const page = document.body.cloneNode(true);
    for (const same of page.querySelectorAll("[translate=no], option[lang], noscript, .index"))
        same.remove();
    const texts = document.createTreeWalker(page, NodeFilter.SHOW_TEXT);
    const shown = [document.title];
    while (texts.nextNode()) shown.push(texts.currentNode.data);
    for (const name of ["aria-label", "title", "placeholder"])
        for (const each of page.querySelectorAll(`[${name}]`)) shown.push(each.getAttribute(name));
    return shown.join(" ");
}"""
# Dates and times are in the browser's own words. Those vary by region, as January does in Austria.
BROWSERS_WORDS = """(locale) => [
    ...Array.from({ length: 12 }, (_, month) =>
        new Date(2000, month).toLocaleDateString(locale, { dateStyle: "long" })),
    ...["second", "minute"].flatMap((unit) => [1, 2].map((count) =>
        count.toLocaleString(locale, { style: "unit", unit, unitDisplay: "long" }))),
].join(" ")"""
CUT_OFF = """[...document.querySelectorAll("button, select, h2, .tag, #round")]
.filter((element) => {
    if (!element.checkVisibility() || element.closest("#hand, .seat h2")) return false;
    const { left, right } = element.getBoundingClientRect();
    return left < 0 || right > innerWidth || element.scrollWidth > element.clientWidth + 1;
}).map((element) => element.textContent)"""
NAMES = "Nord Ost West Sur Vega Rigel Altair Deneb Mira Phase"


def words_of(text):
    return set(re.findall(r"[^\W\d_]{2,}", text.lower()))


@cache
def vocabulary(language):
    strings = [message.string for message in messages.read(language) if message.id]
    text = " ".join(each if isinstance(each, str) else " ".join(each) for each in strings)
    return words_of(re.sub(r"\{.*?\}|\|\w+=|`.*?`", " ", text))


class Reader(Friend):
    """The tests name a button in English, and this player presses its translation."""

    def __init__(self, page, server, name, language):
        super().__init__(page, server, name)
        self.language, self.catalogue = language, messages.read(language)

    def own(self, english):
        return self.catalogue[english].string

    def check_screen(self):
        """Each word is one of this language's catalogue, and all of them fit."""
        page = self.page
        known = vocabulary(self.language) | words_of(NAMES)
        own = page.evaluate("navigator.language")
        locale = own if own.startswith(self.language) else self.language
        known |= words_of(page.evaluate(BROWSERS_WORDS, locale))
        foreign, cut_off = words_of(page.evaluate(SHOWN)) - known, page.evaluate(CUT_OFF)
        assert not foreign, foreign
        assert page.evaluate("document.documentElement.lang") == self.language
        assert not cut_off, cut_off
        assert not self.scrolls_sideways()
