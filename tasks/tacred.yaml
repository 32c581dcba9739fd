# Not run: the data is licensed. The reader is tested on a small file of this layout.
task: rc
format: tacred
source: TACRED, Zhang et al. 2017
licence: LDC2018T24
obtain: take the files of data/json in your copy
splits:
  train: [{path: rc/tacred/train.json}]
  dev: [{path: rc/tacred/dev.json}]
  test: [{path: rc/tacred/test.json}]
