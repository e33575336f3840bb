"""Before a game: the link, who has come, and the host's say on bots and rules."""

from collections.abc import Iterator
from functools import partial
from urllib.parse import urlsplit

import htpy as h

from ...art.html import portrait
from ...art.palette import COLOURS, colours
from ...bots.ladder import LADDER
from ...classroom.parties import Guest, Party
from ...engine import PRESETS
from ...engine.names import SEAT_NAMES
from ...engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ...game.names import shown_name, told_apart
from ...game.profile import Profile, own_name, write_profile
from ...page.page import Action, Form, Page, actions
from ...page.profile_sheet import face_picker
from ...page.riverside import riverside
from ...page.session import Session
from ...page.share import USUAL_PORT, copyable, is_local
from ...text import Message, shown, tr, tr_in, tr_n
from ..play.setup import PRESET_WORDS
from .company import qr_code
from .invited import name_field
from .party_view import PartyView
from .seated import leave_button

OPEN_UP = "pedro --ip 0.0.0.0"


class Gathering:
    def __init__(self, session: Session, now: PartyView, network: str, leave: Action) -> None:
        self._leave = leave
        self.session, self.now, self.friend, self._network = session, now, now.friend, network

    def refresh(self) -> bool:
        return bool(self.now.me and self.now.party and not self.now.party.table)

    def draw(self, ui: Page) -> h.Node:
        session, party, me = self.session, self.now.party, self.now.me
        assert party and me
        leads, (rules, note) = party.is_led_by(me), PRESET_WORDS[party.rules]
        presets = {name: tr(PRESET_WORDS[name][0]) for name in PRESETS}
        status = self._status(party, me)
        others = [shown_name(one.name) for one in party.members if one.here and one != me]
        ui.speech += [tr("{name} is here.", name=name) for name in others]
        ui.speech.append(status)
        start = self.friend.start if party.players >= MIN_PLAYERS else None
        table = h.div(".pp-panel.pp-party-table")[
            h.h2(tabindex="-1", data_focus=True)[status],
            h.ol(".pp-chairs", aria_label=tr("Seats"))[self._chairs(ui, party, me)],
            self._myself(ui, me),
            leads
            and ui.switch(
                "preset",
                tr("Rules"),
                presets,
                party.rules,
                lambda name: partial(self.friend.set_rules, name),
            ),
            h.p(".pp-legend")[tr("Rules: {name}. {note}", name=tr(rules), note=tr(note))],
            leads and actions(ui.button("start", tr("Start the game"), start, "primary")),
        ]
        body = h.div(".pp-gathering")[
            invitation(session.host.address(), self._network, self.now.link), table
        ]
        bar = session.bar(ui, leave_button(ui, session, self._leave, playing=False))
        return riverside(bar, tr("Play with friends"), body)

    def _status(self, party: Party, me: Guest) -> str:
        host = shown_name(party.host.name)
        if not party.is_led_by(me):
            return tr("Waiting for {name} to start.", name=host)
        if party.players < MIN_PLAYERS:
            return tr("Wait for a friend, or add a bot.")
        if me != party.host:
            return tr("{name} is away, so you may start.", name=host)
        return tr_n(
            "{n} player. Start when ready!", "{n} players. Start when ready!", party.players
        )

    def _chairs(self, ui: Page, party: Party, me: Guest) -> Iterator[h.Element]:
        names = told_apart([*(one.name for one in party.members), *map(str.title, party.bots)])
        looks, leads = zip(map(shown_name, names), colours(names), strict=True), party.is_led_by(me)

        def chair(key: str, face: str, note: str, remove: Action | None) -> h.Element:
            name, colour = next(looks)
            label = tr("Free the seat of {name}", name=name)
            return h.li(data_key=key)[
                portrait(face, colour),
                h.bdi[name],
                h.small[note],
                leads and remove and ui.button(f"free:{key}", label, remove, "unseat", inside="×"),
            ]

        for one in party.members:
            note = tr("Host") if one == party.host else ""
            free = None if one.here or one == party.host else partial(self._ask_to_free, one)
            yield chair(str(one.id), one.face, note if one.here else tr("Away"), free)
        for n, bot in enumerate(party.bots):
            yield chair(f"{bot}:{n}", bot, tr("Bot"), partial(self.friend.remove_bot, n))
        add = partial(self.session.open, Message("Add a bot"), self._bots)
        for n in range(party.players, MAX_PLAYERS):
            if leads and n == party.players:
                inside: h.Node = [h.span(".pp-free-seat")["+"], tr("Add a bot")]
                yield h.li[ui.button("add-bot", tr("Add a bot"), add, "seat-tab", inside=inside)]
            else:
                yield h.li[h.span(".pp-free-seat"), h.small[tr_in("an empty seat", "Free")]]

    def _bots(self, ui: Page) -> h.Node:
        def offer(bot: str) -> h.Element:
            name, habit = shown_name(bot.title()), shown(LADDER[bot].character)
            inside: h.Node = [portrait(bot, COLOURS[bot]), h.span[h.b[name], " ", h.small[habit]]]
            add = self.session.closing(partial(self.friend.add_bot, bot))
            return ui.button(f"bot:{bot}", f"{name}. {habit}", add, "pick", inside=inside)

        return h.div(".pp-bot-list")[map(offer, LADDER)]

    def _myself(self, ui: Page, me: Guest) -> h.Element:
        def faces(ui: Page) -> h.Node:
            return face_picker(ui, me.face, lambda new: self.session.closing(partial(wear, new)))

        def wear(face: str) -> None:
            self._become(me.name, face)

        choose = partial(self.session.open, Message("Your face"), faces)
        rename = ui.offer("name", Form(lambda fields: self._rename(fields.get("value", ""))))
        name = "" if me.name in SEAT_NAMES else me.name
        words = tr("Your name")
        return h.div(".pp-myself")[
            name_field(name, aria_label=words, placeholder=words, data_act=rename),
            ui.button("face", tr("Change your face"), choose),
        ]

    def _rename(self, typed: str) -> None:
        if (me := self.now.me) and typed.strip() and typed != me.name:
            self._become(typed, me.face)

    def _become(self, name: str, face: str) -> None:
        self.friend.become(Profile(name, face))
        kept = Profile("" if name in SEAT_NAMES else own_name(name), face)
        write_profile(self.session.storage, kept)

    def _ask_to_free(self, member: Guest) -> None:
        self.session.confirm(
            Message("Free this seat?"),
            Message("{name} is away. They can join again until the game starts."),
            Message("Free the seat"),
            partial(self.friend.free_seat, member.id),
            name=shown_name(member.name),
        )


def invitation(address: str, network: str, link: str) -> h.Element:
    """`address` is this browser's. It wins, since only the browser knows of a proxy."""
    address = network if network and is_local(address) else address
    words: h.Node = h.p[tr("Friends scan the square, or you send them the link.")]
    if is_local(address):
        warning = tr(
            "This link works on this computer only. To open it to your network, stop the server "
            "and start it with this command. Your table is kept."
        )
        port = urlsplit(address).port  # the browser keeps its seat by that
        command = OPEN_UP if port in (None, USUAL_PORT) else f"{OPEN_UP} --port {port}"
        words = h.p(".pp-local")[warning, " ", h.code[command]]
    url = f"{address}?{link}"
    return h.div(".pp-panel.pp-invitation")[
        h.h2[tr("Invite your friends")], qr_code(url), words, copyable(url)
    ]
