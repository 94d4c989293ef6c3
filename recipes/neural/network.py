"""What the head and the ear share: the network's shape, the labelled recordings and the training loop."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn import functional

PHONES = 39
EAR_SOUNDS = 49
LAYER_WIDTH = 768
INPUT_DEVIATIONS = 5
BLOCKS = 2
BATCH_ROWS = 2048
LEARNING_RATE = 2e-3
INPUT_DROPOUT = 0.15


class Network(nn.Module):
    """adapters/engine/neural/head-graph.ts runs the same. It gives two rows, of 10 ms each, for each input row."""

    def __init__(self, taps: range, width: int, columns: int) -> None:
        super().__init__()
        self.read = slice(taps.start * LAYER_WIDTH, taps.stop * LAYER_WIDTH)
        self.columns = columns
        self.register_buffer("first", torch.tensor([float(self.read.start)]))
        self.input = nn.Linear(len(taps) * LAYER_WIDTH, width)
        self.norms = nn.ModuleList(nn.LayerNorm(width) for _ in range(BLOCKS))
        self.convolutions = nn.ModuleList(nn.Conv1d(width, width, 3, padding=1) for _ in range(BLOCKS))
        self.output_norm = nn.LayerNorm(width)
        self.output = nn.Linear(width, 2 * columns)

    def forward(self, features: np.ndarray, batch: list["Take"]) -> torch.Tensor:
        stored = np.concatenate([features[take.row : take.row + take.rows, self.read] for take in batch])
        hidden = torch.zeros(BATCH_ROWS, stored.shape[1], dtype=torch.bfloat16)
        hidden[: len(stored)].copy_(torch.from_numpy(stored)).sub_(127.5).mul_(INPUT_DEVIATIONS / 127.5)
        with torch.autocast("cpu", torch.bfloat16):
            state = self.input(self.drop(hidden, INPUT_DROPOUT))
            for norm, convolution in zip(self.norms, self.convolutions):
                # The convolution as one matrix product, which is several times quicker on a CPU.
                padded = functional.pad(self.drop(norm(state)), (0, 0, 1, 1))
                stacked = torch.cat([padded[:-2], padded[1:-1], padded[2:]], 1)
                weight = convolution.weight.transpose(1, 2).flatten(1)
                state = state + functional.gelu(functional.linear(stacked, weight, convolution.bias))
            output = self.output(self.drop(self.output_norm(state)))
        return output.float().reshape(-1, self.columns)[: 2 * len(stored)]

    def drop(self, values: torch.Tensor, share: float = 0.1) -> torch.Tensor:
        """Dropout with one mask for each 32 rows: drawing a number for every value would take longer than the rest."""
        if not self.training:
            return values
        mask = (torch.rand(len(values) // 32, 1, values.shape[1]) > share) / (1 - share)
        return (values.view(-1, 32, values.shape[1]) * mask.to(values.dtype)).view(values.shape)


@dataclass
class Take:
    """One encoded recording with its labels, in its own 10 ms frames."""

    fold: int
    native: bool
    degraded: bool
    row: int
    rows: int
    states: np.ndarray
    # A row for each phone: start, end, unit, rating, word rating, stress, and whether it is a made mistake.
    # Ratings are from 0 to 1, or NaN where unknown.
    phones: np.ndarray
    # For each phone, which of the ear's sounds are right there.
    accepted: np.ndarray
    sentence: list[float]


def read_takes(work: Path) -> list[Take]:
    labels = {label["id"]: label for label in map(json.loads, (work / "labels.jsonl").open())}
    takes = []
    for take in map(json.loads, (work / "takes.jsonl").open()):
        label = labels.get(take["id"])
        if not label:
            continue
        frames = 2 * take["rows"]
        source = ((np.arange(frames) + 0.5 + take["offset"]) * take["speed"]).astype(int) - label["offset"]
        states = np.pad(label["states"], 1, constant_values=-1)[np.clip(source + 1, 0, len(label["states"]) + 1)]
        # Nobody would rate speech with made mistakes as flawless, and nobody has rated it.
        flawless = 10 if label["native"] and "made" not in label else np.nan
        phones = np.array([
            [
                *(round(phone[edge] / take["speed"]) - take["offset"] for edge in ("start", "end")),
                phone["unit"],
                phone.get("rating", np.nan) / 2,
                phone.get("word", flawless) / 10,
                {0: 0, 1: 1}.get(phone["stress"], np.nan),
                phone["isMistake"],
            ]
            for phone in label["phones"]
        ])
        accepted = np.zeros((len(phones), EAR_SOUNDS), bool)
        for row, phone in zip(accepted, label["phones"]):
            row[phone["sounds"]] = True
        inside = (phones[:, 0] >= 0) & (phones[:, 1] <= frames)
        sentence = [score / 10 for score in label.get("sentence", [flawless] * 4)]
        if inside.any():
            speaker, stored = (label["fold"], label["native"]), (take["degraded"], take["row"], take["rows"])
            takes.append(Take(*speaker, *stored, states, phones[inside], accepted[inside], sentence))
    return takes


def read_features(work: Path) -> tuple[np.ndarray, dict[str, torch.Tensor]]:
    """The encoder's stored output, and its standardisation."""
    scaling = {name: torch.tensor(values) for name, values in json.loads((work / "scaling.json").read_text()).items()}
    return np.memmap(work / "features.bin", np.uint8, "r").reshape(-1, len(scaling["centres"])), scaling


def batches(takes: list[Take]) -> list[list[Take]]:
    """Packs recordings end to end into batches of one size."""
    packed: list[list[Take]] = []
    for take in takes:
        roomy = [batch for batch in packed[-8:] if sum(other.rows for other in batch) + take.rows <= BATCH_ROWS]
        if roomy:
            roomy[0].append(take)
        else:
            packed.append([take])
    return packed


def phones_of(batch: list[Take]) -> torch.Tensor:
    """The batch's phones, in the frames of the network's output."""
    starts = np.cumsum([0] + [2 * take.rows for take in batch])
    moved = [take.phones + [start, start, 0, 0, 0, 0, 0] for take, start in zip(batch, starts)]
    return torch.tensor(np.concatenate(moved)).float()


def phone_means(output: torch.Tensor, phones: torch.Tensor) -> torch.Tensor:
    start, end = phones[:, :2].long().T
    sums = functional.pad(output.cumsum(0), (0, 0, 1, 0))
    return (sums[end] - sums[start]) / (end - start)[:, None]


def train(network: Network, epochs: list[list[Take]], loss_of: Callable[[list[Take]], torch.Tensor]) -> None:
    packed = [batches(epoch) for epoch in epochs]
    optimiser = torch.optim.AdamW(network.parameters(), LEARNING_RATE, weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, LEARNING_RATE, sum(map(len, packed)), pct_start=0.1)
    network.train()
    for number, epoch in enumerate(packed, 1):
        for batch in epoch:
            optimiser.zero_grad()
            loss_of(batch).backward()
            nn.utils.clip_grad_norm_(network.parameters(), 2)
            optimiser.step()
            schedule.step()
        print(f"Epoch {number} of {len(packed)}", flush=True)
    network.eval()


def start_training() -> np.random.Generator:
    """One thread and fixed seeds, so that the same features give the same weights."""
    torch.set_num_threads(1)
    torch.manual_seed(1)
    return np.random.default_rng(1)
