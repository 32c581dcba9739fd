# Train is a part: the first 2 documents of each genre, and 6 of conversation.
task: coref
format: corefud
source: Universal Dependencies English-GUM; Zeldes 2017 and the GUM annotators
licence: CC BY-NC-SA 4.0
splits:
  train:
    - path: ud/en_gum/en_gum-ud-train.part.conllu
      sha256: b28424f0046d805c5e50f7db38cb1fb88dfed35719df4f6045c213dbb6ab115b
  dev:
    - path: ud/en_gum/en_gum-ud-dev.conllu
      url: https://raw.githubusercontent.com/UniversalDependencies/UD_English-GUM/afb41ee9bca57991125814fa04d96a0e61470c8b/en_gum-ud-dev.conllu
      sha256: 581997015a2d878ad49619032d265a9753e1b6b03d75ca18b04a00bb9ee8991d
  test:
    - path: ud/en_gum/en_gum-ud-test.conllu
      url: https://raw.githubusercontent.com/UniversalDependencies/UD_English-GUM/afb41ee9bca57991125814fa04d96a0e61470c8b/en_gum-ud-test.conllu
      sha256: fe95c0e744f81cdf2a307ce522604ecc05cd359c7c6d1abaa3a46c85d024f34c
