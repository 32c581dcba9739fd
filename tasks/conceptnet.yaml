# The published file is sorted by relation, so shuffle its lines once before training on it.
format: conceptnet
source: ConceptNet 5, Speer et al. 2017
licence: CC BY-SA 4.0
obtain: download the assertions from https://github.com/commonsense/conceptnet5/wiki/Downloads
only_labelled: true
splits:
  train: [{path: pretrain/conceptnet/assertions.csv}]
