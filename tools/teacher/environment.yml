# For the tests' toy run: the smallest PyTorch, which has neither CUDA nor MKL.
channels:
  - conda-forge
dependencies:
  - python=3.11
  - numpy=2
  - pytorch=2.*=cpu_generic*
