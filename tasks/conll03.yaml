# Not run: the data is licensed. The reader is tested on a small file of this layout.
task: ner
format: conll
source: CoNLL-2003, Tjong Kim Sang and De Meulder 2003
licence: the Reuters corpus, by agreement with NIST
obtain: build eng.train, eng.testa and eng.testb from your copy of the Reuters corpus
entities: {PER: person, ORG: organization, LOC: location, MISC: miscellaneous}
splits:
  train: [{path: ner/conll03/eng.train}]
  dev: [{path: ner/conll03/eng.testa}]
  test: [{path: ner/conll03/eng.testb}]
