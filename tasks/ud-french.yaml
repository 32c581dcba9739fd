task: dep
source: Universal Dependencies French-Sequoia; Candito, Seddah, Perrier and Guillaume
licence: LGPL-LR
splits:
  train:
    - path: ud/fr_sequoia/fr_sequoia-ud-train.conllu
      url: https://raw.githubusercontent.com/UniversalDependencies/UD_French-Sequoia/f5b049600c89d2cf15ebbec860f75d703884d32b/fr_sequoia-ud-train.conllu
      sha256: 56424954edf9d20a4d1184e37bfe931fb7c64da82bf2a587b4f35b828d79d767
  dev:
    - path: ud/fr_sequoia/fr_sequoia-ud-dev.conllu
      url: https://raw.githubusercontent.com/UniversalDependencies/UD_French-Sequoia/f5b049600c89d2cf15ebbec860f75d703884d32b/fr_sequoia-ud-dev.conllu
      sha256: a5138dc5e8886484c2f8919e97113f56b9e4329e5cf2a999c021d6ee45e8b45d
  test:
    - path: ud/fr_sequoia/fr_sequoia-ud-test.conllu
      url: https://raw.githubusercontent.com/UniversalDependencies/UD_French-Sequoia/f5b049600c89d2cf15ebbec860f75d703884d32b/fr_sequoia-ud-test.conllu
      sha256: a650e7a223fe191009ded17cedae740659449be20354bd68205c376de4ddef2d
