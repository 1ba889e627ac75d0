rule-answer = The answer is the number of pieces taken in each turn, on one line.
legend-piece = piece
legend-square = the square that turned
legend-relic = part of a relic
turns = The square around { $centre } turns clockwise by { $angle }.
taken = { $pieces } pieces make relics, and are taken.
filled = The holes are filled from the wall.
ends-early = No rotation makes a relic now, so the game ends.
