# The first of the ten folds that papers average.
task: coref
format: conll2012
source: LitBank, Bamman, Lewke and Mansoor 2020
licence: CC BY 4.0
obtain: >
  join the files of coref/conll in https://github.com/dbamman/litbank, by fold 0 of
  https://github.com/dbamman/lrec2020-coref
splits:
  train:
    - path: coref/litbank/train.conll
      sha256: 1b8417c115ca17f9bfa8c1f3c1bf148e39d7a9476270e733a8feef4567dd5592
  dev:
    - path: coref/litbank/dev.conll
      sha256: a522b2b05214eeb4cb3c1bfd8ac9039b04049fb3bbd58da214b6423b094c3f82
  test:
    - path: coref/litbank/test.conll
      sha256: 66ef4f1b08f2e7952b4ea4e944ce8ed76798e02a7d133e278f5249f4d40c45dc
