#   accelerate launch finetune.py gum
#   deepstruct evaluate gum --model runs/gum
backbone: google/flan-t5-small
train: gum
dev: gum
epochs: 10
batch_tokens: 320
encoder_rate: 5.0e-4
decoder_rate: 8.0e-4
