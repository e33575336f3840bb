from pedro_widget.ui.shell import Shell
from pedro_widget.ui.site.links import Site
from pedro_widget.ui.widgets.stage import Stage


def test_the_address_changes_before_the_screen_so_a_reload_never_goes_back(monkeypatch):
    Site(shell := Shell())
    stage, sent = Stage(shell), []
    stage._receive(stage, {"url": "", "stored": {}, "calm": False}, None)
    monkeypatch.setattr(stage, "send", lambda request, _: sent.extend(request))
    stage.observe(lambda _: sent.append("html"), "html")
    stage._receive(stage, {"act": "Learn", "fields": {}}, None)
    stage.close()
    assert sent == ["link", "html"]
