"""A walk through every view, in the states that matter."""

from e2e.room import as_client, join, make_class, open_pupils, open_pupils_options, open_room, seat_clients
from e2e.term import simulated_class
from tests.harness import eventually


def tool(player, name):
    """Press one of the header's buttons, which small screens keep in the menu."""
    if player.page.locator("#menu-button").is_visible():
        player.page.locator("#menu-button").click()
    player.page.locator(f"#{name}").click()
    player.page.locator("dialog[open]").wait_for()


def practice(player, _other):
    yield "dealt", player.open("/?cards=2,4,6,12&impossible=1")
    player.press(*"1/3", "+", "h")
    player.page.locator(".tip").wait_for()
    yield "mid-hand", player
    player.type_answer("2+4*6+12")
    player.page.locator(".complaint").wait_for()
    yield "refused", player
    player.type_answer("2+4+6+12")
    player.sees_status("solved")
    yield "won", player
    player.page.locator("[data-action=rules]").click()
    player.button("Expert").wait_for()
    yield "packs", player
    player.button("Custom").click()
    player.sees("1,362")
    yield "rules", player
    player.press("Escape")
    player.page.locator("[data-action=more]").click()
    yield "more", player
    player.page.locator("dialog [data-action=help]").click()
    player.page.get_by_role("heading", name="How to play").wait_for()
    yield "help", player
    player.press("Escape")
    tool(player, "settings")
    yield "settings", player
    player.open("/play", status=None).sees("Today's five are waiting")
    yield "play", player
    player.open("/solve?cards=3,3,8,8", status=None).page.locator(".solutions").wait_for()
    yield "solver", player


def racing(player, _other):
    player.open("/progress", status=None).page.locator(".figure").first.wait_for()
    yield "no progress", player
    player.open("/daily", status=None).page.locator(".stage").first.wait_for()
    yield "daily", player
    player.press("Enter")
    for _ in range(5):
        player.sees_status("playing")
        player.deals_on(player.solve)
    yield "daily result", player
    player.open("/sprint?seconds=60", status=None).page.locator(".stage").wait_for()
    yield "sprint", player
    player.press("s")
    player.sees_status("playing")
    yield "sprinting", player
    eventually(lambda: player.press("n") or player.page.locator("[data-status=over]").count())
    yield "sprint result", player
    player.open("/progress", status=None).page.locator(".rating-line").wait_for()
    for summary in player.page.locator(".fold summary").all():
        summary.click()
    player.page.locator(".chart").wait_for()
    yield "progress", player


def learning(player, _other):
    player.open("/learn", status=None).page.locator("[aria-current=step]").wait_for()
    yield "path", player
    yield "first steps", player.open("/learn?lesson=first-steps")
    yield "idea", player.open("/learn?lesson=add-up")
    player.open("/learn?lesson=add-up&stage=3")
    for hand in range(5):
        player.solve()
        player.sees_status("solved")
        if hand == 4:
            yield "stars", player
        player.deals_on(player.page.locator("[data-action=next]").click)
    yield "lesson's end", player
    player.open("/progress", status=None).page.locator(".album-pages button").nth(2).click()
    yield "album", player
    player.open("/learn", status=None).page.locator("[aria-current=step]").wait_for()
    player.page.locator("[data-action=packs]").click()
    yield "packs' lessons", player
    player.page.locator(".learn-choices button").first.click()
    player.page.locator(".journey.short [aria-current=step]").wait_for()
    yield "a pack's path", player
    key = player.open("/me", status=None).page.locator("[data-key]").get_attribute("data-key")
    yield "me", player
    tool(player, "settings")
    player.page.locator(".players button").click()
    yield "new player", player
    player.open(f"/me/{key}", status=None).page.locator(".is-it-you").wait_for()
    yield "is it you", player
    player.open("/teach", status=None).page.locator(".tile").first.wait_for()
    yield "teach", player


def duelling(player, friend):
    player.open("/versus", status=None).page.locator(".two-ways button").click()
    player.page.locator(".sides").wait_for()
    yield "sides", player
    player.press("Escape")
    yield "opponents", player
    player.open("/versus?sides=,&waits=0,9", status=None).page.locator("[data-card]").first.wait_for()
    yield "side by side", player
    player.open("/versus?friends=1", status=None).page.locator(".invitation .primary").wait_for()
    yield "invitation", player
    yield "duel", player.open("/versus?opponent=1")
    player.open("/set?hands=4,6").solve()
    player.page.locator("[data-action=next]").click()
    player.page.locator(".result .stage > button:not(.primary)").click()
    friend.page.goto(player.page.locator("#shared-link").input_value())
    friend.page.locator(".sender").wait_for()
    yield from (("challenge link", player), ("challenged", friend))
    friend.press("Enter")
    friend.solve()
    friend.page.locator(".face-off").wait_for()
    yield "challenge result", friend


