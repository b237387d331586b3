"""The score that multiplies a win's odds by e, written by ``python3 -m tools tune chance``."""

SCORE_PER_LOGIT = {"freestyle": 290, "standard": 245, "renju": 225}
