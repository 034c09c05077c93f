"""Runs the named benchmarks, or all of them."""

import argparse
import tempfile
from importlib import import_module
from pathlib import Path

TOPICS = sorted(path.stem for path in Path(__file__).parent.glob("*.py") if "\ndef main(" in path.read_text())

parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("topics", nargs="*", metavar="TOPIC", help=", ".join(TOPICS))
parser.add_argument("--scale", type=float, default=1, help="multiplies every size; 0.01 is a quick trial")
arguments = parser.parse_args()
if strays := set(arguments.topics) - set(TOPICS):
    parser.error(f"unknown topic {strays.pop()}")

for topic in arguments.topics or TOPICS:
    print(f"\n## {topic}", flush=True)
    with tempfile.TemporaryDirectory(prefix="corehub-benchmark-") as folder:
        import_module(f"benchmarks.{topic}").main(Path(folder), arguments.scale)
