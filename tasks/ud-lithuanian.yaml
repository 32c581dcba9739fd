task: eud
source: Universal Dependencies Lithuanian-ALKSNIS; Utka, Rimkutė, Bielinskienė et al.
licence: CC BY-SA 4.0
splits:
  dev:
    - path: ud/lt_alksnis/lt_alksnis-ud-dev.conllu
      url: https://raw.githubusercontent.com/UniversalDependencies/UD_Lithuanian-ALKSNIS/46ffdba3396a793c3f0f47435ff9b7066c9aefa0/lt_alksnis-ud-dev.conllu
      sha256: 638ff53f0e3d0ea3c19ce970086ada947aa9d00afe07c3b78637e04f8ea81492
  test:
    - path: ud/lt_alksnis/lt_alksnis-ud-test.conllu
      url: https://raw.githubusercontent.com/UniversalDependencies/UD_Lithuanian-ALKSNIS/46ffdba3396a793c3f0f47435ff9b7066c9aefa0/lt_alksnis-ud-test.conllu
      sha256: 5992220412e2aa5090551d77e5b6abee97cdae2653de098f73c630731efd10fa
