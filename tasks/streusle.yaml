task: mwe
source: STREUSLE; Schneider et al. 2014, 2018
licence: CC BY-SA 4.0
splits:
  train:
    - path: mwe/streusle/streusle.ud_train.vis
      url: https://raw.githubusercontent.com/nert-nlp/streusle/9eb4fa91fce7edc28dcfb3761a81dbbd473de9a9/train/streusle.ud_train.vis
      sha256: 6337bdcc1e358e05134203973e1e96c5807d298a59e5b82558d9d8895bf962b5
  dev:
    - path: mwe/streusle/streusle.ud_dev.conllulex
      url: https://raw.githubusercontent.com/nert-nlp/streusle/9eb4fa91fce7edc28dcfb3761a81dbbd473de9a9/dev/streusle.ud_dev.conllulex
      sha256: ef5e72648b9c3673abeb15c4641a68f849e1d652bad3a6b15cca73124b1e5d46
  test:
    - path: mwe/streusle/streusle.ud_test.conllulex
      url: https://raw.githubusercontent.com/nert-nlp/streusle/9eb4fa91fce7edc28dcfb3761a81dbbd473de9a9/test/streusle.ud_test.conllulex
      sha256: 7d159c49a015214944eab3acbfe7b0aefaa112e0928500a3dada7a4cc1048a18
