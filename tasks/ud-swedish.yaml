task: eud
source: Universal Dependencies Swedish-Talbanken; Nivre, Smith and Norrman
licence: CC BY-SA 4.0
splits:
  dev:
    - path: ud/sv_talbanken/sv_talbanken-ud-dev.conllu
      url: https://raw.githubusercontent.com/UniversalDependencies/UD_Swedish-Talbanken/30067217d275233ed460d0c0abafeaf22d63a3d2/sv_talbanken-ud-dev.conllu
      sha256: 31917fc04cfe9ef7ce8c11ed8570b739a0cefdcda5e06ff93207e6d84f37117b
  test:
    - path: ud/sv_talbanken/sv_talbanken-ud-test.conllu
      url: https://raw.githubusercontent.com/UniversalDependencies/UD_Swedish-Talbanken/30067217d275233ed460d0c0abafeaf22d63a3d2/sv_talbanken-ud-test.conllu
      sha256: b8909c4f5f2c64b3cee251de7004fa293717d309e54ca59d149a61d75e8571d7
