import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from e2e.player import LAPTOP
from e2e.room import join
from e2e.tour import TOURS

THEMES = {
    "dark": {"color_scheme": "dark", "contrast": "no-preference"},
    "contrast": {"color_scheme": "light", "contrast": "more"},
    "light": {"color_scheme": "light", "contrast": "no-preference"},
}
TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# A theme changes only colours, and these are the rules among TAGS that look at them.
CONTRAST_RULES = ["color-contrast", "link-in-text-block"]
SMALLEST, ZOOMED = (320, 568), (683, 384)
SCREENS = [
    (LAPTOP, "light", TAGS),
    (LAPTOP, "dark", CONTRAST_RULES),
    (LAPTOP, "contrast", CONTRAST_RULES),
    (ZOOMED, "light", None, "active"),
    (SMALLEST, "dark", TAGS),
]
VIOLATIONS = """async runOnly => {
    const { violations } = await axe.run({ runOnly, resultTypes: ['violations'] });
    return violations.map(rule => [rule.id, rule.nodes[0].html.slice(0, 120)]);
}"""
SMALL_TARGETS = """() =>
    [...document.querySelectorAll('button, a, input, select, textarea, summary')]
    .filter(target => target.checkVisibility() && !target.closest('p'))
    .filter(target => Math.min(target.offsetWidth, target.offsetHeight) < 44)
    .map(target => target.outerHTML.slice(0, 90))"""
SIDEWAYS_SCROLL = """() => Math.max(...[...document.querySelectorAll('html, main, dialog')]
    .map(box => box.scrollWidth - box.clientWidth))"""
CONTRAST = """([ink, ground]) => {
    const [a, b] = [ink, ground].map(token => {
        const probe = document.body.appendChild(document.createElement('i'));
        probe.style.color = `var(--${token})`;
        const [r, g, b] = getComputedStyle(probe).color.match(/[\\d.]+/g).map(part => part / 255)
            .map(part => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
        probe.remove();
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    });
    return Math.max(a / b, b / a);
}"""


def violations(page, rules=TAGS):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return page.evaluate(VIOLATIONS, rules)


def faults_in(page, size, theme, rules, forced_colors="none"):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.emulate_media(**THEMES[theme], forced_colors=forced_colors)
    page.evaluate("new Promise(requestAnimationFrame)")  # by when the page has heard of both
    found = violations(page, rules) if rules else []
    if size != LAPTOP:
        found += page.evaluate(SMALL_TARGETS)
        found += [f"scrolls {pixels} px sideways" for pixels in [page.evaluate(SIDEWAYS_SCROLL)] if pixels]
    return [(size, theme, fault) for fault in found]


@pytest.mark.parametrize("tour", TOURS)
def test_every_view_passes_axe_and_on_small_screens_has_large_targets_and_fits(new_player, tour):
    """The walk itself is on the smallest screen, where a control is likeliest to be out of reach."""
    found = []
    for state, player in tour(new_player(SMALLEST), new_player(SMALLEST)):
        found += [(state, *fault) for screen in SCREENS for fault in faults_in(player.page, *screen)]
    assert found == []


@pytest.mark.parametrize("theme", THEMES)
def test_text_on_felt_and_cards_has_contrast_where_axe_cannot_tell(player, theme):
    player.page.emulate_media(**THEMES[theme])
    pairs = [(ink, "felt") for ink in ("ink", "ink-soft", "accent-text", "danger-text")]
    pairs += [
        ("card-red", "paper"),
        ("card-black", "paper-won"),
        ("card-black", "paper-missed"),
        ("paper", "card-back"),
    ]
    assert [pair for pair in pairs if player.page.evaluate(CONTRAST, pair) < 4.5] == []


def tab_to(player, target):
    for _ in range(60):
        if target.evaluate("target => target === document.activeElement"):
            return
        player.press("Tab")
    raise AssertionError(f"Tab never reaches {target}")


def press(player, target):
    tab_to(player, target)
    player.press("Enter")


def has_visible_focus(player):
    return player.page.evaluate(
        "document.activeElement.matches('button:focus-visible, input:focus-visible, #page')"
    )


def test_a_room_by_tab_and_enter_alone_with_shortcuts_off(new_player):
    teacher, pupil = new_player(), new_player().open()
    press(pupil, pupil.button("Progress and settings"))
    press(pupil, pupil.page.get_by_role("switch", name="Single-key shortcuts"))
    pupil.press("Escape", *"1+2n")
    pupil.sees_cards(3, 3, 8, 8)
    teacher.open("/class?hands=3,3,8,8", status=None)
    press(teacher, teacher.button("Open a room"))
    press(pupil, pupil.page.get_by_role("link", name="Join"))
    expect(pupil.page.get_by_label("six digits")).to_be_focused()
    pupil.page.keyboard.type(teacher.page.locator("[data-code]").get_attribute("data-code"))
    teacher.sees("1 player")
    press(teacher, teacher.button("Start"))
    for left, op, right in [(8, "/", 3), (3, "-", "8/3"), (8, "/", "1/3")]:
        for control in (pupil.card(left), pupil.op(op), pupil.card(right)):
            press(pupil, control)
            assert has_visible_focus(pupil)
    press(teacher, teacher.button("Final scores"))
    pupil.sees("Place 1")
    assert has_visible_focus(teacher)
    assert has_visible_focus(pupil)


def test_a_screen_reader_hears_deals_results_and_time_warnings_but_no_ticks(new_player, server):
    host, pupil = server.client(), new_player()
    join(pupil, host.ask("host", hands="3 3 8 8", seconds=13)["room"]["code"])
    host.ask("next")
    heard = pupil.page.locator("#announcer p")
    pupil.sees_status("playing")
    pupil.press(*"3/2")
    expect(pupil.card("8/3")).to_have_accessible_name("eight thirds, from 8÷3")
    expect(pupil.clock).to_have_text("0:09", timeout=10_000)
    assert heard.all_inner_texts() == [
        "New hand: 3, 3, 8, 8.",
        "eight thirds. On the table: 3, eight thirds, 8.",
        "10 seconds left",
    ]


def test_an_input_method_fires_no_shortcut_and_submits_nothing(player):
    keyboard = player.page.context.new_cdp_session(player.page)

    def composing_key(key):
        event = {"type": "keyDown", "key": key, "windowsVirtualKeyCode": 229, "text": "\r" * (key == "Enter")}
        keyboard.send("Input.dispatchKeyEvent", event)

    composing_key("g")
    player.press("t")
    player.box.fill("8/(3-8/")
    keyboard.send("Input.imeSetComposition", {"text": "san", "selectionStart": 3, "selectionEnd": 3})
    composing_key("Escape")
    expect(player.box).to_be_focused()
    keyboard.send("Input.insertText", {"text": "３）"})
    player.page.evaluate("submits = 0; addEventListener('submit', () => submits++)")
    composing_key("Enter")
    assert player.page.evaluate("submits") == 0
    player.press("Enter")
    player.sees_status("solved")
