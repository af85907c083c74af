"""`make bench`: speed and memory as ratios from one run, each beside its target."""