def classes(teacher, pupil):
    teacher.open("/classes", status=None).page.locator("#pupil-list").fill("Name\nLi, Ana")
    teacher.page.locator(".register-names").wait_for()
    yield "new class", teacher
    teacher.page.locator("#pupil-list").fill(
        f"Id,Name,House\n1,Mary Jane Evans,Oak\n2,{'x' * 41},Elm\n3,Total,"
    )
    teacher.page.locator(".register-grid [data-state=left_out]").wait_for()
    yield "register", teacher
    teacher.page.locator("#pupil-list").fill("")
    teacher.page.locator("#class-name").fill("5B")
    teacher.button("Make the class").click()
    teacher.page.locator(".teachers-key").wait_for()
    teacher.press("Escape")
    yield "empty class", teacher
    class_id, keys = make_class(teacher)
    yield "cards", teacher
    yield "parents", teacher.open(f"/classes/{class_id}/parents", status=None)
    teacher.open(f"/classes?id={class_id}", status=None).page.locator(".first-steps").wait_for()
    yield "first steps", teacher
    yield "pupil's options", open_pupils_options(open_pupils(teacher, class_id), "Ana")
    teacher.button("Replace a lost card").click()
    yield "lost card", teacher
    teacher.press("Escape")
    teacher.button("More for Ana").click()
    teacher.button("5B").click()
    teacher.sees("this pupil will be")
    yield "move", teacher
    teacher.press("Escape")
    teacher.button("All pupils").click()
    teacher.button("Add pupils").click()
    teacher.page.locator("#pupil-list").fill("Ana\nCy")
    teacher.sees("Already in the class")
    yield "add pupils", teacher
    teacher.press("Escape")
    teacher.button("Set work").click()
    teacher.page.get_by_role("switch", name="For the whole class").click()
    yield "set work", teacher
    teacher.page.locator("#dialog").get_by_role("button", name="Ana").click()
    teacher.button("Set this work").click()
    teacher.sees("0 of 1 finished")
    teacher.open(f"/class?class={class_id}", status=None).button("Open a room").click()
    code = teacher.page.locator("[data-code]").get_attribute("data-code")
    pupil.open("/me", status=None).page.locator(".signing-in").wait_for()
    yield "signing in", pupil
    pupil.open(f"/join/{code}", status=None).page.locator(".name-list").wait_for()
    yield "name list", pupil
    pupil.button("Ben").click()
    teacher.button("Start").click()
    pupil.sees_status("playing")
    pupil.page.context.clear_cookies()
    pupil.open(f"/join/{code}", status=None).page.locator(".taken").wait_for()
    yield "taken name", pupil
    pupil.page.locator(".taken").click()
    yield "asking for it", pupil
    pupil.button("Yes, that is me").click()
    teacher.page.locator(".knock").wait_for()
    yield from (("knock", teacher), ("asked for it", pupil))
    teacher.open(f"/class?code={code}&desk=1", status=None).page.locator("[data-status-of]").wait_for()
    yield "desk", teacher
    teacher.button("Yes").click()
    pupil.solve()
    pupil.page.locator(".own-answer").wait_for()
    teacher.button("Who played this?").click()
    teacher.page.locator(".who-played .names").wait_for()
    yield "whose seat", teacher
    teacher.button("Ben").click()
    yield "who played", teacher
    teacher.button("Ana").click()
    yield "what will happen", teacher
    teacher.button("Move the hands").click()
    teacher.button("Done").wait_for()
    yield "repaired", teacher
    pupil.page.request.post(f"{pupil.url}/me", form={"key": keys[0]})
    pupil.open("/work", status=None).page.locator(".rows li").wait_for()
    yield "homework", pupil
    pupil.open("/me?own", status=None).page.locator(".faces").wait_for()
    yield "pupil's own page", pupil


def term(teacher, _other):
    def after(action, ready):
        action.click()
        teacher.page.locator(ready).first.wait_for()
        return teacher

    with simulated_class(teacher):
        yield "today", teacher
        yield "hands behind it", after(teacher.page.locator("[data-reason=slip] .why").first, ".hand-card")
        yield "pupil", after(teacher.button("All their play"), ".pupil-page .hand-card")
        yield "pupils", after(teacher.button("Pupils"), ".pupils a")
        yield "work", after(teacher.button("Work"), ".how-far")
        yield "report", after(teacher.page.locator(".how-far").first, ".who-is-where")
        teacher.button("Hide names").click()
        yield "hidden names", after(teacher.button("Today"), ".needs .face-down")
        yield "figures", after(teacher.button("The figures"), ".trend-figures")


