# PropBank publishes no words, so they come from the treebank. Train is every fourth document.
task: srl
format: props
source: PropBank, Palmer et al. 2005 and O'Gorman et al. 2018, on the English Web Treebank
licence: CC BY-SA 4.0
obtain: >
  join the .gold_skel files of data/google/ewt in https://github.com/propbank/propbank-release, by
  the splits that its docs/evaluation lists
words_from: ewt
splits:
  train:
    - path: srl/propbank_ewt/ewt.train.part.gold_skel
      sha256: 9c5d78722e1dc96458424fd60d1ed2f65c41c402cc7796cb82200805ae14c221
  dev:
    - path: srl/propbank_ewt/ewt.dev.gold_skel
      sha256: 8b00cfb79709c214edff07e99ea1dc1ad939df6b43acb178c78f0065ef7cd3f4
  test:
    - path: srl/propbank_ewt/ewt.test.gold_skel
      sha256: b7bf411eccf7d43ea3d2be3a524a64a006e91fa9d45e7e0939b90b94edbeb3d0
