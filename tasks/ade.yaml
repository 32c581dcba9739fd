# The first of the ten folds that papers average.
task: jer
format: spert
source: ADE, Gurulingappa et al. 2012; the folds of Eberts and Ulges 2020
licence: not stated
entities: {Drug: drug, Adverse-Effect: adverse effect}
relations: {Adverse-Effect: caused by}
constraints:
  caused by: {head: adverse effect, tail: drug}
dev_share: 0.05
splits:
  train:
    - path: jer/ade/ade_split_0_train.json
      url: https://raw.githubusercontent.com/Coopercoppers/PFN/6173b3e6b048d1307766ee5d2f8178b30d6675b2/data/ADE/raw/ade_split_0_train.json
      sha256: 6624ac4d015c75f551aa15a43bd05e268082d98297d18269662737f7df358365
  test:
    - path: jer/ade/ade_split_0_test.json
      url: https://raw.githubusercontent.com/Coopercoppers/PFN/6173b3e6b048d1307766ee5d2f8178b30d6675b2/data/ADE/raw/ade_split_0_test.json
      sha256: 6d6a3584d3876a35854ef703f7a7059363599ad7ed3ab9c3e6e449ae8a252e9a
