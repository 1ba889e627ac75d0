### What the replay and `check` say of this puzzle.

## Mistakes. Each completes "it acts as if ...", or ‘…’는 식으로 동작합니다.

mistake-removed-obeys = a removed knight still obeyed orders
mistake-removed-in-the-way = a removed knight were still in the way
mistake-alive-at-zero = a knight with exactly 0 health stayed
mistake-alive-below-zero = a knight were removed only at exactly 0 health
mistake-sides-swapped = a pushing knight's height and width were swapped
mistake-one-at-a-time = a knight pushed only one of those in its way
mistake-no-chain = a pushed knight pushed nobody
mistake-only-corner-checked = only a knight's top left cell were checked for walls and edges
mistake-walls-ignored = only the edges stopped a knight, and walls did not
mistake-far-edges-too-near = the last row and the last column were off the board
mistake-only-mover-checked = only the ordered knight were checked for walls and edges
mistake-free-branch-moves = a pushed knight that is free moved although another is blocked
mistake-hurt-though-blocked = pushed knights were hurt even when nobody moves
mistake-bystanders-hurt = knights that did not move were hurt too
mistake-one-for-all-traps = a knight lost 1 however many traps are under it
mistake-only-new-traps = only the traps that a knight newly covers counted
mistake-traps-before-the-move = traps were counted where a knight stood before
mistake-mover-hurt = the ordered knight were hurt too
mistake-removed-counted = the damage of removed knights counted in the answer

## Situations. Each completes "it fails only when ...", or … 경우에만 틀립니다.

situation-large-board = L is 20 or more
situation-many-knights = there are 15 knights or more
situation-order-to-removed = a removed knight gets an order
situation-onto-removed = a knight moves to where a removed one stood
situation-removed = a knight is removed
situation-exactly-zero = a knight's health falls to exactly 0
situation-pushes = a knight has another in its way
situation-pushes-on = a pushed knight pushes another
situation-pushes-several = one knight pushes several at once
situation-pushed-by-two = two knights push the same one
situation-chain-length = the number of knights in one push is high
situation-at-the-edge = a knight would leave the board
situation-at-a-wall = a knight would meet a wall
situation-pushed-is-blocked = a pushed knight is blocked
situation-one-branch-free = one knight is blocked while another that is pushed is free
situation-several-traps = a pushed knight lands on several traps
situation-mover-on-trap = the ordered knight lands on a trap

## What a program should print

rule-answer = The answer is the health lost by the knights that remain. A knight that was removed does not count.

## The replay

legend-knight = knight
legend-ordered = ordered
legend-pushed = pushed
legend-gone = removed
legend-blocked = blocked
legend-bump = runs into a wall or the edge
legend-trap = trap
legend-wall = wall
legend-move = move
legend-health = health
legend-damage = damage
legend-total = damage of those that remain
ignored = It has been removed, so nothing happens.
blocked-by-wall = Knight { $knight } would meet the wall at { $wall }, so nobody moves.
blocked-by-edge = Knight { $knight } would meet the edge, so nobody moves.
moves-alone = It pushes nobody.
pushed = Knight { $knight } is pushed, onto no trap.
pushed-and-hurt = Knight { $knight } is pushed, loses { $traps } to the traps under it, and has { $left } left.
pushed-and-removed = Knight { $knight } is pushed, loses { $traps } to the traps under it, and is removed.
opening = Knights: { $knights }. Orders: { $orders }.
order =
    Knight { $mover } is ordered { $way ->
        [0] up
        [1] right
        [2] down
       *[3] left
    }.
