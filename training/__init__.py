"""Trains the `master` bot with TD(lambda), by self-play under random rules. README.md has more.

    simulator    a round, played a whole turn at a time
    model        the network in floating point, and its gradient steps
    options      what a seat may do, as the network rates it
    selfplay     turns, and the examples that they give
    comparisons  the options of a turn, stored with the differences between them
    comparing    finds those differences
    rounds       a round of all that
    compiled     has numba compile all of the above, and the engine's features
    variety      rules drawn at random
    games        whole games, made of such rounds
    scoreboard   fits the chance of the game to the scoreboard
    batches      plays a batch of games, and learns from it
    stages       the schedules and the checkpoints
    weights      the weights to start from, and the file that is written
    __main__     the command

`compiled`, `batches`, `stages` and `__main__` need numba. The rest runs, slowly, as plain Python.
"""
