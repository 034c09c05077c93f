"""A run: what `corehub run` adds around `dbt build`, and what both need before they start."""

import atexit
import gc

# dbt makes millions of objects that live until the end. Looking for garbage among them takes a tenth of an idle run.
gc.set_threshold(50_000)
atexit.register(gc.freeze)
