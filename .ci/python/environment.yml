# Debian 12 has no ruff. NumPy is here for its types.
channels:
  - conda-forge
dependencies:
  - python=3.11
  - mypy=2.3.0
  - numpy=2
  - ruff=0.16.9
