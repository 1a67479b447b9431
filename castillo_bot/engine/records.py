"""The record: a whole game as JSON, which replays with no random generator."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import fields
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field, StrictBool, StrictInt, ValidationError, field_validator, model_validator

from . import moves
from .cards import MAX_SEATS, MIN_SEATS, NEEDABLE, Character, Deck, Monster, Obj, Options, Scoring
from .game import BadSetup, Game
from .modes import MODES
from .moves import IllegalMove, Move, Why
from .shuffles import BadShuffle, RecordedShuffler

FORMAT = 1
MAX_COPIES = 999
_MOVE_TYPES: dict[str, type[Move]] = {
    kind.__name__.lower(): kind
    for kind in vars(moves).values()
    if isinstance(kind, type) and issubclass(kind, Move) and kind is not Move
}
_FIELDS = {kind: [field.name for field in fields(kind)][1:] for kind in _MOVE_TYPES.values()}


class BadRecord(Exception):
    pass


class IllegalRecord(Exception):
    def __init__(self, number: int, why: Why) -> None:
        super().__init__(f"move {number} is illegal: {why.value}")
        self.number, self.why = number, why


class MonsterForm(BaseModel):
    id: str = Field(min_length=1)
    points: StrictInt
    colour: str
    needs: tuple[Obj, ...] = Field(min_length=2, max_length=5)
    no_candado: StrictBool = False
    no_llave: StrictBool = False
    name: str = ""
    emoji: str = ""

    @field_validator("needs")
    @classmethod
    def _no_special_cards(cls, needs: tuple[Obj, ...]) -> tuple[Obj, ...]:
        if not NEEDABLE.issuperset(needs):
            raise ValueError("a monster needs only basic objects or pocion")
        return needs


class DeckForm(BaseModel):
    objects: dict[Obj, Annotated[StrictInt, Field(ge=0, le=MAX_COPIES)]]
    monsters: list[MonsterForm] = Field(min_length=1)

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
    seat: StrictInt
    do: str
    character: str | None = None
    monster: str | None = None
    pay: list[str] | None = None
    object: str | None = None
    cell: StrictInt | None = None

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.do not in _MOVE_TYPES:
            raise ValueError(f"{self.do!r} is not a move")
        for name in _FIELDS[_MOVE_TYPES[self.do]]:
            if getattr(self, name) is None:
                raise ValueError(f"{self.do} needs {name!r}")
        return self


class Record(BaseModel):
    format: Literal[1]
    mode: str
    options: OptionsForm = OptionsForm()
    players: list[str] = Field(min_length=MIN_SEATS, max_length=MAX_SEATS)
    deck: DeckForm
    shuffles: list[list[str]]
    moves: list[MoveForm]

    @field_validator("mode")
    @classmethod
    def _known(cls, mode: str) -> str:
        if mode not in MODES:
            raise ValueError(f"{mode!r} is not one of {', '.join(MODES)}")
        return mode


def move_to_json(move: Move) -> dict[str, Any]:
    details = {name: getattr(move, name) for name in _FIELDS[type(move)]}
    return {"seat": move.seat, "do": type(move).__name__.lower(), **details}


def move_from_json(form: dict[str, Any]) -> Move:
    kind = _MOVE_TYPES[form["do"]]
    try:
        return kind(form["seat"], *(_typed(name, form[name]) for name in _FIELDS[kind]))
    except ValueError:
        raise IllegalMove(Why.NO_SUCH_CARD) from None


def _typed(name: str, value: Any) -> Any:
    match name:
        case "character":
            return Character(value)
        case "object":
            return Obj(value)
        case "pay":
            return tuple(map(Obj, value))
    return value


def write_record(game: Game, players: Sequence[str]) -> bytes:
    options = game.options
    record = {
        "format": FORMAT,
        "mode": game.mode,
        "options": {"abilities": options.abilities, "keys": options.keys, "scoring": options.scoring},
        "players": list(players),
        "deck": DeckForm.of(game.deck).model_dump(mode="json"),
        "shuffles": game.shuffles,
        "moves": [move_to_json(move) for move in game.moves],
    }
    return json.dumps(record, ensure_ascii=False).encode()


def read_record(data: bytes) -> Record:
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
        raise BadRecord(f"format: a record says which format it is in, as a number such as {FORMAT}")
    if version > FORMAT:
        raise BadRecord(f"format {version} is from a newer release; this one reads format {FORMAT}")
    try:
        return Record.model_validate(parsed)
    except ValidationError as error:
        first = error.errors()[0]
        place = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in first["loc"]).lstrip(".")
        raise BadRecord(f"{place}: {first['msg'].removeprefix('Value error, ')}") from None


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
                game.play(move_from_json(dict(form)))
            except IllegalMove as illegal:
                raise IllegalRecord(number, illegal.why) from None
            yield game
    except (BadShuffle, BadSetup) as error:
        raise BadRecord(str(error)) from None


def replay(record: Record) -> Game:
    *_, game = replay_steps(record)
    return game
