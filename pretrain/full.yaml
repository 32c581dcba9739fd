# The full-size route, first stage: DeepStruct's six corpora, and Few-NERD for entity types. Each
# card says where to get its files. docs/scale.md has the other backbones and their memory.
#   accelerate launch --config_file configs/one-node.yaml pretrain.py full
output: runs/full
backbone: google/flan-t5-base
notation: text
train: [trex, kelm, tekgen, webnlg, conceptnet, opiec, fewnerd]
temperature: 2
dev:
  - {data: fewnerd-unseen, limit: 500}
  - {data: rel2text, limit: 200}
hold_out:
  - conll04
  - wnut17
  - crossner-ai
  - crossner-music
  - crossner-politics
  - crossner-science
  - carb
  - benchie
  - ewt
  - streusle
  - redocred
  - lama-trex
label_sampling: {absent_relations: 12}
inventory: {open: true}
steps: 50000
batch_tokens: 8192
encoder_rate: 3.0e-4
warmup: 0.02
dropout: 0
checkpoint_steps: 1000
