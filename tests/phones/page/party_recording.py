"""What a real console sends to phones in the course of a party, for playing to the page."""

from game.arcade.input.buttons import Button
from game.language.files import LANGUAGES
from game.scenes.party.shelf import PartyShelf

_GUESTS = [
    f"{name} {initial}." for initial in "ABCDEF" for name in ("Bo", "Pierfrancesco", "Åse", "Ida", "Ugo")
]


def record_party(open_party, people):
    """The console at its finale, and the views by their language and then by name."""
    others = _GUESTS[: people - 2]
    typed = ["Massimiliano", *["+".join(others[:2])] * bool(others), *others[2:]]
    party = open_party("party", "--players", ",".join(typed), "--seed", "1", "--speed", "instant")
    driver, views = party.driver, {code: {} for code in LANGUAGES}

    def keep(name, phone):
        for code in LANGUAGES:
            phone.send("speak", language=code)
            party.reply(phone, lambda: phone.send("ping"), "pong")
            party.pass_time(0.1)
            views[code][name] = phone.view

    host = party.join("Max")
    keep("who", host)
    party.reply(host, lambda: host.send("sit", place=str(party.member("Massimiliano").id)), "view")
    guest = party.arrive("")
    keep("nameless", guest)
    party.change(guest, name="Alessandra")
    party.change(host, partner=party.member("Alessandra").id)
    keep("asking", host)
    keep("asked", guest)
    party.change(guest, partner=party.member("Massimiliano").id)
    party.card_of("Massimiliano")
    driver.choose("host", "done")
    keep("host", host)

    driver.choose("ready")
    party.change(guest, vote="oca")
    party.change(host, vote="oca")
    keep("vote", host)
    party.change(guest, gone=True)
    keep("left", guest)
    party.change(guest, gone=False)
    if others:
        party.set_up("coppie")
        keep("invited", host)
        party.change(host, opted_in=True)
        keep("opted-in", host)
        party.change(guest, partner=0)
        keep("single", guest)
        party.change(guest, partner=party.member("Massimiliano").id)
        party.change(host, partner=party.member("Alessandra").id)
        driver.press(Button.BACK)
    party.change(guest, sits_out=True)
    keep("sitting-out", guest)
    party.change(guest, sits_out=False)
    party.set_up("oca")
    keep("seated", host)
    keep("set-up", guest)

    party.start()
    party.play_until(lambda: host.view.get("ask"))
    keep("playing", host)
    keep("watching", guest)
    party.card_of("Massimiliano")
    driver.choose("device")
    keep("lent", host)
    driver.choose("device")
    party.back_to_the_game()
    party.play_to_the_ending()
    party.leave_the_ending()
    driver.top(PartyShelf)
    keep("next-vote", host)
    driver.choose("finale", "yes")
    party.until(lambda: host.view["screen"] == "keepsake")
    keep("keepsake", host)
    return party, views
