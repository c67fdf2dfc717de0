"""A person at the page: they write it, open it from disk, and touch what is marked."""

from contextlib import contextmanager

from darwindeck.rulebook.book import sections
from darwindeck.rulebook.diagram import Diagram
from darwindeck.rulebook.page import Page
from darwindeck.table.page import table_page

PHONE, DESKTOP = {"width": 360, "height": 680}, {"width": 1280, "height": 800}
BRIEF_TRAINING = 100_000
MARKED = "#mine button.legal, #table button.legal, #moves button:not(:text-is('Neither'))"


def write_table(path, *genomes, title=None):
    """With little training and no example, which would take most of a test's time."""
    shelf = [
        (one, Page(one.name, one.description or "", "", Diagram((), (), ()), tuple(sections(one)))) for one in genomes
    ]
    path.write_text(table_page(shelf, title or ("Games" if len(genomes) > 1 else None), BRIEF_TRAINING), "utf-8")
    return path


@contextmanager
def opened(chromium, path, screen=DESKTOP, fragment=""):
    """It fails on any error in the page, and on any request for something outside the file."""
    context = chromium.new_context(viewport=screen, has_touch=screen is PHONE, offline=True)
    page, troubles = context.new_page(), []
    page.set_default_timeout(30_000)
    page.on("pageerror", lambda error: troubles.append(error.stack or str(error)))
    page.on("console", lambda message: message.type == "error" and troubles.append(message.text))
    page.on("request", lambda one: one.url.startswith((path.as_uri(), "blob:", "data:")) or troubles.append(one.url))
    try:
        page.goto(path.as_uri() + fragment)
        page.wait_for_selector("main:visible")
        yield page
    finally:
        context.close()
        assert troubles == []


def deal(page, seed=1, pace="No pauses", **options):
    for name, value in {"pace": pace, **options}.items():
        page.select_option(f"[name={name}]", label=str(value))
    page.fill("[name=seed]", str(seed))
    page.click("#deal")
    wait_for_turn(page)


def wait_for_turn(page):
    page.wait_for_selector(MARKED)


def moves_made(page):
    return page.evaluate("app.session.play.moves")


_PLAY = """async (most) => {
  const marked = () => [...document.querySelectorAll("#mine button.legal, #table button.legal, #moves button")];
  const overflowed = [];
  for (let touches = 0, luck = 7; touches < most && byId("rating").hidden && !byId("trouble").textContent; ) {
    const all = marked().filter((one) => one.textContent !== "Neither");
    const drawn = document.querySelectorAll("#game :is(.card, button):not(.flying)");
    const isCutOff = (box) => box.width && (box.left < 0 || box.right > innerWidth);
    if (all.length && [...drawn].some((one) => isCutOff(one.getBoundingClientRect()))) overflowed.push(touches);
    if (all.length) {
      luck = (luck * 48271) % 2147483647;
      all[luck % all.length].click();
      touches += 1;
    }
    await new Promise((resolve) => setTimeout(resolve, 1));
  }
  return overflowed;
}"""


def play(page, touches=5000):
    """Touches marked things at random, from inside the page for speed. Gives the touches that cut off a card."""
    overflowed = page.evaluate(_PLAY, touches)
    assert page.text_content("#trouble") == ""
    return overflowed
