# Not run: the data is licensed. The reader is tested on a small file of this layout.
task: intent
format: slots
source: ATIS, Hemphill et al. 1990; the split of Goo et al. 2018
licence: LDC93S5 and its successors
obtain: each split's folder needs seq.in, seq.out and label
splits:
  train: [{path: intent/atis/train/seq.in}]
  dev: [{path: intent/atis/valid/seq.in}]
  test: [{path: intent/atis/test/seq.in}]
