"""The weights that ship and those that training starts from, in the form that training uses."""

import numpy as np

from phase10.bots.learned import network
from phase10.bots.learned.stakes import OUTPUTS
from training import model
from training.weights import start_networks


def shipped_layers(players, head=network.PLAYING):
    return model.layers_of(network.networks(), players, head)


def start_layers(players=2):
    return model.layers_of(start_networks(), players, network.PLAYING)


def outputs_of(layers, rows):
    wide, narrow, outputs = (np.zeros(n, np.float32) for n in (model.WIDE, model.NARROW, OUTPUTS))
    model.add_rows(layers.first, rows, 0, wide)
    model.forward(layers, wide, narrow, outputs)
    return outputs
