#   accelerate launch finetune.py carb
#   deepstruct evaluate carb --model runs/carb
backbone: google/flan-t5-small
train:
  - {data: oie2016, weight: 0.5}
  - {data: lsoie, weight: 2}
  # The two above have no "is". These are the tuples that rules read off the gold trees.
  - {data: ewt, task: oie, weight: 6}
dev: carb
hold_out: benchie
steps: 1200
evaluations: 3
batch_tokens: 512
encoder_rate: 5.0e-4
decoder_rate: 8.0e-4
