"""What a handicap gives. Every hint must still be won in a turn, so the helped player still plays."""

from typing import NamedTuple


class Help(NamedTuple):
    ruled_out: int  # unchanged tiles that are darkened in its searches
    seconds: int  # more time for two players; with more, a third of it is a head start on the other seekers
    doubles: int  # how many of its first won turns bring two hints


HELP = (Help(0, 0, 0), Help(4, 3, 0), Help(6, 6, 1), Help(8, 9, 1), Help(10, 12, 2), Help(12, 15, 3))  # by steps
HEAD_START = 1 / 3
