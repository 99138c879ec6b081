# What builds the wheel of a release.
channels:
  - conda-forge
dependencies:
  - python=3.11
  - pip
  - scikit-build-core=1.1.1
