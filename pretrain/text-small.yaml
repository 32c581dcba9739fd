# DeepStruct's own method on a laptop: a language model learns to write the triples of any corpus.
# WebNLG and REBEL are for non-commercial use.
#   accelerate launch pretrain.py text-small
#   deepstruct evaluate conll04 --model runs/text-small
#   accelerate launch finetune.py text-six-tasks
output: runs/text-small
backbone: google/flan-t5-small
notation: text
train:
  - {data: fewnerd, weight: 25}
  - {data: redocred, weight: 25}
  - {data: wiki80, weight: 25}
  - {data: webnlg, weight: 10}
  - {data: rebel, split: sample, weight: 7}
  - {data: rel2text, weight: 8}
dev:
  - {data: fewnerd-unseen, limit: 200}
  - {data: rel2text, limit: 50}
hold_out:
  [conll04, crossner-ai, crossner-music, crossner-politics, crossner-science, wnut17, ewt, carb]
label_sampling: {absent_entities: 6, open: 0.15}
inventory: {open: true}
steps: 1200
batch_tokens: 1024
encoder_rate: 6.0e-4
dropout: 0
evaluations: 1
