# A parser for the languages that XLM-R reads, and the first stage of one for a single treebank.
# It sees no German. Five of these cards have no train split, so their dev split teaches.
#   accelerate launch finetune.py multilingual
#   deepstruct evaluate ud-german --model runs/multilingual
backbone: FacebookAI/xlm-roberta-base
train:
  - {data: ud-french, weight: 2}
  - {data: ud-tamil, task: dep, weight: 0.8}
  - {data: ewt, task: dep, limit: 3000, weight: 2}
  - {data: ud-swedish, task: dep, split: dev, weight: 1, without: &columns [lemma, features]}
  - {data: ud-finnish, task: dep, split: dev, weight: 0.7, without: *columns}
  - {data: ud-slovak, task: dep, split: dev, weight: 1, without: *columns}
  - {data: ud-lithuanian, task: dep, split: dev, weight: 0.4, without: *columns}
  - {data: ud-chinese, split: dev, weight: 0.6, without: *columns}
dev: {data: ud-french, limit: 60}
segmentation_share: 0.04
steps: 640
evaluations: 1
batch_tokens: 256
encoder_rate: 7.0e-5
decoder_rate: 1.0e-3
