from playwright.sync_api import expect

import pedro_widget as pedro

NAME = "</script><img src=x> Zoë"


def test_the_report_stands_alone_and_its_final_plays_and_steps(page, tmp_path):
    report, requests = tmp_path / "report.html", []
    bots = {NAME: "careful", "Ben": "reckless"}
    pedro.tournament(bots, 1, seed=1, workers=1, progress=False).save_html(report)
    page.on("request", lambda request: requests.append(request.url))
    page.goto(report.as_uri())
    expect(page.locator("#standings tbody th")).to_have_text([NAME, "Ben"])

    page.get_by_role("link", name="The final").click()
    words, step = page.locator(".words"), page.get_by_role("slider")
    page.get_by_role("button", name="Next").click()
    expect(words).to_contain_text(f"{NAME} played")
    expect(page.locator(".board .pp-cast svg").first).to_be_attached()
    page.keyboard.press("ArrowLeft")
    expect(step).to_have_value("0")

    step.fill(str(int(step.get_attribute("max")) - 2))
    page.get_by_role("button", name="Fast").click()
    page.get_by_role("button", name="Play").click()
    expect(page.get_by_role("button", name="Again")).to_be_in_viewport()
    expect(words).to_contain_text("Ben")
    expect(page.locator(".seats .pp-mood-triumphant")).to_have_count(1)
    assert page.locator("img").count() == 0
    assert requests == [report.as_uri()]
