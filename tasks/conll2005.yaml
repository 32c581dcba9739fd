# Not run: the data is licensed. The reader is tested on a small file of this layout.
task: srl
format: props
source: CoNLL-2005, Carreras and Màrquez 2005
licence: the words are those of the Penn Treebank, LDC99T42
obtain: paste each split's column of words before its columns of propositions
splits:
  train: [{path: srl/conll2005/train-set}]
  dev: [{path: srl/conll2005/dev-set}]
  test: [{path: srl/conll2005/test-wsj}]
  test-brown: [{path: srl/conll2005/test-brown}]
