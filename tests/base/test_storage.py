from pedro_widget.base.storage import Storage


def test_it_reads_what_was_written_and_otherwise_nothing():
    (storage := Storage()).write("speed", "Fast")
    assert (storage.read("speed"), storage.read("other"), Storage().read("speed")) == (
        "Fast",
        "",
        "",
    )


def test_a_second_damaged_text_does_not_replace_the_first():
    storage = Storage()
    for text in ("one", "two"):
        storage.write("game", text)
        storage.set_aside("game")
    keys = ("game", "damaged-1:game", "damaged-2:game")
    assert [storage.read(key) for key in keys] == ["", "one", "two"]
