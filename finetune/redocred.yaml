#   accelerate launch finetune.py redocred
#   deepstruct evaluate redocred --model runs/redocred
model: bundled
train: redocred  # the bundled model has seen all of it, so none could serve as dev
labels_apart: true
epochs: 1.2
evaluations: 1
batch_tokens: 640
frozen_layers: 4
encoder_rate: 4.0e-4
decoder_rate: 8.0e-4
