task: jer
source: written for this project and model-labelled; the people and firms are invented
licence: Apache 2.0
splits:
  train: [{path: sample/train.triples}]
  dev: [{path: sample/dev.triples}]
