#   accelerate launch finetune.py multiwoz
#   deepstruct evaluate multiwoz --model runs/multiwoz
model: bundled
train: multiwoz
dev: multiwoz
labels_apart: true
steps: 1500
evaluations: 3
batch_tokens: 512
frozen_layers: 2
encoder_rate: 6.0e-4
decoder_rate: 1.0e-3
