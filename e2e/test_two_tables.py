"""Two tables on one page, each with its own element and its own link."""

import pytest
from playwright.sync_api import expect

from e2e.player import middle

MOUNT = """async openings => {
    const { Link, Table } = await import(new URL('main.js', document.querySelector('script').src));
    const row = document.createElement('div');
    row.style.cssText = 'display: grid; grid-template-columns: 1fr 1fr; height: 100%';
    document.querySelector('main').prepend(row);
    const { signal } = new AbortController();
    for (const [id, opening] of Object.entries(openings)) {
        const element = row.appendChild(Object.assign(document.createElement('section'), { id }));
        const view = { opening: () => ({ type: 'start', ...opening }), scene: () => ({}) };
        new Table(element, new Link(signal), view, { signal });
    }
}"""
# One player has one game of each mode, so each table takes another.
OPENINGS = {
    "left": {"mode": "practice", "cards": [3, 3, 8, 8]},
    "right": {"mode": "projector", "hands": "1 1 2 6"},
}


def mount(player, *names):
    player.page.evaluate(MOUNT, {name: OPENINGS[name] for name in names})
    tables = [player.page.locator(f"#{name}") for name in names]
    for table in tables:
        expect(table).to_have_attribute("data-status", "playing")
    return tables


def card(table, value):
    return table.locator(f'[data-card][data-value="{value}"]').first


def holds(table, *values):
    cards = table.locator("[data-card]")
    expect(cards).to_have_count(len(values))
    assert cards.evaluate_all("cards => cards.map(card => card.dataset.value)") == list(map(str, values))


@pytest.fixture
def player(new_player):
    player = new_player((890, 700), has_touch=True, reduced_motion="reduce").open("/solve", status=None)
    player.sees("Solve any hand")
    return player


def test_two_drags_at_once_and_both_hands_are_won(player):
    left, right = mount(player, "left", "right")
    screen = player.page.context.new_cdp_session(player.page)

    def touch(phase, *targets):
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in enumerate(map(middle, targets))]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": points})

    touch("Start", card(left, 8), card(right, 2))
    touch("Move", card(left, 3), card(right, 6))
    expect(player.page.locator(".corners span:visible")).to_have_count(8)
    touch("Move", left.locator('[data-corner="/"]'), right.locator('[data-corner="*"]'))
    expect(player.page.locator(".aimed")).to_have_text(["÷", "×"])
    touch("End")
    holds(left, "8/3", 3, 8)
    holds(right, 1, 1, 12)

    for control in (card(left, 3), left.locator('[data-op="-"]'), card(left, "8/3")):
        control.tap()
    right.get_by_role("textbox").fill("(1+1)*2*6")
    player.press("Enter")
    expect(right).to_have_attribute("data-status", "solved")
    holds(left, "1/3", 8)
    for control in (card(left, 8), left.locator('[data-op="/"]'), card(left, "1/3")):
        control.tap()
    expect(left).to_have_attribute("data-status", "solved")


def test_keys_go_to_the_table_that_has_the_focus(player):
    left, right = mount(player, "left", "right")
    card(left, 3).focus()
    player.press(*"1+2")
    holds(left, 6, 8, 8)
    holds(right, 1, 1, 2, 6)
    card(right, 1).focus()
    player.press(*"3*4")
    holds(right, 1, 1, 12)
    holds(left, 6, 8, 8)


def test_the_main_table_leaves_another_tables_keys_alone(player):
    main = player.open().page.locator("#table")
    (other,) = mount(player, "right")
    card(other, 1).focus()
    player.press(*"3*4")
    holds(other, 1, 1, 12)
    holds(main, 3, 3, 8, 8)
