"""Benchmarks. Each topic is a module with a `main(folder, scale)`; `python -m benchmarks --help` lists them."""
