"""The `master` bot: a value network, learned by self-play, that rates each way to end a turn.

The network sees one seat's view. For each player it gives the chance of laying down, the chance
of going out and the points to expect. The bot lists the endings of its turn (lay down or wait,
what to hit, what to discard) and plays toward the one with the greatest expected lead.

Training compiles the first group of files with numba, so they keep to what numba supports:

- `packed`, `layouts`, `hitting`: cards as bits, the ways to lay any phase, and the ways to hit
- `variant`, `styles`: the rules as numbers, and the classes of phase
- `situation`, `stakes`: what a seat knows of the round, and what its outcome is worth
- `endings`, `outcomes`, `lasting`: the candidates, and what is certain or lasting in each
- `blocks`, `features` and the four `features_` files: the network's inputs

The rest is for play alone:

- `network`: the weights, and the outputs in whole numbers
- `outlines`, `melds`, `reading`: a phase, the melds and a view in the network's terms
- `options`, `rating`: the positions that a seat can bring about, and what each is worth
- `moving`, `reasons`: the next move toward an ending, and a true reason for it
- `winning`, `chances`: the chance of the game from a scoreboard, and from within a round
- `assessment`: all of that for one view, for a move, a hint, an analysis or a review
- `master`: the bot
"""
