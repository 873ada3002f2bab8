"""Register Minogram's puzzles with reasoning-gym, and score a small open model on them.

pip install reasoning-gym transformers torch
python examples/reasoning_gym_puzzles.py HuggingFaceTB/SmolLM2-135M-Instruct
"""

import sys
from dataclasses import dataclass
from typing import Any

import reasoning_gym
from reasoning_gym.dataset import ProceduralDataset

import minogram


@dataclass
class Config:
    technique: str | None = None
    split: str = "train"
    seed: int | None = None
    size: int = 500

    def validate(self) -> None:
        minogram.puzzles(self.technique, count=0, split=self.split)


class Puzzles(ProceduralDataset):
    def __init__(self, config: Config) -> None:
        super().__init__(config, config.seed, config.size)

    def __getitem__(self, index: int) -> dict[str, Any]:
        asked = {"technique": self.config.technique, "split": self.config.split}
        asked["seed"] = self.seed * len(self) + index
        (puzzle,) = minogram.puzzles(**asked, count=1)
        row, col = puzzle.safe[0]
        return {
            "question": puzzle.prompt,
            "answer": f"row {row + 1}, column {col + 1} is safe",
            "metadata": {"source_dataset": "minogram", "source_index": index, "asked": asked},
        }

    def score_answer(self, answer: str | None, entry: dict[str, Any]) -> float:
        (puzzle,) = minogram.puzzles(**entry["metadata"]["asked"], count=1)
        return puzzle.score(answer)


reasoning_gym.register_dataset("minogram", Puzzles, Config)

if __name__ == "__main__":
    from transformers import pipeline

    model = pipeline("text-generation", sys.argv[1])
    data, right = reasoning_gym.create_dataset("minogram", split="test", seed=0, size=28), 0.0
    for entry in data:
        chat = [{"role": "user", "content": entry["question"]}]
        reply = model(chat, max_new_tokens=40, do_sample=False)[0]["generated_text"][-1]["content"]
        right += data.score_answer(reply, entry)
        print(repr(reply))
    print(f"{right:.0f} of {len(data)} right")
