"""Joins heads and ears into one file, in which each keeps its own file's name: join.py OUT NETWORK..."""

import sys
from pathlib import Path

from safetensors.torch import load_file, save_file

SCALING = ("centres", "scales")

networks = {Path(path).stem: load_file(path) for path in sys.argv[2:]}
weights = {
    name if name in SCALING else f"{member}.{name}": values if name in SCALING else values.bfloat16()
    for member, network in networks.items()
    for name, values in network.items()
}
save_file(weights, sys.argv[1])
