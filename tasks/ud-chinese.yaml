task: dep
source: Universal Dependencies Chinese-GSDSimp; Qi and Yasuoka
licence: CC BY-SA 4.0
splits:
  dev:
    - path: ud/zh_gsdsimp/zh_gsdsimp-ud-dev.conllu
      url: https://raw.githubusercontent.com/UniversalDependencies/UD_Chinese-GSDSimp/eb3aed31ebb170897405ee5cd1db83a1a0b11864/zh_gsdsimp-ud-dev.conllu
      sha256: 342a2969df6d6d08bdc25dbc067c93c86ab3099bb054a9921ae7067cbc2c53ad
  test:
    - path: ud/zh_gsdsimp/zh_gsdsimp-ud-test.conllu
      url: https://raw.githubusercontent.com/UniversalDependencies/UD_Chinese-GSDSimp/eb3aed31ebb170897405ee5cd1db83a1a0b11864/zh_gsdsimp-ud-test.conllu
      sha256: 573f59b799b499a920d2d5bdc0e3c1dbd7bcacf86bdece4334ecbd03e21b6150
