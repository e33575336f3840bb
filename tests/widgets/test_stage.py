from pedro_widget.ui.page import page


def test_the_address_changes_before_the_screen_so_a_reload_never_goes_back(monkeypatch):
    stage, sent = page(), []
    stage._receive({"url": "", "stored": {}})
    monkeypatch.setattr(stage, "send", lambda request, _: sent.append(next(iter(request))))
    stage.observe(lambda _: sent.append("html"), "_html")
    stage._receive({"act": "learn", "fields": {}})
    stage.close()
    assert sent == ["store", "link", "html"]
