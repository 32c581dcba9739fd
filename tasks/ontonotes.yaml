# Not run: the data is licensed. The reader is tested on a small file of this layout.
task: ner
format: conll
source: OntoNotes 5.0 entities, in the split of Pradhan et al. 2013
licence: LDC2013T19
obtain: write your copy with a word and its BIO tag on each line
entities:
  PERSON: person
  NORP: nationality or group
  FAC: facility
  ORG: organization
  GPE: country, city or state
  LOC: location
  PRODUCT: product
  EVENT: event
  WORK_OF_ART: work of art
  LAW: law
  LANGUAGE: language
  DATE: date
  TIME: time
  PERCENT: percentage
  MONEY: money
  QUANTITY: quantity
  ORDINAL: ordinal number
  CARDINAL: number
splits:
  train: [{path: ner/ontonotes/train.conll}]
  dev: [{path: ner/ontonotes/dev.conll}]
  test: [{path: ner/ontonotes/test.conll}]