def projector(teacher, _other):
    teacher.open("/projector?hands=2,4,6,12").press("o")
    teacher.page.locator("dialog fieldset").nth(1).get_by_role("button").nth(1).click()
    teacher.page.locator("[data-team]").first.wait_for(state="attached")
    yield "options", teacher
    teacher.page.locator("dialog .row button").first.click()
    teacher.page.locator("#own-hands").fill("Title\n3 3 8 8\n1 1 1 1\n2 x\n5 5 5 1 2")
    teacher.page.locator(".list-grid .level").wait_for()
    yield "own hands", teacher
    teacher.press("Escape", "w")
    teacher.page.locator(".way[aria-pressed=true]").wait_for()
    yield "projector", teacher
    teacher.button("Start again").click()
    teacher.page.locator("#start-again").wait_for()
    yield "start again", teacher
    yield "worksheet", teacher.open("/worksheet?n=2", status=None)


def room(teacher, pupil):
    teacher.open("/class", status=None).page.locator("summary").click()
    yield "class", teacher
    pupil.open("/join/000000", status=None).page.locator(".problem").wait_for()
    yield "wrong code", pupil
    code = open_room(teacher, "Players may type their names", "Pupils write the whole answer")
    join(pupil, code)
    teacher.page.locator("[data-seat]").wait_for()
    yield from (("lobby", teacher), ("waiting", pupil))
    teacher.page.locator("[data-seat]").click()
    yield "seat", teacher
    for _ in range(2):
        teacher.button("Remove from the room").click()
    pupil.page.context.clear_cookies()
    join(pupil, code)
    teacher.page.locator(".door").wait_for()
    yield from (("door", teacher), ("kept waiting", pupil))
    teacher.button("Let in").click()
    teacher.button("Start").click()
    teacher.button("Pause").click()
    pupil.page.locator(".paused").wait_for()
    yield from (("board", teacher), ("paused", pupil))
    teacher.button("Resume").click()
    pupil.sees_status("playing")
    pupil.type_answer("2*6")
    pupil.page.locator(".complaint").wait_for()
    pupil.solve()
    teacher.page.locator(".way").first.wait_for()
    yield from (("reveal", teacher), ("own result", pupil))
    teacher.button("Wrong answers").click()
    yield "wrong answers", teacher
    teacher.button("Scores").click()
    yield "scores", teacher
    teacher.button("Next round").click()
    teacher.button("End round").click()
    teacher.button("Final scores").click()
    pupil.page.locator(".podium").wait_for()
    yield from (("podium", teacher), ("ending", pupil))
    yield (
        "report",
        teacher.open(teacher.page.get_by_role("link", name="Report").get_attribute("href"), status=None),
    )


def teams(teacher, pupil):
    code = open_room(teacher, game="Teams")
    join(pupil, code)
    teacher.button("Deal the teams").click()
    pupil.page.locator(".team-badge").wait_for()
    yield from (("teams", teacher), ("own team", pupil))
    teacher.button("Start").click()
    teacher.page.locator(".team-race").wait_for()
    yield "live race", teacher
    teacher.button("End round").click()
    teacher.button("Scores").click()
    yield from (("race", teacher), ("own race", pupil))


def tournament(teacher, pupil):
    options = ("Claim the hand before playing it", "Rounds go on by themselves")
    code = open_room(teacher, *options, game="Tournament", hands="3,8")
    join(pupil, code)
    host = as_client(teacher)
    others = seat_clients(teacher.server, code, 12)
    host.ask("host", code=code)
    host.ask("replan", options={"rounds": 1, "claims": True})
    host.ask("next")
    teacher.page.locator(".glance").wait_for()
    yield "tables", teacher
    pupil.button("I see it!").click()
    pupil.page.locator("[data-action=step-0]").wait_for()
    yield "last step", pupil
    while host.ask("next")["room"]["tournament"].get("comes_next") != "final":
        pass
    teacher.page.reload()
    teacher.page.locator(".bracket").wait_for()
    yield from (("bracket", teacher), ("own table", pupil))
    host.ask("next")
    teacher.page.locator(".line-up").wait_for()
    yield "final", teacher
    solver = next(each for each in others if "claim" not in each.ask("join", code=code)["room"]["tournament"])
    solver.solve()
    report = host.ask("finish")["room"]["host"]["id"]
    teacher.page.locator(".podium").wait_for()
    yield "champion", teacher
    yield "certificates", teacher.open(f"/report/{report}/certificates", status=None)


TOURS = [practice, racing, learning, duelling, classes, term, projector, room, teams, tournament]
