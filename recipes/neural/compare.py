"""Compares every layer of the candidate encoders with linear probes, on a subset. Fold 1 is held out."""

import json
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import torch

from encoders import REVISIONS, load_encoder

UNITS = 40


def read_subset(work: Path) -> list[dict]:
    labels = [json.loads(line) for line in (work / "labels.jsonl").open()]
    learners = [label for label in labels if not label["native"]]
    return learners[::4] + [label for label in labels if label["id"].startswith("librispeech")][::14]


def decode(path: str) -> np.ndarray:
    command = ["ffmpeg", "-v", "error", "-i", path, "-ac", "1", "-ar", "16000", "-f", "f32le", "-"]
    return np.frombuffer(subprocess.run(command, capture_output=True, check=True).stdout, np.float32)


def ridge(inputs: torch.Tensor, targets: torch.Tensor, held_out: torch.Tensor, penalty: float) -> torch.Tensor:
    inputs = (inputs - inputs.mean(0)) / inputs.std(0)
    known = inputs[~held_out]
    weights = torch.linalg.solve(known.T @ known + penalty * torch.eye(known.shape[1]), known.T @ targets[~held_out])
    return inputs[held_out] @ weights + targets[~held_out].mean(0)


def probe(labels: list[dict], layers: list[torch.Tensor]) -> str:
    """Accuracy on correct phones, and correlation with the raters' phone scores, from each phone's mean vector."""
    rows = [
        (
            hidden[phone["start"] // 2 : (phone["end"] + 1) // 2].float().mean(0),
            phone["units"][0], phone["rating"], label["native"], label["fold"] == 1,
        )
        for label, hidden in zip(labels, layers)
        for phone in label["phones"]
    ]
    vectors = torch.stack([row[0] for row in rows])
    unit, rating, native, held_out = (torch.tensor([row[k] for row in rows]) for k in range(1, 5))
    correct = rating == 2
    guesses = ridge(vectors[correct], torch.eye(UNITS)[unit[correct]], held_out[correct], 100)
    named = guesses.argmax(1) == unit[correct & held_out]
    is_native = native[correct & held_out]
    rated = ridge(vectors[~native], rating[~native].float(), held_out[~native], 3000)
    agreement = np.corrcoef(rated, rating[~native & held_out])[0, 1]
    learners, natives = (named[group].float().mean() for group in (~is_native, is_native))
    return f"learners {learners:.3f}  natives {natives:.3f}  raters {agreement:.3f}"


def main(work: Path) -> None:
    torch.set_num_threads(1)
    labels = read_subset(work)
    recordings = [decode(label["audio"]) for label in labels]
    for name in REVISIONS:
        encoder = load_encoder(name)
        started = time.process_time()
        outputs = [[hidden.bfloat16() for hidden in encoder.layers(samples)] for samples in recordings]
        print(f"{name}: {(time.process_time() - started) * 16000 / sum(map(len, recordings)):.3f} s of CPU a second")
        for depth in range(len(outputs[0])):
            print(f"  layer {depth + 1:2}: {probe(labels, [output[depth] for output in outputs])}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
