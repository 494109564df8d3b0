"""The Long Night and the daily: offers, flight and garage, until the morning or the last cab."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from uuid import uuid4

from components.units import steps
from hovercab.loading.diagnostics import ContentError
from hovercab.loading.key_scripts import write_key_script
from hovercab.loading.library import Library
from hovercab.loading.mods.registry import Entry
from hovercab.loading.shifts.description import Shift
from hovercab.night.daily import MARKS, begin_daily, replay_of_run, today
from hovercab.night.flights import after_flight, campaign_of, take_up, with_progress
from hovercab.night.run import SHIFTS, Run, begin, choose, ended, shift_of, with_new_offers
from hovercab.play.flight import Flight
from hovercab.render.flight_view import FlightView
from hovercab.store.nights import LatestKeys, Nights
from hovercab.ui.flows.consent import with_consent
from hovercab.ui.flows.flying import Flying
from hovercab.ui.flows.watching import watch
from hovercab.ui.menu import Callback, Choice
from hovercab.ui.scenes.cards.question import Question
from hovercab.ui.scenes.night.between import Garage, NightResults, Offers
from hovercab.ui.scenes.night.records import NightRecords, NightReport
from hovercab.ui.window import GameWindow

NOTED_EVERY = steps(0.2)  # too short a time to dodge a crash in
FOR_THE_NIGHT = "fittings", "generator"  # a mod takes part if it has one of these folders


def open_night(game: GameWindow, backdrop: FlightView, leave: Callback, *, daily: bool) -> None:
    """The Long Night first asks about the Python of its mods. The daily has none."""
    entries = [] if daily else [it for it in game.registry.entries if _takes_part(it)]
    if withheld := [it.campaign for it in entries if it.campaign.library.code.withheld]:
        with_consent(
            game, backdrop, withheld[0], lambda _: open_night(game, backdrop, leave, daily=daily)
        )
        return
    mods = [entry.campaign.library.mods[0] for entry in entries]
    library = Library(mods, game.registry.consent()) if mods else game.library
    NightFlow(game, backdrop, library, leave, daily=daily).show_records()


def _takes_part(entry: Entry) -> bool:
    return entry.works and any(map(entry.mod.files, FOR_THE_NIGHT))


class NightFlow:
    """A run's scenes. It is saved at every turn, so leaving in any way keeps it."""

    run: Run

    def __init__(
        self,
        game: GameWindow,
        backdrop: FlightView,
        library: Library,
        leave: Callback,
        *,
        daily: bool,
    ) -> None:
        self.game, self.library, self.leave = game, library, leave
        self._backdrop, self._daily = backdrop, daily
        self._store = game.profile.nights
        self._saved: Run | None = None  # as this window last read or wrote it

    def show_records(self) -> None:
        game = self.game
        self._store.refresh()
        nights, words = self._store.value, game.language
        saved, records = nights.under_way(daily=self._daily), nights.best()
        heading, headline = "long_night", words.text("long_night_headline")
        choices: list[Choice] = [("start", self._begin)]
        if self._daily:
            heading, records = "daily", nights.dailies()
            headline = words.text("daily_headline", day=saved.day if saved else today())
        if saved:
            ask = partial(
                self.ask_to_give_up,
                self._backdrop,
                self.show_records,
                partial(self._go_on, saved, give_up=True),
            )
            choices = [("continue", partial(self._go_on, saved)), ("night_give_up", ask)]
            headline += f" · {words.text('shift_of', number=len(saved.stages) + 1, total=SHIFTS)}"
        if self._daily and records:
            choices.append(("daily_copy", partial(self._copy, records[0].line)))
        choices.append(("back", self.leave))
        with self.guarded():
            self.library.fittings  # noqa: B018 (a mistake is told now, and not in a frame)
            game.show(
                NightRecords(
                    game, self._backdrop, heading, headline, records, self.library, choices
                )
            )

    def keep(self, run: Run) -> bool:
        """False if another window has gone on with it. This one has then left it."""
        if self.has_lost(run):
            return False
        before = self._saved if self._saved and self._saved.id == run.id else None
        self.run = self._saved = run
        self._store.change(partial(Nights.with_run, run=run, today=today(), before=before))
        return True

    def has_lost(self, run: Run) -> bool:
        """If another window has gone on with it, this one says so and leaves."""
        self._store.refresh()
        saved, game = self._saved, self.game
        if not (saved and saved.id == run.id and self._store.value.has_left_behind(saved)):
            return False
        game.soundtrack.title()
        self.show_records()
        game.troubles.warn("daily" if run.day else "long_night", game.language.text("night_taken"))
        return True

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """A mod's mistake leads to the title. The run stays as it was last saved."""
        try:
            yield
        except ContentError as error:
            self.game.troubles.tell("mod_broken", error)
            self.leave()

    def ask_to_give_up(self, backdrop: FlightView, back: Callback, give_up: Callback) -> None:
        choices: list[Choice] = [("back", back), ("night_give_up", give_up)]
        self.game.show(Question(self.game, backdrop, "night_give_up_ask", choices))

    def finish(self, run: Run, backdrop: FlightView) -> None:
        """The replay is written first, since only the run that is saved could give it again."""
        game, words = self.game, self.game.language
        if self.has_lost(run):
            return
        replay = None if run.tampered else replay_of_run(run)
        path = replay and game.profile.replays.keep_daily(run.day, replay)
        self.keep(run)
        record, notes = self._store.value.record_of(run), []
        choices: list[Choice] = [("to_title", self.leave)]
        if run.tampered:
            notes = [words.text("tampered")]
        elif record and record.line:
            game.set_clipboard_text(record.line)
            notes = [_without_marks(record.line), words.text("daily_copied")]
            choices.insert(0, ("daily_copy", partial(self._copy, record.line)))
        elif record and self._store.value.best()[0] == record:
            notes = [words.text("night_best")]
        if path:
            notes.append(words.text("daily_replay", file=path.name))
            choices.insert(-1, ("night_watch", lambda: watch(game, path, partial(game.show, page))))
        page = NightReport(game, backdrop, run, notes, [("night_again", self._begin), *choices])
        page.menu.index = len(choices)
        game.soundtrack.title()
        game.show(page)

    def show_garage(self) -> None:
        with self.guarded():
            backdrop = self._backdrop_of(self._shifts()[0])
            choices: list[Choice] = [("next", self._show_offers), ("to_title", self.leave)]
            self.game.show(Garage(self.game, backdrop, self.run, self.keep, choices))

    def _begin(self) -> None:
        name = uuid4().hex
        with self.guarded():
            self.keep(
                begin_daily(name, today(), self.library)
                if self._daily
                else begin(name, name, self.library)
            )
            self._show_offers()

    def _go_on(self, saved: Run, *, give_up: bool = False) -> None:
        """From what is saved now, which another window may have changed since the page was made."""
        self._store.refresh()
        if (run := self._store.value.under_way(daily=self._daily)) is None or run.id != saved.id:
            self.show_records()
            return
        self.run = self._saved = run
        with self.guarded():
            try:
                list(map(Flight, self._shifts()))
            except ContentError:  # a mod has gone, or has changed
                self.run = run = ended(run) if give_up else with_new_offers(run, self.library)
            if run.choice is not None:
                flying = NightFlying(self)
                (flying.end if give_up else flying.take_up)()
            elif give_up or run.is_over:
                self.finish(ended(run), self._backdrop)
            elif run.stock:
                self.show_garage()
            else:
                self._show_offers()

    def _shifts(self) -> list[Shift]:
        return [shift_of(self.run, offer, self.library) for offer in self.run.offers]

    def _backdrop_of(self, shift: Shift) -> FlightView:
        campaign = campaign_of(self.library)
        return FlightView(Flight(shift), campaign, self.game.language_for(campaign))

    def _show_offers(self) -> None:
        garage: list[Choice] = [("garage", self.show_garage)] if self.run.stock else []
        with self.guarded():
            shifts = self._shifts()
            backdrop, choices = self._backdrop_of(shifts[0]), [*garage, ("to_title", self.leave)]
            self.game.show(Offers(self.game, backdrop, self.run, shifts, self._fly, choices))

    def _fly(self, index: int) -> None:
        if self.keep(choose(self.run, index)):
            with self.guarded():
                NightFlying(self).fly()

    def _copy(self, line: str) -> None:
        self.game.set_clipboard_text(line)
        self.game.troubles.announce("daily_copied", _without_marks(line))


