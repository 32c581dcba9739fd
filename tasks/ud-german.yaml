task: dep
source: Universal Dependencies German-GSD; McDonald et al. 2013
licence: CC BY-SA 4.0
splits:
  dev:
    - path: ud/de_gsd/de_gsd-ud-dev.conllu
      url: https://raw.githubusercontent.com/UniversalDependencies/UD_German-GSD/297fcf350481058d0737a27f0f8fd03b2eadd67a/de_gsd-ud-dev.conllu
      sha256: 00431f2624cbbf66796c097a9303bbc8f8e8ca88ef35c4c5664aa396b2d674c9
  test:
    - path: ud/de_gsd/de_gsd-ud-test.conllu
      url: https://raw.githubusercontent.com/UniversalDependencies/UD_German-GSD/297fcf350481058d0737a27f0f8fd03b2eadd67a/de_gsd-ud-test.conllu
      sha256: bceb8e867ba3ee7f1449d44fb31538d63a514f07e6763e7d9a5ffe794407bed4
