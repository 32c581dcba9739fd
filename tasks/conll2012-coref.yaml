# Not run: the data is licensed. The reader is tested on a small file of this layout.
task: coref
format: conll2012
source: CoNLL-2012, Pradhan et al. 2012
licence: the words are those of OntoNotes 5.0, LDC2013T19
obtain: fill in the shared task's skeleton files from your copy, with its skeleton2conll.sh
splits:
  train: [{path: "conll2012/train/data/english/**/*gold_conll"}]
  dev: [{path: "conll2012/development/data/english/**/*gold_conll"}]
  test: [{path: "conll2012/test/data/english/**/*gold_conll"}]
