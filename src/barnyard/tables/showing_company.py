"""What a device is shown of the people at its table."""

import time

from typing_extensions import TypedDict

from barnyard.tables.company import HOST, Company, Notice
from barnyard.tables.presence import Presence
from barnyard.text import say


class SeatShown(TypedDict):
    name: str
    avatar: str | None
    bot: str | None
    mine: bool
    free: bool
    lent: bool
    away: bool
    device: int | None


class Onlooker(TypedDict):
    """A device with no seat."""

    device: int
    board: bool
    paired: bool
    away: bool


class NoticeShown(TypedDict):
    number: int
    text: str
    seconds_ago: int


class CompanyShown(TypedDict):
    device: int
    """The one that is being shown this."""
    hosts: list[int]
    """Those of the devices named here that may seat and remove the others."""
    spread: bool
    speaker: int | None
    can_bring: list[int]
    """The seats that are on another of the family's devices, and could come to this one."""
    called_to: str | None
    """A new table at which the host has just seated this device."""
    onlookers: list[Onlooker]
    notices: list[NoticeShown]


def seats_shown(company: Company, names: list[str], presence: Presence, device: int) -> list[SeatShown]:
    return [
        {
            "name": name,
            "avatar": seat.player.avatar,
            "bot": seat.player.bot,
            "mine": seat.device == device,
            "free": seat.free,
            "lent": seat.lent,
            "away": seat.device not in (None, device) and seat.device not in presence.connected,
            "device": seat.device,
        }
        for seat, name in zip(company.seats, names, strict=True)
    ]


def company_shown(company: Company, presence: Presence, device: int) -> CompanyShown:
    here, mine = presence.connected | {device}, [seat.player.name for seat in company.seats if seat.device == device]
    seated = {seat.device for seat in company.seats if not seat.player.bot}
    hosts = [other for other in sorted(company.devices | here) if company.hosted_by(other, presence.family)]
    onlookers = (company.devices.difference(hosts) | here.intersection([*company.devices, *hosts])) - seated
    return {
        "device": device,
        "hosts": hosts,
        "spread": len(seated) > 1,
        "speaker": presence.speaker(company),
        "can_bring": presence.bringable(company, device),
        "called_to": presence.called_to.get(device),
        "onlookers": [
            {
                "device": other,
                "board": other in company.boards,
                "paired": other != HOST and other in presence.family,
                "away": other not in here,
            }
            for other in sorted(onlookers)
        ],
        "notices": [
            {
                "number": notice.number,
                "text": _sentence(notice, mine),
                "seconds_ago": round(time.time() - notice.time),
            }
            for notice in company.notices
        ],
    }


def _sentence(notice: Notice, mine: list[str | None]) -> str:
    if notice.what == "moved" and notice.name in mine:
        return say("notice.moved_here", name=notice.name)
    where = "_beside" if notice.beside else "_to_host" if notice.hosted else ""
    return say(f"notice.{notice.what}{where}", name=notice.name, other=notice.beside)
