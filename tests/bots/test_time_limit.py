import sys
import time

import pytest

import pedro_widget as pedro
from pedro_widget.bots import time_limit
from pedro_widget.bots.failures import Excess
from pedro_widget.bots.time_limit import TimeLimit
from tests.bots.endless import LOOPS, function_of


@pytest.mark.parametrize("body", LOOPS)
def test_an_endless_loop_is_stopped(body):
    endless, tracer = function_of(body), sys.gettrace()
    with pytest.raises(Excess), TimeLimit(0.02):
        endless()
    assert sys.gettrace() is tracer


def test_an_analysis_does_not_wait_for_ever_on_a_rival(monkeypatch):
    monkeypatch.setattr(time_limit, "MOVE_LIMIT", 0.02)
    with pytest.raises(pedro.PedroError, match=r"analysed. It took too long.*\nline 2"):
        pedro.analyse(pedro.Game(2).view(0), against=function_of(LOOPS[0]))


def test_a_sleep_is_noticed_when_it_ends():
    with pytest.raises(Excess), TimeLimit(0.001):
        (lambda: time.sleep(0.02))()


def test_importing_a_library_is_free(monkeypatch):
    def imports():
        import colorsys

        return colorsys.__name__

    monkeypatch.delitem(sys.modules, "colorsys", raising=False)
    monkeypatch.setattr(time_limit, "monotonic", lambda: 60 * ("colorsys" in sys.modules))
    with TimeLimit(1):
        assert imports() == "colorsys"
