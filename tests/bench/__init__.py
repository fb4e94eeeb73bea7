"""Side-by-side benchmarks. Run them with `python build.py bench [NAME…]`."""
