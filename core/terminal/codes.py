"""What switches a terminal to the app and back, and the signals on which the app leaves."""

MOUSE_ON = "\x1b[?1000h\x1b[?1006h"  # clicks only: nothing here reacts to a hovering pointer
# The alternate screen, no cursor, no line wrap, bracketed paste; and back again.
ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h" + MOUSE_ON
LEAVE = "\x1b[?1006l\x1b[?1000l\x1b[?2004l\x1b[?7h\x1b[m\x1b[?1049l\x1b[?25h"
BEGIN_FRAME, END_FRAME = "\x1b[?2026h", "\x1b[?2026l"  # a terminal that knows these shows a frame in one step
WHERE_IS_THE_CURSOR = "\x1b[6n"
# tmux would answer that itself. This goes through it to the real terminal, which says ALL_WELL.
ARE_YOU_THERE_BEHIND_TMUX, ALL_WELL = "\x1bPtmux;\x1b\x1b[5n\x1b\\", "\x1b[0n"
ENDING_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT")  # by name, since Windows lacks some
