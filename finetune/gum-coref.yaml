#   accelerate launch finetune.py gum-coref
#   deepstruct evaluate gum-coref --model runs/gum-coref
model: runs/litbank
train: gum-coref
dev: {data: gum-coref, limit: 8}
epochs: 4
evaluations: 1
batch_tokens: 512
frozen_layers: 3
encoder_rate: 5.0e-4
decoder_rate: 8.0e-4
