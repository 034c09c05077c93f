import sys

import pytest
from corehub.home import PROJECT
from hub import SHARED, call


@pytest.mark.skipif(not SHARED.exists(), reason="the generator of people is in ../shared")
def test_the_benchmark_command_prints_its_table():
    printed = call([sys.executable, "-m", "benchmarks", "landing", "--scale", "0.001"], cwd=PROJECT)
    assert "\n| 1,000 | " in printed


def test_peak_memory_is_the_commands_own():
    holds_300_mb = "held = b'x' * 300 * 2**20"
    program = f"""
import sys
from benchmarks.measure import measure
{holds_300_mb}
print(*(measure(sys.executable, "-c", code).peak_gb for code in ("pass", {holds_300_mb!r})))"""
    small, large = map(float, call([sys.executable, "-c", program], cwd=PROJECT).split())
    assert small < 0.1 < 0.29 < large < 0.4
