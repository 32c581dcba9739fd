task: eud
source: Universal Dependencies Slovak-SNK; Gajdošová, Šimková and Zeman
licence: CC BY-SA 4.0
splits:
  dev:
    - path: ud/sk_snk/sk_snk-ud-dev.conllu
      url: https://raw.githubusercontent.com/UniversalDependencies/UD_Slovak-SNK/d1ab58f827508e7c18610b931786f3b4a3a6e1be/sk_snk-ud-dev.conllu
      sha256: 5660577846d500db86ab139618518d106e0191a100155ee4e7d37254d6036819
  test:
    - path: ud/sk_snk/sk_snk-ud-test.conllu
      url: https://raw.githubusercontent.com/UniversalDependencies/UD_Slovak-SNK/d1ab58f827508e7c18610b931786f3b4a3a6e1be/sk_snk-ud-test.conllu
      sha256: 3cdd11080a868685cf1fd5d20274603754aea00930847130c5d9e1b90ff5136b
