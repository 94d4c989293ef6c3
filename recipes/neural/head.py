"""Trains the head on the frozen encoder's cached output: head.py WORK FOLDS, such as `head.py work 1234`."""

import json
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import save_file
from torch import nn
from torch.nn import functional

STATES, PHONES = 120, 39
# The traits, in order: the word's rating, stress, and the sentence's total, accuracy, fluency and prosody.
WORD, STRESS, SENTENCE = STATES + PHONES, STATES + PHONES + 1, STATES + PHONES + 2
COLUMNS = SENTENCE + 4
INPUT_DEVIATIONS = 5

WIDTH = 256
BLOCKS = 2
EPOCHS = 6
BATCH_ROWS = 2048
LEARNING_RATE = 2e-3
INPUT_DROPOUT = 0.15
# Of the native speech, which is plentiful, an epoch takes this much.
NATIVE_SHARE = 0.4
WELL_RATED = 0.89
# Dividing by the whole prior would make rare sounds win too easily.
PRIOR_WEIGHT = 0.7


class Head(nn.Module):
    """adapters/engine/neural/head-graph.ts runs the same network. It gives two rows, of 10 ms each, for each input row."""

    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.input = nn.Linear(inputs, WIDTH)
        self.norms = nn.ModuleList(nn.LayerNorm(WIDTH) for _ in range(BLOCKS))
        self.convolutions = nn.ModuleList(nn.Conv1d(WIDTH, WIDTH, 3, padding=1) for _ in range(BLOCKS))
        self.output_norm = nn.LayerNorm(WIDTH)
        self.output = nn.Linear(WIDTH, 2 * COLUMNS)

    def forward(self, hidden: torch.Tensor) -> torch.Tensor:
        state = self.input(hidden)
        for norm, convolution in zip(self.norms, self.convolutions):
            # The convolution as one matrix product, which is several times quicker on a CPU.
            padded = functional.pad(self.drop(norm(state)), (0, 0, 1, 1))
            stacked = torch.cat([padded[:-2], padded[1:-1], padded[2:]], 1)
            weight = convolution.weight.transpose(1, 2).flatten(1)
            state = state + functional.gelu(functional.linear(stacked, weight, convolution.bias))
        return self.output(self.drop(self.output_norm(state))).reshape(-1, COLUMNS)

    def drop(self, values: torch.Tensor, share: float = 0.1) -> torch.Tensor:
        """Dropout with one mask for each 32 rows: drawing a number for every value would take longer than the rest."""
        if not self.training:
            return values
        mask = (torch.rand(len(values) // 32, 1, values.shape[1]) > share) / (1 - share)
        return (values.view(-1, 32, values.shape[1]) * mask).view(values.shape)


@dataclass
class Take:
    """One encoded recording with its labels, in its own 10 ms frames."""

    fold: int
    native: bool
    degraded: bool
    row: int
    rows: int
    states: np.ndarray
    # A row for each phone: start, end, unit, rating, word rating and stress, from 0 to 1 or NaN where unknown.
    phones: np.ndarray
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
        phones = np.array([
            [
                *(round(phone[edge] / take["speed"]) - take["offset"] for edge in ("start", "end")),
                phone["unit"],
                phone.get("rating", np.nan) / 2,
                phone.get("word", 10 if label["native"] else np.nan) / 10,
                {0: 0, 1: 1}.get(phone["stress"], np.nan),
            ]
            for phone in label["phones"]
        ])
        phones = phones[(phones[:, 0] >= 0) & (phones[:, 1] <= frames)]
        sentence = [score / 10 for score in label.get("sentence", [10 if label["native"] else np.nan] * 4)]
        if len(phones):
            speaker = label["fold"], label["native"]
            takes.append(Take(*speaker, take["degraded"], take["row"], take["rows"], states, phones, sentence))
    return takes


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


Tasks = dict[str, tuple[torch.Tensor, torch.Tensor]]


def doubted_frames(logits: torch.Tensor, phones: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """In sounds that raters doubted, the expected phone's odds should fall with the rating, not follow the word."""
    doubted = phones[phones[:, 3] < WELL_RATED]
    lengths = (doubted[:, 1] - doubted[:, 0]).long()
    start, _, unit, rating = doubted[:, :4].repeat_interleave(lengths, 0).T
    frames = start.long() + torch.arange(len(start)) - (lengths.cumsum(0) - lengths).repeat_interleave(lengths)
    units = logits[frames].view(-1, STATES // 3, 3).logsumexp(2)
    own = unit.long()[:, None]
    return units.gather(1, own)[:, 0] - units.scatter(1, own, -1e4).logsumexp(1), rating


def run(head: Head, features: np.ndarray, batch: list[Take]) -> Tasks:
    """For each task, the head's logits and their targets. Ratings are of a phone's or a sentence's mean output."""
    stored = np.concatenate([features[take.row : take.row + take.rows] for take in batch])
    hidden = torch.zeros(BATCH_ROWS, stored.shape[1])
    hidden[: len(stored)].copy_(torch.from_numpy(stored)).sub_(127.5).mul_(INPUT_DEVIATIONS / 127.5)
    output = head(head.drop(hidden, INPUT_DROPOUT))[: 2 * len(stored)]

    starts = np.cumsum([0] + [2 * take.rows for take in batch])
    phones = np.concatenate([take.phones + [start, start, 0, 0, 0, 0] for take, start in zip(batch, starts)])
    phones = torch.tensor(phones).float()
    start, end, unit = phones[:, :3].long().T
    logits, opinions = output.split([STATES, COLUMNS - STATES], 1)
    sums = functional.pad(opinions.cumsum(0), (0, 0, 1, 0))
    pooled = (sums[end] - sums[start]) / (end - start)[:, None]
    sentences = pooled[:, SENTENCE - STATES :].split([len(take.phones) for take in batch])
    return {
        "states": (logits, torch.tensor(np.concatenate([take.states for take in batch]))),
        "doubted": doubted_frames(logits, phones),
        "phone": (pooled.gather(1, unit[:, None])[:, 0], phones[:, 3]),
        "word": (pooled[:, WORD - STATES], phones[:, 4]),
        "stress": (pooled[:, STRESS - STATES], phones[:, 5]),
        "sentence": (torch.stack([part.mean(0) for part in sentences]), torch.tensor([t.sentence for t in batch])),
    }


TASK_WEIGHTS = {"doubted": 0.15, "phone": 3.0, "word": 1.5, "stress": 0.2, "sentence": 1.0}


def loss_of(tasks: Tasks) -> torch.Tensor:
    loss = functional.cross_entropy(*tasks["states"], ignore_index=-1, label_smoothing=0.02)
    for name, weight in TASK_WEIGHTS.items():
        logits, targets = tasks[name]
        known = ~targets.isnan()
        if known.any():
            loss = loss + weight * functional.binary_cross_entropy_with_logits(logits[known], targets[known])
    return loss


def describe(head: Head, features: np.ndarray, takes: list[Take]) -> str:
    with torch.no_grad():
        results = [run(head.eval(), features, batch) for batch in batches(takes)]
    joined = {name: [torch.cat([result[name][side] for result in results]) for side in (0, 1)] for name in results[0]}
    logits, states = joined["states"]
    right = (logits.argmax(1) // 3 == states // 3)[(states >= 0) & (states < 3 * PHONES)].float().mean()
    agreement = [
        f"{name} r {np.corrcoef(joined[name][0].sigmoid().flatten(), joined[name][1].flatten())[0, 1]:.3f}"
        for name in ("phone", "word", "sentence")
    ]
    return ", ".join([f"phones right {right:.3f}", *agreement])


def save(head: Head, scaling: dict, takes: list[Take], path: Path) -> None:
    """Folds the states' priors into the biases, so that the output is a scaled likelihood."""
    states = np.concatenate([take.states for take in takes])
    counts = np.bincount(states[states >= 0], minlength=STATES) + 1
    weights = {name: value.clone() for name, value in head.state_dict().items()}
    log_priors = torch.tensor(np.log(counts / counts.sum())).float()
    weights["output.bias"].view(2, COLUMNS)[:, :STATES] -= PRIOR_WEIGHT * log_priors
    save_file(weights | {name: torch.tensor(values) for name, values in scaling.items()}, path)


def main(work: Path, folds: str) -> None:
    torch.manual_seed(1)
    random = np.random.default_rng(1)
    scaling = json.loads((work / "scaling.json").read_text())
    features = np.memmap(work / "features.bin", np.uint8, "r").reshape(-1, len(scaling["centres"]))
    takes = read_takes(work)
    training = [take for take in takes if str(take.fold) in folds]
    held_out = [take for take in takes if str(take.fold) not in folds and not take.native and not take.degraded][::2]

    head = Head(features.shape[1])
    optimiser = torch.optim.AdamW(head.parameters(), LEARNING_RATE, weight_decay=0.1, fused=True)
    shuffles = [[training[i] for i in random.permutation(len(training))] for _ in range(EPOCHS)]
    epochs = [batches([t for t in shuffled if not t.native or random.random() < NATIVE_SHARE]) for shuffled in shuffles]
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, LEARNING_RATE, sum(map(len, epochs)), pct_start=0.1)
    for number, epoch in enumerate(epochs, 1):
        for batch in epoch:
            optimiser.zero_grad()
            loss_of(run(head.train(), features, batch)).backward()
            nn.utils.clip_grad_norm_(head.parameters(), 2)
            optimiser.step()
            schedule.step()
        print(f"Epoch {number} of {EPOCHS}", describe(head, features, held_out) if held_out else "", flush=True)
    save(head, scaling, training, work / f"head-{folds}.safetensors")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