def _without_marks(line: str) -> str:
    """The game's font has no coloured squares."""
    return " ".join(word for word in line.split() if word[0] not in MARKS)


class NightFlying(Flying):
    """The flight of a run's chosen shift. It cannot be begun again, only taken up again."""

    may_restart, wins_badges = False, True

    def __init__(self, flow: NightFlow) -> None:
        self._flow = flow
        career = take_up(flow.run, flow.library, self._latest().read())
        super().__init__(flow.game, campaign_of(flow.library), career, ("to_title", flow.leave))
        self._saved_at = self._noted_at = career.flight.steps
        self.play.paid, self.play.advanced = self._keep, self._note_keys

    def take_up(self) -> None:
        if self.career.flight.ended:
            self.end()
        elif self.career.flight.steps:
            self.pause()
        else:
            self.fly()

    def fly(self) -> None:
        super().fly()
        self._keep()  # with the assists that now hold

    def pause(self, chosen: str = "resume") -> None:
        if self._keep():
            super().pause(chosen)

    def crashed(self) -> None:
        self._keep()

    def end(self) -> None:
        flow, play = self._flow, self.play
        if not self._keep():
            return
        with flow.guarded():
            before = flow.run
            run = after_flight(before, self.career, flow.library)
            if run.is_over:
                flow.finish(run, play.show)
            elif flow.keep(run):
                self.game.show(NightResults(self.game, play.show, before, run, flow.show_garage))

    def _keep(self) -> bool:
        if is_kept := self._flow.keep(with_progress(self._flow.run, self.career)):
            self._saved_at = self._noted_at = self.career.flight.steps
        return is_kept

    def _note_keys(self) -> None:
        flight = self.career.flight
        if flight.steps >= self._noted_at + NOTED_EVERY:
            self._noted_at = flight.steps
            if not self._flow.has_lost(self._flow.run):  # or it would write over the other's keys
                self._latest().write(write_key_script(flight.controls[self._saved_at :]))

    def _latest(self) -> LatestKeys:
        return LatestKeys(self._flow.game.profile.nights.path.parent, self._flow.run)
