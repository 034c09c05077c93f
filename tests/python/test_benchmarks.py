import sys

import pytest
from corehub.home import PROJECT
from hub import SHARED, call


@pytest.mark.skipif(not SHARED.exists(), reason="the generator of people is in ../shared")
def test_the_benchmark_command_prints_its_table():
    printed = call([sys.executable, "-m", "benchmarks", "landing", "--scale", "0.001"], cwd=PROJECT)
    assert "\n| 1,000 | " in printed
