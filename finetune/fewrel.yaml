# Classifies relations by their names. It cannot start from the bundled model, which has seen
# FewRel's test relations.
#   accelerate launch finetune.py fewrel
#   deepstruct evaluate fewrel --task rc --model runs/fewrel --ways 5 --shots 1
backbone: google/flan-t5-small
train:
  - {data: wiki80, task: rc, weight: 2}
  - {data: rel2text, task: rc, weight: 1}
hold_out: [fewrel, fewrel-dev]
label_sampling: {drop: 0.05, absent_relations: 8}
unmarked_weight: 0.5
steps: 400
evaluations: 1
batch_tokens: 640
frozen_layers: 3
encoder_rate: 3.0e-4
decoder_rate: 7.0e-4
