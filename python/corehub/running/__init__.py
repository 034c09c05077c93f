"""A run: what `corehub run` adds around `dbt build`, and what both need before they start."""
