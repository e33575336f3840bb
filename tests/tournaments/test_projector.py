import json
import re

import pedro_widget as pedro
from pedro_widget.tournaments.results.final import Look, choose_final, script


def test_the_final_is_a_win_of_the_best_against_the_second_told_card_by_card():
    results = pedro.tournament(["reckless", "careful"], 3, 1, workers=1, progress=False)
    final = choose_final(["careful", "reckless"], results.games_of, results.game)
    game = final.game
    assert game.names[game.state.loser] == "reckless"

    played = json.loads(json.dumps(script(game, dict.fromkeys(game.names, Look("otter", 0)))))
    words = [line for beat in played["beats"] for line in re.findall("<p>(.*?)</p>", beat["words"])]
    assert sum(" played " in line for line in words) == len(game.rows())
    last = "".join(played["seats"][number] for number in played["beats"][-1]["seats"])
    for state in (f"Bites: {bites}." for bites in game.state.bites):
        assert state in last
    assert set(re.findall(r"pp-seat-(\d)", last)) == {"0", "1"}


def test_with_no_move_played_there_is_no_final(tmp_path):
    bots = {"Ana": lambda view, rng: "<i>", "Ben": "reckless"}
    pedro.tournament(bots, 1, workers=1, progress=False).save_html(tmp_path / "r.html")
    page = (tmp_path / "r.html").read_text("utf-8")
    assert "The final" not in page
    assert "It returned &#39;&lt;i&gt;&#39;" in page
