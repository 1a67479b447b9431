"""The record: a whole game as JSON, which replays with no random generator."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import fields
from enum import Enum
from functools import cache
from itertools import islice
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    StrictBool,
    StrictInt,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_core import to_jsonable_python

from .cards import MAX_SEATS, MIN_SEATS, NEEDABLE, Deck, Monster, Obj, Options, Scoring
from .game import BadSetup, Game
from .history import MoveNote
from .modes import MODES
from .moves import MOVE_TYPES, IllegalMove, Move, Why
from .shuffles import BadShuffle, RecordedShuffler

FORMAT = 1
MAX_COPIES = MAX_MONSTERS = 999
MAX_MOVES = MAX_SHUFFLES = 25_000
MAX_POINTS = 10**9
MAX_TEXT_LENGTH, MAX_MOVE_LENGTH = 500, 2000
# A move may look at every card, so a deck of thousands is allowed fewer moves.
MAX_MOVES_TIMES_CARDS = 3_000_000
# Each opens a value, and a value takes up to thirty times its bytes once it is parsed.
MAX_MARKS, _MARKS = 1_000_000, b",:[{"
_QUOTED_LENGTH, _LONGEST_PAYMENT = 40, 6
_Text = Annotated[str, Field(max_length=MAX_TEXT_LENGTH)]
_Shuffle = Annotated[list[_Text], Field(max_length=MAX_COPIES * len(Obj), fail_fast=True)]


class BadRecord(Exception):
    pass


class IllegalRecord(Exception):
    def __init__(self, number: int, why: Enum) -> None:
        super().__init__(f"move {number} is illegal: {why.value}")
        self.number, self.why = number, why


class MonsterForm(BaseModel):
    id: _Text = Field(min_length=1)
    points: StrictInt = Field(ge=-MAX_POINTS, le=MAX_POINTS)
    colour: _Text
    needs: tuple[Obj, ...] = Field(min_length=2, max_length=5, fail_fast=True)
    no_candado: StrictBool = False
    no_llave: StrictBool = False
    name: _Text = ""
    emoji: _Text = ""

    @field_validator("needs")
    @classmethod
    def _no_special_cards(cls, needs: tuple[Obj, ...]) -> tuple[Obj, ...]:
        if not NEEDABLE.issuperset(needs):
            raise ValueError("a monster needs only basic objects or pocion")
        return needs


class DeckForm(BaseModel):
    objects: dict[Obj, Annotated[StrictInt, Field(ge=0, le=MAX_COPIES)]]
    monsters: list[MonsterForm] = Field(min_length=1, max_length=MAX_MONSTERS, fail_fast=True)

    @field_validator("objects", mode="before")
    @classmethod
    def _few(cls, objects: object) -> object:
        # One more than there are kinds is enough to name a wrong one.
        return dict(islice(objects.items(), len(Obj) + 1)) if isinstance(objects, dict) else objects

    @field_validator("monsters")
    @classmethod
    def _distinct(cls, monsters: list[MonsterForm]) -> list[MonsterForm]:
        if len({monster.id for monster in monsters}) < len(monsters):
            raise ValueError("two monsters share an id")
        return monsters

    @classmethod
    def of(cls, deck: Deck) -> Self:
        monsters = [MonsterForm.model_validate(monster, from_attributes=True) for monster in deck.monsters]
        return cls(objects=dict(deck.objects), monsters=monsters)

    def to_deck(self) -> Deck:
        objects = tuple((kind, self.objects.get(kind, 0)) for kind in Obj)
        return Deck(objects, tuple(Monster(**dict(monster)) for monster in self.monsters))


class OptionsForm(BaseModel):
    abilities: StrictBool = True
    keys: StrictBool = True
    scoring: Scoring = Scoring.POINTS


class MoveForm(BaseModel):
    """Holds the fields that its kind of move declares, whatever their names, and checks them by its annotations."""

    model_config = ConfigDict(extra="allow")

    seat: StrictInt
    do: str
    character: Any = None
    monster: Any = None
    pay: Any = None
    object: Any = None
    cell: Any = None

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.do not in MOVE_TYPES:
            raise ValueError(f"{self.do[:_QUOTED_LENGTH]!r} is not a move")
        if len(text := json.dumps(_given(self))) > MAX_MOVE_LENGTH:
            raise ValueError(f"a move is at most {MAX_MOVE_LENGTH:,} characters")
        try:
            _reader(self.do).validate_json(text, strict=True)
        except ValidationError as error:
            if error.error_count() > _LONGEST_PAYMENT:
                raise
            for problem in error.errors(include_url=False, include_context=False):
                if problem["type"] == "missing" or (problem["input"] is None and len(problem["loc"]) == 1):
                    raise ValueError(f"{self.do} needs {problem['loc'][0]!r}") from None
                # A card that does not exist makes the move illegal, and leaves the record well formed.
                if not (problem["type"] == "enum" and isinstance(problem["input"], str)):
                    raise
        return self


def _given(form: MoveForm) -> dict[str, Any]:
    values = vars(form) | (form.model_extra or {})
    names = ("seat", "do", *_details(MOVE_TYPES[form.do]))
    return {name: values[name] for name in names if name in form.model_fields_set}


class Record(BaseModel):
    format: Literal[1]
    mode: str
    options: OptionsForm = OptionsForm()
    players: list[_Text] = Field(min_length=MIN_SEATS, max_length=MAX_SEATS, fail_fast=True)
    deck: DeckForm
    shuffles: list[_Shuffle] = Field(max_length=MAX_SHUFFLES, fail_fast=True)
    moves: list[MoveForm] = Field(fail_fast=True)

    @field_validator("moves", mode="before")
    @classmethod
    def _not_too_many(cls, moves: object, info: ValidationInfo) -> object:
        deck = info.data.get("deck")
        cards = sum(deck.objects.values()) + len(deck.monsters) if deck else 1
        if isinstance(moves, list) and len(moves) > (most := min(MAX_MOVES, MAX_MOVES_TIMES_CARDS // cards)):
            raise ValueError(f"a record with this deck has at most {most:,} moves")
        return moves

    @field_validator("mode")
    @classmethod
    def _known(cls, mode: str) -> str:
        if mode not in MODES:
            raise ValueError(f"{mode[:_QUOTED_LENGTH]!r} is not one of {', '.join(MODES)}")
        return mode


def move_to_json(move: Move) -> dict[str, Any]:
    details = {name: _jsonable(getattr(move, name)) for name in _details(type(move))}
    return {"seat": move.seat, "do": type(move).__name__.lower(), **details}


def move_from_json(form: dict[str, Any]) -> Move:
    try:
        return _reader(form["do"]).validate_python(form)
    except ValidationError:
        raise IllegalMove(Why.NO_SUCH_CARD) from None


def _details(kind: type[Move]) -> list[str]:
    return [field.name for field in fields(kind)][1:]


@cache
def _reader(do: str) -> TypeAdapter[Move]:
    return TypeAdapter(MOVE_TYPES[do])


def _jsonable(value: object) -> Any:
    if isinstance(value, tuple):
        return tuple(map(_jsonable, value))
    return value if isinstance(value, str | int) else to_jsonable_python(value)


def moves_to_json(moves: Sequence[Move], notes: Sequence[MoveNote]) -> list[dict[str, Any]]:
    """There is a note for each move, or none at all."""
    notes = notes or [MoveNote()] * len(moves)
    return [move_to_json(move) | note.fields() for move, note in zip(moves, notes, strict=True)]


def notes_of(record: Record) -> list[MoveNote]:
    return [MoveNote.read(form.model_extra or {}) for form in record.moves]


def write_record(game: Game, players: Sequence[str], notes: Sequence[MoveNote] = ()) -> bytes:
    options = game.options
    record = {
        "format": FORMAT,
        "mode": game.mode,
        "options": {"abilities": options.abilities, "keys": options.keys, "scoring": options.scoring},
        "players": list(players),
        "deck": DeckForm.of(game.deck).model_dump(mode="json"),
        "shuffles": game.shuffles,
        "moves": moves_to_json(game.moves, notes),
    }
    return json.dumps(record, ensure_ascii=False).encode()


def read_record(data: bytes) -> Record:
    if len(data) > MAX_MARKS and sum(map(data.count, _MARKS)) > MAX_MARKS:
        raise BadRecord(f"a record has at most {MAX_MARKS:,} commas, colons and opening brackets")
    try:
        # Given bytes, `json` detects a byte-order mark and UTF-16, as Windows editors save them.
        parsed = json.loads(data)
    except UnicodeDecodeError:
        raise BadRecord("the file is not UTF-8 text") from None
    except (ValueError, RecursionError) as error:
        raise BadRecord(f"the file is not JSON: {error}") from None
    if not isinstance(parsed, dict):
        raise BadRecord("a record is a JSON object")
    if type(version := parsed.get("format")) is not int:
        raise BadRecord(f"format: a record says its format as a whole number with no point or quotes, such as {FORMAT}")
    if version > FORMAT:
        raise BadRecord(f"format {version!s:.{_QUOTED_LENGTH}} is from a newer release; this one reads format {FORMAT}")
    try:
        return Record.model_validate(parsed)
    except ValidationError as error:
        first = error.errors()[0]
        place = "".join(f"[{part}]" if isinstance(part, int) else f".{part[:_QUOTED_LENGTH]}" for part in first["loc"])
        raise BadRecord(f"{place.lstrip('.')}: {first['msg'].removeprefix('Value error, ')}") from None
    except RecursionError:
        raise BadRecord("moves: a move is nested too deep") from None


def replay_steps(record: Record) -> Iterator[Game]:
    """Yields one and the same game after its set-up and after each move."""
    try:
        options = Options(**record.options.model_dump())
        game = MODES[record.mode](
            record.deck.to_deck(), options, len(record.players), RecordedShuffler(record.shuffles)
        )
        yield game
        for number, form in enumerate(record.moves, 1):
            try:
                game.play(move_from_json(_given(form)))
            except IllegalMove as illegal:
                raise IllegalRecord(number, illegal.why) from None
            yield game
    except (BadShuffle, BadSetup) as error:
        raise BadRecord(str(error)) from None


def replay(record: Record) -> Game:
    *_, game = replay_steps(record)
    return game
