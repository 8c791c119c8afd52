"""Her pages, which answer only with her key on her own computer, and what others see with no class."""

from __future__ import annotations

from html import escape
from secrets import compare_digest
from typing import Any

from tornado.web import Application, RequestHandler

from compino.carrier import Carrier, is_from_this_computer
from compino.errors import CompinoError
from compino.language import Text, language_tag, say
from compino.play.viewer import Projector as TableWithoutHands
from compino_widgets.base import Widget
from compino_widgets.teacher.desk import TeacherDesk
from compino_widgets.teacher.office import Office
from compino_widgets.teacher.projector import Projector

_TRY_AGAIN_AFTER = 5  # seconds
_NO_KEY = Text("This page is the teacher's. To get to it, open Compinó again on the teacher's computer.")


def teachers_app(office: Office, key: str) -> Application:
    routes: list[Any] = [
        (r"/teacher/?", Desk),
        (r"/teacher/projector", Wall),
        (r"/teacher/table", ProjectedTable),
        (r"/teacher/running", Running),
    ]
    return Application(routes, office=office, key=key, log_function=lambda _handler: None)


class TeachersOnly(RequestHandler):
    @property
    def office(self) -> Office:
        office: Office = self.settings["office"]
        return office

    def prepare(self) -> None:
        key, given = self.settings["key"], self.get_query_argument("key", "")
        # Servers on one computer share their cookies, whatever their ports.
        cookie = f"compino-teacher-{self.request.host.rpartition(':')[2]}"
        shown = given or self.get_cookie(cookie) or ""
        if not (
            is_from_this_computer(self.request)
            and compare_digest(shown.encode(errors="replace"), key.encode())
        ):
            self.set_status(403)
            self.finish(_plain_page(str(_NO_KEY)))
        elif given:
            # The address bar may be on the wall.
            self.set_cookie(cookie, key, path="/teacher", httponly=True, samesite="Lax")
            self.redirect(self.request.path)


class Running(TeachersOnly):
    """Tells a second start that the first is still here."""

    def get(self) -> None:
        self.finish()


class _Page(TeachersOnly, Carrier):
    def language(self) -> str:
        return str(self.office.language)


class Desk(_Page):
    shows = TeacherDesk

    def widget(self) -> Widget:
        return TeacherDesk(self.office)


class Wall(_Page):
    shows = Projector

    def widget(self) -> Widget:
        return Projector(self.office)


class ProjectedTable(_Page):
    shows = TableWithoutHands

    def widget(self) -> Widget:
        if self.office.live is None:
            raise CompinoError(say("No class has been started."))
        return TableWithoutHands(self.office.live.games.hall, self.get_query_argument("table"))


def _plain_page(words: str) -> str:
    return (
        f'<!doctype html><html lang="{language_tag()}"><meta charset="utf-8"><title>Compinó</title>'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<p style="margin: 20vh 2em; font: 20px system-ui; text-align: center">{escape(words)}</p></html>'
    )


class _NoClass(RequestHandler):
    def prepare(self) -> None:
        if self.request.path == "/" and is_from_this_computer(self.request):
            self.redirect("/teacher")
            return
        self.set_status(503)
        self.set_header("Refresh", _TRY_AGAIN_AFTER)
        self.finish(_plain_page(say("No class has been started.")))


def no_class_app() -> Application:
    return Application(default_handler_class=_NoClass, log_function=lambda _handler: None)
