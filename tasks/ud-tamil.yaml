task: eud
source: Universal Dependencies Tamil-TTB; Ramasamy and Zeman
licence: CC BY-NC-SA 3.0
splits:
  train:
    - path: ud/ta_ttb/ta_ttb-ud-train.conllu
      url: https://raw.githubusercontent.com/UniversalDependencies/UD_Tamil-TTB/afe55e0c8ee0e5bfdb2c1cdb287880a22d254b58/ta_ttb-ud-train.conllu
      sha256: 39b9bfbe31027ddf27e323f2ef7bc07c73426d4cffa74479a43d99d06be1acb2
  dev:
    - path: ud/ta_ttb/ta_ttb-ud-dev.conllu
      url: https://raw.githubusercontent.com/UniversalDependencies/UD_Tamil-TTB/afe55e0c8ee0e5bfdb2c1cdb287880a22d254b58/ta_ttb-ud-dev.conllu
      sha256: b89ee8b5196570d633b760683c2c492b14daae4222a24dc411f1cd64d3cb1298
  test:
    - path: ud/ta_ttb/ta_ttb-ud-test.conllu
      url: https://raw.githubusercontent.com/UniversalDependencies/UD_Tamil-TTB/afe55e0c8ee0e5bfdb2c1cdb287880a22d254b58/ta_ttb-ud-test.conllu
      sha256: c7304e16335f5afc8d69a9632d984d537fedcf8afb6f89e6fc9bb29e4a186e69
