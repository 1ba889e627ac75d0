### What the replay and `check` say of this puzzle.

## What a program should print

rule-answer = The answer is each Santa's score, from Santa 1 on and on one line, those who are out included.

## The replay

legend-rudolph = Rudolph
legend-santa = Santa
legend-runs-in = runs into Rudolph
legend-thrown = thrown and stunned
legend-shoved = shoved
legend-stunned = still stunned
legend-gone = out
legend-move = move
legend-score = score
legend-stun = remaining stun
opening = Santas: { $santas }. Turns: { $turns }. Rudolph's power is { $c }, and a Santa's is { $d }.
charges = Rudolph goes for Santa { $santa }, and steps to { $to }.
steps = Santa { $santa } steps to { $to }.
stays = Santa { $santa } has no free cell that is nearer, and stays.
sleeps = Santa { $santa } is stunned, and stays.
thrown = They collide: Santa { $santa } scores { $points }, lands on { $to }, and is stunned to the end of turn { $until }.
thrown-out = They collide: Santa { $santa } scores { $points }, flies off the board, and is out.
shoved = That shoves Santa { $santa } to { $to }.
shoved-out = That shoves Santa { $santa } off the board, and he is out.
scores = Each Santa on the board scores 1.
all-out = No Santa is left, so the game ends.
