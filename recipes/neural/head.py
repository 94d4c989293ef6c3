"""Trains a head, which follows the reader and guesses the raters' scores: head.py OUT WORK FOLDS, such as 13."""

import sys
from pathlib import Path

import numpy as np
import torch
from network import (
    PHONES, Network, Take, batches, phone_means, phones_of, read_features, read_takes, start_training, train,
)
from safetensors.torch import save_file
from torch.nn import functional

STATES = 120
# The traits, in order: the word's rating, stress, and the sentence's total, accuracy, fluency and prosody.
WORD, STRESS, SENTENCE = STATES + PHONES, STATES + PHONES + 1, STATES + PHONES + 2
COLUMNS = SENTENCE + 4

TAPS = range(0, 3)
WIDTH = 256
EPOCHS = 7
# Of the native speech, which is plentiful, an epoch takes this much.
NATIVE_SHARE = 0.35
WELL_RATED = 0.89
# Dividing by the whole prior would make rare sounds win too easily.
PRIOR_WEIGHT = 0.7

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


def run(head: Network, features: np.ndarray, batch: list[Take]) -> Tasks:
    """For each task, the head's logits and their targets. Ratings are of a phone's or a sentence's mean output."""
    phones = phones_of(batch)
    logits, opinions = head(features, batch).split([STATES, COLUMNS - STATES], 1)
    pooled = phone_means(opinions, phones)
    sentences = pooled[:, SENTENCE - STATES :].split([len(take.phones) for take in batch])
    return {
        "states": (logits, torch.tensor(np.concatenate([take.states for take in batch]))),
        "doubted": doubted_frames(logits, phones),
        "phone": (pooled.gather(1, phones[:, 2:3].long())[:, 0], phones[:, 3]),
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


def describe(head: Network, features: np.ndarray, takes: list[Take]) -> str:
    with torch.no_grad():
        results = [run(head, features, batch) for batch in batches(takes)]
    joined = {name: [torch.cat([result[name][side] for result in results]) for side in (0, 1)] for name in results[0]}
    logits, states = joined["states"]
    right = (logits.argmax(1) // 3 == states // 3)[(states >= 0) & (states < 3 * PHONES)].float().mean()
    agreement = [
        f"{name} r {np.corrcoef(joined[name][0].sigmoid().flatten(), joined[name][1].flatten())[0, 1]:.3f}"
        for name in ("phone", "word", "sentence")
    ]
    return ", ".join([f"phones right {right:.3f}", *agreement])


def with_priors(head: Network, takes: list[Take]) -> dict[str, torch.Tensor]:
    """Folds the states' priors into the biases, so that the output is a scaled likelihood."""
    states = np.concatenate([take.states for take in takes])
    counts = np.bincount(states[states >= 0], minlength=STATES) + 1
    weights = {name: value.clone() for name, value in head.state_dict().items()}
    log_priors = torch.tensor(np.log(counts / counts.sum())).float()
    weights["output.bias"].view(2, COLUMNS)[:, :STATES] -= PRIOR_WEIGHT * log_priors
    return weights


def main(out: Path, work: Path, folds: str) -> None:
    random = start_training()
    (features, scaling), takes = read_features(work), read_takes(work)
    training = [take for take in takes if str(take.fold) in folds]
    held_out = [take for take in takes if str(take.fold) not in folds and not take.native and not take.degraded][::2]

    head = Network(TAPS, WIDTH, COLUMNS)
    shuffles = [[training[i] for i in random.permutation(len(training))] for _ in range(EPOCHS)]
    epochs = [[take for take in shuffled if not take.native or random.random() < NATIVE_SHARE] for shuffled in shuffles]
    train(head, epochs, lambda batch: loss_of(run(head, features, batch)))
    if held_out:
        print(describe(head, features, held_out))
    save_file(with_priors(head, training) | scaling, out)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3])
