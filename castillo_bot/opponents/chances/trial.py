"""What a mode must offer for its options to be played out."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from castillo_bot.engine.moves import Move

# Plans are compared and hashed.
Plan = TypeVar("Plan")
Deal = TypeVar("Deal")


class Trial(ABC, Generic[Plan, Deal]):
    """It is made from a seat's view and the public events, and so knows nothing that the seat could not."""

    # Every move that the seat could make.
    options: Sequence[Move]
    # The points of an average monster.
    average: float

    @abstractmethod
    def plans_of(self, move: Move) -> Sequence[Plan]:
        """The ways in which the seat could go on. A move is as good as the best, and moves may share them."""

    @abstractmethod
    def deal(self) -> Deal:
        """One way in which the unseen cards could lie."""

    @abstractmethod
    def play(self, deal: Deal, plan: Plan) -> list[int]:
        """The final scores. The deal is left as it was."""

    def liking(self, plan: Plan) -> float:
        """A head start, as a chance of winning, for when the deals cannot tell two plans apart."""
        return 0

    def detour(self, move: Move, plan: Plan) -> int:
        """Of the moves that share a plan, the one that it would itself begin with has the least."""
        return 0
