"""The errors that users see."""


class InputError(ValueError):
    """Input that cannot be scored. The message names the cause and the remedy."""


class Incomplete(InputError):
    """Nothing is wrong so far, but there is not yet enough to score."""


class VerificationError(RuntimeError):
    """The independent recount disagreed with the main count, so the score is withheld."""
