#   accelerate launch finetune.py multiwoz
#   deepstruct evaluate multiwoz --model runs/multiwoz
model: bundled
train: multiwoz
dev: multiwoz
labels_apart: true
epochs: 1.9
evaluations: 2
batch_tokens: 640
frozen_layers: 2
dropout: 0.05
encoder_rate: 8.0e-4
decoder_rate: 1.0e-3
