#   accelerate launch finetune.py nyt
#   deepstruct evaluate nyt --model runs/nyt
model: bundled
train: nyt
dev: nyt
labels_apart: true
epochs: 1.2
evaluations: 1
batch_tokens: 384
frozen_layers: 4
encoder_rate: 5.0e-4
decoder_rate: 8.0e-4
