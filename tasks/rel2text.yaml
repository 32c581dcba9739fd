# One triple a sentence, with no entity types, over more than a thousand relations.
task: jer
format: rel2text
source: Rel2Text, Kasner et al. 2023
licence: Apache 2.0
splits:
  train:
    - path: pretrain/rel2text/train.json
      url: https://raw.githubusercontent.com/kasnerz/rel2text/fdc510fbf2f6a85425cd5739d5451224262bb448/data/full/rel2text/train.json
      sha256: c5076fcb2bc016811116501a55bca16dd68e33bfad80649644816742b0c2ab6b
  dev:
    - path: pretrain/rel2text/dev.json
      url: https://raw.githubusercontent.com/kasnerz/rel2text/fdc510fbf2f6a85425cd5739d5451224262bb448/data/full/rel2text/dev.json
      sha256: b3a0adb7e5126a2646f69441462e2a6e352d9bbdd70a4b1934f11313c1667277
  test:
    - path: pretrain/rel2text/test.json
      url: https://raw.githubusercontent.com/kasnerz/rel2text/fdc510fbf2f6a85425cd5739d5451224262bb448/data/full/rel2text/test.json
      sha256: b86f00f0e4ea9d1ebf331e71e6e4256b23410779917cea4fea1f573be1b7c6d2
