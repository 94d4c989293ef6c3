"""Trains an ear, which names the sound that was really said: ear.py OUT WORK FOLDS, such as 13.

It reads only the encoder's lower layers, since the upper ones hear the word. It never hears learners: raters pass
many of their sounds that are halfway to another, and it would learn to do the same.
"""

import sys
from pathlib import Path

import numpy as np
import torch
from network import (
    EAR_SOUNDS, Network, Take, batches, phone_means, phones_of, read_features, read_takes, start_training, train,
)
from safetensors.torch import save_file

TAPS = range(0, 2)
WIDTH = 192
EPOCHS = 7
# Only where the sound and the word disagree can it learn to trust the sound.
MISTAKE_WEIGHT = 5
# Naming single frames too keeps it steady when a sound's edges are placed a little wrongly.
FRAME_WEIGHT = 0.5
SMOOTHING = 0.02
PRIOR_WEIGHT = 0.7


def surprise(logits: torch.Tensor, accepted: torch.Tensor) -> torch.Tensor:
    chances = logits.log_softmax(1)
    return -(1 - SMOOTHING) * chances.masked_fill(~accepted, -1e4).logsumexp(1) - SMOOTHING * chances.mean(1)


def accepted_of(batch: list[Take]) -> torch.Tensor:
    return torch.tensor(np.concatenate([take.accepted for take in batch]))


def loss_of(output: torch.Tensor, batch: list[Take]) -> torch.Tensor:
    phones, accepted = phones_of(batch), accepted_of(batch)
    weights = 1 + (MISTAKE_WEIGHT - 1) * phones[:, 6]
    frames = (phones[:, 0] + torch.rand(len(phones)) * (phones[:, 1] - phones[:, 0] - 0.01)).long()
    losses = surprise(phone_means(output, phones), accepted) + FRAME_WEIGHT * surprise(output[frames], accepted)
    return (weights * losses).sum() / weights.sum()


def describe(ear: Network, features: np.ndarray, takes: list[Take]) -> str:
    right, mistaken = [], []
    with torch.no_grad():
        for batch in batches(takes):
            phones = phones_of(batch)
            named = phone_means(ear(features, batch), phones).argmax(1, keepdim=True)
            right.append(accepted_of(batch).gather(1, named)[:, 0].float())
            mistaken.append(phones[:, 6] > 0)
    right, mistaken = torch.cat(right), torch.cat(mistaken)
    return f"mistakes named {right[mistaken].mean():.3f}, other sounds {right[~mistaken].mean():.3f}"


def main(out: Path, work: Path, folds: str) -> None:
    random = start_training()
    features, scaling = read_features(work)
    natives = [take for take in read_takes(work) if take.native]
    training = [take for take in natives if str(take.fold) in folds]
    held_out = [take for take in natives if str(take.fold) not in folds][::4]

    ear = Network(TAPS, WIDTH, EAR_SOUNDS)
    epochs = [[training[i] for i in random.permutation(len(training))] for _ in range(EPOCHS)]
    train(ear, epochs, lambda batch: loss_of(ear(features, batch), batch))
    if held_out:
        print(describe(ear, features, held_out))
    counts = sum((take.accepted / take.accepted.sum(1, keepdims=True)).sum(0) for take in training) + 1
    weights = {name: value.clone() for name, value in ear.state_dict().items()}
    weights["output.bias"].view(2, EAR_SOUNDS).sub_(PRIOR_WEIGHT * torch.tensor(np.log(counts / counts.mean())).float())
    save_file(weights | scaling, out)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3])
