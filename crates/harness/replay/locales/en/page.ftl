### The replay page, and the report of `check` as such a page.

page-needs-script = This page needs JavaScript.
page-too-large = the replay would be too large to be useful; pick fewer turns, such as `--turns { $first }..{ $last }`

## This follows the heading of a turn.

page-length = of { $length }

## The controls. "Play" and "Pause" share a button that is 68 pixels wide.

page-board = The board
page-whole = Whole board
page-controls = Playback
page-back = Previous step
page-next = Next step
page-play = Play
page-pause = Pause
page-turn = Turn
page-speed = Speed
page-timeline = Timeline
page-jump-back = Previous: { $landmark }
page-jump-on = Next: { $landmark }
page-legend = Legend
page-coordinates = { trace-coordinates }
page-step-keys = The arrow keys step.
page-end-keys = Home and End jump.
page-play-key = Space plays.
page-scrolling = To scroll the board with the arrow keys, click it or reach it with Tab.

## `check --html`

page-faults = Faults
page-first-wrong = first wrong turn
page-by-rules = What happens by the rules:
page-difference = difference
page-unknown = Not known at this point
page-copy = Copy
page-copied = Copied
page-copy-by-hand = Selected; copy it yourself
